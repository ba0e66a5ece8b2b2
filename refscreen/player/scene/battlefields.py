"""Decides whom the players see in a fight outdoors, and at what range."""

from collections.abc import Mapping, Sequence

from refscreen.engine.game import Game
from refscreen.engine.portrayal import Portrayal
from refscreen.engine.reuse import reused
from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.face import Face
from refscreen.player.appearance import face_of_all, name_of
from refscreen.player.crowd import HOME, Battlefield, Crowd
from refscreen.player.scene import cards
from refscreen.player.secrecy import Secrecy

_Looks = tuple[bool, str, str, int, int]
"""What those in one crowd share. Sorted by it, crowds keep their places in any turn order."""


def battlefield_of(secrecy: Secrecy, acting: int | None, clock: Clock) -> Battlefield:
    """The fight of the group in focus. It has ranges once anyone in sight has been given one."""
    game = secrecy.game
    alike: dict[_Looks, list[Creature]] = {}
    active = set()
    for row in secrecy.rows_in_sight:
        for looks, members in _by_looks(game, row).items():
            alike.setdefault(looks, []).extend(members)
            if row[0].row == acting:
                active.add(looks)
    crowds = []
    has_ranges = False
    for looks in sorted(alike):
        own_turn = acting if looks in active else None
        crowd, has_range = _seen_crowd(game, alike[looks], secrecy.portrayal, own_turn)
        if crowd:
            crowds.append(crowd)
            has_ranges |= has_range
    return staged(game, secrecy.campaign, clock, crowds, has_ranges)


@reused
def _by_looks(game: Game, seen: Sequence[Creature]) -> Mapping[_Looks, Sequence[Creature]]:
    alike: dict[_Looks, list[Creature]] = {}
    for each in seen:
        alone = each.id if sides.in_party(each) else 0
        looks = (not alone, each.side, name_of(game, each), lane_of(game, each), alone)
        alike.setdefault(looks, []).append(each)
    return alike


@reused
def _seen_crowd(
    game: Game, members: Sequence[Creature], portrayal: Portrayal, acting: int | None
) -> tuple[Crowd | None, bool]:
    """Their crowd, unless it has left the field, and whether any in it has been given a range."""
    up = standing(game, members)
    if not up and not sides.in_party(members[0]):
        return None, False
    drawn = up or members
    face = face_of_all(portrayal, drawn)
    crowd = crowd_of(game, members, name_of(game, members[0]), face, acting)
    return crowd, any(game.presenter.range_of(each) for each in drawn)


def lane_of(game: Game, creature: Creature) -> int:
    """Its lane. With no range a friend is with the party, and anyone else at the nearest."""
    if distance := game.presenter.range_of(creature):
        return HOME + 1 + game.presenter.ranges.index(distance)
    return HOME if sides.is_friend(creature) else HOME + 1


def standing(game: Game, members: Sequence[Creature]) -> list[Creature]:
    """Those who have not fallen. One of the party counts for as long as they live."""
    if sides.in_party(members[0]):
        return [each for each in members if each.alive]
    return [each for each in members if not cards.is_fallen(game, each)]


def crowd_of(
    game: Game, members: Sequence[Creature], name: str, face: Face, acting: int | None
) -> Crowd:
    """The crowd for some who share a side and a lane, and are all shown or all hidden."""
    up = standing(game, members)
    return Crowd(
        name,
        members[0].side,
        face,
        lane_of(game, members[0]),
        standing=len(up),
        fallen=len(members) - len(up),
        is_acting=any(each.row == acting for each in up),
        is_hidden=not members[0].shown,
        is_friend=sides.is_friend(members[0]),
    )


def staged(
    game: Game, campaign: Campaign, clock: Clock, crowds: Sequence[Crowd], has_ranges: bool
) -> Battlefield:
    """The crowds, in the place and the weather of the group in focus."""
    sky = game.sky(clock)
    return Battlefield(
        tuple(crowds),
        tuple(game.presenter.ranges) if has_ranges else (),
        campaign.screen.scenery_at(campaign.party.hex),
        clock.hour,
        sky.icon if sky else "",
    )

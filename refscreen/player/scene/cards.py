"""Makes the cards on the players' screen. How much one tells depends on the side."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from refscreen.engine.game import Game
from refscreen.engine.portrayal import Portrayal
from refscreen.engine.reuse import reused
from refscreen.model import sides
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.screen import Health
from refscreen.player.appearance import face_of_all, name_of
from refscreen.player.secrecy import Secrecy
from refscreen.player.view import Badge, Card, Meter
from refscreen.sites.sketch import Token

_HEALTH_WORDS = ((1.0, "unhurt"), (0.5, "hurt"), (0.0001, "badly hurt"), (0.0, "down"))
_SIDES_IN_ORDER = ("party", "ally", "enemy", "neutral")


def of_the_scene(secrecy: Secrecy, acting: int | None, clock: Clock) -> Iterator[Card]:
    """The cards of those who are here: in turn order or else friends first, and neutrals last.

    Neutrals of one name share a card across rows, which would tell that they differ in kind.
    """
    here = secrecy.rows_in_sight
    rows = [row for row in here if not sides.is_neutral(row[0])]
    if not secrecy.campaign.fighting:
        rows.sort(key=lambda row: _SIDES_IN_ORDER.index(row[0].side))
    for row in rows:
        yield from of_a_row(secrecy, row, row[0].row == acting, clock)
    if neutrals := [each for row in here if sides.is_neutral(row[0]) for each in row]:
        yield from _neutral_cards(secrecy.game, neutrals, secrecy.portrayal)


def of_a_row(
    secrecy: Secrecy, seen: Sequence[Creature], acting: bool, clock: Clock
) -> Sequence[Card]:
    """The cards for those of a row who are `in_sight`. Allies or foes of one name share one."""
    if sides.in_party(seen[0]):
        return [_party_card(secrecy, each, acting, clock) for each in seen]
    health = "words" if sides.is_friend(seen[0]) else secrecy.campaign.screen.health
    return _fighters_cards(secrecy.game, seen, secrecy.portrayal, health, acting)


@reused
def _fighters_cards(
    game: Game, seen: Sequence[Creature], portrayal: Portrayal, shown: Health, acting: bool
) -> Sequence[Card]:
    return [_fighters_card(game, alike, portrayal, shown, acting) for alike in _by_name(game, seen)]


@reused
def _neutral_cards(game: Game, seen: Sequence[Creature], portrayal: Portrayal) -> Sequence[Card]:
    return [_neutral_card(game, alike, portrayal) for alike in _by_name(game, seen)]


def tokens(secrecy: Secrecy, creatures: Iterable[Creature], acting: int | None) -> list[Token]:
    """Tokens for those who are in sight, which tell no more than their cards do.

    They go by side and name, so that they keep their places whatever the order of the rows.
    """
    crowds: dict[tuple[int, str, bool, int], list[Creature]] = {}
    for each in secrecy.in_sight(creatures):
        is_down = not each.alive if sides.in_party(each) else is_fallen(secrecy.game, each)
        alone = each.id if sides.in_party(each) else 0
        looks = (_SIDES_IN_ORDER.index(each.side), secrecy.name_of(each), is_down, alone)
        crowds.setdefault(looks, []).append(each)
    return [
        Token(
            name,
            crowd[0].side,
            len(crowd),
            secrecy.face_of_all(crowd),
            is_acting=not is_down and any(each.row == acting for each in crowd),
            is_dead=is_down,
        )
        for (_, name, is_down, _), crowd in sorted(crowds.items())
    ]


def _by_name(game: Game, creatures: Iterable[Creature]) -> Iterable[list[Creature]]:
    alike: dict[str, list[Creature]] = {}
    for creature in creatures:
        alike.setdefault(name_of(game, creature), []).append(creature)
    return alike.values()


def _party_card(secrecy: Secrecy, creature: Creature, acting: bool, clock: Clock) -> Card:
    game = secrecy.game
    chips = [game.presenter.chip(creature, each, clock) for each in creature.conditions]
    bars = (
        game.presenter.disguised_bars(creature) if creature.alias else game.presenter.bars(creature)
    )
    return Card(
        secrecy.name_of(creature),
        enemy=False,
        acting=acting and creature.alive,
        status="" if creature.alias else game.presenter.public_subtitle(creature),
        fallen=0 if creature.alive else 1,
        meters=tuple(Meter(bar.label, bar.value, bar.maximum, bar.colour) for bar in bars),
        badges=tuple(Badge(chip.text, chip.tone) for chip in chips),
        face=secrecy.face_of(creature),
    )


def _fighters_card(
    game: Game, members: Sequence[Creature], portrayal: Portrayal, shown: Health, acting: bool
) -> Card:
    """One card for allies or foes of one name. Bars go by tenths, so as to give no number away."""
    healths = [0 if is_fallen(game, each) else game.health(each) for each in members]
    if len(members) > 1:
        status = f"{sum(health > 0 for health in healths)} left"
    elif shown == "words" or not healths[0]:
        status = next(word for least, word in _HEALTH_WORDS if healths[0] >= least)
    else:
        status = ""
    is_ally = sides.is_friend(members[0])
    return Card(
        name_of(game, members[0]),
        enemy=not is_ally,
        ally=is_ally,
        acting=acting and any(healths),
        count=len(members),
        fallen=healths.count(0),
        status=status,
        badges=_plain_badges(game, members),
        healths=tuple(math.ceil(each * 10) / 10 for each in healths if shown == "bars"),
        face=face_of_all(portrayal, members),
    )


def _neutral_card(game: Game, members: Sequence[Creature], portrayal: Portrayal) -> Card:
    """A name and a face, with only what anyone can see: how many stand there, if any do."""
    standing = sum(not is_fallen(game, each) for each in members)
    status = ""
    if not standing:
        status = "down"
    elif standing > 1:
        status = f"{standing} of them"
    name = name_of(game, members[0])
    return Card(
        name,
        enemy=False,
        neutral=True,
        count=len(members),
        fallen=len(members) - standing,
        status=status,
        face=face_of_all(portrayal, members),
    )


def is_fallen(game: Game, creature: Creature) -> bool:
    return any(game.condition(each.name).down for each in creature.conditions)


def _plain_badges(game: Game, members: Sequence[Creature]) -> tuple[Badge, ...]:
    """Conditions by name alone, with no timer, and in a horde with how many have each."""
    counts: Counter[str] = Counter()
    for member in members:
        if member.conditions:
            counts.update(dict.fromkeys((each.name for each in member.conditions), 1))
    return tuple(
        Badge(f"{count} {name}" if len(members) > 1 else name, game.condition(name).tone)
        for name, count in counts.items()
        if not game.condition(name).down
    )

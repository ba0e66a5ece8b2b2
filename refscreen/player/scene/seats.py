"""Gives each player a numbered seat, which their next survivor takes over."""

from collections.abc import Collection

from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import OFF_STAGE, Creature
from refscreen.player.secrecy import Secrecy


def seating(campaign: Campaign) -> list[list[Creature]]:
    """Each seat's survivors, past and present, in the order in which they joined.

    Those of one player share a seat, and one with no player has a seat alone. The dead and the
    turned keep theirs, so that nobody else moves. A seat goes the same way whether its survivor
    is removed or off stage, so that it does not tell which.
    """
    ours = (each for each in campaign.creatures.values() if _has_a_seat(each))
    staying = (each for each in ours if _has_played(each) or _is_on_stage(each))
    former = (each for each in campaign.departed.values() if _has_a_seat(each))
    gone = (each for each in former if _has_played(each) or not each.alive)
    seats: dict[str | int, list[Creature]] = {}
    for creature in sorted([*staying, *gone], key=lambda each: each.id):
        seats.setdefault(creature.player.casefold() or creature.id, []).append(creature)
    return list(seats.values())


def seats_of(secrecy: Secrecy, groups: Collection[int]) -> tuple[tuple[str, ...], ...]:
    """For each seat, the names on its cards. The players' own names are left out.

    `groups` has the ids of those whose members the screen shows.
    """
    campaign = secrecy.campaign
    seats = []
    for seat in seating(campaign):
        seen = [each for each in seat if _has_a_card(campaign, each, groups)]
        living = [each for each in seen if secrecy.as_known(each).alive]
        seats.append(tuple(secrecy.name_of(each) for each in living or seen[-1:]))
    # An empty seat at the end would tell of someone who is out of sight.
    while seats and not seats[-1]:
        seats.pop()
    return tuple(seats)


def _has_played(creature: Creature) -> bool:
    """Whether it is more than a spare that was rolled and put aside."""
    return bool(creature.player) or creature.met or creature.known_by_name


def _is_on_stage(creature: Creature) -> bool:
    return creature.where is not OFF_STAGE


def _has_a_seat(creature: Creature) -> bool:
    is_ours = sides.in_party(creature) or creature.known_by_name
    return is_ours and (creature.shown or creature.met)


def _has_a_card(campaign: Campaign, creature: Creature, groups: Collection[int]) -> bool:
    if creature.id not in campaign.creatures or not sides.in_party(creature):
        return False
    group = campaign.group_of(creature)
    is_in_sight = creature.shown and not creature.absence
    return is_in_sight and group is not None and group.id in groups

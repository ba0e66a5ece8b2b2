"""Gives each player a numbered seat, which their next survivor takes over."""

from collections.abc import Sequence

from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.player.secrecy import Secrecy, public_name


def seating(campaign: Campaign) -> list[list[Creature]]:
    """Each seat's survivors, past and present, in the order in which they joined.

    Those of one player share a seat, and one with no player has a seat alone. The dead and the
    turned keep theirs, so that nobody else moves.
    """
    buried = (each for each in campaign.departed.values() if not each.alive)
    seats: dict[str | int, list[Creature]] = {}
    for creature in sorted([*campaign.everyone(), *buried], key=lambda each: each.id):
        if _has_a_seat(creature):
            seats.setdefault(creature.player.casefold() or creature.id, []).append(creature)
    return list(seats.values())


def seats_of(secrecy: Secrecy) -> tuple[tuple[str, ...], ...]:
    """For each seat, the names on its cards. The players' own names are left out."""
    return tuple(_names(secrecy, seat) for seat in seating(secrecy.campaign))


def _has_a_seat(creature: Creature) -> bool:
    is_ours = sides.in_party(creature) or creature.known_by_name
    return is_ours and (creature.shown or creature.met)


def _names(secrecy: Secrecy, seat: Sequence[Creature]) -> tuple[str, ...]:
    """Those of a seat who are alive, or else the last who sat there."""
    in_play = (each for each in seat if each.id in secrecy.campaign.creatures)
    seen = [each for each in in_play if sides.in_party(each) and each.shown and not each.absence]
    living = [each for each in seen if secrecy.as_known(each).alive]
    return tuple(public_name(each) for each in living or seen[-1:])

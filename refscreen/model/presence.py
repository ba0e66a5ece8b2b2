"""Who is there. Every rule that judges a group counts its members by this."""

from collections.abc import Sequence

from refscreen.model.creature import DEAD, Creature
from refscreen.model.state import State


class Benched(State, frozen=True):
    """When a creature was set aside. Its own time has stood still since."""

    name = "benched"

    since: int | None = None
    """Not an `Instant`: it stays as it is when the clock is set."""


def own_time(creature: Creature, now: int) -> int:
    """The clock's seconds as the creature has them, which stand still on the bench."""
    since = creature.states[Benched].since
    return now if since is None else since


def is_gone(creature: Creature) -> bool:
    """Whether it has died, fled or scattered, though its row is still in the tracker."""
    return any(each.gone or each.name == DEAD for each in creature.conditions)


def is_there(creature: Creature) -> bool:
    """Whether it counts among its group: not gone, benched or away, wherever it is."""
    return not creature.absence and not is_gone(creature)


def not_set_aside(members: Sequence[Creature]) -> Sequence[Creature]:
    """Those of a horde who are not benched, or all of it if there are none."""
    return [each for each in members if not each.absence] or members

"""The three sizes in a fight: one person, a band, a community."""

from refscreen.model.creature import Creature

BAND = 20
CELL = 100
"""People in each."""


def of(creature: Creature) -> int:
    """0 for one person, 1 for a band, and 2 for a community."""
    if creature.is_("community"):
        return 2
    return 1 if creature.is_("band") else 0


def reaches(source: Creature, target: Creature, heavy: bool = False) -> bool:
    """Whether an attack, a special or an item can harm the target.

    Only what is `heavy`, such as a grenade, harms a larger scale than its source's.
    """
    return heavy or of(source) >= of(target)


def is_people(creature: Creature) -> bool:
    """A band or a community of the living, as against a tank or an elephant."""
    return of(creature) > 0 and not creature.is_("zombie", "machine")


def items_needed(creature: Creature) -> int:
    """How many of a weapon or an armour it takes to make a difference."""
    return (1, BAND, CELL)[of(creature)] if is_people(creature) else 1


def is_community(creature: Creature) -> bool:
    return creature.is_("community")

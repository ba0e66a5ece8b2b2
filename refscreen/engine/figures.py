"""What a game's kinds of creature look like."""

from collections.abc import Mapping, Sequence

from refscreen.model import emblems
from refscreen.model.creature import Creature
from refscreen.model.face import UNDECIDED, Likeness


class Figures:
    """Gives the default faces that come of a creature's kind. This one knows of no kinds."""

    people: Sequence[str] = emblems.PLAIN
    """The emblems for people whom nothing else suits."""
    of_conditions: Mapping[str, str] = {}
    """The emblem that a condition gives its bearer, for those who know of it."""

    def called(self, name: str) -> Likeness:
        """That of the kind with this name, if there is one. Anyone so called seems to be one."""
        return UNDECIDED

    def of(self, creature: Creature) -> Likeness:
        """That of its kind, if anyone can see what it is. A person's kind does not show."""
        return UNDECIDED

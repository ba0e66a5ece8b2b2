"""What a game says of each of its conditions."""

from refscreen.engine.abilities import Ability
from refscreen.model.record import Record


class ConditionKind(Record, frozen=True):
    """What a condition of some name does, and who may see it."""

    help: str
    tone: str = "warn"
    secret: bool = False
    stops: bool = False
    """Whether its bearer's turn is skipped. That bars every deed."""
    bars: tuple[Ability, ...] = ()
    """What its bearer cannot do, though they keep their turn."""
    gone: bool = False
    """Whether its bearer has fled or scattered, and no longer counts among its group."""
    senseless: bool = False
    """Whether its bearer can witness nothing."""
    ails: bool = True
    """Whether to gain it is to be `Afflicted`. It is false for a boon, or a mere activity."""
    edge: int = 0
    """Above 0 it helps its bearer's rolls, and below 0 it hinders them."""
    when: str = ""
    """The only kind of roll to which the edge applies, such as "sight"."""
    odds: str = ""
    """The action whose odds say how it will go."""
    down: bool = False
    """Whether the players see a foe who has it as "down"."""
    unmasks: bool = False
    """Whether it shows what its bearer is, so that an alias covers it."""
    needs_culprit: bool = False
    """Whether the players see it only if they can see the creature that caused it."""


CUSTOM = ConditionKind("A condition of the referee's own.", secret=True)

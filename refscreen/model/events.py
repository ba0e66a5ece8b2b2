"""What happens in play, as data. An entry of the log keeps its event beside its words.

The audience's cues, the recap and other rules go by these, and never by the words.
"""

from collections.abc import Mapping
from typing import Literal

from refscreen.model.creature import DEAD
from refscreen.model.goal import Goal
from refscreen.model.hexes import Coord
from refscreen.model.record import Record

Means = Literal["attack", "hazard", "ruling"]
"""How harm came. A hazard is any other rule's harm, and a ruling is a value changed by hand."""

Manner = Literal["blow", "swing", "shot", "throw", "melee"]
"""How an attack is made. A swing is with something held, and in a melee both sides roll."""
Deed = Literal[
    "ally",
    "barter",
    "bring in",
    "burn",
    "burst",
    "buy",
    "desert",
    "feed",
    "find",
    "heal",
    "join",
    "light",
    "lose",
    "lose a light",
    "muster",
    "put out",
    "rest in peace",
    "sell",
    "stand up",
    "take",
    "tie",
    "treated",
    "turn traitor",
    "unmask",
    "use up",
    "wear out",
    "win",
]
Occasion = Literal[
    "barricade falls",
    "dawn",
    "fight begins",
    "fight ends",
    "forage",
    "gain",
    "generator stops",
    "leave",
    "on the way",
    "out of fuel",
    "project begun",
    "project done",
    "rest",
    "rest cut short",
    "search",
    "season",
    "stalemate",
    "weather",
]


class _Event(Record, frozen=True, tag_field="kind", tag=str.lower):
    """What every event can say of itself. It names creatures by their ids."""

    @property
    def creatures(self) -> tuple[int | None, ...]:
        """All that its fields name. None stands for a field that names nobody."""
        return ()

    @property
    def subject(self) -> int | None:
        """The one creature that it befalls. The players hear of it only while they see that one."""
        return None

    @property
    def tells_of(self) -> str | None:
        """The condition whose secrecy it shares, with the whole of its entry."""
        return None


class _Personal(_Event, frozen=True):
    """An event that befalls one creature."""

    who: int

    @property
    def creatures(self) -> tuple[int | None, ...]:
        return (self.who,)

    @property
    def subject(self) -> int:
        return self.who


class Attacked(_Event, frozen=True):
    """One creature attacks another. Any harm is an event of its own."""

    who: int
    target: int
    weapon: str = ""
    """Its name, if it has one."""
    in_vain: bool = False
    """Whether no roll could harm that target."""
    manner: Manner = "blow"
    defense: int = 0
    """What the target takes off the roll."""
    was_plain: bool = False
    """Whether the players then saw the target, and as what it is."""

    @property
    def creatures(self) -> tuple[int | None, ...]:
        return self.who, self.target


class Saved(_Personal, frozen=True):
    """Someone has rolled a save, a check or a test."""

    test: str
    """The score's key, the skill, or the game's name for the roll."""
    passed: bool
    needed: int
    """The worst total that passes. The game says whether low or high is good."""
    total: int | None = None
    """None if only a verdict was called out."""
    progress: int = 0
    """What it achieved, in a game that has degrees of success."""
    called_for: bool = False
    """Whether the referee asked for it, so that no rule says what comes of it."""
    goal: Goal | None = None


class Hurt(_Personal, frozen=True):
    """Some of a creature's values have changed for the worse."""

    amounts: tuple[tuple[str, int], ...]
    """Each value's key, and by how much, as it is stored."""
    by: int | None = None
    means: Means = "hazard"
    excess: int = 0
    """The damage that was left over when it had no more to lose."""

    @property
    def creatures(self) -> tuple[int | None, ...]:
        return self.who, self.by

    def amount(self, key: str) -> int:
        return dict(self.amounts).get(key, 0)


def hurt_if_any(
    who: int,
    amounts: Mapping[str, int],
    by: int | None = None,
    means: Means = "hazard",
    excess: int = 0,
) -> Hurt | None:
    """The event for those of the amounts that are above 0. With none, nobody was hurt."""
    harms = tuple((key, amount) for key, amount in amounts.items() if amount > 0)
    return Hurt(who, harms, by, means, excess) if harms else None


class Afflicted(_Personal, frozen=True):
    """A creature has gained a condition that ails it."""

    condition: str
    by: int | None = None

    @property
    def creatures(self) -> tuple[int | None, ...]:
        return self.who, self.by

    @property
    def tells_of(self) -> str:
        return self.condition


class Relieved(_Personal, frozen=True):
    """A creature is rid of a condition."""

    condition: str

    @property
    def tells_of(self) -> str:
        return self.condition


class Did(_Personal, frozen=True):
    """Someone has done or undergone something that no rule answers, but that is worth telling."""

    deed: Deed
    detail: str = ""
    """The item, or the former alias, that its line names."""


class Happened(_Event, frozen=True):
    """The same, for the party or the world."""

    what: Occasion
    detail: str = ""
    """What its line names: the weather, the room, the supplies."""
    group: str = ""
    """The name of the group, if the players knew of others."""


class RanOut(_Event, frozen=True):
    """A countdown on the player screen has filled."""

    page: int


class Ordeal(_Personal, frozen=True):
    """A row of a table of lasting harm has befallen someone.

    While its condition is secret, the players learn only that it happened.
    """

    row: int | None = None
    """None if it is withheld."""
    name: str = ""
    condition: str | None = None
    """The one that it brings. It has no `Afflicted` of its own."""


class Scarred(Ordeal, frozen=True):
    """Someone has a new Scar."""


class Stressed(Ordeal, frozen=True):
    """Someone has had a Stressful Event."""


class Died(_Personal, frozen=True):
    """A creature has died, or been destroyed."""

    destroyed: bool = False
    """Whether it was no single living thing, as a zombie or a band is not."""
    seems_destroyed: bool = False
    """What the players are told in place of `destroyed`, while it has an alias."""
    condition: str = DEAD
    """The one that marks its end."""
    of: str | None = None
    """The condition that killed it, if its time ran out."""

    @property
    def tells_of(self) -> str:
        return self.condition


class Turned(_Personal, frozen=True):
    """Someone has become a zombie."""

    risen_as: str | None = None
    """Its kind, as in "a DD", where the players are told that."""


class WeekEnded(_Personal, frozen=True):
    """A community's week is up. Each amount is under the key of one of its tallies."""

    worked: tuple[tuple[str, int], ...] = ()
    """What its work gained, or lost."""
    used: tuple[tuple[str, int], ...] = ()

    def change_in(self, key: str) -> int:
        return dict(self.worked).get(key, 0) - dict(self.used).get(key, 0)


class Met(_Event, frozen=True):
    """These foes have come into the players' sight."""

    foes: tuple[int, ...]

    @property
    def creatures(self) -> tuple[int | None, ...]:
        return self.foes


class Moved(_Event, frozen=True):
    """These foes have changed their range, in the players' sight."""

    foes: tuple[int, ...]
    is_nearer: bool

    @property
    def creatures(self) -> tuple[int | None, ...]:
        return self.foes


class Entered(_Event, frozen=True):
    """The party has gone through these hexes, and stands in the last."""

    hexes: tuple[Coord, ...]
    """As they were numbered at the time."""
    terrain: str | None = None
    """That of the last. None if the players did not know of the group."""
    group: str = ""
    """Its name, if the players knew of other groups."""


class EnteredRoom(_Event, frozen=True):
    """A group that the players know of has come to a room. The names are those of the time."""

    site: str
    room: str
    group: str = ""
    """Its name, if the players knew of other groups."""


class CutTo(_Event, frozen=True):
    """The players' screen has turned from one group to another, which had this name."""

    group: str


class Announced(_Event, frozen=True):
    """The referee has told the players the words of its entry."""


class Shown(_Event, frozen=True):
    """A card has been put on the player screen."""

    title: str
    text: str
    """What they read."""
    who: int | None = None
    """The person whom it introduced."""
    leaf: int = 0
    """Which of a long card's leaves it was."""
    is_of_a_room: bool = False
    is_a_meeting: bool = False
    """Whether that person stood before them, and was not one of them."""

    @property
    def creatures(self) -> tuple[int | None, ...]:
        return (self.who,)


class CountdownStood(Record, frozen=True):
    """How far a countdown on the player screen had come."""

    page: int
    filled: int
    segments: int


class EveningBegan(_Event, frozen=True):
    """An evening of play begins. The first has no such event."""

    number: int
    countdowns: tuple[CountdownStood, ...] = ()
    """As the evening before left them."""


Event = (
    Attacked
    | Saved
    | Hurt
    | Afflicted
    | Relieved
    | Did
    | Happened
    | RanOut
    | Scarred
    | Stressed
    | Died
    | Turned
    | WeekEnded
    | Met
    | Moved
    | Entered
    | EnteredRoom
    | CutTo
    | Announced
    | Shown
    | EveningBegan
)

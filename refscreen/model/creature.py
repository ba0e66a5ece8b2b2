"""Anyone who can stand in the tracker, and what they carry."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Literal

from refscreen.model.face import UNDECIDED, KeptFace, Likeness
from refscreen.model.hexes import Coord
from refscreen.model.record import Record
from refscreen.model.state import NO_STATES, States


class InRoom(Record, frozen=True):
    """The whereabouts of someone who is in a room of a site, and with no group."""

    page: int


Side = Literal["party", "ally", "neutral", "enemy"]
FRIENDLY_SIDES = ("party", "ally")
Whereabouts = int | Coord | InRoom | None
"""The id of the group that someone is with, their hex, their room, or `OFF_STAGE`."""
OFF_STAGE = None
FIRST_GROUP = 0
Absence = Literal["", "benched", "away"]
DEAD = "Dead"


class Condition(Record, frozen=True):
    """Something that ails or helps a creature, perhaps on a timer."""

    name: str
    cause: str = ""
    """Tells apart conditions of one name that end separately, such as hunger and thirst."""
    until: int = 0
    """Its bearer's own time at which it ends; 0 if it has no timer."""
    anchor: int = 0
    """In a fight, the row on whose turn it ends."""
    count: int = 0
    detail: str = ""
    source: int = 0
    """The creature that caused it."""
    gone: bool = False
    """Whether its bearer has fled or scattered. It comes from the kind of condition."""


class Grip(Record, frozen=True):
    """A condition that a creature kept on another."""

    victim: int
    condition: Condition


class Life(Record, frozen=True):
    """What a death has set aside, in case it is overruled."""

    ended: int
    """The clock's seconds at the death. The timers have stood still since."""
    conditions: tuple[Condition, ...]
    grips: tuple[Grip, ...] = ()


class Attack(Record, frozen=True):
    """A way to deal damage: a creature's own, or that of a weapon in its hands."""

    name: str
    die: int
    traits: tuple[str, ...] = ()
    reach: str = ""
    """The furthest range at which it works; empty for hand to hand."""


class Item(Record, frozen=True):
    """One thing that a creature carries, or that is kept somewhere."""

    name: str
    slots: int = 1
    die: int = 0
    """The damage die, if it is a weapon."""
    defense: int = 0
    traits: tuple[str, ...] = ()
    reach: str = ""
    marks: int = 0
    """How worn it is."""
    ready: bool = False
    """Whether it is held or worn."""
    count: int = 1
    """How many a band has."""
    text: str = ""
    """What the players know of it, and read on the sheet."""
    secret: str = ""
    """For the referee alone."""
    uses: int = 0
    """How many it has when it is full; 0 if they are not counted."""
    used: int = 0
    light: int = 0
    """The minutes for which it burns when it is full; 0 if it is no light."""
    burnt: int = 0
    """The seconds of those that have gone."""
    is_lit: bool = False


class Creature(Record, frozen=True):
    """One person, zombie or group, as it is at one moment."""

    id: int
    name: str
    kind: str
    """What it is in its game: "Survivor", "Hulk", "RD"."""
    side: Side
    row: int
    """Creatures with the same row are a horde, and take one turn."""
    values: Mapping[str, int] = {}
    """The numbers that the referee can set."""
    states: States = NO_STATES
    """What the rules remember of it, such as its days without water."""
    conditions: tuple[Condition, ...] = ()
    life: Life | None = None
    """While it is dead, the conditions that it had."""
    traits: tuple[str, ...] = ()
    attacks: tuple[Attack, ...] = ()
    items: tuple[Item, ...] = ()
    pronouns: str = ""
    player: str = ""
    """The name of whoever plays it at the table."""
    portrait: str = ""
    """A stored picture's hash."""
    where: Whereabouts = FIRST_GROUP
    """Ask the campaign what it comes to: `is_here`, `hex_of`, `group_of`."""
    absence: Absence = ""
    """Why it takes no part. Time stands still for the benched, but not for those away."""
    background: str = ""
    description: str = ""
    """What the players know of it, and read on its sheet."""
    reminder: str = ""
    """What its stat block tells the referee."""
    note: str = ""
    faction: int | None = None
    """The id of its faction's page."""
    alias: str = ""
    hidden: bool = False
    met: bool = False
    """Whether the players have faced it; until then only a friend is shown to them."""
    known_by_name: bool = False
    """Whether the players have had it in their party, and so know the number in its name."""
    at_rest: bool = False
    """Whether it was laid to rest. It is then among the departed, with its whole sheet."""
    face: Likeness = UNDECIDED
    """The emblem and the colour that the referee chose."""
    disguise: Likeness = UNDECIDED
    """Those that the referee chose for its alias."""
    disguise_portrait: str = ""
    kept_faces: tuple[KeptFace, ...] = ()

    def chosen_face(self, alias: str) -> Likeness:
        """What the referee chose for it under that alias, or under none."""
        return self.disguise if alias else self.face

    def kept_face(self, alias: str) -> KeptFace | None:
        return next((each for each in self.kept_faces if each.alias == alias), None)

    @property
    def portraits(self) -> tuple[str, ...]:
        """The hashes of its own and its disguise's, if it has them."""
        return tuple(filter(None, (self.portrait, self.disguise_portrait)))

    @property
    def outward_portrait(self) -> str:
        """The hash of the one that the players see, or nothing."""
        return self.disguise_portrait if self.alias else self.portrait

    def has(self, name: str) -> bool:
        return self.condition(name) is not None

    def has_from(self, name: str, source: int) -> bool:
        """Whether it has that condition because of that creature."""
        return any((each.name, each.source) == (name, source) for each in self.conditions)

    def is_(self, *traits: str) -> bool:
        """Whether it has any of these traits."""
        return not set(traits).isdisjoint(self.traits)

    def condition(self, name: str) -> Condition | None:
        for each in self.conditions:
            if each.name == name:
                return each
        return None

    @property
    def stem(self) -> str:
        """Its name without the number that tells it from its like."""
        stem, _, number = self.name.rpartition(" ")
        return stem if stem and number.isdecimal() else self.name

    @property
    def has_a_page(self) -> bool:
        """Whether the journal lists it: it has a name of its own, a text or a faction."""
        has_own_name = self.name == self.stem and self.name.casefold() != self.kind.casefold()
        has_text = bool(self.note or self.description)
        return has_own_name or self.side == "party" or has_text or self.faction is not None

    @property
    def shown(self) -> bool:
        """Whether the players know that it is there."""
        return not self.hidden and (self.side in FRIENDLY_SIDES or self.met)

    @property
    def alive(self) -> bool:
        return not (self.conditions and self.has(DEAD))


def by_row(creatures: Iterable[Creature]) -> dict[int, list[Creature]]:
    """Some creatures by their rows in the tracker, in the order in which they are given."""
    rows: dict[int, list[Creature]] = {}
    for row, members in groupby(creatures, attrgetter("row")):
        rows.setdefault(row, []).extend(members)
    return rows


def row_title(members: Sequence[Creature]) -> str:
    """A lone creature's name, or a horde's with its number."""
    return members[0].name if len(members) == 1 else f"{members[0].stem} ×{len(members)}"

"""What happened, as structured lines whose names are filled in when they are shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Literal

from refscreen.model.call import Call
from refscreen.model.creature import FIRST_GROUP, InRoom
from refscreen.model.events import Event
from refscreen.model.hexes import Coord
from refscreen.model.record import Record

Tone = Literal["", "bad", "good", "quiet", "strong"]
Topic = Literal["fight", "travel", "tables", "rulings", "turns", "jots"]
Namer = Callable[[int], str | None]
"""Gives the present name of the creature or the page with an id, as `Campaign.name_of` does."""


class Part(Record, frozen=True):
    """Words, a creature, a page or a die."""

    text: str = ""
    tone: Tone = ""
    who: int = 0
    face: int = 0
    dropped: bool = False
    """Whether it is a die that did not count."""
    private: bool = False
    """Whether it is for the referee alone, even in a public entry."""
    tells_of: tuple[tuple[str, ...], ...] = ()
    """Groups of conditions. It is withheld unless each group has a public one."""
    unmasks: int = 0
    """A creature whose nature it shows. It is withheld while that one is unseen or has an alias."""
    otherwise: str = ""
    """What the players read in its place while it is withheld."""
    page: int = 0
    """A page of the journal. `text` is the title that it had, which serves once it is removed."""
    die: int | None = None
    """Which of its step's thrown dice it shows."""
    sides: int = 0
    """Those of its die; 0 for a total that was called out, or a die that was only announced."""

    @property
    def names(self) -> int:
        """The id of the creature or the page that it names; 0 if it names neither."""
        return self.who or self.page


class Offer(Record, frozen=True):
    """Something the referee may do about an entry with one click."""

    id: int
    label: str
    call: Call
    instead_of: int = 0
    """Another offer; taking either one closes both."""
    group: int = FIRST_GROUP
    """The group that it was made to. While that lasts, no other can take it."""
    page: str = ""
    """A form of the game's own, which the window opens to complete the call."""
    place: Coord | InRoom | None = None
    """The hex or the room that it belongs to, if it cannot be taken from anywhere else."""
    cause: int = 0
    """The page whose coming due led to it. If that is a countdown, cancelling it closes this."""


class Result(Record, frozen=True):
    """What a table gave."""

    table: str
    roll: str
    text: str
    cells: tuple[str, ...] = ()
    """If it has columns."""


class Entry(Record, frozen=True):
    """One thing that happened, as the log keeps it.

    It is made of parts, not of finished text. So a creature is always shown by its present name,
    and what the players may read is decided each time that it is shown.
    """

    seconds: int
    topic: Topic
    parts: tuple[Part, ...]
    public: bool = False
    """Whether the players may be told of it at all. `player.secrecy` decides how much."""
    about: int = 0
    """A creature. The entry is withheld while the players cannot see it."""
    follows: bool = False
    """Whether it carries on the line of the entry before."""
    offers: tuple[Offer, ...] = ()
    took: int = 0
    """The earlier offer that this entry came of."""
    result: Result | None = None
    tells_of: tuple[str, ...] = ()
    """Conditions. The entry is withheld while any of them is secret, or its event's is."""
    event: Event | None = None
    """What its words tell of, as data. An entry that follows another may have this and no words."""
    in_hand: int = 0
    """How far the time on the players' screen was behind the clock's `seconds`."""
    marks_amendment: bool = False
    """Whether it only says that a die of its line was corrected."""
    is_upgraded: bool = False
    """Whether it was saved in format 1, and so has no event unless it is big news."""


class Reading(Record, frozen=True):
    """A point on the plot of someone's nerves."""

    seconds: int
    who: int
    value: int
    event: Literal["", "stress", "fear"] = ""
    """A Stressful Event or a failed Fear Test at this point."""


LogReader = Callable[[], Sequence[Entry]]
"""Gives the whole log, which is read only if it is needed."""


def spelled(parts: Iterable[Part], name: Namer) -> str:
    """Parts as plain text."""
    return "".join(spelled_part(part, name) for part in parts).strip()


def spelled_part(part: Part, name: Namer) -> str:
    """One part as plain text. A die is in square brackets, or round ones if it did not count."""
    if part.face:
        return f"({part.face})" if part.dropped else f"[{part.face}]"
    present_name = name(part.names) if part.names else None
    return present_name or part.text


def open_offers(entries: Sequence[Entry]) -> dict[int, Offer]:
    """The offers that have not been taken up, by id."""
    offers = {each.id: each for entry in entries for each in entry.offers}
    taken = {offers[each.took].instead_of or each.took for each in entries if each.took in offers}
    return {key: each for key, each in offers.items() if (each.instead_of or key) not in taken}


def paragraphs_backwards(entries: Sequence[Entry]) -> Iterator[Sequence[Entry]]:
    """Like `paragraphs`, from the last line up, reading no further than is asked for."""
    end = len(entries)
    for at in reversed(range(end)):
        if at == 0 or not entries[at].follows:
            yield entries[at:end]
            end = at


def paragraphs(entries: Iterable[Entry]) -> list[list[Entry]]:
    """The entries gathered into the lines on which they are shown."""
    lines: list[list[Entry]] = []
    for entry in entries:
        if entry.follows and lines:
            lines[-1].append(entry)
        else:
            lines.append([entry])
    return lines

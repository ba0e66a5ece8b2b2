"""A kind of building, as its YAML file describes it."""

import re
from typing import Annotated, Any, Literal, NamedTuple, cast, get_args

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from refscreen.model.floor_plan import DoorState
from refscreen.model.record import Record
from refscreen.sites.furniture import FURNITURE

Layout = Literal["corridor", "hall", "house", "compound", "span"]
RoomSize = Literal["tiny", "small", "medium", "large", "huge", "vast"]
Arrangement = Literal["walls", "back", "rows", "aisles", "grid", "facing", "centre", "scattered"]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
MOST_ROOMS = 40
MOST_PIECES = 60

_RANGE = re.compile(r"([0-9]{1,3})(?:-([0-9]{1,3}))?")


class Range(NamedTuple):
    """How many there may be of something."""

    least: int
    most: int


class Furnishing(NamedTuple):
    """One line of a room's furniture, such as "2-4 bed walls"."""

    kind: str
    arrangement: Arrangement
    how_many: Range | None
    """None for as many as suit the room."""


def parse_range(text: str) -> Range:
    """Reads "2" or "1-3"."""
    found = _RANGE.fullmatch(text)
    if not found or int(found[2] or found[1]) < int(found[1]):
        raise ValueError(f'"{text}" is not a count, such as 2 or 1-3')
    return Range(int(found[1]), int(found[2] or found[1]))


def parse_furnishing(text: str) -> Furnishing:
    """Reads a count if there is one, then a kind of furniture, then an arrangement."""
    words = text.split()
    count = None
    if words and words[0][0].isdigit():
        count = parse_range(words.pop(0))
    if len(words) != 2:
        raise ValueError(f'"{text}" is not furniture and its arrangement, such as "2 bed walls"')
    kind, arrangement = words
    if kind not in FURNITURE:
        raise ValueError(f'"{kind}" is not one of the kinds of furniture: {", ".join(FURNITURE)}')
    if arrangement not in get_args(Arrangement):
        choices = ", ".join(get_args(Arrangement))
        raise ValueError(f'"{arrangement}" is not one of the arrangements: {choices}')
    if count and count.most > MOST_PIECES:
        raise ValueError(f'"{text}" asks for more than {MOST_PIECES} pieces')
    return Furnishing(kind, cast(Arrangement, arrangement), count)


class RoomKind(Record, frozen=True):
    """One purpose that a building's rooms may have."""

    name: Name
    size: RoomSize = "medium"
    count: str = "1"
    """Such as "0-1" for a room that may be missing, or "2-4" for Ward A, Ward B and so on."""
    floor: Annotated[int, Meta(ge=-2, le=4)] = 0
    beside: str = ""
    """The id of a room that it should adjoin, with a door between them."""
    behind: str = ""
    """The id of the room through which it is reached."""
    dead_end: bool = False
    """Whether it is never the way to anywhere, but for the rooms that are behind it."""
    exit: bool = False
    """Whether it is a good place for another way in."""
    outdoors: bool = False
    paved: bool = False
    windows: bool = True
    door: DoorState | None = None
    """The usual state of the door into it."""
    furniture: Annotated[tuple[str, ...], Meta(max_length=12)] = ()
    """Placed in order, so what matters most comes first."""
    text: tuple[str, ...] = ()
    """Lines to read aloud, of which a room gets one."""
    secret: tuple[str, ...] = ()
    loot: tuple[str, ...] = ()
    hazard: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        parse_range(self.count)
        for line in self.furniture:
            parse_furnishing(line)

    @property
    def how_many(self) -> Range:
        return parse_range(self.count)


class Variation(Record, frozen=True):
    """How the building differs for one of the words that it covers."""

    layout: Layout | None = None
    text: tuple[str, ...] = ()
    secret: tuple[str, ...] = ()
    rooms: dict[str, dict[str, Any]] = msgspec.field(default_factory=dict)
    """By id, the fields that change. A new id adds a room, and a count of 0 removes one."""


class BuildingKind(Record, frozen=True):
    """Everything that is needed to generate one sort of site."""

    name: Name
    layout: Layout
    rooms: dict[str, RoomKind]
    """By id. The first has the main way in."""
    passage: RoomKind = RoomKind("Corridor")
    """The corridors, landings or paths that the layout adds."""
    stairs: RoomKind = RoomKind("Stairs")
    words: dict[str, Variation] = msgspec.field(default_factory=dict)
    """The results of tables that it stands for."""
    text: tuple[str, ...] = ()
    """What is seen from outside, of which a site gets one."""
    secret: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        _check_rooms(self.rooms)
        for word in self.words:
            try:
                self.for_word(word)
            except (ValueError, msgspec.ValidationError) as error:
                raise ValueError(f"for {word}, {error}") from error

    def for_word(self, word: str) -> "BuildingKind":
        """The kind with that word's variation applied, if it has one."""
        variation = self.words.get(word, Variation())
        rooms = dict(self.rooms)
        for purpose, changes in variation.rooms.items():
            fields = msgspec.to_builtins(rooms.get(purpose, {})) | changes
            rooms[purpose] = msgspec.convert(fields, RoomKind, strict=False)
        _check_rooms(rooms)
        return replace(
            self,
            layout=variation.layout or self.layout,
            rooms=rooms,
            words={},
            text=variation.text or self.text,
            secret=variation.secret or self.secret,
        )

    def room(self, purpose: str) -> RoomKind | None:
        """What a generated room's purpose stands for."""
        added = {"passage": self.passage, "stairs": self.stairs}
        return (added | self.rooms).get(purpose)


def _check_rooms(rooms: dict[str, RoomKind]) -> None:
    if not rooms:
        raise ValueError("a building needs at least one room")
    first = next(iter(rooms.values()))
    is_shut_off = first.dead_end or first.door == "secret"
    if first.floor or first.behind or is_shut_off or not first.how_many.least:
        raise ValueError(
            f"{first.name} comes first and so is the way in, which cannot be optional, "
            "secret, a dead end, behind another room or off the ground floor"
        )
    if sum(room.how_many.most for room in rooms.values()) > MOST_ROOMS:
        raise ValueError(f"a building has at most {MOST_ROOMS} rooms")
    for purpose, room in rooms.items():
        for other in (room.beside, room.behind):
            if other and (other == purpose or other not in rooms):
                raise ValueError(f'{room.name} is placed by "{other}", not another room')
        _check_no_circle(rooms, room)


def _check_no_circle(rooms: dict[str, RoomKind], room: RoomKind) -> None:
    ahead = room
    for _ in rooms:
        if ahead.behind not in rooms:
            return
        ahead = rooms[ahead.behind]
    raise ValueError(f"{room.name} is behind rooms that are behind each other in a circle")

"""The journal's pages. A person's page is the creature itself, and is not among them."""

import re
from typing import Literal

from refscreen.model.creature import Item
from refscreen.model.floor_plan import Cell, DoorPin, Floor, Opening, Shape
from refscreen.model.hexes import Coord
from refscreen.model.record import Record

MOST_PAGES = 5000
LONGEST_PAGE = 100_000
"""In characters, for each of a page's two texts."""
MOST_ROOMS = 1000
"""In one site. Rooms are not counted among the journal's pages."""
FEWEST_SEGMENTS = 2
MOST_SEGMENTS = 12
PICTURE_ADDRESS = re.compile(r"picture:([0-9a-f]{64})")
"""How a text names a stored picture, by its hash."""

Standing = Literal["hostile", "wary", "neutral", "friendly", "allied"]
RoomState = Literal["unknown", "seen", "visited"]


class _About(Record, frozen=True, tag_field="kind", tag=str.lower):
    """What one kind of page has besides its title and its texts."""


class Note(_About, frozen=True):
    """A free page."""

    is_ruling: bool = False
    """Whether it is listed under Rulings."""


class Faction(_About, frozen=True):
    """People with a common goal. Its members are the creatures whose `faction` it is."""

    goal: str = ""
    """For the referee alone."""
    standing: Standing = "neutral"
    """Toward the party."""


class Place(_About, frozen=True):
    """Somewhere, on the map or not."""

    hex: Coord | None = None


class Handout(_About, frozen=True):
    """Something that is kept to be shown. Its words are the page's public text."""

    picture: str = ""
    """A stored picture's hash."""
    shown: int | None = None
    """The clock's seconds when it was first shown to everyone."""
    known_by: tuple[int, ...] = ()
    """The creatures whose players have had it as a slip."""


class OnAgenda(_About, frozen=True):
    """What events and countdowns have in common. They go by the clock, and by no group's time."""

    due: int | None = None
    """The clock's seconds at which it next comes due, or ticks."""
    every: int | None = None
    """The seconds from one such time to the next."""
    handout: int | None = None
    """The page that it offers to show. That may since have been removed."""
    encounter: int | None = None
    """The prepared encounter that it offers to start. That may since have been discarded."""

    @property
    def is_running(self) -> bool:
        """Whether it has yet to come due."""
        return self.due is not None

    @property
    def is_listed(self) -> bool:
        """Whether it has yet to come due, or is still on the player screen."""
        return self.is_running


class Scheduled(OnAgenda, frozen=True):
    """An event. It has no `due` once it is past or cancelled."""


class Countdown(OnAgenda, frozen=True):
    """Segments that are filled by hand, or by the clock if it has an `every`."""

    segments: int = 6
    filled: int = 0
    is_public: bool = False
    """Whether the players see its title and its segments."""
    is_cancelled: bool = False

    @property
    def is_running(self) -> bool:
        return self.filled < self.segments and not self.is_cancelled

    @property
    def is_paused(self) -> bool:
        """Whether it has a pace, but waits for the referee to start its clock."""
        return self.is_running and self.every is not None and self.due is None

    @property
    def is_on_screen(self) -> bool:
        """Whether the players see it now. A full one stays until it is cancelled."""
        return self.is_public and not self.is_cancelled

    @property
    def is_listed(self) -> bool:
        return self.is_running or self.is_on_screen


class Evening(_About, frozen=True):
    """An evening of play. Its private text is the summary, and its public text the recap."""

    number: int


class Site(_About, frozen=True):
    """A building, or any other place that is explored room by room."""

    hex: Coord | None = None
    """None in a campaign that has no map."""
    rooms: tuple[int, ...] = ()
    """The ids of its rooms' pages, in the order of their keys."""
    floors: tuple[Floor, ...] = (Floor(),)
    """From the lowest up."""
    openings: tuple[Opening, ...] = ()
    building: str = ""
    """The kind of building that it was generated as, if it was."""
    seed: int | None = None
    is_safe: bool = False
    encounters: str = ""
    """The name of its own table of encounters, if it has one."""
    omens: str = ""


class Room(_About, frozen=True):
    """One room of a site. Its page's public text is read aloud."""

    site: int
    """The id of the site's page."""
    key: int
    """Its number on the plan."""
    name: str
    floor: int = 0
    """The level of its floor."""
    shape: Shape | None = None
    """With none, it is drawn as a box in a diagram."""
    purpose: str = ""
    """Which of its building's kinds of room it was generated as, if it was."""
    state: RoomState = "unknown"
    is_searched: bool = False
    is_picked_clean: bool = False
    """Whether it has given up all that a game's rules let anyone scavenge, besides its loot."""
    loot: tuple[str, ...] = ()
    """What a search turns up, in words, such as "3 Food"."""
    items: tuple[Item, ...] = ()
    """What has been left in it."""
    hazard: str = ""
    """For the referee alone."""
    rolled: tuple[str, ...] = ()
    """The texts and creatures that were rolled for it. Any others are the referee's own."""
    loot_at_first: tuple[str, ...] | None = None
    """The loot that was prepared, if play has since changed it."""
    cell: Cell | None = None
    """Where its box is in a diagram, once the players have found it."""
    door_pins: tuple[DoorPin, ...] = ()
    """The openings that they first saw on the walls of that box."""

    @property
    def label(self) -> str:
        """Its key and its name, for the referee."""
        return f"{self.key} {self.name}"

    @property
    def prepared_loot(self) -> tuple[str, ...]:
        """Its loot before anyone took any, or left any."""
        return self.loot if self.loot_at_first is None else self.loot_at_first


About = Note | Faction | Place | Handout | Scheduled | Countdown | Evening | Site | Room


class Page(Record, frozen=True):
    """One page. Its texts are Markdown, as it was typed."""

    id: int
    """No creature has the same."""
    title: str
    about: About = Note()
    public: str = ""
    """What the players may see, once the referee shows it."""
    private: str = ""

    @property
    def is_ruling(self) -> bool:
        return isinstance(self.about, Note) and self.about.is_ruling

    def pictures(self) -> set[str]:
        """The hashes of those that it shows."""
        found = pictures_in(self.public, self.private)
        if isinstance(self.about, Handout) and self.about.picture:
            found.add(self.about.picture)
        if isinstance(self.about, Site):
            found.update(floor.picture for floor in self.about.floors if floor.picture)
        return found


def pictures_in(*texts: str) -> set[str]:
    """The hashes of the stored pictures that some texts name."""
    return {name for text in texts for name in PICTURE_ADDRESS.findall(text)}

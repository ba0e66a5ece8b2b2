"""The parts of the window that a game has or lacks: a map, sites, weather, supplies and nerve."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from msgspec import Struct

from refscreen.dice.notation import Dice
from refscreen.engine.display import Control, Journey, Sky, Supply
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord
from refscreen.model.journal import Page


class Overland(ABC):
    """Travel on a hex map."""

    controls: Sequence[Control] = ()
    """The buttons over the map."""
    one_watch: Call | None = None
    """Travels one watch toward the hex in its blank. Without it, the party is moved by hand."""
    mark_safe: Call | None = None
    """Says, in its blank, whether the party is somewhere safe, in a game that has such places."""

    @abstractmethod
    def journey(self, campaign: Campaign, destination: Coord) -> Journey:
        """The way to a hex, and the buttons that set out."""

    def hex_controls(self, campaign: Campaign, at: Coord) -> Sequence[Control]:
        """What can be rolled for a hex."""
        return ()

    def hex_menu(self, campaign: Campaign, at: Coord) -> Sequence[Control]:
        """The game's own entries in a hex's menu."""
        return ()


class Indoors(ABC):
    """Exploring a site room by room."""

    move_seconds = 0
    """What going to a room takes, or searching one."""
    lists_loot = False
    """Whether the game offers a room's things as one list. If not, each has its own offer."""

    def thing_menu(self, campaign: Campaign, room: Page, at: int) -> Sequence[Control]:
        """What can be done with the item at that place among those left in a room."""
        return ()

    @abstractmethod
    def things(self, campaign: Campaign, room: Page) -> Sequence[Control]:
        """The buttons that take what lies in a room, and any that leave something there."""


class Weather(ABC):
    """The sky in the top strip."""

    seasons: Sequence[str] = ()

    @abstractmethod
    def sky(self, clock: Clock) -> Sky:
        """The weather that the clock has."""

    @abstractmethod
    def skies(self, clock: Clock) -> Sequence[Sky]:
        """Those that the season can bring."""

    @abstractmethod
    def change(self, name: str | None) -> Call:
        """The call that sets the weather, or with no name rolls it again."""

    def season_controls(self, clock: Clock) -> Sequence[Control]:
        """The menu entries that set the season."""
        return ()


class Supplies(ABC):
    """What the party keeps a stock of."""

    kinds: Sequence[Supply]

    @abstractmethod
    def controls(self, campaign: Campaign) -> Sequence[Control]:
        """The entries of the supplies' menu."""

    def is_counted(self, supply: str) -> bool:
        """Whether the windows keep count of it, which they do not if no rule uses it up."""
        return True

    @abstractmethod
    def days_left(self, campaign: Campaign, supply: str) -> int | None:
        """How long a supply lasts before someone goes without; None if it is not used daily."""


class Level(Struct, frozen=True):
    """How much nerve someone has left."""

    label: str
    value: int
    maximum: int


class Severity(Struct, frozen=True):
    """How dreadful a sight is: one button of the stress page."""

    dice: Dice
    tip: str


class StressRoll(ABC):
    """A game's own roll for seeing something dreadful."""

    severities: Sequence[Severity]

    @abstractmethod
    def call(self, witnesses: Sequence[tuple[Creature, Dice]]) -> Call:
        """The roll for some witnesses, each with the dice of a severity."""


class Nerve(ABC):
    """What the stress and fear panel shows."""

    stress: StressRoll | None = None

    @abstractmethod
    def level(self, creature: Creature) -> Level | None:
        """What is shown and plotted for a creature, if it has a place on the panel."""

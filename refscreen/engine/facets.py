"""The parts of the window that a game has or lacks: a map, weather, supplies and nerve."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from refscreen.engine.display import Control, Journey, Sky, Supply
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord


class Overland(ABC):
    """Travel on a hex map."""

    controls: Sequence[Control] = ()
    """The buttons over the map."""
    has_safe_places = False
    """Whether the party can be marked as somewhere safe."""

    @abstractmethod
    def journey(self, campaign: Campaign, destination: Coord) -> Journey:
        """The way to a hex, and the buttons that set out."""

    def hex_controls(self, campaign: Campaign, at: Coord) -> Sequence[Control]:
        """What can be rolled for a hex."""
        return ()

    def hex_menu(self, campaign: Campaign, at: Coord) -> Sequence[Control]:
        """The game's own entries in a hex's menu."""
        return ()


class Weather(ABC):
    """The sky in the top strip."""

    seasons: Sequence[str] = ()

    @abstractmethod
    def sky(self, clock: Clock) -> Sky:
        """The weather that the clock has."""

    @abstractmethod
    def skies(self, clock: Clock) -> Sequence[Sky]:
        """Those that the season can bring."""


class Supplies(ABC):
    """What the party keeps a stock of."""

    kinds: Sequence[Supply]
    controls: Sequence[Control] = ()
    """The game's own entries in the supplies' menu."""

    @abstractmethod
    def days_left(self, campaign: Campaign, supply: str) -> int | None:
        """How long a supply lasts before someone goes without; None if it is not used daily."""


class Level(NamedTuple):
    """How much nerve someone has left."""

    label: str
    value: int
    maximum: int


class Nerve(ABC):
    """What the stress and fear panel shows."""

    severities: Sequence[Control] = ()
    """The buttons of its stress page; TARGET stands for the witnesses."""

    @abstractmethod
    def level(self, creature: Creature) -> Level | None:
        """What is shown and plotted for a creature, if it has a place on the panel."""

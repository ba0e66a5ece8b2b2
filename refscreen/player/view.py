"""Everything that the players may see. It has its own types, and no way back to the campaign."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from refscreen.model.hexes import Coord


@dataclass(frozen=True)
class Meter:
    label: str
    value: float
    maximum: int
    colour: str


@dataclass(frozen=True)
class Badge:
    text: str
    tone: str


@dataclass(frozen=True)
class Card:
    """One row of the party or the turn order."""

    name: str
    enemy: bool
    acting: bool = False
    status: str = ""
    meters: tuple[Meter, ...] = ()
    badges: tuple[Badge, ...] = ()


@dataclass(frozen=True)
class Stock:
    label: str
    icon: str
    amount: int


@dataclass(frozen=True)
class Tile:
    terrain: str
    label: str
    roads: int
    rivers: int
    marker: str = ""
    fog: str = "visited"


@dataclass(frozen=True)
class Span:
    """Words, or a die's face."""

    text: str
    tone: str = ""
    die: bool = False


@dataclass(frozen=True)
class PlayerView:
    day: int
    time: str
    hour: int = 12
    period: str = ""
    weather: str = ""
    weather_icon: str = ""
    supplies: tuple[Stock, ...] = ()
    round: str = ""
    cards: tuple[Card, ...] = ()
    has_map: bool = False
    tiles: Mapping[Coord, Tile] = field(default_factory=dict)
    trail: tuple[Coord, ...] = ()
    """The party is in the last hex."""
    lines: tuple[tuple[Span, ...], ...] = ()

"""Everything that the players may see. It has its own types, and no way back to the campaign."""

from collections.abc import Mapping

from msgspec import Struct

from refscreen.model.face import ANYONE, Face
from refscreen.model.floor_plan import Box
from refscreen.model.hexes import Coord
from refscreen.model.look import ShowLook
from refscreen.player.crowd import Battlefield
from refscreen.player.tableau import Tableau
from refscreen.sites import geometry
from refscreen.sites.sketch import Sketch


class Meter(Struct, frozen=True):
    """A labelled bar on a party member's card."""

    label: str
    value: float
    maximum: int
    colour: str


class Badge(Struct, frozen=True):
    """A condition, as a card shows it."""

    text: str
    tone: str


class Card(Struct, frozen=True):
    """One of the party, or a row of allies, neutrals or enemies."""

    name: str
    enemy: bool
    acting: bool = False
    status: str = ""
    meters: tuple[Meter, ...] = ()
    badges: tuple[Badge, ...] = ()
    healths: tuple[float, ...] = ()
    """From 1 to 0 for each of the foes, if the referee shows bars."""
    ally: bool = False
    neutral: bool = False
    group: str = ""
    """In the line-up of a split party, the name of the group that it is with."""
    face: Face = ANYONE
    count: int = 1
    """How many it stands for."""
    fallen: int = 0
    """How many of those are dead, or out of the fight for good."""

    @property
    def in_party(self) -> bool:
        return not (self.enemy or self.ally or self.neutral)

    @property
    def is_dead(self) -> bool:
        return self.fallen == self.count


class Group(Struct, frozen=True):
    """A group of a split party that the screen is not following."""

    name: str
    time: str
    """Its own, with the day if that is not the screen's."""
    fighting: bool


class Marker(Struct, frozen=True):
    """Where on the map such a group is."""

    name: str
    hex: Coord


class Stock(Struct, frozen=True):
    """How much the party has of one supply."""

    label: str
    icon: str
    amount: int


class Tile(Struct, frozen=True):
    """A hex that the players know."""

    terrain: str
    label: str
    roads: int
    rivers: int
    marker: str = ""
    fog: str = "visited"


class Span(Struct, frozen=True):
    """Words, or a die's face."""

    text: str
    tone: str = ""
    die: bool = False
    dropped: bool = False
    """Whether it is a die that did not count."""


Line = tuple[Span, ...]


class Poster(Struct, frozen=True):
    """A card or a picture from the referee."""

    title: str = ""
    text: str = ""
    picture: str = ""
    folio: str = ""
    """Which screenful of a long text this is, as in "2 of 3"."""
    is_long: bool = False
    """Whether it is set as prose, from the left, and not centred like a sign."""


class Dial(Struct, frozen=True):
    """A countdown or a project that the players may see."""

    title: str
    filled: int
    segments: int
    is_project: bool = False
    """Whether filling it is the players' aim. It is then drawn as a bar."""


class Plan(Struct, frozen=True):
    """What the players know of one floor of a site. The floor's name would tell of the others."""

    site: str
    sketch: Sketch

    @property
    def lit(self) -> Box:
        """The bounds of the room that the group is in."""
        lit = next(each for each in self.sketch.rooms if each.light == "present")
        return geometry.bounds(lit.shape.outline)


class PlayerView(Struct, frozen=True):
    """Everything on the players' screen and the overlay. The default is the blank screen."""

    scene: str = "blank"
    heading: str = ""
    day: int = 0
    time: str = ""
    hour: int = 12
    period: str = ""
    weather: str = ""
    weather_icon: str = ""
    supplies: tuple[Stock, ...] = ()
    round: str = ""
    cards: tuple[Card, ...] = ()
    has_map: bool = False
    tiles: Mapping[Coord, Tile] = {}
    trail: tuple[Coord, ...] = ()
    """The party is in the last hex."""
    lines: tuple[Line, ...] = ()
    """A few plain sentences for under the scene, which expire."""
    poster: Poster | None = None
    tableau: Tableau | None = None
    """It is drawn in place of any other scene."""
    motion: bool = True
    look: ShowLook = ShowLook()
    group: str = ""
    """The name of the group that the screen follows, if the players know of others."""
    other_groups: tuple[Group, ...] = ()
    markers: tuple[Marker, ...] = ()
    lineup: tuple[Card, ...] = ()
    """While the party is split, the friends in all its groups, in an order that no cut changes."""
    seats: tuple[tuple[str, ...], ...] = ()
    """For each player, in a fixed order, the names on their cards."""
    countdowns: tuple[Dial, ...] = ()
    plan: Plan | None = None
    """While the group is in a site, it is shown in place of the map."""
    battlefield: Battlefield | None = None
    """While the group fights outdoors, it is shown in place of the map."""

    @property
    def place(self) -> str:
        """The name of the site or the hex that the group is in, if it has one."""
        if self.plan:
            return self.plan.site
        if self.trail and self.trail[-1] in self.tiles:
            return self.tiles[self.trail[-1]].label
        return ""

    def cards_of(self, group: Group) -> list[Card]:
        return [card for card in self.lineup if card.group == group.name]


BLANK = PlayerView()

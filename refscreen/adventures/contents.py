"""What an adventure holds."""

from collections.abc import Mapping

from msgspec import Struct

from refscreen.content import owning
from refscreen.model.campaign import Campaign, Header
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import Hex
from refscreen.model.journal import Page, pictures_in
from refscreen.model.own_things import OwnBuilding, OwnCreature, OwnGear
from refscreen.model.prepared import Plan
from refscreen.model.record import Record
from refscreen.model.table import Table

FORMAT = 1
SUFFIX = ".refscreen-adventure"
START = Coord(0, 0)
"""The hex from which an adventure's places are counted."""


class Land(Record, frozen=True):
    """One hex of an adventure's map."""

    at: Coord
    hex: Hex = Hex()


class Adventure(Record, frozen=True):
    """Preparation without play, in a campaign's own records.

    Its ids are its own. Its hexes are counted from `START`, and its times from its beginning.
    """

    format: int
    game: str
    title: str
    blurb: str = ""
    """What it is about, for the referee who is to import it."""
    pages: tuple[Page, ...] = ()
    people: tuple[Creature, ...] = ()
    """Those on the party's side are its ready survivors."""
    encounters: Mapping[int, Plan] = {}
    hexes: tuple[Land, ...] = ()
    tables: tuple[Table, ...] = ()
    creatures: tuple[OwnCreature, ...] = ()
    gear: tuple[OwnGear, ...] = ()
    buildings: tuple[OwnBuilding, ...] = ()
    house_rules: Mapping[str, str] = {}
    """Those that it was written for, as they are typed. Importing it only offers them."""

    def patterns(self) -> list[Creature]:
        """The creatures that its prepared encounters add."""
        return [squad.pattern for plan in self.encounters.values() for squad in plan.squads]

    def own_things(self) -> list[owning.Thing]:
        """Its tables, and its kinds of creature, of gear and of building."""
        return [*self.tables, *self.kinds(), *self.buildings]

    def kinds(self) -> list[OwnCreature | OwnGear]:
        return [*self.creatures, *self.gear]

    def survivors(self) -> list[Creature]:
        return [each for each in self.people if each.side == "party"]

    def pictures(self) -> set[str]:
        """The hashes of those that it names."""
        creatures = (*self.people, *self.patterns())
        return {
            *(name for each in creatures for name in each.portraits),
            *(name for each in creatures for name in pictures_in(each.description, each.note)),
            *(name for page in self.pages for name in page.pictures()),
        }

    def as_campaign(self) -> Campaign:
        """Its records as a campaign with no map, for what looks things up in one."""
        ids = [each.id for each in self.pages]
        ids += [key for each in self.people for key in (each.id, each.row)]
        return Campaign(
            Header(self.game, seed=0, next_id=max([0, *ids, *self.encounters]) + 1),
            roster=tuple(dict.fromkeys(each.row for each in self.people)),
            creatures={each.id: each for each in self.people},
            plans=self.encounters,
            pages={each.id: each for each in self.pages},
            tables=dict(enumerate(self.tables)),
        )


class Parcel(Struct, frozen=True):
    """All that an adventure's file holds."""

    adventure: Adventure
    pictures: Mapping[str, bytes] = {}
    """By hash."""

"""The whole state of a campaign, but for its log."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import chain
from operator import attrgetter
from typing import Literal

from msgspec.structs import replace

from refscreen.model import presence, sides, sites
from refscreen.model.clock import Clock
from refscreen.model.creature import OFF_STAGE, Creature, InRoom, Whereabouts, by_row
from refscreen.model.fight import Fight
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import HexMap
from refscreen.model.house_rules import HouseRules
from refscreen.model.journal import Page, pictures_in
from refscreen.model.own_things import OwnBuilding, OwnCreature, OwnGear
from refscreen.model.party import Party
from refscreen.model.prepared import Plan
from refscreen.model.projects import Project
from refscreen.model.record import Record
from refscreen.model.screen import Screen
from refscreen.model.table import Table

Roller = Literal["program", "players", "table", "all"]


class Header(Record, frozen=True):
    """Which game this is, whose dice it uses, and the numbers that it hands out."""

    game: str
    seed: int
    roller: Roller = "program"
    next_id: int = 1
    renumbered: int = 0
    """The next id when the hexes were last numbered afresh. Older offers name other hexes."""
    title: str = ""
    """The campaign's name, if it has one. The players may see it."""


class Campaign(Record, frozen=True, dict=True):
    """Everything that an action can change, as it is at one step."""

    header: Header
    clock: Clock = Clock()
    party: Party = Party()
    """The group in focus."""
    groups: Mapping[int, Party] = {}
    """The party's other groups, while it is split."""
    fight: Fight = Fight()
    roster: tuple[int, ...] = ()
    """The rows, in their order between fights."""
    creatures: Mapping[int, Creature] = {}
    departed: Mapping[int, Creature] = {}
    """The removed, kept because the log still names them, and those laid to rest."""
    map: HexMap = HexMap()
    plans: Mapping[int, Plan] = {}
    pages: Mapping[int, Page] = {}
    screen: Screen = Screen()
    house_rules: HouseRules = HouseRules()
    tables: Mapping[int, Table] = {}
    """Its own tables, and copies of those that it uses from the referee's library."""
    bestiary: Mapping[int, OwnCreature] = {}
    """Likewise for kinds of creature."""
    gear: Mapping[int, OwnGear] = {}
    """Likewise for kinds of gear."""
    buildings: Mapping[int, OwnBuilding] = {}
    """Copies of the referee's own kinds of building that it uses."""
    projects: Mapping[int, Project] = {}

    # Groups

    def all_groups(self) -> list[Party]:
        """Oldest first, whichever is in focus."""
        return sorted((self.party, *self.groups.values()), key=lambda group: group.id)

    def other_groups(self) -> list[Party]:
        """Those that are out of focus, oldest first."""
        return [self.groups[key] for key in sorted(self.groups)]

    def group(self, key: int) -> Party | None:
        return self.party if key == self.party.id else self.groups.get(key)

    def focused_on(self, key: int) -> "Campaign":
        """The same campaign, as it is for the group with that id."""
        if key == self.party.id:
            return self
        groups = {**self.groups, self.party.id: replace(self.party, drawn={})}
        party = replace(groups.pop(key), drawn=self.party.drawn)
        return replace(self, party=party, groups=groups)

    def is_known(self, group: Party) -> bool:
        """Whether the players know of a group."""
        return any(each.id == group.id for each in self.known_groups())

    def known_groups(self) -> list[Party]:
        """Those with a member who is not hidden, oldest first. Failing any, it is the oldest."""
        if not self.groups:
            return [self.party]
        groups = self.all_groups()
        return [each for each in groups if each.id in self._known_places] or groups[:1]

    @cached_property
    def _known_places(self) -> set[Whereabouts]:
        """Where the players have members. A group whose last one has turned stays known."""
        everyone = self.creatures.values()
        members = self._whole_party
        known = {each.where for each in members if sides.is_known_member(each)}
        former = {each.where for each in everyone if each.known_by_name and each.shown}
        return known | (former - {each.where for each in members})

    # Whereabouts

    def group_of(self, creature: Creature) -> Party | None:
        """The group that it is with; None if it is in a hex, in a room or off stage."""
        return self.group(creature.where) if isinstance(creature.where, int) else None

    def with_group(self, group: Party) -> list[Creature]:
        """All who are with a group, on any side, alive or not."""
        return [each for each in self.everyone() if each.where == group.id]

    def with_no_group(self) -> list[Creature]:
        """All who are in a hex, in a room or off stage."""
        return [each for each in self.everyone() if self.group_of(each) is None]

    def hex_of(self, creature: Creature) -> Coord | None:
        """The hex that it is in, alone or with a group; None if it is off stage."""
        if isinstance(creature.where, Coord):
            return creature.where
        if isinstance(creature.where, InRoom):
            return sites.site_of(self.site_with(creature.where.page)).hex
        group = self.group_of(creature)
        return group.hex if group else None

    def place_of(self, creature: Creature) -> Coord | InRoom | None:
        """Its room or else its hex, alone or with a group; None if it is off stage."""
        if isinstance(creature.where, int):
            group = self.group(creature.where)
            return group.place if group else None
        return creature.where

    def room_of(self, creature: Creature) -> Page | None:
        """The room that it is in, alone or with a group."""
        place = self.place_of(creature)
        return self.pages[place.page] if isinstance(place, InRoom) else None

    def in_room(self, room: int) -> list[Creature]:
        """All who are in the room with that id, alone or with a group, but for those away."""
        return self._occupants.get(room, []).copy()

    @cached_property
    def _occupants(self) -> dict[int, list[Creature]]:
        found: dict[int, list[Creature]] = {}
        for creature in self.everyone():
            place = self.place_of(creature)
            if isinstance(place, InRoom) and creature.absence != "away":
                found.setdefault(place.page, []).append(creature)
        return found

    def site_with(self, room: int) -> Page:
        """The page of the site that has the room with that id."""
        return self.pages[sites.room_of(self.pages[room]).site]

    def building_of(self, group: Party) -> sites.Building | None:
        """The site that a group is in, with its rooms."""
        return None if group.room is None else sites.building(self.pages, group.room)

    def title_of_place(self, place: Coord | InRoom | None) -> str:
        """For the referee: a hex's number, a room's title, or "off stage"."""
        if isinstance(place, InRoom):
            return self.pages[place.page].title
        return "off stage" if place is OFF_STAGE else str(place)

    def place_name(self, creature: Creature) -> str:
        """Where it is, for the referee: its group's name, or else that of its place."""
        if group := self.group_of(creature):
            return group.name
        return self.title_of_place(self.place_of(creature))

    def is_here(self, creature: Creature) -> bool:
        """Whether it is in the scene of the group in focus."""
        return creature.where == self.party.id or self.is_beside(creature, self.party)

    def is_beside(self, creature: Creature, group: Party) -> bool:
        """Whether it is in a group's scene.

        Another group's friends never are. Anyone else at the same place is, and a group that has
        set out for the next hex is no longer at the place that it left.
        """
        own = self.group_of(creature)
        if own is None:
            is_at_a_place = group.heading is None and group.place is not None
            return is_at_a_place and creature.where == group.place
        if own.id == group.id:
            return True
        is_same_place = own.place == group.place and own.heading == group.heading
        return is_same_place and not sides.is_friend(creature)

    def together(self, one: Creature, other: Creature) -> bool:
        """Whether two are in one scene, in focus or not."""
        if one.where == other.where:
            return one.where is not OFF_STAGE or one.row == other.row
        groups = filter(None, (self.group_of(one), self.group_of(other)))
        return any(self.is_beside(one, each) and self.is_beside(other, each) for each in groups)

    # Projects

    def projects_at(self, creature: Creature) -> list[Project]:
        """Those where a creature is, oldest first: in its site, or in the open in its hex."""
        room = self.room_of(creature)
        site = sites.room_of(room).site if room else None
        at = self.hex_of(creature)

        def is_there(project: Project) -> bool:
            if project.site in self.pages:
                return project.site == site
            return project.hex is None or project.hex == at

        return [each for _, each in sorted(self.projects.items()) if is_there(each)]

    def is_barricaded(self, creature: Creature) -> bool:
        """Whether a finished barricade stands where it is."""
        return any(each.stands for each in self.projects_at(creature))

    def place_of_project(self, project: Project) -> str:
        """For the referee: its site's title, or its hex's label or number."""
        if project.site is not None and project.site in self.pages:
            return self.pages[project.site].title
        if project.hex is None:
            return "no place"
        return self.map[project.hex].label or str(project.hex)

    # The fight

    @property
    def fighting(self) -> bool:
        """Whether the group in focus is in a fight."""
        return self.fight.round > 0 and self.fight.group == self.party.id

    @property
    def fighters(self) -> Party | None:
        """The group that is in a fight, in focus or not."""
        return self.group(self.fight.group) if self.fight.round else None

    @property
    def fight_here(self) -> Fight:
        """The fight of the group in focus. While another group fights, it is an empty one."""
        return self.fight if self.fighting else Fight()

    def belongs_in_fight(self, creature: Creature) -> bool:
        """Whether it is where a fight is, and is not neutral."""
        if not self.fight.round or sides.is_neutral(creature):
            return False
        if creature.where == self.fight.group:
            return True
        fighters = self.fighters
        return fighters is not None and self.is_beside(creature, fighters)

    # Time

    @property
    def now(self) -> int:
        """The own time of the group in focus: the clock's seconds, less its time in hand."""
        return self.clock.seconds - self.party.in_hand

    @property
    def own_clock(self) -> Clock:
        """The clock as the group in focus has it."""
        return replace(self.clock, seconds=self.now)

    def timekeeper(self, creature: Creature) -> Party | None:
        """The group on whose time it lives; None if that is the clock's."""
        if creature.absence == "away":
            return None
        if creature.where != self.fight.group and self.fight.seats(creature.row):
            return self.fighters
        return self.group_of(creature)

    def time_of(self, creature: Creature) -> int:
        """Its own time, against which its timers are read."""
        keeper = self.timekeeper(creature)
        return presence.own_time(creature, self.clock.seconds - (keeper.in_hand if keeper else 0))

    def clock_of(self, creature: Creature) -> Clock:
        """The clock as a creature has it, for its chips."""
        return replace(self.clock, seconds=self.time_of(creature))

    # Who there is

    @cached_property
    def _rows(self) -> dict[int, list[Creature]]:
        """Grouped once, since a campaign never changes. Callers are given copies."""
        rows: dict[int, list[Creature]] = {row: [] for row in self.roster}
        for creature in sorted(self.creatures.values(), key=attrgetter("id")):
            rows[creature.row].append(creature)
        return rows

    def rows(self) -> dict[int, list[Creature]]:
        """Each row's members, in roster order."""
        return {row: members.copy() for row, members in self._rows.items()}

    def row(self, row: int) -> list[Creature]:
        """One row's members."""
        return self._rows[row].copy()

    def rows_here(self) -> dict[int, list[Creature]]:
        """The rows of those who are here: the fight's in its order, and then any others."""
        return {row: members.copy() for row, members in self._rows_here.items()}

    @cached_property
    def _rows_here(self) -> dict[int, list[Creature]]:
        rows: dict[int, list[Creature]] = {place.row: [] for place in self.fight_here.order}
        rows |= by_row(self._here)
        return {row: members for row, members in rows.items() if members}

    def everyone(self) -> list[Creature]:
        """All who are in the campaign, wherever they are."""
        return self._everyone.copy()

    @cached_property
    def _everyone(self) -> list[Creature]:
        return list(chain.from_iterable(self._rows.values()))

    def here(self) -> list[Creature]:
        """All who are in the scene of the group in focus, the dead and the benched too."""
        return self._here.copy()

    @cached_property
    def _here(self) -> list[Creature]:
        party = self.party
        everyone = self.everyone()
        return [each for each in everyone if each.where == party.id or self.is_beside(each, party)]

    def whole_party(self) -> list[Creature]:
        """All who are of the party, wherever they are, alive or not."""
        return self._whole_party.copy()

    @cached_property
    def _whole_party(self) -> list[Creature]:
        return list(filter(sides.in_party, self.creatures.values()))

    def living_party(self) -> list[Creature]:
        """Those of the party who are here, and are not gone or benched."""
        return [each for each in self.living_friends() if each.side == "party"]

    def living_friends(self) -> list[Creature]:
        """Like `living_party`, with the allies who are here."""
        return self._living_friends.copy()

    @cached_property
    def _living_friends(self) -> list[Creature]:
        return [each for each in self._here if sides.is_friend(each) and presence.is_there(each)]

    @cached_property
    def watched(self) -> Sequence[Creature]:
        """Those whose timers are listed: all who are here, and friends anywhere, unless benched."""
        group = self.party.id
        return [
            each
            for each in self._everyone
            if each.absence != "benched"
            and (each.where == group or sides.is_friend(each) or self.is_here(each))
        ]

    def present(self) -> list[Creature]:
        """Those of any side who are here and whom harm can reach, such as foes who have yielded.

        To judge a group, see `presence`.
        """
        return [each for each in self.here() if each.alive and not each.absence]

    def at_rest(self) -> list[Creature]:
        """The dead who have been laid to rest, in the order in which they were added."""
        return [self.departed[key] for key in sorted(self.departed) if self.departed[key].at_rest]

    def people(self) -> list[Creature]:
        """Those whom the journal lists: the living and the dead, and then those laid to rest."""
        return [*(each for each in self.everyone() if each.has_a_page), *self.at_rest()]

    def person(self, key: int) -> Creature | None:
        """The creature with that id, if it is in the tracker or laid to rest."""
        departed = self.departed.get(key)
        return departed if departed and departed.at_rest else self.creatures.get(key)

    def members(self, faction: Page) -> list[Creature]:
        """All who are in a faction, with those laid to rest."""
        return [each for each in self.people() if each.faction == faction.id]

    def name_of(self, key: int) -> str | None:
        """What the creature or the page with that id is called; None if there is no such thing."""
        if page := self.pages.get(key):
            return page.title
        creature = self.creatures.get(key) or self.departed.get(key)
        return creature.name if creature else None

    def pictures(self) -> set[str]:
        """The hashes of those in use. A typed text may name one that the campaign lacks."""
        backdrop = self.map.backdrop
        handout = self.screen.handout
        creatures = (*self.creatures.values(), *self.at_rest())
        return {
            backdrop.picture if backdrop else "",
            handout.picture if handout else "",
            self.screen.look.logo,
            *(name for each in creatures for name in each.portraits),
            *(each.picture for each in self.screen.sceneries),
            *(name for each in creatures for name in pictures_in(each.description, each.note)),
            *(name for page in self.pages.values() for name in page.pictures()),
        } - {""}

    def anyone(self, key: int) -> Creature:
        """The creature with that id, even if it has left the tracker."""
        return self.creatures.get(key) or self.departed[key]

"""The whole state of a campaign, but for its log."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain
from typing import Literal

from refscreen.model import presence
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import HexMap
from refscreen.model.record import Record
from refscreen.model.screen import Screen
from refscreen.model.state import NO_STATES, States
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


class Party(Record, frozen=True):
    """What the party has in common: its stash, its vehicle and its place on the map."""

    values: Mapping[str, int] = {}
    """The stash."""
    states: States = NO_STATES
    """What the rules remember of the whole party, or of the campaign."""
    safe: bool = False
    vehicle: str = ""
    trail: tuple[Coord, ...] = ()
    """The hexes lately walked; the party is in the last."""
    heading: Coord | None = None
    progress: int = 0
    """Seconds of walking already done toward `heading`."""
    drawn: Mapping[str, tuple[int, ...]] = {}
    """For each table drawn without repeats, the rows that have come up."""

    @property
    def hex(self) -> Coord | None:
        return self.trail[-1] if self.trail else None


class TurnSlot(Record, frozen=True):
    """A row's place in the turn order."""

    row: int
    group: str


class Fight(Record, frozen=True):
    """The turn order, and whose turn it is."""

    round: int = 0
    """0 between fights."""
    active: int = 0
    order: tuple[TurnSlot, ...] = ()
    started: int = 0

    def index(self, row: int) -> int:
        return [place.row for place in self.order].index(row)


class Squad(Record, frozen=True):
    """So many of one creature, in a prepared encounter."""

    count: int
    pattern: Creature
    """A whole copy, so that the campaign opens on a computer without the referee's bestiary."""


class Plan(Record, frozen=True):
    """An encounter prepared beforehand."""

    name: str
    squads: tuple[Squad, ...] = ()


class Note(Record, frozen=True):
    """A page of the referee's notebook."""

    title: str
    text: str = ""


class Campaign(Record, frozen=True, dict=True):
    """Everything that an action can change, as it is at one step."""

    header: Header
    clock: Clock = Clock()
    party: Party = Party()
    fight: Fight = Fight()
    roster: tuple[int, ...] = ()
    """The rows, in their order between fights."""
    creatures: Mapping[int, Creature] = {}
    departed: Mapping[int, Creature] = {}
    """The removed, kept because the log still names them."""
    map: HexMap = HexMap()
    plans: Mapping[int, Plan] = {}
    notes: Mapping[int, Note] = {}
    screen: Screen = Screen()
    tables: Mapping[int, Table] = {}
    """Copies of the referee's own tables that it uses, for a computer that lacks them."""

    @property
    def fighting(self) -> bool:
        return self.fight.round > 0

    @cached_property
    def _rows(self) -> dict[int, list[Creature]]:
        """Grouped once, since a campaign never changes. Callers are given copies."""
        rows: dict[int, list[Creature]] = {row: [] for row in self.roster}
        for key in sorted(self.creatures):
            rows[self.creatures[key].row].append(self.creatures[key])
        return rows

    def rows(self) -> dict[int, list[Creature]]:
        """Each row's members, in roster order."""
        return {row: members.copy() for row, members in self._rows.items()}

    def everyone(self) -> list[Creature]:
        return list(chain.from_iterable(self._rows.values()))

    def living_party(self) -> list[Creature]:
        """Those of the party who are there."""
        ours = (each for each in self.everyone() if each.side == "party")
        return list(filter(presence.is_there, ours))

    def present(self) -> list[Creature]:
        """Those of either side whom harm and time can reach, such as foes who have yielded.

        To judge a group, see `presence`.
        """
        return [each for each in self.everyone() if each.alive and not each.absence]

    def pictures(self) -> set[str]:
        """The hashes of those in use."""
        backdrop = self.map.backdrop
        handout = self.screen.handout
        portraits = (each.portrait for each in self.creatures.values())
        return {
            backdrop.picture if backdrop else "",
            handout.picture if handout else "",
            *portraits,
        } - {""}

    def anyone(self, key: int) -> Creature:
        """The creature with that id, even if it has left the tracker."""
        return self.creatures.get(key) or self.departed[key]

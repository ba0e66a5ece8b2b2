"""What a session tells its listeners: which parts of the campaign have changed, and how."""

from collections.abc import Iterable, Mapping
from enum import Enum, Flag, auto

from msgspec import Struct
from msgspec.structs import replace

from refscreen.model.journal import Page
from refscreen.model.log import Entry


class Aspect(Flag):
    """A part of an open campaign that can change by itself. Several are joined with `|`."""

    HEADER = auto()
    CLOCK = auto()
    PARTY = auto()
    """Any group, or which is in focus. With it change who is here, and their own time."""
    FIGHT = auto()
    CREATURES = auto()
    """Any creature, or who is listed and in what order."""
    MAP = auto()
    SCREEN = auto()
    PLANS = auto()
    PROJECTS = auto()
    PAGES = auto()
    PRIVATE_TEXT = auto()
    """It comes in place of PAGES when only the referee's own text on some has changed."""
    TABLES = auto()
    """The campaign's copies of tables, or anything else from which its ruleset is made."""
    RULES = auto()
    """The house rules. TABLES comes with it, since there is then another ruleset."""
    LOG = auto()
    READINGS = auto()
    HISTORY = auto()
    """Which steps there are, and which of them stand."""
    QUESTION = auto()
    CURTAIN = auto()
    CUES = auto()
    """The referee has revealed, replayed or dismissed something."""


NOTHING = Aspect(0)
EVERYTHING = ~NOTHING
WORLD = (
    Aspect.CLOCK
    | Aspect.PARTY
    | Aspect.FIGHT
    | Aspect.CREATURES
    | Aspect.MAP
    | Aspect.TABLES
    | Aspect.PROJECTS
)
"""What a game may read when it is asked for a chip, a control, a route or a supply."""
RECORDS = WORLD | Aspect.SCREEN | Aspect.PLANS | Aspect.PAGES | Aspect.PRIVATE_TEXT
"""All that a campaign holds, apart from its header, which counts up with every offer."""

ASPECT_OF_KIND = {
    "header": Aspect.HEADER,
    "clock": Aspect.CLOCK,
    "party": Aspect.PARTY,
    "groups": Aspect.PARTY,
    "fight": Aspect.FIGHT,
    "roster": Aspect.CREATURES,
    "creatures": Aspect.CREATURES,
    "departed": Aspect.CREATURES,
    "map": Aspect.MAP,
    "chunks": Aspect.MAP,
    "screen": Aspect.SCREEN,
    "house_rules": Aspect.RULES | Aspect.TABLES,
    "plans": Aspect.PLANS,
    "projects": Aspect.PROJECTS,
    "pages": Aspect.PAGES,
    "tables": Aspect.TABLES,
    "bestiary": Aspect.TABLES,
    "gear": Aspect.TABLES,
    "buildings": Aspect.TABLES,
}
"""For each kind of stored record."""


class Move(Enum):
    """How the history moved."""

    PLAYED = auto()
    """Steps were added after those that stood."""
    AMENDED = auto()
    """The last step was replaced: typing or a long action went on, or a die was corrected."""
    UNDONE = auto()
    REDONE = auto()


class Change(Struct, frozen=True):
    """What has changed since the listeners were last told."""

    aspects: Aspect = NOTHING
    move: Move | None = None
    """None if only a question opened or closed, or the curtain moved."""
    outside: bool = False
    """Whether another program did it. Then anything may differ, and no ids are listed."""
    creatures: frozenset[int] = frozenset()
    """The ids of those that changed, came or went."""
    chunks: frozenset[int] = frozenset()
    """The keys of the map's chunks that did."""
    pages: frozenset[int] = frozenset()
    """The ids of the journal's pages that did."""
    entries: tuple[Entry, ...] = ()
    """What has been logged for the first time. A redo has none."""
    kept: int | None = None
    """If any steps were undone or replaced, the last that is surely as it was."""
    revision: int = 0
    """The campaign's revision after it. Each write raises that by one."""

    @classmethod
    def of_records(cls, move: Move, touched: Iterable[tuple[str, int]], more: Aspect) -> "Change":
        """A move that touched these stored records, each given by its kind and id."""
        aspects = Aspect.HISTORY | more
        creatures = set()
        chunks = set()
        pages = set()
        for kind, key in touched:
            aspects |= ASPECT_OF_KIND[kind]
            if kind in ("creatures", "departed"):
                creatures.add(key)
            elif kind == "chunks":
                chunks.add(key)
            elif kind == "pages":
                pages.add(key)
        return cls(
            aspects,
            move,
            creatures=frozenset(creatures),
            chunks=frozenset(chunks),
            pages=frozenset(pages),
        )

    def narrowed(self, old: Mapping[int, Page], new: Mapping[int, Page]) -> "Change":
        """With PRIVATE_TEXT in place of PAGES, if that is all that differs between these pages."""
        if not self.pages:
            return self
        for key in self.pages:
            if key not in old or key not in new:
                return self
            if replace(old[key], private=new[key].private) != new[key]:
                return self
        return replace(self, aspects=self.aspects & ~Aspect.PAGES | Aspect.PRIVATE_TEXT)

    def touches(self, aspects: Aspect) -> bool:
        """Whether any of these has changed."""
        # Flag's own `&` is slow, and this is asked dozens of times a click.
        return bool(self.aspects._value_ & aspects._value_)

    def then(self, later: "Change") -> "Change":
        """This change and a later one, as one."""
        kept = [each for each in (self.kept, later.kept) if each is not None]
        return Change(
            self.aspects | later.aspects,
            Move.AMENDED if self.move and later.move else self.move or later.move,
            self.outside or later.outside,
            self.creatures | later.creatures,
            self.chunks | later.chunks,
            self.pages | later.pages,
            later.entries if later.move else self.entries,
            min(kept, default=None),
        )

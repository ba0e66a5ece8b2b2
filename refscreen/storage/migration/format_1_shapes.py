"""Format 1's records, exactly as release 0.1.0 defined them. They never change.

Reading old JSON through these writes in the defaults that it left out.
"""

from typing import Any

from msgspec import Struct, field


class Shape(Struct, forbid_unknown_fields=True):
    """Unlike today's records, one of these writes its defaults out."""


class Header(Shape):
    game: str
    seed: int
    roller: str = "program"
    next_id: int = 1
    renumbered: int = 0


class Clock(Shape):
    seconds: int = 0
    season: str = ""
    weather: str = ""
    past: list[tuple[int, str]] = []


class Party(Shape):
    values: dict[str, int] = {}
    counters: dict[str, int] = {}
    safe: bool = False
    vehicle: str = ""
    trail: list[tuple[int, int]] = []
    heading: tuple[int, int] | None = None
    progress: int = 0
    drawn: dict[str, list[int]] = {}


class Place(Shape):
    row: int
    group: str


class Fight(Shape):
    round: int = 0
    active: int = 0
    order: list[Place] = []
    started: int = 0


class Condition(Shape):
    name: str
    cause: str = ""
    until: int = 0
    anchor: int = 0
    count: int = 0
    detail: str = ""
    source: int = 0


class Attack(Shape):
    name: str
    die: int
    traits: list[str] = []
    reach: str = ""


class Item(Shape):
    name: str
    slots: int = 1
    die: int = 0
    defense: int = 0
    traits: list[str] = []
    reach: str = ""
    marks: int = 0
    ready: bool = False
    count: int = 1


class Creature(Shape):
    id: int
    name: str
    kind: str
    side: str
    row: int
    values: dict[str, int] = {}
    counters: dict[str, int] = {}
    conditions: list[Condition] = []
    traits: list[str] = []
    attacks: list[Attack] = []
    items: list[Item] = []
    mutations: list[str] = []
    pronouns: str = ""
    portrait: str = ""
    absence: str = ""
    background: str = ""
    description: str = ""
    note: str = ""
    alias: str = ""
    hidden: bool = False
    met: bool = False


class Squad(Shape):
    count: int
    pattern: Creature


class Plan(Shape):
    name: str
    squads: list[Squad] = []


class Note(Shape):
    title: str
    text: str = ""


class Handout(Shape):
    title: str = ""
    text: str = ""
    picture: str = ""
    sent: int = 0
    in_fight: bool = False


class Screen(Shape):
    pinned: str | None = None
    handout: Handout | None = None
    health: str = "words"
    supplies: bool = True
    motion: bool = True
    public: dict[str, bool] = {}


class Finding(Shape):
    table: str
    text: str


class Hex(Shape):
    terrain: str = "plains"
    fog: str = "unknown"
    label: str = ""
    marker: str = ""
    note: str = ""
    roads: int = 0
    rivers: int = 0
    table: str = ""
    findings: list[Finding] = []


class Backdrop(Shape):
    picture: str
    left: float
    top: float
    width: float
    height: float


class HexMap(Shape):
    columns: int = 0
    rows: int = 0
    chunks: dict[int, list[Hex]] = {}
    backdrop: Backdrop | None = None
    tables: dict[str, str] = {}


class Part(Shape):
    text: str = ""
    tone: str = ""
    who: int = 0
    face: int = 0
    moment: str | None = None


class Offer(Shape):
    id: int
    label: str
    words: list[str]
    instead_of: int = 0


class Result(Shape):
    table: str
    roll: str
    text: str
    cells: list[str] = []


class Entry(Shape):
    seconds: int
    topic: str
    parts: list[Part]
    public: list[Part] = []
    about: int = 0
    follows: bool = False
    offers: list[Offer] = []
    took: int = 0
    result: Result | None = None


RECORDS: dict[str, Any] = {
    "header": Header,
    "clock": Clock,
    "party": Party,
    "fight": Fight,
    "roster": list[int],
    "screen": Screen,
    "map": HexMap,
    "creatures": Creature,
    "departed": Creature,
    "plans": Plan,
    "notes": Note,
    "chunks": list[Hex],
}
"""The shape of each kind of stored record."""


class Reading(Shape):
    seconds: int
    who: int
    value: int
    event: str = ""


class Campaign(Shape):
    header: Header
    clock: Clock = field(default_factory=Clock)
    party: Party = field(default_factory=Party)
    fight: Fight = field(default_factory=Fight)
    roster: list[int] = []
    creatures: dict[int, Creature] = {}
    departed: dict[int, Creature] = {}
    map: HexMap = field(default_factory=HexMap)
    plans: dict[int, Plan] = {}
    notes: dict[int, Note] = {}
    screen: Screen = field(default_factory=Screen)


class Export(Shape):
    format: int
    campaign: Campaign
    hexes: dict[str, Hex] = {}
    log: list[Entry] = []
    readings: list[Reading] = []
    pictures: dict[str, str] = {}


KEYED = ("creatures", "departed", "plans", "notes")
"""The kinds of which an export holds a mapping by id. Of the others it holds one."""

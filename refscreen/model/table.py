"""A random table."""

from msgspec.structs import replace

from refscreen.model.record import Record

MOST_ROWS = 10_000


class Row(Record, frozen=True, array_like=True, gc=False):
    """One result of a table, which comes up on any total from `low` to `high`."""

    low: int
    high: int
    cells: tuple[str, ...]

    @property
    def text(self) -> str:
        return " · ".join(cell for cell in self.cells if cell)

    @property
    def span(self) -> str:
        """Its numbers as they are written: 7, or 3-5."""
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class Table(Record, frozen=True):
    """Dice, and the rows that their totals give."""

    name: str
    group: str
    dice: str
    """Empty for a generator, whose one row is always taken."""
    rows: tuple[Row, ...]
    columns: tuple[str, ...] = ()
    starred: bool = False
    house: bool = False
    """Whether it is ours, and not from a rulebook."""
    folder: str = ""
    """For one that comes with the program, or a copy of one: "common", or its game's id."""
    gives: str = ""
    """What its results are, where the game can act on that: "items" or "hazards"."""
    repeats: bool = True
    fixed: bool = False
    """Whether the rules look its rows up by number, so that a copy may change only the words."""
    file: str = ""
    """Where it is kept, if it is the referee's own."""
    carried: bool = False
    """Whether it is a campaign's copy of one of the referee's own."""
    owned: bool = False
    """Whether it belongs to a campaign, and so follows no table of the library."""
    id: str = ""
    """What the rules call it, if it is a built-in table that they use, or a copy of one."""

    @property
    def is_own(self) -> bool:
        """Whether it is the referee's, or a campaign's copy of one of those."""
        return bool(self.file) or self.carried or self.owned

    def as_carried(self) -> "Table":
        """The table as a campaign keeps it: without what matters only on one computer."""
        return replace(self, file="", starred=False, carried=self.is_own, owned=False)

    @property
    def width(self) -> int:
        """How many columns of results it has."""
        return max(len(self.columns), *(len(row.cells) for row in self.rows), 1)

    def row(self, total: int) -> Row:
        """The row for a total. One past either end takes the row at that end."""
        within = min(max(total, self.rows[0].low), max(row.high for row in self.rows))
        found = (row for row in self.rows if row.low <= within <= row.high)
        return next(found, Row(total, total, (f"No row for {total}",)))

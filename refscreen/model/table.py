"""A random table."""

from refscreen.errors import Refused
from refscreen.model.creature import Record


class Row(Record, frozen=True):
    low: int
    high: int
    cells: tuple[str, ...]

    @property
    def text(self) -> str:
        return " · ".join(cell for cell in self.cells if cell)


class Table(Record, frozen=True):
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
    """That of its file; a game's own tables are in the folder named by its id."""
    gives: str = ""
    """What its results are, where the game can act on that: "items" or "hazards"."""

    def row(self, total: int) -> Row:
        for row in self.rows:
            if row.low <= total <= row.high:
                return row
        raise Refused(f"{self.name} has no row for {total}.")

"""What an import has found, and what the readers of all formats share."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from refscreen.content import numbering
from refscreen.dice.notation import is_dice, parse
from refscreen.errors import Refused
from refscreen.model.table import MOST_ROWS, Row, Table

DIE = re.compile(r"(?<![\w.])(\d{0,2}[dw](?:\d{1,5}|%)(?:\s?[-+]\s?\d{0,3}d?\d+)?)(?![\w%])", re.I)
NOT_ROLLED = re.compile(
    r"\b(steps?|how to|examples?|procedures?|instructions|contents|checklist|sequence)\b", re.I
)
_ORDERS = re.compile(
    r"(first|next|then|finally|roll|choose|pick|decide|determine|write|note|add|check|repeat"
    r"|compare|describe|record|apply|select|declare|resolve)\b|[^.:]{1,24}: ",
    re.I,
)
_REAL_DICE = (4, 6, 8, 10, 12, 20, 30, 36, 100)


@dataclass
class Found:
    rows: list[Row]
    """Their text is as the file has it."""
    dice: str = ""
    columns: tuple[str, ...] = ()
    name: str = ""
    heading: str = ""
    """What tells it from another of the same name."""
    block_id: str = ""
    links: set[str] = field(default_factory=set)
    """The cells that are the name of another table."""
    repeats: bool = True
    doubt: str = ""
    """Why it does not look like a roll table, if it does not."""
    notes: list[str] = field(default_factory=list)
    """What was guessed, or left out."""

    @property
    def table(self) -> Table:
        return Table(self.name, "", self.dice, tuple(self.rows), self.columns, repeats=self.repeats)


def check_size(rows: int) -> None:
    if rows > MOST_ROWS:
        raise Refused(f"it has a table of more than {MOST_ROWS:,} rows")


def die_in(text: str) -> str:
    """The first that the text names, as we write it, or nothing."""
    whole = [text] if re.fullmatch(r"\d{0,2}d\d[-+\dxdkhl]{2,20}", text) else []
    for named in (*whole, *DIE.findall(text)):
        spelled = named.lower().replace("w", "d")
        try:
            if is_dice(spelled):
                return str(parse(spelled))
        except Refused:
            continue
    return ""


def without_die(title: str) -> str:
    bare = DIE.sub(
        "", re.sub(rf"\(\s*(?:roll )?{DIE.pattern}\s*\)", "", title, flags=re.I), count=1
    )
    return " ".join(re.sub(r"^\s*(table|dice)\s*[-–:]", "", bare, flags=re.I).split()).strip(
        " :-–#"
    )


def evenly(entries: Sequence[tuple[int, tuple[str, ...]]], die: str = "") -> Found:
    """Numbers a list. The named die is used if it has just as many totals."""
    check_size(len(entries))
    fits = die and len(numbering.totals(die)) == sum(weight for weight, _ in entries)
    table = numbering.weighted(Table("", "", die if fits else "", ()), entries)
    note = f"It has no numbers, so it is numbered in order, for a {table.dice}."
    return Found(list(table.rows), table.dice, notes=[] if fits else [note])


def numbered(rows: Sequence[Row], *named: str) -> Found:
    """Settles the die: the first of those named that suits the numbers, or else their own."""
    check_size(len(rows))
    rows = list(rows)
    if len(rows) > 1 and rows[-1].low == 0 and rows[-2].high == 9:
        rows[-1] = Row(10, 10, rows[-1].cells)
    if len(rows) > 1 and (rows[0].low, rows[1].low) == (100, 1):
        rows[0] = Row(0, 0, rows[0].cells)
    rows.sort(key=lambda row: row.low)
    low, high = rows[0].low, max(row.high for row in rows)
    if high - low >= MOST_ROWS:
        found = evenly([(1, row.cells) for row in rows])
        found.notes = [f"Its numbers, {low} to {high}, are too far apart, and were replaced."]
        return found
    if (low, high) == (0, 99) and named and named[0] == "d100":
        return Found(rows, "d100-1", notes=["Its rows run from 00 to 99, so it is a d100-1."])
    own, offered = numbering.die_for(rows), [each for each in named if each]
    for die in offered:
        if (numbering.totals(die)[0], numbering.totals(die)[-1]) == (low, high):
            return Found(rows, die)
    if named and named[0]:
        return Found(rows, named[0])
    return Found(rows, own, notes=[f"No die is named for it: the numbers suggest {own}."])


def looks_unnumbered(found: Found) -> bool:
    """Whether the numbers are more like prices or years than like rolls."""
    table = found.table
    faults = len(numbering.gaps(table)) + len(numbering.overlaps(table))
    starts_well = found.rows[0].low in (*range(-20, 5), 11, 111)
    return not starts_well or faults > 0.3 * len(numbering.totals(found.dice))


def doubt_of_list(texts: Sequence[str], context: str, alone: bool) -> str:
    """For a numbered list that names no die. `alone` is whether the file holds nothing else."""
    orders = sum(bool(_ORDERS.match(text)) for text in texts)
    if NOT_ROLLED.search(context) or orders > len(texts) / 2:
        return "It reads like numbered steps."
    if not alone and len(texts) not in _REAL_DICE:
        return f"It is a list of {len(texts)}, and names no die."
    return ""

"""Writes a table for other programs."""

import csv
import io
import re

from refscreen.base.phrases import markdown_text
from refscreen.content.numbering import padded
from refscreen.model.table import Table


def _grid(table: Table) -> list[list[str]]:
    """The table as lines of cells, with its titles first."""
    width = table.width
    titles = table.columns or (table.name, *[""] * (width - 1))
    # A spreadsheet takes 1-2 for a date, but leaves 1–2 alone.
    spans = (f"{row.low}–{row.high}" if row.high > row.low else str(row.low) for row in table.rows)
    body = ([span, *padded(row, width)] for span, row in zip(spans, table.rows, strict=True))
    return [[table.dice or "Roll", *titles], *body]


def as_markdown(table: Table) -> bytes:
    head, *body = (f"| {' | '.join(map(markdown_text, line))} |" for line in _grid(table))
    rule = f"|{'---|' * (table.width + 1)}"
    return "\n".join((f"## {markdown_text(table.name)}", "", head, rule, *body, "")).encode()


def _inert(text: str) -> str:
    """Guards text that a spreadsheet would take for a formula."""
    is_formula = text.lstrip("' \t\r\n").startswith(("=", "+", "-", "@"))
    is_number = re.fullmatch(r"-\d+", text)
    return f"'{text}" if is_formula and not is_number else text


def as_csv(table: Table) -> bytes:
    """The table as CSV, with the byte order mark by which Excel knows UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows(map(_inert, line) for line in _grid(table))
    return out.getvalue().encode("utf-8-sig")

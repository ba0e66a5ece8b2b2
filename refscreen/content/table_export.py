"""Writes a table for other programs."""

import csv
import io
import re

from refscreen.content.numbering import padded
from refscreen.content.text import markdown_text
from refscreen.model.table import Table


def _grid(table: Table) -> list[list[str]]:
    titles = table.columns or (table.name, *[""] * (table.width - 1))
    # A spreadsheet takes 1-2 for a date, but leaves 1–2 alone.
    spans = (f"{row.low}–{row.high}" if row.high > row.low else str(row.low) for row in table.rows)
    body = ([span, *padded(row, table.width)] for span, row in zip(spans, table.rows, strict=True))
    return [[table.dice or "Roll", *titles], *body]


def as_markdown(table: Table) -> bytes:
    head, *body = (f"| {' | '.join(map(markdown_text, line))} |" for line in _grid(table))
    rule = f"|{'---|' * (table.width + 1)}"
    return "\n".join((f"## {markdown_text(table.name)}", "", head, rule, *body, "")).encode()


def as_csv(table: Table) -> bytes:
    """With a byte order mark, by which Excel knows UTF-8."""

    def inert(text: str) -> str:
        formula = text.lstrip("' \t\r\n").startswith(("=", "+", "-", "@")) and not re.fullmatch(
            r"-\d+", text
        )
        return f"'{text}" if formula else text

    out = io.StringIO()
    csv.writer(out).writerows(map(inert, line) for line in _grid(table))
    return out.getvalue().encode("utf-8-sig")

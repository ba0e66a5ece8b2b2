"""The reasons for which something that was found may be no roll table."""

import re
from collections.abc import Sequence

from refscreen.content import numbering
from refscreen.importers.tables.found import Found

NOT_ROLLS = "Its numbers do not look like rolls."
SINGLE_LINE = "It is a single line."
FIRST_ROLLS = (*range(-20, 5), 11, 111)
"""The numbers with which a roll table may begin."""
_PROCEDURE = re.compile(
    r"\b(steps?|how to|examples?|procedures?|instructions|contents|checklist|sequence)\b", re.I
)
_ORDER = re.compile(
    r"(first|next|then|finally|roll|choose|pick|decide|determine|write|note|add|check|repeat"
    r"|compare|describe|record|apply|select|declare|resolve)\b|[^.:]{1,24}: ",
    re.I,
)
_REAL_DICE = (4, 6, 8, 10, 12, 20, 30, 36, 100)


def has_odd_numbers(found: Found) -> bool:
    """Whether a table's numbers are more like prices or years than like rolls."""
    faults = len(numbering.gaps(found.table)) + len(numbering.overlaps(found.table))
    return found.rows[0].low not in FIRST_ROLLS or faults > 0.3 * len(numbering.totals(found.dice))


def of_steps(texts: Sequence[str], title: str) -> str:
    """The doubt about a list that reads like instructions, or nothing."""
    orders = sum(bool(_ORDER.match(text)) for text in texts)
    is_procedure = _PROCEDURE.search(title) or orders > len(texts) / 2
    return "It reads like numbered steps." if is_procedure else ""


def of_length(texts: Sequence[str]) -> str:
    """The doubt about a list whose length is no real die's, or nothing.

    It is for a numbered list that names no die, and has other things around it.
    """
    return "" if len(texts) in _REAL_DICE else f"It is a list of {len(texts)}, and names no die."

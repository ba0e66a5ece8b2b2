"""Guesses which dice in a result are to be rolled, and turns others' references into ours."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice

from refscreen.base.errors import Refused
from refscreen.importers.tables.titles import our_notation

_DICE = (
    r"\d{0,3}[dw](?:\d{1,4}|%)(?:\s?[-+−]\s?(?:\d{0,3}d)?\d+)*"
    r"(?:\s?[x×*]\s?(?:\d{1,3}(?:,\d{3})+|\d+))?"
)
_PIECES = re.compile(
    # Obsidian's dice roller, on a table and with dice.
    r"(?P<count>\d{1,6})?`?dice:\s*(?P<times>\d{1,2})?\[\[[^\]]{0,500}?(?:\^(?P<block>[\w-]+))?\]\][^`]*`?"
    r"|`dice:\s*(?P<roller>[^`]+)`"
    # A wiki link or Foundry's inline roll, and Foundry's links.
    r"|\[\[(?P<command>/\w+)?\s*(?P<inside>[^\]]{0,500})\]\](?:\{(?P<shown>[^}]{0,500})\})?"
    r"|[@&](?P<kind>\w+)\[(?P<target>[^\]]{0,500})\](?:\{(?P<label>[^}]{0,500})\})?"
    # Our own references, bare dice, and a stray brace.
    r"|\{(?P<ours>[^{}]+)\}"
    rf"|(?<![\w.])(?P<dice>{_DICE})(?=[a-z]{{0,2}}\b|$|\s)"
    r"|[{}]",
    re.I,
)
_ROLL_COMMANDS = (None, "/r", "/roll", "/gmr", "/gmroll", "/br", "/blindroll", "/pr")
_SIGN = re.compile(r"[\[{}`]|[dw][\d%]", re.I)
"""Each of the pieces has one of these, which are much quicker to look for."""
_MOST_SIGNS = 100_000
_CONTEXT = 200
"""How many characters on either side of some dice say what they are for."""


def check_amount(cells: Iterable[str]) -> None:
    """Refuses more dice and references than can be marked in a few seconds."""
    signs = (match for cell in cells for match in _SIGN.finditer(cell))
    if next(islice(signs, _MOST_SIGNS, None), None):
        raise Refused(f"it has more than {_MOST_SIGNS:,} dice and references")


def _rolled(text: str) -> str:
    """The text in braces if it is dice that we can roll, or else nothing."""
    dice = our_notation(re.sub(r"[\s,]", "", text.partition("#")[0]))
    return dice and f"{{{dice}}}"


def _is_statistic(text: str, start: int, end: int) -> bool:
    """Whether dice say how to roll later, as in `Dagger (d6)`, `d8 damage` or `roll d6`."""
    before = text[max(0, start - _CONTEXT) : start]
    after = text[end : end + _CONTEXT]
    is_in_brackets = before.count("(") > before.count(")")
    stands_apart = before.endswith(("(", ", ", "+")) or after.startswith(")")
    is_an_order = re.search(r"\b(roll|rolls|reroll|with|deals?|does)( an?| the)? $", before, re.I)
    is_a_rating = re.match(r"\s+(\w+ )?(damage|dmg|weapon|table|die)\b", after, re.I)
    return bool((is_in_brackets and stands_apart) or is_an_order or is_a_rating)


def marked(text: str, blocks: Mapping[str, str], guess_dice: bool = True) -> str:
    """The text with braces around the dice and the tables that are to be rolled.

    `blocks` has the names of tables, by their Obsidian block ids in lower case.
    """

    def mark(match: re.Match[str]) -> str:
        whole = match[0]
        if match["dice"]:
            stays = not guess_dice or _is_statistic(text, *match.span())
            return whole if stays else _rolled(whole) or whole
        if match["ours"]:
            return whole
        if match["block"]:
            name = blocks.get(match["block"].lower(), match["block"])
            return (match["count"] or "") + ", ".join([f"{{{name}}}"] * int(match["times"] or 1))
        if match["roller"]:
            return _rolled(match["roller"]) or match["roller"]
        if match["kind"]:
            label = match["label"] or match["target"].rpartition(".")[2]
            return f"{{{label}}}" if "RollTable" in match["kind"] + match["target"] else label
        if match["inside"] is not None:
            rolled = _rolled(match["inside"]) if match["command"] in _ROLL_COMMANDS else ""
            words = re.sub(r"\b(dc)=", "DC ", match["inside"].rpartition("|")[2])
            return rolled or match["shown"] or words
        return whole * 2 if whole in ("{", "}") else whole

    return _PIECES.sub(mark, text) if _SIGN.search(text) else text

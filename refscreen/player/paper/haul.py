"""Adds up what the players took in a scene, for their recap."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from refscreen.base.phrases import definite

_AMOUNT = re.compile(r"(\d{1,9}) ([A-Z][a-z]+)")
_AMOUNTS = re.compile(rf"{_AMOUNT.pattern}(?: and {_AMOUNT.pattern})*")
_STACK = re.compile(r"(.+) ×(\d{1,9})")


def added_up(gains: Iterable[str]) -> Iterator[str]:
    """Each kind of thing once, in the order found: "6 Food", "the Crowbar", "Axe ×2"."""
    totals: Counter[str] = Counter()
    measured = set()
    for gain in gains:
        if _AMOUNTS.fullmatch(gain):
            for units, name in _AMOUNT.findall(gain):
                totals[name] += int(units)
                measured.add(name)
        elif stack := _STACK.fullmatch(gain):
            totals[stack[1]] += int(stack[2])
        else:
            totals[gain] += 1
    for name, total in totals.items():
        if name in measured:
            yield f"{total} {name}"
        elif total > 1:
            yield f"{name} ×{total}"
        else:
            yield definite(name)

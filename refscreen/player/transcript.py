"""The players' log as text."""

from collections.abc import Iterable
from itertools import groupby

from refscreen.base.phrases import markdown_text
from refscreen.player.public import Told
from refscreen.player.view import Line


def plain(line: Line) -> str:
    """A die is its face in square brackets, or in round ones if it did not count."""
    words = []
    for span in line:
        if not span.die:
            words.append(span.text)
        elif span.dropped:
            words.append(f"({span.text})")
        else:
            words.append(f"[{span.text}]")
    return "".join(words)


def markdown(log: Iterable[Told]) -> str:
    """The log by day. The campaign's name is left out, since the referee chose it in private."""
    text = ["# The story so far"]
    for day, lines in groupby(log, lambda told: told.day):
        text += ["", f"## Day {day}", ""]
        text += [f"- **{told.time}** {markdown_text(plain(told.line))}" for told in lines]
    return "\n".join(text) + "\n"

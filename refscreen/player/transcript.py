"""The players' log, a recap and a slip, as text."""

from collections.abc import Iterable
from itertools import groupby

from refscreen.base.phrases import markdown_text
from refscreen.player.public import Recap, Slip, Told
from refscreen.player.view import Line

NOTHING_YET = "Nothing has happened yet."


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
    """The log by day. The file's name is left out, since the referee chose it in private."""
    text = ["# The story so far"]
    for day, lines in groupby(log, lambda told: told.day):
        text += ["", f"## Day {day}", ""]
        text += [f"- **{told.time}** {markdown_text(plain(told.line))}" for told in lines]
    return "\n".join(text) + "\n"


def recap_markdown(recap: Recap) -> str:
    """A recap under the campaign's name and the evening's."""
    return "\n\n".join([*headings(recap), recap.text or NOTHING_YET]) + "\n"


def headings(recap: Recap) -> list[str]:
    titles = filter(None, (recap.campaign, recap.heading))
    return [f"{'#' * level} {markdown_text(title)}" for level, title in enumerate(titles, 1)]


def slip_text(slip: Slip) -> str:
    """A slip, to be pasted into a message."""
    return "\n\n".join(filter(None, (f"For {slip.reader} only: {slip.title}", slip.text)))

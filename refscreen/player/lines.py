"""The log as the players read it."""

from collections.abc import Sequence
from itertools import islice

from refscreen.model.clock import Clock
from refscreen.model.log import Entry, Part, paragraphs_backwards
from refscreen.player.public import Told
from refscreen.player.secrecy import Secrecy
from refscreen.player.view import Line, Span


def told_lines(secrecy: Secrecy, log: Sequence[Entry], most: int | None) -> tuple[Told, ...]:
    """The last so many lines that are not withheld, oldest first."""
    heard = filter(None, map(secrecy.heard, paragraphs_backwards(log)))
    newest = [told_at(entries[0], line_of(secrecy, entries)) for entries in islice(heard, most)]
    return tuple(reversed(newest))


def line_of(secrecy: Secrecy, heard: Sequence[Entry]) -> Line:
    """The words of the entries that were heard."""
    parts = (part for entry in heard for part in entry.parts)
    return tuple(_span(secrecy, part, opens=at == 0) for at, part in enumerate(parts))


def told_at(entry: Entry, line: Line) -> Told:
    """A line, at the time that was on the players' screen when the entry was written."""
    clock = Clock(entry.seconds - entry.in_hand)
    return Told(clock.day, clock.time, line)


def _span(secrecy: Secrecy, part: Part, opens: bool) -> Span:
    """A part as the players read it. Someone unseen is only "something" to them."""
    if part.face:
        return Span(str(part.face), part.tone, die=True, dropped=part.dropped)
    if not part.who:
        return Span(part.text, part.tone)
    creature = secrecy.campaign.anyone(part.who)
    if creature.shown:
        return Span(secrecy.name_of(creature), "strong")
    return Span("Something" if opens else "something", "strong")

"""The arguments that name who does an action. One who cannot is marked, and never refused."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from refscreen.base.phrases import listed
from refscreen.engine.deeds import Deed
from refscreen.engine.figure import Figure
from refscreen.engine.params import Several, Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad
from refscreen.model import presence


@dataclass(frozen=True)
class Actor(Who):
    """The one who does the deed."""

    deed: Deed = field(default=Deed.ACT, kw_only=True)

    def read(self, word: str, turn: Turn) -> Figure:
        figure = super().read(word, turn)
        figure.attempts(self.deed)
        return figure


@dataclass(frozen=True)
class Actors(Several):
    """Those who do the deed."""

    deed: Deed = field(default=Deed.ACT, kw_only=True)

    def take(self, words: deque[str], turn: Turn) -> list[Figure]:
        figures = super().take(words, turn)
        for figure in figures:
            figure.attempts(self.deed)
        return figures


def preferring(figures: Sequence[Figure], fit: Callable[[Figure], bool]) -> list[Figure]:
    """Those of a group who are fit. If none is, the referee means them all the same."""
    return [each for each in figures if fit(each)] or list(figures)


def alive_first(figures: Sequence[Figure]) -> list[Figure]:
    """Leaves out the dead, unless that is everyone."""
    return preferring(figures, lambda each: each.alive)


def say_who_is_left_out(figures: Sequence[Figure], counted: Sequence[Figure], deed: Deed) -> None:
    """Tells the referee which of the living do not count, and why."""
    for figure in figures:
        if figure.alive and figure not in counted:
            reasons = figure.turn.game.why_unable(figure.now, deed)
            why = figure.now.absence or listed(reasons) or "not there"
            figure.turn.marks.pop(figure.id, None)  # It attempts nothing after all.
            figure.tell(" is ", bad(f"left out ({why})"), ".", secret=True)


def those_able(figures: Sequence[Figure], deed: Deed) -> list[Figure]:
    """Those who can do the deed, for a rule that picks who does it. The log names the others."""
    able = [each for each in figures if each.can(deed)]
    say_who_is_left_out(figures, able, deed)
    return able


def those_who_count(figures: Sequence[Figure], deed: Deed) -> list[Figure]:
    """Those of a group who are there and able to do the deed, in the order of their arrival.

    If nobody is, the referee means the next best all the same.
    """
    group = alive_first(sorted(figures, key=lambda each: each.id))
    group = preferring(group, lambda each: presence.is_there(each.now))
    group = preferring(group, lambda each: presence.is_with_the_party(each.now))
    return preferring(group, lambda each: each.can(deed))

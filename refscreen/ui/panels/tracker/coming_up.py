"""What the clock brings next: a few lines, which open into the list."""

from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame

from refscreen.actions.journal.agenda import tick
from refscreen.engine.game import Game
from refscreen.journal.nearness import Surroundings
from refscreen.model import agenda
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.journal import Countdown, Page, Scheduled
from refscreen.session.change import Aspect
from refscreen.ui.desk import Desk
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.layouts import column
from refscreen.ui.widgets.picker import Pick, Picker

_LINES_OPEN = 7
_FEWEST_LINES = 4
_MOST_LINES = 10
_UNFOLD = "Coming up: click for the whole list"


def soonest_first(game: Game, campaign: Campaign) -> list[tuple[int, str]]:
    """What the clock will bring. Ties keep the game's order, which has a death before a check."""
    return sorted(game.upcoming(campaign), key=lambda event: event[0])


class _Line(NamedTuple):
    """One line of the list. An event's or a countdown's has its page."""

    pick: Pick
    at: int = 0
    page: Page | None = None


def _timed(game: Game, campaign: Campaign, at: int, text: str, icon: str) -> Pick:
    return Pick(text, game.duration(at - campaign.now), icon, f"{text}: {Clock(at)}")


def _timers(game: Game, campaign: Campaign, most: int | None) -> list[_Line]:
    """The lines of the rules' own timers, soonest first: all, or only so many."""
    timers = game.upcoming_by_the_rules(campaign) if campaign.creatures else []
    soonest = sorted(timers, key=lambda timer: timer[0])[:most]
    return [_Line(_timed(game, campaign, at, text, "clock-outline"), at) for at, text in soonest]


def _events(game: Game, campaign: Campaign) -> list[_Line]:
    """The lines of the referee's events, soonest first."""
    lines = []
    for page, about in agenda.listed(campaign.pages):
        if isinstance(about, Scheduled) and about.due is not None:
            pick = _timed(game, campaign, about.due, page.title, "broadcast")
            lines.append(_Line(pick, about.due, page))
    return _by_time(lines)


def _by_time(lines: list[_Line]) -> list[_Line]:
    return sorted(lines, key=lambda line: line.at)


def _countdowns(campaign: Campaign) -> list[_Line]:
    """The lines of the countdowns, oldest first, so that a tick moves none under the pointer."""
    return [
        _Line(_countdown(page.title, about), page=page)
        for page, about in agenda.countdowns_coming_up(campaign)
    ]


def _countdown(title: str, countdown: Countdown) -> Pick:
    tip = f"{title}: {'the players see it' if countdown.is_public else 'private'}."
    if countdown.due is not None:
        tip += f" The clock ticks it on {Clock(countdown.due)}."
    filled = f"{countdown.filled} of {countdown.segments}"
    if countdown.is_paused:
        filled = f"paused, {filled}"
        tip += " Click it to start its clock from its page."
    return Pick(
        title,
        filled,
        tip=tip,
        dial=(countdown.filled, countdown.segments),
        has_plus=countdown.is_running,
    )


class ComingUp(QFrame):
    """Shows the next timer, the next event and the countdowns that fit, and the rest when opened.

    A click on an event or a countdown opens its page. One on any other line folds or unfolds.
    """

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._open = False
        self._room = _FEWEST_LINES
        """How many lines it may have while it is folded."""
        self._surroundings = Surroundings()
        self._timers: list[_Line] = []
        self._events: list[_Line] = []
        self._countdowns: list[_Line] = []
        self._lines: list[_Line] = []
        self.list = Picker("Coming up")
        self.list.picked.connect(self._on_pick)
        self.list.plus_pressed.connect(self._tick)
        self.setLayout(column(self.list))
        # A link that is written there may bring a countdown to the fore.
        desk.follow(self, Aspect.PRIVATE_TEXT, self._fill)

    def _on_pick(self, line: int) -> None:
        if page := self._lines[line].page:
            self._desk.open_page(page.id)
        else:
            self._open = not self._open
            self.redraw()

    def _tick(self, line: int) -> None:
        if page := self._lines[line].page:
            self._desk.do(tick.call(page))

    def redraw(self) -> None:
        game = self._desk.game
        campaign = self._desk.campaign
        self._timers = _timers(game, campaign, None if self._open else 1)
        self._events = _events(game, campaign)
        self._countdowns = _countdowns(campaign)
        self.setVisible(bool(self._timers or self._events or self._countdowns))
        self._fill()

    def take_room(self, spare: int) -> None:
        """Grows into so many pixels that the tracker's rows leave free, or gives them back."""
        own = self.height() if self.isVisible() else 0
        room = max(_FEWEST_LINES, min(_MOST_LINES, (own + spare) // tokens.size("row")))
        if room != self._room:
            self._room = room
            self._fill()

    def _fill(self) -> None:
        if self._open:
            heading = _Line(Pick("Coming up", icon="chevron-down", heading=True))
            self._lines = [heading, *self._countdowns, *_by_time([*self._timers, *self._events])]
        else:
            first = self._timers[0].pick if self._timers else Pick("Coming up", heading=True)
            top = [_Line(replace(first, icon="chevron-up", tip=_UNFOLD)), *self._events[:1]]
            self._lines = [*top, *self._foremost(self._room - len(top))]
        self.list.fill([line.pick for line in self._lines])
        in_sight = min(len(self._lines), max(self._room, _LINES_OPEN))
        self.list.setFixedHeight(tokens.size("row") * in_sight)

    def _foremost(self, count: int) -> list[_Line]:
        """The lines of the countdowns that are likeliest to be ticked, in their usual order."""
        if len(self._countdowns) <= count:
            return self._countdowns
        campaign = self._desk.campaign
        self._surroundings.look_around(campaign)
        ranked = sorted(
            (not about.is_running, self._surroundings.nearness(page), about.is_paused, page.id)
            for page, about in agenda.countdowns_coming_up(campaign)
        )
        chosen = {key for *_, key in ranked[:count]}
        return [line for line in self._countdowns if line.page and line.page.id in chosen]

"""The panels' one way to the session. It turns every failure into a sentence."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtCore import QFileSystemWatcher, QObject, QRect, QSettings, QTimer, Signal
from PySide6.QtWidgets import QWidget

from refscreen.base import faults
from refscreen.base.errors import Refused
from refscreen.dice.odds import percent
from refscreen.engine.commands import Command, obstacle_to
from refscreen.engine.display import Control, Words
from refscreen.engine.game import Game
from refscreen.engine.odds import Odds, odds_of
from refscreen.model.campaign import Campaign
from refscreen.model.log import Offer
from refscreen.session.session import Session

ODDS_HIDDEN = "Odds are hidden. The View menu brings them back."
COPY_FOLLOWED = "The file was replaced by a copy that has all of your play. This is it."
_SETTLE_MS = 250
"""How long after the file changes it is read, so that a copy under way has time to finish."""
_SEARCH_MS = 1000
"""How often a lost file is looked for."""


def failure(work: Callable[[], object]) -> str:
    """Runs `work`, and returns what went wrong as a sentence, or "" if nothing did."""
    try:
        work()
    except Refused as refusal:
        return str(refusal)
    except Exception as error:
        return faults.record(error)
    return ""


class Desk(QObject):
    """What every panel holds in place of the session.

    A panel reads `campaign` and `game`, acts through `do`, `take` or `trigger`, and redraws on
    `changed`. An action never raises: its refusal or fault goes out on `failed`, as a sentence.

    Panels ask the window for a form, a page or the odds through the `..._wanted` signals. The desk
    also watches the campaign's file, and takes in changes made from outside.
    """

    changed = Signal()
    """Sent once a change is on disk, or a question has opened or closed."""
    failed = Signal(str)
    file_changed = Signal()
    """Sent when the session's file has gone wrong, when that stops an action, and when it ends."""
    noted = Signal(str)
    """News that is no failure."""
    form_wanted = Signal(object, object)
    page_wanted = Signal(str, object)
    looked_at = Signal(int)
    """The referee has picked out this creature."""
    flushing = Signal()
    """Sent before an action and before closing, so that half-typed edits are saved first."""

    closing = Signal()
    odds_wanted = Signal(object, QRect)
    """The odds to show, if any, and the place on the screen that they are about."""
    odds_switched = Signal()

    def __init__(self, session: Session, settings: QSettings, docks: QWidget) -> None:
        super().__init__(docks)
        self.docks = docks
        """Panels are made in it, since Qt styles a widget again whenever it changes parent."""
        self.session = session
        self._settings = settings
        self.picked = 0
        """The creature that the referee last picked out."""
        self._tell = self.changed.emit
        session.listeners.append(self._tell)
        self._watcher = QFileSystemWatcher([str(session.file.path)], self)
        self._watcher.fileChanged.connect(self._look_soon)
        self._next_look = QTimer(self)
        self._next_look.setSingleShot(True)
        self._next_look.timeout.connect(self.take_in_outside_change)
        self._told_lost: str | None = None
        self._copies_told = session.copies_followed

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def campaign(self) -> Campaign:
        return self.session.campaign

    def close(self) -> None:
        """Has half-typed edits saved, and stops following the session, which stays open."""
        self.flushing.emit()
        self.closing.emit()
        self._watcher.blockSignals(True)
        self._next_look.stop()
        self.session.listeners.remove(self._tell)

    def attempt(self, work: Callable[[], object]) -> bool:
        """Runs `work`, and returns whether it succeeded. If not, the referee is told why."""
        self.flushing.emit()
        problem = failure(work)
        self.failed.emit(problem)
        if problem and self.session.lost:
            self._tell_of_loss()
        return not problem

    def do(self, *words: str) -> bool:
        """Performs the command that the words spell, and returns whether it succeeded."""
        return self.attempt(lambda: self.session.perform(Command(words)))

    def take(self, offer: Offer) -> bool:
        """Takes up one of the log's offers, and returns whether that succeeded."""
        return self.attempt(lambda: self.session.perform(Command(offer.words, offer=offer.id)))

    def trigger(self, control: Control) -> None:
        """Does what a click on the control does: a call, a page, a form or a command."""
        if control.call:
            control.call()
        elif control.page:
            self.page_wanted.emit(control.page, control.words)
        elif control.form:
            self.ask(control.words, control.initial)
        else:
            self.do(*control.words)

    def obstacle(self, control: Control) -> str:
        """Why the control cannot be used now, or "". A menu can be, while any entry can."""
        if control.menu and not control.words:
            reasons = [self.obstacle(each) for each in control.menu]
            return reasons[0] if all(reasons) else ""
        return control.obstacle or obstacle_to(self.game, self.campaign, control.words)

    def ask(self, start: Words, initial: Mapping[str, str] | None = None) -> None:
        """Opens a form for the rest of a command."""
        self.form_wanted.emit(start, initial or {})

    @property
    def shows_odds(self) -> bool:
        return self._settings.value("odds", "shown") != "hidden"

    def switch_odds(self) -> None:
        self._settings.setValue("odds", "hidden" if self.shows_odds else "shown")
        self.odds_switched.emit()

    def odds(self, words: Words) -> list[Odds]:
        """The odds of a command. The list is empty if it has none, or if odds are hidden."""
        try:
            return odds_of(self.game, self.campaign, words) if words and self.shows_odds else []
        except Refused:
            return []

    def show_odds(self, words: Words, beside: QRect) -> None:
        self.odds_wanted.emit(self.odds(words), beside)

    def with_odds(self, control: Control) -> Control:
        """A copy of the control, with its chance in its detail or beside each entry of its menu."""
        if control.menu:
            return replace(control, menu=list(map(self.with_odds, control.menu)))
        odds = [] if control.form else self.odds(control.words)
        chances = sorted({next(iter(each.outcomes.values())) for each in odds if each.outcomes})
        if not chances:
            return control
        span = " to ".join(dict.fromkeys(map(percent, (chances[0], chances[-1]))))
        return replace(control, detail=f"{control.detail}   {span}".strip())

    def _look_soon(self) -> None:
        if not self._next_look.isActive():
            self._next_look.start(_SETTLE_MS)

    def take_in_outside_change(self, again: bool = False) -> None:
        """Follows what has happened to the file. Each trouble is told once, unless `again`."""
        session = self.session
        pending = session.pending
        # The system watches a file, not its name, and so loses one that is replaced.
        self._watcher.removePath(str(session.file.path))
        self._watcher.addPath(str(session.file.path))
        problem = failure(session.refresh)
        if session.lost:
            self._next_look.start(_SEARCH_MS)
            if again or str(session.lost) != self._told_lost:
                self._tell_of_loss()
            return
        news = []
        if session.copies_followed != self._copies_told:
            news.append(COPY_FOLLOWED)
        elif self._told_lost:
            news.append(f"{session.file.path.name} is back, and is being saved again.")
        if pending and not session.pending:
            news.append("The campaign was changed from outside, so the question was dropped.")
        if self._told_lost:
            self.file_changed.emit()
        self._copies_told = session.copies_followed
        self._told_lost = None
        if problem:
            self.failed.emit(problem)
        elif news:
            self.noted.emit(" ".join(news))

    def _tell_of_loss(self) -> None:
        self._told_lost = str(self.session.lost)
        self._next_look.start(_SEARCH_MS)
        self.file_changed.emit()

"""The panels' one way to the session. It turns every failure into a sentence."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtCore import QFileSystemWatcher, QObject, QRect, QSettings, Signal
from PySide6.QtWidgets import QWidget

from refscreen import faults
from refscreen.dice.odds import percent
from refscreen.engine.commands import Command, obstacle_to
from refscreen.engine.display import Control, Words
from refscreen.engine.game import Game
from refscreen.engine.odds import Odds, odds_of
from refscreen.errors import Refused
from refscreen.model.campaign import Campaign
from refscreen.model.log import Offer
from refscreen.session import Session

ODDS_HIDDEN = "Odds are hidden. The View menu brings them back."


def failure(deed: Callable[[], object]) -> str:
    """Does it, and returns what went wrong, or nothing."""
    try:
        deed()
    except Refused as refusal:
        return str(refusal)
    except Exception as error:
        return faults.record(error)
    return ""


class Desk(QObject):
    changed = Signal()
    """Sent once a change is on disk, or a question has opened or closed."""
    failed = Signal(str)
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
        self.session, self._settings = session, settings
        self.picked = 0
        """The creature that the referee last picked out."""
        self._tell = self.changed.emit
        session.listeners.append(self._tell)
        self._watcher = QFileSystemWatcher([str(session.file.path)], self)
        self._watcher.fileChanged.connect(self.take_in_outside_change)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def campaign(self) -> Campaign:
        return self.session.campaign

    def close(self) -> None:
        """The session stays open."""
        self.flushing.emit()
        self.closing.emit()
        self._watcher.blockSignals(True)
        self.session.listeners.remove(self._tell)

    def attempt(self, deed: Callable[[], object]) -> bool:
        """Does it, or tells the referee why not."""
        self.flushing.emit()
        problem = failure(deed)
        self.failed.emit(problem)
        return not problem

    def do(self, *words: str) -> bool:
        return self.attempt(lambda: self.session.perform(Command(words)))

    def take(self, offer: Offer) -> bool:
        return self.attempt(lambda: self.session.perform(Command(offer.words, offer=offer.id)))

    def trigger(self, control: Control) -> None:
        if control.call:
            control.call()
        elif control.page:
            self.page_wanted.emit(control.page, control.words)
        elif control.form:
            self.ask(control.words, control.initial)
        else:
            self.do(*control.words)

    def obstacle(self, control: Control) -> str:
        """Why it cannot be used now. A menu can, while any of its entries can."""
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
        """None if they are hidden, or if the words have none."""
        try:
            return odds_of(self.game, self.campaign, words) if words and self.shows_odds else []
        except Refused:
            return []

    def show_odds(self, words: Words, beside: QRect) -> None:
        self.odds_wanted.emit(self.odds(words), beside)

    def with_odds(self, control: Control) -> Control:
        """With its chance beside each entry of its menu."""
        if control.menu:
            return replace(control, menu=list(map(self.with_odds, control.menu)))
        odds = [] if control.form else self.odds(control.words)
        chances = sorted({next(iter(each.outcomes.values())) for each in odds if each.outcomes})
        if not chances:
            return control
        span = " to ".join(dict.fromkeys(map(percent, (chances[0], chances[-1]))))
        return replace(control, detail=f"{control.detail}   {span}".strip())

    def take_in_outside_change(self) -> None:
        pending = self.session.pending
        if problem := failure(self.session.refresh):
            self.failed.emit(f"{problem} {failure(self.session.rescue)}".strip())
        elif pending and not self.session.pending:
            self.failed.emit("The campaign was changed from outside, so the question was dropped.")

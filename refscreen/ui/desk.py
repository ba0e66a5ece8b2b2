"""The panels' one way to the session. It turns every failure into a sentence."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, QRect, QSettings, Signal
from PySide6.QtWidgets import QWidget

from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.dice.odds import percent
from refscreen.engine.context import scratch
from refscreen.engine.display import Control, Words
from refscreen.engine.facets import Overland
from refscreen.engine.game import Game
from refscreen.engine.odds import Odds
from refscreen.engine.text.commands import Command, call_of, find_action
from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry, Offer, Reading
from refscreen.model.record import Record
from refscreen.player.curtain import Curtain, Showing
from refscreen.session.change import Aspect, Change
from refscreen.session.questions import Pending
from refscreen.session.session import Session
from refscreen.ui.failures import failure
from refscreen.ui.file_watcher import FileWatcher

ODDS_HIDDEN = "Odds are hidden. The View menu brings them back."


class _Follower(QObject):
    """Calls a function after each change to some aspects, for as long as its owner lives."""

    def __init__(self, owner: QObject, aspects: Aspect, redraw: Callable[[], object]) -> None:
        super().__init__(owner)
        self._aspects = aspects
        self._redraw = redraw

    def hear(self, change: Change) -> None:
        if change.touches(self._aspects):
            self._redraw()


class Desk(QObject):
    """What every panel holds in place of the session.

    A panel reads `campaign`, `game` and the log, acts through `do`, `take` or `trigger`, and
    redraws for what it follows. Those actions never raise: a refusal or a fault goes out on
    `failed`, as a sentence.

    Panels ask the window for a form, a page or the odds through the `..._wanted` signals.
    """

    changed = Signal(object)
    """Sent with the `Change`, once it is on disk or a question has opened or closed."""
    failed = Signal(str)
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
        self._session = session
        self._settings = settings
        self.picked = 0
        """The creature that the referee last picked out."""
        self._tell = self.changed.emit
        session.listeners.append(self._tell)
        self.watcher = FileWatcher(session, self)
        self.watcher.failed.connect(self.failed)
        self.watcher.noted.connect(self.noted)

    # Reading

    @property
    def game(self) -> Game:
        return self._session.game

    @property
    def overland(self) -> Overland:
        """The game's travel, for the map's panel, which a game without any does not have."""
        if self.game.overland is None:
            raise TypeError(f"{self.game.title} has no map.")
        return self.game.overland

    @property
    def campaign(self) -> Campaign:
        return self._session.campaign

    @property
    def path(self) -> Path:
        """Where the campaign is saved."""
        return self._session.file.path

    @property
    def log(self) -> Sequence[Entry]:
        """The latest entries."""
        return self._session.log

    @property
    def whole_log(self) -> Sequence[Entry]:
        return self._session.whole_log

    @property
    def readings(self) -> Sequence[Reading]:
        return self._session.readings

    @property
    def pending(self) -> Pending | None:
        """The open question."""
        return self._session.pending

    @property
    def revision(self) -> int:
        """A number that each write raises by one."""
        return self._session.revision

    @property
    def head(self) -> int:
        """The number of the last step that stands."""
        return self._session.head

    @property
    def last_step(self) -> int:
        """The number of the last step, even if it is undone."""
        return self._session.last_step

    @property
    def undo_title(self) -> str:
        return self._session.undo_title

    @property
    def redo_title(self) -> str:
        return self._session.redo_title

    @property
    def curtain(self) -> Curtain:
        return self._session.curtain

    @property
    def live(self) -> Showing:
        """What the players would see with no blank or hold."""
        return self._session.live

    def showing(self) -> Showing:
        """What the players see now."""
        return self._session.showing()

    def open_offer(self, key: int) -> Offer | None:
        """The offer with that id, if it can be taken now."""
        return self._session.open_offer(key)

    def open_offers(self, entries: Iterable[Entry]) -> list[Offer]:
        """Those of the entries' offers that can be taken now."""
        return [offer for each in entries for offer in each.offers if self.open_offer(offer.id)]

    def last_sitting(self) -> Sequence[Entry]:
        """What was logged since play last resumed after a long break."""
        return self._session.last_sitting()

    def step_title(self, step: int) -> str:
        return self._session.file.title(step)

    def picture(self, name: str) -> bytes:
        """A stored picture, by its hash."""
        return self._session.file.picture(name)

    # Following

    def follow(self, owner: QObject, aspects: Aspect, redraw: Callable[[], object]) -> None:
        """Calls `redraw` after each change to any of the aspects, until the owner is deleted."""
        self.changed.connect(_Follower(owner, aspects, redraw).hear)

    def close(self) -> None:
        """Has half-typed edits saved, and stops following the session, which stays open."""
        self.flushing.emit()
        self.closing.emit()
        self.watcher.stop()
        self._session.listeners.remove(self._tell)

    # Acting, for a form or a field that shows a refusal itself. These raise `Refused`.

    def perform(self, command: Command) -> None:
        self._session.obey(command)

    def write(self, command: Command, spell: Hashable | None = None) -> None:
        """Saves the referee's own words. Writes of one spell of typing are one step."""
        self._session.write(call_of(self.game, self.campaign, command.words), spell)

    def answer(self, typed: Sequence[str], rolls_the_rest: bool) -> None:
        """Gives the open question one answer for each die."""
        self._session.answer(typed, rolls_the_rest)

    def decide(self, *options: str) -> None:
        """Answers the open decision."""
        self._session.decide(*options)

    def take_back(self) -> None:
        """Asks the last question again."""
        self._session.take_back()

    def change_creatures(self, change: Callable[[Ruleset], Mapping[str, Record]]) -> None:
        """Saves what `change` makes of the referee's own creatures."""
        self._session.game_maker.change_creatures(self.campaign, change)

    def reread_creatures(self) -> None:
        """Takes in any edit to the file of the referee's own creatures."""
        self._session.game_maker.reread_creatures()

    def reread_file(self) -> None:
        """Takes in what another program has written."""
        self._session.refresh()

    # Acting, with any failure told to the referee

    def cancel(self) -> None:
        """Drops the open question."""
        self._session.cancel()

    def go_to(self, step: int) -> bool:
        """Undoes or redoes until that step is the last that stands."""
        return self.attempt(lambda: self._session.go_to(step))

    def attempt(self, work: Callable[[], object]) -> bool:
        """Runs `work`, and returns whether it succeeded. If not, the referee is told why."""
        self.flushing.emit()
        problem = failure(work)
        self.failed.emit(problem)
        if problem and self._session.lost:
            self.watcher.tell_of_loss()
        return not problem

    def do(self, *words: str) -> bool:
        """Performs the command that the words spell, and returns whether it succeeded."""
        return self.attempt(lambda: self._session.obey(Command(words)))

    def take(self, offer: Offer) -> bool:
        """Takes up one of the log's offers, and returns whether that succeeded."""
        return self.attempt(lambda: self._session.perform(offer.call, offer=offer.id))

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
        action = find_action(self.game, control.words)
        return control.obstacle or (action and action.why_not(self.campaign)) or ""

    def ask(self, start: Words, initial: Mapping[str, str] | None = None) -> None:
        """Opens a form for the rest of a command."""
        self.form_wanted.emit(start, initial or {})

    # Odds

    @property
    def shows_odds(self) -> bool:
        return self._settings.value("odds", "shown") != "hidden"

    def switch_odds(self) -> None:
        self._settings.setValue("odds", "hidden" if self.shows_odds else "shown")
        self.odds_switched.emit()

    def odds(self, words: Words) -> list[Odds]:
        """The odds of a command. The list is empty if it has none, or if odds are hidden."""
        if not words or not self.shows_odds:
            return []
        try:
            asking = call_of(self.game, self.campaign, ("odds", *words))
            asked = self.game.actions["odds"].arguments(asking, scratch(self.game, self.campaign))
            return self.game.odds_of(self.campaign, asked["command"])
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

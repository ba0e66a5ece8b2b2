"""The panels' one way to the session. It turns every failure into a sentence."""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QWidget

from refscreen.engine.action import AnyAction
from refscreen.engine.context import Context, scratch
from refscreen.engine.display import Control
from refscreen.engine.facets import Overland
from refscreen.engine.game import Game
from refscreen.journal.links import Subject
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.hexes import Coord
from refscreen.model.journal import Room
from refscreen.model.log import Entry, Offer, Reading
from refscreen.player.curtain import Curtain, Order, Showing
from refscreen.player.show.cueing import Cueing
from refscreen.session.amending import Amendable
from refscreen.session.change import Aspect, Change
from refscreen.session.questions import Pending
from refscreen.session.search.results import LogLine, Mentions, Results
from refscreen.session.session import Session
from refscreen.ui.failures import failure
from refscreen.ui.file_watcher import FileWatcher
from refscreen.ui.odds_adviser import OddsAdviser


def _milliseconds() -> int:
    return time.monotonic_ns() // 10**6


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

    Panels ask the window for a form, a page or a hex through the `..._wanted` signals.
    """

    changed = Signal(object)
    """Sent with the `Change`, once it is on disk or a question has opened or closed."""
    failed = Signal(str)
    """Sent with what went wrong, or with nothing when the last complaint is out of date."""
    noted = Signal(str)
    """News that is no failure."""
    form_wanted = Signal(object, object)
    """Sent with the call that the form completes, and its starting values."""
    page_wanted = Signal(str, object)
    """Sent with the page, and the id of what it is to show or None."""
    hex_wanted = Signal(object, str)
    """Sent with a call whose blank is a hex to be clicked, and the words that ask for it."""
    offer_form_wanted = Signal(object)
    """Sent with an offer whose call a form is to complete."""
    rule_wanted = Signal(str, str)
    """Sent with the group and the title of a reference page to show."""
    entry_wanted = Signal(object)
    """Sent with a `LibraryEntry`, for the panel that lists it to show."""
    table_wanted = Signal(str)
    """Sent with the name of a table to show."""
    place_wanted = Signal(object)
    """Sent with a hex to show on the map."""
    first_evening_wanted = Signal()
    """Sent to open the first evening in the Journal, while it has no page."""
    hex_note_wanted = Signal(object)
    """Sent with a hex whose note is to be written in the Journal."""
    line_wanted = Signal(object)
    """Sent with the entries of a line to show in the log."""
    jot_wanted = Signal()
    pencil_wanted = Signal()
    """Asks for the drawing tools, on the site that is on show."""
    indexed = Signal()
    """The search has read the whole log, so `mentions` may give more than it did."""
    library_changed = Signal()
    """Something has left the referee's library, or has been put back."""
    looked_at = Signal(int)
    """The referee has picked out this creature."""
    figure_clicked = Signal(object)
    """Sent with the creatures whose figure or token was clicked, for the tracker to answer."""
    flushing = Signal()
    """Sent before an action and before closing, so that half-typed edits are saved first."""
    closing = Signal()

    def __init__(self, session: Session, settings: QSettings, docks: QWidget) -> None:
        super().__init__(docks)
        self.docks = docks
        """Panels are made in it, since Qt styles a widget again whenever it changes parent."""
        self._session = session
        self.odds = OddsAdviser(session, settings, self)
        self.picked: int | None = None
        """The creature that the referee last picked out."""
        self.selected: Sequence[int] = ()
        """The creatures of the tracker's selected row."""
        self.picked_hex: Coord | None = None
        """The hex whose card is open on the map."""
        self.picked_room: int | None = None
        """The id of the room whose card is open in the Site tab. It may since have gone."""
        self.new_sites: Callable[[Coord], Iterable[Control]] | None = None
        """Gives the entries that make a site in a hex. The Site tab sets it, if there is one."""
        self.obey = session.obey
        """Like `perform`, for what is typed into the command bar."""
        self.show = session.put_on_air(_milliseconds)
        """What the players have on the air, which may be behind play."""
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
    def campaign_as_seen(self) -> Campaign:
        return self._session.campaign_as_seen

    @property
    def log_as_seen(self) -> list[Entry]:
        return self._session.log_as_seen

    @property
    def curtain(self) -> Curtain:
        return self._session.curtain

    @property
    def live(self) -> Showing:
        """What the players would see with no blank or hold."""
        return self._session.live

    def open_offer(self, key: int) -> Offer | None:
        """The offer with that id, if it can be taken now."""
        return self._session.open_offer(key)

    def open_offers(self, entries: Iterable[Entry]) -> list[Offer]:
        """Those of the entries' offers that can be taken now."""
        return [offer for each in entries for offer in each.offers if self.open_offer(offer.id)]

    def last_sitting(self) -> Sequence[Entry]:
        """What was logged since play last resumed after a long break."""
        return self._session.last_sitting()

    def log_up_to(self, step: int) -> Sequence[Entry]:
        """The latest entries, without those of the steps after that one."""
        return self._session.log_up_to(step)

    def amendable(self) -> Amendable:
        """The step whose dice can be corrected. Refuses, with the reason, if there is none."""
        return self._session.amendable()

    def step_title(self, step: int) -> str:
        return self._session.file.title(step)

    def picture(self, name: str) -> bytes:
        """A stored picture, by its hash."""
        return self._session.file.picture(name)

    # Finding

    def search(self, words: str) -> Results:
        """The best few of each kind of thing that has the words."""
        return self._session.finder.search(words)

    def subjects_with(self, words: str) -> list[Subject]:
        """All the people and pages that have the words, the best first."""
        return self._session.finder.subjects_with(words)

    def lines_with(self, words: str) -> list[LogLine]:
        """All the lines of the whole log that have the words, the oldest first."""
        return self._session.finder.log_lines(words)

    def mentions(self, key: int) -> Mentions:
        """The pages and the log lines that name the page or the person with that id."""
        return self._session.finder.mentions(key)

    def prepare_search(self) -> Iterator[None]:
        """Builds a little of the search's index each time that it is advanced."""
        return self._session.finder.prepare()

    # Filling in calls

    def action(self, call: Call) -> AnyAction:
        return self.game.action_of(call)

    def scratch(self) -> Context:
        """A context in which to read arguments."""
        return scratch(self.game, self.campaign)

    def filled(self, call: Call, value: object) -> Call:
        """The call with a value, such as a creature, in its first blank."""
        return self.action(call).filled(call, value)

    def typed_into(self, call: Call, text: str) -> Call:
        """The call with what was typed in its first blank. Refuses what does not fit."""
        return self.action(call).typed_into(call, text, self.scratch())

    def typed_under(self, call: Call, texts: Mapping[str, str]) -> Call:
        """Like `typed_into`, for a blank that takes values by their keys."""
        return self.action(call).typed_under(call, texts, self.scratch())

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

    def perform(self, call: Call, offer: Offer | None = None) -> None:
        """Performs a call, which may be what a form has made of an offer."""
        self._session.perform(call, offer=offer.id if offer else 0)

    def write(self, call: Call, spell: Hashable | None = None) -> None:
        """Saves the referee's own words. Writes of one spell of typing are one step."""
        self._session.write(call, spell)

    def answer(self, typed: Sequence[str], rolls_the_rest: bool) -> None:
        """Gives the open question one answer for each die."""
        self._session.answer(typed, rolls_the_rest)

    def decide(self, *options: str) -> None:
        """Answers the open decision."""
        self._session.decide(*options)

    def take_back(self) -> None:
        """Asks the last question again."""
        self._session.take_back()

    def give_cue(self, order: Cueing) -> str:
        """Carries out an order to the director, and says what came of it."""
        return self._session.cue(order)

    def reread_library(self) -> None:
        """Takes in any edit to the files of the referee's creatures, gear and buildings."""
        self._session.game_maker.reread_library()

    def copies_are_behind(self) -> bool:
        """Whether the next action will change the campaign's copies of library things."""
        return self._session.game_maker.up_to_date(self.campaign) is not self.campaign

    def reread_file(self) -> None:
        """Takes in what another program has written."""
        self._session.refresh()

    # Acting, with any failure told to the referee

    def cancel(self) -> None:
        """Drops the open question, and says so if a part of its action stands."""
        pending = self._session.pending
        self._session.cancel()
        if pending and pending.what_stands:
            self.noted.emit(pending.what_stands)

    def undo(self) -> bool:
        """Undoes the last step, or only cancels the open question if there is one."""
        if self.pending:
            self.cancel()
            return True
        return self.attempt(self._session.undo)

    def redo(self) -> bool:
        return self.attempt(self._session.redo)

    def amend(self, seen: Amendable, place: int, face: str) -> bool:
        """Corrects the die in that place of a step, counting from 1."""
        return self.attempt(lambda: self._session.amend(str(place), face, seen=seen))

    def draw_curtain(self, order: Order) -> bool:
        """Blanks or holds what the players see, or ends that."""
        return self.attempt(lambda: self._session.draw_curtain(order))

    def cue(self, order: Cueing) -> bool:
        """Reveals, replays or dismisses something on the players' screen."""
        return self.attempt(lambda: self.give_cue(order))

    def go_to(self, step: int) -> bool:
        """Undoes or redoes until that step is the last that stands."""
        return self.attempt(lambda: self._session.go_to(step))

    def attempt(self, work: Callable[[], object]) -> bool:
        """Runs `work`, and returns whether it succeeded. If not, the referee is told why."""
        self.flushing.emit()
        problem = failure(work)
        self.failed.emit(problem or "")
        if problem and self._session.lost:
            self.watcher.tell_of_loss()
        return problem is None

    def do(self, call: Call) -> bool:
        """Performs a call, and returns whether it succeeded."""
        return self.attempt(lambda: self.perform(call))

    def take(self, offer: Offer) -> bool:
        """Takes up one of the log's offers, or opens its form. Returns whether that succeeded."""
        if offer.page:
            self.offer_form_wanted.emit(offer)
            return True
        return self.attempt(lambda: self.perform(offer.call, offer))

    def trigger(self, control: Control) -> None:
        """Does what a click on the control does."""
        if control.on_click:
            control.on_click()
        elif control.page and control.call:
            self.take(self._as_offer(control.label, control.call, control.page))
        elif control.page:
            self.page_wanted.emit(control.page, control.subject)
        elif control.call and control.form:
            self.ask(control.call, control.initial)
        elif control.call:
            self.do(control.call)

    def _as_offer(self, label: str, call: Call, page: str) -> Offer:
        """The log's open offer of that call, so that it closes, or else one that is in no log."""
        offers = (offer for entry in reversed(self.log) for offer in entry.offers)
        same = (each for each in offers if each.call == call and self.open_offer(each.id))
        return next(same, Offer(0, label, call, page=page))

    def obstacle(self, control: Control) -> str | None:
        """Why the control cannot be used now, if it cannot. A menu can be, while any entry can."""
        if control.menu:
            reasons = [self.obstacle(each) for each in control.menu]
            return reasons[0] if all(reasons) else None
        if control.obstacle or control.call is None:
            return control.obstacle
        return self.action(control.call).why_not(self.campaign)

    def ask(self, call: Call, initial: Mapping[str, object] | None = None) -> None:
        """Opens a form for the arguments that a call does not give."""
        self.form_wanted.emit(call, initial or {})

    def open_page(self, key: int) -> None:
        """Brings the Journal forward, at the page or the person with that id."""
        self.page_wanted.emit("Journal", key)

    def open_site(self, key: int) -> None:
        """Brings the Site tab forward, at the site or the room with that id."""
        self.page_wanted.emit("Site", key)

    def follow_link(self, key: int) -> None:
        """Like `open_page`, for a link that is clicked in play: a room's leads to its card."""
        page = self.campaign.pages.get(key)
        if page and isinstance(page.about, Room):
            self.open_site(key)
        else:
            self.open_page(key)

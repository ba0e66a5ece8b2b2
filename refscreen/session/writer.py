"""Saves steps to a campaign's file, follows what others do to it, and tells the listeners."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.engine.context import scratch
from refscreen.engine.events import ActionBegan
from refscreen.engine.runner import Run, step_title
from refscreen.model.campaign import Campaign
from refscreen.model.checks import flaw
from refscreen.model.log import Entry, Reading
from refscreen.model.outcome import Outcome
from refscreen.model.performance import Audience
from refscreen.player.curtain import Curtain, Showing
from refscreen.player.view import PlayerView
from refscreen.session.change import EVERYTHING, NOTHING, Aspect, Change, Move
from refscreen.session.curtain_cord import CurtainCord
from refscreen.session.questions import Pending
from refscreen.session.standing import Standing
from refscreen.storage import custody, rivals
from refscreen.storage.backups import taking
from refscreen.storage.campaign_file import CampaignFile, Footing, NewStep, Stale, State
from refscreen.storage.contents import Position
from refscreen.storage.database import FileLost

if TYPE_CHECKING:
    from refscreen.player.public import Told

LONG_WAY_BACK = 10
_LOGGED = Aspect.LOG | Aspect.READINGS


class _Logged(Struct, frozen=True):
    """What the last write logged after a step, and where it left the file."""

    position: Position
    footing: int
    entries: Sequence[Entry]
    readings: Sequence[Reading]

    def aspects(self, amends: bool) -> Aspect:
        """What that changed. A write that replaces steps may also have taken some away."""
        if amends:
            return _LOGGED
        changed = NOTHING
        if self.entries:
            changed |= Aspect.LOG
        if self.readings:
            changed |= Aspect.READINGS
        return changed


class Writer(Standing):
    """Keeps an open campaign and its file in step. `Session` decides what is written.

    Each write adds to one `Change`, which the listeners get when the work is done.
    """

    def __init__(self, file: CampaignFile) -> None:
        super().__init__(file)
        self.custody = custody.Custody(file)
        self._cord = CurtainCord(file, self.custody, self._state.curtain)
        self.lost: FileLost | None = None
        """What is wrong with the file, while it is gone, damaged or another copy."""
        self.copies_followed = 0
        """How often the file has been replaced by a copy that was played on elsewhere."""
        self.pending: Pending | None = None
        """The open question. It rests on the campaign as it stands, and ends if that moves."""
        self.listeners: list[Callable[[Change], None]] = []
        self._logged: _Logged | None = None
        self._untold = Change()
        self._told_pending: Pending | None = None
        self._told_game = self.game

    @property
    def revision(self) -> int:
        """A number that each write raises by one, an undo included."""
        return self._state.position.revision

    def close(self) -> None:
        self.listeners.clear()
        self.file.close()

    # What the players see

    @property
    def curtain(self) -> Curtain:
        return self._cord.curtain

    def showing(self) -> Showing:
        """What the players see now: the blank or the held view, or else the live one."""
        return self.curtain.showing or self.live_with_log()

    @property
    def audience(self) -> Audience:
        """Whether the curtain is down, and whether a card that it covered has been seen since."""
        since = self.curtain.since if self.curtain.showing else None
        card = self.campaign.screen.handout
        if card is None or card.covered is None:
            return Audience(since)
        was_lifted = since is None or since > card.covered
        return Audience(since, saw_card=was_lifted and self.live.view.scene == "card")

    @property
    def campaign_as_seen(self) -> Campaign:
        """The campaign, with the mark on any handout that going live has just shown."""
        return self._caught_up().campaign

    @property
    def log_as_seen(self) -> list[Entry]:
        """The whole log, with any card that going live has shown since the last step."""
        return [*self.whole_log, *self._caught_up().entries]

    def _caught_up(self) -> Outcome:
        """What the next action will record of a covered card. Nothing is saved."""
        ctx = scratch(self.game, self.campaign)
        ctx.audience = self.audience
        if ctx.audience.saw_card:
            ctx.emit(ActionBegan())
        return ctx.outcome()

    def player_view(self) -> PlayerView:
        return self.showing().view

    # Following the file

    def refresh(self) -> bool:
        """Takes in what another program has written, and tells whether the campaign moved.

        If it did, any open question ends.
        """
        self.game_maker.reread_library()
        old = self._state
        with self._watching_the_file():
            new = self.file.look(old)
            is_a_copy = new.tip != old.tip and self.custody.secure(new)
        self.lost = None
        if new is old:
            return False
        moved = new.position != old.position
        is_replaced = is_a_copy or new.position.revision < old.position.revision
        if is_replaced:
            self.copies_followed += 1
        if moved:
            self._take_outside_move(new, is_news=not is_replaced)
        self._state = new
        if new.curtain != old.curtain:
            self._cord.take_in(new.curtain)
        self._notify(Aspect.CURTAIN)
        return moved

    def _take_outside_move(self, new: State, is_news: bool) -> None:
        """Moves to where another program has left the campaign."""
        old = self._state
        kept = self.file.token_of(old.last) == old.tip
        told = () if kept else self._told(self.campaign, self._log_in_memory() or ())
        shared = old.head if kept else -1
        self._moved(new, shared)
        self.pending = None
        if new.head < old.head:
            move = Move.UNDONE
        elif new.tip == old.tip:
            move = Move.REDONE
        else:
            move = Move.PLAYED if kept else Move.AMENDED
        logged = self.file.log_between(old.head, new.head) if is_news else ()
        entries = tuple(entry for _, entry in logged)
        if is_news and move is Move.AMENDED and new.head == old.head:
            with suppress(Refused):
                if (last := self.amendable()).was_amended:
                    entries = self._news_of_amendment(told, self.campaign, last.entries)
        standing = min(shared, new.head)
        self._note(Change(EVERYTHING, move, outside=True, entries=entries, kept=standing))

    def _told(self, campaign: Campaign, entries: Sequence[Entry]) -> tuple["Told", ...]:
        """What the players read of those entries."""
        # Imported here, since most commands show the players nothing.
        from refscreen.player.gate import publish_log

        return publish_log(self.game, campaign, entries)

    def _news_of_amendment(
        self, told: Sequence["Told"], campaign: Campaign, entries: Sequence[Entry]
    ) -> tuple[Entry, ...]:
        """Which of an amended action's entries count as new, given what the players were `told`.

        If they read the same as before, none of theirs does, and so nothing is sent to them.
        """
        retold = self._told(campaign, entries)
        if retold == tuple(told[-len(retold) :]):
            return tuple(each for each in entries if not each.public)
        return tuple(entries)

    def check(self) -> None:
        """Reads the whole file, and refuses if it is damaged or no longer this campaign."""
        self.refresh()
        if self.file.on_disk:
            with self._watching_the_file():
                self.file.check()

    def save_copy(self, path: Path) -> tuple[str, ...]:
        """Copies the campaign that is on screen, whatever has become of its file.

        Returns what the copy lacks, in words. That is nothing while backups work.
        """
        with suppress(Refused):
            self.check()
        self.file.save_copy(path)
        rivals.disown(path)
        return self.custody.missing if self.lost else ()

    def _on_the_latest(self, change: Callable[[], Sequence[Entry]]) -> Sequence[Entry]:
        """Makes the change to what the file holds now, and again if another writer came first."""
        while True:
            self.refresh()
            with suppress(Stale), self._watching_the_file():
                return change()

    @contextmanager
    def _watching_the_file(self) -> Iterator[None]:
        """The first time that the file turns out to be lost, rescues what stands."""
        try:
            yield
        except FileLost as trouble:
            if self.lost is None:
                log = tuple(self._log_in_memory() or ())
                self.custody.rescue(self._state, Outcome(self.campaign, log))
            self.lost = trouble
            raise

    @contextmanager
    def _unless_stale(self) -> Iterator[None]:
        """Refuses a change if another writer came first, and takes in what that one wrote."""
        try:
            with self._watching_the_file():
                yield
        except Stale:
            self.refresh()
            raise Refused("The campaign was changed from outside: do that again.") from None

    # Writing

    def _commit(self, footing: Footing, runs: Sequence[Run], fresh: Sequence[Entry]) -> None:
        """Saves a step for each run that has anything to save, all in one transaction.

        If they replace a step, `fresh` is those of their entries that it did not have.
        """
        actions = [
            NewStep(step_title(run, run.outcome), run.outcome, run.performance)
            for run in runs
            if run.outcome
        ]
        for each in actions:
            if problem := flaw(each.outcome.campaign):
                raise ValueError(f"{each.title} would break the campaign: {problem}")
        self._back_up_undone_steps()
        amends = footing.step != self.head
        state, steps = self.file.commit(self._state, footing, actions)
        self.custody.add(self._state, state, steps, actions[-1].outcome.pictures)
        added = [entry for each in actions for entry in each.outcome.entries]
        readings = [reading for each in actions for reading in each.outcome.readings]
        # Each pause in typing replaces its step with one that logs the same.
        logs_the_same = self._logged == _Logged(self._state.position, footing.step, added, readings)
        self._logged = _Logged(state.position, footing.step, added, readings)
        logged = NOTHING if logs_the_same else self._logged.aspects(amends)
        change = Change.of_records(Move.AMENDED if amends else Move.PLAYED, state.touched, logged)
        change = change.narrowed(self.campaign.pages, state.campaign.pages)
        if amends and not logs_the_same:
            self._moved(state, shared=footing.step)
        else:
            self._played_on(state, footing.step, () if amends else added, change.aspects)
        if amends:
            change = replace(change, kept=footing.step)
        self._note(replace(change, entries=tuple(fresh if amends else added)))

    def _back_up_undone_steps(self) -> None:
        """Takes a backup if the next step would drop many that could still be redone."""
        undone = self.last_step - self.head
        if undone >= LONG_WAY_BACK and self.file.on_disk:
            if self.file.look(self._state).position != self._state.position:
                raise Stale
            name = f"before {undone} undone steps were dropped"
            taking.take_during_a_click(self.file, self._state, name)

    def _step_to(self, head: int) -> None:
        """Undoes or redoes until that step is the last that stands."""
        move = Move.UNDONE if head < self.head else Move.REDONE
        state = self.file.go_to(self._state, head)
        self._stepped(state)
        change = Change.of_records(move, state.touched, _LOGGED)
        self._note(replace(change, kept=head) if move is Move.UNDONE else change)

    # Telling

    def _note(self, change: Change) -> None:
        self._untold = self._untold.then(change)

    def _notify(self, also: Aspect = NOTHING) -> None:
        """Tells the listeners all that has changed since they were last told."""
        if self.pending is not self._told_pending:
            also |= Aspect.QUESTION
        if self.game is not self._told_game:
            also |= Aspect.TABLES
        change = self._untold.then(Change(also))
        self._untold = Change()
        self._told_pending = self.pending
        self._told_game = self.game
        if not self.listeners:
            return
        change = replace(change, revision=self.revision)
        for listener in list(self.listeners):
            listener(change)

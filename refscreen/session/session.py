"""The only writer: performs commands, keeps their questions open, undoes, and tells the windows."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from refscreen.base.errors import Refused
from refscreen.engine.commands import Command, find_action
from refscreen.engine.cup import Tape
from refscreen.engine.prompt import Prompt, read_answer
from refscreen.engine.runner import Run, step_title
from refscreen.games.catalogue import of_another_game
from refscreen.model.campaign import Campaign
from refscreen.model.checks import flaw
from refscreen.model.log import Entry, Part
from refscreen.model.outcome import Outcome
from refscreen.player import curtain
from refscreen.player.curtain import Curtain, Showing
from refscreen.player.gate import publish
from refscreen.player.moments import moments_of
from refscreen.player.view import Moment, PlayerView
from refscreen.session.curtain_cord import CurtainCord
from refscreen.session.standing import RECENT_ENTRIES, Standing
from refscreen.storage import custody, rivals
from refscreen.storage.backups import taking
from refscreen.storage.campaign_file import CampaignFile, Footing, Stale, State
from refscreen.storage.database import FileLost

LONG_WAY_BACK = 10


@dataclass(frozen=True)
class _Attempt:
    """A command, and all that is needed to run it again from the top."""

    command: Command
    base: Campaign
    seed: str
    tape: Tape | None
    saved: Outcome | None = None
    """The part of a long action that is already on disk."""
    earlier: tuple[Tape, ...] = ()
    """The tape as it stood before each answer."""


@dataclass(frozen=True)
class Pending:
    """A command that waits for an answer."""

    attempt: _Attempt
    prompt: Prompt
    so_far: Outcome
    """The entries that are not saved yet, and the campaign whose creatures they name."""


@dataclass(frozen=True)
class _Spell:
    """A spell of typing, whose next write replaces its last."""

    key: Hashable
    footing: Footing
    state: State
    """As its last write left the campaign."""


class Session(Standing):
    """One open campaign. Every change to it goes through here, and is saved before it is shown.

    `perform` runs a command and saves its outcome as one step, which can be undone. If the rule
    needs real dice or a decision, the command waits in `pending` until `answer`, `decide` or
    `cancel`. After each change the `listeners` are called, and read what they need.

    Other programs may write to the same file. `refresh` takes in what they did.
    """

    def __init__(self, file: CampaignFile, attended: bool = False) -> None:
        """Only an attended session asks for dice and decisions."""
        super().__init__(file)
        self._attended = attended
        self.custody = custody.Custody(file)
        self._cord = CurtainCord(file, self.custody, self._state.curtain)
        self._spell: _Spell | None = None
        self._fresh: Sequence[Entry] = ()
        """What was logged by the change of which the listeners are being told."""
        self.lost: FileLost | None = None
        """What is wrong with the file, while it is gone, damaged or another copy."""
        self.copies_followed = 0
        """How often the file has been replaced by a copy that was played on elsewhere."""
        self.pending: Pending | None = None
        self.listeners: list[Callable[[], None]] = []

    @classmethod
    def open(cls, path: Path, attended: bool = False) -> "Session":
        """Opens a campaign to play it. From here on, all that it shows is also in a backup."""
        session = cls.on(custody.open_to_play(path), attended)
        session.custody.secure(session._state, checked=True)
        return session

    @classmethod
    def on(cls, file: CampaignFile, attended: bool = False) -> "Session":
        """A session on a file that is open. It closes the file if the campaign cannot be loaded."""
        try:
            return cls(file, attended)
        except BaseException:
            file.close()
            raise

    def close(self) -> None:
        self.listeners.clear()
        self.file.close()

    # What the players see

    @property
    def curtain(self) -> Curtain:
        return self._cord.curtain

    def showing(self) -> Showing:
        """What the players see now: the blank or the held view, or else the live one."""
        return self.curtain.showing or self.live

    def player_view(self) -> PlayerView:
        return self.showing().view

    def moments(self) -> tuple[Moment, ...]:
        """The headlines of the change that has just been made, for a listener to ask for."""
        if self.curtain.showing or not self._fresh:
            return ()
        return moments_of(publish(self.game, self.campaign, self._fresh, most_lines=None).log)

    # Changing it

    def perform(self, command: Command) -> Sequence[Entry]:
        """Performs a command, and returns what was logged.

        Raises Refused, having changed nothing, if it cannot be done.
        """
        name = " ".join(command.words).lower()
        if name in curtain.COMMANDS:
            return self._draw_curtain(name)
        action = find_action(self.game, command.words)
        if action and action.writes_text:
            return self.write(command)
        if name == "undo":
            return self._on_the_latest(self._undo)
        if name == "redo":
            return self._on_the_latest(self._redo)
        return self._on_the_latest(partial(self._begin, command))

    def write(self, command: Command, spell: Hashable | None = None) -> Sequence[Entry]:
        """Saves the referee's own words. An open question stays open, and comes after them.

        Writes with the same `spell`, and nothing between them, are one step.
        """
        return self._on_the_latest(partial(self._write, command, spell))

    def answer(self, typed: Sequence[str], rolls_the_rest: bool = False) -> None:
        """Gives one typed answer for each die that is wanted; an empty one is rolled."""
        pending, tape = self._question()
        requests = zip(pending.prompt.requests, typed, strict=True)
        throws = (*tape.throws, *(read_answer(request, text) for request, text in requests))
        self._resume(replace(tape, throws=throws, rolls_the_rest=rolls_the_rest))

    def decide(self, *options: str) -> None:
        """Answers the open decision with the options that were chosen."""
        pending, tape = self._question()
        decision = pending.prompt.decision
        if decision and len(options) > (decision.most or 1):
            raise Refused(f"Tick at most {decision.most or 1}.")
        self._resume(replace(tape, choices=(*tape.choices, options)))

    def take_back(self) -> None:
        """Asks the last question again, in place of the one that is open."""
        pending, _ = self._question()
        attempt = pending.attempt
        if not attempt.earlier:
            raise Refused("This is the action's first question.")
        with self._unless_stale():
            if attempt.saved:
                self._moved(self.file.go_to(self._state, self.head - 1))
            *earlier, tape = attempt.earlier
            self._run(replace(attempt, tape=tape, earlier=tuple(earlier), saved=None))

    def go_to(self, step: int) -> None:
        """Undoes or redoes until that step is the last that stands."""
        with self._unless_stale():
            self._moved(self.file.go_to(self._state, step))
        self.cancel()

    def cancel(self) -> None:
        """Drops the open question, and whatever its command had not yet saved."""
        self.pending = None
        self._notify()

    def refresh(self) -> bool:
        """Takes in what another program has written, and tells whether the campaign moved.

        If it did, any open question ends.
        """
        self.game_maker.reread_creatures()
        old = self._state
        with self._watching_the_file():
            new = self.file.look(old)
            is_a_copy = new.tip != old.tip and self.custody.secure(new)
        self.lost = None
        if new is old:
            return False
        moved = new.position != old.position
        if moved:
            kept = self.file.token_of(old.last) == old.tip
            self._moved(new, shared=old.head if kept else -1)
            self.pending = None
        if is_a_copy or new.position.revision < old.position.revision:
            self.copies_followed += 1
        elif moved:
            self._fresh = [entry for _, entry in self.file.log_between(old.head, new.head)]
        self._state = new
        if new.curtain != old.curtain:
            self._cord.take_in(new.curtain)
        self._notify()
        return moved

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

    def _draw_curtain(self, command: str) -> list[Entry]:
        """Performs blank, hold or live, even if the file cannot be read."""
        with suppress(Refused):
            self.refresh()
        try:
            drawn = self.curtain.after(command, self.live)
            self._state = self._cord.draw(drawn, self._state)
        finally:
            self._notify()
        return [self._report(f"The player screen is {self.curtain.state}.")]

    def _report(self, text: str) -> Entry:
        """An answer to a command, which is no part of the log."""
        return Entry(self.campaign.clock.seconds, "rulings", (Part(text),))

    def _begin(self, command: Command) -> Sequence[Entry]:
        """Starts a command. One that only asks something is answered, and leaves no step."""
        if (action := find_action(self.game, command.words)) and action.asks:
            answer = self.game_maker.run(self.campaign, command, "", None).outcome
            return answer.entries if answer else ()
        if self.pending:
            raise Refused("A question is waiting under the log: answer or cancel it first.")
        tape = Tape() if self._attended else None
        try:
            return self._run(_Attempt(command, self.campaign, self._seed, tape))
        except Refused as refusal:
            raise of_another_game(self.game, command) or refusal from None

    @property
    def _seed(self) -> str:
        """The seed of the next command. With the revision in it, an undo gives fresh dice."""
        return f"{self.campaign.header.seed}:{self._state.position.revision}"

    def _write(self, command: Command, spell: Hashable | None) -> Sequence[Entry]:
        """Saves the words as a step, and runs any waiting command again on top of it."""
        attempt = self.pending.attempt if self.pending else None
        footing = self._footing(attempt)
        last = self._spell
        untouched = last is not None and last.state.position == self._state.position
        # It is not the step under the footing if a long action came after it and was cancelled.
        if last and untouched and last.key == spell and footing.step == last.footing.step + 1:
            footing = last.footing
        written = self.game_maker.run(footing.campaign, command, self._seed, None)
        if written.outcome is None:
            return ()
        runs = [written]
        if attempt:
            attempt = replace(attempt, base=written.outcome.campaign)
            runs.append(self._result(attempt))
        self._commit(footing, runs)
        self._spell = None if spell is None else _Spell(spell, footing, self._state)
        if attempt:
            self._keep_question(attempt, runs[-1])
        self._notify()
        return written.outcome.entries

    def _question(self) -> tuple[Pending, Tape]:
        """The waiting command and its tape. Refuses if there is none."""
        if self.pending is None or self.pending.attempt.tape is None:
            raise Refused("Nothing is waiting for an answer.")
        return self.pending, self.pending.attempt.tape

    def _resume(self, tape: Tape) -> None:
        """Runs the waiting command again with a longer tape."""
        pending, old = self._question()
        with self._unless_stale():
            self._run(replace(pending.attempt, tape=tape, earlier=(*pending.attempt.earlier, old)))

    @contextmanager
    def _unless_stale(self) -> Iterator[None]:
        """Refuses a change if another writer came first, and takes in what that one wrote."""
        try:
            with self._watching_the_file():
                yield
        except Stale:
            self.refresh()
            raise Refused("The campaign was changed from outside: do that again.") from None

    def _result(self, attempt: _Attempt) -> Run:
        return self.game_maker.run(attempt.base, attempt.command, attempt.seed, attempt.tape)

    def _run(self, attempt: _Attempt) -> Sequence[Entry]:
        """Runs an attempt, saves what it has settled, and keeps the question that it ends on."""
        result = self._result(attempt)
        if result.outcome and result.outcome != attempt.saved:
            self._commit(self._footing(attempt), [result])
            shown = len(attempt.saved.entries) if attempt.saved else 0
            self._fresh = result.outcome.entries[shown:]
        self._keep_question(attempt, result)
        self._notify()
        return result.outcome.entries if result.outcome else ()

    def _keep_question(self, attempt: _Attempt, result: Run) -> None:
        """Remembers the question with which a run ended, if it did."""
        self.pending = None
        if result.prompt and result.so_far:
            saved = len(result.outcome.entries) if result.outcome else 0
            unsaved = replace(result.so_far, entries=result.so_far.entries[saved:])
            self.pending = Pending(replace(attempt, saved=result.outcome), result.prompt, unsaved)

    def _footing(self, attempt: _Attempt | None) -> Footing:
        """Where an attempt's step goes. It replaces the part of it that is already saved."""
        if attempt and attempt.saved:
            return Footing(self.head - 1, attempt.base)
        return Footing(self.head, self.campaign)

    def _commit(self, footing: Footing, runs: Sequence[Run]) -> None:
        """Saves a step for each run that has anything to save, all in one transaction."""
        actions = [(step_title(each, each.outcome), each.outcome) for each in runs if each.outcome]
        for title, outcome in actions:
            if problem := flaw(outcome.campaign):
                raise ValueError(f"{title} would break the campaign: {problem}")
        self._back_up_undone_steps()
        log = self._log_in_memory() if footing.step == self.head else None
        state, steps = self.file.commit(self._state, footing, actions)
        self.custody.add(self._state, state, steps, actions[-1][1].pictures)
        self._moved(state, shared=footing.step)
        if log is not None:
            added = [entry for _, outcome in actions for entry in outcome.entries]
            self.log = [*log, *added][-RECENT_ENTRIES:]

    def _back_up_undone_steps(self) -> None:
        """Takes a backup if the next step would drop many that could still be redone."""
        undone = self.last_step - self.head
        if undone >= LONG_WAY_BACK and self.file.on_disk:
            if self.file.look(self._state).position != self._state.position:
                raise Stale
            name = f"before {undone} undone steps were dropped"
            taking.take_during_a_click(self.file, self._state, name)

    def _undo(self) -> Sequence[Entry]:
        """Undoes the last step, or only cancels the open question if there is one."""
        if self.pending:
            self.cancel()
            return ()
        title = self.undo_title
        if not title:
            raise Refused("There is nothing to undo.")
        self._step_to(self.head - 1)
        return [self._report(f"Undone: {title}")]

    def _redo(self) -> Sequence[Entry]:
        title = self.redo_title
        if not title:
            raise Refused("There is nothing to redo.")
        self.pending = None
        self._step_to(self.head + 1)
        return [self._report(f"Redone: {title}")]

    def _step_to(self, head: int) -> None:
        self._moved(self.file.go_to(self._state, head))
        self._notify()

    def _notify(self) -> None:
        for listener in list(self.listeners):
            listener()
        self._fresh = ()

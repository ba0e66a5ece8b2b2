"""The only writer: performs commands, keeps their questions open, undoes, and tells the windows."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from refscreen.engine.commands import Command, can_take, find_action
from refscreen.engine.cup import Tape
from refscreen.engine.prompt import Prompt, read_answer
from refscreen.engine.runner import Run, run, step_title
from refscreen.engine.turn import Outcome
from refscreen.errors import Refused
from refscreen.games.catalogue import GAMES, of_another_game
from refscreen.model.campaign import Campaign
from refscreen.model.checks import flaw
from refscreen.model.log import Entry, Offer, Part, Reading, open_offers
from refscreen.player import curtain
from refscreen.player.curtain import Showing
from refscreen.player.lines import moments
from refscreen.player.projection import project
from refscreen.player.view import Moment, PlayerView
from refscreen.storage import backups
from refscreen.storage.campaign_file import WAY_OUT, CampaignFile, Stale, State

RECENT_ENTRIES = 600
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


class Session:
    def __init__(self, file: CampaignFile, attended: bool = False) -> None:
        """Only an attended session asks for dice and decisions."""
        self.file = file
        self._attended = attended
        self._state = file.load()
        if self.campaign.header.game not in GAMES:
            raise Refused(f"{file.path.name} plays a game that this refscreen does not know.")
        self.game = GAMES[self.campaign.header.game]
        self._curtain_revision, self.curtain = file.curtain()
        self._fresh: Sequence[Entry] = ()
        """What was logged by the change of which the listeners are being told."""
        self._rescued: int | None = None
        self.pending: Pending | None = None
        self.listeners: list[Callable[[], None]] = []

    @classmethod
    def open(cls, path: Path, attended: bool = False) -> "Session":
        file = CampaignFile.open(path)
        try:
            return cls(file, attended)
        except BaseException:
            file.close()
            raise

    def close(self) -> None:
        self.listeners.clear()
        self.file.close()

    # What stands

    @property
    def campaign(self) -> Campaign:
        return self._state.campaign

    @property
    def head(self) -> int:
        return self._state.head

    @cached_property
    def log(self) -> list[Entry]:
        """The latest entries."""
        return self.file.log(self._state.head, RECENT_ENTRIES)

    @cached_property
    def whole_log(self) -> list[Entry]:
        return self.file.log(self._state.head)

    @cached_property
    def readings(self) -> list[Reading]:
        return self.file.readings(self._state.head)

    @cached_property
    def offers(self) -> dict[int, Offer]:
        """Those that can be taken now."""
        standing = open_offers(self.log, self.campaign.header.renumbered).items()
        return {key: each for key, each in standing if can_take(self.game, self.campaign, each)}

    def whole(self) -> Outcome:
        campaign, log = self.campaign, tuple(self.whole_log)
        pictures = {name: self.file.picture(name) for name in sorted(campaign.pictures())}
        return Outcome(campaign, log, tuple(self.readings), pictures)

    def last_sitting(self) -> list[Entry]:
        return self.file.last_sitting(self._state.head)

    @cached_property
    def live(self) -> Showing:
        """What the players would see with no blank or hold."""
        return Showing(project(self.game, self.campaign, self.log), self.campaign.map.backdrop)

    def showing(self) -> Showing:
        return self.curtain.showing or self.live

    def player_view(self) -> PlayerView:
        return self.showing().view

    def moments(self) -> tuple[Moment, ...]:
        """Those of the change that has just been made, for a listener to ask for."""
        return () if self.curtain.showing else moments(self.campaign, self._fresh)

    @property
    def undo_title(self) -> str:
        return self.file.title(self._state.head)

    @property
    def redo_title(self) -> str:
        return self.file.title(self._state.head + 1)

    # Changing it

    def perform(self, command: Command) -> Sequence[Entry]:
        """Returns what was logged. Raises Refused, having changed nothing, if it cannot be done."""
        name = " ".join(command.words).lower()
        if name in curtain.COMMANDS:
            return self._draw_curtain(name)
        step = {"undo": self._undo, "redo": self._redo}.get(name)
        while True:
            self.refresh()
            try:
                return step() if step else self._begin(command)
            except Stale:
                continue

    def answer(self, typed: Sequence[str], rolls_the_rest: bool = False) -> None:
        """Gives one typed answer for each die that is wanted; an empty one is rolled."""
        pending, tape = self._question()
        wants = zip(pending.prompt.wants, typed, strict=True)
        throws = (*tape.throws, *(read_answer(want, text) for want, text in wants))
        self._resume(replace(tape, throws=throws, rolls_the_rest=rolls_the_rest))

    def decide(self, *options: str) -> None:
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
        """Takes in what another program has written. That ends any open question."""
        state, drawn, file = self._state, self._curtain_revision, self.file
        self._check_not_older()
        # Until both hold still, or a `blank` might be seen after the secret that it was to cover.
        while (file.revision(), file.curtain_revision()) != (
            self._state.revision,
            self._curtain_revision,
        ):
            if file.revision() != self._state.revision:
                self._moved(file.load())
            self._curtain_revision, self.curtain = file.curtain()
        if moved := self._state is not state:
            self._fresh, self.pending = file.log_between(state.head, self._state.head), None
        if moved or drawn != self._curtain_revision:
            self._notify()
        return moved

    def _check_not_older(self) -> None:
        if self.file.revision() < self._state.revision:
            raise Refused(f"{self.file.path.name} was overwritten with an older copy.{WAY_OUT}")

    def save_copy(self, path: Path) -> None:
        """If the file has been spoilt, the copy is of what is in memory: it has no history,
        and only the latest of the log."""
        try:
            self._check_not_older()
            self.file.check()
        except Refused:
            held = vars(self)
            pictures = {}
            with suppress(Refused):
                pictures = {name: self.file.picture(name) for name in self.campaign.pictures()}
            log, readings = tuple(held.get("log", ())), tuple(held.get("readings", ()))
            with closing(
                CampaignFile.in_memory(Outcome(self.campaign, log, readings, pictures))
            ) as file:
                file.save_copy(path)
        else:
            self.file.save_copy(path)

    def rescue(self) -> None:
        """For when the file is gone or spoilt: what stands goes into a backup at once."""
        if self._rescued != self._state.revision:
            backups.take(self.file.path, "rescued when its file went wrong", self.save_copy)
            self._rescued = self._state.revision

    def _draw_curtain(self, command: str) -> list[Entry]:
        """It takes effect even if it cannot be saved: a full disk must not keep a stream on."""
        with suppress(Refused):
            self.refresh()
        self.curtain = self.curtain.after(command, self.live)
        try:
            self._curtain_revision = self.file.draw_curtain(self.curtain)
        finally:
            self._notify()
        return [self._report(f"The player screen is {self.curtain.state}.")]

    def _report(self, text: str) -> Entry:
        """An answer to a command, which is no part of the log."""
        return Entry(self.campaign.clock.seconds, "rulings", (Part(text),))

    def _begin(self, command: Command) -> Sequence[Entry]:
        if (action := find_action(self.game, command.words)) and action.asks:
            answer = run(self.game, self.campaign, command, "", None).outcome
            return answer.entries if answer else ()
        if self.pending:
            raise Refused("A question is waiting under the log: answer or cancel it first.")
        # The revision is in the seed so that an action after an undo gets fresh dice.
        seed = f"{self.campaign.header.seed}:{self._state.revision}"
        try:
            return self._run(
                _Attempt(command, self.campaign, seed, Tape() if self._attended else None)
            )
        except Refused as refusal:
            raise of_another_game(self.game, command) or refusal from None

    def _question(self) -> tuple[Pending, Tape]:
        if self.pending is None or self.pending.attempt.tape is None:
            raise Refused("Nothing is waiting for an answer.")
        return self.pending, self.pending.attempt.tape

    def _resume(self, tape: Tape) -> None:
        pending, old = self._question()
        with self._unless_stale():
            self._run(replace(pending.attempt, tape=tape, earlier=(*pending.attempt.earlier, old)))

    @contextmanager
    def _unless_stale(self) -> Iterator[None]:
        try:
            yield
        except Stale:
            self.refresh()
            raise Refused("The campaign was changed from outside: do that again.") from None

    def _run(self, attempt: _Attempt) -> Sequence[Entry]:
        result = run(self.game, attempt.base, attempt.command, attempt.seed, attempt.tape)
        if result.outcome and result.outcome != attempt.saved:
            self._commit(result, result.outcome, attempt)
        self.pending = None
        if result.prompt and result.so_far:
            saved = len(result.outcome.entries) if result.outcome else 0
            unsaved = replace(result.so_far, entries=result.so_far.entries[saved:])
            self.pending = Pending(replace(attempt, saved=result.outcome), result.prompt, unsaved)
        self._notify()
        return result.outcome.entries if result.outcome else ()

    def _commit(self, result: Run, outcome: Outcome, attempt: _Attempt) -> None:
        if problem := flaw(outcome.campaign):
            raise ValueError(f"{result.title} would break the campaign: {problem}")
        base = attempt.base if attempt.saved else None
        if (dropped := self.file.last_step() - self.head) >= LONG_WAY_BACK and self.file.is_on_disk:
            backups.take(self.file.path, f"before {dropped} undone steps were dropped")
        log, readings = vars(self).get("log"), vars(self).get("readings")
        self._moved(self.file.commit(self._state, step_title(result, outcome), outcome, base))
        if base is None and log is not None:
            self.log = [*log, *outcome.entries][-RECENT_ENTRIES:]
        if base is None and readings is not None:
            self.readings = [*readings, *outcome.readings] if outcome.readings else readings
        self._fresh = outcome.entries[len(attempt.saved.entries) if attempt.saved else 0 :]

    def _undo(self) -> Sequence[Entry]:
        if self.pending:
            self.cancel()
            return ()
        return self._travel("undo", "Undone", self.undo_title, self.head - 1)

    def _redo(self) -> Sequence[Entry]:
        self.pending = None if self.redo_title else self.pending
        return self._travel("redo", "Redone", self.redo_title, self.head + 1)

    def _travel(self, verb: str, done: str, title: str, head: int) -> list[Entry]:
        if not title:
            raise Refused(f"There is nothing to {verb}.")
        self._moved(self.file.go_to(self._state, head))
        self._notify()
        return [self._report(f"{done}: {title}")]

    def _moved(self, state: State) -> None:
        self._state = state
        for cached in ("log", "whole_log", "readings", "offers", "live"):
            vars(self).pop(cached, None)

    def _notify(self) -> None:
        for listener in list(self.listeners):
            listener()
        self._fresh = ()

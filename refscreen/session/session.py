"""Performs commands on an open campaign, keeps their questions open, and undoes.

The search, the show, the gate and amending are imported on use, since `do` seldom needs them.
"""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from time import time
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from refscreen.actions import interludes
from refscreen.actions.journal import showing
from refscreen.base.errors import Refused
from refscreen.engine.action import AnyAction
from refscreen.engine.cup import Tape, TypedFace
from refscreen.engine.prompt import read_answer
from refscreen.engine.runner import Request, Run
from refscreen.engine.text.commands import Command, request_of
from refscreen.games.catalogue import of_another_game
from refscreen.model.call import Call
from refscreen.model.log import Entry, Part
from refscreen.model.outcome import Outcome
from refscreen.player.curtain import Order
from refscreen.player.show.cueing import Cueing
from refscreen.session import own_commands
from refscreen.session.change import Aspect
from refscreen.session.own_commands import NOT_ON_AIR, Amend, Find, Stepping
from refscreen.session.questions import QUESTION_WAITS, Attempt, Pending, question_of
from refscreen.session.writer import Writer
from refscreen.storage import readying
from refscreen.storage.campaign_file import CampaignFile, Footing, State

if TYPE_CHECKING:
    from refscreen.session.amending import Amendable
    from refscreen.session.search.finder import Finder
    from refscreen.session.show import Milliseconds, Show


class _Spell(Struct, frozen=True):
    """A spell of typing, whose next write replaces its last."""

    key: Hashable
    footing: Footing
    state: State
    """As its last write left the campaign."""


class Session(Writer):
    """One open campaign. Every change to it goes through here, and is saved before it is shown.

    `perform` runs a call and saves its outcome as one step, which can be undone. If the rule
    needs real dice or a decision, the call waits in `pending` until `answer`, `decide` or
    `cancel`. After each change the `listeners` are called with a `Change` that describes it.

    Other programs may write to the same file. `refresh` takes in what they did.
    """

    def __init__(self, file: CampaignFile, attended: bool = False) -> None:
        """Only an attended session asks for dice and decisions."""
        super().__init__(file)
        self._attended = attended
        self._spell: _Spell | None = None
        self._show: Show | None = None

    @classmethod
    def open(cls, path: Path, attended: bool = False) -> "Session":
        """Opens a campaign to play it. From here on, all that it shows is also in a backup."""
        session = cls.on(readying.open_to_play(path), attended)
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

    @cached_property
    def finder(self) -> "Finder":
        from refscreen.session.search.finder import Finder

        return Finder(self)

    def perform(
        self, call: Call, faces: Sequence[TypedFace] = (), offer: int = 0
    ) -> Sequence[Entry]:
        """Performs a call, and returns what was logged.

        `faces` are real dice that are already thrown, and `offer` is the one that it takes up.
        Raises Refused, having changed nothing, if it cannot be done.
        """
        return self._on_the_latest(lambda: self._begin(Request(call, tuple(faces), offer)))

    def obey(self, command: Command) -> Sequence[Entry]:
        """Like `perform`, for a typed command."""
        match own_commands.read(command):
            case Stepping.UNDO:
                return self.undo()
            case Stepping.REDO:
                return self.redo()
            case Order() as order:
                return self.draw_curtain(order)
            case Cueing() as cueing:
                return [self._report(self.cue(cueing))]
            case Find(words):
                return self._on_the_latest(lambda: self._find(words))
            case Amend((place, face)):
                return self.amend(place, face, command.faces)
            case Amend():
                raise Refused(own_commands.AMEND_WHAT)
        return self._on_the_latest(lambda: self._begin(self._read(command)))

    def write(self, call: Call, spell: Hashable | None = None) -> Sequence[Entry]:
        """Saves the referee's own words. An open question stays open, and comes after them.

        Writes with the same `spell`, and nothing between them, are one step.
        """
        return self._on_the_latest(partial(self._write, Request(call), spell))

    def amend(
        self,
        place: str,
        face: str,
        faces: Sequence[TypedFace] = (),
        seen: "Amendable | None" = None,
    ) -> Sequence[Entry]:
        """Plays the last action again with another face on one die, in place of its step.

        `place` counts its dice from 1, as the log shows them, and `faces` are for any new throws.
        If a die was pointed at, `seen` is the step that it was in.
        """
        return self._on_the_latest(partial(self._begin_amending, place, face, tuple(faces), seen))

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
                self._step_to(self.head - 1)
            *earlier, tape = attempt.earlier
            self._run(replace(attempt, tape=tape, earlier=tuple(earlier), saved=None))

    def undo(self) -> Sequence[Entry]:
        """Undoes the last step, or only cancels the open question if there is one."""
        return self._on_the_latest(self._undo)

    def redo(self) -> Sequence[Entry]:
        return self._on_the_latest(self._redo)

    def go_to(self, step: int) -> None:
        """Undoes or redoes until that step is the last that stands."""
        with self._unless_stale():
            self._step_to(step)
        self.cancel()

    def cancel(self) -> None:
        """Drops the open question, and whatever its command had not yet saved."""
        self.pending = None
        self._notify()

    def draw_curtain(self, order: Order) -> list[Entry]:
        """Performs blank, hold or live, even if the file cannot be read."""
        with suppress(Refused):
            self.refresh()
        try:
            drawn = self.curtain.after(order, self.live_with_log)
            if drawn.showing and not self.curtain.showing:
                drawn = replace(drawn, since=self.revision)
            self._state = self._cord.draw(drawn, self._state)
        finally:
            self._notify(Aspect.CURTAIN)
        return [self._report(f"The player screen is {self.curtain.state}.")]

    def put_on_air(self, clock: "Milliseconds") -> "Show":
        """The session's show, which starts when it is first asked for."""
        from refscreen.session.show import Show

        self._show = self._show or Show(self, clock)
        return self._show

    def cue(self, order: Cueing) -> str:
        """Reveals, replays or dismisses, and says what came of it."""
        if self._show is None:
            raise Refused(NOT_ON_AIR)
        said = self._show.obey(order)
        self._notify(Aspect.CUES)
        return said

    def _find(self, words: str) -> list[Entry]:
        if not words.strip():
            raise Refused(own_commands.FIND_WHAT)
        return [self._report(line) for line in self.finder.search(words).lines()]

    def _report(self, text: str) -> Entry:
        """An answer to a command, which is no part of the log."""
        return Entry(self.campaign.clock.seconds, "rulings", (Part(text),))

    def _read(self, command: Command) -> Request:
        """What a command asks for, of the campaign as it stands."""
        try:
            return request_of(self.game, self.campaign, command)
        except Refused as refusal:
            raise of_another_game(self.game, command) or refusal from None

    def _begin(self, request: Request) -> Sequence[Entry]:
        """Starts a call. One that only asks something is answered, and leaves no step."""
        action = self.game.action_of(request.call)
        if action.writes_text:
            return self._write(request, None)
        if action.asks:
            answer = self.game_maker.run(self.campaign, request, "", None).outcome
            return answer.entries if answer else ()
        if self.pending:
            raise Refused(QUESTION_WAITS)
        if action is showing.present:
            from refscreen.session import recaps

            call = recaps.with_recap(
                self.game, self.campaign, lambda: self.log_as_seen, request.call
            )
            request = replace(request, call=call)
        self._refuse_an_empty_scene(action)
        audience = self.audience
        if action in interludes.WITH_A_COUNTDOWN:
            audience = replace(audience, real_time=int(time()))
        request = replace(request, audience=audience)
        tape = Tape() if self._attended else None
        return self._run(Attempt(request, self.campaign, self._seed, tape))

    def _refuse_an_empty_scene(self, action: AnyAction) -> None:
        interlude = interludes.FROM_THE_LOG.get(action)
        if interlude is None or action.why_not(self.campaign):
            return
        from refscreen.player.gate import has_something_to_show

        if not has_something_to_show(self.game, self.campaign, interlude, lambda: self.whole_log):
            raise Refused("The players know of nothing that this scene would show.")

    def _begin_amending(
        self, place: str, face: str, faces: tuple[TypedFace, ...], seen: "Amendable | None"
    ) -> Sequence[Entry]:
        from refscreen.session import amending

        if self.pending:
            raise Refused(QUESTION_WAITS)
        last = self.amendable()
        if seen not in (None, last):
            raise Refused("That die is no longer of the last action.")
        earlier = amending.corrected(last, place, face)
        request = Request(
            earlier.call, faces, earlier.offer, audience=earlier.audience, earlier=earlier
        )
        base = self.file.campaign_at(self._state, last.step - 1)
        tape = Tape() if self._attended else None
        return self._run(Attempt(request, base, self._seed, tape, replaces=last.step))

    def _replace_step(self, attempt: Attempt, step: int) -> Sequence[Entry]:
        """Runs an amendment. Once it has no more questions, it takes the step's place."""
        from refscreen.session import amending

        result = self._result(attempt)
        if result.prompt:
            self.pending = question_of(attempt, replace(result, outcome=None))
            self._notify()
            return ()
        result = amending.marked(result)
        assert result.outcome is not None
        outcome = result.outcome
        runs = [result, *self._written_again(step, outcome, attempt.base.header.next_id)]
        told = self._told(self.campaign, self.log)
        fresh = self._news_of_amendment(told, outcome.campaign, outcome.entries)
        self._commit(Footing(step - 1, attempt.base), runs, fresh)
        self.pending = None
        self._notify()
        return outcome.entries

    def _written_again(self, amended: int, outcome: Outcome, first_id: int) -> list[Run]:
        """Runs the writing that followed a step on top of that step's new outcome."""
        from refscreen.session import rewriting

        runs = []
        campaign = outcome.campaign
        for step in range(amended + 1, self.head + 1):
            old = self.file.campaign_at(self._state, step - 1)
            written = self.file.performance(step)
            assert written is not None
            call = rewriting.call_for(self.game, written.call, old, campaign, first_id)
            offer = rewriting.offer_for(written, outcome.entries, first_id)
            run = self.game_maker.run(campaign, Request(call, offer=offer), written.seed, None)
            assert run.outcome is not None
            campaign = run.outcome.campaign
            runs.append(run)
        return runs

    @property
    def _seed(self) -> str:
        """The seed of the next command. With the revision in it, an undo gives fresh dice."""
        return f"{self.campaign.header.seed}:{self.revision}"

    def _write(self, request: Request, spell: Hashable | None) -> Sequence[Entry]:
        """Saves the words as a step, and runs any waiting call again on top of it."""
        attempt = self.pending.attempt if self.pending else None
        if attempt and attempt.replaces is not None:
            # An amendment stays under the words, and takes them up when it ends.
            attempt = None
        footing = self._footing(attempt)
        last = self._spell
        untouched = last is not None and last.state.position == self._state.position
        # It is not the step under the footing if a long action came after it and was cancelled.
        if last and untouched and last.key == spell and footing.step == last.footing.step + 1:
            footing = last.footing
        written = self.game_maker.run(footing.campaign, request, self._seed, None)
        if written.outcome is None:
            return ()
        runs = [written]
        if attempt:
            attempt = replace(attempt, base=written.outcome.campaign)
            runs.append(self._result(attempt))
        self._commit(footing, runs, fresh=())
        self._spell = None if spell is None else _Spell(spell, footing, self._state)
        if attempt:
            self.pending = question_of(attempt, runs[-1])
        self._notify()
        return written.outcome.entries

    def _question(self) -> tuple[Pending, Tape]:
        """The waiting call and its tape. Refuses if there is none."""
        if self.pending is None or self.pending.attempt.tape is None:
            raise Refused("Nothing is waiting for an answer.")
        return self.pending, self.pending.attempt.tape

    def _resume(self, tape: Tape) -> None:
        """Runs the waiting call again with a longer tape."""
        pending, old = self._question()
        with self._unless_stale():
            self._run(replace(pending.attempt, tape=tape, earlier=(*pending.attempt.earlier, old)))

    def _result(self, attempt: Attempt) -> Run:
        return self.game_maker.run(attempt.base, attempt.request, attempt.seed, attempt.tape)

    def _run(self, attempt: Attempt) -> Sequence[Entry]:
        """Runs an attempt, saves what it has settled, and keeps the question that it ends on."""
        if attempt.replaces is not None:
            return self._replace_step(attempt, attempt.replaces)
        result = self._result(attempt)
        if result.outcome and result.outcome != attempt.saved:
            shown = len(attempt.saved.entries) if attempt.saved else 0
            self._commit(self._footing(attempt), [result], result.outcome.entries[shown:])
        self.pending = question_of(attempt, result)
        self._notify()
        return result.outcome.entries if result.outcome else ()

    def _footing(self, attempt: Attempt | None) -> Footing:
        """Where an attempt's step goes. It replaces the part of it that is already saved."""
        if attempt and attempt.saved:
            return Footing(self.head - 1, attempt.base)
        return Footing(self.head, self.campaign)

    def _undo(self) -> Sequence[Entry]:
        if self.pending:
            stands = self.pending.what_stands
            self.cancel()
            return [self._report(stands)] if stands else ()
        title = self.undo_title
        if not title:
            raise Refused("There is nothing to undo.")
        self._step_to(self.head - 1)
        self._notify()
        return [self._report(f"Undone: {title}")]

    def _redo(self) -> Sequence[Entry]:
        title = self.redo_title
        if not title:
            raise Refused("There is nothing to redo.")
        self.pending = None
        self._step_to(self.head + 1)
        self._notify()
        return [self._report(f"Redone: {title}")]

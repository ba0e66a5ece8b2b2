"""Feeds the director from a session: each step's cues, and whatever takes them back."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.model import sides
from refscreen.model.events import Died
from refscreen.model.log import Entry
from refscreen.model.outcome import Outcome
from refscreen.player.curtain import Showing
from refscreen.player.gate import publish_cues, publish_screen, publish_wait
from refscreen.player.secrecy import Secrecy
from refscreen.player.show import lagging
from refscreen.player.show.cue import Cue
from refscreen.player.show.cueing import Cueing
from refscreen.player.show.director import Director
from refscreen.player.show.on_air import OnAir
from refscreen.player.show.take import Shot, Take
from refscreen.session import hindsight
from refscreen.session.change import Change, Move
from refscreen.session.writer import Writer

Milliseconds = Callable[[], int]
"""A clock that never goes back."""
Span = tuple[int, int]
"""Some steps of the history: those after the first number, up to the second."""


class Show:
    """What one session has on the air. It hears each change before the other listeners do."""

    def __init__(self, session: Writer, clock: Milliseconds) -> None:
        self._session = session
        self.clock = clock
        self.director = Director()
        self._latest = self._shot()
        self._head = session.head
        self._unsaved: Take | None = None
        """What has been told of an action that is waiting for dice."""
        self._held = session.curtain.held
        """The curtain's hold, which is of play as it stood."""
        self._frozen: Showing | None = None
        """What was on the air when that hold began, which may have been behind play."""
        self._frozen_band = OnAir()
        """The deaths that were on show then. Play behind the hold does not change them."""
        self._is_live = False
        self.director.live = self._latest.showing
        self.hear(Change())
        session.listeners.insert(0, self.hear)

    # What is on the air

    @property
    def showing(self) -> Showing:
        """What the players see now."""
        curtain = self._session.curtain
        if curtain.showing is None:
            return self.director.showing
        if self._frozen and not curtain.blank:
            return self._frozen
        return curtain.showing

    @property
    def on_air(self) -> OnAir:
        if self._session.curtain.blank:
            return OnAir()
        if self._is_live:
            return self.director.on_air
        return replace(self._frozen_band, view=self.showing.view)

    @property
    def sleeps_ms(self) -> int | None:
        """How soon `wake` must be called, if at all."""
        due = self.director.wakes_at
        return None if due is None else max(0, due - self.clock())

    def wake(self) -> None:
        self.director.advance(self.clock())

    # Notices of death, which outlast a restart

    @property
    def undismissed(self) -> list[Span]:
        """The steps that tell of each death that has yet to be dismissed."""
        saved = (each for each in self.director.undismissed if each is not self._unsaved)
        return [(min(each.before.step, each.step - 1), each.step) for each in saved]

    def put_back(self, spans: Sequence[Span]) -> None:
        """Puts up the deaths that some steps tell of, as the present secrets allow."""
        session = self._session
        for after, last in spans:
            if last <= session.head and (after, last) not in self.undismissed:
                entries = [entry for _, entry in session.file.log_between(after, last)]
                cues = publish_cues(session.game, session.campaign, entries)
                take = Take(last, entries, cues, replace(self._latest, step=after), self._latest)
                self.director.put_back(take)
                self._drop_overruled_deaths(take)

    # The referee's orders

    def obstacle(self, order: Cueing) -> str | None:
        """Why an order cannot be carried out now, if it cannot."""
        if order is Cueing.DISMISS:
            return None if self.director.deaths else "No death is on the player screen."
        if order is Cueing.AGAIN and self.director.last_cue is None:
            return "There is no result to play again."
        if order is not Cueing.AGAIN and not self.director.held_back:
            return "No result is waiting to be revealed."
        if not self._is_live:
            return f"The player screen is {self._session.curtain.state}: go live first."
        return None

    def obey(self, order: Cueing) -> str:
        """Carries out an order, and says what came of it."""
        if obstacle := self.obstacle(order):
            raise Refused(obstacle)
        director = self.director
        match order:
            case Cueing.NEXT:
                said = f"Revealed: {director.held_back[0].headline}"
                director.release_next()
            case Cueing.ALL:
                said = f"Revealing {counted(len(director.held_back), 'result')}."
                director.release_all()
            case Cueing.AGAIN:
                said = "The last result plays again."
                director.replay(self.clock())
            case Cueing.DISMISS:
                said = f"{counted(len(director.deaths), 'death')} dismissed."
                director.dismiss()
                self._frozen_band = OnAir()
        self.wake()
        return said

    # Following the session

    def hear(self, change: Change) -> None:
        if self._unsaved and not self.director.is_behind:
            self._unsaved.reached = self.director.live
        self._follow_curtain()
        if change.move:
            self._follow_play(change)
        self._follow_question()
        self._latest = self._shot()
        shot = self._unsaved.after if self._unsaved else self._latest
        self.director.live = shot.showing
        if not self._is_timed:
            self.director.release_all()
        if self._is_live:
            self.director.resume(self._is_timed)
        self.wake()

    @property
    def _is_timed(self) -> bool:
        return self._session.campaign.screen.timed

    def _shot(self) -> Shot:
        session = self._session
        return Shot(session.live, session.game, session.campaign, session.log, session.head)

    def _follow_curtain(self) -> None:
        curtain = self._session.curtain
        is_another_hold = curtain.held != self._held
        if is_another_hold:
            self._held = curtain.held
            is_behind = self._is_live or self._is_timed
            self._frozen = self.director.showing if is_behind else None
        self._is_live = curtain.showing is None
        if not self._is_live:
            self.director.pause()
        if is_another_hold:
            self._frozen_band = self.director.on_air

    def _follow_play(self, change: Change) -> None:
        """Takes back what no longer stands, queues what is new, and covers what is now secret."""
        session = self._session
        is_the_same = self._is_an_unseen_amendment(change)
        fresh = () if is_the_same else self._fresh_entries(change)
        self._head = session.head
        doubtful = [] if is_the_same else self._replaced(change)
        fallen = [each for each in doubtful if not self._stands(each, fresh)]
        for take in fallen:
            self.director.take_back(take)
        after = self._shot()
        cues = publish_cues(session.game, session.campaign, fresh) if fresh else ()
        if cues:
            self.director.wait = None
        if self._unsaved and (cues or not session.pending):
            self._unsaved.after = after
            self._go_on(self._unsaved, fresh, cues)
            self._unsaved = None
        elif cues:
            take = Take(session.head, fresh, cues, self._before(change, fallen), after)
            self.director.add(take, cues, self._is_timed)
        is_covering = hindsight.is_called_for(self._latest.campaign, session.campaign)
        if change.move is Move.UNDONE and not is_covering:
            # What an undone alias has covered is laid bare again.
            is_covering = hindsight.is_called_for(session.campaign, self._latest.campaign)
        for take in self.director.takes:
            if is_covering and take is not self._unsaved:
                self._cover(take)
            self._drop_overruled_deaths(take)

    def _fresh_entries(self, change: Change) -> Sequence[Entry]:
        """The entries to tell of. A step that is redone by itself is told again."""
        session = self._session
        if change.move is not Move.REDONE:
            return change.entries
        if session.head != self._head + 1:
            return ()
        return session.log[len(session.log_up_to(self._head)) :]

    def _replaced(self, change: Change) -> list[Take]:
        """The takes whose steps may have been undone or replaced."""
        saved = (each for each in self.director.takes if each is not self._unsaved)
        return [each for each in saved if change.kept is not None and each.step > change.kept]

    def _is_an_unseen_amendment(self, change: Change) -> bool:
        """Whether a die was corrected, and the audience would be told just what it was before."""
        session = self._session
        is_amendment = any(each.marks_amendment for each in change.entries)
        if change.move is not Move.AMENDED or not is_amendment:
            return False
        if any(each.public for each in change.entries):
            return False
        told = [each for each in self._replaced(change) if not self._stands(each, ())]
        if not told:
            return True
        cues = publish_cues(session.game, session.campaign, session.amendable().entries)
        return all(cue in cues for take in told for cue in take.cues)

    def _stands(self, take: Take, fresh: Sequence[Entry]) -> bool:
        """Whether a take is still in the log, and is not about to be told again."""
        session = self._session
        if take.step > session.head or all(each in fresh for each in take.entries):
            return False
        return all(each in session.log for each in take.entries)

    def _before(self, change: Change, fallen: Sequence[Take]) -> Shot:
        """The screen that a new take starts from. It must hold nothing that was taken back."""
        if fallen and fallen[0].step == self._session.head:
            return fallen[0].before
        if change.outside and change.move is Move.AMENDED:
            return self._shot()
        return fallen[0].before if fallen else self._latest

    def _follow_question(self) -> None:
        """Says who must roll what, after telling what has led up to it.

        A secret die or a decision shows nothing of itself. If a player has rolled just before it,
        their result is told, as it would be if the action had ended there.
        """
        session = self._session
        pending = session.pending
        if pending is None:
            self.director.wait = None
            if self._unsaved:
                self.director.take_back(self._unsaved)
            self._unsaved = None
            return
        so_far = pending.so_far
        wait = publish_wait(session.game, so_far.campaign, pending.prompt, so_far.entries)
        self.director.wait = wait
        if wait is None and self._unsaved is None:
            return
        if pending.attempt.replaces is None:
            self._unsaved = self._unsaved or Take(0, (), (), self._shot(), self._shot())
            cues = publish_cues(session.game, so_far.campaign, so_far.entries)
            self._unsaved.after = self._shot_under_way(so_far, cues)
            self._go_on(self._unsaved, so_far.entries, cues)

    def _shot_under_way(self, so_far: Outcome, cues: Sequence[Cue]) -> Shot:
        """The screen once the cues of an unfinished action have landed."""
        session = self._session
        shot = self._shot()
        if not cues:
            return shot
        log = [*session.log, *so_far.entries]
        view = publish_screen(session.game, so_far.campaign, log, lambda: session.whole_log)
        return replace(shot, showing=lagging.under_way(shot.showing, view, cues))

    def _go_on(self, take: Take, entries: Sequence[Entry], cues: Sequence[Cue]) -> None:
        """Gives a take all its cues so far, and queues those that it did not have."""
        untold = list(cues)
        for cue in take.cues:
            if cue in untold:
                untold.remove(cue)
        self.director.retell(take, lambda cue: cue if cue in cues else None)
        take.step = self._session.head
        take.entries = entries
        take.cues = cues
        self.director.add(take, untold, self._is_timed)

    def _cover(self, take: Take) -> None:
        """Passes a take through the gate again, with the present secrets."""
        take.before = self._retaken(take.before)
        take.after = self._retaken(take.after)
        take.reached = None
        cues = publish_cues(take.after.game, take.after.campaign, take.entries)
        self.director.retell(take, partial(_successor, take.cues, cues))
        take.cues = cues

    def _retaken(self, shot: Shot) -> Shot:
        """A still scene on it reads no more of the log than there was at the time."""
        log_so_far = partial(self._session.whole_log_up_to, shot.step)
        return hindsight.retaken(shot, self._session.campaign, log_so_far)

    def _drop_overruled_deaths(self, take: Take) -> None:
        """Takes back the death of a friend whom the players now know to be alive."""
        session = self._session
        secrecy = Secrecy(session.game, session.campaign)
        living = set()
        for death in (each.event for each in take.entries if isinstance(each.event, Died)):
            creature = session.campaign.creatures.get(death.who)
            if creature and sides.is_friend(creature):
                known = secrecy.as_known(creature)
                if known.alive and not known.has(death.condition):
                    living.add(secrecy.name_of(creature))

        def unless_overruled(cue: Cue) -> Cue | None:
            is_overruled = cue.lasts_ms is None and not living.isdisjoint(cue.changes)
            return None if is_overruled else cue

        if living and take is not self._unsaved:
            self.director.retell(take, unless_overruled)


def _successor(old: Sequence[Cue], new: Sequence[Cue], cue: Cue) -> Cue | None:
    """What one of a step's cues has become, now that the step is told otherwise."""
    if cue in new:
        return cue
    if len(old) == len(new):
        return new[old.index(cue)]
    reworded = (each for each in new if each not in old)
    return next((each for each in reworded if (each.kind, each.face) == (cue.kind, cue.face)), None)

"""Decides which cue is on the air, for how long, and how far behind play the view is.

It has no clock: it is given the time, in milliseconds, and says when it must next be woken.
"""

from collections.abc import Callable, Sequence

from msgspec import Struct

from refscreen.player.curtain import Showing
from refscreen.player.show import lagging
from refscreen.player.show.cue import Cue
from refscreen.player.show.on_air import OnAir
from refscreen.player.show.take import Take
from refscreen.player.view import BLANK

LONGEST_LAG_MS = 7000
"""How far behind play the screen may fall before it drops cues that are not important."""
MOST_DEATHS = 8
_HURRIED_SMALL_MS = 700
_HURRIED_MS = 1200
_HURRIED_IMPORTANT_MS = 1800
_HURRIED_DEATH_MS = 3500


class Beat(Struct, eq=False):
    """A cue on its way through the queue, the band and, if it stays, the row of deaths."""

    take: Take
    cue: Cue
    is_released: bool = True
    """False while it waits for the referee's key."""
    is_called_for: bool = False
    """Whether the referee has pressed that key for it alone, and so expects it promptly."""
    is_replay: bool = False
    """Whether the view has been past it before, so that it holds nothing back."""

    @property
    def stays(self) -> bool:
        return self.cue.lasts_ms is None

    @property
    def hurried_ms(self) -> int:
        """How long it is left up once it has landed, when more is pressing."""
        if self.cue.lasts_ms is None:
            return _HURRIED_DEATH_MS
        if self.cue.is_important:
            return min(self.cue.lasts_ms, _HURRIED_IMPORTANT_MS)
        return min(self.cue.lasts_ms, _HURRIED_SMALL_MS if self.cue.is_small else _HURRIED_MS)


class Director:
    """Plays cues in order. Tell it what has happened, then `advance` it, then read `on_air`."""

    def __init__(self) -> None:
        self.live = Showing(BLANK)
        """The screen as play has left it, which is on the air once every cue has landed."""
        self.wait: Cue | None = None
        """Who must roll what. It has the band when no result does."""
        self._queue: list[Beat] = []
        self._band: Beat | None = None
        self._lands_at = 0
        self._has_landed = True
        self._wait_shown: Cue | None = None
        self._serial = 0
        self._deaths: list[Beat] = []
        self._last: Beat | None = None
        self._is_paused = False

    # What is on the air

    @property
    def on_air(self) -> OnAir:
        cue = self._band.cue if self._band else self._wait_shown
        return OnAir(
            self.showing.view,
            cue,
            self._serial if cue else 0,
            has_landed=self._band is None or self._has_landed,
            deaths=tuple(self._plaques()[-MOST_DEATHS:]),
        )

    @property
    def showing(self) -> Showing:
        """The screen as far as the cues that have landed explain it."""
        to_come = self._unlanded()
        if self._band and self._is_cutting_away():
            past = self._band.take.after.showing
        elif to_come:
            take = to_come[0].take
            past = lagging.part_way(take, [each.cue for each in to_come if each.take is take])
        else:
            return self.live
        return lagging.without_the_withdrawn(past, self.live)

    @property
    def is_behind(self) -> bool:
        """Whether the view on the air has yet to catch up with play."""
        return bool(self._unlanded()) or self._is_cutting_away()

    @property
    def wakes_at(self) -> int | None:
        """When the air next changes by itself, if it does."""
        band = self._band
        if band is None or self._is_paused:
            return None
        if not self._has_landed:
            return self._lands_at
        if self._is_pressed(band):
            return self._lands_at + band.hurried_ms
        return None if band.cue.lasts_ms is None else self._lands_at + band.cue.lasts_ms

    @property
    def held_back(self) -> list[Cue]:
        """The cues that wait for the referee, the next first."""
        return [each.cue for each in self._queue if not each.is_released]

    @property
    def deaths(self) -> list[Cue]:
        """The deaths that are on show, in the band or beside it."""
        return [*self._plaques(), *self._death_in_the_band()]

    def _death_in_the_band(self) -> list[Cue]:
        return [self._band.cue] if self._band and self._band.stays and self._has_landed else []

    def _plaques(self) -> list[Cue]:
        """The deaths beside the band. Someone's rising takes the place of their death."""
        beside = [each.cue for each in self._deaths]
        latest = {each.changes: each for each in (*beside, *self._death_in_the_band())}
        return [each for each in beside if latest[each.changes] is each]

    @property
    def last_cue(self) -> Cue | None:
        """The one that a replay would show."""
        return self._last.cue if self._last else None

    @property
    def takes(self) -> list[Take]:
        """Those of which anything is still to come, on show or replayable, the oldest first."""
        beats = (*self._deaths, self._last, self._band, *self._queue)
        return sorted(dict.fromkeys(each.take for each in beats if each), key=lambda t: t.step)

    @property
    def undismissed(self) -> list[Take]:
        """Those with a death that is on show or still to come, the oldest first."""
        beats = (*self._deaths, self._band, *self._queue)
        return list(dict.fromkeys(each.take for each in beats if each and each.stays))

    def _unlanded(self) -> list[Beat]:
        tumbling = [self._band] if self._band and not self._has_landed else []
        return [each for each in (*tumbling, *self._queue) if not each.is_replay]

    def _is_cutting_away(self) -> bool:
        """Whether what follows the landed cue in the band is with another group."""
        band = self._band
        if band is None or band.is_replay or not self._has_landed:
            return False
        to_come = self._unlanded()
        if to_come and to_come[0].take is band.take:
            return False
        following = to_come[0].take.before.showing if to_come else self.live
        return following.view.group != band.take.after.showing.view.group

    def _is_pressed(self, band: Beat) -> bool:
        """Whether the cue in the band should give way as soon as it can have been read."""
        released = [each for each in self._queue if each.is_released]
        if not released:
            return self._is_cutting_away() or bool(self.wait and not self._queue)
        if band.stays or self.wait or released[-1].take is not band.take:
            return True
        if released[-1].is_called_for:
            return True
        in_full = sum(self._tumble_ms(each) + (each.cue.lasts_ms or 0) for each in released)
        return in_full > LONGEST_LAG_MS

    def _tumble_ms(self, beat: Beat) -> int:
        return beat.cue.lands_ms if self.live.view.motion else 0

    # Time

    def advance(self, now: int) -> None:
        """Makes the changes that are due. Each cue's time runs from when it is really put up."""
        if self._is_paused:
            return
        if self._band and not self._has_landed and now >= self._lands_at:
            self._has_landed = True
            self._lands_at = now
        due = self.wakes_at
        if due is not None and now >= due:
            self._clear_band()
        if self._band is None and self._queue and self._queue[0].is_released:
            self._enter(self._queue.pop(0), now)
        wait = None if self._band or self._queue else self.wait
        if wait and wait != self._wait_shown:
            self._serial += 1
        self._wait_shown = wait

    def _enter(self, beat: Beat, now: int) -> None:
        self._band = beat
        self._last = beat
        self._serial += 1
        self._lands_at = now + self._tumble_ms(beat)
        self._has_landed = self._lands_at == now

    def _clear_band(self) -> None:
        """Empties the band. A death goes beside it, and an unlanded cue back to the queue."""
        if self._band and not self._has_landed:
            self._queue.insert(0, self._band)
        elif self._band and self._band.stays:
            self._deaths.append(self._band)
        self._band = None

    # Play

    def add(self, take: Take, cues: Sequence[Cue], is_timed: bool) -> None:
        """Queues cues of a take. If the reveal is timed, each waits to be released."""
        self._queue += [Beat(take, cue, is_released=not is_timed) for cue in cues]
        if not is_timed:
            self._catch_up()

    def put_back(self, take: Take) -> None:
        """Puts the deaths of an earlier take beside the band, without playing them."""
        beats = (Beat(take, cue, is_replay=True) for cue in take.cues)
        self._deaths += [each for each in beats if each.stays]

    def _catch_up(self) -> None:
        """Drops the oldest unimportant cues, small ones first, until the lag is bearable.

        The next cue goes only after those: the view stands just before it, and would jump under the
        one on show. What leads up to an important cue goes last.
        """
        lag = sum(self._tumble_ms(each) + each.hurried_ms for each in self._queue)
        spare = [each for each in self._queue[:-1] if not each.cue.is_important]
        weighty = {each.take for each in self._queue if each.cue.is_important}

        def worth(beat: Beat) -> tuple[bool, bool, bool]:
            return beat.take in weighty, beat is self._queue[0], not beat.cue.is_small

        for beat in sorted(spare, key=worth):
            if lag <= LONGEST_LAG_MS:
                break
            self._queue.remove(beat)
            lag -= self._tumble_ms(beat) + beat.hurried_ms

    def retell(self, take: Take, successor: Callable[[Cue], Cue | None]) -> None:
        """Puts each cue of a take in other words, wherever it is. One with none is taken back."""

        def stands(beat: Beat) -> bool:
            return beat.take is not take or successors[beat] is not None

        beats = (*self._queue, *self._deaths, self._band, self._last)
        successors = {each: successor(each.cue) for each in beats if each and each.take is take}
        for beat, cue in successors.items():
            beat.cue = cue or beat.cue
        self._queue = list(filter(stands, self._queue))
        self._deaths = list(filter(stands, self._deaths))
        if self._band and not stands(self._band):
            self._band = None
        if self._last and not stands(self._last):
            self._last = None

    def take_back(self, take: Take) -> None:
        self.retell(take, lambda cue: None)

    def skip_ahead(self) -> None:
        """Brings the view past every cue that is released, and puts up the deaths among them."""
        if self._is_paused:
            return
        self._clear_band()
        released = [each for each in self._queue if each.is_released]
        for beat in released:
            beat.is_replay = True
            if beat.stays:
                self._queue.remove(beat)
                self._deaths.append(beat)

    def pause(self) -> None:
        """Stops, for a blank or a hold. Only deaths stay up."""
        self._is_paused = True
        self._wait_shown = None
        if not (self._band and self._band.stays and self._has_landed):
            self._clear_band()

    def resume(self, is_timed: bool) -> None:
        """Goes on after a pause. Unless the referee times them, only important cues are left."""
        if self._is_paused and not is_timed:
            self._queue = [each for each in self._queue if each.cue.is_important]
        self._is_paused = False

    # The referee

    def release_next(self) -> None:
        beat = next(each for each in self._queue if not each.is_released)
        beat.is_released = True
        beat.is_called_for = True

    def release_all(self) -> None:
        if self.held_back:
            for beat in self._queue:
                beat.is_released = True
            self._catch_up()

    def replay(self, now: int) -> None:
        """Puts the last cue up again from its start."""
        last = self._last
        assert last is not None
        is_unseen = self._band is last and not self._has_landed and not last.is_replay
        self._deaths = [each for each in self._deaths if each is not last]
        if self._queue and self._queue[0] is last:
            self._queue.pop(0)
            is_unseen = not last.is_replay
        last.is_replay = not is_unseen
        self._enter(last, now)

    def dismiss(self) -> None:
        """Takes down every death that is on show."""
        self._deaths = []
        if self._band and self._band.stays and self._has_landed:
            self._band = None

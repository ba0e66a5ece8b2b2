"""The few plain lines under the scene. Each goes once the game's time has moved on."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from refscreen.model.clock import MINUTE
from refscreen.model.events import EveningBegan
from refscreen.model.log import Entry, paragraphs_backwards
from refscreen.player.secrecy import Secrecy
from refscreen.player.show.script import wording
from refscreen.player.show.script.beats import Announcement, Attempts, Beat, Fate, Notice, Volley
from refscreen.player.show.script.cast import Cast
from refscreen.player.show.script.editing import edited
from refscreen.player.show.script.reading import Reader
from refscreen.player.view import Line, Span

MOST_LINES = 3
_ROUNDS_FOR_A_ROLL = 2
_TURNS_FOR_NEWS = 3
_LONGEST_LIFE = 30 * MINUTE


def lines_of(secrecy: Secrecy, log: Sequence[Entry], now: int) -> tuple[Line, ...]:
    """The latest lines that are still fresh at that time on the players' clock, oldest first.

    A line that has given way to later ones does not come back when those expire.
    """
    cast = Cast(secrecy)
    units = secrecy.game.units
    news_lasts = min(_TURNS_FOR_NEWS * units["turn"], _LONGEST_LIFE)
    rolls_last = _ROUNDS_FOR_A_ROLL * units["round"]
    lines = []
    for seconds, beat in islice(_latest_first(cast, log), MOST_LINES):
        lasts = rolls_last if _is_fleeting(beat) else news_lasts
        # After a cut to a group that is behind in time, the other's lines lie in the future.
        if abs(now - seconds) < lasts:
            lines.append(_line(cast, beat))
    return tuple(reversed(lines))


def _is_fleeting(beat: Beat) -> bool:
    return isinstance(beat, Volley | Attempts) or (isinstance(beat, Fate) and beat.is_fleeting)


def _latest_first(cast: Cast, log: Sequence[Entry]) -> Iterator[tuple[int, Beat]]:
    """Each beat, with the time that was on the players' screen."""
    held: list[Beat] = []
    held_at = 0
    for seconds, beats in _paragraphs_latest_first(cast, log):
        if held and seconds == held_at and (together := _rolled_together(beats, held)):
            held = edited(cast, together)
            continue
        yield from ((held_at, beat) for beat in reversed(held))
        held = beats
        held_at = seconds
    yield from ((held_at, beat) for beat in reversed(held))


def _paragraphs_latest_first(cast: Cast, log: Sequence[Entry]) -> Iterator[tuple[int, list[Beat]]]:
    """The time and the beats of each line of the log that has something to tell.

    It stops at the evening's start, and at upgraded lines. So few of those have events that an
    old one would seem the latest.
    """
    for line in paragraphs_backwards(log):
        if line[0].is_upgraded or isinstance(line[0].event, EveningBegan):
            return
        reader = Reader(cast)
        reader.read(line)
        if not reader.beats:
            continue
        # Newcomers have their cards, and no line of the players' log says when they came.
        beats = [
            beat
            for beat in edited(cast, reader.beats)
            if not (isinstance(beat, Fate) and beat.are_new)
        ]
        if beats:
            yield line[0].seconds - line[0].in_hand, beats


def _rolled_together(earlier: Sequence[Beat], later: Sequence[Beat]) -> list[Beat] | None:
    """The beats of two lines as one, if both start with the same roll by different people."""
    first = earlier[0]
    second = later[0]
    if not (isinstance(first, Attempts) and isinstance(second, Attempts)):
        return None
    is_personal = any(each.is_for_a_wound or each.is_a_contest for each in (first, second))
    rolls = (*first.rolls, *second.rolls)
    is_a_repeat = len({each.who for each in rolls}) < len(rolls)
    if first.trial != second.trial or is_personal or is_a_repeat:
        return None
    return [replace(first, rolls=rolls, cause=""), *earlier[1:], *later[1:]]


def _of_everyone(cast: Cast, attempts: Attempts) -> str:
    """Who failed, and then who passed."""
    failed = tuple(each for each in attempts.rolls if not each.passed)
    passed = tuple(each for each in attempts.rolls if each.passed)
    if not (failed and passed):
        return wording.of_attempts(cast, attempts).line
    halves = (replace(attempts, rolls=each) for each in (failed, passed))
    return wording.joined(*(wording.of_attempts(cast, each).headline for each in halves))


def _line(cast: Cast, beat: Beat) -> Line:
    """A beat's line. It has no colour, which would go by sides that may since have changed."""
    match beat:
        case Announcement():
            return beat.line
        case Volley():
            sentence = wording.of_a_volley(cast, beat).line
        case Attempts():
            sentence = _of_everyone(cast, beat)
        case Fate():
            sentence = cast.does(beat.who, beat.phrase)
        case Notice():
            sentence = beat.sentence
    return (Span(sentence),)

"""Turns what one step made public into cues: their order, words, size and timing."""

import textwrap
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from refscreen.model.face import Face
from refscreen.model.log import Entry, paragraphs
from refscreen.player.secrecy import Secrecy
from refscreen.player.show.cue import Cue, CueDie, Tone
from refscreen.player.show.script import wording
from refscreen.player.show.script.beats import (
    Announcement,
    Attempts,
    Beat,
    Dice,
    Fate,
    Notice,
    Volley,
)
from refscreen.player.show.script.cast import Cast
from refscreen.player.show.script.editing import edited
from refscreen.player.show.script.reading import Reader
from refscreen.player.view import Line

MOST_DICE = 6
_ADDED = ("Extra roll",)
"""The caption of a die that an explosion adds."""
_LONGEST_HEADLINE = 120
_TUMBLE_MS = 900
_SMALL_MS = 1400
_GLANCE_MS = 1400
_MS_A_LETTER = 30
_MS_A_CAPTION = 400
_IMPORTANT_MS = 1200
"""How much longer a cue stays if it is important."""


def cues_of(secrecy: Secrecy, entries: Sequence[Entry]) -> tuple[Cue, ...]:
    """The cues for one step's entries, in the order in which they are to be shown."""
    cast = Cast(secrecy)
    reader = Reader(cast)
    for line in paragraphs(entries):
        reader.read(line)
    cues = (_cue(cast, beat) for beat in edited(cast, reader.beats))
    return tuple(cue for cue in cues if cue)


def _cue(cast: Cast, beat: Beat) -> Cue | None:
    """A beat's cue. A minor one has none, and is only a line under the scene."""
    match beat:
        case Volley():
            return _timed(_of_a_volley(cast, beat))
        case Attempts():
            return _timed(_of_attempts(cast, beat))
        case Fate() if not beat.is_minor:
            return _of_a_fate(cast, beat)
        case Notice() if not beat.is_minor:
            return _timed(Cue("news", beat.sentence, tone=beat.tone))
        case Announcement():
            return _timed(_of_an_announcement(beat.line))
    return None


def _timed(cue: Cue) -> Cue:
    """The cue, with time for its dice to tumble and for its words to be read."""
    reading = _GLANCE_MS + _MS_A_LETTER * len(cue.headline)
    if not cue.dice:
        reading += _MS_A_LETTER * len(cue.setup)
    reading += _MS_A_CAPTION * sum(bool(die.captions) for die in cue.dice[:MOST_DICE])
    if cue.is_important:
        reading += _IMPORTANT_MS
    return replace(
        cue,
        dice=_as_many_as_fit(cue.dice),
        lands_ms=_TUMBLE_MS if cue.dice else 0,
        lasts_ms=_SMALL_MS if cue.is_small else reading,
    )


def _as_many_as_fit(dice: Dice) -> Dice:
    """A few of the dice, in their order. Failures are kept, since the headline tells of them.

    The last counts those that are left out, unless it has captions.
    """
    if len(dice) <= MOST_DICE:
        return dice
    failures_first = sorted(range(len(dice)), key=lambda at: dice[at].tone != "bad")
    *first, last = (dice[at] for at in sorted(failures_first[:MOST_DICE]))
    captions = last.captions or (f"+{len(dice) - MOST_DICE} more",)
    return *first, replace(last, captions=captions)


def _of_a_volley(cast: Cast, volley: Volley) -> Cue:
    words = wording.of_a_volley(cast, volley)
    return Cue(
        "blow" if words.tone == "bad" else "roll",
        words.headline,
        words.setup,
        _face(cast, volley.attackers),
        _dice([each.dice for each in volley.blows]),
        words.tone,
        changes=_names(cast, volley.targets),
    )


def _of_attempts(cast: Cast, attempts: Attempts) -> Cue:
    words = wording.of_attempts(cast, attempts)
    everyone = [each.who for each in attempts.rolls]
    return Cue(
        "blow" if words.tone == "bad" else "roll",
        words.headline,
        words.setup,
        _face(cast, everyone),
        _dice(_told_apart(cast, attempts)),
        words.tone,
        is_important=any(each.is_a_fall for each in attempts.rolls),
        changes=_names(cast, everyone),
    )


def _told_apart(cast: Cast, attempts: Attempts) -> list[Dice]:
    """Each one's dice. Among several names, they say whose they are and how they came out."""
    rolls = attempts.rolls
    if len(_names(cast, [each.who for each in rolls])) == 1:
        return [each.dice for each in rolls]
    told = []
    for roll in rolls:
        captions = wording.captions(cast.name(roll.who), roll.needed)
        tone: Tone = "plain"
        if cast.is_friend(roll.who):
            tone = "good" if roll.passed else "bad"
        told.append(tuple(replace(die, captions=captions, tone=tone) for die in roll.dice))
    return told


def _of_a_fate(cast: Cast, fate: Fate) -> Cue:
    """A foe's end is small. That of one of the party stays until it is dismissed."""
    is_an_end = fate.kind == "death"
    cue = _timed(
        Cue(
            fate.kind,
            cast.does(fate.who, fate.phrase, fate.are_new),
            fate.cause,
            _face(cast, fate.who),
            fate.dice,
            fate.tone,
            is_small=fate.is_fleeting or (is_an_end and not fate.is_important),
            is_important=fate.is_important,
            changes=_names(cast, fate.who),
        )
    )
    is_a_survivors = cast.in_party(fate.who[0]) or not cast.is_friend(fate.who[0])
    stays = is_an_end and fate.tone == "grave" and is_a_survivors
    return replace(cue, lasts_ms=None) if stays else cue


def _of_an_announcement(line: Line) -> Cue:
    """The referee's words. If dice stand in a row among them, the words go before and after."""
    places = [at for at, span in enumerate(line) if span.die]
    dice = tuple(CueDie(0, int(line[at].text), line[at].dropped) for at in places)
    setup = ""
    headline = _text(line)
    if places and not any(
        span.text.strip() for span in line[places[0] : places[-1]] if not span.die
    ):
        before = _text(line[: places[0]]).strip(" :")
        after = _text(line[places[-1] + 1 :]).strip(" :=.")
        if after:
            setup = before
            headline = after
    headline = _shortened(headline)
    setup = _shortened(setup)
    return Cue("roll" if dice else "news", headline, setup, dice=dice, is_important=True)


def _shortened(words: str) -> str:
    """The words, cut to a headline's length: at a space, if there is one to cut at."""
    first, *rest = textwrap.wrap(" ".join(words.split()), _LONGEST_HEADLINE) or [""]
    return f"{first}…" if rest else first


def _text(line: Line) -> str:
    return "".join(span.text for span in line)


def _dice(rolls: Sequence[Dice]) -> Dice:
    """The dice to draw for some rolls. Of several, only those that count."""
    drawn = []
    for dice in rolls:
        counted = [at for at, die in enumerate(dice) if not die.is_dropped]
        for at, die in enumerate(dice):
            if len(rolls) == 1 or not die.is_dropped:
                captions = die.captions or (_ADDED if at in counted[1:] else ())
                drawn.append(replace(die, explodes=at in counted[:-1], captions=captions))
    return tuple(drawn)


def _face(cast: Cast, some: Sequence[int]) -> Face | None:
    """The face of those who share a name. A mixed company has none."""
    if len(_names(cast, some)) != 1:
        return None
    return cast.secrecy.face_of_all([cast[who] for who in dict.fromkeys(some)])


def _names(cast: Cast, some: Iterable[int]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(cast.name, some)))

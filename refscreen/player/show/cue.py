"""One beat of the show. The TV and the pages draw it as it is given."""

from typing import Literal

from msgspec import Struct

from refscreen.model.face import Face

CueKind = Literal["waiting", "roll", "blow", "ordeal", "news", "death"]
Tone = Literal["plain", "good", "bad", "grave"]


class CueDie(Struct, frozen=True):
    """A large die."""

    sides: int
    face: int | None = None
    """None while the table has yet to roll it."""
    is_dropped: bool = False
    explodes: bool = False
    captions: tuple[str, ...] = ()
    """A line or two for under it, such as whose it is and what it needs."""
    tone: Tone | None = None
    """How it came out, where it is one of several rolls. Otherwise it has the cue's tone."""


class Cue(Struct, frozen=True):
    """Who, their dice, and what came of it."""

    kind: CueKind
    headline: str
    """One short plain sentence, shown once the dice have landed."""
    setup: str = ""
    """Who rolls and what they need, shown from the start."""
    face: Face | None = None
    dice: tuple[CueDie, ...] = ()
    tone: Tone = "plain"
    is_small: bool = False
    is_important: bool = False
    """Whether it must be shown, however fast play goes."""
    lands_ms: int = 0
    """How long its dice tumble."""
    lasts_ms: int | None = None
    """How long it stays after that. With None, it stays until it is dismissed or answered."""
    changes: tuple[str, ...] = ()
    """The names of the cards whose change it explains. A card waits for the last cue to name it."""

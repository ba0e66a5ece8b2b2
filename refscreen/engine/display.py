"""What a game hands to the windows: things to draw, and buttons that are commands."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from refscreen.engine.wording import Someone
from refscreen.model.hexes import Coord

Words = tuple[str, ...]

# Blanks in a control's words, which the window fills. No typed word can equal them.
TARGET = "\0target"
AMOUNT = "\0amount"


def ref(someone: Someone) -> str:
    """The word that names a creature whatever it is called."""
    return f"#{someone.id}"


def filled(words: Words, blank: str, *values: str) -> Words:
    """The words, with the values in place of a blank such as TARGET."""
    return tuple(each for word in words for each in (values if word == blank else (word,)))


@dataclass(frozen=True)
class Control:
    """A button or menu entry, as a game describes it without Qt.

    A click performs its words as a command. With `menu`, `form`, `page` or `call`, it does that
    instead. If the words have a TARGET, the window first asks who is meant.
    """

    label: str
    words: Words = ()
    icon: str = ""
    tip: str = ""
    menu: Sequence[Control] = ()
    """If the words have a TARGET, these are variants: their words are added to the command."""
    detail: str = ""
    form: bool = False
    """Whether the words are only a start, and a form asks for the rest."""
    initial: Mapping[str, str] = field(default_factory=dict)
    """What that form starts with."""
    page: str = ""
    """A panel or dialog of the game's own to open instead, given the words."""
    call: Callable[[], object] | None = None
    """For the window's own entries, which are no commands."""
    minor: bool = False
    """Whether its icon alone will do."""
    checked: bool | None = None
    obstacle: str = ""
    """Why it cannot be used now."""
    then: Sequence[Words] = ()
    """For a horde: the same attack by each further member, a click each."""


@dataclass(frozen=True)
class Bar:
    """A meter on a creature's row, such as its health."""

    key: str
    label: str
    value: float
    maximum: int
    colour: str
    harm: Words
    """What a plain number typed into the bar does; AMOUNT stands for it."""
    mend: Words
    """What a number with a plus sign does."""


@dataclass(frozen=True)
class Chip:
    """A small label on a creature's row, such as a condition."""

    text: str
    tone: str
    tip: str = ""
    menu: Sequence[Control] = ()
    odds: Words = ()


@dataclass(frozen=True)
class Supply:
    """Something of which the party keeps a stock, such as food."""

    key: str
    label: str
    icon: str


@dataclass(frozen=True)
class Sky:
    """The weather, as the window shows it."""

    name: str
    icon: str
    warning: str = ""
    effect: str = ""


@dataclass(frozen=True)
class Journey:
    """A route that the party could take, with what it costs and the buttons that set out."""

    route: Sequence[Coord]
    summary: str
    warning: str = ""
    controls: Sequence[Control] = ()
    ride: Control | None = None
    """How the party travels, with a menu of the other ways."""


@dataclass(frozen=True)
class Paper:
    """What a game puts on someone's printed sheet."""

    boxes: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """Under each heading, labels and their values."""
    slots: int = 0
    items: Sequence[tuple[str, str, str]] = ()
    """A line for each item and each free slot: the slots, the name and the facts."""


@dataclass(frozen=True)
class ReferencePage:
    """A page of the quick reference."""

    title: str
    group: str
    text: str

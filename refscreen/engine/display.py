"""What a game hands to the windows: things to draw, and buttons that hold calls."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence

from msgspec import Struct

from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.creature import InRoom
from refscreen.model.hexes import Coord


class Strikes(Struct, frozen=True):
    """The attacks that a weapon's button stands for: one, or one for each member of a horde.

    A call is made only when its turn comes, so a large horde costs no more to draw.
    """

    variants: Sequence[str]
    """The ways of attacking that can be ticked, in any combination."""

    @property
    @abstractmethod
    def count(self) -> int:
        """How many attacks there are, a click each."""

    @abstractmethod
    def call(self, number: int, ticked: Collection[str]) -> Call:
        """The call for one attack, counting from 0. Its blank is the target."""


class Control(Struct, frozen=True):
    """A button or menu entry, as a game describes it without Qt.

    A click performs its call. If that has a blank, the window first asks who is meant. With
    `menu`, `form`, `page` or `on_click`, a click does that instead.
    """

    label: str
    call: Call | None = None
    icon: str = ""
    tip: str = ""
    menu: Sequence[Control] = ()
    detail: str = ""
    form: bool = False
    """Whether a form asks for the arguments that the call does not give."""
    initial: Mapping[str, object] = {}
    """What that form starts with: values as the rule takes them, by argument name."""
    page: str = ""
    """A panel or dialog of the game's own to open. With `call`, it opens as for an offer."""
    subject: int | None = None
    """The id of what that page is to show, such as a creature."""
    on_click: Callable[[], object] | None = None
    """For the window's own entries, which perform no action."""
    minor: bool = False
    """Whether its icon alone will do."""
    checked: bool | None = None
    obstacle: str | None = None
    """Why it cannot be used now."""
    warning: str = ""
    """What the rules will warn of if it is used now. The referee may still go ahead."""
    strikes: Strikes | None = None
    """For a weapon that has variants, or that a horde shares. `call` is then the first attack."""

    @property
    def aims(self) -> bool:
        """Whether it waits for a creature to be clicked."""
        return self.call is not None and bool(self.call.blanks) and not self.form


class LivePhrase(Struct, frozen=True):
    """Words that do something when they are clicked in a page of the journal."""

    pattern: str
    """A regular expression for the whole words. Its groups have no names."""
    tip: str
    control: Callable[[Campaign, re.Match[str], Coord | InRoom | None], Control]
    """Makes what a click does, from the matched words and any place that their text is about."""


class Bar(Struct, frozen=True):
    """A meter on a creature's row, such as its health."""

    key: str
    label: str
    value: float
    maximum: int
    colour: str
    harm: Call
    """What a plain number typed into the bar does. The number goes in its blank."""
    mend: Call
    """What a number with a plus sign does."""


class Chip(Struct, frozen=True):
    """A small label on a creature's row, such as a condition."""

    text: str
    tone: str
    tip: str = ""
    menu: Sequence[Control] = ()
    odds: Call | None = None
    """The call whose odds are shown while the pointer is on it."""


class Supply(Struct, frozen=True):
    """Something of which the party keeps a stock, such as food."""

    key: str
    label: str
    icon: str


class Tally(Struct, frozen=True):
    """One of the numbers by which the players know how their community stands."""

    key: str
    label: str
    amount: int
    is_a_store: bool = False
    singular: str | None = None
    """What one of them is called, if not by the label."""


class Sky(Struct, frozen=True):
    """The weather, as the window shows it."""

    name: str
    icon: str
    warning: str = ""
    effect: str = ""


class Journey(Struct, frozen=True):
    """A route that the party could take, with what it costs and the buttons that set out."""

    route: Sequence[Coord]
    summary: str
    warning: str = ""
    controls: Sequence[Control] = ()
    ride: Control | None = None
    """How the party travels, with a menu of the other ways."""


class Paper(Struct, frozen=True):
    """What a game puts on someone's printed sheet."""

    boxes: Mapping[str, Mapping[str, str]] = {}
    """Under each heading, labels and their values."""
    slots: int = 0
    items: Sequence[tuple[str, str, str]] = ()
    """A line for each item and each free slot: the slots, the name and the facts."""


class LibraryEntry(Struct, frozen=True):
    """Something that a panel of the game's lists, such as a kind of creature or a piece of gear."""

    page: str
    """The id of that panel."""
    name: str
    text: str = ""
    """More words by which it may be found."""


class ReferencePage(Struct, frozen=True):
    """A page of the quick reference."""

    title: str
    group: str
    text: str
    """It may have gaps for settings, as `content.settings.filled` describes."""
    needs: str | None = None
    """The key of a switch without which the page is left out."""

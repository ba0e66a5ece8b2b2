"""What comes through the gate. These types have no way back to the campaign."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from refscreen.player.view import Line, PlayerView


class Told(Struct, frozen=True):
    """A line of the log, as the players read it."""

    day: int
    time: str
    line: Line


class Sheet(Struct, frozen=True):
    """A character sheet, as its player may have it."""

    name: str
    subtitle: str
    description: str
    portrait: str
    """A stored picture's hash."""
    emblem: str
    boxes: Mapping[str, Mapping[str, str]]
    """Under each heading, labels and their values."""
    slots: int
    items: Sequence[tuple[str, str, str]]
    """A line for each item and each free slot: the slots, the name and the facts."""
    conditions: tuple[str, ...]


class Recap(Struct, frozen=True):
    """An evening, as the players may be reminded of it."""

    campaign: str
    """Its name, if it has one."""
    heading: str
    text: str
    """Markdown, with no links."""


class Slip(Struct, frozen=True):
    """A handout for one player."""

    reader: str
    title: str
    text: str
    """With no markup."""
    picture: str
    """A stored picture's hash."""


class PublicPage(Struct, frozen=True):
    """A page of the players' copy of the journal."""

    title: str
    kind: str
    """One of person, note, faction, place, site, handout, countdown and evening."""
    text: str
    """Markdown, whose links lead only to other such pages."""
    picture: str = ""
    """A stored picture's hash."""


class Public(Struct, frozen=True):
    """All that the players may have: the screen, the log and any sheets that were asked for."""

    view: PlayerView
    log: tuple[Told, ...]
    sheets: tuple[Sheet, ...]

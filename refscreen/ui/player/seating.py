"""Finds each card its place. A crowd of foes is folded up, and a survivor never is."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QRectF

from refscreen.player.view import Card
from refscreen.ui.player import cards
from refscreen.ui.player.cards import ROOMY, Style

_GAP = 8
_WIDE = 620
_NARROW = 480
_ZOOMS_ALONE = (1.8, 1.6, 1.45, 1.3, 1.18, 1.1, 1.0)
_ZOOMS_BESIDE = (1.0, 0.9, 0.8)
_SHRINKING = 0.9
_FLAT_ZOOM = 0.7


class Seat(Struct, frozen=True):
    """A card and its place, in the cards' own units."""

    card: Card
    box: QRectF


class Seating(Struct, frozen=True):
    """All the cards' places."""

    seats: Sequence[Seat]
    style: Style
    zoom: float
    width: float
    height: float
    """These two are in the stage's units."""


class _Room(Struct, frozen=True):
    """Columns to be filled, measured in the stage's units."""

    columns: int
    width: float
    """Of each."""
    height: float
    zoom: float = 1.0

    def most_cards(self, style: Style) -> int:
        """How many it would hold if each were a single line."""
        return self.columns * int((self.height / self.zoom + _GAP) / (style.line + _GAP))


@lru_cache(maxsize=8)
def beside_a_scene(everyone: tuple[Card, ...], height: float) -> Seating:
    """One column, a little smaller for a large party, or two narrower ones for a crowd."""
    single = (_Room(1, _WIDE * zoom, height, zoom) for zoom in _ZOOMS_BESIDE)
    return _in_one_of(everyone, [*single, _Room(2, _NARROW, height)])


@lru_cache(maxsize=8)
def beside_a_flat_plan(everyone: tuple[Card, ...], height: float) -> Seating:
    """One slim column, since the players sit close and the plan needs the glass."""
    return _in_one_of(everyone, [_Room(1, _NARROW * _FLAT_ZOOM, height, _FLAT_ZOOM)])


@lru_cache(maxsize=8)
def alone(everyone: tuple[Card, ...], width: float, height: float) -> Seating:
    """As large as the whole stage allows."""
    for zoom in _ZOOMS_ALONE:
        for columns in range(1, int(width / zoom // _WIDE) + 1):
            room = _Room(columns, _WIDE * zoom, height, zoom)
            if found := _seated(everyone, room, ROOMY):
                return found
    columns = int(width // (_NARROW + _GAP))
    return _in_one_of(everyone, [_Room(columns, width / columns - _GAP, height)])


def _in_one_of(everyone: Sequence[Card], rooms: Sequence[_Room]) -> Seating:
    """In the first room that holds them. In the last, they are folded and then shrunk to fit."""
    for room in rooms:
        for style in cards.STYLES:
            if found := _seated(everyone, room, style):
                return found
    room = rooms[-1]
    for fewer in _ever_fewer(everyone, room.most_cards(cards.TIGHTEST)):
        if found := _seated(fewer, room, cards.TIGHTEST):
            return found
    smaller = _Room(room.columns, room.width, room.height, room.zoom * _SHRINKING)
    return _in_one_of(everyone, [smaller])


def _seated(everyone: Sequence[Card], room: _Room, style: Style) -> Seating | None:
    """The cards in reading order, in columns of about one height, or None if they do not fit."""
    width = room.width / room.zoom
    most = room.height / room.zoom
    if len(everyone) > room.most_cards(style):
        return None
    heights = [cards.height(card, style, width) for card in everyone]
    if sum(heights) + _GAP * (len(heights) - room.columns) > most * room.columns:
        return None
    even = (sum(heights) + _GAP * len(heights)) / room.columns
    seats = []
    column = 0
    top = 0.0
    for card, height in zip(everyone, heights, strict=True):
        has_next = column + 1 < room.columns
        if top and has_next and (top + height > most or top + height / 2 > even):
            column += 1
            top = 0
        if top + height > most:
            return None
        seats.append(Seat(card, QRectF(column * (width + _GAP), top, width, height)))
        top += height + _GAP
    right = max((seat.box.right() for seat in seats), default=width)
    bottom = max((seat.box.bottom() for seat in seats), default=0)
    return Seating(seats, style, room.zoom, math.ceil(right * room.zoom), bottom * room.zoom)


def _ever_fewer(everyone: Sequence[Card], most: int) -> Iterator[list[Card]]:
    """The cards, with more and more of those outside the party folded into one for each side.

    The dead go first and allies last. Whoever is acting stays. It starts at about `most` cards.
    """
    others = [at for at, card in enumerate(everyone) if not card.in_party and not card.acting]
    others.sort(key=lambda at: (not everyone[at].is_dead, everyone[at].ally, -at))
    for count in range(max(2, len(everyone) - most), len(others) + 1):
        gone = set(others[:count])
        folded = [everyone[at] for at in sorted(gone)]
        foes = [card for card in folded if card.enemy]
        rest = [card for card in folded if not card.enemy]
        kept = [card for at, card in enumerate(everyone) if at not in gone]
        yield [*kept, *_as_one("More foes", foes), *_as_one("Others", rest)]


def _as_one(name: str, folded: list[Card]) -> list[Card]:
    if len(folded) <= 1:
        return folded
    first = folded[0]
    count = sum(card.count for card in folded)
    fallen = sum(card.fallen for card in folded)
    return [
        Card(
            name,
            enemy=first.enemy,
            neutral=not first.enemy,
            status=f"{count - fallen} left",
            face=first.face,
            count=count,
            fallen=fallen,
        )
    ]

"""Draws, in a band, the groups of a split party that the screen is not following."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from refscreen.player.view import Card, Group, PlayerView
from refscreen.ui.player.cards import GAP, paint_state
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

_HEIGHT = 116
_TITLE = 210
_PAD = 20
_NARROWEST_MEMBER = 130
_WIDEST_MEMBER = 400
_BAR_WITH_WORDS = 150
_MOST_IN_A_LINE = 3
_MOST_GROUPS = 6


_Listed = tuple[Group, list[Card]]


def paint_others(painter: QPainter, area: QRectF, view: PlayerView) -> float:
    """Draws the band along the foot of an area, and returns where its top is."""
    groups = _listed(view)
    lines = math.ceil(len(groups) / _MOST_IN_A_LINE)
    top = area.bottom() - lines * (_HEIGHT + GAP) + GAP
    for line in range(lines):
        box = QRectF(area.x(), top + line * (_HEIGHT + GAP), area.width(), _HEIGHT)
        _paint_line(painter, box, groups[line::lines])
    return top


def _listed(view: PlayerView) -> list[_Listed]:
    """Each group with its members. If there are too many, the last ones share a box."""
    groups = [(each, view.cards_of(each)) for each in view.other_groups]
    if len(groups) <= _MOST_GROUPS:
        return groups
    rest = groups[_MOST_GROUPS - 1 :]
    together = Group(f"{len(rest)} more", "", any(group.fighting for group, _ in rest))
    return [*groups[: _MOST_GROUPS - 1], (together, [card for _, cards in rest for card in cards])]


def _paint_line(painter: QPainter, area: QRectF, groups: Sequence[_Listed]) -> None:
    """Groups side by side. Each has room for its name, and a share of the rest by head."""
    heads = [max(1, len(cards)) for _, cards in groups]
    fixed = _TITLE + 2 * _PAD
    share = (area.width() + GAP - len(groups) * (fixed + GAP)) / sum(heads)
    left = area.x()
    for (group, cards), count in zip(groups, heads, strict=True):
        box = QRectF(left, area.y(), fixed + share * count, area.height())
        _paint_group(painter, box, group, cards)
        left = box.right() + GAP


def _paint_group(painter: QPainter, area: QRectF, group: Group, cards: Sequence[Card]) -> None:
    painting.box(painter, area, "panel", 8, "line")
    name = QRectF(area.x() + _PAD, area.y() + 6, _TITLE - GAP, 48)
    painting.text(painter, name, group.name, tokens.sized_font(42, display=True))
    for at, words in enumerate(filter(None, (group.time, "In a fight" if group.fighting else ""))):
        line = QRectF(name.x(), name.bottom() + 28 * at, name.width(), 28)
        painting.text(painter, line, words, tokens.sized_font(24), "bad" if at else "quiet")
    room = area.adjusted(_PAD + _TITLE, 0, -_PAD, 0)
    if not cards:
        return
    step = min(_WIDEST_MEMBER, (room.width() + _PAD) / len(cards))
    if step < _NARROWEST_MEMBER:
        _paint_names(painter, room, cards)
        return
    for at, card in enumerate(cards):
        _paint_member(painter, QRectF(room.x() + at * step, room.y(), step - _PAD, _HEIGHT), card)


def _paint_names(painter: QPainter, area: QRectF, cards: Sequence[Card]) -> None:
    """A group that is too large for bars, as two lines of names."""
    half = (len(cards) + 1) // 2
    for at, part in enumerate((cards[:half], cards[half:])):
        line = QRectF(area.x(), area.y() + 18 + 40 * at, area.width(), 40)
        painting.text(painter, line, ", ".join(each.name for each in part), tokens.sized_font(25))


def _paint_member(painter: QPainter, area: QRectF, card: Card) -> None:
    """A name, bars with their numbers where those fit, and a line of conditions."""
    name = QRectF(area.x(), area.y() + 10, area.width(), 38)
    painting.text(painter, name, card.name, tokens.sized_font(27, bold=True))
    for at, meter in enumerate(card.meters):
        step = (area.width() + 4) / len(card.meters)
        bar = QRectF(area.x() + at * step, area.y() + 48, step - 4, 26)
        painting.gauge(painter, bar, meter.value / max(1, meter.maximum), meter.colour)
        if step >= _BAR_WITH_WORDS:
            words = f"{meter.label} {meter.value:g}/{meter.maximum}"
            font = tokens.sized_font(18, bold=True)
            painting.text(painter, bar, words, font, "on_bar", painting.CENTRE)
    paint_state(painter, name.translated(0, 62 if card.meters else 34), card)

"""Draws, under the scene, the groups of a split party that the screen is not following."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from refscreen.player.view import Card, Group, PlayerView
from refscreen.ui.player import words
from refscreen.ui.player.cards import DEAD_OPACITY, worst_first
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import faces, painting

_HEIGHT = 84
_GAP = 8
_PAD = 14
_TITLE = 220
_FACE = 56
_NARROWEST_GROUP = 440
_NARROWEST_MEMBER = 150
_WIDEST_MEMBER = 300
_MOST_GROUPS = 6

Listed = tuple[Group, list[Card]]


def listed(view: PlayerView) -> list[Listed]:
    """Each group with its members. If there are too many, the last ones share a box."""
    groups = [(each, view.cards_of(each)) for each in view.other_groups]
    if len(groups) <= _MOST_GROUPS:
        return groups
    rest = groups[_MOST_GROUPS - 1 :]
    together = Group(f"{len(rest)} more", "", any(group.fighting for group, _ in rest))
    return [*groups[: _MOST_GROUPS - 1], (together, [card for _, cards in rest for card in cards])]


def height(groups: Sequence[Listed], width: float) -> float:
    """What they take in a room of this width."""
    return _count_lines(groups, width) * (_HEIGHT + _GAP)


def _count_lines(groups: Sequence[Listed], width: float) -> int:
    return math.ceil(len(groups) / max(1, round(width) // _NARROWEST_GROUP))


def paint(
    groups: Sequence[Listed], portraits: Mapping[str, QImage], painter: QPainter, area: QRectF
) -> None:
    """Groups side by side. Each has room for its name, and a share of the rest by head."""
    lines = _count_lines(groups, area.width())
    fixed = _TITLE + 2 * _PAD
    for line in range(lines):
        own = groups[line::lines]
        heads = [max(1, len(cards)) for _, cards in own]
        share = (area.width() + _GAP - len(own) * (fixed + _GAP)) / sum(heads)
        left = 0.0
        for (group, cards), count in zip(own, heads, strict=True):
            box = QRectF(left, _GAP + line * (_HEIGHT + _GAP), fixed + share * count, _HEIGHT)
            _paint_title(painter, box, group)
            _paint_members(painter, box.adjusted(_PAD + _TITLE, 0, -_PAD, 0), cards, portraits)
            left = box.right() + _GAP


def _paint_title(painter: QPainter, area: QRectF, group: Group) -> None:
    painting.box(painter, area, "panel", 10)
    name = QRectF(area.x() + _PAD, area.y() + 6, _TITLE - _GAP, 44)
    painting.text(painter, name, group.name, words.fitted_display(group.name, 40, name.width()))
    line = QRectF(name.x(), name.bottom() - 2, name.width(), 30)
    if group.fighting:
        painting.text(painter, line, f"Fighting · {group.time}", tokens.sized_font(24), "bad")
    else:
        painting.text(painter, line, group.time, tokens.sized_font(24), "quiet")


def _paint_members(
    painter: QPainter, area: QRectF, cards: Sequence[Card], portraits: Mapping[str, QImage]
) -> None:
    """Their faces, and if there is room their names, bars and worst conditions."""
    step = min(_WIDEST_MEMBER, area.width() / max(1, len(cards)))
    side = min(_FACE, step)
    for at, card in enumerate(cards):
        painter.setOpacity(DEAD_OPACITY if card.is_dead else 1)
        face = QRectF(area.x() + at * step, area.center().y() - side / 2, side, side)
        faces.paint_face(painter, face, card.face, portraits.get(card.face.portrait))
        if step >= _NARROWEST_MEMBER:
            beside = QRectF(face.right() + _GAP, area.y(), step - side - 2 * _GAP, _HEIGHT)
            _paint_state(painter, beside, card)
    painter.setOpacity(1)


def _paint_state(painter: QPainter, area: QRectF, card: Card) -> None:
    badges = worst_first(card)
    state = " · ".join(filter(None, (card.status, *(each.text for each in badges))))
    name = QRectF(area.x(), area.y() + (6 if state else 16), area.width(), 34)
    painting.text(painter, name, card.name, tokens.sized_font(26, bold=True))
    for at, meter in enumerate(card.meters):
        step = (area.width() + 3) / len(card.meters)
        bar = QRectF(area.x() + at * step, name.bottom() + 2, step - 3, 10)
        painting.gauge(painter, bar, meter.value / max(1, meter.maximum), meter.colour)
    tone = badges[0].tone if badges else "quiet"
    painting.text(painter, name.translated(0, 43), state, tokens.sized_font(22), tone)

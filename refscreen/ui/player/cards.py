"""Draws one card: a face, a name and conditions, over bars or a horde's figures."""

import math
from collections.abc import Sequence

from msgspec import Struct
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPen

from refscreen.player.view import Badge, Card
from refscreen.ui.player import words
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import faces, painting

_GAP = 6
_CHIP = 34
_CHIP_WORDS = 24
_STATUS = 26
_SHORTEST_NAME = 130
_MOST_BESIDE_NAME = 5
"""A larger horde has a line to itself."""
_LONE_BAR = 130
_CLOSEST_FIGURES = 0.3
"""The least step from one figure to the next, as a share of their width."""
DEAD_OPACITY = 0.5


class Style(Struct, frozen=True):
    """The measures of a card."""

    line: int
    """The height of the name's line."""
    bars: int
    """What a line of bars or figures adds."""
    name: int
    pad: int
    wraps: bool = True
    """Whether conditions may take more lines. If not, those left over are counted."""


ROOMY = Style(line=72, bars=48, name=54, pad=12)
TIGHT = Style(line=50, bars=36, name=42, pad=7)
TIGHTEST = Style(line=50, bars=36, name=42, pad=7, wraps=False)
STYLES = (
    ROOMY,
    Style(line=68, bars=46, name=52, pad=11),
    Style(line=64, bars=44, name=50, pad=10),
    Style(line=60, bars=41, name=48, pad=9),
    Style(line=55, bars=38, name=45, pad=8),
    TIGHT,
    TIGHTEST,
)
"""From the largest, in steps so small that one more card changes the others little."""


def height(card: Card, style: Style, width: float) -> float:
    more_lines = len(_badge_lines(card, style, width)) - 1 if style.wraps else 0
    return _plain_height(card, style) + more_lines * (_CHIP + _GAP)


def _has_second_line(card: Card) -> bool:
    return bool(card.meters) or card.count > _MOST_BESIDE_NAME


def _plain_height(card: Card, style: Style) -> float:
    return style.line + (style.bars if _has_second_line(card) else 0)


def _indent(card: Card, style: Style) -> float:
    """Where the words start, to the right of the face."""
    return _plain_height(card, style) + _GAP


def _end_width(card: Card, style: Style) -> float:
    """What the status, a lone bar or a few figures take at the end of the name's line."""
    if card.count > 1 and not _has_second_line(card):
        return card.count * style.line * 0.62 + _GAP
    if card.count == 1 and card.healths and not card.is_dead:
        return _LONE_BAR + _GAP
    if not card.status:
        return 0
    return painting.width(card.status, tokens.sized_font(_STATUS)) + 2 * _GAP


def worst_first(card: Card) -> list[Badge]:
    return sorted(card.badges, key=lambda each: each.tone != "bad")


def _chip_width(badge: Badge) -> float:
    return painting.chip_width(badge.text, tokens.sized_font(_CHIP_WORDS), _CHIP)


def _badge_lines(card: Card, style: Style, width: float) -> list[list[Badge]]:
    """The conditions, worst first. The first line is the name's, and may hold none."""
    if not card.badges:
        return [[]]
    whole = width - _indent(card, style) - style.pad
    name = painting.width(card.name, tokens.sized_font(style.name, display=True))
    room = whole - name - 2 * _GAP - _end_width(card, style)
    lines: list[list[Badge]] = [[]]
    for badge in worst_first(card):
        needed = min(whole, _chip_width(badge))
        if needed > room:
            lines.append([])
            room = whole
        lines[-1].append(badge)
        room -= needed + _GAP
    return lines


def paint(
    card: Card,
    style: Style,
    shares: Sequence[float],
    portrait: QImage | None,
    painter: QPainter,
    area: QRectF,
) -> None:
    """Draws a card whose bars are so full."""
    if card.is_dead:
        painter.setOpacity(DEAD_OPACITY)
    _paint_back(painter, area, card)
    _paint_face(painter, card, style, portrait)
    inner = area.adjusted(_indent(card, style), 0, -style.pad, -style.pad)
    line = QRectF(inner.x(), 0, inner.width(), style.line)
    foot = QRectF(inner.x(), area.bottom() - style.bars - 4, inner.width(), 0)
    foot.setBottom(inner.bottom())
    end = QRectF(line)
    end.setLeft(line.right() - _end_width(card, style) + _GAP)
    _paint_end(painter, end, card, shares)
    line.setRight(end.left() - _GAP)
    first, *later = _badge_lines(card, style, area.width())
    if style.wraps:
        for at, badges in enumerate(later):
            top = style.line - _GAP + at * (_CHIP + _GAP)
            _paint_badges(painter, QRectF(inner.x(), top, inner.width(), _CHIP), badges)
    elif later:
        worst, *rest = [*first, *(badge for badges in later for badge in badges)]
        first = [Badge(f"+{len(rest)}", rest[0].tone), worst] if rest else [worst]
    line.setRight(_paint_badges(painter, line.adjusted(_name_room(card, style), 0, 0, 0), first))
    font = words.fitted_display(card.name, style.name, line.width())
    painting.text(painter, line, card.name, font)
    if card.meters:
        _paint_meters(painter, foot, card, shares)
    elif _has_second_line(card):
        _paint_figures(painter, foot, card, shares)


def _name_room(card: Card, style: Style) -> float:
    """What the name keeps, however many conditions there are."""
    wanted = painting.width(card.name, tokens.sized_font(style.name, display=True))
    return min(wanted, _SHORTEST_NAME) + _GAP


def _paint_back(painter: QPainter, area: QRectF, card: Card) -> None:
    if card.acting:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(tokens.colour("accent"), 3))
        painter.setBrush(tokens.colour("accent_wash"))
        painter.drawRoundedRect(area.adjusted(2, 2, -2, -2), 8, 8)
    else:
        painting.box(painter, area, "panel" if card.enemy else "card", 10)


def _paint_face(painter: QPainter, card: Card, style: Style, portrait: QImage | None) -> None:
    """A friend's face is framed, and a foe is a bare figure. An ally's bears a green hand."""
    side = _plain_height(card, style) - 2 * style.pad
    box = QRectF(style.pad, style.pad, side, side)
    if card.enemy and portrait is None:
        faces.paint_figure(painter, box, card.face)
    else:
        faces.paint_face(painter, box, card.face, portrait, is_round=card.neutral)
    if card.ally:
        seal = QRectF(box.right() - 19, box.bottom() - 19, 26, 26)
        painting.box(painter, seal, "good_wash", 13)
        icons.draw(painter, seal.adjusted(4, 4, -4, -4), "hand-back-right", "good")


def _paint_end(painter: QPainter, area: QRectF, card: Card, shares: Sequence[float]) -> None:
    if card.count > 1 and not _has_second_line(card):
        spare = area.height() * 0.17
        _paint_figures(painter, area.adjusted(0, spare, 0, -spare), card, shares)
    elif card.count == 1 and card.healths and not card.is_dead:
        bar = QRectF(area.x(), area.center().y() - 11, area.width(), 22)
        painting.gauge(painter, bar, shares[0], "str")
    else:
        font = tokens.sized_font(_STATUS)
        clear_of_the_frame = area.adjusted(0, 0, -_GAP, 0)
        painting.text(painter, clear_of_the_frame, card.status, font, "quiet", painting.RIGHT)


def _paint_badges(painter: QPainter, line: QRectF, badges: Sequence[Badge]) -> float:
    """Draws chips from the right, and returns where they end."""
    right = line.right()
    for badge in badges:
        width = min(_chip_width(badge), right - line.left())
        if width < _CHIP:
            break
        chip = QRectF(right - width, line.center().y() - _CHIP / 2, width, _CHIP)
        painting.chip(painter, chip, badge.text, badge.tone, tokens.sized_font(_CHIP_WORDS))
        right -= width + _GAP
    return right


def _paint_meters(painter: QPainter, area: QRectF, card: Card, shares: Sequence[float]) -> None:
    """The bars. Either all have room for their maximum, or none shows it."""
    step = (area.width() + 4) / len(card.meters)
    font = tokens.sized_font(min(24, step / 4.2), bold=True)
    widest = max(painting.width(f"{each.label} 00/00", font) for each in card.meters)
    is_wide = widest <= step - 16
    for at, (meter, share) in enumerate(zip(card.meters, shares, strict=True)):
        bar = QRectF(area.x() + at * step, area.y(), step - 4, area.height())
        painting.gauge(painter, bar, share, meter.colour)
        bar.adjust(6, 0, -6, 0)
        number = f"{meter.value:g}/{meter.maximum}" if is_wide else f"{meter.value:g}"
        used = painting.text(painter, bar, number, font, "on_bar", painting.RIGHT)
        painting.text(painter, bar.adjusted(0, 0, -used, 0), meter.label, font, "on_bar")


def _paint_figures(painter: QPainter, area: QRectF, card: Card, shares: Sequence[float]) -> None:
    """A figure for each, with the fallen last and grey, over a bar each if those are shown.

    A horde too large for the line stands closer, and then one figure stands for several.
    """
    side = min(area.height() - (_GAP if shares else 0), area.width())
    drawn = min(card.count, 1 + int((area.width() - side) / (side * _CLOSEST_FIGURES)))
    step = min(side + 2, (area.width() - side) / max(1, drawn - 1))
    standing = math.ceil((card.count - card.fallen) * drawn / card.count)
    fullest_first = sorted(shares, reverse=True)
    for at in reversed(range(drawn)):
        box = QRectF(area.x() + at * step, area.y(), side, side)
        faces.paint_figure(
            painter, box, card.face, None if at < standing else tokens.colour("edge")
        )
        if shares and at < standing:
            bar = QRectF(0, 0, min(side, step) - 2, 5)
            bar.moveCenter(box.center())
            bar.moveBottom(area.bottom())
            painting.gauge(painter, bar, fullest_first[at * card.count // drawn], "bad")

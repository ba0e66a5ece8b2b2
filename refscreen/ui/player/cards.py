"""Draws the party and the turn order, as large as the room allows."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, groupby

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPixmap, QTransform

from refscreen.player.view import Card
from refscreen.ui.player.motion import Motion, shares
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import painting

WIDTH = 660
GAP = 12
STRIP = 112
_NAME_LINE = 60
_BARS = 52
_PIPS = 26
_BADGE_LINE = 40
_PAD = 24
_PORTRAIT = 100
_PIPS_A_LINE = 20
_EMBLEM = 46


class CardGrid(Struct, frozen=True):
    """Cards arranged in columns, and the scale at which they are drawn."""

    columns: Sequence[Sequence[Card]]
    scale: float
    faces: bool
    """Whether each card has room for a large portrait."""

    @property
    def height(self) -> float:
        return max(map(_tall, self.columns)) * self.scale


def _emblem(card: Card) -> tuple[str, str] | None:
    """The icon that tells a card's side, and its colour. The party's have none."""
    if card.enemy:
        return "sword", "bad"
    if card.ally:
        return "hand-back-right", "good"
    if card.neutral:
        return "account", "quiet"
    return None


def _status_room(card: Card) -> float:
    """What a foe's status takes at the end of the name's line."""
    return painting.width(card.status, tokens.sized_font(23)) + 12 if card.status else 0


def _badge_lines(card: Card) -> list[list[tuple[str, str, float]]]:
    """Each badge's text, tone and width. The first line is the name's, and may hold none."""
    lines: list[list[tuple[str, str, float]]] = [[]]
    whole = WIDTH - 2 * _PAD
    room = whole - 16 - painting.width(card.name, tokens.sized_font(30, bold=True))
    room -= _status_room(card) + (_EMBLEM if _emblem(card) else 0)
    for badge in card.badges:
        needed = min(whole, painting.chip_width(badge.text, tokens.sized_font(21), 32))
        if needed > room:
            lines.append([])
            room = whole
        lines[-1].append((badge.text, badge.tone, needed))
        room -= needed + 8
    return lines


@lru_cache(maxsize=1024)
def _height(card: Card) -> float:
    bars = _BARS if card.meters else 0
    pips = _PIPS * math.ceil(len(card.healths) / _PIPS_A_LINE) + 6 if card.healths else 0
    badges = _BADGE_LINE * (len(_badge_lines(card)) - 1)
    return _NAME_LINE + bars + pips + badges


def _tall(cards: Sequence[Card]) -> float:
    return max(1, sum(_height(card) + GAP for card in cards) - GAP)


@lru_cache(maxsize=16)
def _best(
    heights: tuple[float, ...], room: tuple[float, float], largest: float, width: float
) -> tuple[list[int], float]:
    """Each card's column, in reading order, and the scale."""
    whole = sum(heights) + GAP * len(heights)
    tops = accumulate((each + GAP for each in heights), initial=0.0)
    middles = [top + height / 2 for top, height in zip(tops, heights, strict=False)]

    def layout(count: int) -> tuple[list[int], float]:
        places = [int(each / whole * count) for each in middles]
        talls = dict.fromkeys(places, -float(GAP))
        for place, height in zip(places, heights, strict=True):
            talls[place] += height + GAP
        wide = max(1, len(talls)) * (width + GAP) - GAP
        return places, min(largest, room[0] / wide, room[1] / max(talls.values(), default=1))

    return max(map(layout, range(1, 7)), key=lambda each: each[1])


def arrange(cards: Sequence[Card], area: QRectF, largest: float, faces: bool = False) -> CardGrid:
    room = area.width(), area.height()
    places, scale = _best(tuple(map(_height, cards)), room, largest, WIDTH + _PORTRAIT * faces)
    runs = groupby(zip(places, cards, strict=True), lambda pair: pair[0])
    return CardGrid([[card for _, card in run] for _, run in runs] or [[]], scale, faces)


def paint_grid(
    painter: QPainter, area: QRectF, grid: CardGrid, motion: Motion, faces: Mapping[str, QImage]
) -> None:
    painter.save()
    painter.translate(area.topLeft())
    painter.scale(grid.scale, grid.scale)
    step = (area.width() / grid.scale + GAP) / len(grid.columns)
    for at, cards in enumerate(grid.columns):
        top = 0.0
        for card in cards:
            box = QRectF(at * step, top, step - GAP, _height(card))
            drawn = tuple(motion.share(*each) for each in shares(card))
            if grid.faces:
                _paint_back(painter, box, card)
                face = QRectF(box.x() + 16, top + 10, 92, box.height() - 20)
                _paint_face(painter, face, card, faces)
                _paint_card(painter, box.adjusted(_PAD + _PORTRAIT, 0, -_PAD, 0), card, drawn)
            else:
                _stamp(painter, box, card, drawn)
                if card.neutral and card.portrait in faces:
                    _paint_face(painter, QRectF(box.x() + 12, top + 4, 52, 52), card, faces)
            top += box.height() + GAP
    painter.restore()


def _stamp(painter: QPainter, area: QRectF, card: Card, drawn: tuple[float, ...]) -> None:
    """Most cards are as they were in the last frame, and are only copied."""
    scaling = painter.worldTransform()
    ratio = painter.device().devicePixelRatioF()
    pixmap = _drawn_card(card, drawn, area.width(), scaling.m11(), ratio)
    painter.setWorldTransform(QTransform())
    painter.drawPixmap(scaling.map(area.topLeft()).toPoint(), pixmap)
    painter.setWorldTransform(scaling)


@lru_cache(maxsize=64)
def _drawn_card(
    card: Card, drawn: tuple[float, ...], width: float, scale: float, ratio: float
) -> QPixmap:
    area = QRectF(0, 0, width, _height(card))
    pixmap = QPixmap(math.ceil(width * scale * ratio), math.ceil(area.height() * scale * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(tokens.colour("ground"))
    with QPainter(pixmap) as painter:
        painter.scale(scale, scale)
        _paint_back(painter, area, card)
        _paint_card(painter, area.adjusted(_PAD, 0, -_PAD, 0), card, drawn)
    return pixmap


def _paint_back(painter: QPainter, area: QRectF, card: Card) -> None:
    painting.box(painter, area, "accent_wash" if card.acting else "card", 8)
    if card.acting:
        painting.box(painter, QRectF(area.x(), area.y(), 8, area.height()), "accent", 4)


def _paint_face(painter: QPainter, area: QRectF, card: Card, faces: Mapping[str, QImage]) -> None:
    area.setHeight(min(area.width(), area.height()))
    area.setWidth(area.height())
    if (face := faces.get(card.portrait)) is None:
        icons.draw(painter, area.adjusted(8, 8, -8, -8), "account", "faint")
        return
    side = min(face.width(), face.height())
    shape = QPainterPath()
    shape.addRoundedRect(area, 8, 8)
    painter.save()
    painter.setClipPath(shape, Qt.ClipOperation.IntersectClip)
    painter.drawImage(area, face, QRectF((face.width() - side) / 2, 0, side, side))
    painter.restore()


def _paint_name(painter: QPainter, line: QRectF, card: Card, size: int) -> None:
    status = card.status
    if not status and card.acting and not card.badges:
        status = "acting now"
    used = painting.text(painter, line, status, tokens.sized_font(23), "quiet", painting.RIGHT)
    name = line.adjusted(0, 0, -used - 8, 0)
    if emblem := _emblem(card):
        icons.draw(painter, QRectF(line.x(), line.center().y() - 16, 32, 32), *emblem)
        name.adjust(_EMBLEM, 0, 0, 0)
    painting.text(painter, name, card.name, tokens.sized_font(size, bold=True))


def _paint_card(painter: QPainter, area: QRectF, card: Card, drawn: Sequence[float]) -> None:
    _paint_name(painter, QRectF(area.x(), area.y(), area.width(), _NAME_LINE), card, 30)
    for at, badges in enumerate(_badge_lines(card)):
        right = area.right() - (0 if at else _status_room(card))
        for words, tone, width in badges:
            chip = QRectF(right - width, area.y() + 14 + at * _BADGE_LINE, width, 32)
            painting.chip(painter, chip, words, tone, tokens.sized_font(21))
            right -= width + 8
    step = (area.width() + 6) / max(1, min(len(drawn), _PIPS_A_LINE))
    font = tokens.sized_font(22, bold=True)
    for at, share in enumerate(drawn):
        line, place = divmod(at, _PIPS_A_LINE)
        left = area.x() + place * step
        if card.meters:
            meter = card.meters[at]
            box = QRectF(left, area.bottom() - _BARS, step - 6, 38)
            painting.gauge(painter, box, share, meter.colour)
            painting.bar_words(painter, box, meter.label, meter.value, meter.maximum, font)
        else:
            box = QRectF(left, area.y() + _NAME_LINE + line * _PIPS - 2, step - 6, _PIPS - 6)
            painting.gauge(painter, box, share, "str")


def paint_strip(
    painter: QPainter,
    area: QRectF,
    cards: Sequence[Card],
    motion: Motion,
    faces: Mapping[str, QImage],
) -> None:
    """Small cards side by side: a name, the bars, and a line of conditions."""
    font = tokens.sized_font(18, bold=True)
    step = min(480.0, (area.width() + GAP) / max(1, len(cards)))
    for at, card in enumerate(cards):
        box = QRectF(area.x() + at * step, area.y(), step - GAP, area.height())
        _paint_back(painter, box, card)
        box.adjust(16, 0, -16, 0)
        name = QRectF(box.x(), box.y() + 8, box.width(), 38)
        title = QRectF(name)
        if emblem := _emblem(card):
            icons.draw(painter, QRectF(name.x(), name.y() + 5, 28, 28), *emblem)
            title.adjust(36, 0, 0, 0)
        if card.neutral and card.portrait in faces:
            _paint_face(painter, QRectF(box.right() - 92, box.y() + 10, 92, 92), card, faces)
            title.adjust(0, 0, -_PORTRAIT, 0)
        painting.text(painter, title, card.name, tokens.sized_font(27, bold=True))
        drawn = [motion.share(*each) for each in shares(card)][:_PIPS_A_LINE]
        for place, share in enumerate(drawn):
            width = (box.width() + 4) / len(drawn)
            bar = QRectF(box.x() + place * width, box.y() + 46, width - 4, 28)
            painting.gauge(painter, bar, share, card.meters[place].colour if card.meters else "str")
            for meter in card.meters[place : place + 1]:
                # All bars of one width shorten their words alike.
                label = meter.label if width >= 72 else meter.label[:1]
                numbers = f"{meter.value:g}"
                if width >= 125:
                    numbers += f"/{meter.maximum}"
                painting.text(painter, bar, f"{label} {numbers}", font, "on_bar", painting.CENTRE)
        paint_state(painter, name.translated(0, 66 if drawn else 44), card)


def paint_state(painter: QPainter, line: QRectF, card: Card) -> None:
    """A card's status and conditions as one line, with the worst first."""
    badges = sorted(card.badges, key=lambda each: each.tone != "bad")
    words = " · ".join(filter(None, (card.status, *(each.text for each in badges))))
    tone = badges[0].tone if badges else "quiet"
    size = 22 if card.meters or card.healths else 26
    painting.text(painter, line, words, tokens.sized_font(size), tone)

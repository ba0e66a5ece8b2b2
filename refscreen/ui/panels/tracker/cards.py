"""Lays out and draws one line of the tracker."""

from dataclasses import dataclass, field

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPen

from refscreen.model import sides
from refscreen.ui.panels.tracker.lines import TrackerLine
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import faces, painting

_PIPS_A_LINE = 20
_FACE = 24
_LEAST_SUBTITLE_ICONS = 4
_OPACITY_OF_THE_DEAD = 0.45


@dataclass
class RowCard:
    """Where each part of a line is, measured from the line's top left."""

    height: float
    body: QRectF = field(default_factory=QRectF)
    name: QRectF = field(default_factory=QRectF)
    face: QRectF = field(default_factory=QRectF)
    chevron: QRectF = field(default_factory=QRectF)
    link: QRectF = field(default_factory=QRectF)
    chips: list[QRectF] = field(default_factory=list)
    bars: list[QRectF] = field(default_factory=list)
    """A creature's bars, or a horde's pips."""


def lay_out(line: TrackerLine, width: float) -> RowCard:
    gap, pad, tight, high = (tokens.size(name) for name in ("gap", "pad", "tight", "chip"))
    if not line.members:
        return _lay_out_heading(line, width)
    indent = tokens.size("wide") if line.kind == "member" else 0
    left = indent + pad
    right = width - tokens.scaled(8)
    card = RowCard(0, name=QRectF(left, gap, right - left, high))
    side = tokens.scaled(_FACE)
    card.face = QRectF(left, card.name.bottom() + tight / 2 - side, side, side)
    card.name.setLeft(card.face.right() + gap)
    if line.kind == "horde":
        card.chevron = QRectF(right - 2 * high, 0, 2 * high + tokens.scaled(8), high + 2 * gap)
        card.name.setRight(right - high)
    _place_link(card, line)
    y = _place_chips(card, line, left, right) + tight
    if line.is_compact:
        card.bars = []
    elif line.kind == "horde":
        card.bars = _cells(
            len(line.healths), _PIPS_A_LINE, QRectF(left, y, right - left, tokens.scaled(14)), 3
        )
    elif line.bars:
        card.bars = _cells(
            len(line.bars), len(line.bars), QRectF(left, y, right - left, tokens.size("bar")), tight
        )
    card.body = QRectF(
        indent, 0, width - indent, card.bars[-1].bottom() + tokens.scaled(8) if card.bars else y + 2
    )
    card.height = card.body.height() + tight
    return card


def _lay_out_heading(line: TrackerLine, width: float) -> RowCard:
    if line.kind == "fold" or line.is_vacant:
        body = QRectF(0, 0, width, tokens.size("row"))
        chevron = body if line.kind == "fold" else QRectF()
        return RowCard(body.height() + tokens.size("tight"), body, name=body, chevron=chevron)
    card = RowCard(tokens.scaled(22), name=QRectF(1, 0, width - 1, tokens.scaled(20)))
    _place_link(card, line)
    return card


def _place_link(card: RowCard, line: TrackerLine) -> None:
    """Takes the room for a link from the right of the name's."""
    if line.link:
        width = painting.width(line.link.label, tokens.font("small")) + 2 * tokens.size("tight")
        card.link = QRectF(card.name)
        card.link.setLeft(card.name.right() - width)
        card.name.setRight(card.link.left() - tokens.size("tight"))


def _cells(count: int, most: int, first_line: QRectF, gap: float) -> list[QRectF]:
    across = min(count, most)
    width = (first_line.width() + gap) / across - gap
    height = first_line.height()
    return [
        QRectF(
            first_line.x() + x * (width + gap), first_line.y() + y * (height + gap), width, height
        )
        for y, x in (divmod(at, across) for at in range(count))
    ]


def _place_chips(card: RowCard, line: TrackerLine, left: float, right: float) -> float:
    """Puts the chips beside the name if all fit, or else under it. Returns where they end."""
    tight = tokens.size("tight")
    high = tokens.size("chip")
    widths = [
        min(right - left, painting.chip_width(each.text, tokens.font("tiny"), high))
        for each in line.chips
    ]
    needed = sum(widths) + tight * len(widths)
    name = painting.width(line.title, tokens.font("name", bold=True)) + tight
    x = left
    y = card.name.bottom() + tight
    if not widths or name + needed <= card.name.width():
        card.name.setRight(card.name.right() - needed)
        x = card.name.right() + tight
        y = card.name.y()
    for width in widths:
        if x > left and x + width > right + 1:
            x = left
            y = y + high + tight
        card.chips.append(QRectF(x, y, width, high))
        x += width + tight
    return y + high


def appearance(line: TrackerLine) -> object:
    """A value that is equal for lines that look the same, whatever their creatures remember."""
    members = [(each.alive, each.side) for each in line.members]
    return replace(line, members=()), members


def paint(
    painter: QPainter,
    line: TrackerLine,
    card: RowCard,
    outline: str,
    hovered_bar: int | None,
    portrait: QImage,
) -> None:
    if not line.members:
        _paint_heading(painter, line, card)
        return
    radius = tokens.size("radius")
    painting.box(painter, card.body, "accent_wash" if line.acting else "card", radius, outline)
    if line.acting:
        painter.save()
        painter.setClipRect(
            QRectF(0, 0, tokens.size("tight"), card.height), Qt.ClipOperation.IntersectClip
        )
        painting.box(painter, card.body, "accent", radius)
        painter.restore()
    _paint_face(painter, line, card, portrait)
    _paint_name(painter, line, card)
    _paint_link(painter, line, card)
    for chip, area in zip(line.chips, card.chips, strict=True):
        painting.chip(painter, area, chip.text, chip.tone, tokens.font("tiny"))
    alive = any(each.alive for each in line.members)
    pips = "str" if sides.is_enemy(line.members[0]) else "hp"
    for health, area in zip(line.healths, card.bars, strict=False):
        painting.gauge(painter, area, health, pips)
    for bar, area in zip(line.bars, card.bars, strict=False):
        colour = bar.colour if alive else "dead_wash"
        font = tokens.font("tiny", bold=True)
        painting.bar(painter, area, bar.label, bar.value, bar.maximum, colour, font)
    if hovered_bar is not None and card.bars:
        painter.setPen(tokens.colour("text"))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(card.bars[hovered_bar].adjusted(0.5, 0.5, -0.5, -0.5), 3, 3)


def _paint_heading(painter: QPainter, line: TrackerLine, card: RowCard) -> None:
    if line.kind == "fold":
        size = tokens.size("icon")
        badge = QRectF(0, card.name.center().y() - size / 2, size, size)
        icons.draw(painter, badge, "chevron-down" if line.expanded else "chevron-right", "quiet")
        words = line.title if line.expanded else f"{line.title}: {line.subtitle}"
        area = card.name.adjusted(size + tokens.size("tight"), 0, 0, 0)
        painting.text(painter, area, words, tokens.font("small"), "quiet")
        return
    align = painting.LEFT
    if line.is_vacant:
        align = painting.CENTRE
        radius = tokens.size("radius")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(tokens.colour("faint"), 1, Qt.PenStyle.DashLine))
        painter.drawRoundedRect(card.body.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
    painting.text(painter, card.name, line.title.upper(), tokens.font("tiny"), "quiet", align)
    _paint_link(painter, line, card)


def _paint_link(painter: QPainter, line: TrackerLine, card: RowCard) -> None:
    if line.link:
        font = tokens.font("small")
        painting.text(painter, card.link, line.link.label, font, "accent_text", painting.CENTRE)


def _paint_face(painter: QPainter, line: TrackerLine, card: RowCard, portrait: QImage) -> None:
    if not any(each.alive for each in line.members):
        painter.setOpacity(_OPACITY_OF_THE_DEAD)
    faces.paint_face(painter, card.face, line.face, portrait)
    painter.setOpacity(1)


def _paint_name(painter: QPainter, line: TrackerLine, card: RowCard) -> None:
    size = tokens.size("icon")
    gap = tokens.size("gap")
    area = QRectF(card.name)
    alive = any(each.alive for each in line.members)
    if line.kind == "horde":
        badge = QRectF(0, area.center().y() - size / 2, size, size)
        badge.moveRight(card.body.right() - tokens.scaled(8))
        icons.draw(painter, badge, "chevron-down" if line.expanded else "chevron-right", "quiet")
    used = painting.text(
        painter, area, line.title, tokens.font("name", bold=True), "text" if alive else "quiet"
    )
    area.adjust(used + gap, 0, 0, 0)
    font = tokens.font("body")
    # Cut down to a few letters, it would say nothing.
    least = min(painting.width(line.subtitle, font), _LEAST_SUBTITLE_ICONS * size)
    if area.width() >= least:
        painting.text(painter, area, line.subtitle, font, "quiet")

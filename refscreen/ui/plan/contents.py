"""Paints a room's label, marks and tokens."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen

from refscreen.sites.sketch import RoomMark, SketchRoom, Token, TokenSide
from refscreen.ui.plan.arranging import LINE_HEIGHT, Arrangement
from refscreen.ui.plan.finish import Finish
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import faces, painting

_MARKS: dict[RoomMark, tuple[str, str]] = {
    "searched": ("check", "plan_text"),
    "things": ("treasure-chest", "plan_key"),
    "hazard": ("alert", "bad"),
}
"""Each mark's icon and colour."""
_SIDE_COLOURS: dict[TokenSide, str] = {
    "party": "accent_text",
    "ally": "sky",
    "neutral": "quiet",
    "enemy": "enemy",
}
_SMALLEST_FACE = 13
"""In pixels. A smaller token is a plain dot."""
_BASELINE = 0.96
"""Below the top of a line, in text sizes."""


def paint_label(painter: QPainter, room: SketchRoom, arranged: Arrangement, finish: Finish) -> None:
    """Paints it, on a patch of the floor's colour if anything is drawn beneath it."""
    label = arranged.label
    if label is None:
        return
    box = arranged.label_box
    painter.save()
    painter.translate(box.center())
    area = box.translated(-box.center())
    if label.is_upright:
        painter.rotate(-90)
        area = QRectF(area.y(), area.x(), area.height(), area.width())
    if arranged.is_cramped or finish.picture is not None:
        patch = QColor(finish.colour(f"plan_{room.light}"))
        patch.setAlphaF(0.8)
        pad = label.size / 5
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(patch)
        painter.drawRoundedRect(area.adjusted(-pad, 0, pad, 0), 2 * pad, 2 * pad)
    painter.setFont(label.font)
    pitch = label.size * LINE_HEIGHT
    for index, words in enumerate(label.lines):
        top = area.top() + index * pitch
        start = QPointF(-label.line_width(index) / 2, top + label.size * _BASELINE)
        if index == 0 and label.key:
            painter.setPen(finish.colour("plan_key"))
            painter.drawText(start, label.key)
            start += QPointF(painting.width(f"{label.key} ", label.font), 0)
        if words:
            painter.setPen(finish.colour("plan_dim_text" if room.light == "dark" else "plan_text"))
            painter.drawText(start, words)
    left = label.line_width(len(label.lines) - 1) / 2 - label.marks * pitch
    for mark in room.marks[: label.marks]:
        icon, colour = _MARKS[mark]
        spot = QRectF(
            left + pitch - label.size, area.bottom() - pitch * 0.92, label.size, label.size
        )
        icons.draw(painter, spot, icon, finish.token(colour))
        left += pitch
    painter.restore()


def paint_token(painter: QPainter, token: Token, seat: QRectF, finish: Finish) -> None:
    """Paints a face in a ring. A foe's ring has corners, and that of one unseen is broken."""
    side = seat.width()
    colour = "faint" if token.is_dead else _SIDE_COLOURS[token.side]
    line = max(1.2, side / 15)
    if token.is_acting:
        painter.setPen(QPen(finish.colour("accent"), line * 1.3))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        _disc(painter, token, seat.adjusted(-line * 1.4, -line * 1.4, line * 1.4, line * 1.4))
    has_face = side >= _SMALLEST_FACE
    inner = seat.adjusted(line / 2, line / 2, -line / 2, -line / 2)
    portrait = _portrait(token, finish) if has_face else None
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(finish.colour("face_ground" if has_face else colour))
    _disc(painter, token, seat)
    if not has_face:
        return
    ring = QPen(finish.colour(colour), line)
    if token.is_unseen:
        ring.setDashPattern([1, 2.2])
    painter.setPen(ring)
    painter.setBrush(QBrush() if portrait is None else faces.filling(portrait, inner))
    _disc(painter, token, inner)
    inset = side / 5.5
    middle = seat.adjusted(inset, inset, -inset, -inset)
    if token.is_dead:
        icons.draw(painter, middle, "skull", finish.token("faint"))
    elif portrait is None:
        ink = finish.colour("ink") if finish.is_ink else None
        faces.paint_figure(painter, middle, token.face, ink)


def paint_count(painter: QPainter, token: Token, seat: QRectF, finish: Finish) -> None:
    """Paints how many a horde has, on its token's lower edge."""
    if token.count == 1 or seat.width() < _SMALLEST_FACE:
        return
    size = round(max(9, seat.width() * 0.34))
    font = tokens.sized_font(size, bold=True)
    words = f"×{token.count}"
    badge = QRectF(0, 0, painting.width(words, font) + size * 0.6, size * 1.2)
    badge.moveCenter(QPointF(seat.center().x() + seat.width() / 4, seat.bottom() - size / 6))
    colour = "quiet" if token.is_dead else _SIDE_COLOURS[token.side]
    painting.box(painter, badge, finish.token(colour), badge.height() / 2)
    painting.text(painter, badge, words, font, finish.token("well"), painting.CENTRE)


def _disc(painter: QPainter, token: Token, box: QRectF) -> None:
    if token.side == "enemy":
        painter.drawRoundedRect(box, box.width() / 3.6, box.width() / 3.6)
    else:
        painter.drawEllipse(box)


def _portrait(token: Token, finish: Finish) -> QImage | None:
    if not token.portrait or token.is_dead or finish.portraits is None:
        return None
    image = finish.portraits(token.portrait)
    return None if image.isNull() else image

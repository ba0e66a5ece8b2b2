"""Draws the band at the foot: the cue on show, or else the latest line, and those who have died."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace
from PySide6.QtCore import QMarginsF, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QTransform

from refscreen.model.face import Face
from refscreen.player.show.cue import Cue, CueDie
from refscreen.ui.player import dice, words
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.motion import Progress
from refscreen.ui.player.piece import Piece
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import faces, painting

HEIGHT = 200
"""The band is drawn at this height, and scaled to the one that it is given."""
_SIDE = 36
_FADING_END = 0.2
"""The share of its width over which the band's ground fades, at each end."""
_GAP = 32
_FACE = 136
_DIE_STEP = 180
_WIDEST_DICE = 720
_DICE_SPILL = 16
"""How far a burst or a corner may pass the ends of the row of dice."""
_BURST = 1.25
"""How much taller than its die a burst is."""
_UNDER_BURSTS = 16
"""The margin below captions that bursts have pushed down."""
_CAPTION = 34
_CAPTION_LINE = 33
_HEADLINE = 112
_HALF_HEADLINE = 56
"""A sentence that would be smaller than this goes on two lines."""
_SETUP = 38
_SMALL_CUE = 0.66
_PLAQUE = 340
_PLAQUES_A_COLUMN = 4
_TALLEST_PLAQUE = 84
_WASH_AND_INK = {
    "plain": ("dead_wash", "text"),
    "good": ("good_wash", "good"),
    "bad": ("bad_wash", "bad"),
    "grave": ("bad_wash", "bad"),
}


def pieces(frame: Frame, area: QRectF, progress: Progress) -> Iterator[Piece]:
    """The band's ground, and all that is on it."""
    zoom = area.height() / HEIGHT
    cue = frame.cue
    if cue and not cue.is_small:
        ground = (*_colours(cue, frame.has_landed), _is_mourning(cue, frame.has_landed))
        yield Piece(area, ground, partial(_paint_ground, *ground), zoom, opacity=progress.entered)
    room = area.adjusted(_SIDE, 0, -_SIDE, 0)
    if frame.deaths:
        columns = math.ceil(len(frame.deaths) / _PLAQUES_A_COLUMN)
        wall = QRectF(room.x(), room.y(), columns * _PLAQUE * zoom, room.height())
        yield Piece(wall, frame.deaths, partial(_paint_plaques, frame), zoom)
        room.setLeft(wall.right() + _GAP)
    if cue:
        for piece in _cue_pieces(frame, cue, room, progress):
            yield replace(piece, opacity=progress.entered)
    elif frame.view.lines:
        line = frame.view.lines[-1]
        yield Piece(room, line, partial(words.paint_line, spans=line), zoom)


def _is_mourning(cue: Cue, has_landed: bool) -> bool:
    return has_landed and cue.kind == "death" and not cue.is_small


def _colours(cue: Cue, has_landed: bool) -> tuple[str, str]:
    """The band's wash and ink. They tell nothing of the outcome until the dice have landed."""
    if cue.kind == "waiting":
        return "warn_wash", "warn"
    if _is_mourning(cue, has_landed):
        return "well", "bad"
    return _WASH_AND_INK[cue.tone if has_landed else "plain"]


def _cue_pieces(frame: Frame, cue: Cue, room: QRectF, progress: Progress) -> Iterator[Piece]:
    """The face, the dice and the words, side by side in the middle of the room."""
    height = room.height() * (_SMALL_CUE if cue.is_small else 1)
    zoom = height / HEIGHT
    for_face = _FACE + _GAP if cue.face else 0
    for_dice = min(_WIDEST_DICE, len(cue.dice) * _DIE_STEP, room.width() / zoom / 2.5)
    if cue.dice:
        for_dice += 2 * _DICE_SPILL
    wanted = max(
        painting.width(cue.headline, tokens.sized_font(_HEADLINE, display=True)),
        painting.width(cue.setup, tokens.sized_font(_SETUP)),
    )
    for_words = min(wanted + _GAP, room.width() / zoom - for_face - for_dice)
    box = QRectF(0, 0, (for_face + for_dice + for_words) * zoom, height)
    box.moveCenter(room.center())
    wash, ink = _colours(cue, frame.has_landed)
    is_settled = progress.settled == 1
    if cue.is_small:
        plate = box.marginsAdded(QMarginsF(_GAP, 0, _GAP, 0) * zoom)
        yield Piece(plate, wash, partial(painting.box, fill=wash, radius=24), zoom, is_kept=True)
    if cue.face:
        is_dead = frame.has_landed and cue.kind == "death"
        paint = partial(_paint_face, cue.face, frame.pictures.get(cue.face.portrait), is_dead)
        yield Piece(_slice(box, 0, for_face * zoom), (cue.face, is_dead), paint, zoom, is_kept=True)
    if cue.dice:
        is_at_rest = frame.has_landed or cue.kind == "waiting"
        throw = (cue.dice, ink, is_at_rest, replace(progress, entered=1))
        tray = _slice(box, for_face * zoom, for_dice * zoom)
        yield Piece(
            tray, throw, partial(_paint_dice, *throw), zoom, is_kept=is_at_rest and is_settled
        )
    told = (cue, ink, progress.settled if frame.has_landed else 0)
    lines = _slice(box, (for_face + for_dice) * zoom, for_words * zoom)
    yield Piece(lines, told, partial(_paint_words, *told), zoom, is_kept=is_settled)


def _slice(box: QRectF, start: float, width: float) -> QRectF:
    return QRectF(box.x() + start, box.y(), width, box.height())


def _paint_ground(wash: str, ink: str, is_ruled: bool, painter: QPainter, area: QRectF) -> None:
    """A wash that fades toward both ends. A death's is black, between two red rules."""
    if is_ruled:
        painter.fillRect(area, tokens.colour(wash))
        for top in (0, area.height() - 8):
            painter.fillRect(QRectF(0, top, area.width(), 8), tokens.colour("str"))
        return
    _fill_fading(painter, area, wash)
    _fill_fading(painter, QRectF(0, 0, area.width(), 2), ink)


def _fill_fading(painter: QPainter, area: QRectF, token: str) -> None:
    """Fills in the device's own pixels, so that the ends meet the middle without a seam."""
    colour = tokens.colour(token)
    to_device = painter.deviceTransform()
    pixels = to_device.mapRect(area).toRect()
    end = round(pixels.width() * _FADING_END)
    left, right = _fading_ends(colour.rgba(), max(1, end), max(1, pixels.height()))
    painter.save()
    painter.setTransform(to_device.inverted()[0], combine=True)
    painter.drawImage(pixels.topLeft(), left)
    painter.fillRect(pixels.adjusted(end, 0, -end, 0), colour)
    painter.drawImage(pixels.right() + 1 - end, pixels.top(), right)
    painter.restore()


@lru_cache(maxsize=12)
def _fading_ends(rgba: int, width: int, height: int) -> tuple[QImage, QImage]:
    """A colour that fades to the left, and to the right. Gradients are slow, so they are kept."""
    solid = QColor.fromRgba(rgba)
    clear = QColor(solid)
    clear.setAlpha(0)
    gradient = QLinearGradient(0, 0, width, 0)
    gradient.setStops([(0, clear), (1, solid)])
    line = QImage(width, 1, QImage.Format.Format_ARGB32_Premultiplied)
    line.fill(clear)
    with QPainter(line) as painter:
        painter.fillRect(line.rect(), gradient)
    left = line.scaled(width, height)
    return left, left.transformed(QTransform.fromScale(-1, 1))


def _paint_face(
    face: Face, portrait: QImage | None, is_dead: bool, painter: QPainter, area: QRectF
) -> None:
    box = QRectF(0, area.center().y() - _FACE / 2, _FACE, _FACE)
    faces.paint_face(painter, box, face, portrait)
    if is_dead:
        seal = QRectF(box.right() - 44, box.bottom() - 44, 64, 64)
        painting.box(painter, seal, "str", 32)
        icons.draw(painter, seal.adjusted(9, 9, -9, -9), "skull", "on_bar")


def _paint_dice(
    thrown: Sequence[CueDie],
    ink: str,
    is_at_rest: bool,
    progress: Progress,
    painter: QPainter,
    area: QRectF,
) -> None:
    """A row of dice. One that an explosion adds is not seen until the others have landed."""
    step = (area.width() - 2 * _DICE_SPILL) / len(thrown)
    for_captions = _CAPTION_LINE * max(len(die.captions) for die in thrown)
    has_bursts = any(die.explodes for die in thrown)
    if has_bursts:
        for_captions += _UNDER_BURSTS
    side = min(step * 0.86, (area.height() - for_captions) / _BURST)
    with_bursts = side * _BURST if has_bursts else side
    swollen = side * (1 + 0.15 * (1 - progress.settled))
    for at, die in enumerate(thrown):
        if not is_at_rest and at > 0 and thrown[at - 1].explodes:
            continue
        column = _slice(area, _DICE_SPILL + at * step, step)
        middle = column.center() - QPointF(0, for_captions / 2)
        box = QRectF(0, 0, swollen, swollen)
        box.moveCenter(middle)
        if is_at_rest:
            dice.paint_resting(painter, box, die, _WASH_AND_INK[die.tone][1] if die.tone else ink)
        else:
            dice.paint_tumbling(painter, box, die.sides, progress.tumbled, at)
        line = QRectF(column.x() + 5, middle.y() + with_bursts / 2 + 2, step - 10, _CAPTION_LINE)
        for caption in die.captions:
            font = words.fitted_display(caption, _CAPTION, line.width())
            painting.text(painter, line, caption, font, "on_bar", painting.CENTRE)
            line.translate(0, _CAPTION_LINE)


def _paint_words(cue: Cue, ink: str, shown: float, painter: QPainter, area: QRectF) -> None:
    """What was needed, and under it the sentence, which is `shown` from 0 to 1."""
    area = area.adjusted(_GAP / 2, 12, 0, -16)
    if cue.setup:
        line = QRectF(area.x(), area.y(), area.width(), 56)
        if not cue.headline:
            line.moveCenter(area.center())
        painting.text(painter, line, cue.setup, words.fitted(cue.setup, _SETUP, line.width()), ink)
        area.setTop(line.bottom())
    if not shown:
        return
    painter.setOpacity(painter.opacity() * shown)
    area.translate(0, 20 * (1 - shown))
    font = words.fitted_display(cue.headline, _HEADLINE, area.width())
    lines = [cue.headline]
    if font.pixelSize() < _HALF_HEADLINE:
        lines = painting.halves(cue.headline)
        font = words.fitted_display(max(lines, key=len), _HALF_HEADLINE, 0.95 * area.width())
    area.setHeight(area.height() / len(lines))
    for at, text in enumerate(lines):
        words.paint_large(painter, area.translated(0, at * area.height()), text, font, "on_bar")


def _paint_plaques(frame: Frame, painter: QPainter, area: QRectF) -> None:
    """The deaths that have not been dismissed."""
    rows = min(len(frame.deaths), _PLAQUES_A_COLUMN)
    step = min(_TALLEST_PLAQUE, (area.height() - 16) / rows)
    for at, death in enumerate(frame.deaths):
        column, row = divmod(at, rows)
        top = area.center().y() + (row - rows / 2) * step
        box = QRectF(column * _PLAQUE, top + 2, _PLAQUE - 8, step - 4)
        painting.box(painter, box, "well", 8, "str")
        box.adjust(6, 6, -8, -6)
        if death.face:
            square = _slice(box, 0, box.height())
            faces.paint_face(painter, square, death.face, frame.pictures.get(death.face.portrait))
            box.setLeft(square.right() + 12)
        font = words.fitted_display(death.headline, round(step * 0.7), box.width())
        painting.text(painter, box, death.headline, font, "bad")

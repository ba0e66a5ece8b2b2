"""Lays a frame out as pieces. The band has its place whether or not a cue is on show."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF

from refscreen.player.view import PlayerView
from refscreen.ui.player import band, cards, countdowns, groups, heading, seating
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.motion import Motion, shares
from refscreen.ui.player.piece import Piece

_MARGIN = 36
_GAP = 24
_FLAT_ZOOM = 0.6
"""The size of the heading and the band on a TV that lies flat."""
_FLAT_PIN = QPointF(180, -26)
"""From the middle of the stage to the middle of a flat plan."""


def pin(size: QSizeF) -> QPointF:
    """Where the middle of a flat plan is, whatever room the cards and the bands leave it."""
    return QPointF(size.width() / 2, size.height() / 2) + _FLAT_PIN


def pieces(
    frame: Frame,
    size: QSizeF,
    motion: Motion,
    scene: Callable[[QRectF], list[Piece]] | None,
    has_cards: bool,
) -> Iterator[Piece]:
    """All that is above the band, from the back. `scene` fills the area left for it."""
    view = frame.view
    zoom = _zoom(frame, has_cards)
    above = size.height() - band.HEIGHT * zoom
    if scene and _is_bare_picture(view):
        yield from scene(QRectF(0, 0, size.width(), above))
    else:
        top = QRectF(_MARGIN, 0, size.width() - 2 * _MARGIN, heading.HEIGHT * zoom)
        yield from heading.pieces(frame, top)
        room = QRectF(top.bottomLeft(), QPointF(top.right(), above - _GAP / 2))
        if scene and has_cards:
            yield from _cards_beside(frame, room, motion)
        if not view.poster:
            yield from _notices(frame, room, top.width() / zoom, zoom)
        if scene:
            yield from scene(room)
        else:
            yield from _cards_alone(frame, room, motion)


def band_pieces(frame: Frame, size: QSizeF, motion: Motion, has_cards: bool) -> Iterator[Piece]:
    """All that is in the band at the foot of a stage of this size."""
    height = band.HEIGHT * _zoom(frame, has_cards)
    foot = QRectF(0, size.height() - height, size.width(), height)
    return band.pieces(frame, foot, motion.progress)


def _zoom(frame: Frame, has_cards: bool) -> float:
    return _FLAT_ZOOM if frame.flat and has_cards else 1


def _is_bare_picture(view: PlayerView) -> bool:
    return bool(view.poster and view.poster.picture and not view.poster.title)


def _cards_beside(frame: Frame, room: QRectF, motion: Motion) -> list[Piece]:
    """The cards, which take their place from the left of the room."""
    arrange = seating.beside_a_flat_plan if frame.flat else seating.beside_a_scene
    seated = arrange(frame.view.cards, room.height())
    corner = room.topLeft()
    if seated.seats:
        room.setLeft(room.left() + seated.width + _GAP)
    return list(_cards(frame, seated, corner, motion))


def _cards_alone(frame: Frame, room: QRectF, motion: Motion) -> Iterator[Piece]:
    view = frame.view
    shown = tuple(card for card in view.cards if view.scene != "party" or not card.enemy)
    seated = seating.alone(shown, room.width(), room.height())
    corner = room.center() - QPointF(seated.width, seated.height) * 0.5
    return _cards(frame, seated, corner, motion)


def _cards(
    frame: Frame, seated: seating.Seating, corner: QPointF, motion: Motion
) -> Iterator[Piece]:
    for seat in seated.seats:
        card = seat.card
        area = QRectF(corner + seat.box.topLeft() * seated.zoom, seat.box.size() * seated.zoom)
        looks = (card, seated.style, [motion.share(*each) for each in shares(card)])
        portrait = frame.pictures.get(card.face.portrait)
        yield Piece(area, looks, partial(cards.paint, *looks, portrait), seated.zoom, is_kept=True)


def _notices(frame: Frame, room: QRectF, heading_width: float, zoom: float) -> Iterator[Piece]:
    """Countdowns that the heading cannot hold, and the other groups. They shrink the room."""
    width = room.width() / zoom
    dials = frame.view.countdowns
    if dials and not heading.dials_that_fit(frame, heading_width):
        area = QRectF(room)
        area.setHeight(countdowns.height(dials, width) * zoom)
        room.setTop(area.bottom() + _GAP / 2)
        yield Piece(area, dials, partial(countdowns.paint, dials), zoom)
    if others := groups.listed(frame.view):
        area = QRectF(room)
        area.setTop(room.bottom() - groups.height(others, width) * zoom)
        room.setBottom(area.top())
        yield Piece(area, others, partial(groups.paint, others, frame.pictures), zoom)

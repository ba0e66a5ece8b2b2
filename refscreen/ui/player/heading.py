"""Draws the heading: the place, the time and the round, then countdowns, stores and the logo."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from refscreen.player.view import Dial, PlayerView
from refscreen.ui.player import countdowns, words
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.piece import Piece
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import painting

HEIGHT = 112
"""The heading is drawn at this height, and scaled to the one that it is given."""
_GAP = 28
_TITLE = 76
_WORDS = 34
_ICON = 40
_WIDEST_GROUP = 380
_LOGO = QSizeF(240, 88)


class _Fact(Struct, frozen=True):
    """The weather, or one of the party's stores."""

    icon: str
    text: str
    colour: str

    @property
    def width(self) -> float:
        return _GAP + _ICON + 8 + painting.width(self.text, tokens.sized_font(_WORDS))


def dials_that_fit(frame: Frame, width: float) -> tuple[Dial, ...]:
    """All the public countdowns if the heading has room for them, and otherwise none."""
    view = frame.view
    if not view.countdowns:
        return ()
    title, when = _title_and_time(view)
    large = tokens.sized_font(_TITLE, display=True)
    taken = painting.width(view.group + title, large) + 3 * _GAP
    taken += painting.width(when, tokens.sized_font(_WORDS))
    taken += sum(each.width for each in _facts(view)) + _logo_size(frame).width()
    return view.countdowns if taken + countdowns.width(view.countdowns) <= width else ()


def pieces(frame: Frame, area: QRectF) -> Iterator[Piece]:
    """The heading's parts, which take their room from the right."""
    view = frame.view
    zoom = area.height() / HEIGHT
    room = QRectF(area)

    def take(width: float) -> QRectF:
        room.setRight(room.right() - width * zoom)
        return QRectF(room.right(), room.y(), width * zoom, room.height())

    if logo := frame.pictures.get(view.look.logo):
        size = _logo_size(frame)
        yield Piece(
            take(size.width() + _GAP), view.look.logo, partial(_paint_logo, logo, size), zoom
        )
    for fact in reversed(_facts(view)):
        yield Piece(take(fact.width), fact, partial(_paint_fact, fact), zoom)
    if dials := dials_that_fit(frame, area.width() / zoom):
        yield Piece(take(countdowns.width(dials)), dials, partial(countdowns.paint, dials), zoom)
    told = (view.group, *_title_and_time(view))
    yield Piece(room, told, partial(_paint_title, *told), zoom, is_kept=True)


def _title_and_time(view: PlayerView) -> tuple[str, str]:
    """The place and when it is. Where the place has no name, the time is the title."""
    detail = view.period if view.heading.startswith(view.round) else view.round
    if not view.place:
        return view.heading, detail
    return view.place, " · ".join(filter(None, (view.heading, detail)))


def _facts(view: PlayerView) -> list[_Fact]:
    facts = [_Fact(view.weather_icon, view.weather, "sky")] if view.weather else []
    for stock in view.supplies:
        facts.append(_Fact(stock.icon, str(stock.amount), "text" if stock.amount else "bad"))
    return facts


def _logo_size(frame: Frame) -> QSizeF:
    logo = frame.pictures.get(frame.view.look.logo)
    if logo is None:
        return QSizeF(0, 0)
    return QSizeF(logo.size()).scaled(_LOGO, Qt.AspectRatioMode.KeepAspectRatio)


def _paint_logo(logo: QImage, size: QSizeF, painter: QPainter, area: QRectF) -> None:
    top = (area.height() - size.height()) / 2
    painter.drawImage(QRectF(_GAP, top, size.width(), size.height()), logo)


def _paint_fact(fact: _Fact, painter: QPainter, area: QRectF) -> None:
    icon = QRectF(_GAP, (area.height() - _ICON) / 2, _ICON, _ICON)
    icons.draw(painter, icon, fact.icon, fact.colour)
    painting.text(painter, area, fact.text, tokens.sized_font(_WORDS), align=painting.RIGHT)


def _paint_title(group: str, title: str, when: str, painter: QPainter, area: QRectF) -> None:
    line = QRectF(area)
    if group:
        name = QRectF(line.x(), line.y(), _WIDEST_GROUP, line.height())
        font = words.fitted_display(group, _TITLE, _WIDEST_GROUP)
        line.setLeft(painting.text(painter, name, group, font, "accent_text") + _GAP)
    small = tokens.sized_font(_WORDS)
    room = line.adjusted(0, 0, -min(painting.width(when, small) + _GAP, 0.6 * line.width()), 0)
    used = painting.text(painter, room, title, words.fitted_display(title, _TITLE, room.width()))
    painting.text(painter, line.adjusted(used + _GAP, 0, 0, 0), when, small, "quiet")

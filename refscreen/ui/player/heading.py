"""Draws the heading: the place, the time and the round, then countdowns, stores and the logo."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QFont, QImage, QPainter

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
_CLEARANCE = 12
"""Above and below a fact, so that it is not painted again with the scene that is under it."""
_LOGO = QSizeF(240, 88)


class _Fact(Struct, frozen=True):
    """The weather, or one of the party's stores."""

    icon: str
    text: str
    colour: str

    @property
    def width(self) -> float:
        return _GAP + _ICON + 8 + painting.width(self.text, tokens.sized_font(_WORDS))


class _Name(Struct, frozen=True):
    """Words in large letters, cut to fit."""

    text: str
    font: QFont
    colour: str
    left: float
    width: float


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
        line = take(fact.width).adjusted(0, _CLEARANCE * zoom, 0, -_CLEARANCE * zoom)
        yield Piece(line, fact, partial(_paint_fact, fact), zoom)
    if dials := dials_that_fit(frame, area.width() / zoom):
        yield Piece(take(countdowns.width(dials)), dials, partial(countdowns.paint, dials), zoom)
    title, when = _title_and_time(view)
    names, left = _names(view.group, title, when, room.width() / zoom)
    # The names are slow to paint, and mostly outlast the time beside them.
    indent = _GAP / 2 + left % 1
    beside = take(room.width() / zoom - left + indent)
    yield Piece(room, names, partial(_paint_names, names), zoom, is_kept=True)
    yield Piece(beside, (when, indent), partial(_paint_time, when, indent), zoom, is_kept=True)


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


def _names(group: str, title: str, when: str, width: float) -> tuple[tuple[_Name, ...], float]:
    """Lays out the group's name and the title, and tells where the time starts."""
    names = []
    left = 0.0
    if group:
        names.append(_name(group, "accent_text", 0, _WIDEST_GROUP))
        left = names[0].width + _GAP
    for_the_time = painting.width(when, tokens.sized_font(_WORDS)) + _GAP
    room = width - left - min(for_the_time, 0.6 * (width - left))
    names.append(_name(title, "text", left, room))
    return tuple(names), left + names[-1].width + _GAP


def _name(text: str, colour: str, left: float, room: float) -> _Name:
    font = words.fitted_display(text, _TITLE, room)
    shown, width = painting.cut_to_fit(text, font, room + 1)
    return _Name(shown, font, colour, left, width)


def _paint_names(names: Iterable[_Name], painter: QPainter, area: QRectF) -> None:
    for name in names:
        painting.text(painter, area.adjusted(name.left, 0, 0, 0), name.text, name.font, name.colour)


def _paint_time(when: str, indent: float, painter: QPainter, area: QRectF) -> None:
    line = area.adjusted(indent, 0, 0, 0)
    painting.text(painter, line, when, tokens.sized_font(_WORDS), "quiet")

"""The bundled icons, in any of the theme's colours."""

from functools import cache, lru_cache

from msgspec import Struct
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QIconEngine, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from refscreen.base import folders
from refscreen.ui.theme import tokens


def svg(name: str, colour: str) -> bytes:
    return _tinted(name, tokens.colour(colour).name())


@lru_cache(maxsize=512)
def _tinted(name: str, code: str) -> bytes:
    source = (folders.RESOURCES / "icons" / f"{name}.svg").read_bytes()
    return source.replace(b"<path ", f'<path fill="{code}" '.encode())


@lru_cache(maxsize=512)
def _renderer(source: bytes) -> QSvgRenderer:
    return QSvgRenderer(source)


def draw(painter: QPainter, box: QRectF, name: str, colour: str = "text") -> None:
    _renderer(svg(name, colour)).render(painter, box)


@lru_cache(maxsize=512)
def _pixmap(source: bytes, pixels: int, stretch: float = 1) -> QPixmap:
    made = QPixmap(round(pixels * stretch), pixels)
    made.fill(Qt.GlobalColor.transparent)
    with QPainter(made) as painter:
        _renderer(source).render(painter, QRectF(0, 0, pixels, pixels))
    return made


class _Tints(Struct, frozen=True):
    """An icon's colour codes in each of its states."""

    plain: str
    disabled: str
    checked: str


class _Engine(QIconEngine):
    """Draws an icon only in the sizes and states that are shown."""

    def __init__(self, name: str, tints: _Tints, stretch: float) -> None:
        super().__init__()
        self._name = name
        self._tints = tints
        self._stretch = stretch

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        code = self._tints.plain
        if mode is QIcon.Mode.Disabled:
            code = self._tints.disabled
        elif state is QIcon.State.On:
            code = self._tints.checked
        return _pixmap(_tinted(self._name, code), min(size.width(), size.height()), self._stretch)

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        size = rect.size() * painter.device().devicePixelRatioF()
        painter.drawPixmap(rect, self.pixmap(size, mode, state))

    def clone(self) -> QIconEngine:
        return _Engine(self._name, self._tints, self._stretch)


def icon(name: str, colour: str = "text", checked: str = "", stretch: float = 1) -> QIcon:
    """The named icon, tinted for its plain, disabled and checked states.

    `stretch` leaves room on the right, for Qt sets a button's text hard against its icon.
    """
    codes = (tokens.colour(each).name() for each in (colour, "faint", checked or colour))
    return _icon(name, _Tints(*codes), stretch)


@cache
def _icon(name: str, tints: _Tints, stretch: float) -> QIcon:
    return QIcon(_Engine(name, tints, stretch))


def application_icon() -> QIcon:
    source = (folders.RESOURCES / "refscreen.svg").read_bytes()
    made = QIcon()
    for pixels in (16, 32, 64, 256):
        made.addPixmap(_pixmap(source, pixels))
    return made

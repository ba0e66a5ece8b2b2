"""The bundled icons, in any of the theme's colours."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap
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


def icon(name: str, colour: str = "text", checked: str = "", stretch: float = 1) -> QIcon:
    """The named icon, tinted for its plain, disabled and checked states.

    `stretch` leaves room on the right, for Qt sets a button's text hard against its icon.
    """
    return _icon(svg(name, colour), svg(name, "faint"), svg(name, checked or colour), stretch)


@lru_cache(maxsize=512)
def _icon(plain: bytes, disabled: bytes, checked: bytes, stretch: float) -> QIcon:
    made = QIcon()
    sharpest = max(each.devicePixelRatio() for each in QGuiApplication.screens())
    for pixels in {round(tokens.size("icon") * ratio) for ratio in (1, 2, 2 * sharpest)}:
        made.addPixmap(_pixmap(plain, pixels, stretch))
        made.addPixmap(_pixmap(disabled, pixels, stretch), QIcon.Mode.Disabled)
        made.addPixmap(_pixmap(checked, pixels, stretch), state=QIcon.State.On)
    return made


def application_icon() -> QIcon:
    source = (folders.RESOURCES / "refscreen.svg").read_bytes()
    made = QIcon()
    for pixels in (16, 32, 64, 256):
        made.addPixmap(_pixmap(source, pixels))
    return made

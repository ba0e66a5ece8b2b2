"""Draws a card or a picture that the referee has sent."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from refscreen.player.view import Poster
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.scene import Scene
from refscreen.ui.player.words import fitted_display
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting

_PICTURE_SHARE = 0.42


class PosterScene(Scene):
    """A card or a picture, across the stage."""

    has_cards = False

    def looks(self, frame: Frame) -> object:
        return frame.view.poster

    def paint(self, painter: QPainter, area: QRectF, frame: Frame) -> None:
        poster = frame.view.poster or Poster()
        picture = frame.pictures.get(poster.picture)
        if picture is not None and not poster.title:
            paint_picture(painter, area, picture)
        else:
            _paint_poster(painter, area, poster, picture)


def _paint_poster(painter: QPainter, area: QRectF, poster: Poster, picture: QImage | None) -> None:
    """Draws a poster, with any picture beside its text or under its title."""
    painting.box(painter, area, "panel", 12, "line")
    corner = QRectF(area.x(), area.bottom() - 64, area.width() - 32, 48)
    painting.text(painter, corner, poster.folio, tokens.sized_font(32), "quiet", painting.RIGHT)
    if picture is None or picture.isNull():
        _paint_poster_words(painter, area.adjusted(120, 40, -120, -40), poster)
        return
    area = area.adjusted(40, 40, -40, -40)
    if poster.text:
        share = area.width() * _PICTURE_SHARE
        paint_picture(painter, QRectF(area.x(), area.y(), share, area.height()), picture)
        _paint_poster_words(painter, area.adjusted(share + 56, 0, -16, 0), poster)
    else:
        heading = QRectF(area.x(), area.y() - 24, area.width(), 110)
        font = fitted_display(poster.title, 90, area.width())
        painting.text(painter, heading, poster.title, font, "accent_text", painting.CENTRE)
        paint_picture(painter, area.adjusted(0, 96, 0, 0), picture)


def paint_picture(painter: QPainter, area: QRectF, image: QImage) -> None:
    """Draws the whole of a picture, as large as fits."""
    size = QSizeF(image.size()).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
    target = QRectF(QPointF(), size)
    target.moveCenter(area.center())
    painter.drawImage(target, image)


def _paint_poster_words(painter: QPainter, area: QRectF, poster: Poster) -> None:
    """Draws a title, and a text as large as will fit. Only a short text is centred."""
    font = fitted_display(poster.title, 100 if poster.is_long else 150, area.width())
    title = font.pixelSize()
    across = Qt.AlignmentFlag.AlignLeft if poster.is_long else Qt.AlignmentFlag.AlignHCenter
    flags = across.value | Qt.TextFlag.TextWordWrap.value
    for size in range(52 if poster.is_long else 64, 10, -2):
        needed = QFontMetricsF(tokens.sized_font(size)).boundingRect(area, flags, poster.text)
        tall = 1.3 * title + (needed.height() if poster.text else 0)
        if tall <= area.height() and needed.width() <= area.width():
            break
    if not poster.folio:
        area.setTop(max(area.top(), area.center().y() - tall / 2))
    heading = QRectF(area.x(), area.y(), area.width(), 1.3 * title)
    align = painting.LEFT if poster.is_long else painting.CENTRE
    painting.text(painter, heading, poster.title, font, "accent_text", align)
    painter.setFont(tokens.sized_font(size))
    painter.setPen(tokens.colour("text"))
    painter.drawText(area.adjusted(0, heading.height(), 0, 0), flags, poster.text)

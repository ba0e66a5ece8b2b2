"""Keeps the tracker's lines as pictures, since a line takes long to paint."""

import math
from functools import partial

from msgspec import Struct
from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPixmap

from refscreen.ui.panels.tracker import cards
from refscreen.ui.panels.tracker.cards import RowCard
from refscreen.ui.panels.tracker.lines import LineKey, TrackerLine
from refscreen.ui.plan.finish import Portraits
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.recent_pictures import RecentPictures

_MOST_LINES = 40
_KEPT_A_LINE = 4
"""Each round, a line comes back to the same few looks: waiting, acting, selected and aimed at."""


class Looks(Struct, frozen=True):
    """All that decides a line's picture."""

    appearance: object
    width: int
    pixel_ratio: float
    outline: str
    hovered_bar: int | None


class CardPictures:
    """Paints a line only when it looks as it has not lately."""

    def __init__(self, portraits: Portraits) -> None:
        self._portraits = portraits
        self._kept: dict[LineKey, RecentPictures] = {}

    def of(self, line: TrackerLine, card: RowCard, looks: Looks) -> QPixmap:
        if line.key not in self._kept and len(self._kept) >= _MOST_LINES:
            del self._kept[next(iter(self._kept))]
        kept = self._kept.setdefault(line.key, RecentPictures(_KEPT_A_LINE))
        return kept.of(looks, partial(self._drawn, line, card, looks))

    def _drawn(self, line: TrackerLine, card: RowCard, looks: Looks) -> QPixmap:
        picture = QPixmap(QSize(looks.width, math.ceil(card.height)) * looks.pixel_ratio)
        picture.setDevicePixelRatio(looks.pixel_ratio)
        picture.fill(tokens.colour("panel"))
        portrait = self._portraits(line.face.portrait)
        with QPainter(picture) as painter:
            cards.paint(painter, line, card, looks.outline, looks.hovered_bar, portrait)
        return picture

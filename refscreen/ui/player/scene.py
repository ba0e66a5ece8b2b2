"""What fills the middle of the stage, between the heading and the band for cues."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPainter

from refscreen.ui.player.frame import Frame
from refscreen.ui.player.piece import Piece


class Scene(QObject):
    """Paints one kind of scene. A stage keeps one for as long as that kind is on show."""

    moved = Signal()
    """Says that its `looks` or its `foreground` have changed, as on a tick of an animation."""
    has_cards = True
    """Whether the cards stand beside it. If not, it has the stage's whole width."""

    def take(self, frame: Frame) -> None:
        """Hears of each frame before it is painted, and may start an animation."""

    def looks(self, frame: Frame) -> object:
        """A value that stays equal for as long as there is no need to paint again."""
        raise NotImplementedError

    def foreground(self, frame: Frame, area: QRectF) -> Sequence[Piece]:
        """What stands on it in that area of the stage. Each is painted again by itself."""
        return ()

    def paint(self, painter: QPainter, area: QRectF, frame: Frame) -> None:
        """Draws over the ground, in the units of a stage that is at least 1920 by 1080."""
        raise NotImplementedError

"""Keeps pictures of a thing that is slow to paint and often looks the same again."""

from collections import deque
from collections.abc import Callable

from PySide6.QtGui import QPixmap


class RecentPictures:
    """The last few ways that one thing has looked."""

    def __init__(self, most: int) -> None:
        self._kept: deque[tuple[object, QPixmap]] = deque(maxlen=most)

    def of(self, looks: object, draw: Callable[[], QPixmap]) -> QPixmap:
        """The picture for those looks. It is drawn only if none is kept."""
        for drawn_for, picture in self._kept:
            if drawn_for == looks:
                return picture
        picture = draw()
        self._kept.appendleft((looks, picture))
        return picture

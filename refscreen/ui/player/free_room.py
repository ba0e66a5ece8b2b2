"""Finds a place for the players' window that leaves the referee's in sight."""

from PySide6.QtCore import QMargins, QRect, QSize, Qt

_CLEARANCE = QMargins(16, 48, 16, 16)
"""Leaves room for a title bar and borders."""


def beside(taken: QRect, room: QRect, wanted: QSize, smallest: QSize) -> QRect | None:
    """The largest place in the room, up to the wanted size and of its shape, that is not taken.

    There is none if it would be less than the smallest.
    """
    sides = (
        room.adjusted(max(0, taken.right() + 1 - room.left()), 0, 0, 0),
        room.adjusted(0, 0, min(0, taken.left() - 1 - room.right()), 0),
        room.adjusted(0, max(0, taken.bottom() + 1 - room.top()), 0, 0),
        room.adjusted(0, 0, 0, min(0, taken.top() - 1 - room.bottom())),
    )
    places = []
    for side in sides:
        free = side.marginsRemoved(_CLEARANCE)
        if free.width() >= smallest.width() and free.height() >= smallest.height():
            size = wanted.scaled(wanted.boundedTo(free.size()), Qt.AspectRatioMode.KeepAspectRatio)
            places.append(QRect(free.topLeft(), size))
    return max(places, key=QRect.width, default=None)

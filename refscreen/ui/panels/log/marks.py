"""Says what the log's marks mean, for the one that is pointed at."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QTextFormat, QTextImageFormat
from PySide6.QtWidgets import QTextEdit

FIXED_DIE = "Only the last action's dice can be corrected. Undo back to this one, then click it."
_PRIVATE_LINE = "The players do not get this line."
_PRIVATE_WORDS = "Shaded words are yours alone. The players get the rest of the line."
_JOT = "A line that you jotted."


def _format_at(view: QTextEdit, point: QPoint) -> QTextFormat:
    in_text = QPointF(point.x(), point.y() + view.verticalScrollBar().value())
    return view.document().documentLayout().formatAt(in_text)


def shows_a_die(picture: QTextImageFormat) -> bool:
    return picture.name().startswith(("part:die/", "part:dropped/"))


def is_a_die(view: QTextEdit, point: QPoint) -> bool:
    """Whether any die, old or new, is at that point of the viewport."""
    return shows_a_die(_format_at(view, point).toImageFormat())


def meaning_at(view: QTextEdit, point: QPoint) -> str:
    """What the mark at that point of the viewport means. Plain words have nothing to say."""
    look = _format_at(view, point).toCharFormat()
    if is_a_die(view, point):
        return FIXED_DIE
    if look.isImageFormat():
        return _PRIVATE_LINE
    if look.background().style() != Qt.BrushStyle.NoBrush:
        return _PRIVATE_WORDS
    return _JOT if look.fontItalic() else ""

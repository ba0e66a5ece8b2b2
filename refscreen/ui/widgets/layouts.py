"""Rows, columns and frames, spaced by the theme."""

from collections.abc import Mapping
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import label

STRETCH = None
Box = TypeVar("Box", bound=QBoxLayout)
Content = QWidget | QLayout | None


def weighted(box: Box, *stretches: int) -> Box:
    for at, stretch in enumerate(stretches):
        box.setStretch(at, stretch)
    return box


def _filled(box: Box, contents: tuple[Content, ...], margin: str, gap: str) -> Box:
    box.setContentsMargins(*[tokens.size(margin) if margin else 0] * 4)
    box.setSpacing(tokens.size(gap) if gap else 0)
    for content in contents:
        if content is STRETCH:
            box.addStretch(1)
        elif isinstance(content, QLayout):
            box.addLayout(content)
        elif content:
            box.addWidget(content)
    return box


def row(*contents: Content, margin: str = "", gap: str = "gap") -> QHBoxLayout:
    return _filled(QHBoxLayout(), contents, margin, gap)


def column(*contents: Content, margin: str = "", gap: str = "gap") -> QVBoxLayout:
    return _filled(QVBoxLayout(), contents, margin, gap)


def labelled(*boxes: QWidget) -> QHBoxLayout:
    """A row of the boxes, each after its accessible name."""
    made = row()
    for box in boxes:
        made.addWidget(label(box.accessibleName(), "quiet"))
        made.addWidget(box, 1)
    return made


def form(lines: Mapping[str, QWidget | QLayout]) -> QFormLayout:
    """A layout of titled lines. Each title stands level with the first control beside it."""
    made = QFormLayout()
    made.setSpacing(tokens.size("gap"))
    made.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for title, content in lines.items():
        name = label(title, "strong")
        name.setFixedHeight(tokens.size("row") + 2)
        made.addRow(name, content)
    return made


def frame(layout: QLayout, role: str = "") -> QFrame:
    made = QFrame()
    made.setProperty("role", role)
    made.setLayout(layout)
    return made


def notice(text: str, *below: QWidget) -> QFrame:
    """What an empty panel shows in place of its contents."""
    words = label(text, "quiet", wrap=True)
    words.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return frame(column(STRETCH, words, row(STRETCH, *below, STRETCH), STRETCH))


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def empty(layout: QLayout) -> None:
    while layout.count():
        item = layout.takeAt(0)
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)
            inner.deleteLater()


def refill(layout: QLayout, *widgets: QWidget) -> None:
    """Shows the new widgets at once, so that the layout can be measured straight away."""
    empty(layout)
    for widget in widgets:
        layout.addWidget(widget)
        widget.show()

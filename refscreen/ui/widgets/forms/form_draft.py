"""Reads and fills all the boxes of a form, so that it can have a draft."""

from collections import Counter
from collections.abc import Iterable, Iterator

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QWidget

from refscreen.model.record import Record

Value = str | int | bool
_Box = QLineEdit | QPlainTextEdit | QSpinBox | QComboBox | QCheckBox


class FormDraft(Record, frozen=True):
    """What a form's boxes hold, and what they held when it opened, by the boxes' names."""

    values: dict[str, Value]
    began: dict[str, Value]
    """What each box that was typed in held at first."""


class Form:
    """The boxes in a widget, as the contents of a dialog."""

    shape = FormDraft

    def __init__(self, holder: QWidget, whole: bool = False, prose_only: bool = False) -> None:
        """A draft has the boxes that were changed and every choice, or with `whole` all boxes.

        With `prose_only`, there is no draft unless words were typed.
        """
        self._boxes = dict(_named_boxes(holder))
        self._whole = whole
        self._prose_only = prose_only
        self._start = self._values()

    def _values(self) -> dict[str, Value]:
        return {name: _value(box) for name, box in self._boxes.items()}

    def draft(self) -> FormDraft | None:
        values = self._values()
        changed = {name for name, value in values.items() if value != self._start[name]}
        typed = {name for name in changed if _takes_typing(self._boxes[name])}
        has_words = any(letter.isalpha() for name in typed for letter in str(values[name]))
        if not changed or (self._prose_only and not has_words):
            return None
        if self._whole:
            return FormDraft(values, {})
        # An untouched box must show the campaign's value of the day, and not an old one.
        kept = {
            name: value
            for name, value in values.items()
            if name in typed or not _takes_typing(self._boxes[name])
        }
        return FormDraft(kept, {name: self._start[name] for name in typed})

    def restore(self, draft: FormDraft) -> None:
        """Fills the boxes. A line that comes back is selected, so that typing replaces it."""
        self._fill(draft.values)
        for name, box in self._boxes.items():
            line = box.lineEdit() if isinstance(box, QComboBox) else box
            if isinstance(line, QLineEdit) and _value(box) != self._start[name]:
                line.selectAll()

    def is_outdated(self, draft: FormDraft) -> bool:
        return any(self._start.get(name) != value for name, value in draft.began.items())

    def reset(self) -> None:
        self._fill(self._start)

    def _fill(self, values: dict[str, Value]) -> None:
        # One box may fill in another, which the second pass puts right.
        for _ in range(2):
            for name, box in self._boxes.items():
                if name in values and _value(box) != values[name]:
                    _set_value(box, values[name])


def _named_boxes(holder: QWidget) -> Iterator[tuple[str, _Box]]:
    """Each box under a name that it will have again the next time."""
    seen: Counter[str] = Counter()
    widgets: Iterable[QWidget] = holder.findChildren(QWidget)
    for box in widgets:
        if isinstance(box, _Box) and not isinstance(box.parent(), QSpinBox | QComboBox):
            name = box.text() if isinstance(box, QCheckBox) else box.accessibleName()
            seen[name] += 1
            yield f"{name} {seen[name]}", box


def _takes_typing(box: _Box) -> bool:
    if isinstance(box, QComboBox):
        return box.isEditable()
    return not isinstance(box, QCheckBox)


def _value(box: _Box) -> Value:
    match box:
        case QLineEdit():
            return box.text()
        case QPlainTextEdit():
            return box.toPlainText()
        case QSpinBox():
            return box.value()
        case QComboBox():
            return box.currentText()
    return box.isChecked()


def _set_value(box: _Box, value: Value) -> None:
    match box:
        case QLineEdit():
            box.setText(str(value))
        case QPlainTextEdit():
            box.setPlainText(str(value))
            box.moveCursor(QTextCursor.MoveOperation.End)
        case QSpinBox():
            box.setValue(int(value))
        case QComboBox():
            box.setCurrentText(str(value))
        case QCheckBox():
            box.setChecked(bool(value))

"""Outlines the log's dice that can be amended, and takes a new face typed over one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from refscreen.base.errors import Refused
from refscreen.session.amending import NO_DICE_SHOWN, Amendable
from refscreen.session.questions import QUESTION_WAITS
from refscreen.ui import keys
from refscreen.ui.desk import Desk
from refscreen.ui.panels.log import marks
from refscreen.ui.panels.log.lines import LogLines
from refscreen.ui.panels.log.view import MOST_DICE, LogView
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import LineBox, is_enter


class _Die(NamedTuple):
    """A die on show that can be amended."""

    place: int
    """Among the dice of its action, from 1."""
    face: int
    line: int
    place_in_line: int


class _FaceBox(LineBox):
    """The box over a die. Enter hands in its face, Tab moves on, and leaving it changes nothing."""

    entered = Signal()
    escaped = Signal()

    def __init__(self, parent: QWidget, move_on: Callable[[int], None]) -> None:
        super().__init__("The right face")
        self._move_on = move_on
        self.setParent(parent)
        self.setProperty("role", "face")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.entered.emit()
        elif event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        if self.isHidden():
            return super().focusNextPrevChild(forwards)
        self._move_on(1 if forwards else -1)
        return True

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.hide()


class LogDice(QObject):
    """Makes the last action's dice clickable. It draws over the log, and rewrites no line."""

    finished = Signal()
    """The box has no more use for the keyboard."""

    def __init__(self, desk: Desk, view: LogView, lines: LogLines) -> None:
        super().__init__(view)
        self._desk = desk
        self._view = view
        self._viewport = view.viewport()
        self._lines = lines
        self._step: Amendable | None = None
        self._dice: list[_Die] = []
        self._open: _Die | None = None
        self._is_pointed_at = False
        self.box = _FaceBox(self._viewport, self._move_on)
        self.box.entered.connect(self._hand_in)
        self.box.escaped.connect(self._close)
        self._viewport.installEventFilter(self)
        view.verticalScrollBar().valueChanged.connect(self._place_box)

    @contextmanager
    def following(self) -> Iterator[None]:
        """Forgets the dice while the lines on show are changed, and then finds them again."""
        before = self._step
        was_open = self._open
        outlined = self._line_areas()
        self._step = None
        self._open = None
        self._dice = []
        yield
        if not self._desk.pending:
            with suppress(Refused):
                self._step = self._desk.amendable()
                self._dice = self._on_show(self._step)
        place = was_open.place if was_open and self._step == before else None
        self._open = next((die for die in self._dice if die.place == place), None)
        if self._open is None and self.box.isVisible():
            self._close()
        self._place_box()
        for area in (*outlined.values(), *self._line_areas().values()):
            self._viewport.update(self._view.in_viewport(area))

    def _line_areas(self) -> dict[int, QRect]:
        """Where each line that has some of the dice is in the whole text, by its number."""
        numbers = {die.line for die in self._dice}
        return {number: self._view.line_area(number) for number in numbers}

    def _on_show(self, step: Amendable) -> list[_Die]:
        """The step's dice that are among the lines on show, in order."""
        # Equal lines may be of different steps, so its entries are known by identity.
        first_places = {}
        place = len(step.dice) + 1
        for entry in islice(reversed(self._desk.log_up_to(step.step)), len(step.entries)):
            place -= sum(1 for part in entry.parts if part.face)
            first_places[id(entry)] = place
        dice = []
        for number, line in enumerate(self._lines.entries()):
            if id(line[0]) not in first_places:
                continue
            parts = [part for entry in line for part in entry.parts if part.face]
            for at, part in enumerate(parts[:MOST_DICE]):
                if part.die is not None:
                    dice.append(_Die(first_places[id(line[0])] + at, part.face, number, at))
        return dice

    def in_sight(self) -> Iterator[tuple[_Die, QRect]]:
        """Each die that can be clicked now, with its place in the viewport."""
        areas = {
            number: self._view.dice_areas(number)
            for number, area in self._line_areas().items()
            if self._view.in_viewport(area).intersects(self._viewport.rect())
        }
        for die in self._dice:
            if die.line in areas:
                yield die, areas[die.line][die.place_in_line]

    def _die_at(self, point: QPoint) -> _Die | None:
        return next((die for die, area in self.in_sight() if area.contains(point)), None)

    # Typing

    def begin(self) -> None:
        """Opens the box on the first die. Refuses, with the reason, if none can be amended."""
        if self._desk.pending:
            raise Refused(QUESTION_WAITS)
        self._desk.amendable()
        if not self._dice:
            raise Refused(NO_DICE_SHOWN)
        self._open_on(self._dice[0])

    def _area_of(self, die: _Die) -> QRect:
        return self._view.dice_areas(die.line)[die.place_in_line]

    def _open_on(self, die: _Die) -> None:
        self._open = die
        area = self._area_of(die)
        if not self._viewport.rect().contains(area):
            bar = self._view.verticalScrollBar()
            bar.setValue(bar.value() + area.center().y() - self._viewport.height() // 2)
        self.box.setText(str(die.face))
        self.box.selectAll()
        self._place_box()
        self.box.show()
        self.box.setFocus()

    def _place_box(self) -> None:
        if self._open is None:
            return
        rim = tokens.scaled(2)
        area = self._area_of(self._open).adjusted(-3 * rim, -rim, 3 * rim, rim)
        area.moveLeft(max(0, min(area.left(), self._viewport.width() - area.width())))
        self.box.setGeometry(area)

    def _move_on(self, by: int) -> None:
        if self._open:
            at = self._dice.index(self._open) + by
            self._open_on(self._dice[at % len(self._dice)])

    def _hand_in(self) -> None:
        """Amends the die. An unchanged face only closes the box, and a refused one stays in it."""
        face = self.box.text().strip()
        if self._open is None or self._step is None or face in ("", str(self._open.face)):
            self._close()
        elif not self._desk.amend(self._step, self._open.place, face):
            self.box.selectAll()

    def _close(self) -> None:
        had_keyboard = self.box.hasFocus()
        self._open = None
        self.box.hide()
        # A question takes the keyboard by itself.
        if had_keyboard and not self._desk.pending:
            self.finished.emit()

    # The viewport

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QPaintEvent) and self._dice:
            self._view.paintEvent(event)
            self._outline()
            return True
        if isinstance(event, QMouseEvent):
            return self._take_mouse(event)
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self._tip_at(event.pos()), self._viewport)
            return True
        if event.type() == QEvent.Type.Resize:
            self._place_box()
        return False

    def _tip_at(self, point: QPoint) -> str:
        if self._die_at(point):
            return f"Click to correct this die ({keys.hint('amend')})"
        return marks.meaning_at(self._view, point)

    def _take_mouse(self, event: QMouseEvent) -> bool:
        """Shows a hand over a die, and opens it on a click. Tells whether the event is used up."""
        point = event.position().toPoint()
        die = self._die_at(point)
        if event.type() == QEvent.Type.MouseMove:
            if die:
                self._viewport.setCursor(Qt.CursorShape.PointingHandCursor)
            elif self._is_pointed_at:
                self._viewport.unsetCursor()
            self._is_pointed_at = die is not None
            return False
        if event.button() != Qt.MouseButton.LeftButton:
            return False
        is_a_press = event.type() == QEvent.Type.MouseButtonPress
        if die is None:
            if is_a_press and marks.is_a_die(self._view, point):
                self._desk.noted.emit(QUESTION_WAITS if self._desk.pending else marks.FIXED_DIE)
            return False
        if is_a_press:
            self._open_on(die)
        return True

    def _outline(self) -> None:
        with QPainter(self._viewport) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(tokens.colour("accent_text"))
            for _, area in self.in_sight():
                corner = area.height() / 5
                painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), corner, corner)

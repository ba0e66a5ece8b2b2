"""What all the drawing tools share."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from refscreen.ui.plan import painter as plan
from refscreen.ui.site.canvas import Tool, is_a_drag
from refscreen.ui.site.editor import marks, menus
from refscreen.ui.site.editor.board import Board
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.controls import pop_up


class DrawingTool(Tool):
    """Follows the pointer, and paints the grid. A gesture changes nothing until it ends."""

    cursor = Qt.CursorShape.CrossCursor
    name: str
    icon: str
    hint: str
    """What to do with it, in a line."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.at: QPointF | None = None
        """Where the pointer is."""
        self.start: QPointF | None = None
        """Where the drag began, during one."""

    @property
    def is_of_use(self) -> bool:
        """Whether the floor on show has anything for it to do."""
        return True

    @property
    def is_busy(self) -> bool:
        """Whether a gesture is under way."""
        return self.start is not None

    def hover(self, point: QPointF | None) -> None:
        self.at = point
        self.board.canvas.update()

    def press(self, point: QPointF) -> None:
        self.start = point
        self.hover(point)

    def drag(self, point: QPointF) -> None:
        self.hover(point)

    def release(self, point: QPointF) -> None:
        start = self.start
        self.start = None
        if start is not None and is_a_drag(start, point):
            self.finish(start, point)
        elif start is not None:
            self.click(point)
        self.hover(point)

    def finish(self, start: QPointF, end: QPointF) -> None:
        """Does what a drag means."""

    def click_again(self, point: QPointF) -> None:
        """A double click does no more than one."""

    def cancel(self) -> None:
        """Drops the gesture that is under way."""
        self.start = None
        self.board.canvas.update()

    def put_down(self) -> None:
        self.at = None
        self.cancel()

    def menu(self, point: QPointF, corner: QPoint) -> None:
        if self.is_busy:
            self.cancel()
        elif entries := menus.entries_at(self.board, point):
            pop_up(self.board.canvas, corner, entries, self.board.desk.trigger)

    def key(self, event: QKeyEvent) -> bool:
        if event.key() != Qt.Key.Key_Escape:
            return False
        if self.is_busy:
            self.cancel()
        else:
            self.board.stop()
        return True

    def paint(self, painter: QPainter) -> None:
        canvas = self.board.canvas
        if not self.board.floor.picture or self.board.chosen_snap:
            marks.grid(painter, canvas)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for shape in self.board.below:
            marks.ghost(painter, canvas, shape.outline)
        for room in canvas.sketch.rooms:
            if self.board.floor.picture:
                marks.outline(painter, canvas, room.shape.outline, "accent")
            if room.key == self.board.picked:
                plan.mark_picked(painter, canvas.sketch, room, canvas.camera, canvas.view)
        self.paint_gesture(painter)
        is_in_the_way = self.at is not None and self.at.y() > canvas.height() - tokens.size("row")
        if self.start is None and not is_in_the_way:
            marks.hint(painter, canvas, self.hint)

    def paint_gesture(self, painter: QPainter) -> None:
        """Shows what a click would do, or what the drag will."""

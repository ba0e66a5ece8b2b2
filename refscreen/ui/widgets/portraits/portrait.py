"""A face that can be clicked: on a sheet, on a page or in a form."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from refscreen.engine.portrayal import portrayal_of
from refscreen.model.creature import Creature
from refscreen.model.face import ANYONE, Face
from refscreen.ui.desk import Desk
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import faces
from refscreen.ui.widgets.basics import tooltip
from refscreen.ui.widgets.portraits.choosing import choose_face


class FaceButton(QAbstractButton):
    """A button that shows a face."""

    def __init__(self, side: int) -> None:
        super().__init__()
        self.face = ANYONE
        self.image = QImage()
        self.setAccessibleName("Face")
        self.setToolTip(tooltip("Click to change the face"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(tokens.scaled(side), tokens.scaled(side))

    def show_face(self, face: Face) -> None:
        self.face = face
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        corner = area.width() / 8
        with QPainter(self) as painter:
            if self.hasFocus():
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(tokens.colour("text"))
                painter.drawRoundedRect(area, corner, corner)
            faces.paint_face(painter, area.adjusted(2, 2, -2, -2), self.face, self.image)


class Portrait(FaceButton):
    """A creature's true face, which opens the picker."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(80)
        self._desk = desk
        self._creature: Creature | None = None
        self.clicked.connect(self._on_click)

    def show_creature(self, creature: Creature) -> None:
        self._creature = creature
        if creature.portrait != self.face.portrait:
            self.image = QImage.fromData(self._desk.picture(creature.portrait))
        self.show_face(portrayal_of(self._desk.game, self._desk.campaign).true_face(creature))

    def _on_click(self) -> None:
        if self._creature is not None:
            choose_face(self, self._desk, [self._creature])

"""A creature's picture, on its sheet and on its page."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from refscreen.actions import roster
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.model.creature import Creature
from refscreen.ui.desk import Desk
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import tooltip
from refscreen.ui.widgets.controls import pop_up
from refscreen.ui.widgets.pictures import choose_picture

_LONGEST_SIDE = 640


class Portrait(QAbstractButton):
    """A button that shows a creature's picture."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._creature: Creature | None = None
        self.image = QImage()
        self._icon = "image-outline"
        self.setAccessibleName("Portrait")
        self.setToolTip(tooltip("Click to choose a portrait"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(tokens.scaled(76), tokens.scaled(92))
        self.clicked.connect(self._on_click)

    def show_creature(self, creature: Creature, icon: str = "image-outline") -> None:
        """The icon stands in for a portrait."""
        self._icon = icon
        self.update()
        if self._creature is None or creature.portrait != self._creature.portrait:
            self.image = QImage.fromData(self._desk.picture(creature.portrait))
        self._creature = creature

    def _on_click(self) -> None:
        if self._creature is None:
            return
        who = ref(self._creature)
        with_picture = partial(roster.portrait.call, who)
        choose = partial(choose_picture, self, self._desk, with_picture, _LONGEST_SIDE)
        if self._creature.portrait:
            controls = (
                Control("Choose another…", on_click=choose),
                Control("Remove the portrait", roster.portrait.call(who)),
            )
            pop_up(self, self.mapToGlobal(self.rect().center()), controls, self._desk.trigger)
        else:
            choose()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            painting.box(
                painter, area, "well", tokens.size("corner"), "text" if self.hasFocus() else "edge"
            )
            if self.image.isNull():
                badge = QRectF(0, 0, area.width() / 2.5, area.width() / 2.5)
                badge.moveCenter(area.center())
                icons.draw(painter, badge, self._icon, "faint")
                return
            part = QRectF(0, 0, 0, 0)
            part.setSize(
                area.size().scaled(self.image.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            part.moveCenter(QRectF(self.image.rect()).center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(area.adjusted(1, 1, -1, -1), self.image, part)

"""The sheet's picture."""

from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from refscreen.engine.display import Control, ref
from refscreen.model.creature import Creature
from refscreen.ui import icons, theme
from refscreen.ui.desk import Desk
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import tooltip
from refscreen.ui.widgets.controls import pop_up
from refscreen.ui.widgets.files import choose_file

_KEPT = QSize(512, 512)
_CHOOSE = Control("Choose another…")


class Portrait(QAbstractButton):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._creature: Creature | None = None
        self.image = QImage()
        self.setAccessibleName("Portrait")
        self.setToolTip(tooltip("Click to choose a portrait"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(theme.scaled(76), theme.scaled(92))
        self.clicked.connect(self._on_click)

    def show_creature(self, creature: Creature) -> None:
        if self._creature is None or creature.portrait != self._creature.portrait:
            self.image = QImage.fromData(self._desk.session.file.picture(creature.portrait))
            self.update()
        self._creature = creature

    def _on_click(self) -> None:
        if self._creature and self._creature.portrait:
            controls = _CHOOSE, Control("Remove the portrait", ("portrait", ref(self._creature)))
            pop_up(self, self.mapToGlobal(self.rect().center()), controls, self._trigger)
        else:
            self._trigger(_CHOOSE)

    def _trigger(self, control: Control) -> None:
        if control is _CHOOSE:
            kinds = " ".join(
                f"*.{bytes(each.data()).decode()}" for each in QImageReader.supportedImageFormats()
            )
            choose_file(self, "Choose a portrait", f"Pictures ({kinds})", self.take)
        else:
            self._desk.trigger(control)

    def take(self, path: Path) -> None:
        """A photograph is made small first, so that it does not swell the campaign file."""
        reader = QImageReader(str(path))
        reader.setAutoTransform(True)
        image = reader.read()
        if image.isNull() or self._creature is None:
            self._desk.failed.emit(
                f"{path.name} cannot be read as a picture: {reader.errorString()}."
            )
            return
        if image.width() > _KEPT.width() and image.height() > _KEPT.height():
            image = image.scaled(
                _KEPT,
                Qt.AspectRatioMode.KeepAspectRatioByExpanding,
                Qt.TransformationMode.SmoothTransformation,
            )
        with TemporaryDirectory() as scratch:
            small = f"{scratch}/portrait.{'png' if image.hasAlphaChannel() else 'jpg'}"
            image.save(small, quality=90)
            self._desk.do("portrait", ref(self._creature), small)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            painting.box(
                painter, area, "well", theme.size("corner"), "text" if self.hasFocus() else "edge"
            )
            if self.image.isNull():
                badge = QRectF(0, 0, area.width() / 2.5, area.width() / 2.5)
                badge.moveCenter(area.center())
                icons.draw(painter, badge, "image-outline", "faint")
                return
            part = QRectF(0, 0, 0, 0)
            part.setSize(
                area.size().scaled(self.image.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            part.moveCenter(QRectF(self.image.rect()).center())
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(area.adjusted(1, 1, -1, -1), self.image, part)

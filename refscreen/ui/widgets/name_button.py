"""A name to click, which gives way when room is short."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from refscreen.model.face import Face
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets import faces, painting
from refscreen.ui.widgets.basics import Button, tooltip


def has_room_for(detail: str, width: float) -> bool:
    """Whether at least its first word can be read. Half a word is worse than none."""
    first, space, _ = detail.partition(" ")
    least = f"{first}…" if space else first
    return QFontMetricsF(tokens.font("small")).horizontalAdvance(least) <= width


class NameButton(Button):
    """An icon or a face, a name and a quiet detail, with no frame."""

    def __init__(self, is_bold: bool = False) -> None:
        super().__init__()
        self._font = tokens.font("body", bold=is_bold)
        self._shown = ("", "", "", "text", "text")
        self.face: Face | None = None
        self._portrait: QImage | None = None
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_name(
        self, name: str, detail: str, icon: str, icon_colour: str = "quiet", colour: str = "text"
    ) -> None:
        shown = (name, detail, icon, icon_colour, colour)
        if shown == self._shown:
            return
        self._shown = shown
        self.setAccessibleName(name)
        self.setAccessibleDescription(detail)
        self.setToolTip(tooltip(" · ".join(filter(None, (name, detail)))))
        self.update()

    def show_face(self, face: Face | None, portrait: QImage | None = None) -> None:
        """Puts a face in the icon's place, or with None gives the icon back."""
        self._portrait = portrait
        if face != self.face:
            self.face = face
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(tokens.size("field"), tokens.size("drop"))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        name, detail, icon, icon_colour, colour = self._shown
        area = QRectF(self.rect())
        size = tokens.size("icon")
        gap = tokens.size("gap")
        with QPainter(self) as painter:
            if self.hasFocus() or self.underMouse():
                outline = "text" if self.hasFocus() else ""
                painting.box(painter, area, "hover", tokens.size("corner"), outline)
            area.adjust(2, 0, -2, 0)
            if icon:
                badge = QRectF(area.x(), area.center().y() - size / 2, size, size)
                if self.face:
                    faces.paint_face(
                        painter, badge.adjusted(-2, -2, 2, 2), self.face, self._portrait
                    )
                else:
                    icons.draw(painter, badge, icon, icon_colour)
                area.adjust(size + gap, 0, 0, 0)
            used = painting.text(painter, area, name, self._font, colour)
            area.adjust(used + gap, 0, 0, 0)
            if has_room_for(detail, area.width()):
                painting.text(painter, area, detail, tokens.font("small"), "quiet")

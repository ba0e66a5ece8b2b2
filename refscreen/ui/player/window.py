"""The players' window, and the monitor that it lives on."""

from PySide6.QtCore import QPoint, QRect, QSettings, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QScreen,
    QShowEvent,
)

from refscreen.ui.player.stage import SIZE, Stage

TITLE = "Refscreen player screen"
"""Fixed, so that capture software can match on it."""
MODES = {
    "full": "Full screen",
    "borderless": "Borderless",
    "capture": "1920 × 1080, for capture",
    "window": "A window",
}
_SMALLEST, _USUAL, _UNLIMITED = QSize(480, 270), QSize(1280, 720), QSize(2**24 - 1, 2**24 - 1)
_FOCUS_BACK_MS = 250


def monitor_name(screen: QScreen) -> str:
    return screen.name() or "Monitor"


class PlayerWindow(Stage):
    shown_or_hidden = Signal()

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        self.mode = ""
        """As it stands. The settings hold the referee's choice, whose monitor may be away."""
        self._placed_on = ""
        self.setWindowTitle(TITLE)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.resize(_USUAL)
        application = QGuiApplication.instance()
        if isinstance(application, QGuiApplication):
            application.screenAdded.connect(self._monitor_came)
            application.screenRemoved.connect(self.monitor_went)

    @property
    def choice(self) -> tuple[str, str]:
        """The monitor's name, and the mode."""
        mode = str(self._settings.value("players/mode", "window"))
        return str(self._settings.value("players/monitor", "")), mode if mode in MODES else "window"

    def put_on(self, screen: QScreen, mode: str) -> None:
        self._remember(screen, mode)
        self._arrange(screen, mode)

    def _remember(self, screen: QScreen, mode: str) -> None:
        self._settings.setValue("players/monitor", monitor_name(screen))
        self._settings.setValue("players/mode", mode)

    def open(self) -> None:
        """Where it was last put, or as a plain window while that monitor is away."""
        name, mode = self.choice
        if self.isVisible() and not self.isMinimized():
            self.raise_()
        elif home := [each for each in QGuiApplication.screens() if monitor_name(each) == name]:
            self._arrange(home[0], mode)
        else:
            self._arrange(QGuiApplication.primaryScreen(), "window")

    def _arrange(self, screen: QScreen, mode: str) -> None:
        fills = mode in ("full", "borderless")
        self.mode, self._placed_on = mode, monitor_name(screen)
        self.setWindowState(Qt.WindowState.WindowNoState)
        fixed, room = SIZE.toSize() * (1 / screen.devicePixelRatio()), screen.availableGeometry()
        # On a monitor of its own size, the window for capture has no room for a frame.
        bare = mode == "borderless" or (mode == "capture" and fixed.height() + 60 > room.height())
        if bare != bool(self.windowFlags() & Qt.WindowType.FramelessWindowHint):
            self.setWindowFlag(Qt.WindowType.FramelessWindowHint, bare)
        self.setMinimumSize(fixed if mode == "capture" else _SMALLEST)
        self.setMaximumSize(fixed if mode == "capture" else _UNLIMITED)
        self.setCursor(Qt.CursorShape.BlankCursor if fills else Qt.CursorShape.ArrowCursor)
        usual = _USUAL.scaled(
            _USUAL.boundedTo(room.size() * 0.8), Qt.AspectRatioMode.KeepAspectRatio
        )
        # Naming the screen alone would not move the window.
        self.setScreen(screen)
        corner = screen.geometry().topLeft() if bare else room.topLeft() + QPoint(40, 60)
        self.setGeometry(
            screen.geometry() if fills else QRect(corner, fixed if mode == "capture" else usual)
        )
        typing_in = QGuiApplication.focusWindow()
        self.showFullScreen() if mode == "full" else self.show()
        if mode == "full" and typing_in and typing_in is not self.windowHandle():
            # Window managers hand the keyboard to a window that goes full screen.
            QTimer.singleShot(_FOCUS_BACK_MS, typing_in, typing_in.requestActivate)

    def monitor_went(self, screen: QScreen) -> None:
        """Qt would move a full screen onto the referee's own monitor, over everything."""
        others = [each for each in QGuiApplication.screens() if each is not screen]
        if self.isVisible() and monitor_name(screen) == self._placed_on and others:
            self._arrange(others[0], "window")
            self.lower()

    def _monitor_came(self, screen: QScreen) -> None:
        name, mode = self.choice
        if self.isVisible() and monitor_name(screen) == name:
            self._arrange(screen, mode)

    def _toggle_full_screen(self) -> None:
        self.put_on(self.screen(), "window" if self.mode in ("full", "borderless") else "full")

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        leaves = event.key() == Qt.Key.Key_Escape and self.mode in ("full", "borderless")
        if leaves or event.key() == Qt.Key.Key_F11:
            self._toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settings.setValue("players/open", "no")

    def showEvent(self, event: QShowEvent) -> None:
        self._settings.setValue("players/open", "yes")
        self.shown_or_hidden.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        """A window that was dragged to another monitor comes back there."""
        if monitor_name(self.screen()) != self._placed_on and self.mode in ("window", "capture"):
            self._remember(self.screen(), self.mode)
        self.shown_or_hidden.emit()

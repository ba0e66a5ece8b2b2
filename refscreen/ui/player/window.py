"""The players' window, and the monitor that it lives on."""

from PySide6.QtCore import QPoint, QRect, QSettings, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QGuiApplication,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QMoveEvent,
    QResizeEvent,
    QScreen,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from refscreen.ui import keys
from refscreen.ui.player import free_room, window_ids
from refscreen.ui.player.stage import SIZE, Stage

TITLE = "Refscreen player screen"
"""Fixed, so that capture software can match on it."""
MODES = {
    "full": "Full screen",
    "borderless": "Borderless",
    "capture": "1920 × 1080, for capture",
    "window": "A window",
}
_SMALLEST = QSize(480, 270)
_USUAL = QSize(1280, 720)
_UNLIMITED = QSize(2**24 - 1, 2**24 - 1)
_FOCUS_BACK_MS = 250
_AT_REST_MS = 1_000
_MOVABLE = ("window", "capture")
_PLACE = "players/place"


def monitor_name(screen: QScreen) -> str:
    return screen.name() or "Monitor"


class PlayerWindow(Stage):
    """The window that the players watch.

    It must be made before any other window is shown: `window_ids` says why.
    """

    shown_or_hidden = Signal()
    came_to_rest = Signal()
    """Sent after a move, which may have been to another monitor."""

    def __init__(self, settings: QSettings, referees_window: QWidget) -> None:
        super().__init__()
        self._settings = settings
        self._referees_window = referees_window
        self.mode = ""
        """As it stands. The settings hold the referee's choice, whose monitor may be away."""
        self._placed_on = ""
        self._at_rest = QTimer(self)
        self._at_rest.setSingleShot(True)
        self._at_rest.timeout.connect(self._remember_place)
        self._at_rest.timeout.connect(self.came_to_rest)
        self.setWindowTitle(TITLE)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.resize(_USUAL)
        self._go_to(self.screen())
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
        self._settings.remove(_PLACE)
        self._arrange(screen, mode)

    def _remember(self, screen: QScreen, mode: str) -> None:
        self._settings.setValue("players/monitor", monitor_name(screen))
        self._settings.setValue("players/mode", mode)

    def _remember_place(self) -> None:
        """Notes where it was dragged to, unless it only stands in for a monitor that is away."""
        self._at_rest.stop()
        here = monitor_name(self.screen())
        chosen, _ = self.choice
        standing_in = chosen not in ("", here) and here == self._placed_on
        if self.mode not in _MOVABLE or standing_in:
            return
        self._remember(self.screen(), self.mode)
        self._placed_on = here
        if self.windowState() == Qt.WindowState.WindowNoState:
            self._settings.setValue(_PLACE, self.geometry())

    def _place_on(self, screen: QScreen) -> QRect | None:
        """Where it last stood, if that is on this monitor."""
        place = self._settings.value(_PLACE)
        chosen, _ = self.choice
        if chosen == monitor_name(screen) and isinstance(place, QRect):
            return place if place.intersects(screen.geometry()) else None
        return None

    def _covered_by_referee(self) -> QRect:
        """What the referee's window covers, or will once it is up."""
        window = self._referees_window
        if window.isMaximized() or window.isFullScreen():
            return window.screen().geometry()
        return window.frameGeometry()

    def open(self) -> None:
        """Shows it where it was last put, or as a plain window while that monitor is away."""
        name, mode = self.choice
        if self.isVisible() and not self.isMinimized():
            self.raise_()
        elif home := [each for each in QGuiApplication.screens() if monitor_name(each) == name]:
            self._arrange(home[0], mode)
        else:
            self._arrange(QGuiApplication.primaryScreen(), "window")

    def raise_if_unplaced(self) -> None:
        """Brings it to the front if it has no place of its own yet, since it may be covered.

        One that stands in for a monitor that is away stays behind.
        """
        chosen, _ = self.choice
        is_at_home = chosen in ("", self._placed_on)
        if self.mode == "window" and is_at_home and not self._settings.contains(_PLACE):
            self.raise_()

    def dismiss(self) -> None:
        """Closes it until it is asked for. On X11 it only hides, and so keeps its id."""
        self._settings.setValue("players/open", "no")
        if window_ids.are_reused():
            self.hide()
        else:
            self.close()

    def _go_to(self, screen: QScreen) -> None:
        """Names its monitor. Qt makes the native window anew for one on a separate X screen."""
        keeps_id = self.internalWinId() and screen in self.screen().virtualSiblings()
        if keeps_id or not window_ids.are_reused():
            self.setScreen(screen)
            return
        with window_ids.set_apart():
            self.setScreen(screen)
            self.winId()

    def _arrange(self, screen: QScreen, mode: str) -> None:
        fills = mode in ("full", "borderless")
        self.mode = mode
        self._placed_on = monitor_name(screen)
        self.setWindowState(Qt.WindowState.WindowNoState)
        fixed = SIZE.toSize() * (1 / screen.devicePixelRatio())
        room = screen.availableGeometry()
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
        corner = screen.geometry().topLeft() if bare else room.topLeft() + QPoint(40, 60)
        place = self._place_on(screen)
        if place is None and not bare:
            sizes = (fixed, fixed) if mode == "capture" else (usual, _SMALLEST)
            place = free_room.beside(self._covered_by_referee(), room, *sizes)
        if place is None:
            place = QRect(corner, usual)
        if mode == "capture":
            place.setSize(fixed)
        self._go_to(screen)
        # Naming the screen alone would not move the window.
        self.setGeometry(screen.geometry() if fills else place)
        typing_in = QGuiApplication.focusWindow()
        if mode == "full":
            self.showFullScreen()
        else:
            self.show()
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
        if leaves or keys.is_pressed(keys.FULL_SCREEN, event):
            self._toggle_full_screen()

    def closeEvent(self, event: QCloseEvent) -> None:
        """Notes a close by hand. Quitting closes the window too, but it is then to come back."""
        if event.spontaneous():
            self._settings.setValue("players/open", "no")
            if window_ids.are_reused():
                event.ignore()
                self.hide()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._wait_for_rest()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wait_for_rest()
        super().resizeEvent(event)

    def _wait_for_rest(self) -> None:
        """The wait also outlasts the system's own move off a monitor that is unplugged."""
        if self.isVisible():
            self._at_rest.start(_AT_REST_MS)

    def showEvent(self, event: QShowEvent) -> None:
        self._settings.setValue("players/open", "yes")
        self.shown_or_hidden.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        self._remember_place()
        self.shown_or_hidden.emit()

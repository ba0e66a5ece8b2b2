"""The card that says what happened last time, until play goes on."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from refscreen.actions.journal import evenings
from refscreen.model.events import EveningBegan
from refscreen.session import chronicle, recaps
from refscreen.ui.desk import Desk
from refscreen.ui.journal.tonight import open_evening
from refscreen.ui.panels.tracker.coming_up import soonest_first
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import button, label
from refscreen.ui.widgets.docks.panel import Panel
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row, scrolling

_MOST_DUE = 2
_LEAST_HEIGHT = 150
_PLACINGS = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.Show)


class Recap(QFrame):
    """A card over the log that sums up the last time the campaign was played."""

    def __init__(self, desk: Desk, parent: QWidget, above: Panel) -> None:
        super().__init__(parent)
        self.setProperty("role", "ask")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._desk = desk
        self._above = above
        """The panel that the card lies over, so that the map or the plan stays in view."""
        self.text = label(wrap=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._area = scrolling(frame(column(self.text)))
        start = partial(desk.do, evenings.new_evening.call())
        self._start = button("Start a new evening", start, "plus", "main")
        theirs = button("The players' recap", self._open_players_recap, "note-text-outline")
        close = button("", self.hide, "close", "flat", "Close the recap")
        heading = row(label("Last time", "title"), STRETCH, self._start, theirs, close, gap="tight")
        layout = column(heading, self._area, gap="tight")
        gap = tokens.size("gap")
        layout.setContentsMargins(tokens.size("pad"), gap, gap, gap)
        self.setLayout(layout)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._give_way)
        desk.changed.connect(self.hide)
        above.installEventFilter(self)
        self.hide()

    def _give_way(self, _: QWidget | None, focused: QWidget | None) -> None:
        """Goes when the keyboard comes to the log beneath it."""
        if self.isVisible() and focused and self._above.isAncestorOf(focused):
            self.hide()

    def _open_players_recap(self) -> None:
        desk = self._desk
        self.hide()
        open_evening(desk, recaps.last_played(desk.game, desk.campaign, desk.log_as_seen))

    def show_last_time(self, after_a_break: bool = False) -> None:
        """Shows the card. After a long break it offers a new evening, unless one has just begun."""
        game = self._desk.game
        campaign = self._desk.campaign
        lines = chronicle.recap(
            campaign, self._desk.last_sitting(), {each.who for each in self._desk.readings}
        )
        due = [
            f"In {game.duration(max(1, at - campaign.now))}: {text}."
            for at, text in soonest_first(game, campaign)[:_MOST_DUE]
        ]
        self.text.setText("\n".join([*lines, *due]))
        log = self._desk.log
        has_just_begun = bool(log) and isinstance(log[-1].event, EveningBegan)
        self._start.setVisible(after_a_break and not has_just_begun)
        self.setVisible(bool(lines))
        self.place()
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _PLACINGS and not self.isHidden():
            self.place()
        return False

    def place(self) -> None:
        """Covers the log. If that is gone, the card lies at the foot of the page."""
        page = self.parentWidget()
        least = QSize(self.minimumSizeHint().width(), tokens.scaled(_LEAST_HEIGHT))
        if self._above.in_front and not self._above.isFloating():
            corner = self._above.mapTo(page, QPoint())
            over = QRect(QPoint(int(corner.x()), int(corner.y())), self._above.size())
        else:
            over = QRect(page.width() // 4, page.height(), page.width() // 2, 0)
        size = over.size().expandedTo(least).boundedTo(page.size())
        left = over.x() + (over.width() - size.width()) // 2
        left = max(0, min(left, page.width() - size.width()))
        top = max(0, over.y() + over.height() - size.height())
        self.setGeometry(QRect(QPoint(left, top), size))

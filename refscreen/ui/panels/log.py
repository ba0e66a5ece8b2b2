"""The log panel, with the open question under its last line."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtWidgets import QButtonGroup, QMainWindow

from refscreen.model.log import Topic, open_offers, paragraphs
from refscreen.ui.desk import Desk
from refscreen.ui.panels.log_view import LogView, line_html
from refscreen.ui.panels.prompt_bar import PromptBar
from refscreen.ui.widgets.basics import column, toggle
from refscreen.ui.widgets.panel import Panel

LINES_SHOWN = 200
_FILTERS: dict[str, Topic | None] = {
    "All": None,
    "Fights": "fight",
    "Travel": "travel",
    "Tables": "tables",
    "Rulings": "rulings",
}


class LogPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Log")
        self._topic: Topic | None = None
        self._own_height = 0
        self.prompt, self.view = PromptBar(desk), LogView()
        self.view.anchorClicked.connect(self._take_offer)
        filters = QButtonGroup(self)
        for title, topic in _FILTERS.items():
            tab = toggle(title, partial(self._filter, topic), "tab")
            tab.setChecked(topic is None)
            filters.addButton(tab)
            self.tools.addWidget(tab)
        body = column(self.view, self.prompt)
        body.setStretch(0, 1)
        self.set_body(body)

    def refresh(self) -> None:
        session = self.desk.session
        pending, offers = session.pending, open_offers(session.log)
        campaign = pending.so_far.campaign if pending else session.campaign
        entries = [*session.log, *(pending.so_far.entries if pending else ())]
        # The tracker shows whose turn it is, so those lines would only crowd the rolls out.
        topics = {self._topic} if self._topic else set(_FILTERS.values())
        lines = [line for line in paragraphs(entries) if line[0].topic in topics]
        self.view.show_lines(
            [
                line_html(line, lambda key: campaign.anyone(key).name, offers)
                for line in lines[-LINES_SHOWN:]
            ]
        )
        if pending:
            self.show()
            self.raise_()
        if pending and self.prompt.isHidden():
            self._own_height = self.height()
        elif not pending and not self.prompt.isHidden():
            QTimer.singleShot(0, self, self._give_back_room)
        self.prompt.show_question(pending)

    def _give_back_room(self) -> None:
        """A tall question stretches the panel, and Qt would leave it so."""
        docks = self.parentWidget()
        if isinstance(docks, QMainWindow) and self.prompt.isHidden():
            docks.resizeDocks([self], [self._own_height], Qt.Orientation.Vertical)

    def _filter(self, topic: Topic | None) -> None:
        self._topic = topic
        self.refresh()

    def _take_offer(self, address: QUrl) -> None:
        if offer := open_offers(self.desk.session.log).get(int(address.path())):
            self.desk.take(offer)

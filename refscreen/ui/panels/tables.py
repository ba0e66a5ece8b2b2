"""The random tables: one click rolls, and the last result stays on show."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from refscreen.content.tables import installed
from refscreen.games.catalogue import GAMES
from refscreen.model.log import Entry
from refscreen.model.table import Table
from refscreen.ui import theme
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import (
    Elided,
    Field,
    button,
    column,
    frame,
    label,
    restyle,
    tooltip,
)
from refscreen.ui.widgets.flow import Flow
from refscreen.ui.widgets.panel import Panel
from refscreen.ui.widgets.picker import Pick, Picker, search

_LONG_RESULT, _LONGEST_RESULT = 44, 170


class TablesPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Tables")
        self._tables = list(installed())
        self._entries: list[Table | str] = []
        """What each line of the list is: a table, or the name of a group."""
        self._open: set[str] = set()
        self._local = ""
        self._shown: object = None
        self.query = Field("Search tables", "Search", "magnify")
        self.query.setClearButtonEnabled(True)
        self.query.textChanged.connect(self._list_tables)
        self.query.returnPressed.connect(self._roll_first)
        self.tools.addWidget(self.query)
        self._starred = Flow()
        self._starred.fill(
            button(each.name, partial(self._roll, each.name), "star")
            for each in self._tables
            if each.starred and each.folder == desk.game.id
        )
        self._source, self.result, self._uses = (
            Elided(role="quiet"),
            label(role="result", wrap=True),
            Flow(),
        )
        self.result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._card = frame(
            column(self._source, self.result, self._uses, margin="gap", gap="tight"), "card"
        )
        self.list = Picker("Tables")
        self.list.picked.connect(self._on_pick)
        body = column(self._starred, self._card, self.list)
        body.setStretch(2, 1)
        self.set_body(body)

    def refresh(self) -> None:
        local = self.desk.game.local_tables(self.desk.campaign)
        if local != self._local:
            self._open = self._open - {self._local} | {local}
            self._local = local
        self._list_tables()
        log = self.desk.session.log
        self._show_result(next((entry for entry in reversed(log) if entry.result), None))

    def _show_result(self, entry: Entry | None) -> None:
        self._card.setVisible(entry is not None)
        if entry is None or entry.result is None:
            return
        result, offers = (
            entry.result,
            [each for each in entry.offers if each.id in self.desk.session.offers],
        )
        if (result, offers) == self._shown:
            return
        self._shown = result, offers
        self._source.setText(" · ".join(filter(None, (result.table, result.roll))))
        cut = len(result.text) > _LONGEST_RESULT
        self.result.setText(f"{result.text[:_LONGEST_RESULT]}…" if cut else result.text)
        self.result.setToolTip(tooltip(result.text) if cut else "")
        restyle(self.result, "strong" if len(result.text) > _LONG_RESULT else "result")
        uses = [button(each.label, partial(self.desk.take, each), role="small") for each in offers]
        self._uses.fill([button("Again", partial(self._roll, result.table), role="small"), *uses])

    def _list_tables(self) -> None:
        if query := self.query.text().strip():
            names = [f"{each.name} {each.group}" for each in self._tables]
            self._entries = [self._tables[at] for at in search(query, names)]
        else:
            own = {each.group for each in self._tables if each.folder == self.desk.game.id}
            others = GAMES.keys() - {self.desk.game.id}
            groups = sorted(
                {each.group for each in self._tables if each.folder not in others},
                key=lambda each: (each != self._local, each not in own, each),
            )
            self._entries = []
            for group in groups:
                inside = (
                    each for each in self._tables if each.group == group and group in self._open
                )
                self._entries += [group, *inside]
        picks = [self._pick(entry, bool(query)) for entry in self._entries]
        self.list.fill(picks or [Pick("", "No table has a name like that.")])

    def _pick(self, entry: Table | str, searching: bool) -> Pick:
        if isinstance(entry, str):
            icon = "chevron-down" if entry in self._open else "chevron-right"
            return Pick(
                entry,
                "you are here" * (entry == self._local and self.desk.game.safe_places),
                icon,
                heading=True,
            )
        name = entry.name if searching else entry.name.removeprefix(f"{entry.group} ")
        detail = " · ".join(filter(None, ("house" if entry.house else "", entry.dice)))
        return Pick(name, detail, indented=not searching)

    def _on_pick(self, at: int) -> None:
        for entry in self._entries[at : at + 1]:
            if isinstance(entry, str):
                self._open ^= {entry}
                self._list_tables()
            else:
                self._roll(entry.name)

    def _roll_first(self) -> None:
        if self.query.text().strip():
            self._on_pick(0)

    def _roll(self, name: str) -> None:
        self.desk.do("roll", name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._starred.setVisible(self.height() > theme.scaled(360))

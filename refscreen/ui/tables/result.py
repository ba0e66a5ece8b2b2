"""The card that shows a table's result, and what can be done with it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy

from refscreen.actions.tables import roll, shuffle
from refscreen.engine.display import Control
from refscreen.model.log import Offer, Result
from refscreen.model.table import Table
from refscreen.ui.desk import Desk
from refscreen.ui.tables.copies import listed_tables
from refscreen.ui.tables.shelf import TableFolder
from refscreen.ui.widgets.basics import Elided, button, label, restyle, tooltip
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.flow import FirmFlow
from refscreen.ui.widgets.layouts import column, frame
from refscreen.ui.widgets.steady import Steady
from refscreen.ui.widgets.telling import edit_result

_LONG_RESULT = 44
_LONGEST_RESULT = 170
_LONGEST_TITLE = 16


class ResultCard(QFrame):
    """One rolled result, with a button for each of its offers and one to roll again."""

    def __init__(self, desk: Desk, shelf: TableFolder) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._desk = desk
        self._shelf = shelf
        self._shown: object = None
        self._source = Elided(role="quiet")
        self.result = label(role="result", wrap=True)
        self._table: Table | None = None
        self._uses: Sequence[Control] = ()
        self._buttons: list[QPushButton] = []
        self._flow = FirmFlow()
        self._more = button("", None, "dots-horizontal", "small", "More for this table")
        drop_down(self._more, self._table_menu, desk.trigger)
        # Without a parent it would outlive the window, and keep the campaign in memory.
        self._more.setParent(self._flow)
        self._more.hide()
        self.result.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        words = Steady(frame(column(self._source, self.result, gap="tight")))
        self.setLayout(column(words, self._flow, margin="gap", gap="tight"))

    def show_result(self, result: Result, offers: Sequence[Offer]) -> None:
        table = listed_tables(self._desk.campaign).get(result.table)
        if (result, offers, table) == self._shown:
            return
        self._shown = result, offers, table
        self._table = table
        self._source.setText(" · ".join(filter(None, (result.table, result.roll))))
        cut = len(result.text) > _LONGEST_RESULT
        self.result.setText(f"{result.text[:_LONGEST_RESULT]}…" if cut else result.text)
        self.result.setToolTip(tooltip(result.text))
        restyle(self.result, "strong" if len(result.text) > _LONG_RESULT else "result")
        self._show_uses(list(self._controls(result, offers, table)))

    def _controls(
        self, result: Result, offers: Sequence[Offer], table: Table | None
    ) -> Iterator[Control]:
        if table:
            is_drawn = any(each.call.action == shuffle.name for each in offers)
            yield Control("Again", roll.call(table.name, repeats=False if is_drawn else None))
            yield from _rerolls(table, result)
        for offer in offers:
            yield Control(offer.label, on_click=partial(self._desk.take, offer))
        if edit := edit_result(offers):
            yield replace(edit, label="")

    def _show_uses(self, controls: Sequence[Control]) -> None:
        """Shows a button for each. If they look as before they stay, since styling one is slow."""
        if _looks(controls) != _looks(self._uses):
            self._buttons = [
                button(each.label, partial(self._use, at), each.icon, "small", each.tip)
                for at, each in enumerate(controls)
            ]
        self._uses = controls
        more = [self._more] if self._table else []
        self._flow.fill([*self._buttons, *more], spare=[self._more])

    def _use(self, at: int) -> None:
        self._desk.trigger(self._uses[at])

    def _table_menu(self) -> Iterable[Control]:
        return self._shelf.controls(self._table) if self._table else ()


def _looks(controls: Sequence[Control]) -> list[tuple[str, str, str]]:
    return [(each.label, each.icon, each.tip) for each in controls]


def _rerolls(table: Table, result: Result) -> list[Control]:
    kept = dict(enumerate(result.cells, 1))
    titles = table.columns if len(table.columns) == len(kept) > 1 and all(result.cells) else ()
    return [
        Control(
            title[:_LONGEST_TITLE],
            roll.call(table.name, column=title, kept=kept),
            "dice-multiple",
            f"Roll {title} again, and keep the rest",
        )
        for title in titles
    ]

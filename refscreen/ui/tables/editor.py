"""Edits one table: its name, its die and its rows, with what is wrong with it and a test roll."""

import secrets
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QCheckBox, QFrame, QHeaderView, QLineEdit

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.content import numbering
from refscreen.content.drawing import dangling, draw
from refscreen.content.library import Library
from refscreen.content.tables import installed
from refscreen.dice.notation import parse
from refscreen.engine.cup import Cup
from refscreen.journal.links import as_labels
from refscreen.model.record import Record
from refscreen.model.table import MOST_ROWS, Table
from refscreen.ui.failures import failure
from refscreen.ui.tables.grid import FIRST_CELL, WEIGHT, GridView, RowGrid
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, LineBox, button, label, toggle
from refscreen.ui.widgets.layouts import STRETCH, column, row, weighted

_HINT = "Braces roll dice or another table: {2d6} Bullets, {Any Name}."

# Measuring the text of more cells than this makes each edit slow.
_MOST_WRAPPED = 300


class EditorDraft(Record, frozen=True):
    """What an editor holds: the table, and the text of its boxes."""

    table: Table
    fields: dict[str, str] = {}
    """The text in the boxes above the rows, where the table has not taken it in."""


class TableEditor(QFrame):
    """The boxes and the grid of one table. It sends `edited` as they change."""

    edited = Signal()

    def __init__(self, beside: Callable[[], Sequence[Table]] = tuple) -> None:
        """`beside` gives the tables that are not installed yet, but that it may refer to."""
        super().__init__()
        self._beside = beside
        self.grid = RowGrid()
        self.view = GridView()
        self._fields = {
            "name": LineBox("Name", "Name"),
            "group": LineBox("Group", "Group"),
            "dice": LineBox("Dice", "Dice"),
            "columns": LineBox("Columns", "Column titles, with commas between"),
        }
        for key, field in self._fields.items():
            field.editingFinished.connect(partial(self._attempt, partial(self._take_field, key)))
        self._deck = QCheckBox("No repeats")
        self._deck.clicked.connect(lambda on: self.grid.change(replace(self.table, repeats=not on)))
        self.trouble = label(role="bad", wrap=True)
        self.trial = Elided(_HINT, "quiet")
        self._dress_view()
        self._shaping = [
            button("Add a row", partial(self._attempt, self._add_row), "plus", "small"),
            button("Remove", partial(self._attempt, self._remove_rows), "minus", "small"),
        ]
        self._more = toggle("More", self._fold, "small")
        self._more.setToolTip("Weights and renumbering")
        self._shaping.append(self._more)
        self._renumbering = button(
            "Renumber",
            partial(self._attempt, self._renumber),
            role="small",
            tip="Close every gap and overlap",
        )
        test = button("Test roll", partial(self._attempt, self._test), "dice-multiple", "small")
        name, group, dice, columns = self._fields.values()
        layout = column(
            weighted(
                row(name, label("in", "quiet"), group, label("rolls", "quiet"), dice), 5, 0, 3, 0, 2
            ),
            weighted(row(columns, self._deck), 1),
            self.view,
            row(*self._shaping, self._renumbering, STRETCH, test, gap="tight"),
            self.trial,
            self.trouble,
        )
        self.setLayout(weighted(layout, 0, 0, 1))
        self.grid.edited.connect(self._show)
        self.grid.edited.connect(self.edited)
        self.grid.refused.connect(self._complain)

    def _dress_view(self) -> None:
        self.view.setAccessibleName("Rows")
        self.view.setModel(self.grid)
        self.view.setEditTriggers(QAbstractItemView.EditTrigger.AllEditTriggers)
        self.view.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.view.verticalHeader().hide()
        self.view.verticalHeader().setDefaultSectionSize(tokens.size("row"))
        self.view.verticalHeader().setMinimumSectionSize(tokens.size("row"))
        self.view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)

    @property
    def table(self) -> Table:
        return self.grid.table

    def open(self, table: Table) -> None:
        self.grid.show(table)
        self.trial.setText(_HINT)
        self._show()

    def finish(self) -> None:
        """Takes in whatever is still being typed."""
        if typing := self.view.indexWidget(self.view.currentIndex()):
            self.view.commitData(typing)
        for key in self._fields:
            self._take_field(key)

    def draft(self) -> EditorDraft:
        """Everything on show, with whatever is still being typed."""
        table = self.table
        index = self.view.currentIndex()
        typing = self.view.indexWidget(index)
        if isinstance(typing, QLineEdit) and index.column() >= FIRST_CELL:
            table = self.grid.with_text(index.row(), index.column(), typing.text().strip())
        fields = {key: field.text() for key, field in self._fields.items()}
        return EditorDraft(
            table, {key: text for key, text in fields.items() if text != self._text(key)}
        )

    def restore(self, draft: EditorDraft) -> None:
        """Shows a draft. Its name is selected, so that typing replaces it."""
        self.view.reset()
        self.open(draft.table)
        for key, text in draft.fields.items():
            self._fields[key].setText(text)
        self._fields["name"].selectAll()

    def _text(self, key: str) -> str:
        return ", ".join(self.table.columns) if key == "columns" else str(getattr(self.table, key))

    def _show(self) -> None:
        table = self.table
        header = self.view.horizontalHeader()
        wraps = len(table.rows) * table.width <= _MOST_WRAPPED
        modes = QHeaderView.ResizeMode
        self.view.setWordWrap(wraps)
        self.view.verticalHeader().setSectionResizeMode(
            modes.ResizeToContents if wraps else modes.Fixed
        )
        for key, field in self._fields.items():
            field.setText(self._text(key))
            field.setCursorPosition(0)
            field.setReadOnly(table.fixed if key == "dice" else bool(table.folder))
        self._deck.setChecked(not table.repeats)
        for each in self._shaping:
            each.setVisible(not table.fixed)
        for at in range(self.grid.columnCount()):
            stretches = QHeaderView.ResizeMode.Stretch if at >= FIRST_CELL else None
            header.setSectionResizeMode(at, stretches or QHeaderView.ResizeMode.Fixed)
            if not stretches:
                header.resizeSection(at, tokens.scaled(64))
        self._fold()
        lost = dangling(table, self._library())
        unknown = [f"There is no table called {listed(lost, 'or', 4)}."] if lost else []
        self._complain(" ".join([*numbering.troubles(table), *unknown]))

    def _fold(self) -> None:
        """Shows the weights only if asked to, and Renumber also while there is a use for it."""
        is_open = self._more.isChecked()
        is_wanted = is_open or bool(numbering.gaps(self.table) or numbering.overlaps(self.table))
        self.view.setColumnHidden(WEIGHT, not is_open)
        self._renumbering.setVisible(is_wanted and not self.table.fixed)

    def go_on_to_a_new_row(self) -> None:
        """Adds a row after a last one that is written, if the die can simply grow by one."""
        table = self.table
        if numbering.can_resize(table) and not table.fixed and any(table.rows[-1].cells):
            self._attempt(self._add_row)

    def _complain(self, text: str) -> None:
        self.trouble.setText(text)
        self.trouble.setVisible(bool(text))

    def _library(self) -> Library:
        return Library([*installed(), *self._beside(), self.table])

    def _attempt(self, work: Callable[[], object]) -> None:
        if problem := failure(work):
            self._complain(problem)

    def _take_field(self, key: str) -> None:
        text = " ".join(self._fields[key].text().split())
        table = self.table
        if text == self._text(key):
            return
        if key == "columns":
            titles = tuple(filter(None, map(str.strip, text.split(","))))
            width = max(1, len(titles))
            if any(any(each.cells[width:]) for each in table.rows):
                raise Refused("Empty a column before you take its title away.")
            rows = (
                replace(each, cells=numbering.padded(each, width)[:width]) for each in table.rows
            )
            self.grid.change(replace(table, columns=titles, rows=tuple(rows)))
        else:
            self.grid.change(replace(table, **{key: str(parse(text)) if key == "dice" else text}))

    def _renumber(self) -> None:
        self.grid.change(numbering.weighted(self.table, self.grid.entries()))

    def _add_row(self) -> None:
        self.finish()
        entries = self.grid.entries()
        if len(entries) >= MOST_ROWS:
            raise Refused(f"A table can have at most {MOST_ROWS:,} rows.")
        at = self.view.currentIndex().row() + 1 or len(entries)
        entries.insert(at, (1, ("",) * self.table.width))
        self.grid.change(numbering.weighted(self.table, entries))
        self.view.setFocus()
        self.view.setCurrentIndex(self.grid.index(at, FIRST_CELL))

    def _remove_rows(self) -> None:
        gone = {each.row() for each in self.view.selectionModel().selectedIndexes()}
        entries = [each for at, each in enumerate(self.grid.entries()) if at not in gone]
        if not gone or not entries:
            raise Refused("Click the row to remove. A table keeps one at least.")
        self.grid.change(numbering.weighted(self.table, entries))

    def _test(self) -> None:
        self.finish()
        drawn = draw(self.table, self._library(), Cup(secrets.token_hex()).roll)
        self.trial.setText(f"{drawn.roll.total}: {as_labels(drawn.text)}")

"""The dialogs in which a table is edited, and in which an import is previewed."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QWidget,
)

from refscreen.base.phrases import counted
from refscreen.content import numbering
from refscreen.importers.tables.reading import Candidate, renamed
from refscreen.model.record import Record
from refscreen.model.table import Table
from refscreen.ui.desk import Desk
from refscreen.ui.failures import failure
from refscreen.ui.own import keeping
from refscreen.ui.own.place_choice import PlaceChoice
from refscreen.ui.tables.editor import EditorDraft, TableEditor
from refscreen.ui.tables.import_draft import ImportDraft, subject_of
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import button, disable, tooltip
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.layouts import STRETCH, column, labelled, row, weighted

_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}
_COPY = "This table comes with the program. Your changes go in a copy, which the rules then use."


def _suit_to_editing(dialog: Dialog, width: int) -> None:
    """Stops Enter from closing the dialog, since it ends the typing in a cell."""
    dialog.confirm.setDefault(False)
    dialog.resize(tokens.scaled(width), tokens.scaled(540))


class _EditDraft(Record, frozen=True):
    """An edit that was not kept, and the table that it began from."""

    began: Table
    editor: EditorDraft


class EditDialog(Dialog):
    """Holds the editor for one table."""

    shape = _EditDraft

    def __init__(self, parent: QWidget, desk: Desk, table: Table, is_new: bool) -> None:
        title = "A new table" if is_new else "Edit a table"
        super().__init__(parent, title, _COPY if table.folder else "")
        self.editor = TableEditor(lambda: list(desk.campaign.tables.values()))
        self.editor.open(table)
        was = None if is_new else table
        place = PlaceChoice(keeping.is_in_campaign(desk, was))
        self.extras.addLayout(labelled(place))

        def keep() -> None:
            self.editor.finish()
            keeping.save_edit(desk, self.editor.table, was, place.owned)

        self.lay_out(self.editor, verb="Save", work=keep)
        _suit_to_editing(self, 760)
        self._began = table
        self.keep_draft(desk, f"{'new' if is_new else 'edit'} table {table.name}", self)

    def draft(self) -> _EditDraft | None:
        now = self.editor.draft()
        return None if now == EditorDraft(self._began) else _EditDraft(self._began, now)

    def restore(self, draft: _EditDraft) -> None:
        self.editor.restore(draft.editor)

    def is_outdated(self, draft: _EditDraft) -> bool:
        return draft.began != self._began

    def reset(self) -> None:
        self.editor.restore(EditorDraft(self._began))


class ImportDialog(Dialog):
    """Lists the tables that an import found, to be ticked and edited before any is kept."""

    shape = ImportDraft

    def __init__(self, parent: QWidget, desk: Desk, found: Sequence[Candidate]) -> None:
        skipped = sum(bool(each.doubt) for each in found)
        note = f"{counted(len(found) - skipped, 'table')} found"
        if skipped:
            note += f", {skipped} skipped"
        super().__init__(parent, "Import tables", f"{note}. Nothing is kept until you say so.")
        self.editor = TableEditor(lambda: [*desk.campaign.tables.values(), *self._tables])
        self._desk = desk
        self._place = PlaceChoice()
        self.extras.addLayout(labelled(self._place))
        self._found = sorted(found, key=lambda each: bool(each.doubt))
        self._tables = [each.table for each in self._found]
        self.list = QListWidget()
        self.kept: list[Table] = []
        self.list.setProperty("role", "ticks")
        self.list.setAccessibleName("What was found")
        self.list.setFixedWidth(tokens.scaled(280))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for at, each in enumerate(self._found):
            self.list.addItem(QListWidgetItem())
            self.list.item(at).setSizeHint(QSize(0, tokens.scaled(42)))
            self.list.item(at).setCheckState(_TICKS[not each.doubt])
            self._describe(at)
        self.notes = QPlainTextEdit()
        self._guess = QCheckBox("Roll the dice in its results")
        self.notes.setReadOnly(True)
        self.notes.setAccessibleName("What was guessed or left out")
        self.notes.setFixedHeight(tokens.scaled(62))
        self._guess.clicked.connect(self._on_guess)
        ticks = row(
            *(
                button(text, partial(self._tick_all, on), role="small")
                for text, on in (("All", True), ("None", False))
            ),
            STRETCH,
        )
        right = weighted(column(self.editor, self._guess, self.notes), 1)
        body = weighted(row(column(self.list, ticks), right, gap="wide"), 0, 1)
        self.lay_out(body, verb="Keep", work=self._keep)
        _suit_to_editing(self, 1020)
        self.list.currentRowChanged.connect(self._open)
        self.list.itemChanged.connect(self._count)
        self.editor.edited.connect(self._on_edit)
        self._open_at = 0
        self.list.setCurrentRow(0)
        self._count()
        self._began = self._as_it_stands()
        self.keep_draft(desk, subject_of([each.written for each in self._found]), self)

    def _as_it_stands(self) -> ImportDraft:
        editor = self.editor.draft()
        tables = list(self._tables)
        tables[self._open_at] = editor.table
        ticks = [self.list.item(at).checkState() == _TICKS[True] for at in range(len(tables))]
        return ImportDraft(self._found, tables, ticks, self._open_at, editor.fields)

    def draft(self) -> ImportDraft | None:
        """An import that was only looked at can be pasted or opened again."""
        now = self._as_it_stands()
        return now if now.tables != self._began.tables or now.fields else None

    def restore(self, draft: ImportDraft) -> None:
        self.list.setCurrentRow(draft.open_at)
        self._tables = list(draft.tables)
        for at, ticked in enumerate(draft.ticks):
            self.list.item(at).setCheckState(_TICKS[ticked])
            self._describe(at)
        self.editor.restore(EditorDraft(self._tables[draft.open_at], draft.fields))

    def is_outdated(self, draft: ImportDraft) -> bool:
        return False

    def reset(self) -> None:
        self.restore(self._began)

    def _describe(self, at: int) -> None:
        table = self._tables[at]
        doubt = self._found[at].doubt
        item = self.list.item(at)
        flaws = []
        if numbering.gaps(table):
            flaws.append("gap")
        if numbering.overlaps(table):
            flaws.append("overlap")
        facts = (table.dice, counted(len(table.rows), "row"), *flaws)
        summary = f"Skipped. {doubt}" if doubt else " · ".join(filter(None, facts))
        item.setText(f"{table.name}\n{summary}")
        item.setToolTip(tooltip(item.text()))
        item.setForeground(tokens.colour("quiet" if doubt else "warn" if flaws else "text"))

    def _open(self, at: int) -> None:
        failure(self.editor.finish)
        found = self._found[at]
        self._open_at = at
        self.attempt(lambda: self.editor.open(self._tables[at]))
        skipped = [f"{found.doubt} Tick it to keep it anyway."] if found.doubt else []
        self.notes.setPlainText("\n".join([*skipped, *found.notes]))
        self.notes.setVisible(bool(self.notes.toPlainText()))
        self._guess.setVisible(found.table != found.unrolled)
        self._guess.setChecked(self._tables[at].rows != found.unrolled.rows)

    def _on_edit(self) -> None:
        at = self._open_at
        table = self.editor.table
        if table.name and self._tables[at].name not in ("", table.name):
            self._tables = renamed(self._tables, {self._tables[at].name: table.name})
        self._tables[at] = table
        self._describe(at)

    def _on_guess(self, on: bool) -> None:
        """Only the cells that have not been changed by hand."""
        found = self._found[self._open_at]
        old, new = (found.unrolled, found.table) if on else (found.table, found.unrolled)
        swaps = {a.cells: b.cells for a, b in zip(old.rows, new.rows, strict=True)}
        rows = (
            replace(each, cells=swaps.get(each.cells, each.cells))
            for each in self.editor.table.rows
        )
        self.editor.grid.change(replace(self.editor.table, rows=tuple(rows)))

    def _ticked(self) -> list[Table]:
        now = self._as_it_stands()
        return [each for each, ticked in zip(now.tables, now.ticks, strict=True) if ticked]

    def _tick_all(self, on: bool) -> None:
        for at in range(self.list.count()):
            self.list.item(at).setCheckState(_TICKS[on])

    def _count(self) -> None:
        count = len(self._ticked())
        self.confirm.setText(f"Keep {counted(count, 'table')}" if count else "Tick a table")
        disable(self.confirm, "" if count else "No table in the list is ticked.")

    def _keep(self) -> None:
        self.editor.finish()
        self.kept = self._ticked()
        keeping.save(self._desk, self.kept, self._place.owned)

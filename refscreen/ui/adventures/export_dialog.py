"""The dialog in which a part of the campaign is chosen, and saved as an adventure."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from textwrap import shorten

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from refscreen.actions.house_rules import differing
from refscreen.adventures import files
from refscreen.adventures.contents import SUFFIX, Parcel
from refscreen.adventures.things import Thing
from refscreen.base.output import write_whole_bytes
from refscreen.base.phrases import counted
from refscreen.engine.params.hexes import on_the_map
from refscreen.model.house_rules import HouseRules
from refscreen.model.names import LONGEST_NAME
from refscreen.session import campaigns
from refscreen.session.adventure_export import FARTHEST_REACH, Choice, Preparation
from refscreen.ui.desk import Desk
from refscreen.ui.failures import failure
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import LineBox, button, disable, label, spinner
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.files import choose_file
from refscreen.ui.widgets.layouts import STRETCH, column, form, frame, row
from refscreen.ui.widgets.waiting import Job

_LONGEST_RULES = 180
_TICKED = Qt.CheckState.Checked
_UNTICKED = Qt.CheckState.Unchecked


def _write(parcel: Parcel, path: Path) -> Path:
    write_whole_bytes([files.packed(parcel)], path)
    return path


class ExportDialog(Dialog):
    """Lists all that can be exported, and says what comes along with the things that are ticked."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.docks.window(), "Export an adventure", "The preparation, unplayed")
        self._desk = desk
        self._preparation = Preparation(desk.game, desk.campaign)
        self._usual_name = desk.campaign.header.title or desk.path.stem
        usual = self._preparation.everything(self._usual_name)
        self._name = LineBox("Name")
        self._name.setMaxLength(LONGEST_NAME)
        self._name.setText(usual.title)
        self._blurb = LineBox("About it", "A line for the referee who imports it")
        self._hex = LineBox("Hex")
        self._hex.setText(str(usual.start or ""))
        self._hex.narrow_to(digits=11)
        self._land = QCheckBox("With the land within")
        self._reach = spinner("Hexes of land", 0, FARTHEST_REACH, 1)
        self._rules = QCheckBox("With your house rules, which the importer may take or leave")
        self._rules.setChecked(True)
        self._items: dict[Thing, QTreeWidgetItem] = {}
        self._tree = self._list(set(usual.things))
        self._total = label(role="quiet", wrap=True)
        lines = form({"Name": self._name, "About it": self._blurb})
        if usual.start:
            land = (self._land, self._reach, label("hexes of it"))
            lines.addRow("It starts at", row(self._hex, STRETCH, *land))
        self.extras.addWidget(button("Tick all", partial(self._tick_all, _TICKED)))
        self.extras.addWidget(button("Tick none", partial(self._tick_all, _UNTICKED)))
        self.lay_out(
            lines,
            self._tree,
            self._total,
            self._rules_choice(),
            verb="Export…",
            work=self._ask,
            width=640,
        )
        self.resize(self.minimumWidth(), tokens.scaled(560))
        self._writing = Job(self, self._written, self.show_problem)
        desk.closing.connect(self.reject)

        # A heading ticks all that is under it, and one count serves for them all.
        self._counting = QTimer(self)
        self._counting.setSingleShot(True)
        self._counting.timeout.connect(self._count)
        for changed in (
            self._tree.itemChanged,
            self._hex.textChanged,
            self._land.toggled,
            self._reach.valueChanged,
        ):
            changed.connect(lambda *_: self._counting.start())
        self._count()

    def _rules_choice(self) -> QWidget:
        """Names the house rules that differ from the book. With none, it takes no room."""
        changed = differing(self._desk.game, HouseRules(), self._desk.campaign.house_rules.changed)
        names = label(
            shorten(" · ".join(changed), _LONGEST_RULES, placeholder="…"), "quiet", wrap=True
        )
        choice = frame(column(self._rules, names, gap="tight"))
        if not changed:
            choice.hide()
        return choice

    def _list(self, ticked: set[Thing]) -> QTreeWidget:
        tree = QTreeWidget()
        tree.setIndentation(tokens.size("row"))
        tree.setColumnCount(2)
        tree.setHeaderHidden(True)
        tree.setUniformRowHeights(True)
        tree.setAccessibleName("What to export")
        tree.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for sort, things in self._preparation.things.items():
            heading = QTreeWidgetItem(tree, [sort.plural.capitalize()])
            heading.setFlags(heading.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            for thing in things:
                item = QTreeWidgetItem(heading, [thing.name])
                item.setCheckState(0, _TICKED if thing in ticked else _UNTICKED)
                item.setForeground(1, tokens.colour("accent_text"))
                self._items[thing] = item
        tree.expandAll()
        return tree

    def _tick_all(self, state: Qt.CheckState) -> None:
        for item in self._items.values():
            item.setCheckState(0, state)

    def _choice(self) -> Choice:
        has_a_map = self._desk.campaign.party.hex is not None
        return Choice(
            " ".join(self._name.text().split()) or self._usual_name,
            [thing for thing, item in self._items.items() if item.checkState(0) == _TICKED],
            on_the_map(self._hex.text().strip(), self._desk.scratch()) if has_a_map else None,
            self._reach.value() if self._land.isChecked() else None,
            self._blurb.text().strip(),
            self._rules.isChecked(),
        )

    def _count(self) -> None:
        """Marks what comes along, and sums up."""
        if problem := failure(self._choice):
            self._total.setText(problem)
            disable(self.confirm, problem)
            return
        choice = self._choice()
        needed = self._preparation.needed(choice)
        for thing, item in self._items.items():
            item.setText(1, f"Comes with {needed[thing]}" if thing in needed else "")
        self._counting.stop()
        counts = [f"{len(choice.things)} ticked"]
        if needed:
            counts.append(f"{len(needed)} more that they need")
        if land := self._preparation.land(choice):
            counts.append(counted(len(land), "hex", "hexes"))
        self._total.setText(" · ".join(counts))
        disable(self.confirm, None if choice.things or land else "Nothing is ticked")

    def _finish(self, work: Callable[[], object] | None) -> None:
        """It stays open until the file is written."""
        self.attempt(self._ask)

    def _ask(self) -> None:
        choice = self._choice()
        parcel = self._preparation.parcel(choice, self._desk.picture)
        kinds = f"Adventures (*{SUFFIX})"
        save = partial(self._save, parcel)
        choose_file(self, "Export an adventure", kinds, save, new_name=choice.title + SUFFIX)

    def _save(self, parcel: Parcel, path: Path) -> None:
        if path.suffix.lower() == campaigns.SUFFIX:
            self.show_problem(f"{path.name} is a campaign's name: choose one ending in {SUFFIX}.")
        else:
            self._writing.begin(partial(_write, parcel, path))

    def _written(self, path: Path) -> None:
        self.accept()
        self._desk.noted.emit(f"Exported to {path}.")

"""The preview of an adventure, in which its place is chosen and its names are settled."""

from functools import partial
from pathlib import Path
from textwrap import shorten

from PySide6.QtWidgets import QCheckBox, QWidget

from refscreen.actions.adventures import landing, vetting
from refscreen.actions.adventures.importing import import_adventure
from refscreen.adventures import clashes, files, packing, siting
from refscreen.adventures.arrival import Arrival
from refscreen.adventures.contents import Parcel
from refscreen.base.phrases import counted
from refscreen.engine.game import Game
from refscreen.engine.params.hexes import on_the_map
from refscreen.model.campaign import Campaign
from refscreen.model.hexes import Coord
from refscreen.ui.adventures.clash_list import ClashList
from refscreen.ui.adventures.start_map import StartMap
from refscreen.ui.desk import Desk
from refscreen.ui.failures import failure
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, LineBox, disable, label
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row, weighted
from refscreen.ui.widgets.waiting import Job

_LONGEST_BLURB = 300
_RULES_WAIT = "Yours will not change unless you click Play by them, in the log."


def _read(path: Path, game: Game, campaign: Campaign) -> Parcel:
    parcel = files.read(path)
    vetting.require_playable(game, campaign, parcel)
    return parcel


class ImportDialog(Dialog):
    """Reads a file on another thread, and shows what importing it would do."""

    def __init__(self, desk: Desk, path: Path) -> None:
        super().__init__(desk.docks.window(), "Import an adventure", path.name)
        self._desk = desk
        self._parcel: Parcel | None = None
        self._title = Elided("Reading…", "strong")
        self._blurb = label(wrap=True)
        self._contents = label(role="quiet", wrap=True)
        self._survivors = QCheckBox()
        self._overwrite = QCheckBox("Its hexes replace mine")
        self._remarks = label(role="quiet", wrap=True)
        self._rules = label(wrap=True)
        self._clashes = ClashList()
        self._hex = LineBox("Hex", "Hex")
        self._map = StartMap(desk) if desk.campaign.map.columns else None
        self._where = self._place_chooser()
        self._details = frame(
            column(
                self._blurb,
                self._contents,
                self._rules,
                self._survivors,
                self._overwrite,
                self._remarks,
            )
        )
        facts = weighted(column(self._title, self._details, self._clashes, STRETCH), 0, 0, 1, 0)
        self.lay_out(
            weighted(row(facts, self._where, gap="wide"), 1, 1),
            verb="Import",
            work=self._import,
            width=480,
        )
        for each in (self._details, self._clashes, self._where):
            each.hide()
        disable(self.confirm, "It has not been read")
        desk.closing.connect(self.reject)
        Job(self, self._show, self._fail).begin(partial(_read, path, desk.game, desk.campaign))

    def _place_chooser(self) -> QWidget:
        self._hex.setText(str(self._desk.campaign.party.hex or ""))
        self._hex.narrow_to(digits=11)
        typing = row(label("It starts at"), self._hex, label("or click a hex", "quiet"), STRETCH)
        if self._map is None:
            return QWidget()
        self._map.picked.connect(lambda at: self._hex.setText(str(at)))
        return frame(weighted(column(typing, self._map), 0, 1))

    def _fail(self, problem: str) -> None:
        self._title.setText("Nothing was imported.")
        self.show_problem(problem)

    def _show(self, parcel: Parcel) -> None:
        self._parcel = parcel
        adventure = parcel.adventure
        ready = len(adventure.survivors())
        has_places = bool(adventure.hexes) or any(packing.places(adventure))
        self._title.setText(adventure.title)
        self._blurb.setText(shorten(adventure.blurb, _LONGEST_BLURB, placeholder="…"))
        self._blurb.setVisible(bool(adventure.blurb))
        wanted = landing.rules_wanted(self._desk.game, self._desk.campaign, adventure)
        self._rules.setText(f"{shorten(wanted, _LONGEST_BLURB, placeholder='…')} {_RULES_WAIT}")
        self._rules.setVisible(bool(wanted))
        self._survivors.setText(f"Add its {counted(ready, 'ready survivor')} to the party")
        self._survivors.setVisible(ready > 0)
        self._survivors.setChecked(ready > 0 and not self._desk.campaign.living_party())
        self._overwrite.setVisible(bool(adventure.hexes and self._map))
        self._details.show()
        self._where.setVisible(bool(has_places and self._map))
        self._survivors.toggled.connect(self._list_contents)
        self._overwrite.toggled.connect(self._place)
        self._hex.textChanged.connect(self._place)
        self._list_contents()
        self._place()
        self._spread(tokens.scaled(900 if self._where.isVisibleTo(self) else 520))

    def _spread(self, width: int) -> None:
        """Grows over the middle of the window, now that there is something to show."""
        middle = self._desk.docks.window().geometry().center()
        has_much = self._where.isVisibleTo(self) or self._clashes.isVisibleTo(self)
        self.resize(width, tokens.scaled(520) if has_much else self.height())
        self._make_room()
        self.move(self.pos() + middle - self.geometry().center())

    def _list_contents(self) -> None:
        if self._parcel is None:
            return
        adventure = landing.arriving(self._parcel.adventure, self._survivors.isChecked())
        self._contents.setText(f"It holds {landing.summary(adventure)}.")
        home = vetting.home_of(self._desk.game, self._desk.campaign)
        self._clashes.show_clashes(clashes.find(adventure, home))

    def _start(self) -> Coord | None:
        text = self._hex.text().strip()
        return on_the_map(text, self._desk.scratch()) if text else self._desk.campaign.party.hex

    def _place(self) -> None:
        """Shows the adventure at the hex that is typed, or why it cannot start there."""
        problem = failure(self._start)
        disable(self.confirm, problem)
        if problem or self._parcel is None:
            self._remarks.setText(problem or "")
            return
        start = self._start()
        region = self._desk.campaign.map
        sited = siting.sited(self._parcel.adventure, region, start, self._overwrite.isChecked())
        self._remarks.setText("\n".join(sited.remarks))
        if self._map and start:
            places = [at for _, at in packing.places(sited.adventure)]
            self._map.show_on(sited.map, start, places)

    def _import(self) -> None:
        if self._parcel is None:
            return
        desk = self._desk
        desk.flushing.emit()
        before = desk.campaign.pages
        call = import_adventure.call(
            Arrival(self._parcel, self._clashes.ways()),
            self._start(),
            survivors=self._survivors.isChecked(),
            overwrite=self._overwrite.isChecked(),
        )
        desk.perform(call)
        if first := next((key for key in desk.campaign.pages if key not in before), None):
            desk.open_page(first)

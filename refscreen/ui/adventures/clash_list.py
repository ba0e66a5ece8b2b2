"""The names that an adventure shares with the campaign, each with a way to settle it."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QLayout, QVBoxLayout, QWidget

from refscreen.adventures.arrival import Way
from refscreen.adventures.clashes import Clash
from refscreen.adventures.things import Thing
from refscreen.base.phrases import counted
from refscreen.ui.widgets.basics import Elided, combo, label, tooltip
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row, scrolling, weighted

_MOST_LISTED = 100
_ONE_BY_ONE = "One by one"


def _choice(name: str, options: Sequence[str]) -> QComboBox:
    box = combo(name, options)
    box.setMinimumContentsLength(len(Way.REPLACE.value))
    return box


class ClashList(QWidget):
    """A line for each clash, under a choice for them all. With none, it is not shown."""

    def __init__(self) -> None:
        super().__init__()
        self._clashes: Sequence[Clash] = ()
        self._boxes: dict[Thing, QComboBox] = {}
        self._heading = label(role="heading")
        self._for_all = _choice("For all of them", [_ONE_BY_ONE, *(way.value for way in Way)])
        self._for_all.currentIndexChanged.connect(self._settle_all)
        self._lines = scrolling(QWidget())
        self.setLayout(column(row(self._heading, STRETCH, self._for_all), self._lines))

    def show_clashes(self, clashes: Sequence[Clash]) -> None:
        """Shows these. One that was there before keeps the way that was chosen for it."""
        chosen = self.ways()
        self._clashes = clashes
        self._boxes = {}
        lines: QVBoxLayout = column()
        for clash in clashes[:_MOST_LISTED]:
            lines.addLayout(self._line(clash, chosen.get(clash.thing, clash.ways[0])))
        if len(clashes) > _MOST_LISTED:
            rest = f"And {len(clashes) - _MOST_LISTED:,} more, which follow the choice for all."
            lines.addWidget(label(rest, "quiet"))
        lines.addStretch()
        self._lines.setWidget(frame(lines))
        self._heading.setText(f"{counted(len(clashes), 'name')} that you already use")
        self._for_all.setVisible(len(clashes) > 1)
        self.setVisible(bool(clashes))

    def ways(self) -> dict[Thing, Way]:
        found = {}
        for clash in self._clashes:
            box = self._boxes.get(clash.thing)
            found[clash.thing] = clash.ways[box.currentIndex()] if box else self._usual(clash)
        return found

    def _line(self, clash: Clash, way: Way) -> QLayout:
        thing = clash.thing
        box = _choice(f"What to do with {thing.name}", [each.value for each in clash.ways])
        box.setCurrentText(way.value)
        if Way.BOTH in clash.ways:
            box.setToolTip(tooltip(f"If both are kept, the adventure's is called {clash.new_name}"))
        self._boxes[thing] = box
        return weighted(row(Elided(thing.name), label(thing.sort.noun, "quiet"), box), 1, 0, 0)

    def _usual(self, clash: Clash) -> Way:
        """The way that is chosen for all, where this clash allows it."""
        allowed = (way for way in clash.ways if way.value == self._for_all.currentText())
        return next(allowed, clash.ways[0])

    def _settle_all(self) -> None:
        if self._for_all.currentText() == _ONE_BY_ONE:
            return
        for clash in self._clashes[:_MOST_LISTED]:
            self._boxes[clash.thing].setCurrentText(self._usual(clash).value)

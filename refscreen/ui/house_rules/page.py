"""The list of a game's settings, with its search and its buttons."""

from collections import deque
from functools import partial

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from refscreen.actions import house_rules
from refscreen.content.settings import Declared
from refscreen.engine.display import Control
from refscreen.ui.desk import Desk
from refscreen.ui.house_rules import sets
from refscreen.ui.house_rules.line import Line
from refscreen.ui.widgets.basics import LineBox, button, disable, label, toggle, tooltip
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row, scrolling, weighted

_FIRST_LINES = 12
"""Enough to fill the panel on most screens."""
_LINES_A_SLICE = 3


class Page(QFrame):
    """Every setting, under the heading of its group.

    A game may have over a hundred, so all but the first are made in slices once it is on show.
    """

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.lines: dict[str, Line] = {}
        """Those made so far, by their settings' keys."""
        self._unmade = deque(_by_group(list(desk.game.settings.values())))
        self._headings: dict[str, QWidget] = {}
        self._none_found = label(role="quiet", wrap=True)
        self._listing = column(self._none_found, STRETCH, gap="tight")
        self.search = LineBox("Search the house rules", "Search", "magnify")
        self.search.textChanged.connect(self._filter)
        self._changed_only = toggle("Changed", self._filter)
        self._changed_only.setToolTip(tooltip("Show only the rules that you have changed"))
        self._reset = button("Reset all", self._reset_all, tip=house_rules.reset_rules.plain_help)
        saved = button("Sets", tip="Save these rules under a name, or use a saved set")
        drop_down(saved, lambda: sets.controls(self, desk), desk.trigger)
        groups = button("Go to", tip="Go to a group of rules")
        drop_down(groups, self._group_entries, desk.trigger)
        tools = row(self.search, groups, self._changed_only, self._reset, saved, gap="tight")
        self.area = scrolling(frame(self._listing))
        self.setLayout(column(weighted(tools, 1), self.area))
        self._slices = QTimer(self)
        self._slices.timeout.connect(self._make_a_slice)
        self._slices.start()
        desk.closing.connect(self._slices.stop)
        self._make_lines(_FIRST_LINES)

    @property
    def is_whole(self) -> bool:
        return not self._unmade

    def _make_a_slice(self) -> None:
        self._make_lines(_LINES_A_SLICE)

    def _make_the_rest(self) -> None:
        self._make_lines(len(self._unmade))

    def _make_lines(self, most: int) -> None:
        """Adds lines. The list grows before it is laid out, or it would be seen squeezed."""
        self._listing.setEnabled(False)
        for _ in range(min(most, len(self._unmade))):
            self._make_line(self._unmade.popleft())
        self._listing.setEnabled(True)
        QApplication.sendEvent(self.area, QEvent(QEvent.Type.LayoutRequest))
        if self.is_whole:
            self._slices.stop()

    def _make_line(self, setting: Declared) -> None:
        group = setting.about.group
        if group not in self._headings:
            self._headings[group] = label(group, "title")
            self._append(self._headings[group])
        line = Line(self._desk, setting)
        line.redraw()
        self.lines[setting.key] = line
        self._append(line)

    def _append(self, widget: QWidget) -> None:
        before_the_stretch = self._listing.count() - 1
        self._listing.insertWidget(before_the_stretch, widget)
        widget.show()

    def redraw(self) -> None:
        campaign = self._desk.campaign
        game = self._desk.game
        for line in self.lines.values():
            line.redraw()
        count = sum(each.value(game.rules) != each.default for each in game.settings.values())
        self._changed_only.setText(f"Changed ({count})" if count else "Changed")
        disable(self._reset, house_rules.reset_rules.why_not(campaign))
        self._filter()

    def _group_entries(self) -> list[Control]:
        """An entry for each heading that the search has left."""
        self._make_the_rest()
        return [
            Control(group, on_click=partial(self._scroll_to, self._headings[group]))
            for group in self._groups_found()
        ]

    def _groups_found(self) -> list[str]:
        found = (each for each in self.lines.values() if self._is_wanted(each))
        return list(dict.fromkeys(each.setting.about.group for each in found))

    def _is_wanted(self, line: Line) -> bool:
        if self._changed_only.isChecked() and not line.is_changed:
            return False
        return all(word in line.words for word in self.search.text().casefold().split())

    def _scroll_to(self, heading: QWidget) -> None:
        self.area.verticalScrollBar().setValue(heading.y())

    def _reset_all(self) -> None:
        self.search.setFocus()
        self._desk.do(house_rules.reset_rules.call())

    def _filter(self) -> None:
        words = self.search.text().strip()
        if words or self._changed_only.isChecked():
            self._make_the_rest()
        for line in self.lines.values():
            line.setVisible(self._is_wanted(line))
        found = self._groups_found()
        for group, heading in self._headings.items():
            heading.setVisible(group in found)
        self._none_found.setText("No rule has those words." if words else "No rule is changed.")
        self._none_found.setVisible(not found)


def _by_group(settings: list[Declared]) -> list[Declared]:
    """The settings with each group together, where its first one stands."""
    groups = [each.about.group for each in settings]
    return sorted(settings, key=lambda each: groups.index(each.about.group))

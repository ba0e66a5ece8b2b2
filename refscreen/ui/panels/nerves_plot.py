"""The plot of each survivor's nerve. pyqtgraph loads slowly, so import this late."""

from collections.abc import Mapping, Sequence

import pyqtgraph
from PySide6.QtGui import QBrush

from refscreen.model.clock import DAY
from refscreen.model.log import Reading
from refscreen.ui.panels.nerves_thinning import thinned
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.painting import series_pen
from refscreen.ui.widgets.plots import Plot


class NervesPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Nerves over the campaign", 20)
        self.curves: dict[int, pyqtgraph.PlotCurveItem] = {}
        self.events = pyqtgraph.ScatterPlotItem(
            size=tokens.scaled(10), pen=tokens.colour("panel"), antialias=True
        )
        self._brushes: dict[int, QBrush] = {}
        self.events.setZValue(1)
        self.addItem(self.events)

    def show_readings(
        self, readings: Sequence[Reading], series: Mapping[int, int], now: int
    ) -> None:
        """`series` says whose lines are drawn."""
        for who in self.curves.keys() - series.keys():
            self.removeItem(self.curves.pop(who))
        by_person: dict[int, list[Reading]] = {who: [] for who in series}
        for reading in readings:
            if reading.who in by_person:
                by_person[reading.who].append(reading)
        lines = {who: thinned(own) for who, own in by_person.items()}
        shown = [step for steps, _ in lines.values() for step in steps]
        for who, (steps, _) in lines.items():
            self._show_line(who, series[who], steps, now, _end(shown, now))
        self._show_events([each for _, marks in lines.values() for each in marks], series, now)
        self._frame(shown, now)

    def _show_line(
        self, who: int, number: int, steps: Sequence[Reading], now: int, end: float
    ) -> None:
        if who not in self.curves:
            self.curves[who] = pyqtgraph.PlotCurveItem(antialias=True)
            self.addItem(self.curves[who])
        self.curves[who].setData(
            [*(_day(each, now) for each in steps), end] if steps else [],
            [each.value for each in steps],
            stepMode="center" if steps else None,
            pen=series_pen(number),
        )

    def _show_events(self, events: Sequence[Reading], series: Mapping[int, int], now: int) -> None:
        # pyqtgraph draws a symbol anew for each brush object that it has not met.
        for number in set(series.values()) - self._brushes.keys():
            self._brushes[number] = QBrush(series_pen(number).color())
        self.events.setData(
            x=[_day(each, now) for each in events],
            y=[each.value for each in events],
            symbol=["star" if each.event == "stress" else "t1" for each in events],
            brush=[self._brushes[series[each.who]] for each in events],
        )

    def _frame(self, shown: Sequence[Reading], now: int) -> None:
        first = min([now, *(each.seconds for each in shown)]) / DAY + 1
        last = _end(shown, now)
        top = max([1, *(each.value for each in shown)])
        bottom = min([0, *(each.value for each in shown)])
        self.setRange(
            xRange=(first - (last - first) / 40, last),
            yRange=(bottom - 0.15 * top, 1.15 * top),
            padding=0,
        )
        # Each day is named at the middle of the part that is drawn, clear of the plot's ends.
        span = last - first
        days = range(int(first), int(last) + 1, int(span) // 5 + 1)
        middles = {day: (max(day, first) + min(day + 1, last)) / 2 for day in days}
        inside = [
            (at, f"day {day}") for day, at in middles.items() if 0.07 < (at - first) / span < 0.93
        ]
        self.mark(dict(inside), {value: str(value) for value in (bottom, top)})


def _day(reading: Reading, now: int) -> float:
    return min(reading.seconds, now) / DAY + 1


def _end(shown: Sequence[Reading], now: int) -> float:
    """A little past now, so that a change made this minute has some width."""
    span = now - min([now, *(each.seconds for each in shown)])
    return (now + max(DAY / 4, span / 12)) / DAY + 1

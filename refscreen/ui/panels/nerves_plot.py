"""The plot of each survivor's nerve. pyqtgraph loads slowly, so import this late."""

from collections.abc import Mapping, Sequence

import pyqtgraph

from refscreen.model.clock import DAY
from refscreen.model.log import Reading
from refscreen.ui import theme
from refscreen.ui.widgets.painting import series_pen
from refscreen.ui.widgets.plots import Plot


class NervesPlot(Plot):
    def __init__(self) -> None:
        super().__init__("Nerves over the campaign", 20)
        self.curves: dict[int, pyqtgraph.PlotCurveItem] = {}
        self.events = pyqtgraph.ScatterPlotItem(size=theme.scaled(10), antialias=True)
        self.events.setZValue(1)
        self.addItem(self.events)

    def show_readings(
        self, readings: Sequence[Reading], series: Mapping[int, int], now: int
    ) -> None:
        """`series` says whose lines are drawn."""
        for who in self.curves.keys() - series.keys():
            self.removeItem(self.curves.pop(who))
        shown = [each for each in readings if each.who in series]
        for who, number in series.items():
            own = [each for each in shown if each.who == who]
            days = [min(each.seconds, now) / DAY + 1 for each in own]
            values = [each.value for each in own]
            if who not in self.curves:
                self.curves[who] = pyqtgraph.PlotCurveItem(antialias=True)
                self.addItem(self.curves[who])
            self.curves[who].setData(
                [*days, _end(shown, now)] if own else [],
                values,
                stepMode="center" if own else None,
                pen=series_pen(number),
            )
        self.events.setData(
            [
                {
                    "pos": (min(each.seconds, now) / DAY + 1, each.value),
                    "symbol": "star" if each.event == "stress" else "t1",
                    "brush": series_pen(series[each.who]).color(),
                    "pen": theme.colour("panel"),
                }
                for each in shown
                if each.event
            ]
        )
        self._frame(shown, now)

    def _frame(self, shown: Sequence[Reading], now: int) -> None:
        first = min([now, *(each.seconds for each in shown)]) / DAY + 1
        last = _end(shown, now)
        top, bottom = (
            max([1, *(each.value for each in shown)]),
            min([0, *(each.value for each in shown)]),
        )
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


def _end(shown: Sequence[Reading], now: int) -> float:
    """A little past now, so that a change made this minute has some width."""
    span = now - min([now, *(each.seconds for each in shown)])
    return (now + max(DAY / 4, span / 12)) / DAY + 1

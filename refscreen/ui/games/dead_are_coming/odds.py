"""The Odds tab: how the fight will go, and how long the supplies will last."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.games.dead_are_coming.odds import forecast, skirmish, supply_forecast
from refscreen.games.dead_are_coming.rulebook import book, scale
from refscreen.model.prepared import Plan
from refscreen.ui.desk import Desk
from refscreen.ui.games.dead_are_coming.forecaster import Forecaster
from refscreen.ui.odds_adviser import ODDS_HIDDEN
from refscreen.ui.theme import tokens
from refscreen.ui.widgets import painting
from refscreen.ui.widgets.basics import Elided, combo, label
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row, weighted
from refscreen.ui.widgets.plotting.late_plot import LatePlot

if TYPE_CHECKING:
    from refscreen.ui.widgets.plotting.plots import Lines

_LINES = 3
Subject = tuple[str, int]
"""A fight or a plan's key; the party's supplies or a community's id."""


def _lines() -> Lines:
    from refscreen.ui.widgets.plotting.plots import Lines

    return Lines("The forecast", _LINES)


class _Key(QWidget):
    """Each line's look, its name and its present value."""

    def __init__(self) -> None:
        super().__init__()
        self.values: dict[str, str] = {}
        self.setFixedHeight(_LINES * tokens.size("row"))

    def show_values(self, values: dict[str, str]) -> None:
        self.values = values
        self.setAccessibleName(", ".join(f"{name} {each}" for name, each in values.items()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(0, 0, self.width(), tokens.size("row"))
        with QPainter(self) as painter:
            for number, (name, value) in enumerate(self.values.items()):
                painter.setPen(painting.series_pen(number))
                painter.drawLine(
                    1, round(area.center().y()), tokens.scaled(22), round(area.center().y())
                )
                painting.text(
                    painter, area.adjusted(tokens.scaled(30), 0, 0, 0), name, tokens.font()
                )
                painting.text(
                    painter, area, value, tokens.font("large", bold=True), "text", painting.RIGHT
                )
                area.translate(0, area.height())


class OddsBody(QWidget):
    """Shows the forecasts for the fight and for the supplies."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.forecaster = Forecaster(self)
        self._subjects: dict[str, Subject] = {}
        desk.closing.connect(self.forecaster.stop)
        self.setLayout(self._build())

    def _build(self) -> QLayout:
        self.subject = combo("What to forecast")
        self.key = _Key()
        self.plot = LatePlot(_lines)
        self.subject.activated.connect(self.redraw)
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.summary = label(wrap=True)
        self._axis = Elided(role="quiet")
        self._assumes = label(role="caption", wrap=True)
        self._axis.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._assumes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.forecaster.changed.connect(self._show_fight)
        side = frame(column(self.subject, self.key, self.summary, STRETCH))
        side.setFixedWidth(tokens.scaled(230))
        chart = weighted(column(self.plot, self._axis, gap=""), 1)
        return weighted(column(weighted(row(side, chart, gap="wide"), 0, 1), self._assumes), 1)

    def _offer_subjects(self) -> Subject:
        campaign = self.desk.campaign
        homes = filter(scale.is_community, campaign.everyone())
        party = "the group in focus" if campaign.groups else "the party"
        subjects = {
            "Fight: the foes who are here": ("fight", 0),
            **{f"Fight: {each.name}": ("fight", key) for key, each in campaign.plans.items()},
        }
        numbers = self.desk.game.rules[book.Numbers]
        if numbers.rations or numbers.fuel:
            subjects[f"Supplies: {party}"] = ("supplies", 0)
        subjects |= {f"Stores: {each.name}": ("supplies", each.id) for each in homes}
        if subjects != self._subjects:
            chosen = self.subject.currentText()
            self._subjects = subjects
            self.subject.clear()
            self.subject.addItems(list(subjects))
            self.subject.setCurrentText(chosen)
        return subjects[self.subject.currentText()]

    def show_plan(self, plan: Plan) -> None:
        """Turns to the fight of a prepared encounter."""
        self.subject.setCurrentText(f"Fight: {plan.name}")
        self.redraw()

    def redraw(self) -> None:
        (what, key) = self._offer_subjects()
        game = self.desk.game
        campaign = self.desk.campaign
        try:
            if not self.desk.odds.are_shown:
                raise Refused(ODDS_HIDDEN)
            arena = (
                forecast.arena(game, campaign, campaign.plans.get(key)) if what == "fight" else None
            )
        except Refused as refusal:
            self.forecaster.stop()
            self._say(str(refusal))
            return
        self.forecaster.follow(arena)
        if arena:
            self._show_fight()
        else:
            self._show_supplies(
                supply_forecast.of_community(game, campaign.creatures[key])
                if key
                else supply_forecast.of_party(game, campaign)
            )

    def _say(
        self, text: str, values: dict[str, str] | None = None, axis: str = "", assumes: str = ""
    ) -> None:
        self.summary.setText(text)
        self.key.show_values(values or {})
        self.key.setVisible(bool(values))
        self._axis.setText(axis)
        self._assumes.setText(assumes)
        self.plot.setVisible(bool(values))

    def _show_fight(self) -> None:
        result = self.forecaster.forecast
        if result is None or self.forecaster.problem:
            self._say(self.forecaster.problem or "Playing it out…", assumes=skirmish.TACTICS)
            return
        main = result.curve[result.present]
        curve = {n: each for n, each in result.curve.items() if each.fights}
        blur = counted(math.ceil(100 * max(each.margin for each in result.curve.values())), "point")
        axis = f"Number of {result.kind} (± {blur})"
        if not result.done:
            axis += ", sharpening"
        self._say(
            main.summary,
            {name: forecast.roughly(each) for name, each in main.shares.items()},
            axis,
            skirmish.TACTICS,
        )
        lines = [[each.shares[name] for each in curve.values()] for name in main.shares]
        shares = {0: "0", 0.5: "50%", 1: "100%"}
        self.plot.draw(lambda plot: plot.show_lines(list(curve), lines, shares, result.present))

    def _show_supplies(self, ahead: supply_forecast.Outlook) -> None:
        lines = list(ahead.lines.values())
        now = {kind.title(): f"{values[0]:.0f}" for kind, values in ahead.lines.items()}
        self._say(ahead.assumes, now, "Day" if ahead.unit == "day" else "Weeks from now")
        top = max(1, math.ceil(max(map(max, lines))))
        times = range(ahead.first, ahead.first + len(lines[0]))
        self.plot.draw(lambda plot: plot.show_lines(times, lines, {0: "0", top: str(top)}))

"""The odds, where the referee is about to decide."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QEnterEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from referee import settle, wait_for

from refscreen.ui.shell import screenshots


def card(ref):
    shown = ref.page.odds
    return {name: cells for name, *cells in shown.rows} if shown.isVisible() else {}


def point_at(ref, title, point=None):
    QTest.mouseMove(ref.page.tracker.view.viewport(), point or ref.point_on(title))
    settle()


def test_aiming_at_a_target_shows_its_odds_until_they_are_switched_off(ref):
    ref.arrange("add Sluggish", "fight party")
    ref.click("Axe d6")
    point_at(ref, "Sluggish")
    assert card(ref)["Destroyed"] == ["2.8%"]
    wait_for(lambda: ref.page.odds.chart.plot)
    assert ref.page.odds.chart.plot.isVisible()
    ref.menu("View", "Show odds")
    point_at(ref, "Ben")
    assert card(ref) == {}


def test_each_save_has_its_chance(ref):
    ref.click("Save")
    assert QApplication.activePopupWidget().actions()[0].text() == "STR\t10   50%"


def test_a_severity_shows_each_witnesses_chance(ref):
    ref.arrange("set Ada wil=2")
    QApplication.sendEvent(ref.find("Stress d4"), QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert card(ref)["Stressful Event"] == ["68%", "0%"]
    QApplication.sendEvent(ref.find("Stress d4"), QEvent(QEvent.Type.Leave))
    assert card(ref) == {}


def test_the_infected_show_their_chance_of_turning(ref):
    ref.arrange("condition Ben Infected")
    view = ref.page.tracker.view
    at = view.place_of(ref.line("Ben").key)
    point_at(ref, "Ben", view.area(at).topLeft() + view.card(at).chips[0].center().toPoint())
    assert card(ref)["By day 4"] == ["6.4%"]


def test_typed_dice_show_their_spread(ref):
    ref.ctrl(Qt.Key.Key_K)
    ref.type("2d6")
    wait_for(lambda: ref.page.odds.chart.plot)
    assert list(ref.page.odds.chart.plot.bars.opts["x"]) == list(range(2, 13))


def test_the_forecast_runs_apart_and_is_dropped_when_the_roster_changes(ref):
    ref.arrange("add 8 Sluggish")
    ref.menu("Fight", "Forecast the fight")
    panel = ref.page.panel("Odds")
    wait_for(lambda: panel.body.forecaster.forecast, seconds=60)
    assert (panel.body.forecaster.forecast.present, len(panel.body.key.values)) == (8, 3)
    ref.arrange('remove "Sluggish 1"')
    assert panel.body.forecaster.forecast is None
    wait_for(lambda: panel.body.forecaster.forecast, seconds=60)
    assert panel.body.forecaster.forecast.present == 7
    ref.click("Map")
    assert panel.body.forecaster.forecast is None


def test_a_picture_of_the_window_waits_for_the_card_s_chart(ref):
    ref.arrange("add Sluggish", "fight party")
    ref.click("Axe d6")
    QTest.mouseMove(ref.page.tracker.view.viewport(), ref.point_on("Sluggish"))
    screenshots.settle(ref.window)
    assert ref.page.odds.chart.plot.isVisible()


@pytest.mark.slow
def test_a_prepared_encounters_card_leads_to_its_own_forecast(ref):
    ref.arrange("prepare Toll 1 Raider", "prepare Yard 1 Hulk")
    for name in ("Yard", "Toll"):
        ref.page.panel("Bestiary").open_at()
        ref.click(f"More for {name}")
        ref.choose("Forecast the fight")
        assert ref.page.panel("Odds").body.subject.currentText() == f"Fight: {name}"

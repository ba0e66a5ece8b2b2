"""The page of house rules, saved sets, and the window following a change."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QLabel, QSpinBox
from referee import settle, wait_for

from refscreen.session import rule_sets


@pytest.fixture
def city(start, new_file):
    ref = start(new_file("jaundice"))
    ref.arrange("add character Ada")
    ref.menu("Campaign", "House rules")
    return ref


def page(ref):
    return ref.page.panel("House rules").page


def changed(ref):
    return ref.campaign.house_rules.changed


def tick(ref, title):
    ref.fill("Search the house rules", title)
    ref.click_at(ref.find(title, QCheckBox), QPoint(6, ref.find(title, QCheckBox).height() // 2))


def test_a_typed_number_is_one_step_and_can_be_reset(city):
    head = city.session.head
    box = city.find("Points to spend", QSpinBox)
    box.setFocus()
    box.selectAll()
    city.type("12")
    city.press(Qt.Key.Key_Return)
    assert changed(city) == {"points_to_spend": "12"}
    assert city.session.head == head + 1
    city.click("Reset Points to spend")
    assert changed(city) == {}
    city.click("Undo")
    assert box.value() == 12


def test_the_wheel_changes_nothing(city):
    box = city.find("Points to spend", QSpinBox)
    box.setFocus()
    at = QPointF(5, 5)
    still = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase)
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, -120), *still, False)
    QApplication.sendEvent(box, wheel)
    assert changed(city) == {}
    assert not wheel.isAccepted()


def test_tab_keeps_the_box_in_sight(city):
    page(city).search.setFocus()
    for _ in range(16):
        city.press(Qt.Key.Key_Tab)
    focused = QApplication.focusWidget()
    assert page(city).area.isAncestorOf(focused)
    assert not focused.visibleRegion().isEmpty()


def test_what_is_off_leaves_the_window_until_the_undo(city):
    city.menu("View", "Fear")
    (food,) = city.page.strip.supplies.values()
    tick(city, "Daily meals")
    assert not food.isVisible()
    assert not page(city).lines["hunger_days"].editor.isEnabled()
    tick(city, "Fear Test")
    assert not city.page.nerves.isVisible()
    city.click("Undo")
    city.click("Undo")
    assert food.isVisible()
    assert city.page.nerves.isVisible()
    assert page(city).lines["hunger_days"].editor.isEnabled()


def test_a_refused_change_leaves_the_box_as_it_was(city):
    city.arrange("dice all", "check Ada Stealth")
    tick(city, "Daily meals")
    assert "question is waiting" in city.complaint()
    assert page(city).lines["rations"].editor.isChecked()


def test_the_list_is_narrowed_to_what_is_changed(city):
    city.arrange("rule bleeding off")
    city.click("Changed")
    assert [key for key, each in page(city).lines.items() if each.isVisible()] == ["bleeding"]
    city.click("Reset all")
    assert "No rule is changed." in [each.text() for each in city.labels()]


@pytest.mark.slow
def test_a_set_is_saved_used_chosen_and_deleted(city):
    city.arrange("rule fear_test off")
    city.click("Sets")
    city.choose("Save these rules…")
    city.fill("Name of the set", "Calm & quiet")
    city.click("Save")
    assert "Calm & quiet" in city.complaint()
    city.arrange("use rules rations=off")
    city.click("Sets")
    city.choose("Use Calm && quiet")
    assert changed(city) == {"fear_test": "off"}

    first = city.session.file.path
    city.menu("Campaign", "New: Jaundice Zombie Builder")
    city.find("House rules", QComboBox).setCurrentIndex(1)
    city.click("Start")
    assert city.session.file.path != first
    assert changed(city) == {"fear_test": "off"}
    assert not city.page.nerves.isVisible()

    city.menu("Campaign", "House rules")
    city.click("Sets")
    city.choose("Delete", "Calm && quiet")
    city.click("Delete")
    assert rule_sets.names("jaundice") == []
    city.menu("Campaign", "New: Jaundice Zombie Builder")
    assert changed(city) == {}
    city.menu("View", "Fear")
    assert city.page.nerves.isVisible()


def test_the_panel_of_nerves_keeps_to_what_is_on(ref):
    nerves = ref.page.nerves
    roll = nerves._fear_roll
    ref.arrange("rule stress off")
    ref.menu("View", "Fear")
    assert roll.isVisible()
    assert "Fear" in [each.text() for each in nerves.titleBarWidget().findChildren(QLabel)]
    ref.arrange("rule fear_test off")
    assert not nerves.isVisible()
    ref.arrange("rule stress on")
    assert nerves.isVisible()
    assert not roll.isVisible()
    assert nerves.windowTitle() == "Stress"
    ref.arrange("reset rules")
    assert nerves.windowTitle() == "Stress and fear"
    ref.click("Fear Test")
    assert roll.isVisible()


def test_a_group_of_rules_is_gone_to(city):
    city.click("Go to")
    city.choose("Darkness")
    assert not city.find("Zombies at Dusk", QSpinBox).visibleRegion().isEmpty()


@pytest.mark.slow
def test_the_lines_out_of_sight_come_later_and_in_order(city):
    settings = city.session.game.settings
    assert len(page(city).lines) < len(settings)
    first = page(city).lines["points_to_spend"]
    assert first.height() >= first.heightForWidth(first.width())
    city.arrange("rule bleeding off")
    wait_for(lambda: page(city).is_whole)
    settle()
    lines = page(city).lines
    assert lines.keys() == settings.keys()
    assert not lines["bleeding"].editor.isChecked()
    tops = [each.y() for each in lines.values()]
    assert tops == sorted(set(tops))

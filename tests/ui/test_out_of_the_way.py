"""What floats over the panels gives way, and buttons stay under the pointer."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton
from referee import LEFT, settle

from refscreen.ui.widgets import toast


def test_a_click_on_a_refusal_takes_it_away(ref):
    ref.window.say("That door is locked.")
    message = ref.window.toast.message
    ref.click_at(message, message.rect().center())
    assert not ref.complaint()


def test_a_click_elsewhere_takes_a_refusal_away_unless_it_comes_at_once(ref, monkeypatch):
    ref.window.say("That door is locked.")
    spot = ref.page.tracker.mapTo(ref.window, QPoint(100, 300))
    QTest.mouseClick(ref.window.windowHandle(), LEFT, pos=spot)
    assert ref.complaint()
    monkeypatch.setattr(toast, "_SAFE_FROM_CLICKS_MS", 0)
    QTest.mouseClick(ref.window.windowHandle(), LEFT, pos=spot)
    assert not ref.complaint()


def test_the_time_of_day_moves_no_button_of_the_strip(ref):
    places = set()
    for time in ("01:11", "08:00", "14:47", "20:00"):
        ref.arrange(f"clock 2 {time}")
        buttons = ref.page.strip.findChildren(QPushButton)
        places.add(tuple(each.x() for each in buttons if each.isVisible()))
    assert len(places) == 1


@pytest.mark.parametrize("width", [1100, 1280])
def test_the_recap_keeps_clear_of_the_panels_at_the_sides(ref, width):
    page = ref.page
    page.recap.show_last_time()
    ref.window.resize(width, 650)
    page.reset_layout()
    settle()
    assert page.recap.isVisible()
    assert page.recap.x() > page.tracker.mapTo(page, page.tracker.rect().topRight()).x()
    assert page.recap.geometry().right() < page.tables.mapTo(page, QPoint()).x()


def test_the_recap_covers_the_log_of_a_campaign_that_is_opened_over_another(ref, new_file):
    ref.arrange("jot Dusk")
    first = ref.session.file.path
    ref.window.opener.open_campaign(new_file("jaundice"))
    ref.window.opener.open_campaign(first)
    settle()
    page = ref.page
    assert page.recap.isVisible()
    assert page.recap.pos() == page.log.mapTo(page, QPoint())
    assert page.recap.size() == page.log.size()


def test_the_recap_leaves_the_map_in_view_and_gives_way_to_a_jot(ref):
    page = ref.page
    page.recap.show_last_time(after_a_break=True)
    ref.window.say("The player screen is blank.")
    settle()
    assert page.recap.y() >= page.map.mapTo(page, page.map.rect().bottomLeft()).y()
    assert page.recap.mapTo(ref.window, QPoint()).y() > ref.window.toast.geometry().bottom()
    ref.press(Qt.Key.Key_F2)
    assert not page.recap.isVisible()


def test_the_partys_own_hex_offers_no_move(start, new_file):
    ref = start(new_file("jaundice"))
    journey = ref.page.desk.overland.journey(ref.campaign, ref.campaign.party.hex)
    assert not journey.controls

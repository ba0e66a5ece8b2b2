"""Events and countdowns in Coming up, and on the player screen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox
from referee import wait_for

from refscreen.player.view import Dial


def coming(ref):
    return ref.page.tracker.coming.list


def lines(ref):
    return [(each.text, each.detail) for each in coming(ref).picks]


def test_the_next_event_and_the_countdowns_are_in_sight(ref):
    ref.arrange("event Flare in 2 days", "event Radio at 1 09:40", "countdown Horde 6")
    assert lines(ref)[1:] == [("Radio", "3 h 40 min"), ("Horde", "0 of 6")]
    ref.pick(coming(ref), lines(ref)[0][0])
    assert ("Flare", "2 days") in lines(ref)


def test_a_click_ticks_a_countdown_for_the_players_too(ref):
    ref.arrange("countdown Horde 3 public", "countdown Dam 2")
    plus = coming(ref).plus_area(1).center().toPoint()
    ref.click_at(coming(ref).viewport(), plus)
    assert ref.window.broadcast.frame.view.countdowns == (Dial("Horde", 1, 3),)
    QTest.mouseDClick(coming(ref).viewport(), Qt.MouseButton.LeftButton, pos=plus)
    assert ref.session.player_view().countdowns == (Dial("Horde", 2, 3),)


def test_an_event_is_scheduled_from_the_menu_and_the_wait_is_resumed(ref):
    ref.arrange("set party safe=yes")
    ref.menu("Time", "Schedule an event…")
    ref.fill("Title", "Radio")
    ref.find("When", QComboBox).setCurrentText("at day 1, 06:25")
    ref.click("OK")
    ref.arrange("wait 1 hour")
    assert ref.campaign.clock.time == "06:25"
    ref.link("Wait on")
    assert ref.campaign.clock.time == "07:00"


def test_a_click_opens_the_page_in_the_journal(ref, qtbot):
    ref.arrange("event Radio in 1 hour")
    (key,) = ref.campaign.pages
    with qtbot.waitSignal(ref.page.desk.page_wanted) as wanted:
        ref.pick(coming(ref), "Radio")
    assert wanted.args == ["Journal", key]
    assert ref.page.panel("Journal").isVisible()


def test_a_full_countdown_s_links_are_followed_from_the_log(ref):
    ref.arrange('page Flood "Wet"', "countdown Dam 4", 'page Dam "A Flood: see [[Flood|the end]]"')
    ref.arrange(*["tick Dam"] * 4)
    assert ref.log().endswith("A Flood: see the end (Flood)")
    ref.link("Flood")
    assert ref.page.panel("Journal").in_front


def countdowns(ref):
    return [each.text for each in coming(ref).picks if each.dial]


@pytest.mark.slow
def test_countdowns_take_the_room_that_the_rows_leave(ref):
    ref.arrange(*(f"countdown {title} 4" for title in "ABCDEF"))
    assert countdowns(ref) == list("ABCDEF")
    ref.click_at(coming(ref).viewport(), coming(ref).plus_area(6).center().toPoint())
    assert lines(ref)[6] == ("F", "1 of 4")
    ref.arrange(*["add survivor"] * 6)
    assert countdowns(ref) == list("ABC")
    ref.window.resize(1920, 1080)
    wait_for(lambda: countdowns(ref) == list("ABCDEF"))


@pytest.mark.slow
def test_a_crowded_tracker_keeps_the_countdowns_of_this_place_and_those_that_run(ref):
    ref.arrange(*["add survivor"] * 6, "countdown Paused 4 every 1 hour paused")
    ref.arrange("countdown Full 2 public", "tick Full", "tick Full")
    ref.arrange(*(f"countdown {title} 4" for title in "ABCD"))
    assert countdowns(ref) == list("ABC")
    ref.arrange(f'note {ref.campaign.party.hex} "[[D]] and [[Full]]"')
    assert countdowns(ref) == list("ABD")
    ref.arrange("site blank Mill", 'write Mill private "[[C]]"')
    assert countdowns(ref) == list("ACD")


def fill_a_prepared_countdown(ref, publicity=""):
    ref.arrange('handout Warning "Run"', "prepare Listeners 1 Sluggish")
    ref.arrange(f"countdown Horde 2 {publicity}", "cue handout Horde Warning")
    ref.arrange("cue encounter Horde Listeners", "tick Horde 2")


@pytest.mark.slow
def test_a_full_countdown_stays_until_all_is_played_from_its_page(ref):
    fill_a_prepared_countdown(ref)
    ref.pick(coming(ref), "Horde")
    ref.click("Show it")
    assert ref.campaign.screen.handout.title == "Warning"
    assert countdowns(ref) == ["Horde"]
    ref.click("Play it")
    assert ref.campaign.fighting
    assert countdowns(ref) == []
    ref.arrange("detail Listeners played=no")
    assert countdowns(ref) == ["Horde"]


@pytest.mark.slow
def test_an_unplayed_countdown_that_is_off_the_screen_stays_until_it_is_cancelled(ref):
    fill_a_prepared_countdown(ref, "public")
    ref.link("Take it off the screen")
    assert ref.session.player_view().countdowns == ()
    ref.pick(coming(ref), "Horde")
    ref.click("Cancel it")
    assert countdowns(ref) == []

"""The still scenes in a real browser."""

import pytest

from refscreen.overlay.pages import cameras_page

pytestmark = pytest.mark.slow

MARKUP = "<b>Tea</b>"
FITS = "(({ scrollHeight, clientHeight }) => scrollHeight <= clientHeight + 1)"


def test_a_break_keeps_its_words_as_text_and_says_when_it_is_over(ref, page, monkeypatch):
    tab = page("screen")
    ref.arrange(f"scene break {MARKUP} minutes=5")
    tab.shows(MARKUP)
    tab.shows("4:5")
    monkeypatch.setattr("refscreen.session.session.time", lambda: 0)
    ref.arrange("scene break")
    tab.shows("Back any moment")


def test_thirty_dead_fit(ref, page):
    for number in range(30):
        ref.arrange(f"add survivor Lost{number}x", f"damage Lost{number}x 99")
    ref.arrange("scene dead")
    tab = page("screen")
    tab.shows("The dead")
    assert tab.value("document.querySelectorAll('.sitter').length") == 30
    assert tab.value(f"{FITS}(document.querySelector('.tableau'))")


def test_a_few_dead_can_be_read_above_the_cameras(ref, page):
    ref.arrange("add Hulk", "attack Hulk Ada d100 rolled 90", "damage Ben 99", "scene dead")
    tab = page(cameras_page(4))
    tab.shows("The dead")
    caption = "document.querySelector('.sitter .quiet')"
    assert tab.value(f"parseFloat(getComputedStyle({caption}).fontSize)") > 30


def test_a_break_keeps_its_full_size_above_the_cameras(ref, page):
    ref.arrange("scene break Tea minutes=5")
    tab = page(cameras_page(4))
    tab.shows("Tea")
    assert tab.value("document.querySelector('.tableau').style.fontSize") == "5rem"

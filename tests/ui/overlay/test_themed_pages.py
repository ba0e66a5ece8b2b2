"""A look reaches a page that is open."""

import pytest
from browser import until

ACCENT = "getComputedStyle(document.documentElement).getPropertyValue('--accent').trim()"
FONTS = "[...document.fonts].filter((each) => each.status === 'loaded').map((each) => each.family)"


@pytest.mark.slow
def test_a_look_and_its_undoing_need_no_reload(ref, page):
    tab = page("screen")
    tab.value("window.isFirstLoad = true")
    usual = tab.value(ACCENT)
    ref.arrange("look theme=grim accent=ff8800")
    until(lambda: tab.value(ACCENT) == "#ff8800")
    until(lambda: any("Refscreen Worn" in each for each in tab.value(FONTS)))
    ref.arrange("undo")
    until(lambda: tab.value(ACCENT) == usual)
    assert tab.value("window.isFirstLoad")
    assert tab.events("Network.loadingFailed") == []

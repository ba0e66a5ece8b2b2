"""A local file waits for the program, in a real browser."""

import pytest
from browser import until
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from refscreen.overlay import local_files
from refscreen.overlay.pages import player_page


@pytest.mark.slow
def test_it_waits_for_a_late_start_and_outlasts_a_restart(ref, start, page, port, tmp_path):
    third = player_page(1, '"</script><b>Jo')
    file = tmp_path / local_files.file_name(third)
    file.write_bytes(local_files.file_for(third, port))
    campaign = ref.session.file.path
    tab = page("clock")
    ref.window.close()
    tab._call("Page.navigate", url=file.as_uri())
    until(lambda: tab.text() == "" and len(tab.events("Network.loadingFailed")) >= 2)
    assert tab.value("location.href") == file.as_uri()

    late = start(campaign)
    until(lambda: "Ada" in (tab.text() or ""))
    assert tab.value("location.href") == third.address(port)
    late.window.close()
    until(lambda: tab.text() == "")
    start(campaign)
    assert tab.shows("Ada")


@pytest.mark.parametrize("origin", ["http://absolute", "null"])
def test_a_local_file_is_not_given_the_feed(port, origin):
    with (
        pytest.raises(InvalidStatus),
        connect(f"ws://127.0.0.1:{port}/feed", origin=origin, proxy=None),
    ):
        pass

"""History, backups, and what the window does when its file goes wrong."""

import sys
from contextlib import closing

import pytest
from referee import wait_for

from refscreen.session import Session
from refscreen.storage import backups

REMOVABLE = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file")


def test_a_click_in_the_history_goes_back_and_forward(ref):
    ref.menu("Edit", "History")
    steps = ref.page.history.list
    assert "Ben joins" in steps.model().index(2).data()
    ref.click_at(steps.viewport(), steps.visualRect(steps.model().index(1)).center())
    assert ref.titles()[1:] == ["Ada"]
    ref.click_at(steps.viewport(), steps.visualRect(steps.model().index(3)).center())
    assert "Axe" in [each.name for each in ref["Ada"].items]


def test_restoring_leaves_the_present_file_alone(ref):
    path = ref.session.file.path
    backups.take(path)
    ref.arrange("remove Ben")
    present = path.read_bytes()
    ref.menu("Campaign", "Restore a backup…")
    assert "Ada and Ben" in ref.dialog().list.item(0).text()
    ref.click("Restore")
    assert ref["Ben"]
    assert (ref.session.file.path != path, path.read_bytes()) == (True, present)


def test_closing_takes_a_backup_which_is_offered_when_the_file_is_damaged(ref, start):
    path = ref.session.file.path
    ref.window.close()
    path.write_bytes(b"Not a campaign any more")
    again = start(path)
    again.click("Restore")
    assert again["Ada"]
    assert path.read_bytes() == b"Not a campaign any more"


@REMOVABLE
def test_a_removed_file_is_told_at_once_and_a_copy_plays_on(ref, tmp_path):
    ref.session.file.path.unlink()
    wait_for(lambda: "was removed" in ref.complaint())
    ref.menu("Campaign", "Save a copy…")
    ref.give_file(tmp_path / "saved.refscreen")
    ref.click("Roll a survivor")
    assert len(ref.campaign.creatures) == 3


@pytest.mark.parametrize(
    "harm", ["older copy", "cut off", pytest.param("removed", marks=REMOVABLE)]
)
def test_what_is_on_screen_is_rescued_when_the_file_goes_wrong(ref, tmp_path, harm):
    path = ref.session.file.path
    old = path.read_bytes()
    ref.menu("Edit", "History")
    ref.arrange("add survivor Zed hp=3")
    path.unlink() if harm == "removed" else path.write_bytes(
        old[: 20_000 if harm == "cut off" else None]
    )
    wait_for(ref.complaint)
    ref.click("Roll a survivor")
    assert len(ref.campaign.creatures) == 3
    with closing(Session.open(backups.of(path)[0].path)) as rescued:
        assert rescued.campaign == ref.campaign
    ref.menu("Campaign", "Save a copy…")
    ref.give_file(tmp_path / "saved.refscreen")
    assert (ref.session.file.path.name, ref["Zed"].alive) == ("saved.refscreen", True)

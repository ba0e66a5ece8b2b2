"""History, backups, and what the window does when its file goes wrong."""

import errno
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QLabel
from referee import settle, wait_for

from refscreen.app.cli import main
from refscreen.engine.text.commands import read_command
from refscreen.session import recent
from refscreen.session.session import Session
from refscreen.storage import opening
from refscreen.storage.backups import listing, taking

REMOVABLE = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file")


def test_a_click_in_the_history_goes_back_and_forward(ref):
    ref.menu("Edit", "History")
    steps = ref.page.history.list
    assert "Ben joins" in steps.model().index(2).data()
    ref.click_at(steps.viewport(), steps.visualRect(steps.model().index(1)).center())
    assert ref.titles()[1:] == ["Ada"]
    ref.click_at(steps.viewport(), steps.visualRect(steps.model().index(3)).center())
    assert "Axe" in [each.name for each in ref["Ada"].items]


def test_the_history_opens_at_the_present_step(ref):
    ref.arrange(*["roll d6"] * 12)
    ref.menu("Edit", "History")
    steps = ref.page.history.list
    now = steps.visualRect(steps.model().index(ref.session.head))
    assert steps.viewport().rect().contains(now.center())


def test_restoring_leaves_the_present_file_alone(ref):
    path = ref.session.file.path
    taking.take(ref.session.file)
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


def test_saving_a_copy_leaves_play_in_the_original(ref, tmp_path):
    original = ref.session.file.path
    copy = tmp_path / "stick.refscreen"
    ref.menu("Campaign", "Save a copy…")
    ref.give_file(copy)
    assert f"still playing in {original.name}" in ref.complaint()
    ref.click("Roll a survivor")
    assert (ref.session.file.path, recent.last()) == (original, original)
    with closing(opening.open_to_read(copy)) as file:
        assert len(file.load().campaign.creatures) == 2
    copy.unlink()
    ref.click("Roll a survivor")
    assert len(ref.campaign.creatures) == 4


@REMOVABLE
def test_a_copy_of_a_removed_file_says_how_to_play_on(ref, tmp_path):
    ref.session.file.path.unlink()
    wait_for(lambda: "was removed" in ref.complaint())
    ref.menu("Campaign", "Save a copy…")
    ref.give_file(tmp_path / "saved.refscreen")
    assert re.search(r"saved as saved\.refscreen.*Play on in a copy", ref.complaint())


@REMOVABLE
def test_a_removed_file_is_told_at_once_and_a_copy_plays_on(ref, tmp_path):
    ref.session.file.path.unlink()
    wait_for(lambda: "was removed" in ref.complaint())
    ref.menu("Campaign", "Play on in a copy…")
    ref.give_file(tmp_path / "saved.refscreen")
    assert "now playing in the copy, saved.refscreen" in ref.complaint()
    ref.click("Roll a survivor")
    assert len(ref.campaign.creatures) == 3


@pytest.mark.parametrize("harm", ["cut off", pytest.param("removed", marks=REMOVABLE)])
def test_what_is_on_screen_is_rescued_when_the_file_goes_wrong(ref, tmp_path, harm):
    path = ref.session.file.path
    ref.menu("Edit", "History")
    ref.arrange("add survivor Zed hp=3")
    whole = ref.session.whole()
    if harm == "removed":
        path.unlink()
    else:
        path.write_bytes(path.read_bytes()[:20_000])
    wait_for(lambda: "in a backup" in ref.complaint())
    ref.click("Roll a survivor")
    assert len(ref.campaign.creatures) == 3
    assert listing.of(path)[0].name == listing.Name.RESCUED
    ref.menu("Campaign", "Play on in a copy…")
    ref.give_file(tmp_path / "saved.refscreen")
    assert (ref.session.file.path.name, ref.session.whole()) == ("saved.refscreen", whole)
    assert ref.session.head == 4


@REMOVABLE
def test_play_goes_on_when_a_removed_file_comes_back(ref):
    path = ref.session.file.path
    away = path.rename(path.with_suffix(".away"))
    wait_for(lambda: "was removed" in ref.complaint())
    away.rename(path)
    wait_for(lambda: "is back" in ref.complaint())
    ref.click("Roll a survivor")
    assert len(ref.campaign.creatures) == 3


def played_elsewhere(path, tmp_path, *lines):
    """The file as another computer, with its own data folder, would send it back."""
    there = Path(shutil.copyfile(path, tmp_path / "there.refscreen"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("REFSCREEN_HOME", str(tmp_path / "elsewhere"))
        with closing(Session.open(there)) as session:
            for line in lines:
                session.obey(read_command(line))
    return there


def words_in(dialog):
    return " ".join(each.text() for each in dialog.findChildren(QLabel))


@pytest.mark.parametrize(
    ("choice", "kept", "set_aside"),
    [("What this computer had", "Zed", "Yan"), ("What is in the file now", "Yan", "Zed")],
)
def test_the_referee_chooses_between_two_copies_and_the_other_is_kept(
    ref, tmp_path, choice, kept, set_aside
):
    path = ref.session.file.path
    there = played_elsewhere(path, tmp_path, "add survivor Yan", "roll d6")
    ref.arrange("add survivor Zed", "blank")
    shutil.copyfile(there, path)
    wait_for(ref.dialog)
    assert ref["Zed"]
    for fact in ("Ada, Ben and Zed", "1 step only in", "Ada, Ben and Yan", "2 steps only in"):
        assert fact in words_in(ref.dialog())
    ref.click(f"Play on: {choice}")
    assert (ref.dialog(), ref.session.file.path, ref.window.broadcast.state) == (
        None,
        path,
        "blank",
    )
    assert [each.name for each in ref.campaign.everyone()] == ["Ada", "Ben", kept]
    ref.menu("Campaign", "Restore a backup…")
    backups = [ref.dialog().list.item(at).text() for at in range(ref.dialog().list.count())]
    assert any("set aside" in each and set_aside in each for each in backups)


def test_an_action_asks_again_if_the_choice_was_put_off(ref, tmp_path):
    path = ref.session.file.path
    older = path.read_bytes()
    ref.arrange("add survivor Zed")
    path.write_bytes(older)
    wait_for(ref.dialog)
    assert "an older copy" in words_in(ref.dialog())
    ref.click("Decide later")
    ref.click("Roll a survivor")
    wait_for(ref.dialog)
    assert path.read_bytes() == older


def test_an_older_copy_that_came_while_closed_is_told_on_opening(ref, start):
    path = ref.session.file.path
    older = path.read_bytes()
    ref.arrange("add survivor Zed")
    ref.window.close()
    path.write_bytes(older)
    again = start()
    again.click("Play on: What this computer had")
    assert again["Zed"]
    again.window.close()
    assert start().dialog() is None


@REMOVABLE
def test_a_newer_copy_that_comes_by_rename_opens_each_time(ref, tmp_path):
    path = ref.session.file.path
    for name in ("Yan", "Zed"):
        played_elsewhere(path, tmp_path, f"add survivor {name}").replace(path)
        wait_for(lambda name=name: name in ref.titles())
        assert "has all of your play" in ref.complaint()
    ref.click("Roll a survivor")
    assert len(ref.campaign.creatures) == 5


@pytest.mark.parametrize("content", [None, b"", b"SQLite format 3\0 and no more"])
def test_a_window_opens_and_says_why_a_campaign_with_no_backup_does_not(start, tmp_path, content):
    path = tmp_path / "night.refscreen"
    if content is not None:
        path.write_bytes(content)
    ref = start(path)
    assert ref.page is None
    assert "night.refscreen" in ref.complaint()


def test_a_window_opens_past_a_broken_backup_and_offers_the_good_ones(ref, start):
    """The first release could mix two copies, and back that up."""
    path = ref.session.file.path
    ref.window.close()
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("DELETE FROM records WHERE kind = 'creatures'")
    shutil.copyfile(path, listing.folder_of(path) / "2099-01-01 20.00.00.000000.refscreen")
    again = start()
    assert "is damaged" in words_in(again.dialog())
    again.click("Restore")
    assert again["Ben"]


def test_a_campaign_on_a_denied_drive_is_only_listed_as_out_of_reach(
    start, new_file, tmp_path, monkeypatch, capsys
):
    denied = tmp_path / "locked" / "siege.refscreen"
    stat = Path.stat

    def guarded(path, **options):
        if denied.parent in (path, path.parent):
            raise PermissionError(errno.EACCES, "Permission denied")
        return stat(path, **options)

    recent.remember(denied)
    recent.remember(new_file())
    monkeypatch.setattr(Path, "stat", guarded)
    assert main(["do", "--last", "add Hulk"]) == 0
    recent.remember(denied)
    ref = start()
    assert "out of reach: Permission denied" in ref.complaint()
    assert ref.window.centralWidget().recent.picks[0].detail == "out of reach"


@pytest.mark.qt_log_ignore("inotify_add_watch")
def test_a_data_folder_that_cannot_be_written_is_named_and_play_goes_on(
    start, new_file, tmp_path, monkeypatch
):
    path = new_file()
    (tmp_path / "a file").touch()
    monkeypatch.setenv("REFSCREEN_HOME", str(tmp_path / "a file" / "data"))
    ref = start()
    ref.click("New: The Dead Are Coming")
    assert "cannot be made" in ref.complaint()
    ref.window.opener.open_campaign(path)
    settle()
    ref.click("Roll a survivor")
    assert len(ref.campaign.creatures) == 1
    wait_for(lambda: "No backup of" in ref.complaint())


def test_a_choice_about_a_copy_that_has_since_gone_is_asked_again(ref, tmp_path):
    path = ref.session.file.path
    oldest = path.read_bytes()
    there = played_elsewhere(path, tmp_path, "add survivor Yan")
    ref.arrange("add survivor Zed")
    shutil.copyfile(there, path)
    wait_for(ref.dialog)
    path.write_bytes(oldest)
    ref.click("Play on: What is in the file now")
    assert "Yan" in words_in(ref.dialog())
    ref.click("Play on: What this computer had")
    assert ref["Yan"]
    assert "Zed" in words_in(ref.dialog())


def test_the_choice_goes_away_when_the_right_file_comes_back(ref):
    path = ref.session.file.path
    older = path.read_bytes()
    ref.arrange("add survivor Zed")
    ours = path.read_bytes()
    path.write_bytes(older)
    wait_for(ref.dialog)
    path.write_bytes(ours)
    wait_for(lambda: ref.dialog() is None)
    assert "is back" in ref.complaint()


def test_a_stray_key_does_not_answer_the_choice_and_the_menu_asks_it_again(ref):
    path = ref.session.file.path
    older = path.read_bytes()
    ref.arrange("add survivor Zed")
    path.write_bytes(older)
    wait_for(ref.dialog)
    ref.enter("the second part")
    ref.click("Decide later")
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    ref.menu("Campaign", "Choose between two copies…")
    ref.click("Play on: What this computer had")
    assert (ref["Zed"].alive, ref.window.opener.has_two_copies) == (True, False)


def test_a_new_campaigns_file_is_told_from_another_computers_by_the_time(start):
    ref = start()
    ref.click("New: The Dead Are Coming")
    assert re.fullmatch(r"The Dead Are Coming \d\d .+ \d\d\.\d\d", ref.session.file.path.stem)

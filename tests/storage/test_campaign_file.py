"""Saving and reopening a campaign file, and refusing a bad one."""

import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

import pytest
from table_top import beginning

from refscreen.base.errors import Refused
from refscreen.engine.text.commands import read_command
from refscreen.session import campaigns
from refscreen.session.session import Session
from refscreen.storage import database


@pytest.fixture
def path(tmp_path):
    made = tmp_path / "a night & day #1é.refscreen"
    campaigns.create(
        made, beginning(), ["add 3 Sluggish", 'hide "Sluggish 2"', 'alias "Sluggish 2" Bob']
    )
    return made


def do(session, *lines):
    for line in lines:
        session.obey(read_command(line))


def test_reopening_keeps_the_state_and_the_way_back_and_forward(path):
    with closing(Session.open(path)) as session:
        start = session.whole()
        do(session, "fight", 'damage "Sluggish 3" d6')
        end = session.whole()
        do(session, "undo")
        middle = session.whole()
    with closing(Session.open(path)) as session:
        assert session.whole() == middle
        do(session, "redo")
        assert session.whole() == end
        do(session, "undo", "undo")
        assert session.whole() == start
    assert [each.name for each in path.parent.glob("*.refscreen*")] == [path.name]


def test_a_change_is_on_disk_before_anyone_is_told(path):
    seen = []
    with closing(Session.open(path)) as session, closing(Session.open(path)) as other:
        session.listeners.append(lambda _: seen.append(len(other.file.load().campaign.creatures)))
        do(session, "add Hulk")
    assert seen == [4]


def test_two_writers_never_overwrite_each_other(path):
    with closing(Session.open(path)) as one, closing(Session.open(path)) as two:
        do(one, "add Hulk")
        do(two, "add Runner")
        do(one, "damage Runner 1")
        assert [each.name for each in one.campaign.everyone()][-2:] == ["Hulk", "Runner"]


def test_a_failed_save_is_refused_and_changes_nothing(path, monkeypatch):
    with closing(Session.open(path)) as session:
        before = session.whole()
        monkeypatch.setattr(database, "PRAGMAS", ["max_page_count = 1"])
        with pytest.raises(Refused, match=r"could not be saved: .*full"):
            do(session, "add 500 Runner")
        assert session.whole() == before
        assert session.file.load().campaign == before.campaign


@pytest.mark.parametrize(
    ("pragma", "cause"),
    [("user_version = 99", "newer refscreen"), ("application_id = 7", "not a refscreen campaign")],
)
def test_a_foreign_or_newer_file_is_refused_and_untouched(path, pragma, cause):
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA {pragma}")
    before = path.read_bytes()
    with pytest.raises(Refused, match=cause):
        Session.open(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("share", [0.3, 0.5, 0.999])
def test_a_cut_off_file_is_refused_untouched_and_its_backup_named(path, share):
    Session.open(path).close()
    cut = path.read_bytes()[: int(path.stat().st_size * share)]
    path.write_bytes(cut)
    with pytest.raises(Refused, match=r"cut off\. Its latest good backup is .*refscreen-backup$"):
        campaigns.open_session(path)
    assert path.read_bytes() == cut


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody remove an open file")
def test_a_file_taken_away_is_refused_and_a_copy_plays_on(path):
    with closing(Session.open(path)) as session:
        before = session.whole()
        copy = path.with_name("copy.refscreen")
        path.unlink()
        with pytest.raises(Refused, match="removed"):
            do(session, "add Hulk")
        session.save_copy(copy)
    with closing(Session.open(copy)) as session:
        assert session.whole() == before


def test_a_file_that_cannot_be_written_says_so(path, monkeypatch):
    with closing(Session.open(path)) as session:
        monkeypatch.setattr(database, "PRAGMAS", ["query_only = ON"])
        with pytest.raises(Refused, match=r"read-only.*Play on in a copy"):
            do(session, "add Hulk")


def test_an_undone_picture_goes_when_its_step_is_dropped(path, picture):
    with closing(Session.open(path)) as session:
        size = path.stat().st_size
        do(session, f'picture "{picture(1)}"')
        (name,) = session.campaign.pictures()
        do(session, "undo")
        assert session.file.picture(name)
        do(session, "add Hulk")
        assert not session.file.picture(name)
        assert path.stat().st_size < size + picture(1).stat().st_size / 2


def test_a_picture_stays_while_the_history_or_a_held_screen_has_it(path, picture):
    with closing(Session.open(path)) as session:
        do(session, f'picture "{picture(1)}"')
        (earlier,) = session.campaign.pictures()
        do(session, f'picture "{picture(2)}"', "hold")
        (held,) = session.campaign.pictures()
        do(session, f'picture "{picture(1)}"', "undo", "undo", "scene auto")
        assert session.file.picture(earlier)
        assert session.file.picture(held)
        do(session, "live")
        assert not session.file.picture(held)


def test_a_windows_share_is_not_taken_for_a_host():
    share = PureWindowsPath(r"\\server\games & more\night #1.refscreen")
    with pytest.raises(sqlite3.OperationalError, match="authority"):
        sqlite3.connect(share.as_uri(), uri=True)
    assert unquote(database.address(share)) == f"file:{share}?mode=rw"
    assert "/" not in database.address(share)


def test_a_mac_is_asked_to_flush_its_drive(path):
    with closing(Session.open(path)) as session:
        do(session, "add Hulk")
        assert database.value(session.file.db, "PRAGMA fullfsync") == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such names")
def test_a_name_that_sqlite_reserves_is_a_file_like_any_other(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    campaigns.create(Path(":memory:"), beginning(), ["add Hulk"])
    with closing(Session.open(Path(":memory:"))) as session:
        assert session.head == 1

import sqlite3
import sys
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from table_top import beginning

from refscreen import campaigns
from refscreen.engine.commands import read_command
from refscreen.errors import Refused
from refscreen.session import Session
from refscreen.storage import backups, database


@pytest.fixture
def path(tmp_path):
    made = tmp_path / "a night & day #1é.refscreen"
    campaigns.create(
        made, beginning(), ["add 3 Sluggish", 'hide "Sluggish 2"', 'alias "Sluggish 2" Bob']
    )
    return made


def do(session, *lines):
    for line in lines:
        session.perform(read_command(line))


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
        session.listeners.append(lambda: seen.append(len(other.file.load().campaign.creatures)))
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
    backups.take(path)
    cut = path.read_bytes()[: int(path.stat().st_size * share)]
    path.write_bytes(cut)
    with pytest.raises(Refused, match=r"cut off\. Its latest good backup is .*refscreen$"):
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
        session.file.save_copy(copy)
    with closing(Session.open(copy)) as session:
        assert session.whole() == before


def test_a_file_that_cannot_be_written_says_so(path, monkeypatch):
    with closing(Session.open(path)) as session:
        monkeypatch.setattr(database, "PRAGMAS", ["query_only = ON"])
        with pytest.raises(Refused, match=r"read-only.*Save a copy"):
            do(session, "add Hulk")


def test_a_long_way_back_and_forward_and_a_backup_before_it_is_dropped(path):
    with closing(Session.open(path)) as session:
        start, first = session.whole(), session.head
        do(session, *["add Runner", "remove Runner", "paint 0101 water"] * 5)
        end, last = session.whole(), session.head
        session.go_to(first)
        assert session.whole() == start
        session.go_to(last)
        assert session.whole() == end
        session.go_to(first)
        do(session, "add Hulk")
    (backup,) = backups.of(path)
    assert backup.name == "before 15 undone steps were dropped"
    with closing(Session.open(backup.path)) as session:
        session.go_to(last)
        assert session.whole() == end


def test_backups_thin_out_by_day_and_week():
    now = datetime(2027, 6, 1)
    taken = [backups.Backup(Path(str(n)), now - timedelta(hours=6 * n), "") for n in range(3000)]
    named = backups.Backup(Path("named"), datetime(2020, 1, 1), "before the siege")
    kept = backups.worth_keeping([*taken, named])
    assert {*taken[:10], named} <= kept
    assert len({each.taken.date() for each in kept if now - each.taken < timedelta(days=13)}) == 14
    assert len({each.taken.isocalendar()[:2] for each in kept - {named}}) == 52
    assert len(kept) < 80

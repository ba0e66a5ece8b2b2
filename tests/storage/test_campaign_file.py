import sqlite3
from contextlib import closing

import pytest
from table_top import beginning

from refscreen import campaigns
from refscreen.engine.commands import read_command
from refscreen.errors import Refused
from refscreen.session import Session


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


def test_a_failed_save_is_refused_and_changes_nothing(path):
    with closing(Session.open(path)) as session:
        before = session.whole()
        session.file._db.execute("PRAGMA max_page_count = 1")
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

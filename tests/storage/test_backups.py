"""Taking, thinning and restoring backups."""

import shutil
import sys
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from table_top import beginning

from refscreen.app.cli import main
from refscreen.base.errors import Refused
from refscreen.engine.text.commands import read_command
from refscreen.session import campaigns
from refscreen.session.session import Session
from refscreen.storage import rivals
from refscreen.storage.backups import listing, restoring, taking
from refscreen.storage.backups.listing import Backup, Name

RELEASED = Path(__file__).with_name("released") / "format-1" / "the-dead-are-coming.refscreen"
pytestmark = pytest.mark.usefixtures("unsynced")


@pytest.fixture
def path(tmp_path):
    made = tmp_path / "night.refscreen"
    campaigns.create(made, beginning(), ["add survivor Ada hp=4", "add 3 Sluggish"])
    return made


@pytest.fixture
def session(path):
    with closing(Session.open(path)) as opened:
        yield opened


@pytest.fixture
def clock(monkeypatch):
    """The time at which backups think they are taken."""

    class Clock(datetime):
        moment = datetime(2027, 1, 1, 20, tzinfo=UTC)

        @classmethod
        def now(cls, tz=None):
            return cls.moment.astimezone(tz)

    monkeypatch.setattr(listing, "datetime", Clock)
    monkeypatch.setattr(taking, "datetime", Clock)
    return Clock


def do(session, *lines):
    for line in lines:
        session.obey(read_command(line))


def restored(backup):
    return closing(Session.open(campaigns.restore(backup)[0]))


def size_of(folder):
    return sum(each.stat().st_size for each in folder.rglob("*") if each.is_file())


def test_a_backup_restores_with_its_history_its_pictures_and_its_hold(path, session, picture):
    do(session, f'portrait Ada "{picture(1)}"', "hold", *["roll d6"] * 300, "add Hulk", "undo")
    taking.take(session.file)
    with restored(listing.of(path)[0]) as copy:
        assert (copy.whole(), copy.curtain) == (session.whole(), session.curtain)
        assert copy.redo_title == session.redo_title != ""
        copy.go_to(1)
        assert [each.name for each in copy.campaign.everyone()] == ["Ada"]


def test_weekly_backups_cost_less_than_the_campaign_and_hold_a_picture_once(
    path, session, picture, clock
):
    do(session, f'picture "{picture(1, side=600)}"')
    for _ in range(30):
        clock.moment += timedelta(days=7)
        do(session, *["damage Ada 1", "heal Ada 1", "roll Luck"] * 7)
        taking.take_if_due(path)
    assert len(listing.of(path)) == 31
    assert size_of(listing.folder_of(path)) < path.stat().st_size
    with restored(listing.of(path)[15]) as copy:
        assert copy.head == 3 + 15 * 21
        assert all(copy.whole().pictures.values())


def test_the_pieces_of_thinned_backups_go_with_them(path, session, picture):
    do(session, f'picture "{picture(1)}"')
    taking.take(session.file)
    do(session, "undo")
    for _ in range(listing.LATEST):
        do(session, "roll d6")
        taking.take(session.file)
    assert size_of(listing.folder_of(path)) < picture(1).stat().st_size
    for backup in listing.of(path):
        assert campaigns.restore(backup)[1] == ()


def test_backups_thin_out_by_day_and_week():
    now = datetime(2027, 6, 1)
    taken = [Backup(Path(str(n)), now - timedelta(hours=6 * n), "") for n in range(3000)]
    named = [Backup(Path(f"named {n}"), now, "before the siege") for n in range(40)]
    set_aside = Backup(Path("aside"), datetime(2020, 1, 1), Name.SET_ASIDE)
    kept = listing.worth_keeping([*taken, *named, set_aside])
    assert kept - set(taken) == {*named[:30], set_aside}
    plain = kept & set(taken)
    assert set(taken[:10]) <= plain
    assert len({each.taken.date() for each in plain if now - each.taken < timedelta(days=13)}) == 14
    assert len({each.taken.isocalendar()[:2] for each in plain}) == 52
    assert len(plain) < 80


@pytest.mark.skipif(sys.platform == "win32", reason="Python cannot set the zone there")
def test_backups_go_on_after_a_move_to_the_west(path, monkeypatch):
    with monkeypatch.context() as patch:
        for zone in ("EAST-12", "WEST+11"):
            patch.setenv("TZ", zone)
            time.tzset()
            with closing(Session.open(path)) as session:
                do(session, "add Hulk")
            taking.take_if_due(path, timedelta())
    time.tzset()
    assert [each.summary.head for each in restoring.described(path)] == [4, 3, 2]


def test_backups_go_on_when_the_clock_is_set_back_and_are_not_thinned_for_it(clock, path, session):
    for _ in range(listing.LATEST + 2):
        clock.moment -= timedelta(minutes=1)
        do(session, "roll d6")
        taking.take_if_due(path)
        assert restoring.described(path)[0].summary.head == session.head


def test_none_is_due_until_something_has_changed_and_a_quarter_hour_has_passed(
    clock, path, session
):
    clock.moment += timedelta(hours=1)
    taking.take_if_due(path)
    assert len(listing.of(path)) == 1
    do(session, "add Hulk")
    taking.take_if_due(path)
    do(session, "add Hulk")
    taking.take_if_due(path)
    assert len(listing.of(path)) == 2


def test_a_long_way_back_is_backed_up_before_it_is_dropped(path, session):
    first = session.head
    do(session, *["add Runner", "remove Runner", "paint 0101 water"] * 5)
    end = session.whole()
    session.go_to(first)
    do(session, "add Hulk")
    backup = listing.of(path)[0]
    assert backup.name == "before 15 undone steps were dropped"
    assert rivals.rival_of(session.file) is None
    with restored(backup) as copy:
        copy.go_to(first + 15)
        assert copy.whole() == end


def test_another_writers_steps_are_not_taken_for_undone_ones(path, session):
    with closing(Session.open(path, attended=True)) as asking:
        do(asking, "dice table", "save Ada dex")
        do(session, *["roll d6"] * 12)
        with pytest.raises(Refused, match="changed from outside"):
            asking.answer(["3"])
    assert [each.name for each in listing.of(path)] == [""]


def test_a_spoilt_piece_costs_only_its_history_and_the_next_backup_mends_it(path, session):
    do(session, *["roll d6"] * 300)
    taking.take(session.file)
    backup = listing.of(path)[0]
    piece = backup.path.with_name("pieces") / backup.manifest().history[0]
    piece.write_bytes(piece.read_bytes()[:-9])
    copy, missing = campaigns.restore(backup)
    assert "the undo history up to step 249" in missing
    with closing(Session.open(copy)) as opened:
        assert (opened.campaign, opened.head) == (session.campaign, 53)
    taking.take(session.file)
    assert campaigns.restore(backup)[1] == ()


def test_a_backup_of_the_first_release_is_listed_and_restores(path):
    folder = listing.folder_of(path)
    folder.mkdir(parents=True)
    old = Path(shutil.copyfile(RELEASED, folder / "2026-11-02 21.15.07.123456.refscreen"))
    (offer,) = restoring.described(path)
    assert offer.summary.party.startswith("Izza al-Basri, Kira Lynch")
    with restored(offer.backup) as copy:
        assert (copy.head, copy.last_step) == (91, 94)
        assert all(copy.whole().pictures.values())
    assert old.read_bytes() == RELEASED.read_bytes()


def test_a_backup_can_be_read_and_restored_from_the_command_line(path, session, tmp_path, capsys):
    backup = str(listing.of(path)[0].path)
    assert main(["show", backup]) == 0
    assert "Sluggish 3" in capsys.readouterr().out
    assert main(["do", backup, "add Hulk"]) == 1
    assert "--from" in capsys.readouterr().err
    assert main(["new", str(tmp_path / "back.refscreen"), "--from", backup]) == 0
    with closing(Session.open(tmp_path / "back.refscreen")) as copy:
        assert copy.whole() == session.whole()


def test_play_goes_on_without_backups_and_a_copy_then_names_what_it_lacks(
    path, home, picture, tmp_path
):
    home.mkdir(exist_ok=True)
    (home / "backups").write_text("in the way")
    older = path.read_bytes()
    with closing(Session.open(path)) as session:
        do(session, f'portrait Ada "{picture(1)}"', "add Hulk")
        assert session.log
        assert "No backup of night.refscreen could be made" in session.custody.problem
        path.write_bytes(older)
        missing = session.save_copy(tmp_path / "copy.refscreen")
        assert {"the undo history", "1 picture"} < set(missing)
        with closing(Session.open(tmp_path / "copy.refscreen")) as copy:
            assert copy.campaign == session.campaign

"""One campaign on two computers, with a sync client that copies its file either way."""

import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path

import pytest
from table_top import beginning

from refscreen.app.cli import main
from refscreen.base.errors import Refused
from refscreen.engine.text.commands import read_command
from refscreen.session import campaigns, chronicle
from refscreen.session.session import Session
from refscreen.storage import contents, opening, rivals
from refscreen.storage.backups import listing, restoring, taking
from refscreen.storage.campaign_file import Diverged

RELEASED = Path(__file__).with_name("released") / "format-1" / "jaundice.refscreen"
CAN_RENAME_OVER_AN_OPEN_FILE = sys.platform != "win32"
pytestmark = pytest.mark.usefixtures("unsynced")


class Computer:
    """It has its own data folder, and its own copy of the file."""

    def __init__(self, folder):
        folder.mkdir()
        self.home = folder / "data"
        self.path = folder / "night.refscreen"
        self.session = None

    @contextmanager
    def used(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("REFSCREEN_HOME", str(self.home))
            yield

    def open(self):
        with self.used():
            self.session = self.session or Session.open(self.path)
        return self.session

    def do(self, *lines):
        session = self.open()
        with self.used():
            for line in lines:
                session.obey(read_command(line))

    def kill(self):
        """Ends the program with no closing backup."""
        if self.session:
            self.session.file.close()
        self.session = None

    def close(self):
        if self.session:
            with self.used():
                self.session.close()
                self.session = None
                taking.take_if_due(self.path, timedelta())

    def receive(self, data, by_rename=False):
        if by_rename and (CAN_RENAME_OVER_AN_OPEN_FILE or self.session is None):
            self.path.with_suffix(".sync").write_bytes(data)
            self.path.with_suffix(".sync").replace(self.path)
        else:
            self.path.write_bytes(data)

    def rival(self):
        with self.used(), closing(opening.open_to_read(self.path)) as file:
            return rivals.rival_of(file)

    def choose(self, settle):
        rival = self.rival()
        self.close()
        with self.used():
            settle(self.path, rival)
        self.open()

    def lines_offered(self):
        """Every log line that is in the campaign, or in a backup that Restore lists."""
        with self.used():
            files = [
                restoring.restored(each.backup).file for each in restoring.described(self.path)
            ]
            lines = set()
            for file in (opening.open_to_read(self.path), *files):
                with closing(Session(file)) as session:
                    entries = [each for _, each in file.log_between(-1, session.last_step)]
                    lines.update("".join(part.text for part in each.parts) for each in entries)
        return lines


def log_of(session):
    return chronicle.log_lines(session.campaign, session.whole_log)


@pytest.fixture
def pair(tmp_path):
    one = Computer(tmp_path / "one")
    two = Computer(tmp_path / "two")
    campaigns.create(one.path, beginning(), ["add survivor Ada hp=4"])
    shutil.copyfile(one.path, two.path)
    yield one, two
    one.kill()
    two.kill()


@pytest.mark.parametrize("by_rename", [False, True])
@pytest.mark.parametrize("writes_there", [0, 2, 5])
def test_a_copy_that_disagrees_is_never_written_to_and_both_are_kept(pair, writes_there, by_rename):
    here, there = pair
    here.do("add Hulk", "damage Ada 1")
    there.do(*["add Runner"] * writes_there)
    ours = here.session.whole()
    theirs = there.path.read_bytes()
    here.receive(theirs, by_rename)
    for line in ("damage Hulk 1", "undo", "note Ada Tired", "blank"):
        with pytest.raises(Diverged, match="lacks some of your play"):
            here.do(line)
    assert here.path.read_bytes() == theirs
    assert (here.session.whole(), here.session.curtain.blank) == (ours, True)
    with here.used(), closing(opening.open_to_read(here.path)) as file:
        in_file, rescued = rivals.compared(file, rivals.rival_of(file))
    assert (len(in_file.own_steps), len(rescued.own_steps)) == (writes_there, 2)

    here.choose(rivals.take_rival)
    assert (here.session.whole(), here.rival()) == (ours, None)
    with here.used():
        (aside,) = [each for each in listing.of(here.path) if each.name == listing.Name.SET_ASIDE]
        with closing(Session.open(campaigns.restore(aside)[0])) as kept:
            assert kept.whole() == there.session.whole()


@pytest.mark.parametrize("by_rename", [False, True])
def test_a_copy_of_the_same_size_and_time_and_count_of_writes_is_noticed(pair, by_rename):
    here, there = pair
    here.do("damage Ada 1")
    there.do("damage Ada 2")
    was = here.path.stat()
    theirs = there.path.read_bytes()
    assert len(theirs) == was.st_size
    here.receive(theirs, by_rename)
    os.utime(here.path, ns=(was.st_atime_ns, was.st_mtime_ns))
    with pytest.raises(Diverged):
        here.do("damage Ada 1")
    assert here.path.read_bytes() == theirs


@pytest.mark.parametrize("by_rename", [False, True])
def test_a_copy_that_has_everything_is_followed_and_played_on(pair, by_rename):
    here, there = pair
    here.do("add Hulk", "add Runner")
    there.receive(here.path.read_bytes())
    there.do("undo", "add Spitter", "damage Ada 1")
    here.receive(there.path.read_bytes(), by_rename)
    here.do("damage Spitter 1")
    assert log_of(here.session)[:-1] == log_of(there.session)
    assert (here.session.copies_followed, here.rival()) == (1, None)
    with closing(Session(opening.open_to_read(here.path))) as on_disk:
        assert on_disk.campaign == here.session.campaign


def test_a_copy_from_elsewhere_does_not_lift_a_blank(pair):
    here, there = pair
    here.do("blank")
    there.do("hold", "live", "add Hulk")
    here.receive(there.path.read_bytes())
    here.do("damage Hulk 1")
    assert here.session.curtain.blank
    here.close()
    assert here.open().curtain.blank


@pytest.mark.parametrize("ending", [Computer.close, Computer.kill])
def test_an_older_copy_that_came_while_closed_is_told_by_do_until_it_is_settled(
    pair, ending, capsys
):
    here, there = pair
    here.do(*["roll d6"] * 30)
    ending(here)
    here.receive(there.path.read_bytes())
    for _ in range(listing.LATEST + 2):
        with here.used():
            assert main(["do", str(here.path), "add Hulk"]) == 0
            taking.take_if_due(here.path, timedelta())
        assert "lacks some of what was played" in capsys.readouterr().err
    assert here.rival().manifest().summary.head == 31
    here.choose(rivals.keep_file)
    with here.used():
        main(["do", str(here.path), "add Hulk"])
    assert capsys.readouterr().err == ""


def test_a_copy_saved_after_an_older_file_came_is_whole(pair, picture, tmp_path):
    here, there = pair
    here.do(f'portrait Ada "{picture(1)}"', *["roll d6 times=100"] * 7, "add Hulk", "undo")
    whole = here.session.whole()
    here.receive(there.path.read_bytes())
    with here.used():
        assert here.session.save_copy(tmp_path / "copy.refscreen") == ()
    with closing(Session.open(tmp_path / "copy.refscreen")) as copy:
        assert (copy.whole(), copy.head, copy.last_step) == (whole, 9, 10)


def test_a_new_campaign_with_an_old_ones_name_is_no_disagreement(pair):
    here, _ = pair
    here.do("announce Before")
    here.kill()
    here.path.unlink()
    with here.used():
        campaigns.create(here.path, beginning())
    here.open()
    assert here.rival() is None
    assert "Before" in here.lines_offered()


def test_two_computers_that_each_upgrade_a_campaign_still_agree(pair):
    here, there = pair
    for each in pair:
        each.receive(RELEASED.read_bytes())
        each.open()
    there.do("next")
    here.receive(there.path.read_bytes())
    here.do("next")
    assert here.session.head == there.session.head + 1


def test_the_first_releases_backup_counts_against_an_older_copy(pair):
    here, _ = pair
    with here.used():
        folder = listing.folder_of(here.path)
    folder.mkdir(parents=True)
    shutil.copyfile(RELEASED, folder / "2026-11-02 21.15.07.123456.refscreen")
    here.open()
    assert here.rival().is_whole_file


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 30))]
)
def test_no_action_that_was_shown_is_ever_lost(pair, seed):
    """But for one that the referee undid, on either computer."""
    rng = random.Random(seed)
    shown = {each: set() for each in pair}
    undone = set()
    copies = [pair[0].path.read_bytes()]

    def note_what_is_shown(computer):
        if computer.session:
            entries = computer.session.whole_log
            shown[computer].update(each.parts[0].text for each in entries if each.parts)

    def act(computer, number):
        computer.do(rng.choice(["roll Luck", "add Runner", "paint 0101 water"]))
        computer.do(f"announce Action {number}")

    def undo(computer, number):
        session = computer.open()
        with computer.used():
            session.refresh()
        before = {each.parts[0].text for each in session.whole_log if each.parts}
        computer.do("undo")
        undone.update(before - {each.parts[0].text for each in session.whole_log if each.parts})

    def sync(computer, number):
        (other,) = (each for each in pair if each is not computer)
        copies.append(other.path.read_bytes())
        late = rng.random() < 0.2
        computer.receive(rng.choice(copies) if late else copies[-1], by_rename=rng.random() < 0.5)

    def choose(computer, number):
        if computer.rival():
            computer.choose(rng.choice([rivals.keep_file, rivals.take_rival]))

    def back_up(computer, number):
        with computer.used():
            taking.take_if_due(computer.path, timedelta())

    moves = {
        act: 10,
        undo: 2,
        sync: 4,
        choose: 3,
        back_up: 2,
        lambda computer, _: computer.do("redo"): 1,
        lambda computer, _: computer.close(): 1,
        lambda computer, _: computer.kill(): 1,
    }
    for number in range(120):
        computer = rng.choice(pair)
        (move,) = rng.choices(list(moves), list(moves.values()))
        try:
            move(computer, number)
        except Refused as refusal:
            assert isinstance(refusal, Diverged) or "nothing to" in str(refusal)
        note_what_is_shown(computer)

    for computer in pair:
        computer.kill()
        computer.open()
        actions = {each for each in shown[computer] if each.startswith("Action")}
        assert actions
        assert actions - undone - computer.lines_offered() == set()


def test_a_recent_step_that_a_power_cut_emptied_does_not_cost_the_later_ones(pair):
    here, there = pair
    here.do("announce Before")
    here.kill()
    with here.used():
        (step,) = (listing.folder_of(here.path) / "recent").iterdir()
    step.write_bytes(b"")
    here.do("announce After")
    here.kill()
    here.receive(there.path.read_bytes())
    here.open()
    assert {"Before", "After"} <= here.lines_offered()


def test_a_blank_outlasts_an_older_copy_that_came_while_closed(pair):
    here, there = pair
    here.do("blank")
    here.kill()
    here.receive(there.path.read_bytes())
    assert here.open().curtain.blank
    here.do("live")
    here.kill()
    assert not here.open().curtain.blank


def crashed(computer):
    """Leaves the file and its journal as a kill in the middle of a large write does."""
    computer.kill()
    journal = Path(f"{computer.path}-journal")
    with computer.used(), closing(sqlite3.connect(computer.path, isolation_level=None)) as db:
        db.execute("PRAGMA cache_size = 1")
        db.execute("BEGIN")
        contents.write_position(db, contents.Position(99, 99, contents.new_token()))
        db.execute("DELETE FROM records")
        db.execute("INSERT INTO pictures VALUES ('', zeroblob(200000))")
        left = {path: path.read_bytes() for path in (computer.path, journal)}
    for path, data in left.items():
        path.write_bytes(data)
    return journal


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody read a locked file")
@pytest.mark.parametrize("steps_there", [1, 60])
def test_a_crashs_journal_is_not_rolled_back_into_the_copy_that_comes(pair, steps_there):
    here, there = pair
    journal = crashed(here)
    there.do(*["roll d6"] * steps_there)
    here.receive(there.path.read_bytes(), by_rename=True)
    assert here.open().whole() == there.session.whole()
    assert not journal.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody read a locked file")
def test_a_crash_is_still_undone_wherever_the_file_and_its_journal_are_opened(pair):
    here, there = pair
    here.do("add Hulk")
    whole = here.session.whole()
    journal = crashed(here)
    there.receive(here.path.read_bytes())
    shutil.copyfile(journal, f"{there.path}-journal")
    assert here.open().whole() == there.open().whole() == whole

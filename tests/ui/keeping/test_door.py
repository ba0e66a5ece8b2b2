"""One window for each data folder, and how a command or a second start reaches it."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QFileSystemWatcher, Qt
from PySide6.QtTest import QTest
from referee import meanwhile, wait_for

from refscreen.app import cli, remote
from refscreen.base import door
from refscreen.model.call import Call
from refscreen.player.view import BLANK
from refscreen.session import recent
from refscreen.storage.custody import Custody
from refscreen.ui.shell.doorman import first_start

PROGRAM = [sys.executable, "-m", "refscreen"]
UNIX = pytest.mark.skipif(sys.platform == "win32", reason="a pipe is no file")


@pytest.fixture
def air(ref):
    ref.window.open_door()
    return ref


@pytest.fixture
def run(capsys):
    def ran(*words, status=0):
        assert meanwhile(cli.main, [str(word) for word in words]) == status
        return capsys.readouterr()

    return ran


def shown(ref):
    return ref.window.players.frame.view


@pytest.mark.parametrize("named", ["another", "damaged", "missing"])
def test_blank_reaches_the_air_whichever_campaign_is_named(air, run, new_file, named):
    path = new_file("jaundice")
    if named == "damaged":
        path.write_text("Not a campaign")
    if named == "missing":
        path.unlink()
    said = run("do", path, "blank")
    assert said.out == "The player screen is blank.\n"
    assert bool(said.err) == (named != "another")
    assert shown(air) == BLANK
    assert air.session.curtain.blank


def test_hold_reaches_the_air_and_only_its_own_campaign_lifts_it(air, run, new_file):
    other = new_file("jaundice")
    before = shown(air)
    assert run("do", other, "hold").out == "The player screen is held.\n"
    air.arrange("damage Ada 1")
    said = run("do", other, "live").out
    assert said == "jaundice is not on the air. The player screen stays held.\n"
    assert shown(air) == before
    assert run("do", "--last", "live").out == "The player screen is live.\n"
    assert shown(air) != before


def test_commands_keep_their_order(air, run):
    air.catch_up(to_the_end=True)
    run("do", "--last", "announce Seen", "hold", "announce Unseen", "blank", "blank off")
    assert shown(air).lines[-1][0].text == "Seen"


def test_a_hold_keeps_what_came_of_the_commands_before_it(air, run):
    air.arrange("add survivor Zed hp=6", "add survivor Yan", "add Raider as Moss", "reveal Moss")
    run("do", "--last", "attack Moss Zed d6 rolled 2", "damage Yan 99", "hold", "damage Zed 1")
    cards = {each.name: each for each in shown(air).cards}
    assert (cards["Zed"].meters[0].value, cards["Yan"].is_dead) == (4, True)
    assert [each.headline for each in air.window.players.frame.deaths] == ["Yan dies"]


def test_a_command_is_news_though_the_window_looks_before_it_is_backed_up(air, run, monkeypatch):
    air.arrange("add survivor Yan")
    keep = Custody.add

    def keep_after_a_look(*arguments):
        door.knock(door.LookAgain(), 30)
        keep(*arguments)

    monkeypatch.setattr(Custody, "add", keep_after_a_look)
    run("do", "--last", "damage Yan 99", "hold")
    assert [each.headline for each in air.window.players.frame.deaths] == ["Yan dies"]
    assert air.complaint() == ""


def test_a_hold_after_a_timed_result_reveals_nothing(air, run):
    air.arrange("add survivor Zed hp=6", "screen timed=on")
    before = shown(air).cards
    run("do", "--last", "damage Zed 2", "hold")
    assert shown(air).cards == before


def test_a_blank_does_not_wait_for_a_locked_file(air):
    def blank_under_a_lock():
        with closing(sqlite3.connect(air.session.file.path)) as locker:
            locker.execute("BEGIN EXCLUSIVE")
            return door.knock(door.Lower("blank"), remote.ANSWER_SECONDS).state, shown(air)

    assert meanwhile(blank_under_a_lock) == ("blank", BLANK)
    assert air.session.curtain.blank


def test_a_window_that_does_not_answer_is_not_called_blank(air, monkeypatch, capsys):
    monkeypatch.setattr(remote, "ANSWER_SECONDS", 0.05)
    assert cli.main(["do", "--last", "blank"]) == 1
    said = capsys.readouterr()
    assert said.out == ""
    assert "did not answer" in said.err
    wait_for(lambda: shown(air) == BLANK)


def test_a_blank_on_the_welcome_page_carries_to_the_next_campaign(start, run):
    ref = start()
    ref.window.open_door()
    assert run("do", "--last", "blank").out == "The player screen is blank.\n"
    ref.click("Sample: Jaundice Zombie Builder")
    assert shown(ref) == BLANK
    ref.click("Blank")
    ref.menu("Campaign", "New: Jaundice Zombie Builder")
    assert not ref.session.curtain.blank


def test_the_blank_key_on_the_welcome_page_lasts_through_a_restart(start, new_file):
    ref = start()
    QTest.keyClick(ref.window.windowHandle(), Qt.Key.Key_F9)
    assert "stay blank" in ref.complaint()
    ref.window.close()
    assert start(new_file()).session.curtain.blank


def test_the_window_follows_a_write_without_word_from_the_system(air, run):
    for watcher in air.page.desk.findChildren(QFileSystemWatcher):
        watcher.blockSignals(True)
    run("do", "--last", "add Hulk")
    wait_for(lambda: "Hulk" in air.titles())


def test_a_caller_with_another_environment_gets_through(air, tmp_path):
    environment = os.environ | {"TMPDIR": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    command = [*PROGRAM, "do", "missing.refscreen", "blank"]
    assert meanwhile(lambda: subprocess.run(command, env=environment).returncode) == 0
    assert shown(air) == BLANK


def test_a_second_start_hands_over(air, run, new_file, monkeypatch):
    page = air.page
    air.window.showMinimized()
    run()
    assert not air.window.isMinimized()
    run(air.session.file.path)
    assert air.page is page
    path = new_file("jaundice")
    monkeypatch.chdir(path.parent)
    run(path.name)
    assert air.session.file.path == path
    run("--demo")
    assert "sample" in air.window.windowTitle()


def test_a_handover_waits_for_an_open_dialog(air, run, new_file):
    air.page.desk.ask(Call("card"))
    air.fill("Title", "Keep out")
    path = new_file("jaundice")
    run(path)
    assert "close this dialog" in air.complaint()
    air.click("OK")
    wait_for(lambda: air.session.file.path == path)


@UNIX
def test_the_socket_is_private_and_comes_back_if_it_is_swept_away(air):
    socket = Path(door.address())
    socket.unlink()
    air.window.doorman.mend()
    assert socket.stat().st_mode & 0o077 == 0
    assert meanwhile(door.knock, door.LookAgain(), 5).state == "live"
    air.window.close()
    assert door.knock(door.LookAgain(), 5) is None


def test_a_lock_left_empty_by_a_power_cut_blocks_nothing(home):
    home.mkdir()
    (home / "window.lock").touch()
    os.utime(home / "window.lock", (1e9, 1e9))
    with first_start(door.Open()) as first:
        assert first


@pytest.mark.slow
def test_of_starts_at_one_moment_one_wins_and_its_death_blocks_nothing(new_file):
    path = new_file()
    for _ in range(2):
        starts = [subprocess.Popen([*PROGRAM, path]) for _ in range(3)]
        try:
            wait_for(lambda these=starts: [each.poll() for each in these].count(0) == 2, 60)
            assert door.knock(door.LookAgain(), 30).campaign == os.fsencode(path.resolve())
        finally:
            for each in starts:
                each.kill()
                each.wait()
    if sys.platform != "win32":
        Path(door.address()).unlink()


@pytest.mark.slow
def test_a_file_from_the_finder_opens(new_file):
    script = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from refscreen.ui.shell.application import run_window, start_qt
application = start_qt()
QTimer.singleShot(0, lambda: application.sendEvent(application, QFileOpenEvent(sys.argv[1])))
QTimer.singleShot(0, application.quit)
run_window(None, demo=False)
"""
    path = new_file()
    subprocess.run([sys.executable, "-c", script, path], check=True, timeout=60)
    assert [each.path for each in recent.campaigns()] == [path.resolve()]

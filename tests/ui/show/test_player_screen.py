"""The player window, and the referee's controls for it."""

import subprocess
import sys

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QImage, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton
from referee import settle, wait_for

from refscreen.engine.text.commands import read_command
from refscreen.model.call import Call
from refscreen.player.view import BLANK
from refscreen.ui.player.motion import shares

HOSTILE = "<img src=x onerror=alert(1)>"


def shown(ref):
    return ref.window.players.frame.view


def colours(widget):
    image = widget.grab().toImage()
    points = ((x, y) for x in range(0, image.width(), 7) for y in range(0, image.height(), 7))
    return {image.pixelColor(*each).name() for each in points}


def strike(window, key):
    QTest.keyClick(window.windowHandle(), key)
    settle()


def test_it_goes_to_a_monitor_in_a_mode_and_comes_back_so(ref, start):
    ref.click("Monitor")
    ref.choose("1920 × 1080, for capture")
    assert ref.window.players.size().toTuple() == (1920, 1080)
    ref.click("Monitor")
    ref.choose("Borderless")
    path = ref.session.file.path
    ref.window.close()
    players = start(path).window.players
    assert players.isVisible()
    assert players.windowFlags() & Qt.WindowType.FramelessWindowHint
    assert players.size() == players.screen().size()


def test_with_its_monitor_away_it_is_a_plain_window_and_keeps_the_choice(ref):
    players = ref.window.players
    players._settings.setValue("players/monitor", "The TV")
    players._settings.setValue("players/mode", "full")
    ref.ctrl(Qt.Key.Key_P)
    assert players.isVisible()
    assert not players.isFullScreen()
    players.close()
    assert players.choice == ("The TV", "full")


def test_one_key_blanks_even_under_a_question_and_a_dialog_and_undo_leaves_it(ref):
    ref.arrange("dice players", "save Ada str")
    ref.page.desk.ask(Call("card"))
    wait_for(lambda: QApplication.focusWindow() is ref.dialog().windowHandle())
    strike(ref.dialog(), Qt.Key.Key_F9)
    assert len(colours(ref.window.players)) == 1
    assert ref.session.pending
    ref.click("Cancel")
    ref.arrange("undo", "undo")
    assert shown(ref) == BLANK
    ref.click("Blank")
    assert shown(ref).cards


def test_a_hold_lasts_through_play_and_a_restart(ref, start):
    before = shown(ref)
    path = ref.session.file.path
    strike(ref.window, Qt.Key.Key_F8)
    ref.arrange("damage Ada 99", "place 0101")
    assert ref.window.players.frame.cue is None
    ref.window.close()
    again = start(path)
    assert shown(again) == before
    assert again.find("Hold", QPushButton).isChecked()
    assert not again.find("Blank", QPushButton).isChecked()
    again.click("Hold")
    assert shown(again) != before


def test_the_command_line_blanks_an_open_window_and_leaves_its_question(ref):
    ref.arrange("dice players", "save Ada str")
    command = [sys.executable, "-m", "refscreen", "do", str(ref.session.file.path), "blank"]
    assert (
        subprocess.run(command, capture_output=True, text=True).stdout
        == "The player screen is blank.\n"
    )
    wait_for(lambda: shown(ref) == BLANK)
    assert ref.session.pending


def test_the_scene_follows_play_unless_it_is_pinned(ref):
    assert shown(ref).scene == "travel"
    ref.click("Scene")
    ref.choose("Send a card…")
    ref.fill("Title", "Keep out")
    ref.click("OK")
    assert shown(ref).poster.title == "Keep out"
    ref.arrange("add Hulk", "fight party")
    assert shown(ref).scene == "fight"
    ref.click("Scene")
    ref.choose("Pin: party")
    ref.arrange("end fight")
    assert shown(ref).scene == "party"
    assert ref.page.screen_panel.preview.frame is ref.window.players.frame


def test_a_picture_fills_the_screen_above_the_band(ref, tmp_path):
    image = QImage(160, 90, QImage.Format.Format_ARGB32)
    image.fill(QColor("red"))
    image.save(str(tmp_path / "red.png"))
    ref.click("Scene")
    ref.choose("Send a picture…")
    ref.give_file(tmp_path / "red.png")
    seen = ref.window.players.grab().toImage()
    assert seen.pixelColor(640, 1).name() == seen.pixelColor(640, 580).name() == "#ff0000"
    assert seen.pixelColor(640, 595).name() != "#ff0000"
    assert ref.session.whole().pictures


def test_bars_slide_unless_motion_is_off(ref):
    motion = ref.window.players.motion
    ref.arrange("add Hulk", "fight party")
    ref.session.obey(read_command("attack Hulk Ada d6 rolled 4"))
    wait_for(lambda: shown(ref).cards[0].meters[0].value == 0)
    key, goal = next(shares(shown(ref).cards[0]))
    assert motion.share(key, goal) > goal == 0
    ref.arrange("undo")
    ref.click("They see")
    ref.choose("Motion")
    ref.arrange("damage Ada 1")
    assert motion.share(key, 0.75) == 0.75


def test_any_log_line_can_be_shown_and_still_obeys_an_alias(ref):
    ref.arrange("add Raider", "reveal Raider", "save Raider str rolled 7")
    view = ref.page.log.view
    point = view.cursorRect(view.cursorForPosition(QPoint(20, view.height()))).center()
    QApplication.sendEvent(
        view.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point)
    )
    ref.choose("Show players this line")
    ref.arrange("alias Raider Monk")
    line = shown(ref).lines[-1]
    assert line[0].text == "Monk"
    assert [each.text for each in line if each.die] == ["7"]


def test_markup_in_a_name_is_only_characters(ref):
    ref.arrange(f'rename Ada "{HOSTILE}"')
    assert HOSTILE in ref.page.log.view.toPlainText()
    assert HOSTILE in ref.titles()
    assert shown(ref).cards[0].name == HOSTILE
    ref.arrange(f'note "{HOSTILE}" x')
    assert HOSTILE in QTextDocumentFragment.fromHtml(ref.page.strip.undo.toolTip()).toPlainText()


def test_a_blank_carries_over_to_the_next_campaign(ref):
    ref.click("Blank")
    ref.menu("Campaign", "Close, and see recent campaigns")
    ref.click("Sample: Jaundice Zombie Builder")
    assert shown(ref) == BLANK


def test_at_a_start_it_comes_to_the_front_only_until_it_has_a_place(ref, monkeypatch):
    players = ref.window.players
    raised = []
    monkeypatch.setattr(players, "raise_", lambda: raised.append(True))
    players.open()
    players.raise_if_unplaced()
    assert len(raised) == 1
    players.dismiss()
    players.open()
    players.raise_if_unplaced()
    assert len(raised) == 1

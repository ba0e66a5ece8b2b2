"""The window as a whole: its start, its layout and its command bar."""

import gc
import subprocess
import sys

import pytest
from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from refscreen.engine.context import CreatureRef
from refscreen.games.catalogue import GAMES
from refscreen.model.hexes import neighbour
from refscreen.session import recent
from refscreen.ui.shell.application import report_faults_in
from refscreen.ui.shell.menu_plan import section_of


def test_first_start_is_the_welcome_page_and_the_sample_is_mid_fight(start):
    ref = start()
    assert ref.page is None
    ref.click("Sample: The Dead Are Coming")
    assert (ref.campaign.fight.round, len(ref.campaign.living_party())) == (2, 4)
    assert "Spare faces" not in ref.log()
    name = ref.session.file.path.stem
    assert name.startswith("The Dead Are Coming sample ")
    ref.menu("Campaign", "Close, and see recent campaigns")
    ref.pick(ref.window.centralWidget().recent, name)
    assert ref.campaign.fighting


def test_a_broken_last_campaign_is_named_and_left_alone(start, new_file):
    path = new_file()
    recent.remember(path)
    path.write_bytes(b"not a campaign at all" * 20)
    ref = start()
    assert "is not a refscreen campaign" in ref.complaint()
    ref.click("New: The Dead Are Coming")
    assert ref.session.file.path != path
    assert path.read_bytes() == b"not a campaign at all" * 20


def test_everything_fits_a_small_laptop(start):
    ref = start(demo=True)
    ref.arrange("dice table", "save party str")
    assert (ref.window.width(), ref.window.height()) == (1280, 650)
    strip = ref.page.strip
    for button in strip.findChildren(
        QAbstractButton, options=Qt.FindChildOption.FindDirectChildrenOnly
    ):
        assert button.isHidden() or button.width() >= button.sizeHint().width(), (
            button.accessibleName()
        )


def test_the_layout_is_remembered_and_can_be_reset(start, new_file):
    path = new_file()
    ref = start(path)
    usual = ref.page.tracker.width()
    edge = ref.page.tracker.geometry().topRight() + QPoint(3, 200)
    ref.drag(ref.page.docks, edge, edge + QPoint(40, 0))
    ref.page.tables.close()
    ref.window.close()
    ref = start(path)
    assert ref.page.tables.isHidden()
    assert ref.page.tracker.width() > usual + 20
    ref.menu("View", "Tables")
    assert ref.page.tables.query.hasFocus()
    ref.page.tables.close()
    ref.menu("View", "Reset the layout")
    assert ref.page.tables.isVisible()
    assert (ref.page.tracker.width(), ref.window.width()) == (usual, 1280)


def test_a_click_on_the_map_changes_nothing(ref):
    before = ref.campaign
    ref.click_hex(neighbour(before.party.hex, 0))
    assert ref.campaign == before
    assert ref.page.map.card.isVisible()


def test_the_command_bar_completes_and_runs(ref):
    ref.ctrl(Qt.Key.Key_K)
    ref.type("dam")
    ref.press(Qt.Key.Key_Tab)
    ref.type("b")
    ref.press(Qt.Key.Key_Tab)
    assert ref.page.strip.command.text() == "damage Ben "
    ref.enter("2")
    assert ref["Ben"].values["hp"] == 1
    ref.enter("damage Nobody 1")
    assert ref.complaint() == 'Nobody here is called "Nobody".'
    assert ref.page.strip.command.text() == "damage Nobody 1"


def test_a_wanted_die_is_asked_inline_and_can_be_cancelled(ref):
    ref.arrange("dice players")
    before = ref.campaign
    ref.click("Stress d6")
    assert ref.dialog() is None
    ref.enter("21")
    assert ref.page.log.prompt.problem.text() == "A d20 has no 21."
    ref.press(Qt.Key.Key_Escape)
    assert (ref.session.pending, ref.campaign) == (None, before)


def test_verdicts_and_roll_for_me_answer_a_prompt(ref):
    ref.arrange("dice players")
    ref.click("Stress d4")
    ref.click("Fails")
    ref.enter("pass")
    ref.click("Roll for me")
    assert 6 <= ref["Ada"].values["wil"] <= 9
    assert ref["Ben"].values["wil"] == 9


def test_the_fear_test_is_beside_stress(ref):
    ref.arrange("dice table")
    ref.click("Fear Test")
    ref.click("Ben", ref.page.nerves)
    ref.fill("Fear modifier", "-4")
    ref.click("Roll the Fear Test")
    ref.enter("5", "7")
    assert ref["Ada"].has("Shakes")


def test_an_offer_in_the_log_is_taken_once(ref):
    ref.arrange('roll "Countryside Findings" rolled 2 1 3 4')
    ref.link("Give to the party")
    assert ref.campaign.party.values["food"] == 7
    assert "Give" not in ref.page.log.view.toPlainText()
    ref.click("Undo")
    assert "Give" in ref.page.log.view.toPlainText()


def test_the_log_shows_what_a_fresh_one_would(ref):
    ref.arrange(*["roll d6"] * 305, "undo", "undo", "rename Ada Eve", "save Eve str")
    ref.page.log.show_earlier()
    shown = ref.page.log.view.toPlainText()
    ref.page.log.view.show_lines([])
    ref.page.log.redraw()
    ref.page.log.show_earlier()
    assert shown == ref.page.log.view.toPlainText()
    assert 200 <= len(shown.splitlines()) <= 250


def test_a_command_from_outside_shows_at_once(ref, qtbot):
    command = [sys.executable, "-m", "refscreen", "do", "--last", "add Hulk"]
    subprocess.run(command, check=True, capture_output=True)
    qtbot.waitUntil(lambda: "Hulk" in ref.titles())


def test_the_player_window_follows_play(ref):
    ref.click("Player screen")
    ref.arrange("add Hulk", "add Spitter", "hide Spitter", "fight party")
    assert [card.name for card in ref.window.players.frame.view.cards] == ["Ada", "Ben", "Hulk"]
    assert not ref.window.players.grab().isNull()


def test_a_fault_in_a_rule_changes_nothing_and_the_evening_goes_on(ref, monkeypatch, home):
    before = ref.campaign
    with monkeypatch.context() as patch:
        patch.setattr(CreatureRef, "settle", lambda *_: 1 / 0)
        ref.ctrl(Qt.Key.Key_K)
        ref.enter("damage Ada 1")
    assert ref.campaign == before
    assert "ZeroDivisionError" in ref.complaint()
    assert "Traceback" in (home / "errors.log").read_text()
    (home / "errors.log").unlink()
    ref.press(Qt.Key.Key_Return)
    assert ref["Ada"].values["hp"] == 3


def test_a_fault_in_the_window_is_logged_and_shown(ref, monkeypatch, home):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    report_faults_in(ref.window)
    # Undone before anything is painted, since the preview frames a map too.
    with monkeypatch.context() as patch:
        patch.setattr("refscreen.ui.map.camera.Camera.frame", lambda *_: 1 / 0)
        ref.find("Show the whole map").click()
    assert "ZeroDivisionError" in ref.complaint()
    (home / "errors.log").unlink()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_action_has_a_menu_entry_whose_form_opens(start, new_file, game):
    ref = start(new_file(game))
    for action in ref.page.desk.game.actions.values():
        section = section_of(action)
        if section and action.params and not action.asks and not action.why_not(ref.campaign):
            ref.menu(*section.as_in(ref.page.desk.game).path, f"{action.title}…")
            assert ref.dialog().windowTitle() == action.title
            ref.click("Cancel")


def test_no_label_reads_text_as_html(ref):
    ref.arrange('rename Ada "<img src=x> & co"', "dice table", "save party str")
    labels = [each for each in ref.window.findChildren(QLabel) if "<img" in each.text()]
    assert labels
    assert all(each.textFormat() == Qt.TextFormat.PlainText for each in labels)
    # A collection while Qt lists its widgets would delete some of those that are listed.
    gc.collect()
    assert not any("<img" in each.toolTip() for each in QApplication.allWidgets())


def test_qt_survives_many_signals(qapp):
    """Some PySide6 wheels lose a reference to None or True with each one, and abort Python 3.11."""

    class Bell(QObject):
        rang = Signal()

    bell = Bell()
    heard = []
    bell.rang.connect(lambda: heard.append(1))
    for _ in range(20_000):
        bell.rang.emit()
    assert len(heard) == 20_000

"""Nothing that is typed in a field is thrown away."""

import errno
from contextlib import closing
from pathlib import Path

import pytest
from errands import restarted
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit
from referee import settle, wait_for

from refscreen.actions.tables import roll
from refscreen.base.errors import Refused
from refscreen.engine.text.commands import read_command
from refscreen.session import drafts
from refscreen.session.session import Session
from refscreen.ui.widgets import binding

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(binding, "SAVE_MS", 20)


def pause():
    QTest.qWait(60)


def sheet(ref, name="Ada"):
    ref.page.panel("Sheet").open_at(ref[name].id)
    settle()
    return ref


def note(ref):
    return ref.find("Notes that only you see", QPlainTextEdit)


def test_a_spell_of_typing_is_saved_as_it_goes_and_is_one_step(ref):
    head = sheet(ref).session.head
    ref.fill("Notes that only you see", "Owes ")
    wait_for(lambda: ref["Ada"].note == "Owes")
    assert note(ref).toPlainText() == "Owes "
    ref.type("Ben")
    ref.press(Qt.Key.Key_Home)
    wait_for(lambda: ref["Ada"].note == "Owes Ben")
    assert note(ref).textCursor().position() == 0
    assert ref.session.head == head + 1
    assert ref.log().count("Note on Ada") == 1
    ref.press(Qt.Key.Key_Z, CTRL)
    assert note(ref).toPlainText() == ""


def test_coming_back_to_a_note_is_another_step(ref):
    sheet(ref).fill("Notes that only you see", "One")
    ref.press(Qt.Key.Key_Tab)
    ref.fill("Notes that only you see", "Two")
    ref.page.desk.undo()
    assert ref["Ada"].note == "One"
    assert note(ref).toPlainText() == "One"


def test_a_note_does_not_wait_for_a_die_or_lose_the_keyboard_to_it(ref):
    sheet(ref).arrange("dice table", "save Ben dex")
    ref.type("1")
    ref.fill("Notes that only you see", "Limps")
    wait_for(lambda: ref["Ada"].note == "Limps")
    assert note(ref).hasFocus()
    assert [each.text() for each in ref.page.log.prompt.fields] == ["1"]
    ref.arrange("ruling Doors They open inward", "pin 0101 A well")
    ref.click("Done")
    assert ref.session.pending is None
    assert ref["Ada"].note == "Limps"


def test_half_a_name_or_number_is_only_a_draft(ref, start):
    sheet(ref).fill("Name", "Adel")
    pause()
    assert ref["Ada"]
    drafts._drafts_in.cache_clear()
    after_a_crash = sheet(start(ref.session.file.path))
    field = after_a_crash.find("Name", QLineEdit)
    assert field.text() == "Adel"
    assert field.property("role") == "unsaved"
    after_a_crash.page.desk.do(roll.call("d6"))
    assert after_a_crash["Ada"]
    field.setFocus()
    after_a_crash.press(Qt.Key.Key_Return)
    assert after_a_crash["Adel"]
    assert field.property("role") == ""


def test_a_refused_number_stays_until_it_is_discarded(ref):
    sheet(ref).fill("HP", "lots")
    ref.press(Qt.Key.Key_Return)
    field = ref.find("HP", QLineEdit)
    assert field.text() == "lots"
    assert "whole number" in field.toolTip()
    assert "whole number" in ref.complaint()
    ref.press(Qt.Key.Key_Escape)
    assert field.text() == "4"


@pytest.mark.slow
def test_a_note_that_is_too_long_outlasts_another_creature_and_a_restart(ref, start):
    long = "x" * 100_001
    sheet(ref).fill("Notes that only you see", "")
    note(ref).insertPlainText(long)
    sheet(ref, "Ben")
    assert note(ref).toPlainText() == ""
    ref = sheet(restarted(ref, start))
    assert note(ref).toPlainText() == long
    assert "100,000 characters" in note(ref).problem.text()
    note(ref).setFocus()
    ref.press(Qt.Key.Key_Delete)
    wait_for(lambda: ref["Ada"].note == long[1:])
    assert not note(ref).problem.isVisible()


def test_a_note_outlasts_a_full_disk(ref, start, home, monkeypatch):
    write_bytes = Path.write_bytes

    def refuse(*_):
        raise Refused("The disk is full.")

    def write_if_room(path, data):
        if (home / "drafts" / "reserve").exists():
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, data)

    with monkeypatch.context() as full:
        full.setattr(Session, "write", refuse)
        full.setattr(Path, "write_bytes", write_if_room)
        sheet(ref).fill("Notes that only you see", "Has the key")
        pause()
        assert "disk is full" in note(ref).problem.text()
    ref = sheet(restarted(ref, start))
    ref.click("Save", note(ref))
    assert ref["Ada"].note == "Has the key"


def test_the_command_bar_keeps_a_refused_command(ref, start):
    ref.ctrl(Qt.Key.Key_K)
    ref.enter("note Zed Has the key")
    ref.ctrl(Qt.Key.Key_K)
    ref.enter("roll d6")
    ref.press(Qt.Key.Key_Up)
    ref.press(Qt.Key.Key_Up)
    assert ref.find("Command", QLineEdit).text() == "note Zed Has the key"
    assert restarted(ref, start).find("Command", QLineEdit).text() == "note Zed Has the key"


def test_typing_that_never_pauses_is_saved_meanwhile(ref):
    sheet(ref).fill("Notes that only you see", "")

    def type_on():
        ref.type("a")
        return ref["Ada"].note

    wait_for(type_on, seconds=1)


def test_a_note_changed_from_outside_is_typed_over_only_when_the_referee_says(ref, start):
    sheet(ref).fill("Notes that only you see", "")
    note(ref).insertPlainText("Mine")
    with closing(Session.open(ref.session.file.path)) as other:
        other.obey(read_command("note Ada Theirs"))
    pause()
    ref.type(" too")
    pause()
    ref = sheet(restarted(ref, start))
    assert ref["Ada"].note == "Theirs"
    assert "changed meanwhile" in note(ref).problem.text()
    ref.click("Save", note(ref))
    assert ref["Ada"].note == "Mine too"

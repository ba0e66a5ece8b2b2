"""A dialog that is left unfinished has its contents again the next time."""

import pytest
from errands import menu_of, restarted, type_in_cell
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QLabel, QLineEdit, QPlainTextEdit
from referee import settle, wait_for

from refscreen.actions import secrets
from refscreen.content.tables import installed
from refscreen.engine.action import BLANK
from refscreen.games.dead_are_coming.combat.damage import damage
from refscreen.games.dead_are_coming.community import communities
from refscreen.model.call import Call
from refscreen.model.hexes import Coord, parse_coord
from refscreen.session import drafts


def hex_note(ref, at="0101", saved=""):
    ref.page.desk.ask(secrets.note.call(parse_coord(at), BLANK), {"text": saved})
    settle()
    return ref.find("Note", QPlainTextEdit)


def offers_to_discard(ref):
    buttons = ref.dialog().findChildren(QAbstractButton)
    return any(each.isVisible() and each.text() == "Discard the draft" for each in buttons)


def test_a_hexs_note_comes_back_after_escape_and_goes_once_saved(ref, start):
    hex_note(ref)
    ref.type("Nine rooms")
    ref.press(Qt.Key.Key_Escape)
    assert hex_note(ref, "0102").toPlainText() == ""
    ref.click("Cancel")
    ref = restarted(ref, start)
    assert hex_note(ref).toPlainText() == "Nine rooms"
    assert offers_to_discard(ref)
    ref.click("OK")
    assert ref.campaign.map[Coord(1, 1)].note == "Nine rooms"
    assert hex_note(ref).toPlainText() == ""
    assert not offers_to_discard(ref)


def test_a_draft_is_on_disk_while_its_dialog_is_still_open(ref, start, home):
    hex_note(ref)
    ref.type("Nine rooms")
    wait_for(lambda: any(home.glob("drafts/*/*.json")), seconds=2)
    drafts._drafts_in.cache_clear()
    assert hex_note(start(ref.session.file.path)).toPlainText() == "Nine rooms"


def test_a_draft_says_when_the_saved_text_has_changed_and_can_be_discarded(ref):
    hex_note(ref)
    ref.type("Nine rooms")
    ref.click("Cancel")
    page = hex_note(ref, saved="A well")
    assert any("has changed since" in each.text() for each in ref.dialog().findChildren(QLabel))
    ref.click("Discard the draft")
    assert page.toPlainText() == "A well"
    ref.click("Cancel")
    assert hex_note(ref).toPlainText() == ""


def test_typing_replaces_a_line_that_has_come_back(ref):
    for _ in range(2):
        ref.page.desk.ask(Call("countdown"))
        settle()
        ref.type("Flood")
        assert ref.find("Title", QLineEdit).text() == "Flood"
        ref.press(Qt.Key.Key_Escape)


def test_a_form_of_numbers_starts_afresh(ref):
    for _ in range(2):
        ref.page.desk.ask(damage.call(ref["Ada"], BLANK))
        settle()
        assert ref.find("Amount", QLineEdit).text() == ""
        ref.fill("Amount", "3")
        ref.click("Cancel")


@pytest.mark.parametrize("page", ["new survivor", "paper sheet"])
def test_a_half_made_survivor_comes_back_whole(ref, page):
    def contents():
        return [each.text() for each in ref.dialog().findChildren(QLineEdit)]

    ref.page.desk.page_wanted.emit(page, None)
    settle()
    ref.fill("Name", "Cy")
    ref.fill("STR", "7")
    typed = contents()
    ref.press(Qt.Key.Key_Escape)
    ref.page.desk.page_wanted.emit(page, None)
    settle()
    assert contents() == typed


def test_a_table_comes_back_with_the_cell_that_was_being_typed(ref, start):
    ref.menu("World", "Write a new table…")
    ref.fill("Name", "Noises")
    type_in_cell(ref, 0, 3, "A bang")
    type_in_cell(ref, 1, 3, "A scr")
    ref = restarted(ref, start)
    ref.menu("World", "Write a new table…")
    ref.click("Save")
    assert [row.text for row in installed().find("Noises").rows[:2]] == ["A bang", "A scr"]
    menu_of(ref, "Noises", "Edit…")
    assert not offers_to_discard(ref)


def test_an_edited_paste_can_be_carried_on_without_the_clipboard(ref, start):
    QGuiApplication.clipboard().setText("d4 Loot\n1-2 Rope\n3-4 Tape")
    ref.menu("World", "Paste a table")
    type_in_cell(ref, 0, 3, "Long rope")
    ref.click("Cancel")
    QGuiApplication.clipboard().clear()
    ref = restarted(ref, start)
    ref.click("Add tables")
    ref.choose("Carry on with an import…")
    ref.click("Keep")
    assert installed().find("Loot").row(1).text == "Long rope"
    assert not ref.page.tables.shelf.unfinished_imports()


def test_a_dialog_grows_to_hold_its_complaint(ref):
    ref.page.desk.ask(communities.found.call(BLANK))
    settle()
    dialog = ref.dialog()
    ref.click("OK")
    assert dialog.problem.isVisible()
    assert dialog.height() >= dialog.layout().minimumHeightForWidth(dialog.width())


def test_the_name_of_a_table_that_comes_back_is_selected(ref):
    ref.menu("World", "Write a new table…")
    ref.fill("Name", "Noises")
    ref.click("Cancel")
    ref.menu("World", "Write a new table…")
    ref.type("Smells")
    assert ref.dialog().focusWidget().text() == "Smells"

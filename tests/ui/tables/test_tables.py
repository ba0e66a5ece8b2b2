"""Getting a table in, changing it and rolling it, by mouse."""

from errands import menu_of, type_in_cell
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QComboBox
from referee import LEFT, settle, wait_for

from refscreen.base import folders
from refscreen.content.tables import installed


def test_paste_rename_keep_and_roll(ref):
    QGuiApplication.clipboard().setText("d4 Loot\n1-3 2d20 Food\n3-4 2d20 Water")
    ref.click("Add tables")
    ref.choose("Paste a table")
    assert "Overlap at 3" in ref.dialog().editor.trouble.text()
    assert installed().get("Loot") is None
    ref.fill("Name", "Pantry")
    ref.click("Keep")
    assert [row.span for row in installed().find("Pantry").rows] == ["1-3", "4"]
    ref.pick(ref.page.tables.list, "Pantry")
    assert "d20" not in ref.page.tables.card.result.text()
    ref.click("Give to the party")
    assert sum(ref.campaign.party.values.values()) >= 2


def test_a_dropped_file_is_previewed_with_what_was_skipped(ref, tmp_path):
    path = tmp_path / "notes.md"
    path.write_text(
        "|d2|Look|Mood|\n|-|-|-|\n|1|Tall|Sad|\n|2|Short|Glad|\n\n|Item|Cost|\n|-|-|\n|Rope|5|\n|Tape|9|"
    )
    data = QMimeData()
    at = QPointF(600, 300)
    keys = Qt.KeyboardModifier.NoModifier
    data.setUrls([QUrl.fromLocalFile(path)])
    QApplication.sendEvent(
        ref.page, QDragEnterEvent(at.toPoint(), Qt.DropAction.CopyAction, data, LEFT, keys)
    )
    QApplication.sendEvent(ref.page, QDropEvent(at, Qt.DropAction.CopyAction, data, LEFT, keys))
    settle()
    assert "price list" in ref.dialog().list.item(1).text()
    ref.click("Keep")
    assert [each.name for each in installed() if each.file] == ["Look"]
    ref.arrange("roll Look rolled 1")
    ref.click("Mood")
    assert ref.page.tables.card.result.text() in ("Tall · Sad", "Tall · Glad")


def test_a_copy_of_the_weather_is_used_until_it_is_taken_back(ref):
    menu_of(ref, "Spring Weather", "Change a copy…")
    type_in_cell(ref, 2, 3, "Ashfall")
    ref.click("Save")
    ref.arrange("weather rolled 3 4")
    assert ref.campaign.clock.weather == "Ashfall"
    menu_of(ref, "Spring Weather", "Go back to the book's")
    assert installed().find("Spring Weather").row(7).text == "Overcast"
    assert "Ashfall" in next(folders.old_tables().iterdir()).read_text("utf-8")


def test_a_new_table_renumbers_and_can_be_a_favourite(ref):
    ref.menu("World", "Write a new table…")
    ref.fill("Name", "Noises")
    type_in_cell(ref, 0, 3, "A bang")
    assert ref.dialog().editor.view.isColumnHidden(1)
    ref.click("More", ref.dialog())
    type_in_cell(ref, 0, 1, "3")
    ref.click("Test roll")
    assert ref.dialog().editor.grid.index(0, 2).data() == "38%"
    ref.click("Save")
    assert (installed().find("Noises").dice, installed().find("Noises").row(3).text) == (
        "d3",
        "A bang",
    )
    menu_of(ref, "Noises", "Favourite")
    assert "Noises" in [each.name for each in ref.page.tables.shelf.stars()]
    menu_of(ref, "Noises", "I rolled…")
    ref.fill("Total", "2")
    ref.click("OK")
    assert ref.page.tables.card.result.text() == "A bang"


def test_a_file_edited_outside_is_reloaded(ref):
    path = folders.own_tables() / "mine.yaml"
    panel = ref.page.tables
    path.write_text("tables:\n- {name: Gulls, rows: [a]}")
    wait_for(lambda: "My tables" in [each.text for each in panel.list.picks])
    path.write_text("tables:\n- name: Gulls\n\trows: [a]")
    wait_for(lambda: "mine.yaml, line 3" in panel.problems.text())


def test_an_edit_reaches_the_campaigns_copy_at_once_and_the_copy_can_be_adopted(ref):
    path = folders.own_tables() / "mine.yaml"
    path.write_text("tables:\n- {name: Gulls, rows: [a]}")
    wait_for(lambda: installed().get("Gulls"))
    ref.arrange("assign swamp Gulls")
    menu_of(ref, "Gulls", "Edit…")
    type_in_cell(ref, 0, 3, "A tern")
    ref.click("Save")
    assert [each.rows[0].text for each in ref.campaign.tables.values()] == ["A tern"]
    menu_of(ref, "Gulls", "Delete")
    menu_of(ref, "Gulls", "Edit…")
    ref.find("Kept in", QComboBox).setCurrentText("Your library")
    ref.click("Save")
    assert installed().find("Gulls").rows[0].text == "A tern"


def test_enter_goes_down_to_the_next_result(ref):
    ref.menu("World", "Write a new table…")
    type_in_cell(ref, 0, 3, "A bang")
    ref.press(Qt.Key.Key_Return)
    ref.enter("A creak", "A moan")
    rows = ref.dialog().editor.table.rows
    assert [each.cells[0] for each in rows[:4]] == ["A bang", "A creak", "A moan", ""]


def test_enter_adds_a_last_row_which_is_not_saved_blank(ref):
    ref.menu("World", "Write a new table…")
    ref.fill("Name", "Noises")
    ref.click("Save")
    assert "Every row is blank" in ref.dialog().problem.text()
    type_in_cell(ref, 0, 3, "A bang")
    ref.press(Qt.Key.Key_Return)
    assert not ref.dialog().problem.isVisible()
    ref.enter(*"bcdefg")
    assert len(ref.dialog().editor.table.rows) == 8
    ref.click("Save")
    saved = installed().find("Noises")
    assert (saved.dice, saved.row(7).text) == ("d7", "g")


def test_a_new_table_goes_with_the_campaign_though_it_is_never_rolled(ref):
    ref.menu("World", "Write a new table…")
    ref.fill("Name", "Rumours")
    type_in_cell(ref, 0, 3, "A bang")
    ref.press(Qt.Key.Key_Return)
    ref.enter(*"bcdef")
    ref.click("Save")
    (copy,) = ref.campaign.tables.values()
    assert (copy.name, copy.owned) == ("Rumours", False)
    assert installed().get("Rumours")

"""Importing a site in the window, by a command or a drop."""

import threading

import pytest
from plan_files import KEY, dungeon, picture, saved, two_rooms
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget
from referee import settle

from refscreen.importers.sites import reading
from refscreen.model.sites import all_sites
from refscreen.ui.site.import_dialogs import FileDialog


def sites(ref):
    return {page.title: len(page.about.rooms) for page in all_sites(ref.campaign.pages)}


def run(ref, line):
    ref.ctrl("k")
    ref.enter(line)


@pytest.fixture
def confirm(ref, qtbot):
    def confirmed():
        qtbot.waitUntil(ref.dialog().confirm.isEnabled)
        ref.click("Import", ref.dialog())

    return confirmed


def test_a_typed_import_brings_its_picture(ref, qtbot, tmp_path):
    run(ref, f'site import "{saved(tmp_path, "a.uvtt", two_rooms(picture()))}" as Depot')
    qtbot.waitUntil(lambda: sites(ref) == {"Depot": 2})
    assert len(ref.campaign.pictures()) == 1


def test_a_typed_import_that_fails_says_why_and_gives_the_line_back(ref, qtbot, tmp_path):
    line = f'site import "{saved(tmp_path, "a.uvtt", b"")}"'
    run(ref, line)
    qtbot.waitUntil(lambda: ref.page.strip.command.text() == line)
    assert ref.complaint() == "a.uvtt is empty."


def test_an_import_can_be_cancelled_while_it_is_read(ref, qtbot, tmp_path, monkeypatch):
    found = reading.read_file(saved(tmp_path, "a.json", dungeon()))
    may_finish = threading.Event()
    monkeypatch.setattr(reading, "read_file", lambda path: may_finish.wait(10) and found)
    run(ref, "site import a.json")
    ref.click("Cancel", ref.dialog())
    may_finish.set()
    qtbot.wait(100)
    assert not sites(ref)


def test_a_dropped_plan_is_previewed_first(ref, confirm, tmp_path):
    ref.drop(saved(tmp_path, "a.json", dungeon()))
    assert not sites(ref)
    confirm()
    assert sites(ref) == {"The Cistern": 4}


def test_a_pasted_key_is_previewed_as_text(ref, qtbot, confirm):
    ref.menu("World", "Sites", "New site", "Paste a key…")
    ref.dialog().box.setPlainText(f"{KEY}<b>Cold</b>")
    qtbot.waitUntil(ref.dialog().confirm.isEnabled)
    shown = ref.dialog().preview.rooms.toPlainText()
    assert "Read aloud: Glass crunches underfoot." in shown
    assert "Only you: <b>Cold</b>" in shown
    confirm()
    assert sites(ref) == {"Old Clinic": 4}


def test_a_picture_is_chosen_from_the_menu(ref, confirm, tmp_path):
    ref.menu("World", "Sites", "New site", "Import a plan or picture…")
    ref.give_file(saved(tmp_path, "Pier.png", picture()))
    confirm()
    assert sites(ref) == {"Pier": 0}
    assert ref.page.site.in_front


def test_a_key_dropped_on_the_tab_can_fill_in_a_site(ref, confirm, tmp_path):
    ref.arrange("site blank Annex")
    ref.drop(saved(tmp_path, "key.md", KEY), on=ref.page.site.body.canvas)
    ref.dialog().into.setCurrentText("Annex")
    confirm()
    assert sites(ref) == {"Annex": 4}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "contents"), [("a.json", dungeon), ("a.png", picture)])
def test_the_preview_grows_and_shrinks_with_the_dialog(ref, qtbot, tmp_path, name, contents):
    dialog = FileDialog(ref.page.desk, saved(tmp_path, name, contents()), None, None)
    dialog.open()
    qtbot.waitUntil(dialog.confirm.isEnabled)

    def drawn_height(width, height):
        dialog.resize(width, height)
        settle()
        shown = dialog.preview.picture
        image = QImage(shown.size(), QImage.Format.Format_ARGB32)
        image.fill(0)
        shown.render(image, renderFlags=QWidget.RenderFlag.DrawChildren)
        return sum(image.pixel(image.width() // 2, y) != 0 for y in range(image.height()))

    usual = drawn_height(620, 500)
    assert drawn_height(1240, 1000) > 2 * usual > 0
    assert drawn_height(620, 500) == usual

"""Adventures are exported and imported with the mouse."""

import pytest
from prepared import IN_ANY_GAME, import_line, mill, page, parcel_of, saved
from PySide6.QtCore import QMimeData, QPoint, QPointF, QRectF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QTreeWidget
from referee import settle, wait_for

from refscreen.adventures import files
from refscreen.model.hexes import Coord


@pytest.fixture
def path(tmp_path):
    with mill() as table:
        return saved(parcel_of(table, survivors=True, reach=1, blurb="Flour and floods."), tmp_path)


def read(ref):
    """The preview, once it has read its file."""
    dialog = ref.dialog()
    wait_for(lambda: dialog.confirm.isEnabled() or dialog.problem.isVisible())
    settle()
    return dialog


def drop(ref, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    buttons = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    ref.page.dropEvent(QDropEvent(QPointF(5, 5), Qt.DropAction.CopyAction, data, *buttons))
    settle()


def test_it_is_imported_at_a_clicked_hex_with_a_clash_settled(ref, path):
    ref.arrange("page Rumours Mine")
    ref.menu("Campaign", "Adventures", "Import an adventure…")
    ref.give_file(path)
    dialog = read(ref)
    chart = ref.find("Where it starts", within=dialog)
    ref.click_at(chart, chart.camera().to_screen(Coord(4, 5), QRectF(chart.rect())).toPoint())
    ref.find("What to do with Rumours", QComboBox, dialog).setCurrentText("Use mine")
    ref.click("Add its 1 ready survivor to the party", dialog)
    assert ref.find("What to do with Rumours", QComboBox, dialog).currentText() == "Use mine"
    ref.click("Import", dialog)
    assert ref.dialog() is None
    assert page(ref, "Mill").about.hex == Coord(4, 5)
    assert [each.private for each in ref.campaign.pages.values() if "Rum" in each.title] == ["Mine"]
    assert ref.campaign.is_here(ref["Ada (2)"])


def test_a_dropped_file_is_previewed_and_a_bad_hex_is_explained(ref, path):
    drop(ref, path)
    dialog = read(ref)
    ref.fill("Hex", "9999")
    assert not dialog.confirm.isEnabled()
    assert any("off the map" in each.text() for each in ref.labels())
    ref.click("Cancel", dialog)
    assert not ref.campaign.pages


def test_a_damaged_file_gets_one_sentence(ref, path):
    path.write_bytes(path.read_bytes()[:-9])
    drop(ref, path)
    dialog = read(ref)
    assert dialog.problem.text() == f"{path.name} is damaged, and cannot be unpacked."
    assert not dialog.confirm.isEnabled()


def test_a_typed_import_is_read_meanwhile(ref, path):
    ref.ctrl(Qt.Key.Key_K)
    ref.enter(import_line(path, "at 0303"))
    wait_for(lambda: ref.campaign.pages)
    assert page(ref, "Mill").about.hex == Coord(3, 3)


def test_what_is_ticked_is_exported_with_what_it_needs(ref, tmp_path):
    ref.arrange(
        "add 1 Runner as Mara neutral", *(each for each in IN_ANY_GAME if "set" not in each)
    )
    ref.menu("Campaign", "Adventures", "Export an adventure…")
    dialog = ref.dialog()
    ref.click("Tick none", dialog)
    wait_for(lambda: not dialog.confirm.isEnabled())
    tree = dialog.findChild(QTreeWidget)
    raid, letter = (
        tree.findItems(each, Qt.MatchFlag.MatchRecursive)[0] for each in ("Raid", "Letter")
    )
    box = tree.visualItemRect(raid)
    ref.click_at(tree.viewport(), QPoint(box.left() + 10, box.center().y()))
    wait_for(lambda: letter.text(1) == "Comes with Raid")
    ref.click("With the land within", dialog)
    ref.click("Export…", dialog)
    path = tmp_path / "raid.refscreen-adventure"
    chooser = dialog.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    chooser.accept()
    wait_for(lambda: ref.dialog() is None)
    adventure = files.read(path).adventure
    assert [each.title for each in adventure.pages] == ["Letter", "Raid"]
    assert len(adventure.hexes) == 7


@pytest.mark.slow
@pytest.mark.parametrize("is_ticked", [True, False])
def test_an_export_carries_the_house_rules_unless_they_are_unticked(ref, tmp_path, is_ticked):
    ref.arrange("rule morale off", "page Rumours Mine")
    ref.menu("Campaign", "Adventures", "Export an adventure…")
    assert ref.find("Morale: off")
    if not is_ticked:
        ref.click("With your house rules, which the importer may take or leave")
    ref.click("Export…")
    ref.give_file(path := tmp_path / "out.refscreen-adventure")
    wait_for(lambda: ref.dialog() is None)
    assert files.read(path).adventure.house_rules == ({"morale": "off"} if is_ticked else {})


@pytest.mark.slow
def test_an_adventures_house_rules_are_offered_and_spare_the_others(ref, tmp_path):
    with mill() as table:
        table.do("rule morale off")
        path = saved(parcel_of(table), tmp_path)
    ref.arrange("rule infection off")
    drop(ref, path)
    dialog = read(ref)
    assert any("other house rules. Morale: off." in each.text() for each in ref.labels())
    ref.click("Import", dialog)
    assert ref.campaign.house_rules.changed == {"infection": "off"}
    ref.link("Play by them")
    assert ref.campaign.house_rules.changed == {"infection": "off", "morale": "off"}


def test_an_adventure_with_an_unknown_house_rule_is_refused(ref, tmp_path):
    path = tmp_path / "odd.yaml"
    path.write_text(
        "{format: 1, game: the-dead-are-coming, title: Odd, hexes: [{at: [0, 0]}],"
        " house_rules: {jam: 'on'}}"
    )
    ref.menu("Campaign", "Adventures", "Import an adventure…")
    ref.give_file(path)
    assert 'no rule "jam"' in read(ref).problem.text()

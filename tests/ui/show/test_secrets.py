"""The log's marks, and the files that are made for the players."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QTextCursor
from PySide6.QtPrintSupport import QPrinterInfo
from referee import settle

from refscreen.ui.widgets import printing

BITE = ("add Runner", "reveal Runner", "attack Runner Ada bite rolled 5 1 20")


def marks(ref, words):
    """Whether the line with those words has the crossed eye, and whether they are shaded."""
    found = ref.page.log.view.document().find(words)
    opening = found.block().begin().fragment().charFormat()
    eye = opening.toImageFormat().name() == "part:private"
    return eye, found.charFormat().background().style() != Qt.BrushStyle.NoBrush


def test_the_log_marks_what_is_private_and_follows_each_change(ref):
    ref.arrange(*BITE, "jot spy")
    assert marks(ref, "spy") == (True, False)
    assert marks(ref, "5 damage") == (False, False)
    assert marks(ref, "Infection") == (False, True)
    ref.arrange("make Infected public")
    assert marks(ref, "Infection") == (False, False)
    ref.arrange("hide Ada")
    assert marks(ref, "Infection") == (False, True)
    assert marks(ref, "joins the party") == (True, False)


def test_a_secret_die_is_shaded_like_the_words_around_it(ref):
    ref.arrange(*BITE)
    view = ref.page.log.view
    dice = re.findall(r'part:die/([^"]+)', view.toHtml())
    assert dice[-3:] == ["5", "1", "20?shaded"]
    assert view.loadResource(0, "part:die/20?shaded") != view.loadResource(0, "part:die/20")


def test_the_players_log_is_whole_and_holds_no_secret(ref, tmp_path):
    ref.arrange(*BITE, "note Ben spy", "blank")
    ref.fill("Search the log", "Infected")
    ref.click("Export the log as Markdown")
    ref.choose("Export the players' log…")
    ref.give_file(tmp_path / "log.md")
    assert (tmp_path / "log.md").read_text("utf-8").splitlines()[-4:] == [
        "- **06:00** Ada joins the party.",
        "- **06:00** Ben joins the party.",
        "- **06:00** In sight: Runner.",
        r"- **06:00** Runner attacks Ada \[5\]: 5 damage. HP 4 → 0, STR 10 → 9. "
        r"STR save \[1\] against 9 passes.",
    ]


def test_a_line_is_copied_as_the_players_read_it(ref):
    ref.arrange(*BITE)
    view = ref.page.log.view
    view.moveCursor(QTextCursor.MoveOperation.End)
    view.customContextMenuRequested.emit(view.cursorRect().center())
    settle()
    ref.choose("Copy what the players read")
    assert QGuiApplication.clipboard().text().endswith("STR save [1] against 9 passes.")


@pytest.fixture
def printed(ref, tmp_path, monkeypatch):
    """Saves a creature's PDF by mouse, and returns the text of the page that went into it."""
    pages = []
    print_on = printing.print_on

    def noted(device, page):
        pages.append(page.toPlainText())
        print_on(device, page)

    def save(name):
        ref.click_row(name)
        ref.click("Sheet")
        ref.click("PDF")
        ref.give_file(tmp_path / f"{len(pages)}.pdf")
        return pages[-1]

    monkeypatch.setattr(printing, "print_on", noted)
    return save


def test_a_sheet_has_the_conditions_that_are_public_now(ref, printed):
    ref.arrange("make Hallucinating secret", "make Infected public")
    ref.arrange("condition Ada Hallucinating", "condition Ada Infected")
    text = printed("Ada")
    assert "Infected" in text
    assert "Hallucinating" not in text


def test_a_sheet_has_no_reminder_and_no_true_name(ref, printed):
    ref.arrange("add Hulk party", "describe Hulk description=Huge")
    text = printed("Hulk")
    assert "Huge" in text
    assert "Crush costs" not in text
    assert "Crush costs" in ref.find("Reminder that only you see").toPlainText()
    ref.arrange("alias Hulk Giant")
    text = printed("Hulk")
    assert "Giant" in text
    assert "Hulk" not in text


def test_the_players_map_is_the_same_whatever_lies_in_the_fog(ref, tmp_path):
    def exported(name):
        ref.menu("World", "Export the players' map as PNG…")
        ref.give_file(tmp_path / name)
        return QImage(str(tmp_path / name))

    before = exported("before.png")
    ref.arrange("paint 0101 1508 swamp", "note 1308 Trap")
    assert not before.isNull()
    assert exported("after.png") == before


def test_print_with_no_printer_offers_the_pdf(ref, tmp_path, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    ref.click("Sheet")
    ref.click("Print the player's sheet")
    ref.click("Save as PDF…")
    ref.give_file(tmp_path / "ada.pdf")
    assert (tmp_path / "ada.pdf").read_bytes().startswith(b"%PDF")


def test_the_referee_asks_to_roll_the_secret_dice(ref):
    ref.click("Who rolls")
    ref.choose("Real dice, secret ones too")
    ref.arrange("check encounter")
    ref.enter("6")
    assert "Encounter check [6]" in ref.log()

"""Handouts, slips and recaps, by mouse."""

import pytest
from PySide6.QtGui import QGuiApplication, QTextCursor
from PySide6.QtWidgets import QPushButton, QWidget
from referee import settle, wait_for

from refscreen.actions.journal import evenings
from refscreen.session import recent
from refscreen.storage import campaign_file
from refscreen.ui.journal.panel import JournalPanel
from refscreen.ui.panels.screen.handout_strip import HandoutStrip


def page(ref, title):
    return next(each for each in ref.campaign.pages.values() if each.title == title)


def poster(ref):
    return ref.session.player_view().poster


def open_page(ref, title):
    ref.page.desk.open_page(page(ref, title).id)
    settle()


def test_the_strip_shows_a_handout_and_turns_its_pages(ref):
    assert not ref.window.findChild(HandoutStrip).isVisible()
    ref.arrange(f'handout Diary "{"It rained all day. " * 60}The end."')
    ref.click("Show Diary")
    assert poster(ref).folio == "1 of 2"
    assert page(ref, "Diary").about.shown is not None
    assert not ref.find("Previous page").isEnabled()
    ref.click("Next page")
    assert poster(ref).text.endswith("The end.")
    assert not ref.find("Next page").isEnabled()
    ref.click("Previous page")
    assert poster(ref).folio == "1 of 2"
    assert ref.find("Next page").isEnabled()


def test_a_handout_that_is_sent_behind_a_blank_is_ticked_on_going_live(ref):
    ref.arrange('handout Letter "Meet me"', "blank")
    ref.click("Show Letter")
    assert "Not shown" in ref.find("Show Letter").toolTip()
    ref.arrange("live")
    assert "Shown on" in ref.find("Show Letter").toolTip()


def test_a_slip_is_copied_or_saved_and_marks_who_knows(ref, tmp_path):
    ref.arrange("add survivor Zed hp=3", "add survivor Yan hp=3", 'handout Dream "It *burns*"')
    tile = ref.find("Show Dream")
    tile.customContextMenuRequested.emit(tile.rect().center())
    settle()
    ref.choose("For Zed", "Copy")
    assert QGuiApplication.clipboard().text() == "For Zed only: Dream\n\nIt burns"
    tile = ref.find("Show Dream")
    tile.customContextMenuRequested.emit(tile.rect().center())
    settle()
    ref.choose("For Yan", "Save as PDF…")
    ref.give_file(tmp_path / "slip.pdf")
    assert (tmp_path / "slip.pdf").read_bytes().startswith(b"%PDF")
    assert "Known only to Zed and Yan" in ref.find("Show Dream").toolTip()
    assert poster(ref) is None


def test_a_result_is_edited_before_it_is_shown(ref):
    ref.arrange("roll Reaction")
    ref.click("Edit, then show players…")
    ref.fill("Text", "They seem wary")
    ref.click("OK")
    assert ref.session.player_view().lines[-1][0].text == "They seem wary"


def test_the_campaigns_name_heads_the_window_and_the_recent_list(ref):
    recent.remember(ref.page.desk.path)
    ref.arrange('title "The Long Road"')
    assert ref.window.windowTitle() == "The Long Road · Refscreen"
    assert next(recent.campaigns()).title == "The Long Road"


def test_a_new_evening_is_offered_after_a_long_break(ref, monkeypatch):
    ref.arrange("announce Dusk")
    assert not ref.session.file.is_after_a_break()
    monkeypatch.setattr(campaign_file, "_LONG_BREAK", -1)
    ref.page.recap.show_last_time(ref.session.file.is_after_a_break())
    settle()
    ref.click("Start a new evening")
    assert evenings.latest(ref.campaign) == 2


def test_a_handout_is_previewed_and_shown_from_its_page(ref):
    ref.arrange('handout Letter "Meet me at the **silo**"')
    open_page(ref, "Letter")
    previewed = ref.find("How the players will see it").frame.view.poster
    assert poster(ref) is None
    ref.click("Show players", within=ref.window.findChild(JournalPanel))
    assert poster(ref) == previewed
    assert previewed.text == "Meet me at the silo"


def own_words(journal):
    boxes = journal.findChildren(QWidget)
    return [each for each in boxes if each.accessibleName() == "Their recap, in your own words"]


def test_a_recap_is_shown_edited_copied_and_drafted_afresh(ref, tmp_path):
    ref.arrange('announce "The dam broke"', "tonight Flood")
    open_page(ref, "Flood")
    journal = ref.window.findChild(JournalPanel)
    ref.click("Show players", within=journal)
    assert "The dam broke" in poster(ref).text
    assert not any(each.isVisible() for each in own_words(journal))
    ref.click("Edit", within=journal)
    ref.type(" at noon")
    ref.arrange('announce "They swam"')
    ref.click("Copy", within=journal)
    copied = QGuiApplication.clipboard().text()
    assert "The dam broke" in copied
    assert "at noon" in copied
    assert "They swam" not in copied
    ref.click("Draft afresh")
    assert "Undo brings your wording back" in ref.complaint()
    ref.click("Export…", within=journal)
    ref.give_file(tmp_path / "recap.md")
    assert "They swam" in (tmp_path / "recap.md").read_text("utf-8")
    ref.arrange("undo")
    assert "at noon" in evenings.by_number(ref.campaign)[1].public
    assert any(each.isVisible() for each in own_words(journal))


def test_a_line_is_edited_from_the_names_that_the_players_know(ref):
    ref.arrange("add Raider as Voss", "reveal Voss", "alias Voss Stranger", "jot [[Voss]] waves")
    view = ref.page.log.view
    view.moveCursor(QTextCursor.MoveOperation.End)
    view.customContextMenuRequested.emit(view.cursorRect().center())
    settle()
    ref.choose("Edit, then show players…")
    ref.click("OK")
    assert ref.session.player_view().lines[-1][0].text == "Stranger waves"


def test_the_stress_panel_keeps_its_height_when_handouts_appear(start):
    ref = start()
    ref.click("Sample: The Dead Are Coming")
    height = ref.page.nerves.height()
    ref.arrange("handout Letter Meet me", "handout Photo A family")
    wait_for(lambda: ref.page.screen_panel.handouts.isVisible())
    settle()
    assert ref.page.nerves.height() == height


def test_one_click_takes_a_card_down(ref):
    ref.arrange('card Cellar "It is dark"')
    ref.click("Back to play")
    assert poster(ref) is None
    assert not ref.window.findChild(HandoutStrip).isVisible()


def test_buttons_that_appear_under_the_preview_hide_no_witness(ref):
    for name in ("Cyril", "Dorothea", "Edmund"):
        ref.arrange(f"add survivor {name} hp=3")
    ref.arrange(f'handout Diary "{"It rained all day. " * 60}"')
    ref.click("Show Diary")
    settle()
    for witness in ref.page.nerves.witnesses.values():
        assert witness.visibleRegion().boundingRect() == witness.rect()


def offered(ref):
    """The titles of the handouts that one click shows, in their buttons' order."""
    buttons = ref.page.screen_panel.handouts.findChildren(QPushButton)
    names = [each.accessibleName() for each in buttons if each.isVisible()]
    return [name.removeprefix("Show ") for name in names if name.startswith("Show ")]


def prepare(ref, titles):
    ref.arrange(*(f"handout {title} Words" for title in titles))


def test_a_shown_handout_gives_up_its_button_but_not_under_the_pointer(ref):
    prepare(ref, "ABCDEF")
    assert offered(ref) == list("ABCD")
    ref.click("Show B")
    assert offered(ref) == list("ABCD")
    ref.click("Show C")
    assert offered(ref) == list("AECD")
    ref.click("Back to play")
    assert offered(ref) == list("AEFD")
    ref.click("More handouts")
    ref.choose("B")
    assert poster(ref).title == "B"


@pytest.mark.slow
def test_the_handouts_of_the_room_the_site_and_the_hex_have_buttons(ref):
    prepare(ref, "ABCDEFG")
    ref.arrange(f'note {ref.campaign.party.hex} "See [[e]]"')
    assert offered(ref) == list("ABCE")
    ref.arrange("site blank Mill", 'room Mill Loft secret="[[G|a letter]]"')
    ref.arrange("door Mill Loft outside open", 'write Mill private "[[F#Top]]"')
    assert offered(ref) == list("ABFE")
    ref.arrange("enter Mill")
    assert offered(ref) == list("AGFE")


@pytest.mark.slow
def test_a_larger_panel_has_more_handouts(ref):
    prepare(ref, "ABCDEFGH")
    ref.window.resize(1920, 1080)
    wait_for(lambda: offered(ref) == list("ABCDEFGH"))
    ref.window.resize(1280, 650)
    wait_for(lambda: offered(ref) == list("ABCD"))


def test_the_screen_panels_buttons_have_words(ref):
    buttons = ref.page.screen_panel.findChildren(QPushButton)
    words = {each.text() for each in buttons if each.isVisible()}
    assert words == {"Scene", "They see", "Look", "Monitor", "Stream"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "last_click"),
    [((1280, 650), "Back to play"), ((1280, 650), "Show D"), ((1920, 1080), "Show D")],
)
def test_the_buttons_keep_their_places_after_a_restart(ref, start, size, last_click):
    prepare(ref, "ABCDEF")
    ref.window.resize(*size)
    settle()
    for name in ("Show B", "Show A", last_click):
        ref.click(name)
    before = offered(ref)
    path = ref.page.desk.path
    ref.window.close()
    again = start(path)
    again.window.resize(*size)
    wait_for(lambda: offered(again) == before)

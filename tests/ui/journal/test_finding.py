"""Ctrl+K finds anything, and a line can be jotted at any moment."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor

from refscreen.session.search.results import Found
from refscreen.ui.journal.page_view import PageView

ENTER = Qt.Key.Key_Return


def seek(ref, words):
    ref.ctrl(Qt.Key.Key_K)
    ref.type(words)
    return ref.page.strip.command


def click_result(ref, words, kind):
    bar = seek(ref, words)
    kinds = [each.kind if isinstance(each, Found) else None for each in bar.list.choices]
    index = bar.popup.model().index(kinds.index(kind), 0)
    bar.popup.scrollTo(index)
    ref.click_at(bar.popup.viewport(), bar.popup.visualRect(index).center())


@pytest.fixture
def opened(ref):
    """The titles of the pages that the window is asked to open."""
    titles = []
    ref.page.desk.page_wanted.connect(lambda _, key: titles.append(ref.campaign.name_of(key)))
    return titles


@pytest.mark.parametrize(
    ("words", "title"),
    [("voss", "Deacon Voss"), ("ben", "Ben"), ("road to", "Road to Corbin"), ("serum", "Ben")],
)
def test_one_key_and_the_words_open_a_page(ref, opened, words, title):
    ref.arrange('add Raider as "Deacon Voss" neutral', 'page "Road to Corbin" Long')
    ref.arrange("note Ben Hides the serum")
    bar = seek(ref, words)
    ref.press(ENTER)
    assert opened == [title]
    assert ref.page.panel("Journal").in_front
    assert not bar.text()


@pytest.mark.parametrize("line", ["damage Ada 1", "d6", "undo"])
def test_a_whole_command_runs_though_a_page_is_called_so(ref, opened, line):
    ref.arrange(f'page "{line}" Text')
    head = ref.session.head
    seek(ref, line)
    ref.press(ENTER)
    assert ref.session.head != head
    assert not opened


def test_a_mistyped_command_gets_its_refusal(ref, opened):
    ref.arrange("page Plans damage Adam badly")
    seek(ref, "damage Adam")
    ref.press(ENTER)
    assert "Adam" in ref.complaint()
    assert not opened


def test_find_lists_the_results_and_changes_nothing(ref, opened):
    ref.arrange('page Crossing "The ferryman takes Fuel"')
    revision = ref.session.revision
    bar = seek(ref, "find ferryman")
    ref.press(ENTER)
    assert bar.list.marked.snippet == "The ferryman takes Fuel"
    ref.press(ENTER)
    assert opened == ["Crossing"]
    assert ref.session.revision == revision


def test_an_action_opens_its_form_or_waits_for_a_second_enter(ref):
    head = ref.session.head
    bar = seek(ref, "gunshot")
    ref.press(ENTER)
    assert bar.text() == "check encounter "
    assert ref.session.head == head
    click_result(ref, "grapple", "Action")
    assert ref.dialog().windowTitle() == "Roll an opposed save"


def test_a_click_shows_a_rule_a_table_or_a_hex(ref):
    ref.arrange("map blank 30 30", "pin 2525 A hidden cellar")
    click_result(ref, "encumbrance", "Rule")
    assert "Inventory and retrieving items" in [each.text() for each in ref.labels()]
    click_result(ref, "luck", "Table")
    ref.press(ENTER)
    assert ref.session.log[-1].result.table == "Luck"
    click_result(ref, "hidden cellar", "Hex")
    assert ref.page.map.in_front
    assert str(ref.page.map.picked) == "2525"


def test_an_old_line_is_shown_in_its_place_until_play_goes_on(ref):
    ref.arrange("jot The ferryman lied", *["roll d6"] * 30)
    view = ref.page.log.view
    click_result(ref, "ferryman", "Log")
    (mark,) = view.extraSelections()
    assert "The ferryman lied" in mark.cursor.selectedText()
    assert view.viewport().rect().contains(view.cursorRect(mark.cursor).center())
    ref.click("Back to the latest")
    assert not view.extraSelections()
    click_result(ref, "ferryman", "Log")
    ref.arrange("roll d8")
    assert not view.extraSelections()
    assert view.verticalScrollBar().value() == view.verticalScrollBar().maximum()


def test_a_jot_leaves_the_die_that_is_asked_for_as_it_was(ref):
    ref.arrange("dice all", "save Ada str")
    ref.type("1")
    ref.press(Qt.Key.Key_F2)
    ref.type("Half a thought")
    ref.press(Qt.Key.Key_Escape)
    assert ref.session.pending
    ref.press(Qt.Key.Key_F2)
    ref.enter(", finished", "7")
    assert "Half a thought, finished" in ref.log()
    assert "[17]" in ref.log()


@pytest.mark.parametrize(
    ("typed", "ending"), [("lies", " lies"), (" lies", " lies"), ("'s gun", "'s gun")]
)
def test_a_word_after_a_completed_name_is_one_space_from_it(ref, typed, ending):
    ref.press(Qt.Key.Key_F2)
    ref.enter("@ad", typed)
    assert ref.log().endswith(f"Ada{ending}")


def test_a_jot_is_private_in_italics_and_its_names_open_their_pages(ref, opened):
    ref.arrange('page "The Mill" Empty')
    ref.press(Qt.Key.Key_F2)
    ref.enter("@Ada, <b>alone</b> at @mil", " by dawn")
    assert ref.log().endswith("Ada, <b>alone</b> at The Mill by dawn")
    assert not ref.session.log[-1].public
    assert ref.page.tracker.view.hasFocus()
    view = ref.page.log.view
    view.moveCursor(QTextCursor.MoveOperation.End)
    assert view.textCursor().charFormat().fontItalic()
    ref.link("The Mill")
    ref.link("Ada")
    assert opened == ["The Mill", "Ada"]


def test_a_jot_returns_to_the_page_that_is_being_written(ref):
    ref.arrange("new page note Mill")
    click_result(ref, "mill", "Note")
    (view,) = (each for each in ref.page.findChildren(PageView) if each.isVisible())
    ref.click_at(view.private.reading.viewport(), QPoint(5, 5))
    ref.type("Rats in ")
    ref.press(Qt.Key.Key_F2)
    ref.enter("A thought")
    ref.type("the loft")
    ref.press(Qt.Key.Key_Escape)
    assert [page.private for page in ref.campaign.pages.values()] == ["Rats in the loft"]
    assert "A thought" in ref.log()


def test_a_jot_lifts_a_filter_that_would_hide_it(ref):
    view = ref.page.log.view
    ref.click("All lines")
    ref.choose("Fights")
    assert "Ada" not in view.toPlainText()
    ref.click_at(ref.page.log.jot, ref.page.log.jot.rect().center())
    ref.enter("A thought")
    assert view.toPlainText().endswith("A thought")


def test_the_heading_follows_the_evening(ref):
    caption = ref.page.log.caption
    assert caption.text() == "Evening 1"
    ref.arrange("new evening")
    assert caption.text() == "Evening 2"
    ref.arrange("undo")
    assert caption.text() == "Evening 1"


def test_the_index_waits_for_a_lull_in_play(ref):
    timer = ref.page.strip.command.indexer.timer
    timer.start(100_000)
    ref.arrange("roll d6")
    assert timer.isActive()
    assert 100 < timer.interval() < 100_000
    timer.stop()
    ref.arrange("roll d6")
    assert not timer.isActive()


@pytest.mark.parametrize(("name", "page"), [("Spitter", "Bestiary"), ("Crossbow", "Gear")])
def test_a_kind_of_creature_or_a_piece_of_gear_opens_in_its_list(ref, name, page):
    click_result(ref, name.lower(), page)
    panel = ref.page.panel(page)
    assert panel.in_front
    assert panel.body.browser.chosen.pick.text == name


def test_a_prepared_encounter_is_found_by_its_name(ref):
    ref.arrange('prepare "Wet dead" 2 Sluggish')
    click_result(ref, "wet dead", "Encounter")
    bestiary = ref.page.panel("Bestiary")
    assert bestiary.in_front
    assert bestiary.focusWidget() is ref.find("Edit Wet dead")


@pytest.mark.parametrize("words", ["Evening 1", "evening"])
def test_the_first_evening_is_found_before_it_has_a_page(ref, words):
    seek(ref, words)
    ref.press(ENTER)
    assert ref.find("Write your summary").isVisible()
    assert not ref.campaign.pages


def test_words_with_an_unclosed_quote_open_the_best_result(ref, opened):
    ref.arrange('page Crossing "The ferryman"')
    seek(ref, '"ferryman')
    ref.press(ENTER)
    assert opened == ["Crossing"]


def test_the_start_of_a_commands_name_opens_the_best_result(ref):
    seek(ref, "announc")
    ref.press(ENTER)
    assert not ref.complaint()
    assert ref.dialog().windowTitle() == "Tell the players"


@pytest.mark.slow
@pytest.mark.parametrize("before", [(), ("new evening",)])
def test_this_evenings_recap_is_found_and_opened_without_a_step(ref, before):
    ref.arrange(*before, 'announce "The dam broke"')
    head = ref.session.head
    assert seek(ref, "recap").list.marked.title == "This evening's recap"
    ref.press(Qt.Key.Key_Return)
    draft = ref.page.panel("Journal").body.view.part.draft
    assert draft.isVisible()
    assert "The dam broke" in draft.text()
    assert ref.session.head == head

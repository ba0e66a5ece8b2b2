"""The Journal, worked by pointer and keyboard."""

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QImage, QTextCursor
from PySide6.QtWidgets import QApplication, QLineEdit
from referee import settle

from refscreen.actions.journal import pages
from refscreen.actions.journal.evenings import Unmade
from refscreen.actions.show import screen
from refscreen.journal import markdown
from refscreen.model.hexes import Coord
from refscreen.model.journal import LONGEST_PAGE
from refscreen.ui.journal.reading import place_in_source
from refscreen.ui.map.hex_menu import noting
from refscreen.ui.panels.tracker.damage_box import DamageBox
from refscreen.ui.widgets.docks.panel import Panel


def open_journal(ref):
    journal = ref.page.panel("Journal")
    journal.go_to()
    settle()
    return journal


@pytest.fixture
def journal(ref):
    return open_journal(ref)


def page(ref, title):
    return next(each for each in ref.campaign.pages.values() if each.title == title)


def new(ref, journal, *kind, title):
    ref.click("New", journal)
    ref.choose(*kind)
    ref.enter(title)


def pick(ref, journal, title):
    index = journal.body.list.index_of(
        next(row.key for row in journal.body.list.rows if row.title == title)
    )
    journal.body.list.scrollTo(index)
    ref.click_at(journal.body.list.viewport(), journal.body.list.visualRect(index).center())


def click_to_write(ref, journal):
    reading = journal.body.view.private.reading
    journal.body.area.ensureWidgetVisible(reading)
    ref.click_at(reading.viewport(), QPoint(reading.width() - 8, 6))


def click_words(ref, journal, words):
    reading = journal.body.view.private.reading
    journal.body.area.ensureWidgetVisible(reading)
    cursor = QTextCursor(reading.document())
    cursor.setPosition(reading.toPlainText().index(words) + 1)
    ref.click_at(reading.viewport(), reading.cursorRect(cursor).center())


def note(ref, journal, text):
    ref.session.write(pages.keep.call("Plan", text), None)
    settle()
    pick(ref, journal, "Plan")


def test_a_spell_of_typing_is_one_step_and_is_then_shown_formatted(ref, journal):
    new(ref, journal, "Note", title="Plan")
    head = ref.session.head
    click_to_write(ref, journal)
    ref.type("**Wants** ")
    journal.body.view.private.editor._binding.pause()
    assert page(ref, "Plan").private == "**Wants**"
    ref.type("to meet @be")
    ref.press(Qt.Key.Key_Return)
    ref.press(Qt.Key.Key_Escape)
    assert page(ref, "Plan").private == "**Wants** to meet [[Ben]]"
    assert (ref.session.head, ref.log().count("text changed")) == (head + 1, 1)
    assert journal.body.view.private.reading.toPlainText() == "Wants to meet Ben"
    click_words(ref, journal, "Ben")
    assert journal.body.view.title.text() == "Ben"
    assert "Plan" in journal.body.view.mentions.view.toPlainText()


def test_writing_is_saved_while_a_die_is_asked_for(ref, journal):
    ref.arrange("dice table", "save Ada str")
    pick(ref, journal, "Ben")
    click_to_write(ref, journal)
    ref.type("Owes a debt")
    pick(ref, journal, "Ada")
    assert ref["Ben"].note == "Owes a debt"
    assert ref.session.pending


def test_too_long_a_text_is_refused_and_kept(ref, journal):
    note(ref, journal, "Short")
    click_to_write(ref, journal)
    journal.body.view.private.editor.insertPlainText("word word\n" * (LONGEST_PAGE // 10))
    pick(ref, journal, "Ada")
    assert "100,000" in ref.complaint()
    assert page(ref, "Plan").private == "Short"
    pick(ref, journal, "Plan")
    assert journal.body.view.private.editor.isVisible()
    assert len(journal.body.view.private.editor.toPlainText()) == LONGEST_PAGE + len("Short")


def test_a_link_to_nothing_offers_a_page_and_removing_one_is_undone(ref, journal):
    note(ref, journal, "Go to [[Grain Silo]].")
    click_words(ref, journal, "Grain")
    ref.choose("Place")
    ref.fill("Hex", "0303")
    ref.press(Qt.Key.Key_Return)
    ref.fill("Title", "Silo")
    journal.body.view.title._binding.pause()
    assert page(ref, "Plan").private == "Go to [[Grain Silo]]."
    ref.press(Qt.Key.Key_Return)
    assert page(ref, "Plan").private == "Go to [[Silo]]."
    ref.click("More for this page")
    ref.choose("Remove this page")
    assert "Silo" not in [row.title for row in journal.body.list.rows]
    ref.page.desk.undo()
    assert str(page(ref, "Silo").about.hex) == "0303"


def test_html_stays_text_and_no_file_is_loaded(ref, journal, tmp_path):
    picture = tmp_path / "outside.png"
    QImage(9, 9, QImage.Format.Format_RGB32).save(str(picture))
    text = f'<b>bold</b> <img src="{picture.name}"> ![x]({picture.as_uri()}) [[<i>a]]'
    note(ref, journal, text)
    reading = journal.body.view.private.reading
    assert reading.toPlainText() == text.replace("[[", "").replace("]]", "")
    assert reading.loadResource(2, QUrl.fromLocalFile(str(picture))).width() == 1


def test_dice_saves_tables_and_creatures_are_live(ref, journal):
    note(ref, journal, "2d6+1, a STR save, Reaction\n\n3 Runners and 1d4+1 Death Cultists")
    for words in ("2d6", "Reaction", "3 Runners", "1d4+1", "STR"):
        click_words(ref, journal, words)
    ref.choose("Ben")
    log = ref.log()
    assert all(each in log for each in ("2d6+1", "Reaction", "STR"))
    kinds = [each.kind for each in ref.campaign.everyone()]
    assert kinds.count("Runner") == 3
    assert 2 <= kinds.count("Death Cultist") <= 5


def test_a_person_is_made_off_stage_joins_a_faction_and_is_brought_in(ref, journal):
    new(ref, journal, "Faction", title="The Flock")
    ref.fill("Goal", "The serum")
    ref.click("Standing")
    ref.choose("Wary")
    ref.arrange("add Runner", "fight")
    journal.open_at()
    seen = ref.session.live.view
    new(ref, journal, "Person", "Extra", title="Voss")
    assert ref["Voss"].where is None
    assert ref.session.live.view == seen
    ref.click("Faction")
    ref.choose("The Flock")
    ref.click("Bring in")
    flock = page(ref, "The Flock")
    assert (flock.about.goal, flock.about.standing) == ("The serum", "wary")
    assert ref["Voss"].faction == flock.id
    assert ref.campaign.is_here(ref["Voss"])
    ref.click("Introduce")
    assert ref.campaign.screen.handout.title == "Voss"


def test_a_bar_on_a_page_takes_damage_and_follows_it(ref, journal):
    bars = journal.body.view.part.bars
    ref.click_at(bars, QPoint(5, 5))
    ref.enter("1")
    assert (ref["Ada"].values["hp"], bars.bars[0].value) == (3, 3)
    assert not journal.findChild(DamageBox).isVisible()


def test_someone_laid_to_rest_keeps_a_page_that_can_be_written(ref, journal):
    ref.arrange("condition Ben Dead", "bury Ben")
    ref.link("Bury with it all")
    pick(ref, journal, "Ben")
    click_to_write(ref, journal)
    ref.type("Missed")
    for name in ("Side", "Whereabouts", "Faction"):
        journal.body.area.verticalScrollBar().setValue(0)
        ref.click(name, journal)
        ref.press(Qt.Key.Key_Escape)
    pick(ref, journal, "Ada")
    assert ref.campaign.at_rest()[0].note == "Missed"


def test_a_stored_picture_is_shown(ref, journal, tmp_path):
    picture = tmp_path / "photo.png"
    image = QImage(40, 200, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    image.save(str(picture))
    ref.session.perform(screen.picture.call(picture.read_bytes()))
    note(ref, journal, markdown.picture_markup(ref.campaign.screen.handout.picture))
    assert journal.body.view.private.reading.height() >= 200


@pytest.mark.parametrize(
    ("game", "text", "result"),
    [("jaundice", "Strength check", "Voss"), ("battleground", "2 RD", "RD 2")],
)
def test_the_other_games_have_people_and_live_words(start, new_file, game, text, result):
    ref = start(new_file(game))
    journal = open_journal(ref)
    new(ref, journal, "Person", title="Voss")
    ref.click("Bring in")
    assert ref.campaign.is_here(ref["Voss"])
    ref.arrange("side Voss party")
    note(ref, journal, text)
    click_words(ref, journal, text)
    if QApplication.activePopupWidget():
        ref.choose("Voss")
    assert result in ref.log().splitlines()[-1]


def test_an_event_and_a_countdown_are_set_in_place(ref, journal):
    ref.arrange("handout Letter")
    new(ref, journal, "Event", title="Broadcast")
    ref.fill("When", "Day 3, 18:00")
    ref.click("Handout", journal)
    ref.choose("Letter")
    new(ref, journal, "Countdown", title="Horde")
    ref.click("Fill a segment", journal)
    ref.fill("Ticks every", "1 day")
    ref.press(Qt.Key.Key_Return)
    event = page(ref, "Broadcast").about
    assert (event.due, event.handout) == (66 * 3600, page(ref, "Letter").id)
    assert (page(ref, "Horde").about.filled, page(ref, "Horde").about.every) == (1, 86400)
    assert page(ref, "Horde").about.is_paused
    ref.click("Start it", journal)
    assert page(ref, "Horde").about.due == ref.campaign.clock.seconds + 86400
    ref.click("Pause it", journal)
    assert page(ref, "Horde").about.is_paused


def test_results_rows_and_hexes_lead_to_pages(ref, journal):
    ref.arrange('roll "A stranger"')
    ref.link("Make it a page")
    ref.arrange('roll "An adventure"')
    ref.link("Make it a page")
    assert "Personality" in ref.campaign.with_no_group()[0].note
    assert "Complication" in page(ref, "Adventure").private
    ref.arrange('note 0303 "A buried drum"')
    ref.fill("Search the journal", "buried drum")
    assert journal.body.view.private.reading.toPlainText() == "A buried drum"
    ref.page.map.go_to()
    ref.row_menu("Ben", "Page and notes")
    assert journal.in_front
    assert journal.body.view.title.text() == "Ben"


def test_a_ruling_is_written_in_the_journal(ref, journal):
    new(ref, journal, "Ruling", title="Fire")
    assert page(ref, "Fire").is_ruling
    assert [row.title for row in journal.body.list.rows[-4:-2]] == ["Rulings", "Fire"]


def test_a_click_finds_its_place_in_the_markdown():
    source = "**Wants** the serum. He wants the truth."
    assert place_in_source(source, "Wants the", 0.25) == len("**Wants** the")
    assert place_in_source(source, "He wants the", 0.8) == len(source) - len(" truth.")


def test_the_first_evening_is_listed_before_it_has_a_page(ref, journal):
    assert not ref.campaign.pages
    pick(ref, journal, "Evening 1")
    assert not ref.campaign.pages
    ref.click("Write your summary")
    ref.type("A quiet night")
    pick(ref, journal, "Ada")
    assert page(ref, "Evening 1").private == "A quiet night"
    assert [row.title for row in journal.body.list.rows].count("Evening 1") == 1


def test_the_first_evening_is_found_before_it_has_a_page(ref, journal):
    ref.fill("Search the journal", "evening 1")
    assert not ref.campaign.pages
    pick(ref, journal, "Evening 1")
    assert journal.body.key is Unmade.FIRST_EVENING


def test_editing_the_first_recap_makes_its_page(ref, journal):
    ref.arrange("damage Ben 99")
    pick(ref, journal, "Evening 1")
    ref.click("Edit", journal)
    ref.type(" Alas.")
    pick(ref, journal, "Ada")
    assert page(ref, "Evening 1").public.endswith("Ben died. Alas.")


@pytest.mark.slow
def test_reading_adds_no_step_and_keeps_redo(ref, journal):
    ref.arrange("damage Ben 99", "page Crossing Ferry", "site blank Lock", "damage Ada 1", "undo")
    head = ref.session.head
    ref.page.recap.show_last_time()
    ref.click("The players' recap")
    assert "Ben died" in journal.body.view.part.draft.text()
    ref.click("Copy", journal)
    for title in [row.title for row in journal.body.list.rows if row.key is not None]:
        pick(ref, journal, title)
    for panel in ref.page.findChildren(Panel):
        panel.open_at()
        settle()
    ref.page.desk.flushing.emit()
    assert ref.session.head == head
    assert ref.page.desk.redo_title


def test_a_line_that_mentions_a_page_leads_to_its_place_in_the_log(ref, journal):
    note(ref, journal, "Ask [[Ada]]")
    ref.arrange("damage Ada 1", "roll d6", "roll d8")
    pick(ref, journal, "Ada")
    view = journal.body.view.mentions.view
    bar = journal.body.area.verticalScrollBar()
    bar.setValue(bar.maximum())
    last = view.document().lastBlock()
    ref.click_at(view.viewport(), view.cursorRect(QTextCursor(last)).center() + QPoint(8, 0))
    [marked] = ref.page.panel("Log").view.extraSelections()
    assert marked.cursor.selectedText() == last.text()


@pytest.mark.parametrize("before", ["", "A drum:"])
def test_a_note_on_a_hex_is_written_in_place(ref, before):
    at = Coord(3, 3)
    if before:
        ref.arrange(f'note {at} "{before}"')
    desk = ref.page.desk
    desk.trigger(noting(desk, at))
    settle()
    assert QApplication.activeModalWidget() is None
    ref.type("Buried")
    ref.press(Qt.Key.Key_Escape)
    assert ref.campaign.map[at].note == f"{before}Buried"
    ref.click("On the map")
    assert ref.page.map.in_front


def test_one_of_a_crowd_is_listed_once_it_has_public_text(ref, journal):
    ref.arrange("add 2 Runner")
    ref.session.write(pages.write.call(ref["Runner 2"], "public", "In a wedding dress"), None)
    settle()
    titles = [row.title for row in journal.body.list.rows]
    assert "Runner 2" in titles
    assert "Runner 1" not in titles


def test_an_event_with_no_time_says_so_and_its_examples_work(ref, journal):
    new(ref, journal, "Event", title="Broadcast")
    state, examples = ref.find("When", QLineEdit).placeholderText().split(". Type: ")
    assert state == "Not set"
    times = []
    for example in examples.split(", "):
        ref.fill("When", example)
        ref.press(Qt.Key.Key_Return)
        times.append(page(ref, "Broadcast").about.due)
    assert times == [66 * 3600, ref.campaign.clock.seconds + 6 * 3600]


def test_enter_finishes_a_title_unless_it_is_refused(ref, journal):
    new(ref, journal, "Note", title="Plan")
    assert not journal.body.view.title.hasFocus()
    new(ref, journal, "Note", title="Plan")
    assert journal.body.view.title.hasFocus()
    assert [each.title for each in ref.campaign.pages.values()].count("Plan") == 1


def test_back_returns_to_where_a_page_was_left_and_skips_a_searchs_guesses(ref, journal):
    note(ref, journal, "A line.\n\n" * 40)
    bar = journal.body.area.verticalScrollBar()
    bar.setValue(300)
    pick(ref, journal, "Ben")
    journal.body.query.setFocus()
    ref.type("Ada")
    ref.click("Back", journal)
    assert journal.body.key == ref["Ben"].id
    ref.window.activateWindow()
    journal.body.list.setFocus()
    settle()
    ref.press(Qt.Key.Key_Left, Qt.KeyboardModifier.AltModifier)
    assert journal.body.key == page(ref, "Plan").id
    assert bar.value() == 300


def test_back_passes_over_a_page_that_is_gone(ref, journal):
    note(ref, journal, "Soon undone")
    pick(ref, journal, "Ben")
    ref.click("Undo")
    ref.click("Back", journal)
    assert journal.body.key == ref["Ada"].id


def test_a_page_offers_to_be_shown_only_once_it_has_something_to_show(ref, journal):
    note(ref, journal, "A secret")
    assert not journal.body.view.part.show_button.isVisible()
    ref.session.write(pages.write.call(page(ref, "Plan"), "public", "A rumour"), None)
    settle()
    ref.click("Show players", journal)
    assert ref.session.player_view().poster.text == "A rumour"


def test_private_text_changed_elsewhere_reaches_the_page_and_a_search(ref, journal):
    note(ref, journal, "Old words")
    ref.session.write(pages.add_to_page.call("Plan", "Ferryman"), None)
    settle()
    assert "Ferryman" in journal.body.view.private.reading.toPlainText()
    journal.body.query.setText("insulin")
    assert not journal.body.list.rows
    ref.session.write(pages.add_to_page.call("Plan", "Insulin"), None)
    settle()
    assert [row.title for row in journal.body.list.rows] == ["Plan"]


def test_done_is_on_show_only_while_a_text_is_written(ref, journal):
    note(ref, journal, "Run")
    click_to_write(ref, journal)
    ref.type("!")
    done = ref.find("Done")
    ref.click("Done")
    assert journal.body.view.private.reading.isVisible()
    assert not done.isVisible()
    assert page(ref, "Plan").private == "Run!"


def test_a_click_that_just_misses_a_link_follows_it(ref, journal):
    note(ref, journal, "Crossing is a DEX save")
    reading = journal.body.view.private.reading
    end = QTextCursor(reading.document())
    end.movePosition(QTextCursor.MoveOperation.End)
    beside = reading.cursorRect(end).center() + QPoint(3, 0)
    assert not reading.anchorAt(beside)
    ref.click_at(reading.viewport(), beside)
    assert reading.isVisible()
    assert QApplication.activePopupWidget()


@pytest.mark.slow
@pytest.mark.parametrize("title", ["Mill", "Old well"])
def test_creatures_in_the_text_of_a_site_or_a_hex_are_added_there(ref, journal, title):
    ref.arrange("site blank Mill at=0303", 'write Mill private "3 Runners"')
    ref.arrange('label 0303 "Old well"', 'note 0303 "3 Runners"')
    pick(ref, open_journal(ref), title)
    click_words(ref, journal, "3 Runners")
    assert ref.campaign.place_name(ref["Runner 3"]) == "0303"
    assert not ref.campaign.is_here(ref["Runner 3"])


def test_an_evenings_text_links_only_to_pages(ref, journal):
    ref.arrange("new evening Raid", 'write Raid private "[[Ada]] shot 2 Sluggish for d6"')
    pick(ref, journal, "Raid")
    assert journal.body.view.private.reading.toHtml().count("<a href") == 1


def test_a_hex_that_is_labelled_as_its_site_is_listed_as_a_note(ref, journal):
    ref.arrange("site blank Mill at=0303", "label 0303 Mill", "note 0303 Smoke")
    open_journal(ref)
    titles = [row.title for row in journal.body.list.rows]
    assert titles.count("Mill") == 1
    assert "Note on hex 0303" in titles

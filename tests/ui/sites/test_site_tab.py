"""The Site tab, by pointer and by key."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from referee import LEFT, settle
from site_clicks import (
    CLINIC,
    click_door,
    click_on_card,
    click_room,
    door_between,
    room_point,
    token_point,
)

from refscreen.model.sites import room_of
from refscreen.player.gate import publish
from refscreen.ui.panels.log.view import LogView
from refscreen.ui.site import lines
from refscreen.ui.widgets.name_button import NameButton

TURN = 600


@pytest.fixture
def inside(ref):
    ref.arrange(*CLINIC, "site set Clinic safe=yes", "enter Clinic")
    return ref


def where(ref):
    room = ref.campaign.party.room
    return room and room_of(ref.campaign.pages[room]).name


def card(ref):
    return ref.page.site.body.card


def test_the_tab_comes_with_the_first_site_and_goes_with_it(ref):
    assert ref.page.site.isHidden()
    assert not hasattr(ref.page.site, "body")
    ref.menu("World", "Sites", "Start an empty site…")
    ref.enter("Mill")
    assert ref.page.site.in_front
    assert ref.find("Add a room…")
    ref.ctrl("3")
    assert ref.page.panel("Journal").in_front
    ref.ctrl("2")
    assert ref.page.site.in_front
    ref.arrange("undo")
    assert ref.page.site.isHidden()
    assert ref.page.map.in_front


def test_a_layout_saved_with_a_site_gives_no_tab_to_a_campaign_without(inside, start):
    path = inside.session.file.path
    inside.window.close()
    other = start()
    other.window.opener.new_campaign("the-dead-are-coming")
    settle()
    assert other.page.site.isHidden()
    assert other.page.map.in_front
    other.window.close()
    assert start(path).page.site.in_front


def test_a_site_is_entered_from_its_hex_and_the_map_returns_on_leaving(ref):
    ref.arrange(*CLINIC)
    ref.click("Map")
    here = ref.campaign.party.hex
    assert ref.page.map.canvas.scene.sites == [here]
    ref.click_hex(here)
    ref.click("Enter Clinic")
    assert where(ref) == "Lobby"
    assert ref.page.site.in_front
    ref.clicks = 0
    ref.click("Leave", card(ref))
    assert where(ref) is None
    assert ref.clicks == 1
    assert ref.page.map.in_front


def test_the_next_room_costs_two_clicks_and_the_first_changes_nothing(inside):
    ref = inside
    before = ref.campaign
    click_room(ref, 2)
    assert card(ref).title.text() == "Surgery"
    assert ref.campaign is before
    click_room(ref, 2)
    assert where(ref) == "Surgery"
    assert ref.clicks == 2
    assert ref.campaign.now == before.now + TURN
    click_room(ref, 1)
    ref.click("Go here")
    assert where(ref) == "Lobby"
    assert ref.clicks == 4


def test_a_double_click_on_a_room_only_picks_it(inside):
    ref = inside
    before = ref.campaign
    canvas = ref.page.site.body.canvas
    point = canvas.mapTo(ref.window, room_point(ref, 2))
    QTest.mouseDClick(ref.window.windowHandle(), LEFT, pos=point)
    settle()
    assert card(ref).title.text() == "Surgery"
    assert ref.campaign is before


def test_a_double_click_on_search_spends_one_turn(inside):
    ref = inside
    before = ref.campaign.now
    search = ref.find("Search", within=card(ref))
    point = search.mapTo(ref.window, search.rect().center())
    QTest.mouseDClick(ref.window.windowHandle(), LEFT, pos=point)
    settle()
    assert ref.campaign.now == before + TURN


def test_a_search_and_a_noise_cost_one_click_each(inside):
    ref = inside
    ref.arrange("go Surgery")
    ref.click("Search", card(ref))
    assert "Found: 3 Food" in ref.log()
    head = ref.session.head
    ref.click("Noise", card(ref))
    assert ref.session.head == head + 1
    assert "noise" in ref.log()
    assert ref.clicks == 2
    assert ref.dialog() is None


def test_things_are_taken_left_and_fetched(inside):
    ref = inside
    ref.arrange("go Surgery")
    food = ref.campaign.party.values.get("food", 0)
    click_on_card(ref, "Take: 3 Food")
    assert ref.campaign.party.values["food"] == food + 3
    click_on_card(ref, "Put something in this room")
    ref.choose("Ada", "Axe")
    assert "Axe" not in [each.name for each in ref["Ada"].items]
    assert [each.name for each in ref.page.site.body.building.rooms[2].items] == ["Axe"]


def test_the_plus_adds_a_thing_to_those_in_a_room(inside):
    ref = inside
    ref.arrange("go Surgery")
    before = ref.page.site.body.building.rooms[2].loot
    click_on_card(ref, "Put something in this room")
    ref.choose("Something new…")
    ref.enter("Bone saw, 2 Water")
    assert ref.page.site.body.building.rooms[2].loot == (*before, "Bone saw", "2 Water")


def test_doors_are_worked_from_the_plan_and_from_the_card(inside):
    ref = inside
    for entry, state in (("Barricade", "barricaded"), ("Open", "open"), ("Lock", "locked")):
        click_door(ref, 1, 2)
        ref.choose(entry)
        assert door_between(ref, 1, 2).state == state
    ref.arrange("dice table")
    click_door(ref, 1, 3)
    ref.choose("Force it", "Ada")
    ref.enter("2")
    assert door_between(ref, 1, 3).state == "open"
    click_room(ref, 2)
    click_on_card(ref, "Reveal: 4 Cellar")
    assert door_between(ref, 2, 4).state == "closed"


def test_a_dragged_token_moves_to_the_room_and_the_tab_follows_the_focus(inside):
    ref = inside
    ref.drag(ref.page.site.body.canvas, token_point(ref, "Ben"), room_point(ref, 3))
    assert room_of(ref.campaign.room_of(ref["Ben"])).name == "Dispensary"
    assert where(ref) == "Lobby"
    segments = ref.page.strip.groups.segments
    assert [each.facts.details[0] for each in segments] == ["Lobby", "Dispensary"]
    ref.click(segments[1].facts.name, ref.page.strip)
    assert card(ref).title.text() == "Dispensary"
    ref.arrange("door Clinic Dispensary outside open", "leave")
    assert ref.page.map.in_front
    assert ref.page.strip.groups.segments[1].facts.details[0] == "Outside"
    ref.click("Party", ref.page.strip)
    assert ref.page.site.in_front
    assert card(ref).title.text() == "Lobby"


def test_a_click_on_a_token_selects_its_row_or_strikes_with_a_raised_weapon(inside):
    ref = inside
    ref.arrange("add Hulk")
    canvas = ref.page.site.body.canvas
    ref.click_at(canvas, token_point(ref, "Ben"))
    assert ref.page.desk.selected == [ref["Ben"].id]
    ref.click_at(canvas, token_point(ref, "Ada"))
    ref.click("Axe d6")
    ref.click_at(canvas, token_point(ref, "Hulk"))
    assert "Ada attacks Hulk" in ref.log()


def test_a_hordes_token_is_struck_among_the_living_and_one_elsewhere_is_refused(inside):
    ref = inside
    ref.arrange("add 3 Runner", 'damage "Runner 1" 99', "add Hulk")
    canvas = ref.page.site.body.canvas
    ref.drag(canvas, token_point(ref, "Hulk"), room_point(ref, 3))
    ref.click_row("Ada")
    ref.click("Axe d6")
    ref.click_at(canvas, token_point(ref, "Hulk"))
    assert ref.complaint() == "Hulk is not here to be a target."
    ref.click_at(canvas, token_point(ref, "Runner 2"))
    assert "Ada attacks Runner 2" in ref.log()


def test_back_in_the_journal_returns_to_the_room_that_a_link_was_followed_from(inside):
    ref = inside
    ref.page.desk.follow_link(ref["Ada"].id)
    settle()
    journal = ref.page.panel("Journal")
    ref.page.desk.follow_link(ref["Ben"].id)
    ref.click("Back", journal)
    assert journal.in_front
    assert journal.body.key == ref["Ada"].id
    ref.click("Back", journal)
    assert ref.page.site.in_front
    assert card(ref).title.text() == "Lobby"


def test_a_creature_is_added_to_a_room_unseen_and_revealed_in_a_click(inside):
    ref = inside
    click_room(ref, 2)
    click_on_card(ref, "Put someone in this room")
    ref.choose("Someone new…")
    ref.enter("Hulk")
    assert room_of(ref.campaign.room_of(ref["Hulk"])).name == "Surgery"
    ref.arrange("go Surgery")
    assert not ref["Hulk"].shown
    click_on_card(ref, "Show players: Hulk")
    assert ref["Hulk"].shown


def test_the_tracker_sends_to_rooms_and_names_them(inside):
    ref = inside
    ref.arrange("add Hulk")
    ref.row_menu("Hulk", "Send to a room of Clinic", "4 Cellar")
    ref.click_row("Elsewhere")
    assert "Clinic · 4 Cellar" in ref.titles()


def test_the_text_is_edited_in_place_and_goes_to_the_tv_in_a_click(inside):
    ref = inside
    reading = card(ref).public.reading
    ref.click_at(reading.viewport(), reading.viewport().rect().bottomRight())
    ref.type(", and dust")
    ref.click("Show players", ref.page.site)
    shown = repr(publish(ref.session.game, ref.campaign))
    assert "Chairs in rows, and dust" in shown
    assert "The key" not in shown


def test_a_link_to_a_room_shows_its_card(inside):
    ref = inside
    reading = card(ref).private.reading
    assert reading.toPlainText() == "The key to 3 Dispensary"
    cursor = reading.textCursor()
    cursor.setPosition(len("The key to 3 Dis"))
    ref.click_at(reading.viewport(), reading.cursorRect(cursor).center())
    assert ref.page.site.in_front
    assert card(ref).title.text() == "Dispensary"
    ref.link("1 Lobby")
    assert ref.page.site.in_front
    assert card(ref).title.text() == "Lobby"


def test_the_keys_pick_a_room_and_go_there(inside):
    ref = inside
    ref.arrange("door Clinic Lobby Dispensary open")
    ref.page.site.go_to()
    settle()
    body = ref.page.site.body
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Down, Qt.Key.Key_Up, Qt.Key.Key_Left):
        if body.picked == 1:
            ref.press(key)
    picked = card(ref).title.text()
    assert picked != where(ref)
    ref.press(Qt.Key.Key_Return)
    assert where(ref) == picked
    ref.press(Qt.Key.Key_M)
    assert QApplication.activePopupWidget()


def test_floors_are_buttons_or_else_a_menu_and_the_plan_climbs_with_the_group(ref):
    ref.arrange("site blank Inn", "draw room Inn 0,0 6,6", "enter Inn")
    ref.arrange("site set Inn safe=yes", "draw stairs 1 1.5,1.5 up")
    body = ref.page.site.body
    head = ref.session.head
    ref.window.resize(1600, 900)
    settle()
    ref.click("Floor 1", body)
    assert [room.key for room in body.canvas.sketch.rooms] == [2]
    ref.window.resize(1280, 650)
    ref.arrange("floor add Inn below", "floor add Inn above")
    ref.click("Floor 1", body)
    ref.choose("Basement")
    assert body.level == -1
    assert ref.session.head == head + 2
    ref.arrange("go 2")
    assert body.level == 1


def test_a_drag_pans_the_plan_and_a_button_shows_the_whole_again(inside):
    ref = inside
    before = room_point(ref, 2)
    ref.drag(ref.page.site.body.canvas, before, before + QPoint(40, 30))
    assert room_point(ref, 2) == before + QPoint(40, 30)
    assert card(ref).title.text() == "Lobby"
    ref.click("Show the whole floor")
    assert room_point(ref, 2) == before


def test_the_sites_menu_and_its_chooser(inside):
    ref = inside
    ref.click("More for this site")
    ref.choose("Its own tables…")
    ref.fill("Encounters", "Reaction")
    ref.press(Qt.Key.Key_Return)
    listed = [each.text for each in ref.page.tables.list.picks]
    assert listed[:2] == ["Inside Clinic", "Reaction"]
    ref.arrange("site blank Mill")
    ref.click("Mill", ref.page.site)
    ref.choose("Clinic")
    assert card(ref).title.text() == "Lobby"
    ref.click("Clinic", ref.page.site)
    ref.choose("Mill")
    ref.click("More for this site")
    ref.choose("Remove this site")
    assert ref.page.site.body.building.page.title == "Clinic"


def test_a_change_that_leaves_the_plan_alone_does_not_repaint_it(inside, monkeypatch):
    ref = inside
    repaints = []
    monkeypatch.setattr(ref.page.site.body.canvas, "update", lambda: repaints.append(1))
    ref.arrange("roll d6", "give Ben Axe", "page Diary Quiet")
    assert repaints == []


def test_jaundice_has_the_tab_too(start, new_file):
    ref = start(new_file("jaundice"))
    ref.arrange("add character Ada", *CLINIC)
    ref.click("Enter here")
    before = ref.campaign.now
    click_on_card(ref, "Go: 2 Surgery")
    assert where(ref) == "Surgery"
    assert ref.campaign.now == before


def test_the_log_names_a_rooms_site_only_from_outside_it(inside):
    ref = inside
    ref.arrange("go Surgery")
    log = ref.find("Log", LogView)
    assert "goes to 2 Surgery." in log.toPlainText()
    ref.arrange("leave")
    assert "goes to 2 Surgery (Clinic)." in log.toPlainText()


def test_stairs_are_taken_by_a_click_on_them(ref):
    ref.arrange("site blank Inn", "draw room Inn 0,0 8,8 name=Bar")
    ref.arrange('draw stairs "1 Bar" 1,1 up', "site set Inn safe=yes", "enter Inn Bar")
    landing = ref.page.site.body.building.rooms[2]
    click_door(ref, 1, 2)
    ref.choose(f"Go up to {landing.label}")
    assert where(ref) == landing.name
    click_door(ref, 2, 1)
    ref.choose("Show 1 Bar (Ground)")
    assert ref.page.site.body.level == 0
    assert where(ref) == landing.name


def test_someone_new_is_put_in_a_room_in_jaundice(start, new_file):
    ref = start(new_file("jaundice"))
    ref.arrange("add character Ada", *CLINIC, "enter Clinic")
    click_room(ref, 2)
    click_on_card(ref, "Put someone in this room")
    ref.choose("Someone new…")
    ref.enter("name")
    ref.enter("Pip")
    assert room_of(ref.campaign.room_of(ref["Pip"])).name == "Surgery"
    assert ref["Pip"].side == "neutral"
    assert not ref["Pip"].shown


def test_the_ways_out_are_at_the_foot_of_the_card_in_a_small_window(inside):
    inside.window.resize(1280, 650)
    settle()
    search = inside.find("Search", within=card(inside))
    assert search.width() >= search.sizeHint().width()
    inside.click("Ways out", within=card(inside))
    inside.choose("Go: 2 Surgery")
    assert where(inside) == "Surgery"


def test_whoever_is_in_a_room_has_their_true_face_on_its_card(inside):
    inside.arrange("add Hulk", "face Hulk emblem=clown", "alias Hulk Runner")
    names = {each.accessibleName(): each for each in card(inside).findChildren(NameButton)}
    assert names["Hulk"].face.emblem == "clown"
    inside.arrange("damage Hulk 999")
    assert names["Hulk"].face is None


def test_a_fight_indoors_brings_the_tab_forward_once(inside):
    journal = inside.page.panel("Journal")
    journal.open_at()
    inside.arrange("add Runner", "fight party")
    assert inside.page.site.in_front
    journal.open_at()
    inside.arrange("add Hulk")
    assert journal.in_front


def test_a_room_says_how_many_of_a_horde_are_left(inside):
    inside.arrange("add 2 Sluggish", "fight party", 'damage "Sluggish 1" 30')
    room = inside.campaign.pages[inside.campaign.party.room]
    *_, line = lines.people(inside.session.game, inside.campaign, room)
    assert line.detail == "1 left · enemy"


def test_a_locked_room_says_so_on_the_plan_and_leaves_its_card_in_view(inside):
    ref = inside
    pointer = ref.page.site.body.pointer
    click_room(ref, 3)
    assert not pointer.refusal()
    click_room(ref, 3)
    assert pointer.refusal() == "The way to 3 Dispensary is locked."
    assert not ref.window.toast.isVisible()
    click_room(ref, 4)
    assert not pointer.refusal()


@pytest.mark.parametrize("room", ["Lobby", "Cellar"])
def test_creatures_in_a_rooms_text_are_added_to_that_room(inside, room):
    ref = inside
    ref.arrange(f'room Clinic {room} secret="Two Sluggish stand behind the tank."')
    click_room(ref, 1 if room == "Lobby" else 4)
    reading = card(ref).private.reading
    ref.click_at(reading.viewport(), QPoint(20, 8))
    for name in ("Sluggish 1", "Sluggish 2"):
        assert room_of(ref.campaign.room_of(ref[name])).name == room
        assert ref.campaign.is_here(ref[name]) == (room == "Lobby")

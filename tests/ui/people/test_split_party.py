"""Sides, whereabouts and a split party, by mouse."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from refscreen.games.dead_are_coming.rulebook.book import WATCH
from refscreen.model.hexes import neighbour
from refscreen.ui.shell.split_form import suggested_name

RIGHT = Qt.MouseButton.RightButton


def add_as(ref, side, kind):
    ref.click("Add")
    popup = QApplication.activePopupWidget()
    ref.click(side, popup)
    ref.pick(popup.list, kind)


def on_the_tv(ref):
    """The names on the cards of the scene that the players' window shows."""
    ref.catch_up()
    return {card.name for card in ref.window.broadcast.frame.view.cards}


def witnesses(ref):
    return [each.accessibleName() for each in ref.page.nerves.witnesses.values()]


def test_the_party_splits_fights_beside_an_ally_and_a_bystander_and_rejoins(ref):
    assert not ref.page.strip.groups.isVisible()
    ref.click_row("The party", "link")
    ref.click("Ben")
    ref.click("Split")
    assert ref.titles() == ["Party", "Ada", "Elsewhere"]
    assert ref.line("Elsewhere").subtitle == "Ben"

    add_as(ref, "Ally", "Raider")
    add_as(ref, "Neutral", "Extra")
    add_as(ref, "Enemy", "Hulk")
    assert ref.titles()[2:-1] == ["Allies", "Raider", "Also here", "Extra", "The enemy", "Hulk"]
    assert [chip.text for chip in ref.line("Extra").chips][-1] == "unseen"
    ref.click("Fight")
    ref.choose("The party goes first")
    assert ref.titles()[:3] == ["Before the enemy", "Ada", "Raider"]
    assert ref.titles()[-3:] == ["Also here", "Extra", "Elsewhere"]
    assert on_the_tv(ref) == {"Ada", "Raider", "Hulk"}
    ref.click("Axe d6")
    ref.click_row("Hulk")
    assert "Ada attacks Hulk" in ref.log()

    ref.click("Ben's group")
    assert ref.titles()[:2] == ["Ben's group", "Ben"]
    assert witnesses(ref) == ["Ben"]
    assert [each.facts.fighting for each in ref.page.strip.groups.segments] == [True, False]
    # Both groups are in one hex, so the enemy is here for each.
    assert on_the_tv(ref) == {"Ben", "Hulk"}

    ref.click("Ben's group")
    ref.choose("Join Party to Ben's group")
    assert not ref.page.strip.groups.isVisible()
    assert ref.campaign.fighting
    assert {"Ada", "Ben", "Raider"} <= set(ref.titles())
    assert "Elsewhere" not in ref.titles()
    assert {"Ada", "Ben", "Raider"} <= on_the_tv(ref)


def test_a_side_changes_by_menu_or_by_a_drag_to_its_heading(ref):
    ref.arrange("add 2 Raiders")
    ref.row_menu("Raider ×2", "Side", "Neutral")
    assert ref.titles() == ["The party", "Ada", "Ben", "Also here", "Raider ×2"]
    ref.drag_to_heading("Raider ×2", "Allies")
    assert ref.titles() == ["The party", "Ada", "Ben", "Allies", "Raider ×2"]
    ref.arrange("add Hulk", "fight party")
    ref.drag_to_heading("Hulk", "Also here")
    assert ref["Hulk"].side == "neutral"
    ref.drag_to_heading("Hulk", "The enemy")
    assert ref["Hulk"].side == "enemy"


def test_a_folded_horde_shows_its_alias(ref):
    ref.arrange("add 2 Raiders neutral", 'alias "Raider 1" Pilgrim')
    assert "shown as Pilgrim" in [chip.text for chip in ref.line("Raider ×2").chips]


def test_only_an_opponent_who_is_here_is_aimed_at(ref):
    ref.arrange("add Raider ally", "add Extra neutral", "add Runner", "add Hulk", "send Runner")
    ref.click_row("Elsewhere")
    ref.click_row("Ada")
    ref.click("Axe d6")
    ref.click_row("Runner")
    assert ref.complaint() == "Runner is not here to be a target."
    ref.page.tracker._aiming.point_at_likeliest()
    ref.press(Qt.Key.Key_Return)
    assert "Ada attacks Hulk" in ref.log()


def test_someone_elsewhere_can_be_picked_and_edited(ref):
    ref.arrange("send Ben")
    ref.click_row("Elsewhere")
    assert ref.titles()[-3:] == ["Elsewhere", "Off stage", "Ben"]
    ref.click_row("Ben")
    ref.click_bar("Ben", 0)
    ref.enter("=1")
    assert ref["Ben"].values["hp"] == 1
    ref.click("Bring here")
    assert ref.titles() == ["The party", "Ada", "Ben"]


def test_the_strip_shows_each_groups_own_time_and_keeps_apart_those_who_are(ref):
    at = neighbour(ref.campaign.party.hex, 1)
    ref.arrange('set party safe=yes vehicle="medium car"', "split Ben as Scouts")
    ref.click("Party", ref.page.strip)
    ref.choose("Hand the Medium Car to Scouts")
    assert ref.campaign.other_groups()[0].vehicle == "Medium Car"
    began = ref.page.strip.clock.text()
    ref.arrange("wait 2 turns", f"send Ben to {at}")
    assert ref.page.strip.clock.text() != began
    ref.click("Scouts")
    assert ref.page.strip.clock.text() == began
    assert ref.find("Scouts", within=ref.page.strip).facts.details[0] == f"{at} · 2 turns in hand"
    ref.click("Scouts")
    join = QApplication.activePopupWidget().actions()[0]
    assert not join.isEnabled()
    assert f"Scouts in {at}" in join.toolTip()


def test_the_map_shows_who_is_where_and_fetches_them(ref):
    camp = neighbour(ref.campaign.party.hex, 1)
    lair = neighbour(ref.campaign.party.hex, 4)
    ref.arrange("split Ben as Scouts", f"send Ben to {camp}", "add Hulk")
    players_map = ref.window.broadcast.frame.map_looks
    ref.click_row("Hulk")
    ref.click_at(ref.page.map.canvas, ref.hex_point(lair), RIGHT)
    ref.choose("Send Hulk here")
    assert ref.page.map.canvas.scene.occupied == [lair]
    assert ref.window.broadcast.frame.map_looks == players_map
    ref.click_hex(camp)
    ref.choose("Cut to Scouts")
    ref.click_hex(lair)
    assert ref.page.map.card.people.text() == "Hulk"
    ref.click("Bring…")
    ref.choose("Bring Hulk to Scouts")
    assert ref.titles() == ["Scouts", "Ben", "The enemy", "Hulk", "Elsewhere"]


def test_asking_for_a_hex_can_be_called_off(ref):
    at = neighbour(ref.campaign.party.hex, 1)
    ref.row_menu("Ben", "Send to a hex…")
    ref.press(Qt.Key.Key_Escape)
    ref.click_hex(at)
    assert ref.page.map.picked == at
    assert not ref.campaign.groups


def test_a_typed_name_outlasts_the_ticks_and_a_suggested_one_keeps_secrets(ref):
    ref.arrange("add survivor Cy hp=3", "add survivor Dee hp=3", "hide Dee")
    assert suggested_name(ref.campaign, [ref["Ben"], ref["Cy"], ref["Dee"]]) == "Ben and Cy"
    assert suggested_name(ref.campaign, [ref["Dee"]]) == "Scouts"
    ref.row_menu("Ben", "Split off…")
    assert ref.find("Name", QLineEdit).text() == "Ben's group"
    ref.fill("Name", "Rearguard")
    ref.click("Cy")
    ref.click("Split")
    assert [ref.campaign.place_name(ref[name]) for name in ("Ben", "Cy")] == ["Rearguard"] * 2


@pytest.mark.parametrize(
    ("game", "cast", "has_places"),
    [("jaundice", "add character", True), ("battleground", "add soldier", False)],
)
def test_each_game_offers_what_it_has(start, new_file, game, cast, has_places):
    ref = start(new_file(game))
    ref.arrange(f"{cast} Ada", f"{cast} Ben")
    ref.click_row("Ben", button=RIGHT)
    entries = {each.text() for each in QApplication.activePopupWidget().actions()}
    assert ({"Split off…", "Send off stage"} <= entries) == has_places
    ref.choose("Side", "Ally")
    assert ref["Ben"].side == "ally"


def test_an_offer_that_names_an_unknown_form_is_taken_without_it(ref):
    ref.arrange("damage Ben 40")
    desk = ref.page.desk
    offer = next(each for entry in ref.session.log for each in entry.offers if each.page)
    before = len(ref.campaign.living_party())
    desk.take(replace(offer, page="no such form"))
    assert len(ref.campaign.living_party()) == before + 1


def test_the_map_card_turns_a_group_back(ref):
    start = ref.campaign.party.hex
    ahead = neighbour(start, 0)
    ref.arrange(f"paint {ahead} mountains", "weather Overcast", f"travel {ahead} rolled 6")
    assert ref.campaign.party.heading == ahead
    ref.click_hex(start)
    ref.click("Turn back")
    assert ref.campaign.party.progress < WATCH

"""What scenarios cannot see of exploring a site: fog, doors, offers and questions."""

import pytest
from table_top import Table

from refscreen.actions import tables
from refscreen.actions.sites import doors, moving
from refscreen.engine.offers import OfferCheck
from refscreen.model import sites


def furnish(table):
    table.do("add survivor Ada hp=4", "add survivor Bo hp=4", "site blank Mill")
    table.do('room Mill Porch loot="3 Food, Rope"', "room Mill Loft", "room Mill Pit")
    table.do("door Mill 1 2 open", "door Mill 1 3 locked", "door Mill 1 outside closed")
    return table


@pytest.fixture
def table():
    with Table() as table:
        yield furnish(table)


def mill(table):
    (page,) = sites.all_sites(table.campaign.pages)
    return sites.building(table.campaign.pages, page.id)


def fog(table):
    return [room.state for room in mill(table).rooms.values()]


def pit_door(table):
    (door,) = mill(table).ways_from(3)
    return door


def open_offers(table):
    check = OfferCheck(table.session.game, table.campaign)
    offers = (offer for entry in table.session.log for offer in entry.offers)
    return [offer for offer in offers if check.can_take(offer)]


def labels(table):
    return [offer.label for offer in open_offers(table)]


def test_entering_visits_a_room_and_sees_through_its_open_doorways(table):
    table.do("enter Mill")
    assert fog(table) == ["visited", "seen", "unknown"]
    table.do("open Pit")
    assert fog(table) == ["visited", "seen", "seen"]
    table.do("mark room Loft unknown", "ransack")
    assert fog(table) == ["visited", "unknown", "seen"]


def test_a_locked_door_looks_plain_until_it_is_tried_or_forced(table):
    table.do("enter Mill")
    assert pit_door(table).as_known == "closed"
    table.do("try Pit")
    assert pit_door(table).as_known == "locked"
    table.do("undo", "force Pit by Ada rolled 20 6")
    assert pit_door(table).as_known == "locked"


def test_a_hidden_group_lifts_no_fog_and_changes_no_door_until_it_is_revealed(table):
    table.do("hide Bo", "split Bo as Spy", "focus Spy", "enter Mill", "force Pit by Bo rolled 1 6")
    assert fog(table) == ["unknown"] * 3
    assert pit_door(table).as_known == "closed"
    table.do("reveal Bo")
    assert fog(table) == ["visited", "seen", "seen"]
    assert pit_door(table).as_known == "open"


def test_a_find_is_on_offer_only_in_its_room_and_until_it_is_taken(table):
    table.do("enter Mill", "ransack")
    table.do("take 3 Food")
    assert labels(table).count("Take it all") == 1
    table.do("go Loft")
    assert "Take it all" not in labels(table)
    table.do("undo", "scavenge room")
    assert "Take it all" not in labels(table)


def test_running_from_a_fight_offers_a_pursuit_or_an_end(table):
    table.do("enter Mill", "add Runner", "fight party", "go Loft")
    assert labels(table)[-2:] == ["They follow", "End the fight"]


def test_gunfire_indoors_offers_a_noise(table):
    table.do(
        "enter Mill", "add Hulk", "give Ada Revolver (d6 gun)", "set party bullets=5", "fight party"
    )
    table.do("attack Ada Hulk Revolver rolled 1")
    assert "noise" in [offer.call.action for offer in open_offers(table)]


def test_the_next_check_is_coming_up_as_soon_as_the_site_is_entered(table):
    table.do("enter Mill")
    coming = table.session.game.upcoming(table.campaign)
    assert (table.campaign.now + 3600, "Encounter check, if they explore on") in coming


def test_every_entry_in_a_doors_menu_can_be_used(table):
    table.do("enter Mill")
    for control in doors.controls(table.campaign, mill(table), pit_door(table)):
        if not control.aims:
            before = pit_door(table)
            table.perform(control.call)
            assert pit_door(table) != before
            table.do("undo")


def test_the_reason_for_not_going_is_known_beforehand(table):
    table.do("enter Mill")
    rooms = mill(table).pages
    assert moving.why_not_go(table.campaign, rooms[2]) is None
    assert moving.why_not_go(table.campaign, rooms[3]) == "The way to 3 Pit is locked."


def test_someone_who_is_dying_bleeds_for_the_turn_of_a_walk(table):
    table.do("enter Mill", "set Bo hp=0", "damage Bo 1 rolled 20", "wait 5 turns")
    assert table["Bo"].alive
    table.do("go Loft rolled 6")
    assert not table["Bo"].alive
    assert table.campaign.room_of(table["Bo"]).title == "2 Loft (Mill)"


def test_with_real_dice_a_forced_door_waits_for_the_save():
    with Table(attended=True) as table:
        furnish(table).do("enter Mill", "dice players", "force Pit by Ada")
        assert pit_door(table).state == "locked"
        table.session.answer(["1"])
        assert pit_door(table).state == "open"


def test_the_referee_is_asked_before_a_group_walks_in_through_a_locked_door():
    with Table(attended=True) as table:
        furnish(table).do("lock Mill", "enter Mill")
        table.session.decide("Not yet")
        assert table.campaign.party.room is None
        table.do("enter Mill")
        table.session.decide("Go in anyway")
        assert fog(table)[0] == "visited"


def test_an_omen_under_a_roof_is_an_indoor_one(table):
    table.do("enter Mill", "check encounter rolled 2")
    (offer,) = table.session.log[-1].offers
    assert offer.call == tables.roll.call("Indoor Omens")


def test_what_is_offered_in_a_room_cannot_be_taken_from_the_next(table):
    table.do("enter Mill", "add Sluggish as Lurker", "send Lurker to Mill Loft", "go Loft")
    of_the_loft = {"Start the fight", "Show players: Lurker"}
    assert of_the_loft <= set(labels(table))
    table.do("go Porch")
    assert not of_the_loft & set(labels(table))
    table.do("undo")
    assert of_the_loft <= set(labels(table))


def test_a_fight_is_not_offered_once_its_enemies_are_dead(table):
    table.do("enter Mill", "add Sluggish as Lurker", "send Lurker to Mill Loft", "go Loft")
    table.do("condition Lurker Dead")
    assert "Start the fight" not in labels(table)


@pytest.mark.parametrize("move", ["enter Mill", "place 0202"])
def test_an_encounter_on_the_road_is_left_behind_but_one_rolled_by_hand_is_not(table, move):
    table.do("map blank 4 4", "place 0101", "check encounter rolled 1 1")
    of_the_road = {"Start the fight", "Add to the tracker"}
    assert of_the_road <= set(labels(table))
    table.do(move)
    assert not of_the_road & set(labels(table))
    table.do("undo", 'roll "Countryside Encounters" rolled 1', move)
    assert of_the_road <= set(labels(table))

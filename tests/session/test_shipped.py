"""The adventure that comes with the program: that it is whole, keeps its secrets, and can end."""

import re
from functools import cache

import pytest
from table_top import Table

from refscreen.adventures import files
from refscreen.journal import links
from refscreen.model.emblems import ZOMBIE
from refscreen.model.sites import all_sites, building
from refscreen.session import chronicle, shipped
from refscreen.session.live_text import LiveText, LiveWords
from refscreen.session.session import Session
from refscreen.storage.campaign_file import CampaignFile

beginning = cache(shipped.beginning)
WATCH = "travel 0705 rolled 6"


@pytest.fixture
def table():
    with Table() as table:
        table.session.close()
        table.session = Session(CampaignFile.in_memory(beginning(1)))
        yield table


def page(table, title):
    return links.Titles(table.campaign).called(title)


def texts(campaign):
    for each in campaign.pages.values():
        yield from (each.public, each.private)
    for each in campaign.everyone():
        yield from (each.description, each.note)
    yield from (each.text for each in campaign.plans.values())
    yield from (campaign.map[at].note for at in campaign.map.coords())


def reach_the_dairy(table):
    assert "Prepared here: The tanker" in table.do(WATCH)
    assert "Churn Ford" in table.do(WATCH)
    table.do(WATCH)
    assert str(table.campaign.clock) == "day 2, 00:00"


def carried(table):
    return {item.name for each in table.campaign.living_party() for item in each.items}


def end_with(table, title):
    assert page(table, "The bearing").about.is_running
    table.do('cancel "The bearing"', f'present "{title}"')
    assert page(table, title).public[:40] in table.players()


def test_it_loads_whole(table):
    adventure = files.read(shipped.PATH).adventure
    campaign = table.campaign
    assert [each.name for each in campaign.living_party()] == ["Ines", "Dutch", "June", "Sam"]
    assert {each.title for each in campaign.pages.values()} == {
        each.title for each in adventure.pages
    }
    assert len(campaign.creatures) == len(adventure.people)
    for each in adventure.tables:
        assert each.name in table.do(f'roll "{each.name}"')
    table.do('add "Yoked Pair" as Twins', 'give Sam "Cattle Prod"')
    assert table["Twins"].is_("zombie")
    assert [each.uses for each in table["Sam"].items if each.name == "Cattle Prod"] == [3]


def test_every_link_leads_somewhere(table):
    titles = links.Titles(table.campaign)
    targets = {link.target for text in texts(table.campaign) for link in links.find(text)}
    assert "The herd book" in targets
    assert [each for each in targets if titles.resolve(each) is None] == []


def test_either_way_in_leads_to_every_room(table):
    pages = table.campaign.pages
    dairy = building(pages, all_sites(pages)[0].id)
    assert dairy.entrances() == [1, 10]
    for entrance in dairy.entrances():
        unbarred = dairy.reached([entrance], lambda way: way.is_passable)
        assert dairy.rooms.keys() - unbarred == {5}


def test_the_players_start_with_no_secret(table):
    known = table.players() + str(table.recap())
    assert "The bearing" in known
    for secret in ("Marit", "Yoked", "Z Dog", "cage", "wheel", "herd", "Parlour", "NO MILK"):
        assert secret not in known


def test_the_wheel_can_be_mended(table):
    reach_the_dairy(table)
    table.do('enter "Sallow Dairy"', "go Kitchen", "go 3", "go Parlour", "go 7")
    table.do("wait 3 turns")
    assert "Spare Bearing" in carried(table)
    end_with(table, "The wheel turns")


def test_the_truck_can_be_loaded(table):
    reach_the_dairy(table)
    table.do('enter "Sallow Dairy"', "go Kitchen", "go Surgery", "open 5", "go 5", "ransack")
    table.do('take "Insulin Crates" by June', "go Surgery", "go 3", "go 7", "ransack")
    table.do('take "Truck Battery" by Sam', "go 8", "ransack", 'take "Diesel Drum" by Ines')
    assert {"Insulin Crates", "Truck Battery", "Diesel Drum"} <= carried(table)
    end_with(table, "The truck leaves")


def test_the_dairy_can_be_burned_with_the_insulin_saved(table):
    reach_the_dairy(table)
    table.do('enter "Sallow Dairy" Culvert', "damage Runner 20", "go 11", "ransack", "uncover 5")
    table.do("go 5", "ransack", 'take "Insulin Crates" by June', "go 11")
    table.do('leave item June "Insulin Crates"', "go 5", "open 4", "go 4", "go 3", "go 7", "go 8")
    table.do("ransack", 'take "Diesel Drum" by Sam', "go 7", "go Parlour", "side Teo ally")
    assert "Diesel Drum" in carried(table)
    end_with(table, "The dairy burns")


def test_the_wheel_breaks_eighteen_turns_after_they_arrive(table):
    reach_the_dairy(table)
    table.do('enter "Sallow Dairy"', 'site set "Sallow Dairy" safe=yes', "wait 17 turns")
    assert page(table, "The bearing").about.is_running
    assert "The bearing seizes" in table.do("wait 1 turn")
    assert "See The wheel breaks." in table.do('spring "Off the wheel"')
    assert table.campaign.fighting


def test_the_log_gives_each_beat_of_the_bearing_once_and_only_to_the_referee(table):
    reach_the_dairy(table)
    table.do('enter "Sallow Dairy"', 'site set "Sallow Dairy" safe=yes')
    assert "2 of 6. The lights flicker." in table.do("wait 6 turns")
    assert "flicker" not in table.do('tick "The bearing"')
    assert "5 of 6. The floor shakes. There is smoke. Cobb" in table.do('tick "The bearing" 2')
    full = table.do('tick "The bearing"')
    assert "6 of 6. The bearing seizes. Open The wheel breaks." in full
    assert "[…]" not in full
    assert "Cobb" not in table.players()


def test_no_lesson_names_a_button_in_words_that_roll_when_clicked(table):
    live = LiveText(table.session.game)
    lines = [line for text in texts(table.campaign) for line in text.splitlines()]
    lessons = [line for line in lines if re.match(r"\*[^*]", line)]
    assert lessons
    pieces = [piece for line in lessons for piece in live.split(line)]
    assert [each.words for each in pieces if isinstance(each, LiveWords)] == []


def test_the_cardigan_is_shown_as_one_of_the_dead(table):
    assert table["Peter Sallow"].disguise.emblem == ZOMBIE


def test_it_joins_a_campaign_that_has_its_own_party():
    with Table() as table:
        table.do("add survivor Ada", f'adventure import "{shipped.PATH.as_posix()}"')
        assert [each.name for each in table.campaign.living_party()] == ["Ada"]
        assert page(table, "Sallow Dairy").about.hex is not None


def test_a_yoked_pair_has_one_reminder(table):
    table.do(f'adventure import "{shipped.PATH.as_posix()}"', 'spring "Off the wheel"')
    table.do("end fight", "fight enemy")
    lines = chronicle.log_lines(table.campaign, table.session.log)
    said = "\n".join(lines).rpartition("The fight is over.")[2]
    assert said.count("Moves or attacks") == said.count("Yoked Pair: ") == 1


def test_the_tanker_is_not_offered_from_further_down_the_road(table):
    table.do(WATCH)
    assert "Start it" in [each.label for each in table.session.offers.values()]
    table.do(WATCH)
    assert "Start it" not in [each.label for each in table.session.offers.values()]


def test_the_truck_key_is_not_left_on_its_dead_owner(table):
    table.do("condition Sam Dead", "scavenge Sam")
    assert not table["Sam"].items
    assert "Truck key" in [each.name for each in table.campaign.party.items]


def test_each_page_that_could_be_open_says_who_wins_a_tie_with_the_bearing(table):
    for title in ("The bearing", "The wheel turns", "The wheel breaks"):
        assert re.search(r"repair.* wins", page(table, title).private)


@pytest.mark.parametrize(
    "title", ["The wheel turns", "The truck leaves", "The dairy burns", "The wheel breaks"]
)
def test_each_ending_wraps_up_the_evening(table, title):
    for words in ("That ends the adventure", "This evening's recap", "Start a new evening"):
        assert words in page(table, title).private


def test_freeing_teo_as_the_fourth_segment_fills_leaves_just_time_for_the_repair(table):
    reach_the_dairy(table)
    table.do('enter "Sallow Dairy"', 'site set "Sallow Dairy" safe=yes', "go Kitchen", "go 3")
    table.do("go Parlour", 'tick "The bearing" 3')
    assert page(table, "The bearing").about.filled == 4
    table.do('repeat "The bearing" every 2 turns', "go 7", "wait 2 turns")
    assert page(table, "The bearing").about.is_running
    assert "a repair that ends on this turn wins" in table.do("wait 1 turn")
    table.do("undo", "undo", "undo", "undo", "wait 1 turn")
    table.do('repeat "The bearing" every 2 turns', "go 7", "wait 2 turns")
    assert not page(table, "The bearing").about.is_running

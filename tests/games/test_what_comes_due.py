"""Rules that ask the referee, make an offer, or wait on the clock."""

import pytest
from table_top import Table

from refscreen.model.clock import Clock
from refscreen.model.hexes import Coord
from refscreen.model.log import open_offers


@pytest.fixture
def attended():
    with Table(attended=True) as made:
        made.do("add survivor Ada hp=9", "add survivor Ben hp=9")
        yield made


def offers(table):
    return [each.label for each in open_offers(table.session.log).values()]


def take(table, label, faces=""):
    *_, offer = (each for each in open_offers(table.session.log).values() if each.label == label)
    return table.perform(offer.call, faces)


def question(table):
    return table.session.pending.prompt.decision


def hp(table, *names):
    return [table[name].values["hp"] for name in names]


def coming_up(table):
    return {text: str(Clock(at)) for at, text in table.session.game.upcoming(table.campaign)}


def moment(day, hour, minute=0):
    return str(Clock((((day - 1) * 24 + hour) * 60 + minute) * 60))


def last_dawn_of_the_week(table, faces):
    """The first two faces go to the dawn's weather."""
    table.do("set party safe=yes food=9 water=9", "wait 6 days")
    return table.do(f"week Haven rolled 3 4 {faces}")


def test_a_spitter_splashes_those_ticked_when_it_loses_str(attended):
    attended.do("add Spitter", "attack Ada Spitter d6 rolled 5 11 3")
    assert "Close" in question(attended).question
    attended.session.decide("Ada")
    assert hp(attended, "Ada", "Ben") == [6, 9]


def test_a_toxic_asks_each_round_who_is_within_short_range(attended):
    attended.do("add Toxic", "fight enemy rolled 10 11 4")
    assert "Short" in question(attended).question
    attended.session.decide("Ada", "Ben")
    assert hp(attended, "Ada", "Ben") == [9, 5]
    attended.do("next", "next", "next")
    assert "Short" in question(attended).question


def test_an_exploding_allows_no_save_and_sets_off_the_next(attended):
    attended.do("add 2 Exploding", 'damage "Exploding 1" 11 rolled 2 8 3 5')
    attended.session.decide("Ada", "Exploding 2")
    attended.session.decide("Ben")
    assert not attended["Exploding 2"].alive
    assert hp(attended, "Ada", "Ben") == [7, 4]


def test_a_mass_asks_who_else_is_close(attended):
    attended.do("add Mass", "attack Mass Ada slam rolled 2 3")
    attended.session.decide("Ben")
    assert hp(attended, "Ada", "Ben") == [7, 6]


def test_stench_lasts_while_they_stay_in_range(attended):
    attended.do("add Runner", "mutate Runner Stench", "fight enemy rolled 11 11")
    attended.session.decide("Ada", "Ben")
    attended.do("next", "next", "next rolled 1")
    attended.session.decide("Ben")
    assert [attended[name].has("Nauseated") for name in ("Ada", "Ben")] == [False, True]


def test_an_intelligent_zombie_gives_another_an_action_for_one_round(attended):
    attended.do("add Master", "add Runner", "mutate Master rolled 6", "fight enemy")
    assert question(attended).options == ("Runner",)
    attended.session.decide("Runner")
    attended.do("next", "swarm Runner bite on Ada rolled 1 2")
    assert hp(attended, "Ada") == [6]
    attended.do("next", "next", "next")
    attended.session.decide()
    assert not attended["Runner"].has("Extra Action")


def test_a_wall_defends_only_its_own_side(attended):
    attended.do("add community Haven hp=9", "set Haven wall_east=2", "add Tank")
    for side, left in (("East (2)", 6), ("North (0)", 1)):
        attended.do("attack Tank Haven cannon rolled 5")
        attended.session.decide(side)
        assert hp(attended, "Haven") == [left]


def test_a_long_rest_restores_the_chosen_score(attended):
    attended.do("set party safe=yes", "set Ada str=8 dex=4", "rest long rolled d6=1")
    assert question(attended).default == ("DEX",)
    attended.session.decide("STR")
    assert (attended["Ada"].values["str"], attended["Ada"].values["dex"]) == (9, 4)


def test_a_consequence_can_be_three_marks(attended):
    attended.do("give Ada Rope", "consequence Ada wear")
    attended.session.decide("Rope")
    attended.session.decide("3")
    assert attended["Ada"].items[-1].marks == 3


def test_a_death_offers_a_new_survivor_and_stress_and_only_the_infected_rise(table):
    table.do("add survivor Ben hp=4", "damage Ada 14")
    assert "A new survivor…" in offers(table)
    assert "They rise" not in offers(table)
    take(table, "Stress for the witnesses", "11 d4=4")
    assert table["Ben"].values["wil"] == 6
    table.do("condition Ben Infected", "damage Ben 14")
    take(table, "They rise")
    assert "zombie" in table["Ben"].traits


@pytest.mark.parametrize(
    ("hp_and_resources", "item", "vehicle"),
    [
        ("2 1", "Motorcycle", "Motorcycle"),
        ("2 4", "Small Boat", "Boat"),
        ("2 5", "Mid-Sized Car", "Medium Car"),
        ("3 3", "Old Taxi", "Medium Car"),
        ("4 3", "Van", "Large Car"),
        ("5 2", "Compact Car", "Small Car"),
        ("5 4", "Large Car", "Large Car"),
    ],
)
def test_a_backgrounds_vehicle_takes_no_slot_and_is_offered(table, hp_and_resources, item, vehicle):
    table.do(f"add survivor Ben rolled 6 6 6 6 6 6 {hp_and_resources}")
    assert [each.slots for each in table["Ben"].items if each.name == item] == [0]
    take(table, f"Travel by {item}")
    assert table.campaign.party.vehicle == vehicle


def test_gunfire_offers_one_encounter_check_a_fight(table):
    table.do("add Mass", "fight party", "attack Ada Mass d6 rolled 2")
    assert "Check for what hears it" not in offers(table)
    table.do(*["attack Ada Mass d6 gun rolled 2"] * 2)
    assert offers(table).count("Check for what hears it") == 1


def test_the_distrustful_are_offered_stress_on_meeting_a_stranger(table):
    table.do("condition Ada Distrustful", 'roll "A stranger"')
    take(table, "Stress for the Distrustful", "11 d4=3")
    assert table["Ada"].values["wil"] == 7


def test_morale_after_critical_damage_tests_those_still_up(table):
    table.do("add 2 Raiders", "fight party", 'damage "Raider 1" 5 rolled 20')
    take(table, "Test their morale", "20 20")
    assert [table[f"Raider {n}"].has("Routed") for n in (1, 2)] == [False, True]


def test_a_follower_costs_d6_and_has_d4_hp_2d6_scores_and_a_background(table):
    table.do("set Ada food=6", "recruit Ada rolled 10 4 d4=3 1 2 3 4 5 6 5 3")
    (follower,) = (each for each in table.campaign.everyone() if each.name != "Ada")
    assert table["Ada"].values["food"] == 2
    assert [follower.values[key] for key in ("hp", "str", "dex", "wil")] == [3, 3, 7, 11]
    assert (follower.side, follower.background) == ("party", "Burglar")


def test_a_follower_scars_and_tests_morale_when_unfed(table):
    table.do("set Ada food=9 water=9", "recruit Ada rolled 10 1 3", "add Raider")
    (name,) = (each.name for each in table.campaign.living_party() if each.name != "Ada")
    table.do(f'attack Raider "{name}" d6 rolled 3', "set party safe=yes", "wait 1 day")
    assert table[name].has("Hobbled")
    take(table, "Test morale", "20")
    assert table[name].has("Routed")


@pytest.mark.parametrize("group", ["band", "community"])
def test_a_group_that_loses_its_leader_tests_morale(table, group):
    table.do(f"add {group} Haven hp=4 leader=Ada", "damage Ada 14")
    take(table, "Test morale", "11")
    assert table["Haven"].has("Routed")


@pytest.mark.parametrize("group", ["band", "community"])
def test_a_group_that_goes_short_tests_morale(table, group):
    table.do("set Ada food=9 water=9", f"add {group} Haven hp=4 leader=Ada")
    table.do("set party safe=yes", "wait 7 days")
    take(table, "Test morale", "11")
    assert table["Haven"].has("Routed")


@pytest.mark.parametrize(
    ("work", "score", "face", "expected"),
    [
        ("water", "dex", "d6=6", 600),
        ("food", "str", "d6=6", 600),
        ("bullets", "wil", "d4=4", 40),
        ("fuel", "dex", "d4=4", 40),
        ("population", "wil", "d20=20", 120),
    ],
)
def test_a_communitys_work_tests_the_books_score(table, work, score, face, expected):
    table.do("add community Haven hp=4 food=375 water=375 bullets=25 fuel=25")
    table.do(f"set Haven max_{score}=15 {score}=15", f"plan Haven {work}=1")
    last_dawn_of_the_week(table, f"15 {face}")
    assert table["Haven"].values[work] == expected


@pytest.mark.parametrize(
    ("luck", "people", "news"),
    [(1, 80, False), (2, 90, False), (3, 90, True), (4, 100, True), (5, 100, True), (6, 100, True)],
)
def test_the_scouts_luck_says_who_returns_and_with_what(table, luck, people, news):
    table.do("map blank 1 20", "paint 0107 swamp", "place 0101", "add community Haven hp=4")
    table.do("plan Haven scout=1 hex=0107")
    last_dawn_of_the_week(table, f"2 {luck}")
    assert table["Haven"].values["population"] == people
    assert ("swamp" in table.players()) == news
    assert ("Roll what else they found" in offers(table)) == (luck == 6)


def test_scouts_reach_three_hexes_for_each_day_rolled(table):
    table.do("map blank 1 20", "place 0101", "add community Haven hp=4")
    table.do("plan Haven scout=1 hex=0108")
    assert "too far" in last_dawn_of_the_week(table, "2 1")
    assert table["Haven"].values["population"] == 100


def test_coming_up_lists_each_timer_at_its_moment(table):
    table.do("set party food=2 water=1 fuel=1 generator=yes", "condition Ada Infected")
    table.do("condition Ada Blind for 2 hours", "damage Ada 5 rolled 20")
    table.do("add band Wolves hp=4 leader=Ada", "add community Haven hp=4", "wait 2 turns")
    assert coming_up(table) == {
        "Ada dies unless treated": moment(1, 7),
        "Encounter check, if they explore on": moment(1, 7),
        "Ada: Blind ends": moment(1, 8),
        "The generator burns Fuel": moment(1, 14),
        "Dawn: rations and weather": moment(2, 6),
        "Ada: infection save": moment(2, 6),
        "Ada becomes Exhausted": moment(3, 6),
        "Someone goes without Water": moment(3, 6),
        "Someone goes without Food": moment(4, 6),
        "Wolves need 50 Food and 50 Water": moment(8, 6),
        "Haven's week is up": moment(8, 6),
    }


def test_coming_up_says_when_hunger_and_thirst_will_hurt_but_not_for_the_benched(table):
    table.do("set party safe=yes", "wait 1 day")
    assert coming_up(table)["Ada takes damage without Water"] == moment(4, 6)
    assert coming_up(table)["Ada takes damage without Food"] == moment(7, 6)
    table.do("bench Ada")
    assert not [text for text in coming_up(table) if "Ada" in text]


def test_offers_that_name_a_hex_close_when_the_hexes_are_renumbered():
    with Table() as table:
        table.do("map blank 9 9", "add survivor Ada hp=4", "travel 0504 rolled d6=6")
        assert any("0504" in each.call.arguments.values() for each in table.session.offers.values())
        table.do("map grow north 1")
        assert not any(
            "0504" in each.call.arguments.values() for each in table.session.offers.values()
        )


def test_a_long_walk_warns_of_sleep_and_stops_when_someone_is_exhausted():
    with Table() as table:
        table.do("map blank 3 30", "place 0101", "add survivor Ada hp=4 str=18 food=9 water=9")
        assert (
            "Sleep by day 3"
            in table.session.game.overland.journey(table.campaign, Coord(1, 30)).warning
        )
        table.do("travel 0130 onward rolled" + " d6=6" * 30 + " d20=1" * 30)
        assert table["Ada"].has("Exhausted")
        assert table.campaign.clock.day == 3


def test_an_encounter_down_the_road_is_coming_up_for_the_referee_alone():
    views = []
    for faces in ("6", "1 2"):
        with Table() as table:
            table.do("map blank 1 9", "place 0101", "add survivor Ada hp=4 fuel=9")
            table.do("set party vehicle=small", f"travel 0102 rolled {faces}")
            views.append(table.players())
            due = coming_up(table).get("An encounter, if they travel on")
    assert due == moment(1, 8)
    assert views[0] == views[1]


def test_the_end_of_a_fight_asks_whether_to_wash_off_acid(attended):
    attended.do("fight party", "condition Ada Burning", "end fight")
    assert "Acid will burn Ada" in question(attended).question
    attended.session.decide("Wash it off first")
    assert not attended["Ada"].has("Burning")
    assert hp(attended, "Ada") == [9]


def test_a_long_rest_across_dawn_that_is_cancelled_has_cost_nothing(attended):
    attended.do("set party safe=yes food=20 water=20", "wait 2 watches", "wait 39 turns")
    attended.do("set Ada str=3 dex=3")
    before = attended.campaign
    assert before.clock.time == "00:30"
    attended.do("rest long")
    assert "which score" in question(attended).question
    attended.session.cancel()
    assert attended.campaign == before


def test_a_full_rest_that_is_cancelled_half_way_goes_on_from_there(attended):
    attended.do("set party safe=yes food=20 water=20", "condition Ada Infected")
    attended.do("dice all", "rest full")
    while attended.campaign.clock.day < 4:
        is_weather = "Weather" in attended.session.pending.prompt.requests[0].label
        attended.session.answer(["7" if is_weather else "1"])
    attended.session.cancel()
    assert attended.campaign.clock.day == 4
    attended.do("clear Ada Infected", "dice program", "rest full")
    assert str(attended.campaign.clock) == moment(8, 6)


def test_a_week_asks_where_a_community_stands_if_the_map_has_lost_it(attended):
    attended.do("add community Haven hp=4", "map blank 9 9", "place 0202", "week Haven")
    assert question(attended).options == ("Here, in 0202", "Somewhere else")

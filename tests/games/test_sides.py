"""What sides mean for the log's offers, the dice, the forecast and the record of the dead."""

import pytest
from table_top import Table

from refscreen.base.errors import Refused
from refscreen.games.dead_are_coming.odds import forecast, skirmish
from refscreen.model import sides


@pytest.fixture
def table():
    with Table() as table:
        table.do("add survivor Ada hp=9 player=Sam", "add survivor Ben hp=9")
        yield table


def offers(table):
    session = table.session
    made = (offer for entry in session.log for offer in entry.offers)
    return [offer for offer in made if session.open_offer(offer.id)]


def offer(table, label):
    (found,) = [each for each in offers(table) if each.label == label]
    return found


def labels(table):
    return [each.label for each in offers(table)]


def names(table, keys):
    return [table.campaign.anyone(key).name for key in keys]


def test_a_blast_among_neutrals_offers_once_to_make_them_enemies(table):
    table.do("add 3 Avengers neutral", "add Runner", "fight party")
    table.do('attack Runner "Avenger 1" bite rolled 1')
    assert "Make every Avenger an enemy" not in labels(table)
    table.do('attack Ada "Avenger 1" d4 several also "Avenger 2" rolled 1 1')
    table.perform(offer(table, "Make every Avenger an enemy").call)
    assert table["Avenger 3"].side == "enemy"
    assert table.campaign.fight.seats(table["Avenger 3"].row)


def test_the_fight_can_end_when_the_last_enemy_stands_down(table):
    table.do("add Raider", "fight party", "side Raider neutral")
    assert "End the fight" in labels(table)


def test_only_nameless_enemies_are_offered_for_removal(table):
    table.do("add Raider", "add Raider as Vane", "add Extra neutral", "add Runner")
    table.do("note Runner Limps", "fight party", "end fight")
    call = offer(table, "Remove the foes who are left").call
    assert names(table, call.arguments["creatures"]) == ["Raider"]


def test_a_table_s_people_come_by_their_reaction(table):
    table.do('roll "Small Town Encounters" rolled 5 1')
    table.perform(offer(table, "Add to the tracker").call)
    assert (table["Death Cultist 1"].side, table["Death Cultist 1"].alias) == (
        "neutral",
        "Stranger",
    )


def test_a_stranger_from_the_tables_is_a_neutral(table):
    table.do('roll "A stranger"')
    table.perform(offer(table, "Add to the tracker").call)
    assert table.campaign.everyone()[-1].side == "neutral"


def test_only_those_who_were_there_are_witnesses(table):
    table.do("add survivor Cy hp=4", "split Ben Cy as Scouts", "condition Cy Dead")
    assert "Stress for the witnesses" not in labels(table)
    table.do("focus Scouts")
    witnesses = offer(table, "Stress for the witnesses").call.arguments["witnesses"]
    assert [tuple(each) for each in witnesses] == [(table["Ben"].id, "d4")]


def test_an_ally_s_death_is_a_small_stress_and_a_neutral_s_none(table):
    table.do("add Extra as Amos neutral", "add Extra as Moss ally", "condition Amos Dead")
    assert "Stress for the witnesses" not in labels(table)
    table.do("condition Moss Dead")
    witnesses = offer(table, "Stress for the witnesses").call.arguments["witnesses"]
    assert [severity for _, severity in witnesses] == ["1", "1"]


def test_the_players_are_not_asked_for_an_ally_s_dice():
    with Table(attended=True) as table:
        table.do("add survivor Ada hp=9", "add Raider as Moss ally", "add Tank", "dice players")
        table.do("save Moss dex")
        assert table.session.pending is None
        table.do("save Ada dex")
        assert table.session.pending is not None


def test_a_forecast_counts_allies_and_leaves_out_neutrals_and_the_absent(table):
    game = table.session.game
    table.do("add 2 Raiders neutral", "add Hulk", "send Hulk")
    with pytest.raises(Refused):
        forecast.arena(game, table.campaign)
    table.do("add Runner", "add Tank as Bess ally", "set Ada hp=0 str=1", "bench Ben")
    field = forecast.arena(game, table.campaign)
    assert [each.name for each in field.everyone()] == ["Ada", "Runner", "Bess"]
    assert all(skirmish.play_out(game, field, str(seed)).won for seed in range(10))


def test_a_prepared_encounter_s_forecast_has_its_people(table):
    table.do("add Avenger as Vane", "send Vane", "add Runner", "cast Duel people=Vane")
    (plan,) = table.campaign.plans.values()
    field = forecast.arena(table.session.game, table.campaign, plan)
    assert [each.name for each in skirmish.standing(field, sides.is_enemy)] == ["Vane"]


def test_an_encounter_is_offered_to_the_group_that_is_sent_there(table):
    table.do("map blank 6 6", "place 0202", "prepare Toll 1 Runner", "detail Toll place=0404")
    table.do("send Ben to 0404")
    assert "Start it" not in labels(table)
    table.do("focus Group 2")
    table.perform(offer(table, "Start it").call)
    assert table.campaign.together(table["Ben"], table["Runner"])


def test_one_laid_to_rest_keeps_a_whole_sheet_and_leaves_the_player_screen(table):
    table.do("give Ada Axe", "note Ada Owed Ben a drink", "condition Ada Dead")
    table.perform(offer(table, "Lay to rest").call)
    (sheet,) = table.state()["at_rest"]
    assert (sheet["name"], sheet["player"], sheet["note"]) == ("Ada", "Sam", "Owed Ben a drink")
    assert "Axe" in sheet["items"]
    assert [card.name for card in table.session.player_view().cards] == ["Ben"]


def test_an_overruled_death_closes_the_offer_of_rest(table):
    table.do("condition Ada Dead", "clear Ada Dead")
    assert "Lay to rest" not in labels(table)


def test_a_soldier_s_own_side_tests_morale_when_they_rise():
    with Table("battleground") as table:
        table.do("add soldier Ada", "add soldier Moss ally", "add soldier Monk neutral")
        table.do("add soldier Hans enemy", "add soldier Kurt enemy")
        groups = [place.group for place in table.campaign.fight.order]
        assert groups == ["living", "living", "opposing", "opposing"]
        table.do("wound Kurt kia rolled 1", "next")
        call = offer(table, "Their comrades test Morale").call
        assert names(table, call.arguments["creatures"]) == ["Hans"]

"""What the players get of each side, of those who leave, and of a split party."""

import pytest
from msgspec.structs import replace
from table_top import Table

from refscreen.app import report
from refscreen.engine.text.commands import read_command
from refscreen.model.face import ANYONE, Face
from refscreen.model.hexes import Coord
from refscreen.player import transcript
from refscreen.player.curtain import Showing
from refscreen.player.gate import publish_cues, publish_log
from refscreen.player.view import Card, Group
from refscreen.session import chronicle


@pytest.fixture
def table():
    with Table() as made:
        made.do("map blank 6 6", "place 0202", "weather Overcast")
        made.do("add survivor Ada hp=9 str=10", "add survivor Ben hp=9 str=10")
        yield made


def view(table):
    return table.session.player_view()


def players_log(table):
    told = publish_log(table.session.game, table.campaign, table.session.whole_log)
    return [transcript.plain(each.line) for each in told]


def test_each_side_has_its_own_kind_of_card(table):
    table.do("add Runner", "reveal Runner", "add Raider as Moss ally", "screen health=bars")
    table.do('add "Repentant Priest" as Amos neutral')
    assert [card.name for card in view(table).cards] == ["Ada", "Ben", "Moss", "Runner"]
    table.do("reveal Amos", "damage Amos 1", "condition Amos Blind")
    moss, runner, amos = (replace(each, face=ANYONE) for each in view(table).cards[2:])
    assert moss == Card("Moss", enemy=False, ally=True, status="unhurt")
    assert runner == Card("Runner", enemy=True, healths=(1.0,))
    assert amos == Card("Amos", enemy=False, neutral=True)


def test_the_screen_stays_with_a_lone_scout_who_turns_in_a_fight(table):
    table.do("split Ben as Scouts", "focus Scouts", "add Runner", "fight party", "rise Ben")
    assert (view(table).group, view(table).scene) == ("Scouts", "fight")


def test_neutrals_of_one_name_share_a_card_whatever_they_are(table):
    table.do("add Raider as One neutral", "add Hulk as Two neutral", "reveal One", "reveal Two")
    table.do("alias One Stranger", "alias Two Stranger")
    stranger = Face("cowled", view(table).cards[2].face.colour)
    assert view(table).cards[2:] == (
        Card("Stranger", False, status="2 of them", neutral=True, count=2, face=stranger),
    )


def test_an_allys_misfortune_is_a_blow(table):
    table.do("add Raider as Moss ally")
    entries = table.session.obey(read_command("condition Moss Blind"))
    cues = publish_cues(table.session.game, table.campaign, entries)
    assert [each.kind for each in cues] == ["blow"]


def test_the_log_keeps_what_was_seen_and_never_gains_what_was_missed(table):
    table.do("condition Ben Blind")
    seen = players_log(table)
    assert "Ben" in seen[-1]
    table.do("send Ben", "damage Ben 2")
    assert players_log(table) == seen
    table.do("bring Ben")
    assert players_log(table) == seen


def test_an_attacker_who_is_elsewhere_is_not_named(table):
    table.do("add Runner", "reveal Runner", "send Runner", "attack Runner Ada bite rolled 1")
    assert players_log(table)[-1].startswith("Something attacks Ada [1]")


def test_an_announcement_is_heard_whoever_is_in_focus(table):
    table.do("hide Ben", "split Ben", "focus Group", 'announce "A bell rings"')
    assert players_log(table)[-1] == "A bell rings"


def test_the_screen_follows_the_focus_and_lists_the_others(table):
    table.do("set party food=10 safe=yes", "set Ada food=0", "set Ben food=1")
    table.do("split Ben as Scouts", "send Ben to 0404", "wait 2 turns")
    first = view(table)
    assert (first.group, first.time, first.trail[-1]) == ("Party", "06:20", Coord(2, 2))
    assert [card.name for card in first.cards] == ["Ada"]
    assert first.other_groups == (Group("Scouts", "06:00", fighting=False),)
    assert report.players(Showing(first))["markers"] == [{"name": "Scouts", "hex": "0404"}]
    table.do("add Runner", "fight party", "focus Scouts")
    second = view(table)
    assert (second.group, second.time, second.scene) == ("Scouts", "06:00", "travel")
    assert [card.name for card in second.cards] == ["Ben"]
    assert (first.supplies[0].amount, second.supplies[0].amount) == (5, 6)
    assert second.lineup == first.lineup
    assert "Party · 06:20 · Hex 0202 · in a fight" in report.players_text(Showing(second))


def test_a_card_stays_with_the_scene_that_it_was_sent_to(table):
    table.do("set party safe=yes", "split Ben as Scouts", "wait 2 turns", "card Diary")
    assert view(table).scene == "card"
    table.do("wait 1 turn", "focus Scouts")
    assert view(table).scene == "travel"
    table.do("card Letter")
    assert view(table).scene == "card"
    table.do("wait 1 turn")
    assert view(table).scene == "travel"


def test_the_recap_has_every_group_and_side(table):
    table.do("add Raider as Moss ally", "condition Moss Blind", "add Extra as Amos neutral")
    table.do("alias Amos Stranger", "reveal Amos", "split Ben as Scouts", "send Ben to 0404")
    table.do("add Runner", "fight party", "focus Scouts")
    stopped, *rest = chronicle.recap(table.campaign, table.session.log, ())
    party, scouts = stopped.split("; ")
    assert "Party in 0202" in party
    assert party.endswith("in round 1 of a fight")
    assert scouts.startswith("Scouts in 0404")
    assert "fight" not in scouts
    assert rest == ["The party met: Stranger (really Amos), Runner.", "Moss: Blind."]


def test_cards_count_the_fallen_and_the_dead_never_act(table):
    table.do("add 3 Runner", "fight party", 'damage "Runner 1" 99')
    assert view(table).cards[0].acting
    table.do("damage Ada 99")
    cards = {card.name: card for card in view(table).cards}
    assert cards["Ada"].is_dead
    assert not cards["Ada"].acting
    assert (cards["Runner"].count, cards["Runner"].fallen) == (3, 1)
    assert not cards["Runner"].is_dead

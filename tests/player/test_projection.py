"""What the players' view shows of the hidden, the disguised and the unseen."""

from contextlib import closing

import pytest
from table_top import Table

from refscreen.engine.text.commands import read_command
from refscreen.player.gate import publish_cues
from refscreen.session.session import Session


def marked(table):
    view = table.session.player_view()
    return view.round, [card.name for card in view.cards if card.acting]


def test_a_hidden_turn_leaves_the_marker_where_it_was(table):
    table.do("add Spitter", "add Raider", "hide Spitter", "fight party")
    before = table.session.showing()
    table.do("next")
    assert table.session.showing() == before
    table.do("next")
    assert marked(table) == ("Round 1", ["Raider"])


def test_a_hidden_first_turn_does_not_move_the_round_on(table):
    table.do("add Spitter", "hide Spitter", "fight enemy", "next", "next")
    assert table.campaign.fight.round == 2
    assert marked(table) == ("Round 1", ["Ada"])


def test_nobody_is_marked_while_nobody_in_sight_can_act(table):
    table.do("condition Ada Unconscious", "fight party")
    assert marked(table) == ("Round 1", [])


def test_a_hidden_attacker_is_something(table):
    table.do("add Spitter", "hide Spitter", "fight enemy", "attack Spitter Ada acid rolled 2")
    assert "Something attacks Ada [2]: 2 damage. HP 4 → 2." in table.players()
    assert "Acid" not in table.players()


def test_a_disguised_horde_shows_its_alias_and_no_numbers(table):
    table.do("add 3 Raider", 'alias "Raider 1" Monk', 'alias "Raider 3" Monk', 'hide "Raider 2"')
    table.do("fight party", 'attack "Raider 3" Ada d6 rolled 1', 'remove "Raider 2"')
    assert [(card.name, card.status) for card in table.session.player_view().cards[1:]] == [
        ("Monk", "2 left")
    ]
    assert "Raider" not in table.players()


def test_an_enemy_is_unseen_until_the_fight_and_shows_no_numbers(table):
    table.do("add Hulk", "damage Hulk 3")
    assert "Hulk" not in table.players()
    table.do("fight party", "attack Ada Hulk d6 rolled 5")
    assert table.session.player_view().cards[1].meters == ()
    assert "Ada attacks Hulk [5]." in table.players()


def test_campaigns_that_differ_only_in_secrets_look_the_same():
    views = []
    for secrets in (
        [],
        [
            "condition Ada Infected",
            "note Ada spy",
            "add Hulk",
            "hide Hulk",
            "paint 0909 swamp",
            "roll Luck",
        ],
    ):
        with Table() as table:
            table.do("add survivor Ada hp=4 str=10 dex=10 wil=10", "place 0303", *secrets)
            table.do("add Raider", "fight party")
            views.append(table.session.showing())
    assert views[0] == views[1]


def test_a_disguise_and_a_hiding_survive_reopening(table, tmp_path):
    table.do("add Raider", "alias Raider Monk", "hide Raider", "fight party")
    table.session.file.save_copy(tmp_path / "copy.refscreen")
    with closing(Session.open(tmp_path / "copy.refscreen")) as reopened:
        assert [card.name for card in reopened.player_view().cards] == ["Ada"]
        reopened.obey(read_command("reveal Raider"))
        assert [card.name for card in reopened.player_view().cards] == ["Ada", "Monk"]


def headlines(table, line):
    entries = table.session.obey(read_command(line))
    return [each.headline for each in publish_cues(table.session.game, table.campaign, entries)]


def test_a_stressful_event_is_told_and_a_hidden_death_is_not(table):
    table.do("add Raider hidden", "set Ada wil=1")
    assert headlines(table, "damage Raider 99") == []
    assert headlines(table, "stress Ada d4 rolled 20 2")[-1] == "Ada loses their focus"


def test_a_failure_is_told_though_passes_follow_it(table):
    table.do("add survivor Ben hp=2", "add survivor Cy hp=2", "add survivor Di hp=2")
    assert headlines(table, "save party str rolled 20 1 1 1") == ["Ada is not strong enough"]


@pytest.mark.parametrize(
    ("game", "lines", "headline"),
    [
        ("jaundice", ("add character Ada", "bite Ada 1"), "Ada turns into a zombie"),
        ("battleground", ("add soldier Ada", "wound Ada gory rolled 1"), "Ada rises from the dead"),
    ],
)
def test_a_turning_is_a_headline_in_the_other_games(game, lines, headline):
    with Table(game) as table:
        table.do(*lines)
        assert headlines(table, "next") == [headline]


def test_the_players_see_squads_with_no_gap_for_a_hidden_one():
    with Table("battleground") as table:
        table.do("add soldier Spy", "hide Spy", "squad Spy")
        table.do("add soldier Ada", "add soldier Joe", "squad Ada Joe")
        assert "Ada and Joe are now in Able Squad." in table.said
        table.do("alias Joe Cook")
        cards = table.session.player_view().cards
        assert {each.name: each.status for each in cards} == {"Ada": "Able Squad", "Cook": ""}


@pytest.mark.parametrize("cover", ["make Turned secret", "alias Ben Cook"])
@pytest.mark.parametrize("is_covered_later", [False, True])
def test_a_covered_turning_in_jaundice_is_not_told(cover, is_covered_later):
    with Table("jaundice") as table:
        table.do("add character Ada", "add character Ben")
        turning = ["bite Ben 1", "next"]
        table.do(*([*turning, cover] if is_covered_later else [cover, *turning]))
        assert table["Ben"].has("Turned")
        told = f"{table.players()} {table.recap()} {table.session.player_view().cards}".lower()
        assert "zombie" not in told
        assert "turned" not in told

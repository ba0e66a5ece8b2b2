"""The referee's account of the log: its marks, and the recap."""

import pytest
from table_top import Table

from refscreen.model.log import paragraphs
from refscreen.player.secrecy import Secrecy
from refscreen.session import chronicle


def exported(table):
    secrecy = Secrecy(table.session.game, table.campaign)
    text = chronicle.markdown("Log", secrecy, paragraphs(table.session.log))
    return [line.removeprefix("- **06:00** ").replace("\\", "") for line in text.splitlines()]


def recap(table):
    friends = {each.who for each in table.session.readings}
    return chronicle.recap(table.campaign, table.session.log, friends)[1:]


def test_the_export_marks_every_private_line_and_part(table):
    table.do("add Runner", "reveal Runner", "attack Runner Ada bite rolled 5 1 20")
    table.do("note Ada spy", "ruling Doors They stick")
    assert exported(table)[-3:] == [
        "Runner attacks Ada {*secret:* (Bite)} [5]: 5 damage. HP 4 → 0, STR 10 → 9. "
        "STR save [1] against 9 passes. "
        "{*secret:* Infection: STR save [20] against 9 fails: Infected.}",
        "*(secret)* Note on Ada changed.",
        "*(secret)* Ruling on Doors: They stick",
    ]
    table.do("make Infected public", "alias Runner Girl")
    assert exported(table)[-5].startswith("{*secret:* Runner} attacks")
    assert exported(table)[-5].endswith(
        "passes. Infection: STR save [20] against 9 fails: Infected."
    )


def test_the_recap_has_deaths_in_their_order(table):
    table.do("add survivor Ben", "add survivor Cy", "condition Cy Exhausted")
    table.do("damage Ada 1", "condition Ben Dead", "condition Ada Dead")
    assert recap(table) == ["Ben died.", "Ada died.", "Cy: Exhausted."]


@pytest.mark.parametrize(
    ("foe", "told"),
    [
        ("Bellringer", "a Bellringer"),
        ('Raider as "Old woman"', "an Old woman"),
        ("Raider as Moss", "Moss"),
        ("The Abbot", "The Abbot"),
    ],
)
def test_the_players_recap_gives_a_nameless_foe_its_article(table, tmp_path, foe, told):
    block = "{hp: 9, scores: [9, 9, 9], attacks: [{name: Bell, die: 6}]}"
    path = tmp_path / "creatures.yaml"
    path.write_text(f"Bellringer: {block}\nThe Abbot: {block}\n")
    table.do(f'own "{path.as_posix()}"', f"add {foe}", "fight party")
    table.do(f'attack Ada "{table.campaign.everyone()[-1].name}" d4 rolled 1')
    assert f"They fought {told}." in table.recap()


def test_the_players_recap_names_the_beaten_once(table):
    table.do("add 2 Sluggish", "fight party", 'attack Ada "Sluggish 1" d4 rolled 1')
    table.do('condition "Sluggish 1" Dead')
    assert "They fought 2 Sluggish. " in table.recap()
    table.do('condition "Sluggish 2" Dead')
    assert "They fought and defeated 2 Sluggish." in table.recap()
    assert "fell" not in table.recap()


def test_the_players_recap_has_the_loot_that_was_taken_openly(table):
    table.do("loot 9 water", "site blank Clinic", "room Clinic Lobby", "enter Clinic Lobby")
    table.do("add survivor Spy hidden", "give Ada Diary")
    table.do('plant Lobby "3 Fuel, Shotgun, Radio (bugged), Poison"')
    table.do("take 3 Fuel", "take Shotgun by Ada", "take Radio by Ada", "take Poison by Spy")
    assert "They came away with 3 Fuel, the Shotgun and the Radio." in table.recap()
    assert "bugged" not in table.players()


def test_the_players_recap_has_an_encounters_loot_once_it_is_taken(table):
    table.do("site blank Clinic", "room Clinic Lobby", "enter Clinic Lobby")
    table.do("prepare Toll 1 Raider", 'detail Toll "loot=Shotgun (jams), 2 Food, Radio (bugged)"')
    table.do("spring Toll wait")
    assert "Shotgun" not in table.recap() + table.players()
    offers = (offer for entry in table.session.whole_log for offer in entry.offers)
    table.perform(next(each.call for each in offers if each.label == "Take it all"))
    assert "They came away with the Shotgun, 2 Food and the Radio." in table.recap()
    assert "jams" not in table.players()


def test_the_players_recap_has_loot_that_went_to_the_stash(table):
    table.do("site blank Clinic", "room Clinic Lobby", "enter Clinic Lobby", "give Ada Shotgun")
    table.do(f'plant Lobby "{"Shotgun (jams), " * 4}"', "scavenge room")
    assert table.campaign.party.items
    assert "They came away with Shotgun ×4." in table.recap()
    assert "jams" not in table.players()


def test_the_recap_has_the_last_jots_and_the_running_countdowns(table):
    table.do("jot One", "jot Two", "jot Three", "jot Four", "roll Reaction")
    table.do("countdown Flood 6", "tick Flood", "countdown Fire 4 every watch paused")
    jots = [f"You jotted: {each}" for each in ("Two", "Three", "Four")]
    assert recap(table) == [*jots, "Countdowns: Flood, 1 of 6."]


def test_the_party_has_met_only_those_it_was_shown(table):
    table.do("add Hulk hidden", "add Raider", "add Runner", "add Toxic", "bench Toxic")
    table.do("alias Runner Girl", "fight party")
    assert recap(table) == ["The party met: Raider, Girl (really Runner)."]


def test_the_recap_lists_only_what_still_holds(table):
    table.do("add Runner hidden", "set Ada hp=3", "attack Runner Ada bite rolled 3")
    table.do("consequence Ada exhausted", "condition Ada Blind")
    assert recap(table) == ["Ada: Scar 3, Hobbled; Exhausted; Blind."]
    table.do("treat Ada", "clear Ada Exhausted")
    assert recap(table) == ["Ada: Blind."]
    table.do("set Ada str=0")
    assert recap(table) == ["Ada died."]
    table.do("clear Ada Dead")
    assert recap(table) == ["Ada: Blind."]
    table.do("set Ada str=0", "remove Ada")
    assert recap(table) == ["Ada died."]


@pytest.mark.parametrize(
    ("game", "lines", "fate"),
    [
        ("the-dead-are-coming", ("add survivor Ada", "rise Ada"), "turned into a zombie"),
        ("jaundice", ("add character Ada", "bite Ada 1", "next"), "turned into a zombie"),
        (
            "battleground",
            ("add soldier Ada", "wound Ada kia rolled 1", "next"),
            "rose as one of the Recently Deceased",
        ),
    ],
)
def test_one_who_has_turned_is_recalled_as_a_friend(game, lines, fate):
    with Table(game) as table:
        table.do(*lines)
        assert recap(table) == [f"Ada {fate}."]


def test_the_recap_names_the_room_in_which_play_stopped(table):
    table.do("site blank Clinic", "room Clinic Lobby", "enter Clinic Lobby")
    stopped = chronicle.recap(table.campaign, table.session.log, ())[0]
    assert stopped.endswith("stopped in 1 Lobby (Clinic).")


def test_last_time_has_the_summary_and_a_countdown_that_filled(table):
    table.do("countdown Horde 2", "tick Horde 2", "tonight Dusk")
    table.do('write Dusk private "Open with [[Horde|the horde]]."')
    told = ["Your summary: Open with the horde.", "Countdowns: Horde, full."]
    assert recap(table) == told
    table.do("new evening")
    assert recap(table) == told


def test_last_time_is_one_evening_though_two_were_played_at_a_sitting(table):
    table.do("countdown Horde 2", "tick Horde 2", "jot Old", "tonight Dusk")
    table.do("write Dusk private Stale", "new evening", "damage Ada 1", "jot New")
    assert recap(table) == ["You jotted: New"]

"""A remark on a piece of loot becomes the item's private note, and never reaches the players."""

import pytest
from table_top import Table
from twins import Twin, assert_alike

from refscreen.base import remarks
from refscreen.engine.text.commands import read_command
from refscreen.games.dead_are_coming.gear import carrying

ADA = "add survivor Ada hp=9 str=18 dex=10 wil=10 food=9 water=9"
PLAIN = "Shotgun, Tin of peaches, d4 Axes"
REMARKED = "Shotgun (it jams), Tin of peaches (poisoned, really), d4 Axes [stolen]"
USING = ['display Ada "Tin of peaches"', "fetch Ada Axe", "display Ada Shotgun"]


def in_a_room(loot):
    return ["site blank School", f'room School Hall "loot={loot}"', "enter School"]


def play_alike(one, other, lines):
    for line in lines:
        assert assert_alike(one, other, read_command(line)), line
    assert one.on_paper() == other.on_paper()


@pytest.mark.slow
@pytest.mark.parametrize("taking", [["take Shotgun", "take Tin", "take d4"], ["scavenge room"]])
def test_remarks_on_a_rooms_loot_reach_no_output(qapp, taking):
    with Table() as plain, Table() as remarked:
        one = Twin(plain, [ADA, "set party safe=yes", *in_a_room(PLAIN)])
        other = Twin(remarked, [ADA, "set party safe=yes", *in_a_room(REMARKED)])
        play_alike(one, other, [*taking, *USING])
        items = {item.name: item for item in remarked["Ada"].items}
        assert (items["Shotgun"].die, items["Shotgun"].secret) == (8, "it jams")
        assert items["Tin of peaches"].secret == "poisoned, really"
        assert items["Axe"].secret == "stolen"


@pytest.mark.slow
def test_remarks_reach_no_output_in_jaundice(qapp):
    with Table("jaundice") as plain, Table("jaundice") as remarked:
        one = Twin(plain, ["add character Ada", *in_a_room("Crowbar")])
        other = Twin(remarked, ["add character Ada", *in_a_room("Crowbar (bent, badly)")])
        play_alike(one, other, ["take Crowbar by Ada"])
        crowbar = remarked["Ada"].items[-1]
        assert (crowbar.name, crowbar.secret) == ("Crowbar", "bent, badly")
        assert crowbar.traits


def test_a_remark_on_an_encounters_loot_becomes_the_note():
    with Table() as table:
        table.do(ADA, "prepare Toll 1 Raider", 'detail Toll "loot=Shotgun (jams, often)"')
        table.do("spring Toll wait")
        offers = (offer for entry in table.session.whole_log for offer in entry.offers)
        table.perform(next(each.call for each in offers if each.label == "Take it all"))
        shotgun = table["Ada"].items[-1]
        assert (shotgun.name, shotgun.die, shotgun.secret) == ("Shotgun", 8, "jams, often")


@pytest.mark.parametrize("taking", ["take Shotgun", "scavenge room"])
@pytest.mark.parametrize("loot", ["Shotgun (with 3 Bullets)", "Shotgun with 3 Bullets"])
def test_resources_in_a_remark_do_not_replace_the_item(loot, taking):
    with Table() as table:
        table.do(ADA, *in_a_room(f"{loot}, Box with 5 Bullets"), taking)
        shotgun = table["Ada"].items[-1]
        assert (shotgun.name, shotgun.die, shotgun.secret) == ("Shotgun", 8, "with 3 Bullets")
        assert table.campaign.party.values.get("bullets", 0) == (5 if "room" in taking else 0)


def test_a_remark_on_supplies_is_told_to_the_referee_alone():
    with Table() as table:
        said = table.do(ADA, *in_a_room("3 Food (poisoned), 2 Water"), "scavenge room")
        assert "Your note on 3 Food: poisoned" in said
        assert said.count("Your note") == 1
        assert table.campaign.party.values["food"] == 3
        assert "poisoned" not in table.players()


@pytest.mark.parametrize(
    ("loot", "told"),
    [("a crowbar", "the Crowbar"), ("3 Food", "3 Food"), ("The Stand", "The Stand")],
)
def test_what_is_taken_has_one_article_at_most(loot, told):
    with Table() as table:
        table.do(ADA, *in_a_room(loot), f'take "{loot}" by Ada')
        assert table.session.showing().view.lines[-1][0].text == f"Ada takes {told}"


def test_give_keeps_a_name_as_it_is_typed():
    with Table() as table:
        table.do(ADA)
        table.do('give Ada "Rope (50 ft)"')
        assert table["Ada"].items[-1].name == "Rope (50 ft)"


@pytest.mark.parametrize(
    ("text", "item", "remark"),
    [
        ("Mallet (d6)", "Mallet (d6)", ""),
        ("Revolver (d6 gun) (stolen)", "Revolver (d6 gun)", "stolen"),
        ("Mallet (cursed) (d6)", "Mallet (d6)", "cursed"),
        ("Locket (personal) - a fake", "Locket (personal)", "a fake"),
        ("2 Axes: blunt", "2 Axes", "blunt"),
        ("Axe. It is cursed", "Axe", "It is cursed"),
        ("Box (holds a Knife (d4))", "Box", "(holds a Knife (d4))"),
        ("Dr. Hale's diary", "Dr. Hale's diary", ""),
        ("1,000 dollars", "1,000 dollars", ""),
        ("(under the bed) Rope", "Something", "(under the bed) Rope"),
    ],
)
def test_stats_stay_with_the_item(text, item, remark):
    with Table() as table:
        assert carrying.split_remark(table.session.game.rules, text) == (item, remark)


def test_a_name_from_the_gear_list_keeps_its_brackets():
    known = {"Rifle (scoped)"}.__contains__
    assert remarks.split("Rifle (scoped)", known) == ("Rifle (scoped)", "")
    assert remarks.split("Rifle (scoped) (jams)", known) == ("Rifle (scoped)", "jams")

"""Prepared encounters, players' names and the party's dead, by mouse."""

from refscreen.ui.panels.tracker.creature_menu import creature_menu


def test_a_death_opens_the_form_for_that_player(ref):
    ref.arrange("describe Ada player=Sam", "condition Ada Dead")
    ref.link("A new survivor for Sam…")
    assert ref.find("Player").text() == "Sam"
    ref.fill("Name", "Cy")
    ref.click("Join the party")
    assert ref["Cy"].player == "Sam"
    assert ref.line("Cy").subtitle.startswith("Sam · ")
    offers = ref.page.desk.open_offers(ref.session.log)
    assert "A new survivor for Sam…" not in [each.label for each in offers]


def test_a_character_s_death_opens_the_form_for_that_player(start, new_file):
    ref = start(new_file("jaundice"))
    ref.arrange("add character Ada player=Sam", "condition Ada Dead")
    ref.link("A new character for Sam…")
    ref.fill("Name", "Cy")
    ref.click("Join the party")
    assert ref["Cy"].player == "Sam"


def test_the_dead_are_laid_to_rest_from_their_row(ref):
    ref.arrange("condition Ada Dead")
    ref.row_menu("Ada", "Lay to rest")
    assert "Ada is not buried yet, and still has" in ref.log()
    ref.link("Bury with it all")
    assert "Ada" not in ref.titles()
    assert "Axe" in ref.log().splitlines()[-1]


def test_the_things_of_the_dead_are_shared_out_in_one_list_and_one_step(ref):
    ref.arrange("give Ada Rope", "condition Ada Dead")
    ref.row_menu("Ada", "Lay to rest")
    ref.link("Share out and bury…")
    ref.click("Who takes: Rope")
    ref.choose("Leave it")
    ref.click("Hand out and bury")
    assert "Ada" not in ref.titles()
    assert "Axe" in [item.name for item in ref["Ben"].items]
    assert "Rope" in ref.log().splitlines()[-1]
    ref.arrange("undo")
    assert {"Axe", "Rope"} <= {item.name for item in ref["Ada"].items}


def test_an_encounter_is_described_cast_played_and_reset(ref):
    ref.arrange("add Avenger as Vane", "send Vane")
    ref.page.panel("Bestiary").open_at()
    ref.click("New encounter")
    ref.fill("Name", "Toll")
    ref.fill("Only you", "They want the medicine")
    ref.fill("Loot", "6 Food")
    ref.click("This hex")
    ref.click("Save")
    ref.click("More for Toll")
    ref.choose("People who are brought", "Vane")
    ref.click("Start Toll")
    (plan,) = ref.campaign.plans.values()
    assert (plan.played, plan.loot, plan.place) == (True, "6 Food", ref.campaign.party.hex)
    assert ref.campaign.belongs_in_fight(ref["Vane"])
    assert "They want the medicine" in ref.log()
    assert ref.page.ranges.in_front
    ref.page.panel("Bestiary").open_at()
    ref.click("More for Toll")
    ref.choose("Played")
    assert not any(each.played for each in ref.campaign.plans.values())


def test_the_party_tab_shows_the_group_in_focus(ref):
    ref.arrange("split Ben as Scouts")
    ref.page.panel("Party").open_at()
    ref.arrange("focus Scouts")
    names = [each.text() for each in ref.labels()]
    assert "Scouts: this group has its own stash and vehicles" in names
    assert ref.find("Ben: Food")
    assert "Ada" not in names


def test_someone_unseen_can_be_shown_or_kept_unseen(ref):
    ref.arrange("add Raider as Moss neutral")
    labels = [each.label for each in creature_menu(ref.page.desk, [ref["Moss"]])]
    assert "Show to the players" in labels
    assert "Hide from the players" not in labels
    assert "Rename…" not in labels
    ref.row_menu("Moss", "Keep unseen, even in a fight")
    assert ref["Moss"].hidden


def test_part_of_a_horde_is_put_in_a_prepared_encounter(ref):
    ref.arrange("add 5 Raider", "prepare Toll 1 Hulk")
    ref.page.panel("Bestiary").open_at()
    ref.click("More for Toll")
    ref.choose("People who are brought", "Raider: 0 of 5", "2")
    ref.click("More for Toll")
    ref.choose("People who are brought", "Raider: 2 of 5", "Choose them…")
    ref.click("Raider 5")
    ref.click("OK")
    (plan,) = ref.campaign.plans.values()
    assert list(map(ref.campaign.name_of, plan.people)) == ["Raider 1", "Raider 2", "Raider 5"]

"""Looting, stored items, uses and lights, by mouse."""

import pytest


def names(items):
    return [each.name for each in items]


def press_the_button_of(ref, picker, name):
    at = [each.text for each in picker.picks].index(name)
    ref.click_at(picker.viewport(), picker.plus_area(at).center().toPoint())


def choose_taker(ref, thing, taker):
    ref.click(f"Who takes: {thing}")
    ref.choose(taker)


@pytest.fixture
def won(ref):
    ref.arrange(
        "set party vehicle=tank",
        "add Extra as Cy",
        "give Cy Katana",
        "give Cy Rope",
        "give Cy Net",
        "give Cy 4 Fuel",
        "fight party",
        "set Cy str=0",
        "end fight",
    )
    return ref


def test_the_fallen_are_looted_from_one_list_in_one_step(won):
    panel = won.page.panel("Loot")
    assert panel.isHidden()
    before = won.campaign
    won.link("Share it out…")
    assert won.dialog() is None
    choose_taker(won, "Katana", "Ben")
    choose_taker(won, "Rope", "Tank")
    choose_taker(won, "Net", "Leave it")
    won.click("Hand it out")
    assert "Katana" in names(won["Ben"].items)
    assert names(won.campaign.party.cargo["Tank"]) == ["Rope"]
    assert names(won["Cy"].items) == ["Net"]
    assert won.campaign.party.values["fuel"] == 4
    assert panel.isHidden()
    assert won.page.map.in_front
    won.click("Undo")
    assert won.campaign.creatures == before.creatures
    assert won.campaign.party == before.party


def test_the_list_closes_when_its_offer_is_taken_in_the_log(won):
    won.link("Share it out…")
    won.link("Take it all")
    assert won.page.panel("Loot").isHidden()
    assert not won["Cy"].items


def test_a_dead_survivor_is_looted_from_their_row(ref):
    ref.arrange("give Ben Rope", "set Ben str=0")
    ref.click_row("Ben")
    ref.click("Share out their things…")
    ref.click("All to…")
    ref.choose("Stash")
    ref.click("Hand it out")
    assert "Rope" in names(ref.campaign.party.items)
    assert not ref["Ben"].items


def test_a_finding_that_is_left_indoors_lies_in_the_room(ref):
    ref.arrange("site blank Mill", "room Mill Hall", "enter Mill", "roll Carrying rolled 66")
    ref.link("Share it out…")
    choose_taker(ref, "Improvised Spear (d6)", "Leave it")
    ref.click("Hand it out")
    assert ref.campaign.pages[ref.campaign.party.room].about.loot == ("Improvised Spear (d6)",)


def test_an_item_goes_to_the_stash_and_on_to_a_vehicle(ref):
    ref.arrange("give Ada Rope", "set party vehicle=tank")
    ref.row_menu("Ada", "Open the sheet")
    ref.pick(ref.page.panel("Sheet").body.inventory.list, "Rope")
    ref.choose("Hand to", "Stash")
    ref.menu("View", "Party")
    stores = ref.page.panel("Party").body.stores
    ref.pick(stores.cards[0].list, "Rope")
    ref.choose("Hand to", "Tank")
    assert [card.list.accessibleName() for card in stores.cards] == ["Tank"]
    assert "1 slot · 4 seats" in [each.text() for each in ref.labels()]


def test_one_click_spends_a_use_or_switches_a_light(ref):
    ref.arrange("give Ada Medkit", "item Ada Medkit uses=2", "give Ada Torch")
    ref.row_menu("Ada", "Open the sheet")
    inventory = ref.page.panel("Sheet").body.inventory.list
    press_the_button_of(ref, inventory, "Medkit")
    assert ref["Ada"].items[-2].used == 1
    press_the_button_of(ref, inventory, "Torch")
    assert [chip.text for chip in ref.line("Ada").chips] == ["Torch · 6 turns"]
    coming = [text for _, text in ref.page.desk.game.upcoming(ref.campaign)]
    assert "Ada's Torch goes out" in coming
    ref.row_menu("Ada", "Put out the Torch")
    assert not ref["Ada"].items[-1].is_lit


def test_the_things_of_the_living_are_divided_in_one_list(ref):
    ref.arrange("give Ada Rope", "divide Ada")
    assert not ref.session.pending
    ref.link("Share it out…")
    ref.click("Who takes: Axe")
    ref.choose("Leave it")
    ref.click("Hand it out")
    assert "Axe" in [item.name for item in ref["Ada"].items]
    assert "Rope" not in [item.name for item in ref["Ada"].items]
    assert "Rope" in [item.name for item in ref["Ben"].items]


@pytest.mark.parametrize("finding", ["roll Carrying", "add Raider; fight; set Raider str=0"])
def test_loot_is_on_offer_only_where_it_was_found(ref, finding):
    ref.arrange("place 0303", *finding.split("; "))
    if ref.campaign.fighting:
        ref.arrange("end fight")

    def is_on_offer():
        offers = (offer for entry in ref.session.log for offer in entry.offers)
        return any(o.call.action == "scavenge" and ref.page.desk.open_offer(o.id) for o in offers)

    assert is_on_offer()
    ref.arrange("place 0304")
    assert not is_on_offer()

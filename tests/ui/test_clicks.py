"""What the frequent tasks cost, counted in clicks and keys."""

from functools import partial

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QDialog
from site_clicks import click_door, click_on_card, click_room

from refscreen.model.hexes import neighbour
from refscreen.model.sites import room_of
from refscreen.session import shipped


class PopUps(QObject):
    def __init__(self):
        super().__init__()
        self.seen = []

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Show and isinstance(watched, QDialog):
            self.seen.append(watched.windowTitle())
        return False


@pytest.fixture(autouse=True)
def no_pop_ups(qapp):
    watch = PopUps()
    QApplication.instance().installEventFilter(watch)
    yield
    QApplication.instance().removeEventFilter(watch)
    assert watch.seen == []


def cost(ref, *steps):
    before = ref.clicks
    for step in steps:
        step()
    return ref.clicks - before


def test_a_full_attack_with_its_saves(ref):
    ref.arrange("set Ada hp=0 str=20 max_str=20", "add Runner", "fight enemy")
    assert cost(ref, lambda: ref.click("Bite d6"), lambda: ref.click_row("Ada")) == 2
    line = ref.log().splitlines()[-1]
    assert line.startswith("Runner attacks Ada (Bite)")
    assert ". STR save" in line
    assert "Infection: STR save" in line


def test_typed_damage(ref):
    assert cost(ref, lambda: ref.click_bar("Ada", 0), lambda: ref.enter("3")) == 3
    assert ref["Ada"].values["hp"] == 1


def test_the_next_turn(ref):
    ref.arrange("add Runner", "fight party")
    assert cost(ref, lambda: ref.click("Next")) == 1
    assert ref.campaign.fight.active == ref["Ben"].row


def test_a_table_roll(ref):
    assert cost(ref, lambda: ref.pick(ref.page.tables.list, "Findings")) == 1
    assert ref.session.log[-1].result.table.endswith("Findings")


@pytest.mark.parametrize("by_key", [False, True])
def test_a_watch_of_travel_on_a_chosen_route(ref, by_key):
    ref.click_hex(neighbour(neighbour(ref.campaign.party.hex, 1), 1))
    began = ref.campaign.clock.seconds
    step = (lambda: ref.ctrl(Qt.Key.Key_G)) if by_key else (lambda: ref.click("Travel one watch"))
    assert cost(ref, step) == 1
    assert began < ref.campaign.clock.seconds <= began + 6 * 3600


def test_revealing_a_hex(ref):
    at = neighbour(neighbour(ref.campaign.party.hex, 1), 1)
    ref.click("Reveal")
    assert at not in ref.session.player_view().tiles
    assert cost(ref, lambda: ref.click_hex(at)) == 1
    assert at in ref.session.player_view().tiles


def test_sending_someone_away_and_bringing_them_back(ref):
    ref.arrange("add Raider")
    assert cost(ref, lambda: ref.row_menu("Raider", "Send off stage")) == 2
    assert ref["Raider"].where is None
    back = (lambda: ref.click_row("Elsewhere"), lambda: ref.click_row("Raider", "link"))
    assert cost(ref, *back) == 2
    assert ref.campaign.is_here(ref["Raider"])


def test_sending_someone_to_a_hex(ref):
    ref.arrange("add Raider", "add Hulk")
    at = neighbour(ref.campaign.party.hex, 1)
    steps = (lambda: ref.row_menu("Hulk", "Send to a hex…"), lambda: ref.click_hex(at))
    assert cost(ref, *steps) == 3
    ref.click_hex(at)
    assert cost(ref, lambda: ref.row_menu("Raider", f"Send to {at}")) == 2
    assert ref["Raider"].where == ref["Hulk"].where == at


@pytest.mark.parametrize("by_key", [False, True])
def test_cutting_to_another_group(ref, by_key):
    ref.arrange("split Ben as Scouts")
    step = (lambda: ref.ctrl(Qt.Key.Key_J)) if by_key else (lambda: ref.click("Scouts"))
    assert cost(ref, step) == 1
    assert ref.titles() == ["Scouts", "Ben", "Elsewhere"]


def test_a_new_survivor(ref):
    assert cost(ref, lambda: ref.click("Roll a survivor")) == 1
    assert len(ref.campaign.living_party()) == 3


@pytest.mark.slow
def test_a_fight_and_a_journey_with_real_dice_ask_in_the_window(ref):
    ref.arrange("dice table", "weather Snowstorm", "add Exploding", "add 4 Sluggish")
    ref.click("Fight")
    ref.choose("DEX saves decide")
    ref.enter("1", "1")
    ref.click("Axe d6")
    ref.click_row("Exploding")
    ref.enter("6", "6", "2")
    assert ref.session.pending.prompt.decision
    ref.click("Apply")
    ref.click("End")
    ref.click_hex(neighbour(ref.campaign.party.hex, 1))
    ref.click("Travel one watch")
    assert ref.session.pending.prompt.requests[0].reason == "Snowstorm"
    ref.click("Roll the rest")
    assert "in the Snowstorm" in ref.log()


# The adventure, from the layout in which it opens


@pytest.fixture
def adventure(start, monkeypatch):
    monkeypatch.setattr(shipped, "beginning", partial(shipped.beginning, seed=1))
    ref = start()
    ref.click("Play Milking Time")
    return ref


@pytest.fixture
def dairy(adventure):
    """The party has just come into the yard."""
    adventure.arrange("place 0705", 'enter "Sallow Dairy"')
    return adventure


def room_name(ref):
    return room_of(ref.campaign.pages[ref.campaign.party.room]).name


def page_called(ref, title):
    return next(each for each in ref.campaign.pages.values() if each.title == title)


@pytest.mark.parametrize("table", ["Small Town Places", "Big City Places"])
@pytest.mark.slow
def test_from_a_rolled_place_to_its_first_room(adventure, table):
    ref = adventure
    ref.arrange(f"roll {table} total=22")
    assert cost(ref, lambda: ref.click("Make it a site"), lambda: ref.click("Enter here")) == 2
    assert ref.page.site.in_front
    assert ref.page.site.body.card.title.text() == room_name(ref)


@pytest.mark.slow
def test_the_next_room_on_the_plan(dairy):
    assert cost(dairy, lambda: click_room(dairy, 2), lambda: click_room(dairy, 2)) == 2
    assert room_name(dairy) == "Kitchen"


@pytest.mark.slow
def test_the_next_room_from_the_card(dairy):
    steps = (lambda: dairy.click("Ways out"), lambda: dairy.choose("Go: 2 Kitchen"))
    assert cost(dairy, *steps) == 2
    assert room_name(dairy) == "Kitchen"


@pytest.mark.slow
def test_a_search(dairy):
    dairy.arrange("go Kitchen")
    assert cost(dairy, lambda: dairy.click("Search")) == 1
    assert room_of(dairy.campaign.pages[dairy.campaign.party.room]).is_searched


@pytest.mark.slow
def test_a_noise(dairy):
    said = len(dairy.log())
    assert cost(dairy, lambda: dairy.click("Noise")) == 1
    assert "noise" in dairy.log()[said:]


@pytest.mark.slow
def test_switching_group_indoors(dairy):
    scout = dairy.campaign.living_party()[0].name
    dairy.arrange(f'split "{scout}" as Scouts', "go Kitchen")
    assert cost(dairy, lambda: dairy.click("Scouts")) == 1
    assert dairy.campaign.party.name == "Scouts"
    assert dairy.page.site.body.card.title.text() == "Yard"


@pytest.mark.parametrize("scene", [(), ("add 3 Sluggish", "fight party")], ids=["calm", "fight"])
@pytest.mark.slow
def test_showing_a_handout_and_ticking_a_countdown(dairy, scene):
    dairy.arrange(*scene)
    assert cost(dairy, lambda: dairy.click("Show The herd book")) == 1
    assert dairy.session.player_view().poster.title == "The herd book"
    filled = page_called(dairy, "The bearing").about.filled
    assert cost(dairy, lambda: tick(dairy, "The bearing")) == 1
    assert page_called(dairy, "The bearing").about.filled == filled + 1


def tick(ref, title):
    coming = ref.page.tracker.coming.list
    at = [each.text for each in coming.picks].index(title)
    ref.click_at(coming.viewport(), coming.plus_area(at).center().toPoint())


@pytest.mark.slow
def test_a_running_countdown_is_not_crowded_out_by_full_ones(ref):
    ref.arrange("countdown Dam 2", "countdown Fire 2", *["tick Dam", "tick Fire"] * 2)
    ref.arrange("countdown Horde 4")
    assert cost(ref, lambda: tick(ref, "Horde")) == 1
    assert page_called(ref, "Horde").about.filled == 1


@pytest.mark.slow
def test_jotting_a_line(dairy):
    words = "Cobb lied"
    steps = (lambda: dairy.press(Qt.Key.Key_F2), lambda: dairy.enter(words))
    assert cost(dairy, *steps) == 1 + len(f"{words}\n")
    assert dairy.log().endswith(words)


@pytest.mark.slow
def test_finding_a_persons_page(dairy):
    words = "marit"
    steps = (lambda: dairy.ctrl(Qt.Key.Key_K), lambda: dairy.enter(words))
    assert cost(dairy, *steps) == 1 + len(f"{words}\n")
    journal = dairy.page.panel("Journal")
    assert journal.in_front
    assert journal.body.view.title.text() == "Marit Sallow"


@pytest.mark.slow
def test_correcting_a_die(dairy):
    dairy.arrange("roll d20 rolled 3")
    ((_, area),) = dairy.page.log.dice.in_sight()
    log = dairy.page.log.view.viewport()
    steps = (lambda: dairy.click_at(log, area.center()), lambda: dairy.enter("17"))
    assert cost(dairy, *steps) == 1 + len("17\n")
    assert "[17]" in dairy.log().splitlines()[-1]


def take_the_rest(ref):
    """Answers whatever the window asks about real dice."""
    while ref.session.pending:
        ref.click("Apply" if ref.session.pending.prompt.decision else "Roll the rest")


def play(ref, button):
    ref.click(button)
    take_the_rest(ref)


def walk_to(ref, room):
    click_room(ref, room)
    play(ref, "Go here")


@pytest.mark.slow
@pytest.mark.parametrize("dice", ["program", "all"])
def test_exploring_talking_and_fighting_open_no_dialog(adventure, dice):
    """`no_pop_ups` fails it if one opens."""
    ref = adventure
    ref.arrange(f"dice {dice}")
    explore(ref)
    talk(ref)
    fight(ref)


def explore(ref):
    dairy = page_called(ref, "Sallow Dairy").about.hex
    ref.click("Map")
    ref.click_hex(dairy)
    play(ref, "Travel one watch")
    ref.arrange(f"place {dairy}")
    take_the_rest(ref)
    ref.click_hex(dairy)
    play(ref, "Enter Sallow Dairy")
    ref.click("Show players", ref.page.site)
    take_the_rest(ref)
    walk_to(ref, 2)
    play(ref, "Search")
    ref.link("Share it out…")
    play(ref, "Hand it out")
    assert ref.page.site.in_front
    play(ref, "Noise")
    tick(ref, "The bearing")
    walk_to(ref, 4)
    click_door(ref, 4, 5)
    ref.choose("Force it", "Dutch")
    take_the_rest(ref)
    walk_to(ref, 2)
    assert room_name(ref) == "Kitchen"


def talk(ref):
    click_on_card(ref, "Show players: Marit Sallow")
    ref.ctrl(Qt.Key.Key_K)
    ref.enter("marit")
    play(ref, "Introduce")
    assert ref.session.player_view().poster.title == "Marit Sallow"
    ref.ctrl(Qt.Key.Key_K)
    ref.enter("roll Reaction")
    take_the_rest(ref)
    ref.click_row("Ines")
    ref.click("Save")
    ref.choose("WIL")
    take_the_rest(ref)
    play(ref, "Show The herd book")
    ref.press(Qt.Key.Key_F2)
    ref.enter("She offers milk")
    assert "WIL save" in ref.log()


def fight(ref):
    ref.click("Add")
    ref.enter("Hulk")
    take_the_rest(ref)
    ref.click("Fight")
    ref.choose("DEX saves decide")
    take_the_rest(ref)
    ref.click_row("Ines")
    ref.click("Hammer d4")
    ref.click_row("Hulk")
    take_the_rest(ref)
    play(ref, "Next")
    ref.click_row("Hulk")
    ref.click("Slam d8")
    ref.click_row("Sam")
    take_the_rest(ref)
    ref.ctrl(Qt.Key.Key_K)
    ref.enter("damage June 40")
    take_the_rest(ref)
    assert not ref["June"].alive
    play(ref, "Stress d4")
    play(ref, "End")
    assert "Hulk attacks Sam" in ref.log()
    assert not ref.campaign.fighting

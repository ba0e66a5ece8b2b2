"""What the frequent tasks cost, counted in clicks and keys."""

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication, QDialog

from refscreen.model.hexes import neighbour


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

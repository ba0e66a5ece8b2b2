"""What the referee has put on the player screen comes down when play or the evening moves on."""

import pytest
from table_top import Table


def view(table):
    return table.session.showing().view


@pytest.mark.parametrize(
    "line", ["new evening", "save Ada str", "reveal Runner", "enter Lock Hall"]
)
def test_a_card_gives_way_unless_it_is_pinned(table, line):
    table.do("site blank Lock", "room Lock Hall", "add Runner hidden", "card Dusk", line)
    assert view(table).poster is None
    table.do("undo", "scene card", line)
    assert view(table).poster


def test_a_card_outlasts_what_is_done_in_secret(table):
    table.do("card Dusk", "jot Soon", "add Runner hidden", "save Runner str", "give Ada Rope")
    assert view(table).poster


def test_a_recap_gives_way_to_a_door_roll_that_takes_no_time():
    with Table("jaundice") as table:
        table.do("add character Ada", "site blank Lock", "room Lock Hall", "room Lock Vault")
        table.do("door Lock Hall Vault locked", "enter Lock Hall", "tonight", 'present "Evening 1"')
        assert view(table).poster
        table.do("force Vault by Ada")
        assert view(table).poster is None


@pytest.mark.parametrize(("scene", "stays"), [("title", True), ("break", False)])
def test_only_a_title_outlasts_the_evening(table, scene, stays):
    table.do(f"scene {scene}", "new evening")
    assert bool(view(table).tableau) == stays


def test_no_old_line_lingers_under_a_card(table):
    table.do("loot 3 food")
    assert view(table).lines
    table.do("card Dusk")
    assert not view(table).lines

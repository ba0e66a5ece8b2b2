"""What the referee takes back leaves the screen at once, even while that is behind play."""

import pytest
from table_top import Table
from viewer import Viewer

WAITING = ("screen timed=on", "damage Ada 1")
CLINIC = (
    "site blank Clinic",
    *(f"room Clinic {name}" for name in ("Lobby", "Vault", "Ward")),
    "door Clinic outside Lobby open",
    "door Clinic Lobby Vault closed",
    "door Clinic Lobby Ward closed",
    "site set Clinic safe=yes",
    "enter Clinic",
)


@pytest.fixture
def table():
    with Table() as table:
        table.do("add survivor Ada hp=6")
        yield table


def behind(table, *lines):
    """The view on the air after those commands, while a result from before them waits."""
    viewer = Viewer(table.session)
    table.do(*WAITING, *lines)
    assert viewer.air.view.cards[0].meters[0].value == 6
    return viewer.air.view


def test_a_hidden_hex_goes(table):
    table.do("reveal 0101")
    assert "0101" not in map(str, behind(table, "hide 0101").tiles)


def test_a_hex_s_name_goes(table):
    table.do("reveal 0101", "label 0101 Bunker")
    assert "Bunker" not in repr(behind(table, "label 0101 Barn"))


def test_a_hex_that_is_found_waits(table):
    assert "0101" not in map(str, behind(table, "reveal 0101").tiles)


def test_a_countdown_that_is_taken_down_goes(table):
    table.do("countdown Flood 6 public")
    assert table.session.live.view.countdowns
    assert behind(table, "erase Flood").countdowns == ()


@pytest.mark.parametrize(
    "lines",
    [
        ["mark room Vault unknown"],
        ["mark room Vault seen"],
        ["mark room Ward visited", "mark room Vault unknown"],
        ["mark room Vault unknown", "leave"],
    ],
)
def test_a_room_that_is_taken_back_goes_and_one_that_is_found_waits(table, lines):
    table.do(*CLINIC, "mark room Vault visited")
    assert "Vault" in repr(table.session.live.view.plan)
    rooms = behind(table, *lines).plan.sketch.rooms
    assert [each.name for each in rooms if each.name] == ["Lobby"]


def test_a_door_that_is_made_secret_goes(table):
    table.do(*CLINIC)
    before = table.session.live.view.plan
    plan = behind(table, "door Clinic Lobby Vault secret").plan
    assert plan == table.session.live.view.plan != before


@pytest.mark.parametrize("lines", [[], ["alias Moss Stranger"]])
def test_a_face_that_is_changed_goes(table, lines):
    chosen = " disguise" if lines else ""
    table.do("add Raider as Moss", "reveal Moss", *lines, f"face Moss emblem=clown{chosen}")
    assert behind(table, f"face Moss emblem=farmer{chosen}").cards[1].face.emblem == "farmer"


def test_the_roll_of_the_dead_waits_for_the_reveal(table):
    table.do("add survivor Ben", "add survivor Cy", "damage Ben 99")
    view = behind(table, "damage Cy 99", "rise Cy", "scene dead")
    assert [each.name for each in view.tableau.sitters] == ["Ben"]

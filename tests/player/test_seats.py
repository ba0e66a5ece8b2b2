"""Each player's seat, which the lower thirds and the cameras go by."""

import pytest

from refscreen.player.gate import publish


@pytest.fixture
def seats_after(table):
    table.do("dice program")
    table.do("describe Ada player=Sam")
    table.do("add survivor Ben")
    table.do("add survivor Cy player=Kit")

    def played(*lines):
        for line in lines:
            table.do(line)
        session = table.session
        return [list(seat) for seat in publish(session.game, session.campaign).view.seats]

    return played


def test_a_successor_takes_the_seat_of_their_player(seats_after):
    assert seats_after("condition Ada Dead") == [["Ada"], ["Ben"], ["Cy"]]
    assert seats_after("add survivor Eve player=sam") == [["Eve"], ["Ben"], ["Cy"]]
    assert seats_after("bury Ada") == [["Eve"], ["Ben"], ["Cy"]]


def test_a_seat_with_no_player_is_kept_until_it_is_handed_on(seats_after):
    assert seats_after("condition Ben Dead", "add survivor Eve")[1:] == [["Ben"], ["Cy"], ["Eve"]]
    handed_on = seats_after("describe Ben player=Jo", "describe Eve player=Jo")
    assert handed_on == [["Ada"], ["Eve"], ["Cy"]]


@pytest.mark.parametrize("leaving", ["hide Ben", "bench Ben", "side Ben enemy"])
def test_nobody_moves_when_someone_leaves_the_screen(seats_after, leaving):
    assert seats_after(leaving) == [["Ada"], [], ["Cy"]]


def test_a_secret_change_of_side_moves_nobody(seats_after):
    assert seats_after("hide Ben", "side Ben enemy") == [["Ada"], [], ["Cy"]]


def test_someone_who_was_never_shown_leaves_no_gap(seats_after):
    seats = seats_after("add survivor Mole hidden", "add survivor Eve")
    assert seats == [["Ada"], ["Ben"], ["Cy"], ["Eve"]]


def test_nobody_moves_when_a_survivor_who_has_turned_is_removed(seats_after):
    assert seats_after("rise Ben", "remove Ben") == [["Ada"], [], ["Cy"]]


@pytest.mark.parametrize("leaving", ["remove Ben", "send Ben"])
def test_a_spare_leaves_no_gap(seats_after, leaving):
    assert seats_after(leaving) == [["Ada"], ["Cy"]]


@pytest.mark.parametrize("leaving", ["remove Ben", "send Ben"])
def test_someone_who_has_fought_keeps_their_seat(seats_after, leaving):
    assert seats_after("add Hulk", "fight party", leaving) == [["Ada"], [], ["Cy"]]

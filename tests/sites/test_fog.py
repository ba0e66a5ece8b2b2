"""A doorway lifts the fog for a group beside it, however it comes to be open."""

import pytest

from refscreen.model.sites import all_sites, building

CLINIC = [
    "add survivor Zed hp=4",
    "site blank Clinic",
    "room Clinic Lobby",
    "room Clinic Hall",
    "room Clinic Morgue",
    "door Clinic Lobby Hall closed",
    "enter Clinic",
    "split Zed as Scouts",
    "go Hall",
]


def morgue(table):
    pages = table.campaign.pages
    return building(pages, all_sites(pages)[0].id).rooms[3].state


@pytest.mark.parametrize("focus", [[], ["focus Scouts"]])
def test_any_group_beside_a_new_doorway_sees_through_it(table, focus):
    table.do(*CLINIC, *focus, "door Clinic Hall Morgue open")
    assert morgue(table) == "seen"


def test_a_room_that_is_marked_unknown_stays_so_when_a_far_door_changes(table):
    table.do(*CLINIC, "door Clinic Hall Morgue open", "mark room Morgue unknown")
    table.do("door Clinic Lobby outside locked")
    assert morgue(table) == "unknown"

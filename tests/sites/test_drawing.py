"""Drawing a site: shapes, and the doors, windows, stairs and furniture that follow them."""

import random
from contextlib import suppress
from itertools import combinations

import pytest
from table_top import Table

from refscreen.actions.sites.shapes import shapes_on
from refscreen.base.errors import Refused
from refscreen.model.sites import all_sites, building
from refscreen.sites.geometry import area, holds
from refscreen.sites.outlines import along, overlap

HALL = '"1 Hall (Inn)"'
BAR = '"2 Bar (Inn)"'


@pytest.fixture
def table():
    """Two rooms side by side, with a front door, a door between them and a window."""
    with Table() as made:
        made.do(
            "site blank Inn",
            "draw room Inn 0,0 4,4 name=Hall",
            "draw room Inn 4,0 8,4 name=Bar",
            "draw door Inn 0,1.5",
            "draw door Inn 4,2.5",
            "draw window Inn 8,0.5",
        )
        yield made


def inn(table):
    return building(table.campaign.pages, all_sites(table.campaign.pages)[0].id)


def openings(table):
    found = inn(table).site.openings
    return [(each.room, each.beyond, each.at and each.at.middle) for each in found]


def floor_of(table, key):
    shape = inn(table).rooms[key].shape
    return area(shape.outline) - sum(map(area, shape.holes))


def test_an_opening_joins_what_is_on_its_two_sides(table):
    assert openings(table) == [(1, None, (0, 1.5)), (1, 2, (4, 2.5)), (2, None, (8, 0.5))]
    table.do("draw flip Inn 2", "draw wall Inn 1")
    assert [each.kind for each in inn(table).site.openings] == ["window", "window"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("draw room Inn 3,3 5,5", "overlap 1 Hall"),
        ("draw room Inn 1,1 2,2", "overlap 1 Hall"),
        ("draw room Inn 0,0 4,4", "overlap 1 Hall"),
        ("draw room Inn 9,0 9,4", "no floor"),
        ("draw room Inn 10,0 14,4 14,0 10,3", "cannot cross"),
        ("draw room Inn 10,0 14,4 floor=3", "no floor 3"),
        ("draw room Inn 10,0 1.2.3,4", "not a point"),
        ("draw door Inn 2,2", "no wall"),
        ("draw window Inn 4,2.4", "already has"),
        (f"draw move {HALL} 1,0", "overlap 2 Bar"),
        (f"draw more {HALL} -2,-2 0,0", "in 2 pieces"),
        (f"draw more {HALL} 4,1 8,2", "2 Bar in 2 pieces"),
        (f"draw outline {HALL} 0,0 9,4", "nothing of 2 Bar"),
        (f"draw less {HALL} 20,0 24,4", "None of that"),
        ("furniture add Inn bed 20,20", "in a room"),
        ("floor remove Inn 0", "at least one floor"),
    ],
)
def test_what_cannot_be_drawn_is_refused(table, line, cause):
    with pytest.raises(Refused, match=cause):
        table.do(line)


def test_a_room_grows_into_an_l(table):
    table.do(f"draw more {HALL} 0,4 6,6")
    assert len(inn(table).rooms[1].shape.outline) == 6
    assert floor_of(table, 1) == 28


def test_a_pushed_wall_takes_its_door_and_its_neighbour_s_floor(table):
    table.do(f"draw outline {HALL} -3,0 6,4")
    assert openings(table)[:2] == [(1, None, (-3, 1.5)), (1, 2, (6, 2.5))]
    assert floor_of(table, 2) == 8


def test_a_door_between_parted_rooms_comes_back_when_they_meet(table):
    table.do("furniture add Inn bed 6,2", f"draw move {BAR} 3,1")
    assert openings(table)[1:] == [(1, 2, None), (2, None, (11, 1.5))]
    assert inn(table).rooms[2].shape.furniture[0].box.middle == pytest.approx((9, 3))
    table.do(f"draw move {BAR} -7,3")
    assert openings(table)[1] == (1, 2, (2, 4))


def test_a_front_door_leads_into_a_room_that_is_built_against_it(table):
    table.do("draw room Inn -2,0 0,3")
    assert openings(table)[0] == (1, 3, (0, 1.5))


def test_a_listed_room_gets_a_shape_and_its_door_a_place(table):
    table.do("room Inn Store", "door Inn Store Bar locked", 'draw outline "3 Store" 4,4 8,6')
    assert openings(table)[3] == (3, 2, (6, 4))
    assert inn(table).site.openings[3].state == "locked"


def test_open_ground_makes_way_for_a_hut_and_closes_behind_it(table):
    table.do("draw room Inn 0,4 10,14 name=Yard", 'draw ground "3 Yard"')
    table.do("draw room Inn 2,6 4,8 name=Hut", "draw door Inn 2,6.5", 'draw move "4 Hut" 1,1')
    assert floor_of(table, 3) == 96
    assert openings(table)[3] == (4, 3, (3, 7.5))
    table.do('erase "4 Hut"')
    assert floor_of(table, 3) == 100


def test_stairs_add_the_floor_and_a_landing_and_go_with_them(table):
    table.do(f"draw stairs {HALL} 1.5,1.5 up", "floor name Inn 1 Attic")
    assert [each.title for each in inn(table).site.floors] == ["Ground", "Attic"]
    assert inn(table).exits(3) == [1]
    table.do(f"draw move {HALL} 0,-1")
    stairs = inn(table).site.openings[3]
    assert (stairs.at.middle, stairs.lands.middle) == ((1.5, 0.5), (1.5, 1.5))
    table.do("floor remove Inn 1")
    assert inn(table).exits(1) == [2]


def test_a_scale_stretches_the_whole_floor(table):
    table.do("floor scale Inn 0 0,0 4,0 40")
    assert floor_of(table, 2) == 64
    assert openings(table)[1] == (1, 2, (8, 5))


def test_furniture_is_moved_to_the_next_room_and_removed(table):
    table.do("furniture add Inn bed 1,1", f"furniture move {HALL} 1 6,2 turn=90")
    assert [len(each.shape.furniture) for each in inn(table).rooms.values()] == [0, 1]
    assert inn(table).rooms[2].shape.furniture[0].turn == 90
    table.do(f"furniture remove {BAR} 1")
    assert inn(table).rooms[2].shape.furniture == ()


def a_stroke(site, rng):
    def point():
        return f"{rng.randint(-3, 11)},{rng.randint(-3, 8)}"

    room = f'"{rng.choice(list(site.pages.values())).title}"'
    return rng.choice(
        [
            f"draw room Inn {point()} {point()}",
            f"draw room Inn {point()} {point()} {point()}",
            f"draw more {room} {point()} {point()}",
            f"draw more {room} {point()} {point()} {point()}",
            f"draw less {room} {point()} {point()}",
            f"draw move {room} {rng.randint(-2, 2)},{rng.randint(-2, 2)}",
            f"draw door Inn {point()}",
        ]
    )


@pytest.mark.parametrize("seed", range(3))
def test_no_drawing_leaves_an_overlap_or_a_door_off_its_wall(table, seed):
    rng = random.Random(seed)
    for _ in range(60):
        with suppress(Refused):
            table.do(a_stroke(inn(table), rng))
    shapes = shapes_on(inn(table), 0)
    assert not any(overlap(*pair) for pair in combinations(shapes.values(), 2))
    for each in inn(table).site.openings:
        if each.at:
            assert holds(shapes[each.room], along(each.at, 0.15, 0.02))

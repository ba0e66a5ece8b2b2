"""Rooms with no shape are boxes, joined by lines."""

import random
from itertools import combinations

import pytest

from refscreen.model.floor_plan import OUTSIDE, Box, Opening, Point, Segment, Shape
from refscreen.sites import geometry, spaces
from refscreen.sites.diagram import lay_out


def doors(*pairs):
    return [Opening(number, *pair) for number, pair in enumerate(pairs)]


def tangle(count):
    chance = random.Random(count)
    pairs = [(key, chance.randint(max(1, key - 6), key - 1)) for key in range(2, count + 1)]
    return dict.fromkeys(range(1, count + 1)), doors(*pairs, (1, count), (1, OUTSIDE))


def boxes(diagram):
    return {key: geometry.bounds(shape.outline) for key, shape in diagram.shapes.items()}


@pytest.mark.parametrize("count", [5, 40, 1000])
def test_a_diagram_is_compact_and_has_every_room_and_door(count):
    rooms, openings = tangle(count)
    diagram = lay_out(rooms, openings)
    assert len(set(boxes(diagram).values())) == count
    assert len(set(diagram.places.values())) == len(openings)
    whole = geometry.bounds(point for each in diagram.shapes.values() for point in each.outline)
    assert 1 / 3 < whole.width / whole.height < 4


def test_no_line_or_box_crosses_a_room():
    diagram = lay_out(*tangle(60))
    rooms = boxes(diagram).values()
    assert not any(spaces.overlap(*pair) for pair in combinations(rooms, 2))
    for link in diagram.links:
        reach = spaces.grown(geometry.bounds(link), 0.01)
        assert not any(spaces.overlap(reach, spaces.grown(box, -0.1)) for box in rooms)


def test_a_new_room_moves_no_other():
    rooms, openings = tangle(12)
    before = boxes(lay_out(rooms, openings))
    after = boxes(lay_out(rooms | {13: None}, [*openings, Opening(99, 13, 4)]))
    assert before.items() < after.items()


def test_rooms_that_are_left_out_change_nothing():
    known = {1: None, 2: None}
    assert lay_out(known, doors((1, 2), (2, 9), (9, 8))) == lay_out(known, doors((1, 2), (2, None)))


def test_boxes_stand_beside_a_drawn_plan():
    hall = Shape(geometry.rectangle(Box(0, 0, 10, 10)))
    diagram = lay_out({1: hall, 2: None}, doors((1, 2)))
    assert diagram.shapes[1] == hall
    (link,) = diagram.links
    assert link.start.x == 10 < link.end.x == boxes(diagram)[2].left


def test_stairs_are_at_their_foot_on_one_floor_and_their_landing_on_the_other():
    hall = Shape(geometry.rectangle(Box(0, 0, 10, 10)))
    foot = Segment(Point(1, 1), Point(2, 1))
    landing = Segment(Point(5, 5), Point(6, 5))
    stairs = [Opening(7, 1, 2, "stairs", at=foot, lands=landing)]
    assert lay_out({1: hall}, stairs).places == {7: foot}
    assert lay_out({2: hall}, stairs).places == {7: landing}

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refscreen.model import hexes, regions
from refscreen.model.hexes import Coord
from refscreen.model.routes import cheapest_route

coords = st.builds(Coord, st.integers(1, 300), st.integers(1, 300))


def test_odd_columns_sit_higher():
    assert list(map(str, hexes.neighbours(Coord(3, 3)))) == [
        "0302",
        "0402",
        "0403",
        "0304",
        "0203",
        "0202",
    ]


@given(coords)
def test_a_hex_reads_back_from_its_name_and_its_centre(at):
    assert hexes.parse_coord(str(at)) == at
    assert hexes.nearest(*hexes.centre(at)) == at


@given(coords, st.integers(0, 5))
def test_a_neighbour_faces_back(at, side):
    there = hexes.neighbour(at, side)
    assert hexes.distance(at, there) == 1
    assert hexes.neighbour(there, (side + 3) % 6) == at


@pytest.mark.parametrize(("across", "down"), [(12, 3), (-12, 3), (12, -3), (-12, -3)])
def test_a_route_on_even_ground_is_nearly_straight(across, down):
    start, end = Coord(20, 20), Coord(20 + across, 20 + down)
    route = cheapest_route(start, end, lambda _: 1)
    assert len(route) == 12
    (x0, y0), (x1, y1) = hexes.centre(start), hexes.centre(end)
    for x, y in map(hexes.centre, route):
        assert abs(y - y0 - (x - x0) * (y1 - y0) / (x1 - x0)) <= hexes.HEIGHT / 2 + 1e-9


@pytest.mark.parametrize("seed", range(5))
def test_a_generated_region_starts_in_a_named_town_on_a_road(seed):
    names = [f"Place {number}" for number in range(36)]
    region = regions.generate(26, 16, seed, names)
    start = region[regions.starting_hex(region)]
    assert (start.terrain, bool(start.label), bool(start.roads)) == ("town", True, True)
    assert region == regions.generate(26, 16, seed, names)

"""The players' diagram stays put as it grows, and the referee's agrees with it."""

import random
import re

import pytest
from table_top import Table

from refscreen.model.face import ANYONE
from refscreen.model.sites import all_sites, building
from refscreen.sites import geometry, spaces
from refscreen.sites.referee_sketch import sketch_of

KEY = """1. Yard
Exits: 2, 3, outside

2. Office
Exits: 1, 3, 4

3. Hall
Exits: 1, 2

4. Store
Exits: 2
"""


def diagrams(table):
    """The players' and the referee's."""
    pages = table.campaign.pages
    site = building(pages, all_sites(pages)[0].id)
    return table.session.live.view.plan.sketch, sketch_of(table.campaign, site, 0, lambda _: ANYONE)


def boxes(sketch):
    return {each.name: each.shape for each in sketch.rooms if each.name}


@pytest.mark.parametrize("walk", ["Office Hall Store", "Office Store Hall", "Hall Office Store"])
def test_found_rooms_stay_put_and_both_diagrams_have_the_same_doors(tmp_path, walk):
    key = tmp_path / "Pumps.txt"
    key.write_text(KEY)
    with Table() as table:
        table.do("add survivor Ada hp=9", "set party safe=yes")
        table.do(f'site import "{key.as_posix()}"')
        before = {}
        for line in ["enter Pumps", *(f"go {name}" for name in walk.split())]:
            table.do(line)
            theirs, ours = diagrams(table)
            assert before.items() <= boxes(theirs).items() <= boxes(ours).items()
            assert {each.at.middle for each in theirs.openings} <= {
                each.at.middle for each in ours.openings
            }
            before = boxes(theirs)
        assert len(before) == 4


def tangled_key(seed, count=9):
    """Rooms that can all be reached, with loops, and some secret doors besides."""
    chance = random.Random(seed)
    pairs = {(chance.randint(max(1, key - 4), key - 1), key): "" for key in range(2, count + 1)}
    for state in ("", "", "", " (secret)", " (secret)"):
        pairs.setdefault(tuple(sorted(chance.sample(range(1, count + 1), 2))), state)
    text = ""
    for key in range(1, count + 1):
        exits = [f"{sum(pair) - key}{state}" for pair, state in pairs.items() if key in pair]
        if key == 1:
            exits.append("outside")
        text += f"{key}. Room {'ABCDEFGHI'[key - 1]}\nExits: {', '.join(exits)}\n\n"
    return text


def middles(sketch):
    return {each.at.middle for each in sketch.openings}


def lines_through(door, sketch):
    reach = spaces.grown(geometry.bounds(door.at), 0.2)
    boxed = (spaces.grown(geometry.bounds(each), 0.01) for each in sketch.links)
    return sum(1 for each in boxed if spaces.overlap(reach, each))


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(each, marks=pytest.mark.slow) for each in range(1, 12))]
)
def test_nothing_that_was_seen_moves_and_nor_does_the_room_that_is_entered(tmp_path, seed):
    key = tmp_path / "Pumps.txt"
    key.write_text(tangled_key(seed))
    chance = random.Random(seed)
    with Table() as table:
        table.do("add survivor Ada hp=9", "set party safe=yes")
        table.do(f'site import "{key.as_posix()}"', "enter Pumps")
        for _ in range(8):
            theirs, ours = diagrams(table)
            site = building(table.campaign.pages, all_sites(table.campaign.pages)[0].id)
            visited = {key for key, room in site.rooms.items() if room.state == "visited"}
            ways = [(key, way) for key in visited for way in site.ways_from(key) if way.is_passable]
            ahead = {way.across_from(key) for key, way in ways} - visited - {None}
            name = site.rooms[chance.choice(sorted(ahead))].name
            table.do(f'go "{name}"')
            now_theirs, now_ours = diagrams(table)
            assert middles(theirs) <= middles(now_theirs) <= middles(now_ours)
            assert set(theirs.links) <= set(now_theirs.links)
            assert boxes(ours)[name] == boxes(now_ours)[name]
            assert max(lines_through(door, now_ours) for door in now_ours.openings) == 1


def test_a_secret_door_and_its_room_are_found_where_the_referee_had_them(tmp_path):
    key = tmp_path / "Pumps.txt"
    key.write_text("1. Yard\nExits: 2 (secret), 3, outside\n\n2. Vault\n\n3. Hall\nExits: 1\n")
    with Table() as table:
        table.do("add survivor Ada hp=9", "set party safe=yes")
        table.do(f'site import "{key.as_posix()}"', "enter Pumps")
        theirs, ours = diagrams(table)
        table.do("door Pumps Yard Vault closed", "go Vault")
        now_theirs, now_ours = diagrams(table)
        assert middles(theirs) < middles(now_theirs) == middles(ours)
        assert boxes(ours) == boxes(now_ours)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_secret_doors_make_no_difference_to_the_players_diagram(tmp_path, seed):
    def explored(text):
        key = tmp_path / "Pumps.txt"
        key.write_text(text)
        with Table() as table:
            table.do("add survivor Ada hp=9", "set party safe=yes")
            table.do(f'site import "{key.as_posix()}"', "enter Pumps")
            for letter in "BCDEFGHI":
                table.do(f'go "Room {letter}"')
                theirs, _ = diagrams(table)
                yield boxes(theirs), theirs.openings, theirs.links

    text = tangled_key(seed)
    without = re.sub(r"\d \(secret\), |, \d \(secret\)(?=(, \d \(secret\))*\n)", "", text)
    assert "secret" not in without
    assert list(explored(text)) == list(explored(without))


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(each, marks=pytest.mark.slow) for each in range(1, 12))]
)
def test_entering_a_site_moves_nothing_on_the_referees_diagram(tmp_path, seed):
    key = tmp_path / "Pumps.txt"
    key.write_text(tangled_key(seed))

    def drawn():
        pages = table.campaign.pages
        site = building(pages, all_sites(pages)[0].id)
        sketch = sketch_of(table.campaign, site, 0, lambda _: ANYONE)
        return boxes(sketch), middles(sketch), sketch.links

    with Table() as table:
        table.do("add survivor Ada hp=9", f'site import "{key.as_posix()}"')
        before = drawn()
        table.do("enter Pumps")
        assert drawn() == before

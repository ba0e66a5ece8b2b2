"""Every kind of building, however odd, gives a plan that can be played."""

from hashlib import sha256
from typing import get_args

import msgspec
import playable
import pytest

from refscreen.base.errors import Refused
from refscreen.content.yaml_files import parse_yaml
from refscreen.sites import kind_files
from refscreen.sites.furniture import FURNITURE
from refscreen.sites.generator.chance import Chance
from refscreen.sites.generator.generate import generate
from refscreen.sites.generator.kinds import (
    Arrangement,
    BuildingKind,
    Layout,
    RoomKind,
    RoomSize,
)
from refscreen.sites.geometry import area, bounds

CLINIC = """
name: Clinic
layout: corridor
words:
  Vet: {rooms: {ward: {name: Kennel, count: 1}, office: {count: 0}, run: {name: Run}}}
rooms:
  lobby: {name: Lobby, furniture: [1 counter facing, 2 plant walls]}
  ward: {name: Ward, size: large, count: 2-3, furniture: [bed walls], text: [One., Two., Three.]}
  chapel: {name: Chapel, size: large, furniture: [1 altar back, pew rows]}
  office: {name: Office, size: small, count: 0-1, beside: lobby, furniture: [1 desk centre]}
  safe: {name: Safe, size: tiny, behind: office, door: secret}
  morgue: {name: Morgue, floor: -2, furniture: [2-4 crate scattered]}
"""


def read(text):
    return parse_yaml("clinic.yaml", text, BuildingKind)


def rooms_for(plan, purpose):
    return [room for room in plan.rooms if room.purpose == purpose]


@pytest.fixture(scope="module")
def clinics():
    kind = read(CLINIC)
    return [generate(kind, seed) for seed in range(12)]


def odd_kind(seed):
    """A valid kind that nobody would write."""
    chance = Chance(seed)
    rooms = {}
    for index in range(chance.whole(1, 13)):
        fields = {
            "size": chance.pick(get_args(RoomSize)),
            "count": chance.pick(("1", "1", "1", "1-3")),
            "outdoors": chance.happens(0.25),
            "exit": chance.happens(0.2),
            "furniture": tuple(
                f"{chance.pick(('', '1', '2-9'))} {chance.pick(list(FURNITURE))} {arrangement}"
                for arrangement in chance.shuffled(get_args(Arrangement))[:3]
            ),
        }
        if rooms:
            fields["count"] = chance.pick(("1", "1", "0-1", "1-3"))
            fields["floor"] = chance.pick((0, 0, 0, 0, 0, 0, 1, 1, 3, -1, -2))
            fields["dead_end"] = chance.happens(0.35)
            fields["door"] = chance.pick((None, None, None, "locked", "secret", "open"))
            fields["beside"] = chance.pick(list(rooms)) if chance.happens(0.3) else ""
            fields["behind"] = chance.pick(list(rooms)) if chance.happens(0.3) else ""
        rooms[f"room{index}"] = RoomKind(f"Room{index}", **fields)
    return BuildingKind("Folly", chance.pick(get_args(Layout)), rooms)


@pytest.mark.parametrize(
    "seeds", [range(40), pytest.param(range(40, 1000), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_an_odd_kind_is_playable(seeds):
    for seed in seeds:
        kind = odd_kind(seed)
        playable.check(kind, generate(kind, seed))


@pytest.mark.parametrize("seeds", [1, pytest.param(15, marks=pytest.mark.slow)])
def test_every_built_in_kind_is_playable(seeds):
    for index, entry in enumerate(kind_files.catalogue(()).entries.values()):
        kind = entry.kind()
        for seed in range(index, index + seeds):
            playable.check(kind, generate(kind, seed))


def test_a_seed_gives_the_same_plan_everywhere():
    """The digest changes only with the generator, and must be the same on every platform."""
    plans = [generate(odd_kind(seed), seed) for seed in range(12)]
    assert {odd_kind(seed).layout for seed in range(12)} == set(get_args(Layout))
    assert sha256(msgspec.json.encode(plans)).hexdigest()[:12] == "0160af564265"


def test_footprints_vary(clinics):
    assert len({plan.rooms[0].shape.outline for plan in clinics}) > 6
    boxes = 0
    for plan in clinics:
        outlines = [room.shape.outline for room in plan.rooms if room.floor == 0]
        whole = bounds(corner for outline in outlines for corner in outline)
        if sum(map(area, outlines)) == whole.width * whole.height:
            boxes += 1
    assert boxes < len(clinics) / 2


def test_repeated_rooms_are_lettered_in_order_and_read_differently(clinics):
    for plan in clinics:
        wards = rooms_for(plan, "ward")
        assert [room.name for room in wards] == ["Ward A", "Ward B", "Ward C"][: len(wards)]
        assert len({room.text for room in wards}) == len(wards)


def test_a_secret_room_has_one_secret_door_from_the_room_that_it_is_behind(clinics):
    assert {len(rooms_for(plan, "safe")) for plan in clinics} == {0, 1}
    for plan in clinics:
        for safe, office in zip(rooms_for(plan, "safe"), rooms_for(plan, "office"), strict=True):
            openings = [each for each in plan.openings if each.touches(safe.key)]
            assert [(each.room, each.state) for each in openings] == [(office.key, "secret")]


def test_a_room_has_a_door_to_the_one_that_it_belongs_beside(clinics):
    for plan in clinics:
        for office in rooms_for(plan, "office"):
            assert any(each.touches(1) and each.touches(office.key) for each in plan.openings)


def test_no_floor_is_left_empty_and_the_stairwells_line_up(clinics):
    for plan in clinics:
        assert [floor.level for floor in plan.floors] == [-1, 0]
        upper, lower = rooms_for(plan, "stairs")
        assert upper.shape.outline == lower.shape.outline


def test_pews_face_the_altar(clinics):
    for plan in clinics:
        altar, *pews = rooms_for(plan, "chapel")[0].shape.furniture
        assert altar.kind == "altar"
        assert len(pews) >= 2
        assert all(abs((pew.turn - altar.turn) % 360 - 180) < 15 for pew in pews)


def test_a_word_changes_adds_and_removes_rooms():
    plan = generate(read(CLINIC).for_word("Vet"), 1)
    names = {room.name for room in plan.rooms}
    assert names == {"Lobby", "Kennel", "Chapel", "Run", "Morgue", "Corridor", "Stairs"}


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ("count: 2-3", "count: 3-2", '"3-2" is not a count'),
        ("count: 2-3", "count: 90", "at most 40 rooms"),
        ("bed walls", "hammock walls", '"hammock" is not one of the kinds of furniture'),
        ("bed walls", "bed ceiling", '"ceiling" is not one of the arrangements'),
        ("bed walls", "bed", '"bed" is not furniture and its arrangement'),
        ("bed walls", "500 bed walls", "more than 60 pieces"),
        ("behind: office", "behind: attic", 'Safe is placed by "attic"'),
        ("beside: lobby", "behind: safe", "in a circle"),
        ("name: Lobby", "name: Lobby, floor: 1", "Lobby comes first and so is the way in"),
        ("layout: corridor", "layout: maze", "'maze'"),
        ("run: {name: Run}", "run: {size: tiny}", "for Vet, .*`name`"),
    ],
)
def test_a_bad_kind_is_refused_with_its_cause(good, bad, cause):
    with pytest.raises(Refused, match=cause):
        read(CLINIC.replace(good, bad))

"""Every kind of building, however odd, gives a plan that can be played."""

from typing import get_args

import pytest

import playable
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

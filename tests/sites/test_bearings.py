"""The players' diagram stays put as it grows, and the referee's agrees with it."""

import pytest
from table_top import Table

from refscreen.model.face import ANYONE
from refscreen.model.sites import all_sites, building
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

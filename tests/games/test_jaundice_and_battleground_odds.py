"""Each chance that these games show, against every face of the die."""

from fractions import Fraction

import pytest
from table_top import Table

SOLDIERS = (
    "add soldier Joe morale=13 gut=9",
    "add soldier Max morale=15",
    "add RD",
    "condition Joe Shakes",
)
LEADER = (
    "add character Ada",
    "skill Ada Leadership 2",
    "add follower Ada Dex",
    "bleed Dex 3",
    "wound Ada 1",
)


@pytest.mark.parametrize(
    ("game", "setup", "line", "sides", "sign"),
    [
        ("battleground", SOLDIERS, "morale Joe approach", 20, "passes"),
        ("battleground", SOLDIERS, "morale Joe Max turned", 20, "passes"),
        ("battleground", SOLDIERS, "recognise Joe RD", 20, "passes"),
        ("battleground", SOLDIERS, "gut Joe", 20, "passes"),
        ("jaundice", LEADER, "train Ada strength -5", 100, "Success"),
        ("jaundice", LEADER, "train Ada Stealth", 100, "Success"),
        ("jaundice", LEADER, "order Ada raid", 100, "Success"),
        ("jaundice", LEADER, "bind Ada Dex", 100, "stops bleeding"),
    ],
)
def test_the_first_outcome_is_the_share_of_faces_that_give_it(game, setup, line, sides, sign):
    with Table(game) as table:
        table.do(*setup)
        (odds,) = table.odds(line)
        passes = 0
        for face in range(1, sides + 1):
            passes += sign in table.do(f"{line} rolled {face}")
            table.do("undo")
        assert 0 < passes < sides
        assert next(iter(odds.outcomes.values())) == Fraction(passes, sides)

"""Each chance that these games show, against every face of the die."""

from collections import Counter
from fractions import Fraction
from itertools import product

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
        ("battleground", (*SOLDIERS, "rule rounding up"), "gut Joe", 20, "passes"),
        (
            "jaundice",
            (*LEADER, "use rules naturals=off stat_bonus=9"),
            "check Ada agility",
            100,
            "Success",
        ),
        (
            "jaundice",
            (*LEADER, "use rules follower_penalty=9 wound_penalty=7"),
            "order Ada",
            100,
            "Success",
        ),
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


@pytest.mark.slow
def test_close_combat_under_house_rules():
    with Table("battleground") as table:
        table.do("add soldier Joe", "add RD", "use rules terror=5 floors_by=9 mangles_by=4")
        (odds,) = table.odds("melee Joe RD")
        seen = Counter()
        for ours, its in product(range(1, 21), repeat=2):
            table.do(f"melee Joe RD rolled {ours} {its}")
            seen["The zombie kills"] += not table["Joe"].alive
            seen["…and floors it"] += table["RD"].has("Prone")
            seen["…with a Gory Death"] += table["RD"].kind == "DD"
            table.do("undo")
        for outcome, count in seen.items():
            assert odds.outcomes[outcome] == Fraction(count, 400)


@pytest.mark.parametrize("penalties", ["on", "off"])
def test_a_fear_test_whose_dice_do_not_roll_on(penalties):
    with Table("battleground") as table:
        rules = f"use rules fear_rolls_on=off fear_pass=5 fear_penalties={penalties}"
        table.do("add soldier Joe", rules)
        (odds,) = table.odds("fear Joe -4")
        fails = 0
        frights = 0
        for face in range(1, 11):
            fails += "fails" in table.do(f"fear Joe -4 rolled {face}")
            table.do("undo")
            frights += "moment's fright" in table.do(f"fear Joe -4 rolled 1 {face}")
            table.do("undo")
        assert odds.outcomes["Fails"] == Fraction(fails, 10)
        assert odds.outcomes["Only a fright"] == Fraction(fails * frights, 100)

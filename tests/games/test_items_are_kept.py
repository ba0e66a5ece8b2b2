"""However items are moved about, and whatever becomes of their holders, none is lost or made."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from random_commands import words_for
from table_top import Table

from refscreen.base.errors import Refused
from refscreen.engine.text.commands import Command
from refscreen.model.journal import Room

START = [
    "add survivor Ada hp=4",
    "add survivor Ben hp=4",
    "add survivor Cy hp=4",
    "add community Haven",
    "site blank Mill",
    "room Mill Hall",
    "enter Mill",
    "set party vehicle=tank",
    "stock Tank 3 Axes",
    "give Ada Torch",
    "give Ben Lantern",
    "give Haven 30 Ropes",
]
MOVES = ["transfer"] * 6 + ["light", "douse", "scavenge", "split", "join", "focus", "lend"]
MISHAPS = ["set party vehicle=foot", "remove Haven", "erase Mill", "set Cy str=0", "undo"]


def census(campaign):
    rooms = [page.about for page in campaign.pages.values() if isinstance(page.about, Room)]
    groups = campaign.all_groups()
    lists = [each.items for each in (*campaign.everyone(), *groups, *rooms)]
    lists += [load for group in groups for load in group.cargo.values()]
    return Counter(item.name for items in lists for item in items for _ in range(item.count))


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3, 4))])
def test_the_count_of_each_item_never_changes(seed):
    rng = random.Random(seed)
    with Table() as table:
        table.do(*START)
        start = table.session.head
        counts = census(table.campaign)
        for _ in range(400):
            action = table.session.game.actions[rng.choice(MOVES)]
            with suppress(Refused):
                if rng.random() < 0.03 and table.session.head > start:
                    table.do(rng.choice(MISHAPS))
                else:
                    table.session.obey(Command((action.name, *words_for(action, table, rng))))
            assert census(table.campaign) == counts
        assert table.session.head > start + 20

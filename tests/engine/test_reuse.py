"""What is reused from one action to the next must be what would be worked out afresh."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace
from random_commands import random_command
from table_top import Table

from refscreen.base.errors import Refused
from refscreen.engine.reuse import reused
from refscreen.model.creature import Creature
from refscreen.player import gate
from refscreen.ui.fight.muster import muster
from refscreen.ui.panels.tracker.elsewhere import lines_elsewhere
from refscreen.ui.panels.tracker.lines import lines_here

OPENINGS = {
    "the-dead-are-coming": (
        *(f"add survivor {name}" for name in ("Ada", "Ben", "Cy")),
        *("add 3 Runners", "add 2 Sluggish", "add Hulk", "add Extra", "side Extra neutral"),
        *("split Cy", "fight party"),
    ),
    "jaundice": (
        *(f"add character {name}" for name in ("Ada", "Ben", "Cy")),
        *("add zombie 3", "add stranger", "split Cy"),
    ),
    "battleground": ("add soldier Ada", "add squad 3", "add 4 RD", "add 2 DD"),
}
TELLING = (
    *("hide", "reveal", "alias", "face", "rename", "side", "bench", "unbench", "make", "screen"),
    *("condition", "clear", "set", "damage", "wound", "attack", "range", "next", "wait", "rule"),
    *("split", "focus", "join", "send", "bring", "fight", "end fight"),
)


def worked_out(game, campaign, log):
    expanded = campaign.roster[::2]
    return {
        "players": gate.publish_screen(game, campaign, log, lambda: log),
        "cues": gate.publish_cues(game, campaign, log[-4:]),
        "here": list(lines_here(game, campaign, expanded, dragging=False)),
        "elsewhere": list(lines_elsewhere(game, campaign, expanded, unfolded=True)),
        "ranges": muster(game, campaign),
        "coming up": game.upcoming(campaign),
    }


def random_moments(game, seed, steps):
    """The game, the campaign and the log after each of so many commands, some of them undos."""
    rng = random.Random(seed)
    with Table(game) as table:
        session = table.session
        table.do(*OPENINGS[game])
        for _ in range(steps):
            with suppress(Refused):
                if rng.random() < 0.15:
                    session.undo()
                else:
                    session.obey(random_command(table, rng, TELLING))
                yield session.game, session.campaign, list(session.log)


@pytest.mark.parametrize("game", OPENINGS)
@pytest.mark.parametrize(
    ("seed", "steps"),
    [(0, 40), *(pytest.param(n, 250, marks=pytest.mark.slow) for n in range(1, 7))],
)
def test_in_random_play_nothing_that_is_reused_is_stale(game, seed, steps):
    seen = [(moment, worked_out(*moment)) for moment in random_moments(game, seed, steps)]
    assert len(seen) > steps / 4
    for (old_game, campaign, log), shown in seen:
        # Nothing is reused from one game for another.
        new_game = old_game.under(campaign.house_rules)
        assert shown == worked_out(new_game, campaign, log)


def test_a_result_is_reused_until_any_argument_differs():
    @reused
    def derive(rules, members, acting):
        return object()

    rules = object()
    row = [Creature(key, "Runner", "Runner", "enemy", row=1) for key in (1, 2)]
    first = derive(rules, row, False)
    assert derive(rules, row.copy(), False) is first
    row[1] = replace(row[1], hidden=True)
    results = [
        first,
        derive(rules, row, False),
        derive(rules, row, True),
        derive(rules, row, acting=False),
        derive(rules, row, acting=True),
        derive(object(), row, acting=True),
    ]
    assert len(set(results)) == len(results)

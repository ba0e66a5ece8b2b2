import pytest
from table_top import Table

MAIN = "the-dead-are-coming"
ADA = "add survivor Ada hp=4 food=9 water=9"


def prompts(table, line):
    """How many times the command stops for dice."""
    count = 0
    table.do(line)
    while pending := table.session.pending:
        count += bool(pending.prompt.wants)
        if pending.prompt.wants:
            table.session.answer([""] * len(pending.prompt.wants))
        else:
            table.session.decide(*pending.prompt.decision.default)
    return count


@pytest.mark.parametrize(
    ("game", "start", "line"),
    [
        (MAIN, [ADA], "check encounter"),
        (MAIN, [ADA], "add d4 Runners hidden"),
        (MAIN, ["add Runner hidden"], "mutate Runner"),
        (MAIN, ["add 20 Runners hidden"], 'merge "Runner 1"'),
        (MAIN, ["add Raider hidden"], "save Raider dex"),
        (MAIN, ["add survivor Ada hp=20", "add Runner hidden"], "attack Runner Ada bite"),
        ("jaundice", ["add character Ada", "hide Ada"], "check Ada Stealth"),
        ("battleground", ["add soldier Ada"], "wound Ada kia"),
        ("battleground", ["add RD hidden"], "shamble RD wander"),
        ("battleground", ["add RD hidden", "add corpse Body"], "feed Body RD"),
    ],
)
@pytest.mark.parametrize("roller", ["players", "table", "all"])
def test_a_secret_die_is_asked_for_only_if_the_referee_wants_it(game, start, line, roller):
    with Table(game, attended=True) as table:
        table.do(*start, f"dice {roller}")
        assert bool(prompts(table, line)) == (roller == "all")


def test_players_roll_against_an_infection_that_is_public():
    with Table(attended=True) as table:
        table.do(ADA, "set party safe=yes", "condition Ada Infected", "dice players")
        assert prompts(table, "wait 1 day") == 0
        table.do("make Infected public")
        assert prompts(table, "wait 1 day") == 1

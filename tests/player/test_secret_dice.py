"""Real dice do not give away a secret roll or its cause."""

import pytest
from table_top import Table

from refscreen.player.transcript import plain

MAIN = "the-dead-are-coming"
ADA = "add survivor Ada hp=4 food=9 water=9"


def prompts(table, line):
    """How many times the command stops for dice."""
    count = 0
    table.do(line)
    while pending := table.session.pending:
        count += bool(pending.prompt.requests)
        if pending.prompt.requests:
            table.session.answer([""] * len(pending.prompt.requests))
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


@pytest.mark.parametrize("line", ["save Ada str", "oppose Ada Raider str"])
@pytest.mark.parametrize(("setting", "dice"), [("secret", "d20"), ("public", "2d20")])
def test_a_player_is_not_asked_for_the_die_that_a_secret_adds(line, setting, dice):
    with Table(attended=True) as table:
        table.do(ADA, "add Raider", "condition Ada Exhausted", f"make Exhausted {setting}")
        table.do("dice players", line)
        assert [request.dice for request in table.session.pending.prompt.requests] == [dice]


@pytest.mark.parametrize(
    ("condition", "faces", "verdict"),
    [
        ("Exhausted", ["4", "15"], "fails"),
        ("Exhausted", ["4", "2"], "passes"),
        ("Steeled", ["15", "4"], "passes"),
    ],
)
def test_the_secret_die_counts_but_the_players_read_their_own(condition, faces, verdict):
    with Table(attended=True) as table:
        table.do(ADA, "set Ada str=10", f"condition Ada {condition}", f"make {condition} secret")
        table.do("dice all", "save Ada str")
        table.session.answer(faces)
        told = plain(table.session.showing().log[-1])
        assert told == f"Ada: STR save [{faces[0]}] against 10 {verdict}."


@pytest.mark.parametrize("cover", ["hide Boss", "alias Boss Beggar"])
def test_someone_unseen_inspires_without_a_word_to_the_players(cover):
    with Table() as table:
        table.do("add Extra as Fay party", "set Fay wil=10", 'add "Repentant Priest" as Boss party')
        table.do("morale Fay rolled 15 4")
        assert "inspired" in plain(table.session.showing().log[-1])
        assert "Advantage: inspired" in table.do(cover, "morale Fay rolled 15 4")
        told = plain(table.session.showing().log[-1])
        assert told == "Fay tests morale: WIL save [4] against 10 passes."

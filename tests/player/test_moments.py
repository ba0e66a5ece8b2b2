"""The players' moments come of events, under the same secrecy as the words."""

import random
from contextlib import suppress

import pytest
from msgspec.structs import replace
from table_top import Table
from test_random_play import random_command

from refscreen.base.errors import Refused
from refscreen.engine.text.commands import read_command
from refscreen.games.catalogue import GAMES
from refscreen.player.gate import publish_log
from refscreen.player.moments import moments_of


def moments(table, entries):
    told = publish_log(table.session.game, table.campaign, entries)
    return [(each.kind, each.who, each.title) for each in moments_of(told)]


def moments_after(table, line):
    return moments(table, table.session.obey(read_command(line)))


def reworded(entry, tone):
    """The entry in other words and one colour, and with no dice."""
    parts = (replace(each, text="la", face=0, tone=tone) for each in entry.parts)
    return replace(entry, parts=tuple(parts))


@pytest.mark.parametrize("game", GAMES)
def test_rewording_or_recolouring_a_line_changes_no_moment(game):
    rng = random.Random(0)
    kinds = set()
    with Table(game) as table:
        for step in range(4000):
            if step >= 400 and kinds >= {"blow", "roll", "death"}:
                break
            with suppress(Refused):
                entries = table.session.obey(random_command(table, rng))
                shown = moments(table, entries)
                kinds |= {kind for kind, _, _ in shown}
                for tone in ("bad", "good"):
                    assert moments(table, [reworded(each, tone) for each in entries]) == shown
    assert kinds >= {"blow", "roll", "death"}


def test_a_blow_is_harm_to_the_party(table):
    table.do("add Hulk", "fight party")
    assert moments_after(table, "attack Ada Hulk d4 rolled 1") == [("roll", "", "")]
    assert moments_after(table, "hit Hulk Ada 1 d4") == [("blow", "", "")]
    assert moments_after(table, "heal Ada 1") == []


def test_a_secret_condition_makes_no_blow(table):
    assert moments_after(table, "condition Ada Infected") == []
    table.do("clear Ada Infected", "make Infected public")
    assert moments_after(table, "condition Ada Infected") == [("blow", "", "")]


def test_a_scar_keeps_its_row_back_while_its_condition_is_secret(table):
    table.do("add Runner", "set Ada hp=3")
    entries = table.session.obey(read_command("attack Runner Ada bite rolled 3"))
    assert moments(table, entries)[-1] == ("scar", "Ada", "Scar 3, Hobbled")
    table.do("make Hobbled secret")
    assert moments(table, entries)[-1] == ("scar", "Ada", "Scar")


@pytest.mark.parametrize("death", ["set Runner str=0", "condition Runner Dead"])
def test_a_death_follows_its_alias_and_its_secrecy(table, death):
    table.do("add Runner", "reveal Runner")
    entries = table.session.obey(read_command(death))
    assert moments(table, entries) == [("death", "Runner", "is destroyed")]
    table.do("alias Runner Girl")
    assert moments(table, entries) == [("death", "Girl", "dies")]
    table.do("hide Runner")
    assert moments(table, entries) == []
    table.do("reveal Runner", "make Dead secret")
    assert moments(table, entries) == []


def test_a_secret_death_in_close_combat_is_only_a_roll():
    with Table("battleground") as table:
        table.do("add soldier Ada", "add RD")
        entries = table.session.obey(read_command("melee Ada RD rolled 20 1"))
        assert moments(table, entries) == [("roll", "", ""), ("death", "Ada", "dies")]
        table.do("make Dead secret")
        assert moments(table, entries) == [("roll", "", "")]


def test_an_event_whose_words_are_all_withheld_is_too():
    with Table("battleground") as table:
        table.do("add RD", "side RD party")
        entries = table.session.obey(read_command("wound RD 1"))
        assert moments(table, entries) == [("blow", "", "")]
        table.do("alias RD Farmer")
        assert moments(table, entries) == []

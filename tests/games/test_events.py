"""Each rule logs what happened as an event, with the right fields."""

import random
from contextlib import suppress

import pytest
from random_commands import random_command
from table_top import Table

from refscreen.base.errors import Refused
from refscreen.games.catalogue import GAMES
from refscreen.model import sight
from refscreen.model.events import (
    Afflicted,
    Attacked,
    Did,
    Died,
    Entered,
    Happened,
    Hurt,
    Met,
    Saved,
    Scarred,
    Stressed,
    Turned,
)
from refscreen.model.goal import Goal
from refscreen.model.hexes import neighbours


def events(table, line):
    known = len(table.session.whole_log)
    table.do(line)
    return [each.event for each in table.session.whole_log[known:] if each.event]


def ids(table, *names):
    return [table[name].id for name in names]


@pytest.fixture
def jaundice():
    with Table("jaundice") as table:
        table.do("add character Ada stamina=2")
        yield table


@pytest.fixture
def battle():
    with Table("battleground") as table:
        table.do("add soldier Ada", "add RD")
        yield table


def test_a_bite_from_its_die_to_its_infection(table):
    table.do("add Runner")
    ada, runner = ids(table, "Ada", "Runner")
    assert events(table, "attack Runner Ada bite rolled 5 15 20") == [
        Attacked(runner, ada, "Bite", was_plain=True),
        Hurt(ada, (("hp", 4), ("str", 1)), runner, "attack"),
        Saved(ada, "str", passed=False, needed=9, total=15, goal=Goal(9, stake="wound")),
        Afflicted(ada, "Injured"),
        Saved(ada, "str", passed=False, needed=9, total=20, goal=Goal(9, stake="infection")),
        Afflicted(ada, "Infected", runner),
    ]


def test_a_zombies_special_is_its_doing_but_infects_nobody(table):
    table.do("add Toxic")
    ada, toxic = ids(table, "Ada", "Toxic")
    table.do("set Ada hp=0")
    special = next(each for each in table["Toxic"].traits if each in ("splash", "miasma"))
    _, hurt, critical = events(table, f"special Toxic {special} Ada rolled 20 2 1")
    assert hurt == Hurt(ada, (("str", 2),), toxic)
    assert critical.passed


def test_an_attack_on_a_larger_scale_is_in_vain(table):
    table.do("add Tank")
    assert events(table, "attack Ada Tank d6") == [
        Attacked(*ids(table, "Ada", "Tank"), in_vain=True)
    ]


def test_a_scar_and_a_stressful_event(table):
    table.do("add Runner", "set Ada hp=3 wil=1")
    ada = table["Ada"].id
    assert events(table, "attack Runner Ada bite rolled 3")[-1] == Scarred(
        ada, 3, "Hobbled", "Hobbled"
    )
    assert events(table, "stress Ada d8 rolled 20 5") == [
        Saved(ada, "wil", passed=False, needed=1, total=20, goal=Goal(1)),
        Hurt(ada, (("wil", 1),)),
        Stressed(ada, 5, "Phobia", "Phobia"),
    ]


def test_a_save_that_the_referee_calls_for(table):
    ada = table["Ada"].id
    table.do("set Ada max_str=25 str=25")
    assert events(table, "save Ada str rolled 20") == [
        Saved(ada, "str", passed=False, needed=19, total=20, called_for=True, goal=Goal(19))
    ]


def test_a_save_whose_verdict_is_called_out_has_no_total():
    with Table(attended=True) as table:
        table.do("add survivor Ada hp=4 str=10", "dice table", "save Ada str")
        table.session.answer(["pass"])
        assert table.session.log[-1].event == Saved(
            table["Ada"].id, "str", True, needed=10, called_for=True, goal=Goal(10)
        )


def test_typed_damage_and_rulings(table):
    ada = table["Ada"].id
    assert events(table, "damage Ada 1") == [Hurt(ada, (("hp", 1),))]
    assert events(table, "damage Ada 0") == []
    assert events(table, "lower Ada 2 str") == [Hurt(ada, (("str", 2),), means="ruling")]
    assert events(table, "set Ada hp=1 str=10 food=0") == [Hurt(ada, (("hp", 2),), means="ruling")]
    assert events(table, "heal Ada 1") == [Did(ada, "heal")]
    assert events(table, "condition Ada Injured") == [Afflicted(ada, "Injured")]
    assert events(table, "condition Ada Injured") == []
    assert events(table, "condition Ada Steeled") == []


def test_a_timer_kills_and_the_dead_rise(table):
    table.do("set party safe=yes", "condition Ada Injured")
    ada = table["Ada"].id
    assert events(table, "wait 6 turns") == [Died(ada, of="Injured")]
    assert events(table, "rise Ada") == [Turned(ada)]


@pytest.mark.parametrize("death", ["set Runner str=0", "condition Runner Dead"])
def test_a_zombie_is_destroyed_whatever_it_seems(table, death):
    table.do("add Runner", "alias Runner Girl")
    assert events(table, death)[-1] == Died(table["Runner"].id, destroyed=True)


def test_foes_are_met_when_they_come_into_sight(table):
    assert events(table, "add Runner") == []
    assert events(table, "add Hulk hidden") == []
    table.do("add Raider", "bench Raider")
    assert events(table, "fight party") == [Happened("fight begins"), Met((table["Runner"].id,))]
    assert events(table, "reveal Hulk") == [Met((table["Hulk"].id,))]
    assert events(table, "reveal Hulk") == []
    assert events(table, "unbench Raider") == [Met((table["Raider"].id,))]
    assert events(table, "add 2 Sluggish") == [Met(tuple(ids(table, "Sluggish 1", "Sluggish 2")))]


def test_the_party_enters_hexes_on_foot_or_by_hand(table):
    start = table.campaign.party.hex
    goal = neighbours(start)[0]
    table.do(f"paint {goal} plains")
    walked = events(table, f"travel {goal} onward rolled 6 6 6 6")
    assert [each for each in walked if isinstance(each, Entered)] == [Entered((goal,), "plains")]
    assert events(table, f"place {start}") == [Entered((start,), table.campaign.map[start].terrain)]


def test_a_fear_test(table):
    table.do("set Ada willpower=2")
    ada = table["Ada"].id
    saved, afflicted, *losses = events(table, "fear Ada -4 rolled 2 9 2 2")
    assert saved == Saved(ada, "fear", passed=False, needed=9, total=0, goal=Goal(11, is_high=True))
    assert afflicted == Afflicted(ada, table["Ada"].conditions[0].name)
    assert losses == [Hurt(ada, (("essence", 2),))]


def test_a_jaundice_check(jaundice):
    (check,) = events(jaundice, "check Ada Stealth rolled 100")
    assert (check.test, check.passed, check.called_for) == ("Stealth", True, True)
    assert f"{check.progress} progress" in jaundice.said
    (trained,) = events(jaundice, "train Ada stamina rolled 2")
    ada = jaundice["Ada"].id
    goal = Goal(16, is_high=True, stake="training")
    assert trained == Saved(ada, "stamina", passed=False, needed=check.needed, total=2, goal=goal)
    assert events(jaundice, f"train Ada stamina rolled {check.needed}")[0].passed
    assert not events(jaundice, f"train Ada stamina rolled {check.needed - 1}")[0].passed


def test_jaundices_wounds_bleeding_and_bites(jaundice):
    ada = jaundice["Ada"].id
    assert events(jaundice, "wound Ada 4") == [Hurt(ada, (("wounds", 16),)), Afflicted(ada, "Down")]
    assert events(jaundice, "bleed Ada") == [Afflicted(ada, "Bleedout")]
    assert events(jaundice, "bite Ada 2") == [Afflicted(ada, "Infected")]
    assert events(jaundice, "next") == [Hurt(ada, (("wounds", 4),)), Died(ada)]
    assert Turned(ada) in events(jaundice, "next")


def test_a_close_combat_that_is_won(battle):
    ada, zombie = ids(battle, "Ada", "RD")
    assert events(battle, "melee Ada RD living=-10 rolled 1 20") == [
        Attacked(ada, zombie, manner="melee"),
        Did(ada, "win"),
        Afflicted(zombie, "Prone", ada),
        Hurt(zombie, (("wounds", 8),), ada, "attack"),
    ]
    assert events(battle, "destroy RD") == [Died(zombie, destroyed=True, condition="Destroyed")]


def test_a_close_combat_that_is_lost(battle):
    ada, zombie = ids(battle, "Ada", "RD")
    assert events(battle, "melee RD Ada rolled 20 1 1") == [
        Attacked(zombie, ada, manner="melee"),
        Did(ada, "lose"),
        Died(ada),
        Did(zombie, "feed"),
    ]
    assert events(battle, "next") == [Turned(ada, "one of the Decaying Dead")]


def test_battlegrounds_checks_and_newcomers(battle):
    ada, zombie = ids(battle, "Ada", "RD")
    assert events(battle, "morale Ada approach rolled 13") == [
        Saved(ada, "morale", passed=False, needed=12, total=13, goal=Goal(12)),
        Afflicted(ada, "Wary"),
    ]
    decay = battle["RD"].values["decay"]
    assert events(battle, "smash RD window rolled 1") == [
        Saved(zombie, "decay", True, decay, 1, goal=Goal(decay, stake="smash"))
    ]
    assert events(battle, "add DD") == [Met((battle["DD"].id,))]
    assert events(battle, "add corpse") == []


def untold(game, before, after, logged):
    """The deaths, ailments and meetings of one step that no event tells of."""
    told = {(each.subject, getattr(each, "condition", None)) for each in logged}
    told |= {(each.who, "Turned") for each in logged if isinstance(each, Turned)}
    met = {key for each in logged if isinstance(each, Met) for key in each.foes}
    for key, creature in after.creatures.items():
        was = before.creatures.get(key)
        is_in_sight = creature.shown and sight.is_on_stage(after, creature)
        is_a_foe_in_sight = creature.side == "enemy" and is_in_sight
        if is_a_foe_in_sight and not (was and was.shown) and key not in met:
            yield creature.name, "met"
        # One who comes back to life has their conditions again.
        if was is None or was.life:
            continue
        for held in creature.conditions:
            is_news = game.condition(held.name).ails and not was.has(held.name)
            if is_news and (key, held.name) not in told:
                yield creature.name, held.name


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 8))]
)
def test_no_route_goes_without_its_event(game, seed):
    rng = random.Random(seed)
    with Table(game) as table:
        for _ in range(400):
            command = random_command(table, rng)
            before = table.campaign
            with suppress(Refused):
                logged = [each.event for each in table.session.obey(command) if each.event]
                if command.words[0] not in ("undo", "redo"):
                    missed = untold(table.session.game, before, table.campaign, logged)
                    assert not list(missed), command


def test_a_foe_is_met_by_being_introduced(table):
    table.do("add Runner")
    assert Met((table["Runner"].id,)) in events(table, "present Runner")
    assert Met((table["Runner"].id,)) not in events(table, "present Runner")

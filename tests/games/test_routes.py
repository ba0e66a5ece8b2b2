"""However a death comes about or is overruled, the same things follow."""

import random

import pytest
from msgspec.structs import replace
from table_top import Table

from refscreen.games.dead_are_coming.people.leaders import Leadership
from refscreen.model.events import Died
from refscreen.model.state import NO_STATES

SEEDS = [*range(7), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(7, 60))]
TDAC = "the-dead-are-coming"
BYSTANDERS = {
    TDAC: ["add survivor Ben hp=9", "add Tank as Gun", "set party safe=yes"],
    "jaundice": ["add character Ben"],
    "battleground": ["add soldier Ben", "add RD"],
}
VICTIMS = {
    TDAC: [
        ["add survivor Vic hp=8", "attack Ben Vic d8 rolled 8 1"],
        ["add survivor Vic hp=3", "add band Militia hp=6 leader=Vic"],
        ["add Mass as Vic", "attack Vic Ben Slam rolled 6"],
        ["add Exploding as Vic"],
        ["add Tank as Vic"],
        ["add band Vic hp=3"],
        ["add Raider as Vic", "add Raider as Other", "fight party"],
    ],
    "jaundice": [
        ["add character Vic stamina=2", "bleed Vic 3"],
        ["add character Vic stamina=2", "bite Vic"],
        ["add follower Ben Vic", "set Vic stamina=2"],
    ],
    "battleground": [
        ["add soldier Vic", "wound Vic heavy"],
        ["add soldier Vic", "melee Vic RD rolled 5 5"],
        ["add animal Vic cow"],
    ],
}
AILMENTS = {
    TDAC: ["Infected", "Hobbled", "Blind for 9 turns", "Poisoned for 9 turns", "Cursed"],
    "jaundice": ["Permanent Damage", "Hungry", "Shakes for 9 turns", "Cursed"],
    "battleground": ["Light Wound", "Prone", "Shakes for 9 turns", "Cursed"],
}
DEATHS = {
    TDAC: [
        "damage Vic 99",
        "hit Gun Vic 99 d100",
        "set Vic str=0",
        "lower Vic 99 str",
        "condition Vic Dead",
    ],
    "jaundice": [
        "wound Vic 9",
        "set Vic wounds=9",
        "set Vic wounds=2 lost_wounds=3",
        "condition Vic Dead",
    ],
    "battleground": ["wound Vic kia", "condition Vic Dead"],
}
OVERRULINGS = {
    TDAC: ["clear Vic Dead", "heal Vic 1 str", "set Vic str=1"],
    "jaundice": ["clear Vic Dead", "heal Vic 9", "set Vic wounds=0"],
    "battleground": ["clear Vic Dead"],
}
OF_THE_ROUTE = {"hp", "str", "wounds", "lost_wounds"}
"""The values that the routes themselves change."""


def set_the_scene(table, game, seed):
    rng = random.Random(seed)
    victims = VICTIMS[game]
    table.do(*BYSTANDERS[game], *victims[seed % len(victims)])
    for ailment in rng.sample(AILMENTS[game], rng.randint(1, 4)):
        table.do(f"condition Vic {ailment}")


def aftermath(table, death):
    """What the death leaves: everyone's conditions and leader, the offers, and what is to come."""
    before = len(table.session.log)
    table.do(death)
    entries = table.session.log[before:]
    everyone = table.campaign.everyone()
    return {
        "conditions": {each.name: [held.name for held in each.conditions] for each in everyone},
        "unled": {each.name: each.states[Leadership].knows_it_is_unled for each in everyone},
        "offers": [offer.call for entry in entries for offer in entry.offers],
        "deaths": [entry.event for entry in entries if isinstance(entry.event, Died)],
        "coming": sorted(text for _, text in table.session.game.upcoming(table.campaign)),
    }


def essence(creature, now):
    """The creature with its timers as time left, and without what the route itself changes."""
    conditions = {
        replace(each, until=each.until and each.until - now)
        for each in creature.conditions
        if each.name != "Down"
    }
    values = {key: value for key, value in creature.values.items() if key not in OF_THE_ROUTE}
    return conditions, replace(creature, conditions=(), values=values, states=NO_STATES)


@pytest.mark.parametrize("game", DEATHS)
@pytest.mark.parametrize("seed", SEEDS)
def test_every_route_to_a_death_has_the_same_aftermath(game, seed):
    with Table(game, seed) as table:
        set_the_scene(table, game, seed)
        start = table.session.head
        results = []
        for death in DEATHS[game]:
            results.append(aftermath(table, death))
            assert not table["Vic"].alive, death
            table.session.go_to(start)
    for death, result in zip(DEATHS[game], results, strict=True):
        assert result == results[0], death
    assert set(results[0]["conditions"]["Vic"]) <= {"Dead", "Infected", "Rising"}


@pytest.mark.parametrize("game", DEATHS)
@pytest.mark.parametrize("seed", SEEDS)
def test_every_overruling_brings_back_the_creature_as_it_was(game, seed):
    rng = random.Random(seed)
    with Table(game, seed) as table:
        set_the_scene(table, game, seed)
        for overruling in OVERRULINGS[game]:
            before = essence(table["Vic"], table.campaign.clock.seconds)
            # Only `clear` overrules a death that no value brought about.
            by_value = [each for each in DEATHS[game] if not each.startswith("condition")]
            table.do(rng.choice(DEATHS[game] if overruling.startswith("clear") else by_value))
            if game == TDAC:
                table.do(f"clock {rng.randint(1, 9)} 12:00")
            table.do(overruling)
            assert essence(table["Vic"], table.campaign.clock.seconds) == before, overruling


HARMS = {
    "attack": ["attack Foe Vic d6 rolled 1"],
    "typed roll": ["hit Foe Vic 1 d6"],
    "special": ["special Foe rupture Vic rolled 1"],
    "item": ["give Foe Acid", "use Foe Acid Vic rolled 1"],
    "timer": ["give Foe Poison", "use Foe Poison Vic", "wait 1 turn"],
    "spikes": ["mutate Foe Spikes", "attack Vic Foe d4 rolled 1 1"],
}


@pytest.mark.parametrize("route", HARMS)
@pytest.mark.parametrize(
    ("victim", "reached"),
    [
        ("add survivor Vic hp=9", True),
        ("add Runner as Vic", True),
        ("add band Vic hp=9", False),
        ("add Tank as Vic", False),
        ("add Z Elephant as Vic", False),
    ],
)
def test_every_harm_from_one_creature_meets_scale(route, victim, reached):
    with Table() as table:
        table.do("set party safe=yes", "add Exploding as Foe", victim)
        before = table["Vic"].values
        table.do(*HARMS[route])
        assert (table["Vic"].values != before) == reached


@pytest.mark.parametrize("game", DEATHS)
def test_a_death_that_set_nothing_aside_is_overruled(game):
    """So it is with the dead of a campaign that 0.1.0 saved."""
    with Table(game) as table:
        table.do(*BYSTANDERS[game], DEATHS[game][0].replace("Vic", "Ben"))
        assert table["Ben"].life is None
        table.do("clear Ben Dead")
        assert table["Ben"].alive

"""The same commands, on two campaigns that differ in a secret, give the players the same."""

import random
from collections import Counter

import pytest
from player_outputs import map_picture, outputs, sheet_pages
from table_top import Table
from test_random_play import random_command

from refscreen.base.errors import Refused
from refscreen.dice.rolling import tally
from refscreen.engine.cup import Cup
from refscreen.engine.text.commands import read_command

MAIN = "the-dead-are-coming"
ADA = "add survivor Ada hp=1 str=18 dex=10 wil=10 food=9 water=9"


class Twin:
    """A table with real dice, which notes what the players are asked to roll."""

    def __init__(self, table, lines):
        self.table = table
        self.session = table.session
        table.do("dice program")
        for line in lines:
            self.play(read_command(line))
        table.do("dice table")

    def play(self, command):
        """What reaches the players, from the command until the turn is in plain sight again."""
        known = len(self.session.whole_log)
        try:
            asked = self._through(command)
        except Refused:
            self.session.cancel()
            return None
        while self._is_a_hidden_turn():
            asked += self._through(read_command("next"))
        session = self.session
        fresh = session.whole_log[known:]
        return {"asked": asked} | outputs(session.game, session.campaign, session.whole_log, fresh)

    def _through(self, command):
        asked = []
        self.session.obey(command)
        while pending := self.session.pending:
            requests = pending.prompt.requests
            if requests:
                asked.append(
                    [(request.dice, request.by_player and request.who) for request in requests]
                )
                self.session.answer([""] * len(requests))
            else:
                self.session.decide(*pending.prompt.decision.default)
        return asked

    def _is_a_hidden_turn(self):
        campaign = self.session.campaign
        acting = campaign.rows().get(campaign.fight_here.active, [])
        seen = (each for each in campaign.here() if each.shown and campaign.belongs_in_fight(each))
        able = [each for each in seen if self.session.game.can_act(each)]
        hidden = any(not each.shown for each in acting)
        return hidden and bool(able) and not any(each in able for each in acting)

    def on_paper(self):
        game = self.session.game
        campaign = self.session.campaign
        party = [each.id for each in campaign.living_party() if each.shown and not each.alias]
        return sheet_pages(game, campaign, party), map_picture(game, campaign)


@pytest.fixture
def same_dice(monkeypatch):
    """Makes each die fall by what it is for, so that one twin's secret roll shifts no other.

    Nobody fails against infection, since turning is no secret. Returns the dice's setting.
    """
    setting = {"step": 0}

    def rolled(cup, request):
        if "infection" in request.reason:
            return tally(request.pool, [1] * request.pool.count)
        throws = vars(cup).setdefault("throws", Counter())
        throws[request.label] += 1
        rng = random.Random(f"{setting['step']} {request.label} {throws[request.label]}")
        faces = [rng.randint(1, request.pool.sides) for _ in range(request.pool.count)]
        if "highest" in setting and throws[request.label] == 1:
            faces = [request.pool.sides] * request.pool.count
        return tally(request.pool, faces)

    monkeypatch.setattr(Cup, "_rolled", rolled)
    return setting


def assert_alike(one, other, command):
    ours = one.play(command)
    theirs = other.play(command)
    assert (ours is None) == (theirs is None), command
    for name in ours or ():
        assert ours[name] == theirs[name], (name, command)
    return ours


SCRIPTS = {
    "a bite and a dawn, clean or infected": (
        MAIN,
        [ADA, "add Runner", "reveal Runner"],
        [],
        ["condition Ada Infected"],
        ["attack Runner Ada bite", "remove Runner", "wait 2 days"],
    ),
    "a little girl who is one, or is a zombie, is hit and dies": (
        MAIN,
        [ADA],
        ["add Extra as Girl", "set Girl max_hp=99 hp=99"],
        ["add Runner as Girl", "set Girl max_hp=99 hp=99"],
        [
            'alias Girl "Little girl"',
            "screen health=nothing",
            "fight party",
            "attack Ada Girl d4",
            "set Girl str=0",
        ],
    ),
    "a Runner that is one, or is a person, dies": (
        MAIN,
        [ADA],
        ["add Runner as Shape"],
        ["add Extra as Shape"],
        ["alias Shape Runner", "fight party", "set Shape str=0"],
    ),
    "a blast that catches someone hidden, or nobody": (
        MAIN,
        [ADA, 'give Ada "Blast Grenade"', "add Hulk", "add Hulk as Other hidden"],
        ["set Other str=0"],
        [],
        ["fight party", "attack Ada Hulk Blast also Other"],
    ),
    "a horde whose last member is hidden, or dead": (
        MAIN,
        [ADA, "add 2 Sluggish", 'hide "Sluggish 2"', 'set "Sluggish 1" str=0', "add Runner"],
        ['set "Sluggish 2" str=0'],
        [],
        ["fight party", "next", "next", "next"],
    ),
    "newcomers to a fight in which all are down, but for someone hidden or nobody": (
        MAIN,
        [ADA, "add Hulk hidden", "set Ada str=0"],
        ["remove Hulk"],
        [],
        ["fight party", "add 2 Runners", "next"],
    ),
    "a dawn with a hidden friend who has no food, or nobody": (
        MAIN,
        [ADA, "set party safe=yes food=4 water=4", "add survivor Spy food=0 water=0", "hide Spy"],
        ["remove Spy"],
        [],
        ["wait 1 day"],
    ),
    "a meal with a hidden friend who has no food, or nobody": (
        "jaundice",
        ["add character Ada", "stash 5", "add character Spy", "set Spy food=0", "hide Spy"],
        ["remove Spy"],
        [],
        ["wait 1 day"],
    ),
    "a corpse with hidden feeders, or none": (
        "battleground",
        ["add soldier Ada", "add corpse Body small", "add 2 RD hidden"],
        [],
        ['feed Body "RD 1" "RD 2"'],
        ["next"] * 12,
    ),
    "a farmer who is one, or is a zombie, is killed": (
        "battleground",
        ["add soldier Ada"],
        ["add RD as Farmer"],
        ["add DD as Farmer"],
        ["alias Farmer Farmer", "side Farmer party", "destroy Farmer"],
    ),
    "a foe with a secret condition named Injured, or none": (
        "jaundice",
        ["add character Ada", "add character Ben", "side Ben enemy"],
        [],
        ["condition Ben Injured"],
        ["wound Ben 0.25", "next"],
    ),
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_plays_alike(dressed, same_dice, name):
    game, start, plain, secret, lines = SCRIPTS[name]
    if "little girl" in name:
        same_dice["highest"] = True
    with Table(game, attended=True) as first, Table(game, attended=True) as second:
        one = Twin(first, [*start, *plain])
        other = Twin(second, [*start, *secret])
        for line in lines:
            assert assert_alike(one, other, read_command(line)), line
        assert one.on_paper() == other.on_paper()
        assert first.campaign.creatures != second.campaign.creatures


SECRETS = {
    MAIN: (
        [ADA, "add survivor Ben hp=5", "add 2 Raiders", "add Hulk as Lurker hidden"],
        ["remove Lurker"],
        ["condition Ada Infected", "condition Ben Cursed for 3 turns"],
    ),
    "jaundice": (
        ["add character Ada", "add character Ben", "add character Lurker", "hide Lurker"],
        ["remove Lurker"],
        ["side Lurker enemy", "bite Ada 999", "bleed Lurker", "condition Ben Cursed for 3 turns"],
    ),
    "battleground": (
        ["add soldier Ada", "add corpse Body small", "add 2 DD", "add RD as Lurker hidden"],
        ["remove Lurker"],
        ["feed Body Lurker", "condition Ada Cursed for 3 turns"],
    ),
}
# These reveal or choose secrets, or draw on dice that the twins do not share.
LEFT_OUT = ("make", "dice", "map", "bite")


@pytest.mark.parametrize("game", SECRETS)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (*range(1, 12), 15))]
)
def test_random_play_is_alike(dressed, same_dice, game, seed):
    rng = random.Random(seed)
    start, plain, secret = SECRETS[game]
    played = 0
    with Table(game, attended=True) as first, Table(game, attended=True) as second:
        one = Twin(first, [*start, *plain])
        other = Twin(second, [*start, *secret])
        for step in range(200):
            same_dice["step"] = seed, step
            command = random_command(first, rng)
            if command.words[0] not in LEFT_OUT and not {"Infected", "Body"} & set(command.words):
                played += bool(assert_alike(one, other, command))
        assert one.on_paper() == other.on_paper()
    assert played > 40

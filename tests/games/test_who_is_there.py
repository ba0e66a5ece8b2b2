"""A group is judged by exactly those who are there, in whatever order they stand."""

import random
import re

import pytest
from table_top import Table

from refscreen.actions.tables import roll
from refscreen.base import folders
from refscreen.content import own_files
from refscreen.content.ruleset import OWN_CREATURES
from refscreen.content.tables import installed, reload
from refscreen.engine.cup import Cup
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model.log import spelled

SEEDS = [*range(4), *(pytest.param(n, marks=pytest.mark.slow) for n in range(4, 40))]
PEOPLE = ("Raider", "Cannibal Biker", "Repentant Priest", "Extra", "Avenger", "Lost Survivor")
NAMES = ("Ann", "Bob", "Cat", "Dan")
ABSENCES = {
    "dead": ["condition Ghost Dead"],
    "benched": ["bench Ghost"],
}
FLIGHTS = {"routed": ["condition Ghost Routed"], "dispersed": ["condition Ghost Dispersed"]}
"""These are conditions of The Dead Are Coming alone."""


def foe(name, rng):
    return [f'add "{rng.choice(PEOPLE)}" as {name}', f"reveal {name}", *frailty(name, rng)]


def friend(name, rng):
    added = f'add "{rng.choice(PEOPLE)}" as {name} party'
    return [added, f"set {name} food={rng.randint(0, 5)}", *frailty(name, rng)]


def frailty(name, rng):
    return rng.choice([[], [], [f"condition {name} Exhausted"], [f"set {name} wil=8"]])


def follower(name, rng):
    return [f"add follower Ada {name} rating={rng.randint(1, 3)}"]


def soldier(name, rng):
    shaken = rng.choice([[], [f"condition {name} Shakes"]])
    return [f"add soldier {name} morale={rng.randint(11, 13)}", *shaken]


SURVIVOR = ["add survivor Ada hp=4 food=3 water=3", "add survivor Ben hp=4"]
GROUPS = {
    "foes": ("the-dead-are-coming", SURVIVOR, foe, ["morale {all}", "morale Ann"]),
    "foes in a fight": (
        "the-dead-are-coming",
        [*SURVIVOR, "add band Wolves hp=4 leader=Ada"],
        foe,
        ["fight party", "damage Ann 30", "morale {all}"],
    ),
    "friends": (
        "the-dead-are-coming",
        SURVIVOR,
        friend,
        [
            "check encounter",
            'set party vehicle="small car"',
            "share",
            "damage Ben 30",
            "save party str",
            "morale {all}",
        ],
    ),
    "followers": (
        "jaundice",
        ["add character Ada spirit=3", "skill Ada Leadership 3"],
        follower,
        ["order Ada raid", "skill Ada Leadership 3"],
    ),
    "soldiers": (
        "battleground",
        ["add soldier Ada morale=5"],
        soldier,
        ["morale {all} turned", "morale party turned"],
    ),
}
"""The game, what is there already, how to make a member, and the commands that judge them."""


def judged(group, members, named, face):
    """What each command says and offers, and what it leaves of the members."""
    game, start, _, commands = GROUPS[group]
    results = []
    with Table(game) as table, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Cup, "_face", lambda _, sides: min(face, sides))
        table.do(*start, *(line for lines in members for line in lines))
        for command in commands:
            known = len(table.session.log)
            table.do(command.format(all=" ".join(named)))
            results.append(sorted(told(table, table.session.log[known:])))
        return results, [(table[name].conditions, table[name].values) for name in NAMES]


def told(table, entries):
    """Each line and each offer, with names in place of ids. The ghost may be said not to count."""
    names = {f"#{each.id}": each.name for each in table.campaign.everyone()}
    for entry in entries:
        line = spelled(entry.parts, lambda key: table.campaign.anyone(key).name)
        if not (line.startswith("Ghost") and "is left out" in line):
            yield line
        for offer in entry.offers:
            named = re.findall(r"\w+", str(offer.call.arguments))
            yield " ".join([offer.call.action, *sorted(names.get(f"#{w}", w) for w in named)])


def nameless(result):
    """Between equals, it does not matter who rolls or is mentioned."""
    said, state = result
    for name in NAMES:
        said = [sorted(line.replace(name, "Someone") for line in lines) for lines in said]
    return [[sorted(line.split()) for line in lines] for lines in said], state


@pytest.mark.parametrize("group", GROUPS)
@pytest.mark.parametrize("seed", SEEDS)
def test_only_those_who_are_there_count_and_their_order_does_not(group, seed):
    rng = random.Random(f"{group} {seed}")
    make = GROUPS[group][2]
    members = [make(name, rng) for name in NAMES]
    face = rng.choice([3, 9, 12, 19])
    usual = judged(group, members, NAMES, face)
    assert all(usual[0])

    shuffled = judged(group, rng.sample(members, len(NAMES)), rng.sample(NAMES, len(NAMES)), face)
    assert nameless(shuffled) == nameless(usual)

    absences = ABSENCES | FLIGHTS if GROUPS[group][0] == "the-dead-are-coming" else ABSENCES
    ghosts = {how: [*make("Ghost", rng), *lines] for how, lines in absences.items()}
    if group == "foes":
        ghosts["elsewhere"] = ['add "Repentant Priest" as Ghost', "send Ghost"]
        ghosts["neutral"] = ['add "Repentant Priest" as Ghost neutral']
    if group == "friends":
        ghosts["away"] = ["add community Ghost hp=4 food=500"]
        # The dead keep their supplies within the party's reach.
        ghosts["dead"].append("set Ghost food=0")
    for how, ghost in ghosts.items():
        haunted = judged(group, [ghost, *members], ("Ghost", *NAMES), face)
        assert haunted == usual, how


def test_newcomers_do_not_join_a_horde_that_was_left_behind():
    with Table() as table:
        table.do("add 2 Runners", 'bench "Runner 1" "Runner 2"', "add Runner")
        assert table["Runner 3"].row != table["Runner 1"].row


@pytest.mark.parametrize("absence", ['bench "Raider 1"', 'condition "Raider 1" Routed'])
def test_a_blow_at_a_horde_does_not_land_on_one_who_is_not_there(absence):
    with Table() as table:
        table.do("add 3 Raiders", 'set "Raider 1" hp=0', 'set "Raider 3" hp=2', absence)
        horde = table.campaign.rows()[table["Raider 1"].row]
        assert table.session.game.weakest(horde).name == "Raider 3"


@pytest.fixture
def marsh():
    """A campaign on a computer whose bestiary has a zombie of the referee's own."""
    own_files.write(
        OWN_CREATURES, {"Bog Body": book.StatBlock(hp=3, scores=(9, 9, 9), traits=("zombie",))}
    )
    with Table() as table:
        yield table


def write_tables(table, *lines):
    folder = folders.own_tables()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "marsh.yaml").write_text("\n".join(["tables:", *lines]), "utf-8")
    reload()
    table.do(f'assign {table.campaign.party.hex} "Marsh Encounters"')


def offers(table):
    return {each.label: each.call for entry in table.session.log for each in entry.offers}


@pytest.mark.parametrize(
    ("text", "count"),
    [("Bog Body", 1), ("A bog body, dripping", 1), ("2 Bog Bodies", 2), ("Three bog bodies", 3)],
)
def test_the_referees_own_zombie_is_met_like_the_books(marsh, text, count):
    write_tables(marsh, f'- {{name: Marsh Encounters, dice: d2, rows: {{1-2: "{text}"}}}}')
    marsh.do("check encounter rolled 1")
    assert not any(row.cells[0] in marsh.said for row in installed().find("Reaction").rows)
    marsh.session.perform(offers(marsh)["Add to the tracker"])
    assert [each.kind for each in marsh.campaign.everyone()] == ["Bog Body"] * count


@pytest.mark.parametrize("omens", [[], ["- {name: Marsh Omens, dice: d2, rows: {1-2: Bubbles}}"]])
def test_an_omen_follows_the_assigned_table(marsh, omens):
    write_tables(marsh, "- {name: Marsh Encounters, dice: d2, rows: {1-2: Bog Body}}", *omens)
    marsh.do("check encounter rolled 2")
    table = "Marsh Omens" if omens else "Marsh Encounters"
    assert roll.call(table) in offers(marsh).values()

"""What the audience is told: its words, its order, and how long a line lasts."""

import ast
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from msgspec.structs import replace
from random_commands import random_command
from table_top import Table

import refscreen
from refscreen.base.errors import Refused
from refscreen.engine.group_words import singular
from refscreen.engine.text.commands import read_command
from refscreen.games.catalogue import GAMES
from refscreen.model.events import Announced
from refscreen.player.gate import publish_cues, publish_wait
from refscreen.player.show.cue import CueDie
from refscreen.player.show.script.cast import indefinite_article, plural
from refscreen.player.transcript import plain


def cues_of(table, entries):
    return publish_cues(table.session.game, table.campaign, entries)


def cues(table, line):
    return cues_of(table, table.session.obey(read_command(line)))


def told(table, line):
    return [(cue.setup, cue.headline) for cue in cues(table, line)]


def headlines(table, line):
    return [cue.headline for cue in cues(table, line)]


def lines(table):
    return [plain(line) for line in table.session.player_view().lines]


def waiting(table, line):
    table.do(line)
    return publish_wait(table.session.game, table.campaign, table.session.pending.prompt)


@pytest.fixture
def fight(table):
    table.do("add survivor Ben hp=3 str=9 dex=10 wil=3", "add 4 Runners", "add Hulk", "fight party")
    return table


@pytest.fixture
def real_dice():
    with Table(attended=True) as table:
        table.do("add survivor Ada hp=4 str=12 wil=8", "add survivor Ben hp=3 str=9 wil=3")
        table.do("add Runner", "fight party", "dice players")
        yield table


def test_a_blow_comes_before_the_fall_that_it_causes(fight):
    blow, fall = cues(fight, 'attack "Runner 1" Ben d8 rolled 7 17 1')
    assert (blow.setup, blow.headline) == ("A Runner attacks Ben", "Ben takes 7 damage")
    assert fall.setup == "Hit by a Runner · needed 5 or under to stay standing"
    assert fall.headline == "Ben goes down"
    assert fall.dice == (CueDie(20, 17),)
    assert fall.is_important
    assert blow.changes == fall.changes == ("Ben",)


def test_an_exploding_die_rolls_again(fight):
    ada = replace(fight["Ada"], pronouns="she/her")
    fight.do("give Ada Axe")
    entries = fight.session.obey(read_command('attack Ada "Runner 1" Axe rolled 6 4'))
    campaign = replace(fight.campaign, creatures={**fight.campaign.creatures, ada.id: ada})
    (cue,) = publish_cues(fight.session.game, campaign, entries)
    assert cue.setup == "Ada swings her Axe at a Runner"
    assert cue.dice == (CueDie(6, 6, explodes=True), CueDie(6, 4, captions=("Extra roll",)))
    assert cue.headline == "A crushing hit for 10"


def test_the_killing_blow_comes_before_a_survivors_death_which_stays(fight):
    fight.do("set Ben hp=0 str=2")
    blow, death = cues(fight, "attack Hulk Ben Slam rolled 2")
    assert blow.headline == "Ben takes 2 damage"
    assert (death.setup, death.headline) == ("Killed by the Hulk", "Ben dies")
    assert (death.tone, death.lasts_ms, death.is_small) == ("grave", None, False)


def test_a_scar_and_a_fall_come_before_the_death(fight):
    fight.do('set "Runner 4" str=0')
    assert headlines(fight, 'swarm "Runner 1" Claws on Ben rolled 3 4 20 1 5')[-3:] == [
        "Ben is scarred",
        "Ben goes down",
        "Ben dies",
    ]


def test_a_zombies_end_is_small(fight):
    fight.do("set Hulk hp=0 str=1")
    _, end = cues(fight, "attack Ada Hulk d6 rolled 5")
    assert (end.headline, end.is_small, end.is_important) == ("The Hulk is destroyed", True, False)
    assert end.lasts_ms < 2000


def test_an_alias_dies_as_what_it_seems_and_the_hidden_not_at_all(fight):
    entries = fight.session.obey(read_command("set Hulk str=0"))
    fight.do('alias Hulk "Little girl"')
    assert [each.headline for each in cues_of(fight, entries)] == ["The Little girl dies"]
    fight.do("hide Hulk")
    assert cues_of(fight, entries) == ()


def test_a_foes_weapon_die_and_defense_stay_hidden(fight):
    (slam,) = cues(fight, "attack Hulk Ada Slam rolled 1")
    assert (slam.setup, slam.dice) == ("The Hulk attacks Ada", (CueDie(0, 1),))
    fight.do("set Hulk def=3")
    assert headlines(fight, "attack Ada Hulk d6 rolled 4") == ["A solid hit for 4"]


@pytest.mark.parametrize(
    ("face", "setup", "headline"),
    [
        (3, "The Hulk attacks Ada · Defense blocks 2", "Ada takes 1 damage"),
        (1, "The Hulk attacks Ada · Defense blocks 1", "Ada is unharmed"),
    ],
)
def test_the_partys_defense_explains_a_blow(fight, face, setup, headline):
    fight.do("set Ada def=2")
    assert told(fight, f"attack Hulk Ada d6 rolled {face}") == [(setup, headline)]


def test_a_killing_blow_is_told_at_its_full_force(fight):
    fight.do("set Ben hp=0 str=1")
    assert headlines(fight, "attack Hulk Ben d8 rolled 7") == ["Ben takes 7 damage", "Ben dies"]


def test_a_hordes_attack_is_one_cue(table):
    table.do("set Ada max_hp=99 hp=99", "add 12 Sluggish", "fight enemy")
    (cue,) = cues(table, f'swarm "Sluggish 1" Slam on Ada rolled {"2 " * 12}')
    assert (cue.setup, cue.headline) == ("12 Sluggish attack Ada", "Ada takes 24 damage")
    assert len(cue.dice) == 6


def test_many_scars_are_one_cue(table):
    table.do("add survivor Ben hp=4", "add survivor Cy hp=1", "add 3 Sluggish", "fight enemy")
    assert told(table, 'swarm "Sluggish 1" d4 on Ada Ben Cy rolled 4 4 1') == [
        ("3 Sluggish attack Ada, Ben and Cy", "9 damage in all"),
        ("", "Ada, Ben and Cy are scarred"),
    ]


def test_a_scar_keeps_its_name_back_while_its_condition_is_secret(fight):
    entries = fight.session.obey(read_command("attack Hulk Ben Slam rolled 3"))
    assert cues_of(fight, entries)[-1].setup == "A blow that leaves its mark · Hobbled"
    fight.do("make Hobbled secret")
    assert cues_of(fight, entries)[-1].setup == "A blow that leaves its mark"


def test_a_secret_death_in_close_combat_is_only_a_roll():
    with Table("battleground") as table:
        table.do("add soldier Ada", "add RD", "make Dead secret", "make Feeding secret")
        assert headlines(table, "melee Ada RD rolled 20 1") == ["Ada loses the struggle"]


def test_an_event_whose_words_are_all_withheld_is_too():
    with Table("battleground") as table:
        table.do("add RD", "side RD party")
        entries = table.session.obey(read_command("wound RD 1"))
        assert [each.headline for each in cues_of(table, entries)] == [
            "Recently Deceased is lightly wounded"
        ]
        table.do("alias RD Farmer")
        assert cues_of(table, entries) == ()


def test_each_die_of_several_says_whose_it_is_and_how_it_came_out(fight):
    fight.do("add survivor Cy wil=10")
    (cue,) = cues(fight, "save Ada Ben Cy wil rolled 3 15 10")
    assert [(*die.captions, die.face, die.tone) for die in cue.dice] == [
        ("Ada", "10 or under", 3, "good"),
        ("Ben", "3 or under", 15, "bad"),
        ("Cy", "10 or under", 10, "good"),
    ]


def test_a_save_in_conversation_is_not_told_as_one_of_nerve(table):
    assert told(table, "save Ada wil social rolled 3") == [
        ("Ada tries to talk them round · needed 10 or under", "Ada talks them round")
    ]


def test_a_failure_is_among_the_dice_that_are_shown(table):
    table.do(*(f"add survivor {name} dex=10" for name in ("Ben", "Cy", "Dee", "Eve", "Fay", "Gus")))
    (cue,) = cues(table, "save party dex rolled 1 1 1 1 1 1 20")
    assert (cue.headline, cue.dice[-1].captions[0]) == ("Gus is too slow", "Gus")


def test_dice_that_do_not_fit_are_counted(table):
    table.do("set Ada max_hp=40 hp=40", "add 9 Sluggish", "fight enemy")
    (cue,) = cues(table, 'swarm "Sluggish 1" d4 on Ada')
    assert [die.captions for die in cue.dice] == [(), (), (), (), (), ("+3 more",)]


def test_a_partys_saves_are_one_cue(fight):
    fight.do("add survivor Cy dex=10")
    assert told(fight, "save Ada Ben Cy dex rolled 3 15 18") == [
        ("Ada, Ben and Cy have to be quick · low is good", "Ben and Cy are too slow")
    ]


def test_foes_appear_before_their_fight_begins(table):
    table.do("add 2 Runners", "add Extra")
    assert headlines(table, "fight party") == ["2 Runners and an Extra appear", "A fight begins"]
    assert headlines(table, "end fight") == ["The fight is over"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("attack Hulk Ben Slam rolled 3", ["Ben takes 3 damage", "Ben is scarred"]),
        ("stress Ada d4 rolled 20 4", ["Ada loses their nerve"]),
        ("stress Ben d6 rolled 20 4 2", ["Ben loses their nerve", "Ben starts seeing things"]),
        ("fear Ada rolled 9", ["Ada keeps their nerve"]),
        ("condition Ben Infected", []),
        ("rise Ben", ["Ben turns into a zombie"]),
        ("add survivor Dot", ["Dot joins the party"]),
    ],
)
def test_rules_come_out_in_plain_words(fight, line, expected):
    assert headlines(fight, line) == expected


def test_treatment_or_its_lack(table):
    table.do("set party safe=yes", "condition Ada Injured")
    assert told(table, "wait 6 turns") == [("Help did not come in time", "Ada dies")]
    table.do("undo")
    assert headlines(table, "treat Ada") == ["Ada is patched up"]


def test_a_secret_penalty_is_not_in_what_was_needed():
    with Table("jaundice") as table:
        table.do("add character Ada")
        (plain_roll,) = cues(table, "fear Ada rolled 9")
        table.do("condition Ada Shakes")
        entries = table.session.obey(read_command("fear Ada rolled 9 2"))
        assert plain_roll.setup == "Ada faces their fear · needed 8 or over"
        assert cues_of(table, entries)[0].setup == "Ada faces their fear · needed 10 or over"
        table.do("make Shakes secret")
        assert cues_of(table, entries)[0].setup == plain_roll.setup


def test_a_close_combat_shows_only_the_livings_die():
    with Table("battleground") as table:
        table.do("add soldier Ada", "add 2 RD")
        struggle, death, feeding = cues(table, 'melee "RD 1" Ada rolled 20 1')
        assert struggle.setup == "Ada grapples with a Recently Deceased · the lower roll wins"
        assert struggle.dice == (CueDie(20, 20),)
        assert (death.setup, death.headline) == ("Killed by a Recently Deceased", "Ada dies")
        assert feeding.headline == "A Recently Deceased starts to feed"


def test_a_name_stays_as_it_was_typed(table):
    assert headlines(table, 'add survivor "de {0} <b>their"') == ["de {0} <b>their joins the party"]


@pytest.mark.parametrize(
    ("name", "one", "several"),
    [
        ("Mass", "a", "Masses"),
        ("RD", "an", "RDs"),
        ("DD", "a", "DDs"),
        ("Decaying Dead", "a", "Decaying Dead"),
        ("Avenger", "an", "Avengers"),
        ("Deputy", "a", "Deputies"),
        ("Policeman", "a", "Policemen"),
        ("Human", "a", "Humans"),
        ("Guards", "a", "Guards"),
    ],
)
def test_articles_and_plurals(name, one, several):
    assert (indefinite_article(name), plural(name)) == (one, several)


def test_a_roll_is_shown_in_plain_words_and_only_when_the_referee_says(table):
    (entry,) = table.session.obey(read_command("roll 2d6+3 rolled 4 2"))
    assert cues_of(table, [entry]) == ()
    (shown,) = cues_of(table, table.session.perform(entry.offers[0].call))
    assert (shown.setup, shown.headline) == ("The referee rolls", "9 in all")
    assert [die.face for die in shown.dice] == [4, 2]


def test_a_wait_says_who_must_roll_what(real_dice):
    wait = waiting(real_dice, "save Ada str")
    assert (wait.headline, wait.setup) == ("Ada, roll a d20", "Strength save · needs 12 or under")
    assert (wait.dice, wait.lasts_ms) == ((CueDie(20),), None)


def test_a_wait_for_several(real_dice):
    wait = waiting(real_dice, "save Ada Ben wil")
    assert wait.headline == "Ada and Ben, roll a d20 each"
    assert [die.captions for die in wait.dice] == [("Ada", "8 or under"), ("Ben", "3 or under")]


def test_a_wait_for_a_die_that_has_exploded(real_dice):
    assert waiting(real_dice, "attack Ada Runner d6").headline == "Ada, roll a d6"
    real_dice.session.answer(["6"])
    session = real_dice.session
    wait = publish_wait(session.game, session.campaign, session.pending.prompt)
    assert wait.headline == "Ada, roll the d6 again"


def test_each_die_of_a_fear_test_says_what_it_is_for(real_dice):
    session = real_dice.session
    setups = [waiting(real_dice, "fear Ada Ben").setup]
    for faces in (["9", "1"], ["7"]):
        session.answer(faces)
        setups.append(publish_wait(session.game, session.campaign, session.pending.prompt).setup)
    assert setups == [
        "Fear Test · high is good",
        "The 1 rolls on, and may sink lower",
        "How bad the fright is · low is good",
    ]


def test_a_wait_for_several_says_what_is_at_stake(real_dice):
    real_dice.do("end fight")
    wait = waiting(real_dice, "fight")
    assert wait.setup == "Ada and Ben try to act first · low is good"


def _asks_someone(call):
    """Whether a call asks for somebody's die, and not for an attack's, which its line explains."""
    named = {each.arg for each in call.keywords}
    if named & {"unasked", "explodes_in_secret"}:
        return False
    method = getattr(call.func, "attr", "")
    return method == "request" or (method == "roll" and "by" in named)


@pytest.mark.slow
def test_every_rule_says_what_a_players_die_is_for():
    root = Path(refscreen.__file__).parent
    unexplained = [
        ast.unparse(node.args[1])
        for path in (*root.glob("games/**/*.py"), *root.glob("actions/**/*.py"))
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and _asks_someone(node)
        if "what_for" not in {each.arg for each in node.keywords}
    ]
    # This one is typed with the attack, and never asked for.
    assert unexplained == [repr("the attack's total")]


def test_nobody_waits_for_a_foes_die(real_dice):
    real_dice.do("dice all")
    assert waiting(real_dice, "attack Runner Ada Bite") is None


@pytest.mark.parametrize("cover", ["alias Moss Shape", "hide Moss"])
@pytest.mark.parametrize(("kind", "faces"), [("Hulk", "6 1"), ("Raider", "6")])
def test_a_later_disguise_does_not_change_a_total_that_was_told(table, kind, faces, cover):
    table.do(f"add {kind} as Moss", "fight party")
    table.do(f"attack Ada Moss d6 rolled {faces}", cover)
    assert lines(table)[-1] in ("Ada hits Shape", "Ada hits something")


def test_a_hit_on_the_disguised_has_a_total_like_any_other(fight):
    fight.do("alias Hulk Shape", "attack Ada Hulk d6 rolled 6 1")
    assert lines(fight)[-1] == "Ada hits Shape for 6"


def test_a_line_of_news_expires(table):
    table.do("set party safe=yes", "add survivor Dot", "wait 1 turn")
    assert lines(table)[-1] == "Dot joins the party"
    table.do("wait 2 turns")
    assert lines(table) == []


def test_a_blows_line_goes_after_the_next_round(fight):
    fight.do("attack Hulk Ada Slam rolled 1", "next", "next", "next", "next")
    assert lines(fight)[-1] == "The Hulk hits Ada for 1 damage"
    fight.do("next", "next", "next", "next")
    assert lines(fight)[-1] == "A fight begins"


PEOPLE = {"the-dead-are-coming": "survivor", "jaundice": "character", "battleground": "soldier"}
SHORTHAND = re.compile(r"[→\[\]=−{}]|\(\d+\) |\b(HP|STR|DEX|WIL|d\d+|explodes|None|0 left)\b|  ")


def reworded(entry):
    if isinstance(entry.event, Announced):
        return entry
    return replace(entry, parts=tuple(replace(each, text="la", tone="bad") for each in entry.parts))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 8))]
)
def test_random_play_is_told_from_events_and_with_no_shorthand(game, seed):
    rng = random.Random(seed)
    sentences = set()
    with Table(game) as table:
        table.do(*(f"add {PEOPLE[game]} {name}" for name in ("Ada", "Ben", "Cy", "Dot")))
        for _ in range(900 if seed else 200):
            command = random_command(table, rng)
            if command.words[0] == "announce":
                continue
            with suppress(Refused):
                entries = table.session.obey(command)
                shown = cues_of(table, entries)
                assert cues_of(table, [reworded(each) for each in entries]) == shown
                assert all(cue.headline and len(cue.dice) <= 6 for cue in shown)
                sentences.update(f"{cue.setup}/{cue.headline}" for cue in shown)
                sentences.update(lines(table))
    assert len(sentences) > 10
    # Brackets may be part of a name, as in "New person (2)".
    unnamed = (re.sub(r" \(\d+\)", "", each) for each in sentences)
    assert [each for each in unnamed if SHORTHAND.search(each)] == []


def test_trades_lights_and_wear_reach_the_screen(table):
    table.do("add survivor Ben", "give Ben Flashlight", "give Ben Machete", 'give Ben "9 Food"')
    for command, line in [
        ("light Ben Flashlight", "Ben lights their Flashlight"),
        ("douse Ben Flashlight", "Ben puts out their Flashlight"),
        ("buy Ben 2 food Crowbar", "Ben gets the Crowbar in a trade"),
        ("sell Ben 1 water Crowbar", "Ben trades away their Crowbar"),
        ("barter Ben 1 food water", "Ben trades some supplies"),
    ]:
        assert headlines(table, command) == []
        assert lines(table)[-1] == line
    assert headlines(table, "mark Ben Machete 2") == []
    assert headlines(table, "mark Ben Machete") == ["Ben wears out their Machete"]
    table.do("light Ben Flashlight", "set party safe=yes")
    assert "Ben sees their Flashlight go out" in headlines(table, "wait 12 hours")


def test_the_gear_of_someone_hidden_or_of_a_foe_is_not_told_of(table):
    table.do("add survivor Spy", "hide Spy", "add Raider as Moss", "reveal Moss")
    before = lines(table)
    for name in ("Spy", "Moss"):
        table.do(f"give {name} Flashlight", f"light {name} Flashlight")
        assert headlines(table, f"mark {name} Flashlight 3") == []
    assert lines(table) == before


def test_an_alias_from_the_referee_s_own_bestiary_ends_as_that_creature_would(table, tmp_path):
    own = tmp_path / "creatures.yaml"
    own.write_text("Bloater: {hp: 4, scores: [9, 4, 9], traits: [zombie]}", "utf-8")
    table.do(f'own "{own}"', "add Raider as Moss", "alias Moss Bloater", "reveal Moss")
    assert headlines(table, "damage Moss 99")[-1] == "The Bloater is destroyed"


def test_a_long_announcement_is_cut_short_even_if_it_has_no_spaces(table):
    assert headlines(table, f"announce {'あ' * 130}") == [f"{'あ' * 120}…"]
    assert headlines(table, f"announce {'Runners ' * 30}")[0].endswith(" Runners…")


def test_a_verb_is_spelled_for_one():
    verbs = ("are", "do", "go", "rally", "stay", "push", "reach", "take")
    assert " ".join(map(singular, verbs)) == "is does goes rallies stays pushes reaches takes"


def test_a_mauled_rd_joins_the_decaying_dead_unless_it_is_disguised():
    with Table("battleground") as table:
        table.do("add 3 RD", "add RD disguised", 'wound "RD 1" gory', 'wound "Straggler RD" gory')
        cards = {card.name: card.count for card in table.session.player_view().cards}
        assert cards == {"Recently Deceased": 2, "Decaying Dead": 1, "Straggler": 1}


def test_a_strangers_care_for_one_of_the_party_is_told():
    with Table("jaundice") as table:
        table.do("add character Ada", "add character Nan neutral", "bleed Ada 1")
        assert headlines(table, "bind Nan Ada rolled 90") == ["Ada stops bleeding"]


def test_soldiers_take_the_field_and_a_shot_that_floors_a_zombie_is_told():
    with Table("battleground") as table:
        assert headlines(table, "add soldier Joe") == ["Joe takes the field"]
        table.do("add DD", "add RD hidden")
        assert headlines(table, "wound DD gory") == ["The Decaying Dead is knocked down"]
        assert headlines(table, "wound RD gory") == []


def test_a_player_is_not_asked_again_while_the_referee_rolls_in_the_open():
    with Table("battleground", attended=True) as table:
        table.do("add soldier Joe", "add RD", "dice table")
        director = table.session.put_on_air(lambda: 0).director
        table.do("melee Joe RD")
        assert director.wait.headline == "Joe, roll a d20"
        table.session.answer(["18", "3"], False)
        assert table.session.pending
        assert director.wait is None


def test_one_of_two_keeps_its_article_when_it_dies(table):
    table.do("add 2 Runners as Wight", "fight party")
    assert headlines(table, 'damage "Wight 1" 99') == ["The Wight is destroyed"]


def test_a_skills_speciality_does_not_break_up_its_sentence():
    with Table("jaundice") as table:
        table.do("add character Ada", 'check Ada "Survival, Urban" rolled 2')
        assert lines(table)[-1] == "Ada tests their Survival (Urban), and fails"


def test_the_line_after_a_groups_saves_tells_of_everyone(table):
    table.do("add survivor Cal dex=10", "add survivor Dee dex=10", "add survivor Eve dex=10")
    table.do("save Cal Dee Eve dex rolled 19 2 3")
    line = plain(table.session.player_view().lines[-1])
    assert line == "Cal is too slow · Dee and Eve are quick enough"


def test_the_fallen_are_not_counted_among_those_who_appear(fight):
    fight.do('condition "Runner 2" Dead', 'hide "Runner 1" horde')
    assert headlines(fight, 'reveal "Runner 1" horde') == ["3 Runners appear"]
    fight.do("make Dead secret", 'hide "Runner 1" horde')
    assert headlines(fight, 'reveal "Runner 1" horde') == ["4 Runners appear"]


def test_foes_who_change_their_range_have_a_small_cue_and_a_brief_line(fight):
    runners = '"Runner 1" "Runner 2" "Runner 3" "Runner 4"'
    assert cues(fight, f"range {runners} Hulk long") == ()
    fight.do('condition "Runner 3" Dead', 'hide "Runner 4"')
    (cue,) = cues(fight, f"range {runners} short")
    assert (cue.headline, cue.is_small) == ("2 Runners come closer", True)
    assert lines(fight)[-1] == "2 Runners come closer"
    assert headlines(fight, 'range "Runner 1" Hulk medium') == [
        "A Runner moves away",
        "The Hulk comes closer",
    ]
    fight.do(*["next"] * 10)
    assert not any("closer" in each for each in lines(fight))


def test_a_move_that_the_screen_does_not_show_is_never_told(fight):
    fight.do("hide Hulk", "range Hulk long", "range Hulk short", "reveal Hulk", "range Hulk short")
    fight.do("end fight", "range Hulk long", "range Hulk close")
    assert not any("Hulk" in each for each in lines(fight))


def test_a_watch_that_ends_short_of_the_next_hex_has_a_line(table):
    table.do("map blank 10 10", "place 0303", "weather Overcast", "paint 0304 swamp")
    table.do("travel 0304 rolled 5")
    assert lines(table) == ["The party is still on the way"]
    table.do("travel 0304 rolled 5")
    assert lines(table) == ["The party reaches the swamp"]


def test_an_article_does_not_tell_of_a_secret_death(table):
    table.do("add 2 Runners", "fight party", "make Dead secret", 'condition "Runner 2" Dead')
    attack = 'attack "Runner 1" Ada d4 rolled 1'
    assert cues(table, attack)[0].setup.startswith("A Runner ")
    table.do("make Dead public")
    assert cues(table, attack)[0].setup.startswith("The Runner ")


def test_an_article_does_not_tell_of_a_benched_namesake(table):
    table.do("add Raider as Moss", "add Raider as Vane", "alias Vane Moss", "reveal Moss")
    table.do("reveal Vane", "bench Vane")
    assert cues(table, "attack Moss Ada d4 rolled 1")[0].setup.startswith("Moss ")


def test_a_public_countdown_has_a_cue_when_it_fills(table):
    table.do("countdown Flood 2 public")
    assert headlines(table, "tick Flood") == []
    filling = table.session.obey(read_command("tick Flood"))
    (cue,) = cues_of(table, filling)
    assert (cue.headline, cue.tone) == ("The countdown ends: Flood", "plain")
    table.do("publicity Flood private")
    assert not cues_of(table, filling)


def test_a_private_countdown_fills_unheard(table):
    table.do("countdown Flood 2")
    assert headlines(table, "tick Flood 2") == []

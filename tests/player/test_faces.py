"""Default faces suit their wearers, differ within the party, and stay put."""

import pytest
from msgspec.structs import replace
from table_top import Table

from refscreen.actions.people import roster
from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.content.yaml_files import read_yaml
from refscreen.engine.context import ref
from refscreen.engine.portrayal import portrayal_of
from refscreen.engine.runner import Request, run
from refscreen.games.dead_are_coming.rulebook import book, figures
from refscreen.model import emblems
from refscreen.model.events import Turned
from refscreen.model.face import Face, Likeness
from refscreen.player.secrecy import Secrecy

MAIN = "the-dead-are-coming"


def play(table, *lines):
    for line in lines:
        table.do(line)


def faces(table, campaign=None):
    """What the players would see of each creature, by its true name."""
    campaign = campaign or table.campaign
    secrecy = Secrecy(table.session.game, campaign)
    return {each.name: secrecy.face_of(each) for each in campaign.creatures.values()}


def assert_all_differ(found):
    assert len({each.emblem for each in found.values()}) == len(found)
    assert len({each.colour for each in found.values()}) == len(found)


@pytest.fixture
def table():
    with Table(MAIN) as made:
        yield made


def test_each_emblem_has_a_file_and_an_artist():
    folder = folders.RESOURCES / "emblems"
    assert {each.stem for each in folder.glob("*.svg")} == set(emblems.EMBLEMS)
    for path in (folder / "LICENSE.txt", folders.RESOURCES.parent / "CREDITS.md"):
        assert set(emblems.EMBLEMS) <= set(path.read_text("utf-8").replace(",", " ").split())


@pytest.mark.parametrize(
    ("game", "add"),
    [(MAIN, "add survivor"), ("jaundice", "add character"), ("battleground", "add soldier")],
)
def test_the_party_all_differ_and_keep_their_faces(game, add):
    with Table(game) as table:
        play(table, *(f"{add} P{letter}" for letter in "abcdefghijk"))
        before = faces(table)
        assert_all_differ(before)
        play(table, "remove Pa", "rename Pb Zed", f"{add} Newcomer", "bench Pc")
        after = faces(table)
        assert_all_differ(after)
        assert after.pop("Zed") == before["Pb"]
        del after["Newcomer"]
        assert after.items() <= before.items()


def test_a_party_saved_without_faces_keeps_those_that_it_opens_with(table):
    play(table, *(f"add survivor {name} background=Nurse" for name in ("Ada", "Ben", "Cy")))
    bare = {key: replace(each, kept_faces=()) for key, each in table.campaign.creatures.items()}
    old = replace(table.campaign, creatures=bare)
    opened = faces(table, old)
    assert_all_differ(opened)
    request = Request(roster.remove.call([ref(next(iter(bare.values())))]))
    later = run(table.session.game, old, request, "seed", None).outcome.campaign
    del opened["Ada"]
    assert faces(table, later) == opened


def test_an_emblem_suits_a_background_even_one_that_is_given_later(table):
    play(table, "add survivor Ada background=Firefighter", "add survivor Ben background=Nobody")
    colour = faces(table)["Ben"].colour
    play(table, "describe Ben background=Clown")
    assert faces(table)["Ada"].emblem == "gas-mask"
    assert faces(table)["Ben"] == Face("clown", colour)


def test_each_of_the_books_backgrounds_has_its_own_emblem():
    tables = read_yaml(folders.TABLES / MAIN / "survivors.yaml", dict)["tables"]
    rows = next(each for each in tables if each["name"] == "Backgrounds")["rows"].values()
    assert len({emblems.suiting(row[0])[0] for row in rows}) == len(rows)


def test_each_of_the_books_creatures_has_its_own_figure(table):
    kinds = table.session.game.rules[book.Bestiary].blocks
    play(table, *(f'add "{kind}"' for kind in sorted(kinds)))
    found = faces(table)
    assert {kind: found[kind].emblem for kind in kinds} == {
        kind: block.face.emblem for kind, block in kinds.items()
    }
    assert len({each.emblem for each in found.values()}) == len(kinds)


def test_the_other_games_zombies_have_figures():
    with Table("battleground") as table:
        play(table, "add RD", "add DD")
        assert [each.emblem for each in faces(table).values()] == [emblems.ZOMBIE, "skeleton"]
    with Table("jaundice") as table:
        play(table, "add character Ada", "bite Ada 1")
        colour = faces(table)["Ada"].colour
        play(table, "wait 1 day")
        assert faces(table)["Ada"] == Face(emblems.ZOMBIE, colour)


@pytest.mark.parametrize(
    ("kind", "traits", "figure"),
    [
        ("Zombie Cow", ["zombie"], Likeness("cow", "green")),
        ("Sprinter", ["zombie", "fast"], Likeness("run", "green")),
        ("Thing", ["zombie"], Likeness("half-dead", "green")),
        ("Grey Wolf", [], Likeness("wolf-head", "tan")),
        ("Militia", ["band"], Likeness("three-friends", "tan")),
    ],
)
def test_an_own_creature_gets_a_figure_that_suits_it(table, kind, traits, figure):
    assert figures.guessed(table.session.game.rules, kind, traits) == figure


def test_a_recruit_keeps_their_face_and_a_dog_stays_a_dog(table):
    play(table, "add Raider as Cobb neutral", "describe Cobb background=Clown", "reveal Cobb")
    before = faces(table)["Cobb"]
    play(table, "side Cobb party", "add Dog as Rex party", "add Dog as Fang party")
    found = faces(table)
    assert found["Cobb"] == before
    assert {found["Rex"].emblem, found["Fang"].emblem} <= set(emblems.BEASTS)
    assert_all_differ(found)


def test_a_hordes_face_goes_to_newcomers_and_can_be_taken_back(table):
    play(table, "add 2 Runners", 'face "Runner 1" horde emblem=fat colour=red', "add Runner")
    assert set(faces(table).values()) == {Face("fat", emblems.COLOURS["red"])}
    play(table, 'face "Runner 1" horde emblem=default')
    assert set(faces(table).values()) == {Face("run", emblems.COLOURS["red"])}


@pytest.mark.parametrize("words", ["", "emblem=../x", "colour=puce", "disguise colour=red"])
def test_a_face_that_cannot_be_is_refused(table, words):
    play(table, "add Hulk")
    with pytest.raises(Refused):
        table.do(f"face Hulk {words}")


def test_only_the_referee_sees_a_true_face_under_an_alias(table):
    play(table, "add Hulk", "face Hulk colour=red", "alias Hulk Runner")
    (hulk,) = table.campaign.creatures.values()
    true_face = portrayal_of(table.session.game, table.campaign).true_face(hulk)
    assert true_face == Face("rock-golem", emblems.COLOURS["red"])
    assert faces(table)["Hulk"] == Face("run", emblems.COLOURS["green"])
    play(table, "face Hulk disguise emblem=farmer")
    assert faces(table)["Hulk"].emblem == "farmer"
    play(table, "alias Hulk Spitter")
    assert faces(table)["Hulk"].emblem == "vomiting"


def test_one_who_turns_in_plain_sight_does_not_show_their_kind(table):
    play(table, "add survivor Ada")
    colour = faces(table)["Ada"].colour
    play(table, "rise Ada")
    assert faces(table)["Ada"] == Face(emblems.RISEN, colour)


@pytest.mark.parametrize(
    ("game", "start", "turning"),
    [
        (MAIN, ["add survivor Ada"], ["hide Ada", "rise Ada", "reveal Ada"]),
        (MAIN, ["add Raider as Ada"], ["alias Ada Eve", "rise Ada", 'alias Ada ""']),
        (MAIN, ["add survivor Ada", "alias Ada Eve"], ["rise Ada"]),
        ("jaundice", ["add character Ada"], ["make Turned secret", "bite Ada 1", "wait 1 day"]),
        ("battleground", ["add corpse Ada"], ["hide Ada", *["next"] * 40, "reveal Ada"]),
    ],
)
def test_one_who_turns_in_secret_keeps_their_face(game, start, turning):
    with Table(game) as table:
        play(table, *start)
        before = faces(table)
        play(table, *turning)
        assert any(isinstance(each.event, Turned) for each in table.session.whole_log)
        assert faces(table) == before


def test_one_who_is_revealed_gives_way(table):
    play(
        table, "add survivor Spy background=Clown", "hide Spy", "add survivor Ada background=Clown"
    )
    ada = faces(table)["Ada"]
    play(table, "reveal Spy")
    assert ada.emblem == "clown"
    assert faces(table)["Ada"] == ada
    assert_all_differ(faces(table))


def test_a_stranger_does_not_get_the_face_of_one_of_the_party(table):
    play(table, 'add Opportunist as "Marta Quill" neutral')
    alone = faces(table)["Marta Quill"]
    play(table, 'remove "Marta Quill"')
    for name in ("Stephen Zander", "Xiao Shisun", "Cedrick Parsh", "Ines Roa"):
        play(table, f'add survivor "{name}" hp=5')
    play(table, 'add Opportunist as "Marta Quill" neutral')
    assert faces(table)["Ines Roa"] == alone
    assert faces(table)["Marta Quill"] != alone

"""A campaign's copies of tables, on the computer that has them and on others."""

from contextlib import contextmanager

import pytest
from msgspec.structs import replace

from refscreen.base import folders
from refscreen.content import own_tables, tables
from refscreen.model.outcome import Outcome
from refscreen.session.session import Session
from refscreen.storage.campaign_file import CampaignFile

MEET = "check encounter rolled 1"


def write(name, *rows, file=None, repeats="yes"):
    text = f"tables: [{{name: {name}, repeats: {repeats}, rows: [{', '.join(rows)}]}}]"
    (folders.own_tables() / f"{file or name}.yaml").write_text(text)
    tables.reload()


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    @contextmanager
    def on_another_computer():
        with monkeypatch.context() as patch:
            patch.setenv("REFSCREEN_HOME", str(tmp_path / "laptop"))
            yield

    return on_another_computer


@pytest.fixture
def marsh(table):
    write("Marsh", '"A boat with {Cargo}"')
    write("Cargo", "eels")
    write("Unused", "nothing")
    table.do("place 0101", "assign 0101 Marsh")
    return table


def carried(table):
    return sorted(each.name for each in table.campaign.tables.values())


def forget_copies(table):
    """As release 0.1.0 left a campaign."""
    start = Outcome(replace(table.campaign, tables={}))
    table.session.close()
    table.session = Session(CampaignFile.in_memory(start))


def test_an_assigned_table_and_those_that_it_rolls_on_travel(marsh, elsewhere):
    assert carried(marsh) == ["Cargo", "Marsh"]
    assert not any(each.file for each in marsh.campaign.tables.values())
    with elsewhere():
        assert "A boat with eels" in marsh.do(MEET)
        assert "eels" in marsh.do("roll Cargo")
    marsh.do("assign 0101 usual")
    assert carried(marsh) == ["Cargo", "Marsh"]
    own_tables.delete(tables.installed().find("Marsh"))
    marsh.do("roll d6")
    assert carried(marsh) == ["Cargo"]


def test_the_copy_follows_edits_and_outlasts_its_file(marsh, elsewhere):
    write("Cargo", "barrels")
    marsh.do("roll d6")
    with elsewhere():
        assert "A boat with barrels" in marsh.do(MEET)
    own_tables.delete(tables.installed().find("Marsh"))
    assert "A boat with barrels" in marsh.do(MEET)


def test_another_computers_namesake_wins_only_when_asked_to(marsh, elsewhere):
    with elsewhere():
        write("Marsh", "Frogs")
        said = marsh.do(MEET)
        assert "A boat with eels" in said
        assert "differs from yours" in said
        marsh.do("carry Marsh")
        assert "Frogs" in marsh.do(MEET)
    assert "Frogs" in marsh.do(MEET)


def test_an_older_version_on_another_computer_does_not_undo_an_edit(marsh, elsewhere):
    with elsewhere():
        write("Cargo", "eels")
        marsh.do(MEET)
    write("Cargo", "barrels")
    marsh.do("roll d6")
    with elsewhere():
        assert "barrels" in marsh.do(MEET)


def test_assignments_follow_a_renaming(marsh):
    marsh.do("assign swamp Marsh")
    was = tables.installed().find("Marsh")
    own_tables.save(replace(was, name="Fen", rows=tables.installed().find("Cargo").rows), was)
    assert "Fen" in marsh.do(MEET)
    assert marsh.campaign.map.tables == {"swamp": "Fen"}
    assert carried(marsh) == ["Cargo", "Fen"]


def test_a_campaign_with_only_the_name_says_so_or_takes_a_copy(marsh, elsewhere):
    forget_copies(marsh)
    with elsewhere():
        assert '"Marsh" is missing' in marsh.do(MEET)
    marsh.do("roll d6")
    assert carried(marsh) == ["Cargo", "Marsh"]


def draw(table, times=1, name="Deck"):
    entries = []
    for _ in range(times):
        table.do(f"roll {name}")
        entries.append(next(each for each in reversed(table.session.log) if each.result))
    return sorted(each.result.text for each in entries)


@pytest.mark.parametrize(
    ("edited", "left"),
    [
        ("Bears, Grey wolves, Crows, Crows, Room 1, Room 2", "Bears, Crows, Room 2"),
        ("Room 2, Room 1, Crows, Grey wolves, Crows", "Crows, Room 2"),
        ("Crows, Crows, Room 2", "Crows, Room 2"),
        ("Bears, Gray wolves!, Crows, Room 1, Room 2", "Bears, Room 2"),
        ("Bears, Crows, Crows, Crows, Room 1, Room 2", "Bears, Crows, Crows, Room 2"),
        (
            "[Bats, a], [Grey wolves, a long note], [Room 1, and another], [Room 2, d]",
            "Bats · a, Room 2 · d",
        ),
    ],
    ids=["inserted", "reordered", "removed", "reworded", "replaced", "widened"],
)
def test_drawn_rows_stay_drawn_through_an_edit(table, edited, left):
    write("Deck", "Grey wolves, Crows, Crows, Room 1, Room 2", repeats="no")
    table.do("roll Deck total=1", "roll Deck total=2", "roll Deck total=4")
    write("Deck", edited, repeats="no")
    expected = left.split(", ")
    assert draw(table, len(expected)) == expected
    assert "they all go back" in table.do("roll Deck")


def test_a_half_drawn_table_without_a_copy_survives_an_edit_and_a_new_name(table):
    write("Deck", "Ant, Bee, Cat", repeats="no")
    table.do("roll Deck total=1", "roll Deck total=2")
    forget_copies(table)
    table.do("roll d6")
    write("Deck", "Dog, Ant, Bee, Cat", repeats="no")
    table.do("roll d6")
    write("Pack", "Dog, Ant, Bee, Cat", file="Deck", repeats="no")
    assert draw(table, 2, "Pack") == ["Cat", "Dog"]


def test_encounters_do_not_repeat_a_table_that_has_no_repeats(table):
    write("Deck", "Ant, Bee", repeats="no")
    table.do("place 0101", "assign 0101 Deck", "roll Deck total=1")
    assert "Bee" in table.do("check encounter rolled 1 1 1 1")


def test_a_sites_own_tables_are_carried_and_follow_a_new_name(table):
    write("Rats", "rats")
    write("Droppings", "droppings")
    table.do("site blank Mill", "room Mill Loft", "site set Mill encounters=Rats omens=Droppings")
    assert carried(table) == ["Droppings", "Rats"]
    write("Vermin", "rats", file="Rats")
    table.do("enter Mill")
    assert carried(table) == ["Droppings", "Vermin"]
    assert "Vermin" in table.do(MEET)

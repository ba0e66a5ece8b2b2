"""The referee's own tables: their folder, their copies of ours, and the ways to roll them."""

import pytest

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.content import numbering, own_tables, tables
from refscreen.model.table import Row, Table


def install(body, name="mine.yaml"):
    (folders.own_tables() / name).write_text(f"tables:\n{body}", "utf-8")
    return tables.reload()


def test_a_broken_file_names_its_line_and_the_rest_load():
    install("- {name: Fine, rows: [a, b]}", "a.yaml")
    library = install("- {name: One, text: x}\n- name: Two\n  rows: {lots: x}", "b.YML")
    assert library.find("Fine").dice == "d2"
    assert library.problems == ['b.YML, line 3: "lots" is not a number or a range, such as 3-5.']


def test_a_copy_is_what_the_rules_use(table):
    install(
        "- {name: Spring Weather, dice: d2, columns: [Weather, Travel], rows: {1-2: [Ash, bad]}}"
    )
    assert "Ash, dangerous to travel" in table.do("weather")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("- {name: Spring Weather, rows: [Ash]}", "keep its 2 columns"),
        ("- {name: Scars, rows: [[a, b]]}", "only its words"),
        ("- {name: Reaction, dice: d6, rows: {1: a}}", "no gap"),
    ],
)
def test_a_copy_that_the_rules_cannot_use_leaves_the_original(body, cause):
    library = install(body)
    assert cause in library.problems[0]
    assert not any(each.file for each in library)


def test_ways_to_roll(table):
    install(
        "- {name: Door, dice: d4, columns: [Made, State], rows: {1: [Oak, Shut], 2-4: [Tin, Ajar]}}"
    )
    assert "[1] +9 = 10: Tin" in table.do("roll Door modifier=9 rolled 1")
    assert "Door 1: Oak" in table.do("roll Door total=1")
    assert table.do("roll Door times=3").count("Door") == 3
    assert "Glass · Shut" in table.do("roll Door column=State 1=Glass rolled 1")
    with pytest.raises(Refused, match="cannot give 5"):
        table.do("roll Door total=5")


def test_a_deck_gives_each_row_once_and_undo_puts_one_back(table):
    install("- {name: Deck, repeats: no, rows: [a, b, c, d]}")
    table.do("roll Deck times=4")
    assert sorted(each.result.text for each in table.session.log if each.result) == list("abcd")
    assert "they all go back" in table.do("roll Deck")
    table.do("undo")
    assert len(table.campaign.party.drawn["Deck"]) == 4


def test_a_gap_and_a_missing_table_still_give_a_result(table):
    install("- {name: Odd, dice: d3, rows: {1: '{Gone} {{x}}', 3: c}}")
    assert "No row for 2" in table.do("roll Odd rolled 2")
    assert "Gone (no such table) {x}" in table.do("roll Odd rolled 1")


def test_an_encounter_table_that_is_no_longer_there_is_rolled_from_its_copy(table):
    install("- {name: Ghosts, rows: [a]}")
    table.do("map blank 3 3", "assign plains Ghosts")
    install("- {name: Other, rows: [b]}")
    assert "Ghosts" in table.do("check encounter rolled 1")


@pytest.mark.parametrize(
    ("name", "file"), [("Aux", "Aux table.yaml"), ("???", "table.yaml"), ("A/B: c", "AB c.yaml")]
)
def test_any_name_gets_a_file_that_windows_allows(name, file):
    own_tables.add([Table(name, "Mine", "d2", (Row(1, 2, ("a",)),), gives="items")])
    saved = tables.installed().find(name)
    assert (saved.file, saved.gives) == (str(folders.own_tables() / file), "items")


def test_ranges_renumber():
    def spans(table):
        return table.dice, [row.span for row in table.rows]

    table = Table("A", "", "d6", (Row(1, 2, ("a",)), Row(3, 4, ("b",)), Row(5, 6, ("c",))))
    assert spans(numbering.with_span(table, 1, (2, 5))) == ("d6", ["1", "2-5", "6"])
    assert spans(numbering.weighted(table, [(3, ("a",)), (5, ("b",))])) == ("d8", ["1-3", "4-8"])
    digits = Table("A", "", "d66", ())
    assert spans(numbering.weighted(digits, [(7, ("a",)), (29, ("b",))])) == (
        "d66",
        ["11-21", "22-66"],
    )

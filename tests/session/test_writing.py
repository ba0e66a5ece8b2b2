"""The referee's own words, saved as they are typed and while a die is asked for."""

import pytest
from table_top import Table

from refscreen.actions.secrets import note
from refscreen.engine.context import ref


@pytest.fixture
def table():
    with Table(attended=True) as made:
        made.do("add survivor Ada hp=4 str=10 dex=10 wil=10", "set party food=9 water=9")
        made.do("dice all")
        yield made


def write(table, text, spell="Ada's note"):
    table.session.write(note.call(ref(table["Ada"]), text), spell)


def test_a_spell_of_typing_is_one_step_and_one_line(table):
    head = table.session.head
    lines = len(table.session.whole_log)
    for text in ("In", "Informs", "Informs on us"):
        write(table, text)
    assert table["Ada"].note == "Informs on us"
    assert (table.session.head, len(table.session.whole_log)) == (head + 1, lines + 1)
    table.do("undo")
    assert table["Ada"].note == ""


def test_anything_between_two_writes_ends_the_spell(table):
    write(table, "One")
    table.do("damage Ada 1")
    write(table, "Two")
    table.do("undo")
    assert (table["Ada"].note, table["Ada"].values["hp"]) == ("One", 3)


def test_a_write_leaves_the_question_open_and_outlives_its_cancelling(table):
    table.do("save Ada dex")
    prompt = table.session.pending.prompt
    write(table, "Limps")
    assert table.session.pending.prompt == prompt
    table.session.answer(["3"])
    assert table["Ada"].note == "Limps"
    table.do("undo")
    assert table["Ada"].note == "Limps"


@pytest.mark.parametrize("cancelled", [False, True])
def test_a_write_keeps_the_saved_part_of_a_long_action(table, cancelled):
    session = table.session
    table.do("wait 3 watches")
    while not session.pending.attempt.saved:
        session.answer(["6"] * len(session.pending.prompt.requests))
    seconds = table.campaign.clock.seconds
    head = session.head
    write(table, "Tir")
    if cancelled:
        session.cancel()
    write(table, "Tired")
    assert (table.campaign.clock.seconds, table["Ada"].note) == (seconds, "Tired")
    assert session.head == head + (2 if cancelled else 1)
    assert session.file.load().campaign == table.campaign

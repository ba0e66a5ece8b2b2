"""What a session tells its listeners."""

from contextlib import closing
from unittest.mock import Mock

import pytest
from table_top import Table

from refscreen.actions.journal import pages
from refscreen.engine.text.commands import read_command
from refscreen.session import standing
from refscreen.session.change import ASPECT_OF_KIND, EVERYTHING, WORLD, Aspect, Move
from refscreen.session.session import Session
from refscreen.storage import records


@pytest.fixture
def session(tmp_path):
    path = tmp_path / "played.refscreen"
    with Table() as table:
        table.do("add survivor Ada hp=4", "add survivor Ben hp=4")
        table.session.file.save_copy(path)
    with closing(Session.open(path, attended=True)) as opened:
        yield opened


def heard_from(session, work):
    heard = []
    session.listeners.append(heard.append)
    work()
    session.listeners.clear()
    (change,) = heard
    return change


def change_of(session, line):
    return heard_from(session, lambda: session.obey(read_command(line)))


def test_every_kind_of_record_has_an_aspect():
    assert ASPECT_OF_KIND.keys() == records.SHAPES.keys()


def test_an_action_its_undo_and_its_redo_name_the_same_creature(session):
    ben = session.campaign.everyone()[1].id
    played = change_of(session, "set Ben hp=1")
    assert list(played.entries) == session.log[-len(played.entries) :]
    undone = change_of(session, "undo")
    redone = change_of(session, "redo")
    assert [each.move for each in (played, undone, redone)] == [
        Move.PLAYED,
        Move.UNDONE,
        Move.REDONE,
    ]
    assert undone.entries == redone.entries == ()
    for change in (played, undone, redone):
        assert change.creatures == {ben}
        assert change.aspects & WORLD == Aspect.CREATURES


def test_a_change_to_one_hex_names_its_chunk(session):
    before = session.campaign.map.chunks
    change = change_of(session, "paint 0101 water")
    after = session.campaign.map.chunks
    assert change.chunks == {key for key in after if after[key] != before[key]}
    assert len(change.chunks) == 1


def test_typing_private_text_leaves_the_log_and_the_players_view_alone(session):
    change_of(session, "page Silo Grain.")
    (page,) = session.campaign.pages.values()

    def typed(half, text):
        return heard_from(session, lambda: session.write(pages.write.call(page, half, text), half))

    assert typed("private", "Grain, and").touches(Aspect.LOG)
    live = session.live
    change = typed("private", "Grain, and rats.")
    assert change.aspects == Aspect.PRIVATE_TEXT | Aspect.HISTORY
    assert session.live is live
    assert session.log == session.file.log(session.head, standing.RECENT_ENTRIES)
    assert session.file.load().campaign.pages[page.id].private == "Grain, and rats."
    assert typed("public", "A silo.").touches(Aspect.PAGES)
    assert session.live is not live


def test_a_run_of_writing_is_read_once_to_find_the_last_dice(session, monkeypatch):
    change_of(session, "roll d6")
    rolled = session.head
    for number in range(6):
        change_of(session, f"jot Line {number}")
    assert session.amendable().step == rolled
    reading = Mock(wraps=session.file.performance)
    monkeypatch.setattr(session.file, "performance", reading)
    assert session.amendable().step == rolled
    assert reading.call_count == 2

    for _ in range(3):
        change_of(session, "undo")
    for line in ("roll d8", "jot One", "jot Two"):
        change_of(session, line)
    assert session.amendable().step == rolled + 4


def test_a_question_and_the_curtain_touch_nothing_else(session):
    change_of(session, "dice all")
    asked = change_of(session, "save Ada str")
    cancelled = heard_from(session, session.cancel)
    blanked = change_of(session, "blank")
    assert asked.aspects == cancelled.aspects == Aspect.QUESTION
    assert blanked.aspects == Aspect.CURTAIN
    assert {asked.move, cancelled.move, blanked.move} == {None}


def test_a_change_from_outside_says_so_and_brings_its_entries(session):
    with closing(Session.open(session.file.path)) as other:
        entries = other.obey(read_command("roll d6"))
    change = heard_from(session, session.refresh)
    assert change.outside
    assert change.aspects == EVERYTHING
    assert change.entries == tuple(entries)


@pytest.mark.parametrize("times", [1, 5, 6, 20])
def test_after_undo_and_redo_the_latest_entries_are_those_in_the_file(session, monkeypatch, times):
    monkeypatch.setattr(standing, "RECENT_ENTRIES", 6)
    session.obey(read_command("roll d6 times=8"))
    before = list(session.log)
    session.obey(read_command(f"roll d20 times={times}"))
    session.undo()
    assert session.log == before == session.file.log(session.head, 6)
    session.redo()
    assert session.log == session.file.log(session.head, 6)

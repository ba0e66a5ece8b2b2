"""The journal's pages: their texts, links, limits and storage."""

import pytest
from msgspec.structs import replace
from table_top import Table

from refscreen.actions.journal import keeping, pages
from refscreen.base.errors import Refused
from refscreen.games.catalogue import GAMES, load
from refscreen.journal.markdown import picture_markup
from refscreen.model.checks import flaw
from refscreen.model.hexes import Coord
from refscreen.model.journal import LONGEST_PAGE, Countdown, Place
from refscreen.session.chronicle import log_lines
from refscreen.storage.yaml_export import from_yaml, to_yaml


def page(table, title):
    return keeping.holder_of(table.campaign, title)


def log(table):
    return log_lines(table.campaign, table.session.whole_log)


def test_a_spell_of_typing_is_one_step_and_one_line(table):
    table.do("new page note Ledger")
    head = table.session.head
    lines = len(log(table))
    for text in ("  M", "  Moss ", "  Moss lied\n\n"):
        table.session.write(pages.write.call(page(table, "Ledger"), "private", text), "spell")
    assert page(table, "Ledger").private == "  Moss lied\n\n"
    assert table.session.head == head + 1
    assert log(table)[lines:] == ["Ledger: private text changed."]


def test_adding_to_a_page_or_a_person_keeps_what_was_there(table):
    table.do("add Raider as Moss", "note Moss one", "page moss two", "page A one", "page a two")
    assert table["Moss"].note == "one\n\ntwo"
    assert page(table, "A").private == "one\n\ntwo"


@pytest.mark.parametrize("make", ["page Mill old", "add Raider as Mill"])
def test_renaming_rewrites_every_link_in_one_step(table, make):
    text = "[[mill]] [[Mill|there]] [[Mill#Roof]] [[Miller]] Mill"
    table.do(make, "add Raider as Moss", "faction Crew", "prepare Ambush 1 Runner", "jot [[Mill]]")
    for start in ("page Crew", "goal Crew", "write Moss public", "note Moss", "note 0101"):
        table.do(f'{start} "{text}"')
    table.do(f'detail Ambush text="{text}"')
    table.do("write Mill public Ruined" if make.startswith("page") else "reveal Mill")

    def texts():
        crew = page(table, "Crew")
        moss = table["Moss"]
        (plan,) = table.campaign.plans.values()
        on_map = table.campaign.map[Coord(1, 1)].note
        return {crew.private, crew.about.goal, moss.description, moss.note, plan.text, on_map}

    table.do("retitle Mill Silo" if make.startswith("page") else "rename Mill Silo")
    assert texts() == {"[[Silo]] [[Silo|there]] [[Silo#Roof]] [[Miller]] Mill"}
    assert "Silo" in log(table)
    table.do("undo")
    assert texts() == {text}


def test_the_log_still_names_a_page_that_is_removed(table):
    table.do("page Mill old", "jot At [[Mill]]", "erase Mill")
    assert "At Mill" in log(table)


@pytest.mark.parametrize("title", ["Ledger", "Moss"])
def test_a_text_past_the_limit_is_refused(table, title):
    table.do("new page note Ledger", "add Raider as Moss")
    table.session.write(pages.write.call(page(table, title), "private", "a" * LONGEST_PAGE))
    before = table.campaign
    with pytest.raises(Refused, match="100,000"):
        table.session.write(
            pages.write.call(page(table, title), "public", "a" * (LONGEST_PAGE + 1))
        )
    with pytest.raises(Refused, match="100,000"):
        table.do(f"page {title} more")
    assert table.campaign == before


def test_a_full_journal_takes_no_more_pages(table, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_PAGES", 2)
    table.do("page One a", "ruling Two b", "page One more", "ruling Two other")
    for line in ("page Three c", "ruling Three c", "event Three in 1 day"):
        with pytest.raises(Refused, match="at most 2 pages"):
            table.do(line)


def test_a_place_keeps_its_hex_when_the_map_is_renumbered(table):
    table.do("new page place Silo", "situate Silo at 0203", "map grow north 2")
    assert page(table, "Silo").about == Place(Coord(2, 5))
    table.do("map grow west -2")
    assert page(table, "Silo").about == Place()


def test_every_kind_of_page_survives_an_export(tmp_path):
    path = tmp_path / "export.yaml"
    with Table("the-dead-are-coming") as table:
        table.do(
            "title The Long Winter", "add Raider as Moss", "faction Crew", "enlist Moss in Crew"
        )
        table.do(
            "new page place Silo", "situate Silo at 0203", "handout 007 123", "ruling Doors No"
        )
        table.do("event Radio in 1 day every 2 days", "cue handout Radio 007", "jot [[Silo]]")
        table.do("countdown Dam 4 every 1 week public", f"page Lost {picture_markup('0' * 64)}")
        path.write_text("".join(to_yaml(table.session.file)), encoding="utf-8")
        imported = from_yaml(path)
        assert imported.campaign == table.campaign
        assert imported.entries == tuple(table.session.whole_log)
        assert imported.pictures == {}


def test_an_impossible_countdown_is_a_flaw(table):
    table.do("countdown Dam 4")
    broken = replace(page(table, "Dam"), about=Countdown(segments=4, filled=5))
    assert "segments" in flaw(replace(table.campaign, pages={broken.id: broken}))


@pytest.mark.parametrize("game", GAMES)
def test_no_two_actions_of_a_game_have_one_name(game):
    names = [each.name for module in load(game).modules for each in module.all_actions()]
    assert [name for name in names if names.count(name) > 1] == []


def test_a_jot_keeps_the_heading_in_a_link():
    with Table() as table:
        table.do("page Silo Tall")
        assert table.do("jot See [[silo#Cellar]] first") == "See Silo#Cellar first"


def test_a_typed_picture_ends_the_title_of_its_handout(table, picture):
    table.do('handout "Old map" Torn', f'illustrate Old map "{picture(1).as_posix()}"')
    (handout,) = table.campaign.pages.values()
    assert handout.about.picture
    table.do("illustrate Old map")
    assert not table.campaign.pages[handout.id].about.picture


def test_a_page_that_undo_brings_back_has_its_old_place(table):
    table.do("page Mill Old", "page Silo Tall", "erase Mill", "undo")
    assert list(table.campaign.pages) == sorted(table.campaign.pages)

"""A campaign plays the same on a computer that lacks its referee's library, or has another."""

from contextlib import closing

import pytest
from msgspec.structs import replace
from table_top import Table, beginning

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.content import own_files, own_tables, owning, tables, uses
from refscreen.content.ruleset import OWN_CREATURES, OWN_GEAR
from refscreen.games.dead_are_coming.rulebook import bestiary, gear_list
from refscreen.session import campaigns
from refscreen.session.session import Session
from refscreen.sites import kind_files
from refscreen.storage import yaml_export
from refscreen.storage.backups import listing, taking

CREATURES = ("Bloater", "Lurker", "Mire Wolf", "Fen Hag", "Toad", "Leech", "Unused Beast")
GEAR = ("Glow Stick", "Eel Spear", "Hag Charm", "Bog Boots", "Reed Pipe", "Unused Thing")
BOATHOUSE = "layout: hall\nrooms: {slip: {name: Slipway, size: large}, toilet: {}}"
PREPARATION = (
    "add survivor Ada hp=4 str=12 dex=10 wil=10",
    "place 0101",
    "roll Omens",
    "new page note Ferry",
    'write Ferry private "Roll Flotsam. Then 2 Mire Wolves come."',
    "add Bloater",
    "prepare Ambush 2 Lurker",
    'detail Ambush loot="Bog Boots"',
    "give Ada Glow Stick",
    "site generate Boathouse seed 4",
)
PLAY = (
    "roll Omens",
    "roll Flotsam",
    "add Bloater",
    "add Lurker",
    "add 2 Mire Wolves",
    "add Fen Hag",
    "add Leech",
    *(f"give Ada {each}" for each in GEAR[:-1]),
    "price Glow Stick",
    "site generate Boathouse as Second seed 9",
)


def stock_library(number):
    """Fills this computer's library. Another number gives namesakes that differ in everything."""
    rows = {
        "Omens": f"Crows {number}",
        "Flotsam": f"A boat {number} with {{Cargo}}",
        "Cargo": f"{number} Reed Pipes and a Fen Hag",
        "Unused Table": "Nothing",
    }
    for name, row in rows.items():
        text = f'tables: [{{name: {name}, rows: ["{row}"]}}]'
        (folders.own_tables() / f"{name}.yaml").write_text(text)
    tables.reload()
    more = {
        "Fen Hag": ", escort: {kind: Toad, count: '2'}, attacks: [{name: Eel Spear, die: 6}]",
        "Toad": ", special: Swallowed a Hag Charm. A Leech clings to it.",
    }
    blocks = (
        f"{each}: {{hp: {number}, scores: [9, 9, 9]{more.get(each, '')}}}" for each in CREATURES
    )
    own_files.path(OWN_CREATURES).write_text("\n".join(blocks))
    blocks = (f"{each}: {{uses: {number}, slots: 0, price: {number}}}" for each in GEAR)
    own_files.path(OWN_GEAR).write_text("\n".join(blocks))
    building = f"name: Boathouse\n{BOATHOUSE}".replace("Slipway", f"Slipway {number}")
    (folders.writable(kind_files.own_folder()) / "boathouse.yaml").write_text(building)


def held(campaign):
    return sorted(each.name for each in owning.everything(campaign))


def table_at(path):
    table = Table()
    table.session.close()
    table.session = Session.open(path)
    return table


def played(path):
    """What is in the campaign after `PLAY`, and the results that it logged."""
    with table_at(path) as table:
        table.do(*PLAY)
        campaign = table.campaign
        results = [each.result.text for each in table.session.log if each.result]
        return (
            [each for each in results if each.startswith(("Crows", "A boat"))],
            [(each.name, each.values["hp"], each.attacks) for each in campaign.everyone()],
            [(each.name, each.uses) for each in table["Ada"].items],
            [each.title for each in campaign.pages.values()],
            gear_list.prices(table.session.game.rules)["Glow Stick"],
        )


@pytest.fixture
def move_to(tmp_path, monkeypatch):
    return lambda name: monkeypatch.setenv("REFSCREEN_HOME", str(tmp_path / name))


@pytest.fixture
def prepared(tmp_path):
    stock_library(3)
    path = tmp_path / "fen.refscreen"
    campaigns.create(path, beginning("the-dead-are-coming", 1))
    with table_at(path) as table:
        table.do(*PREPARATION)
    return path


def test_it_carries_what_it_uses_and_what_that_needs_and_no_more(prepared):
    with table_at(prepared) as table:
        tables_and_kinds = ["Omens", "Flotsam", "Cargo", "Boathouse"]
        assert held(table.campaign) == sorted([*CREATURES[:-1], *GEAR[:-1], *tables_and_kinds])


@pytest.mark.parametrize("computer", ["empty", "namesakes"])
def test_its_file_its_export_and_its_backup_play_the_same(prepared, tmp_path, move_to, computer):
    copy = tmp_path / "copy.refscreen"
    copy.write_bytes(prepared.read_bytes())
    export = tmp_path / "fen.yaml"
    with closing(Session.open(prepared)) as session:
        export.write_text("".join(yaml_export.to_yaml(session.file)), "utf-8")
        taking.take(session.file)
    restored = tmp_path / "restored.refscreen"
    campaigns.create_from_backup(restored, listing.of(prepared)[0])
    at_home = played(prepared)
    assert at_home[0][-1] == "A boat 3 with 3 Reed Pipes and a Fen Hag"
    assert any("Slipway 3" in title and "Second" in title for title in at_home[3])

    move_to(computer)
    if computer == "namesakes":
        stock_library(7)
    imported = tmp_path / "imported.refscreen"
    campaigns.create_from_export(imported, export)
    for path in (copy, imported, restored):
        assert played(path) == at_home


def test_copies_follow_their_own_library_and_no_other(prepared, move_to):
    stock_library(5)
    with table_at(prepared) as table:
        assert bestiary.everything(table.session.game.rules)["Leech"].hp == 5
        table.do("roll d6")
    move_to("laptop")
    stock_library(7)
    with table_at(prepared) as table:
        table.do("add Leech", "give Ada Hag Charm", "site generate Boathouse as Second")
        assert table["Leech"].values["hp"] == 5
        assert table["Ada"].items[-1].uses == 5
        assert "Slipway 5" in next(iter(table.campaign.buildings.values())).text
        table.do("disown creature Toad", "add Toad")
        assert table["Toad"].values["hp"] == 7


def test_a_copy_goes_once_it_is_deleted_and_unused_but_not_for_a_damaged_file(table):
    own_files.path(OWN_GEAR).write_text("Lamp: {light: 60}\nRope Ladder: {}")
    table.do("give Ada Lamp", "give Ada Rope Ladder", "drop Ada Lamp")
    own_files.path(OWN_GEAR).write_text("Lamp: {light: bright}")
    table.do("roll d6")
    assert held(table.campaign) == ["Lamp", "Rope Ladder"]
    own_files.path(OWN_GEAR).unlink()
    table.do("roll d6")
    assert held(table.campaign) == ["Rope Ladder"]


def test_an_emptied_file_has_nothing_and_is_not_damaged(table):
    own_files.path(OWN_GEAR).write_text("\n")
    table.do("roll d6")
    assert gear_list.own(table.session.game.rules) == {}


def test_a_changed_book_table_is_carried_by_its_own_game_alone(table):
    book = tables.installed().find("Spring Weather")
    own_tables.save(replace(book, repeats=False), book)
    table.do("roll d6")
    assert held(table.campaign) == ["Spring Weather"]
    with Table("jaundice") as other:
        other.do("roll d6")
        assert held(other.campaign) == []


def test_a_click_reads_only_the_records_that_it_changes(table, monkeypatch):
    own_files.path(OWN_GEAR).write_text("Lamp: {}")
    table.do("add 5 Runners", "new page note Ferry", "give Ada Lamp")
    game = table.session.game
    read = []
    monkeypatch.setattr(uses.Uses, "_in", lambda _, texts, kinds: read.extend(texts) or set())
    table.do("roll d6", "set Ada hp=1")
    assert "Survivor" in read
    assert "Runner" not in read
    assert table.session.game is game


def test_a_file_of_creatures_is_made_the_campaigns_own_or_changes_nothing(table, tmp_path):
    path = tmp_path / "friend.yaml"
    path.write_text("Ghast: {hp: 2, scores: [9, 9, 9]}\nHulk: {hp: 2, scores: [9, 9, 9]}")
    with pytest.raises(Refused, match="Hulk is taken"):
        table.do(f'own "{path}"')
    assert held(table.campaign) == []
    path.write_text("Ghast: {hp: 2, scores: [9, 9, 9]}")
    table.do(f'own "{path}"', "add Ghast")
    assert table["Ghast"].values["hp"] == 2
    with pytest.raises(Refused, match="already has one called"):
        table.do(f'own "{path}"')


def test_a_kind_of_building_is_carried_before_a_site_is_rolled_from_it():
    stock_library(3)
    with Table() as table:
        table.do("add survivor Ada hp=4")
        assert held(table.campaign) == ["Boathouse"]

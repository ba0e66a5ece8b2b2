"""What each released version saved opens whole. See released/README.md."""

import gzip
import json
import runpy
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from refscreen.app import report
from refscreen.app.cli import main
from refscreen.base.errors import Refused
from refscreen.engine import import_checks
from refscreen.engine.text.commands import read_command
from refscreen.games.dead_are_coming.gear import camp
from refscreen.games.dead_are_coming.people import bands, leaders
from refscreen.games.dead_are_coming.people.community_record import Community
from refscreen.games.dead_are_coming.tactics import ranges
from refscreen.games.dead_are_coming.time import days, passing, watches
from refscreen.model import presence
from refscreen.model.checks import flaw
from refscreen.model.hexes import Coord
from refscreen.model.journal import Note, Page
from refscreen.model.state import NO_STATES, States
from refscreen.session import campaigns, chronicle
from refscreen.session.session import Session
from refscreen.storage import database
from refscreen.storage.backups import listing
from refscreen.storage.database import FORMAT_VERSION
from refscreen.storage.migration import format_1
from refscreen.storage.migration.format_1_counters import UnknownCounter
from refscreen.storage.yaml_export import from_yaml

RELEASED = Path(__file__).with_name("released")
CAMPAIGNS = sorted(RELEASED.glob("*/*.refscreen"))
REPORTED = [each for each in CAMPAIGNS if each.with_suffix(".json.gz").exists()]
MAIN_GAME = RELEASED / "format-1" / "the-dead-are-coming.refscreen"
NEW_KEYS = ("name", "vehicles", "in_hand", "site", "room", "items", "cargo")
"""Of the party in `show --json`, since the first release."""


def each_of(paths):
    return pytest.mark.parametrize("kept", paths, ids=lambda p: f"{p.parent.name}-{p.stem}")


def copied(kept, folder):
    folder.mkdir(exist_ok=True)
    return Path(shutil.copyfile(kept, folder / kept.name))


def version(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def reported(kept):
    return json.loads(gzip.decompress(kept.with_suffix(".json.gz").read_bytes()))


def facts(session):
    """What the release reported at each step."""
    state = report.state(session.game, session.campaign, [])
    listed = ("side", "values", "conditions", "items", "note")
    return {key: state[key] for key in ("day", "time", "round", "active")} | {
        "party": {key: value for key, value in state["party"].items() if key not in NEW_KEYS},
        "title": session.undo_title,
        "creatures": {each["name"]: [each[key] for key in listed] for each in state["creatures"]},
        "explored": sum(each["fog"] != "unknown" for each in state["hexes"]),
        "entries": len(session.whole_log),
        "readings": len(session.readings),
        "pictures": sum(bool(session.file.picture(each)) for each in session.campaign.pictures()),
    }


def test_every_earlier_format_has_its_files():
    folders = {each.parent.name for each in REPORTED}
    assert folders >= {f"format-{number}" for number in range(1, FORMAT_VERSION)}


def test_no_record_changes_unnoticed():
    schema = runpy.run_path(str(Path(__file__).with_name("schema.py")))
    released = (RELEASED / f"format-{FORMAT_VERSION}").exists()
    advice = (
        "raise FORMAT_VERSION, add a migration"
        if released
        else "migrate what was renamed or dropped"
    )
    assert schema["SNAPSHOT"].read_text("utf-8") == schema["present"](), (
        f"A stored record has changed: {advice}, and run tests/storage/schema.py"
    )


@each_of(CAMPAIGNS)
def test_a_campaign_and_its_export_give_the_same_whole(kept, tmp_path):
    with closing(Session.open(copied(kept, tmp_path))) as session:
        whole = session.whole()
    assert whole == from_yaml(kept.with_suffix(".yaml"))
    assert whole.pictures
    assert main(["new", str(tmp_path / "new"), "--from", str(kept.with_suffix(".yaml"))]) == 0


@each_of(REPORTED)
def test_the_log_the_offers_and_the_held_screen_are_as_they_were(kept, tmp_path):
    was = reported(kept)
    with closing(Session.open(copied(kept, tmp_path))) as session:
        assert chronicle.log_lines(session.campaign, session.whole_log) == was["log"]
        # An offer to show someone now closes once they are shown.
        shown = [each for each in session.campaign.creatures.values() if each.shown]
        moot = {f"Show the players: {each.stem}" for each in shown}
        offers = [each for each in was["offers"] if each not in moot]
        assert [each.label for each in session.offers.values()] == offers
        assert [each.name for each in session.curtain.held.view.cards] == was["held"]


@each_of(REPORTED)
def test_it_undoes_and_redoes_one_step_at_a_time(kept, tmp_path):
    was = reported(kept)
    last = len(was["steps"]) - 1
    walk = [*["undo"] * was["head"], *["redo"] * last, *["undo"] * (last - was["head"])]
    with closing(Session.open(copied(kept, tmp_path))) as session:
        start = session.whole()
        assert session.head == was["head"] < last
        for word in walk:
            session.obey(read_command(word))
            assert facts(session) == was["steps"][session.head]
            assert not flaw(session.campaign)
            assert not import_checks.flaw(session.game, session.campaign)
            assert session.live.view.heading
            assert session.file.load().campaign == session.campaign
        assert session.whole() == start
        session.obey(read_command("next"))


def test_what_is_left_of_a_broken_long_rest_has_had_its_check():
    old = {"counters": {"rest_left": 7200, "rest_broken_at": 36000}}
    party = format_1.record("the-dead-are-coming", "party", old)
    assert States.from_plain(party["states"])[watches.Halt].left == 7200


def migrated_states(kind, counters, **fields):
    if kind == "creatures":
        fields |= {"id": 2, "name": "Haven", "kind": "Band", "side": "party", "row": 2}
    new = format_1.record("the-dead-are-coming", kind, {"counters": counters, **fields})
    return States.from_plain(new["states"])


def test_a_communitys_counters_and_task_become_one_record():
    counters = {"week_at": 900, "home_column": 14, "home_row": 8, "scout_column": 2, "scout_row": 3}
    counters |= {"plan_water": 2, "plan_scout": 1, "plan_side": 2, "fought": 1, "leader": 1}
    states = migrated_states("creatures", counters, traits=["band", "community"], description="Dig")
    plan = {"water": 2, "scout": 1}
    community = Community(900, Coord(14, 8), plan, "east", Coord(2, 3), task="Dig")
    assert states == NO_STATES.put(community, leaders.Leadership(leaders=(1,)))


def test_a_creatures_counters_get_their_true_types():
    counters = {"week_at": 900, "fought": 1, "range": 3, "benched": 60, "days_without_water": 2}
    assert migrated_states("creatures", counters) == NO_STATES.put(
        bands.Upkeep(week_ends=900, has_fought=True),
        ranges.Distance("medium"),
        presence.Benched(since=60),
        days.Privation({"water": 2}),
    )


def test_the_partys_fuel_and_rest_are_where_they_were():
    counters = {"driven Car": 3600, "generator_at": 500, "rest_left": 60, "rest_broken_at": 400}
    assert migrated_states("party", counters) == NO_STATES.put(
        camp.Driving({"Car": 3600}),
        camp.Generator(burns_at=500),
        passing.UnfinishedLongRest(left=60, broken_at=400),
        watches.Halt(left=60),
    )


@pytest.mark.parametrize(
    ("game", "fields", "is_off_stage"),
    [
        ("the-dead-are-coming", {"met": True}, False),
        ("the-dead-are-coming", {}, True),
        ("the-dead-are-coming", {"counters": {"range": 3}}, False),
        ("the-dead-are-coming", {"met": True, "absence": "benched"}, True),
        ("the-dead-are-coming", {"side": "party", "absence": "benched"}, False),
        ("battleground", {"met": True, "absence": "benched"}, False),
    ],
)
def test_foes_who_were_benched_or_waiting_ahead_are_off_stage(game, fields, is_off_stage):
    old = {"id": 2, "name": "Vane", "kind": "Raider", "side": "enemy", "row": 2} | fields
    assert (format_1.record(game, "creatures", old).get("where", 0) is None) == is_off_stage


def test_a_counter_that_no_rule_kept_fails_a_test_but_is_dropped_for_a_user():
    with pytest.raises(UnknownCounter, match="luck"):
        migrated_states("party", {"luck": 1})
    with pytest.warns(UnknownCounter):
        states = migrated_states("party", {"luck": 1, "generator_at": 500})
    assert states == NO_STATES.put(camp.Generator(burns_at=500))


def test_own_tables_and_creatures_still_play(tmp_path, home):
    shutil.copytree(MAIN_GAME.with_name("data"), home)
    with closing(Session.open(copied(MAIN_GAME, tmp_path))) as session:
        session.obey(read_command('add "Bog Walker" as Lure'))
        drawn = session.obey(read_command('roll "Marsh Encounters" rolled 4 3'))
        assert session.campaign.everyone()[-1].values["hp"] == 7
        assert drawn[0].result.text == "A boat, holding Tyre Iron (d6)"


def test_the_old_file_is_kept_as_a_named_backup(tmp_path):
    path = copied(MAIN_GAME, tmp_path)
    Session.open(path).close()
    (backup,) = [each for each in listing.of(path) if each.name]
    assert backup.name == "before its upgrade from format 1"
    assert (version(backup.path), version(path)) == (1, FORMAT_VERSION)
    with closing(Session.open(campaigns.restore(backup)[0])) as restored:
        assert restored.head == reported(MAIN_GAME)["head"]
    assert version(backup.path) == 1


def test_a_migration_that_fails_half_way_changes_nothing(tmp_path, monkeypatch):
    def fail(game, entries):
        raise RuntimeError("half way")

    monkeypatch.setattr(format_1, "upgraded_entries", fail)
    path = copied(MAIN_GAME, tmp_path)
    with pytest.raises(RuntimeError):
        Session.open(path)
    assert path.read_bytes() == MAIN_GAME.read_bytes()


def test_a_read_only_file_opens_whole_and_plays_on_in_a_copy(tmp_path, monkeypatch):
    path = copied(MAIN_GAME, tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(database, "PRAGMAS", ["query_only = ON"])
        session = Session.open(path)
    with closing(session):
        with pytest.raises(Refused, match=r"read-only.*Play on in a copy"):
            session.obey(read_command("next"))
        session.save_copy(tmp_path / "copy.refscreen")
    assert path.read_bytes() == MAIN_GAME.read_bytes()
    with closing(Session.open(tmp_path / "copy.refscreen")) as copy:
        copy.obey(read_command("redo"))


def test_a_file_that_a_newer_version_upgrades_meanwhile_is_not_written(tmp_path):
    path = copied(MAIN_GAME, tmp_path)
    with closing(Session.open(path)) as session:
        with closing(sqlite3.connect(path)) as db:
            db.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
        newer = path.read_bytes()
        with pytest.raises(Refused, match="newer refscreen"):
            session.go_to(3)
        assert path.read_bytes() == newer


def test_a_held_view_that_cannot_be_read_is_a_blank(tmp_path):
    path = copied(MAIN_GAME, tmp_path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE curtain SET packed = substr(packed, 1, 99)")
    with closing(Session.open(path)) as session:
        assert session.curtain.state == "blank"


def test_an_export_of_a_newer_format_is_refused_for_that_and_not_for_its_keys(tmp_path):
    (tmp_path / "new.yaml").write_text("format: 99\nworld: {}\n")
    with pytest.raises(Refused, match="newer refscreen"):
        from_yaml(tmp_path / "new.yaml")


def test_upgrading_the_same_file_again_adds_no_second_copy_of_it(tmp_path):
    path = copied(MAIN_GAME, tmp_path)
    for _ in range(3):
        Session.open(path).close()
        shutil.copyfile(MAIN_GAME, path)
    assert len([each for each in listing.of(path) if each.is_whole_file]) == 1


def test_a_window_of_the_first_release_cannot_write_to_an_upgraded_file(tmp_path):
    path = copied(MAIN_GAME, tmp_path)
    Session.open(path).close()
    with closing(sqlite3.connect(path)) as db, pytest.raises(sqlite3.OperationalError):
        db.execute("UPDATE position SET revision = revision + 1, head = 1")


@pytest.mark.parametrize("suffix", [".refscreen", ".yaml"])
def test_rulings_become_pages(tmp_path, suffix):
    kept = Path(__file__).parent / "released" / "format-1" / f"the-dead-are-coming{suffix}"
    if suffix == ".yaml":
        campaign = from_yaml(kept).campaign
    else:
        with closing(Session.open(copied(kept, tmp_path))) as session:
            campaign = session.campaign
    old = yaml.safe_load(kept.with_suffix(".yaml").read_text(encoding="utf-8"))["campaign"]["notes"]
    assert old
    assert campaign.pages == {
        int(key): Page(int(key), note["title"], Note(is_ruling=True), private=note["text"])
        for key, note in old.items()
    }

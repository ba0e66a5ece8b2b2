"""The `refscreen` command: making, scripting, showing and exporting campaigns."""

import json
import os
import subprocess
import sys

import pytest

from refscreen import __version__, launch
from refscreen.app.cli import main
from refscreen.engine.text.commands import find_action
from refscreen.games import catalogue
from refscreen.session import campaigns
from refscreen.session.game_maker import new_game

STARTS_PYTHON = pytest.mark.skipif(
    sys.executable.endswith(".com"), reason="the installed launcher takes no options for Python"
)


@pytest.fixture
def run(capsys):
    def ran(*words, status=0):
        assert main([str(word) for word in words]) == status
        out, err = capsys.readouterr()
        assert status == 0 or len(err.splitlines()) == 1
        return err if status else out

    return ran


@pytest.fixture
def file(run, tmp_path):
    path = tmp_path / "night.refscreen"
    run("new", path, "--seed", 1)
    return path


def test_new_never_overwrites(run, file):
    before = file.read_bytes()
    assert "already exists" in run("new", file, status=1)
    assert file.read_bytes() == before


def test_do_stops_at_the_first_refusal(run, file):
    assert "Nobody" in run("do", file, "add Hulk", "damage Nobody 1", "add Runner", status=1)
    state = json.loads(run("show", file, "--json"))
    assert [each["name"] for each in state["creatures"]] == ["Hulk"]
    assert (state["day"], state["time"], state["round"], state["active"]) == (1, "06:00", 0, None)


def test_show_as_text_for_the_referee_and_the_players(run, file):
    run("do", file, "add survivor Ada hp=4", "add Hulk")
    assert "Hulk · HP 12/12" in run("show", file)
    players = run("show", file, "--players")
    assert "Ada · HP 4/4" in players
    assert "Hulk" not in players


def test_an_export_reads_back_exactly(run, file, tmp_path):
    run(
        "do",
        file,
        "add survivor",
        'add survivor "no" hp=3',
        "note no 1:30",
        "add 2 Hulk",
        "place 0303",
        "fight",
        'remove "Hulk 1"',
    )
    export = tmp_path / "night.yaml"
    copy = tmp_path / "copy.refscreen"
    export.write_text(run("export", file), "utf-8")
    run("new", copy, "--from", export)
    assert run("export", copy) == export.read_text("utf-8")
    assert run("show", copy, "--json") == run("show", file, "--json")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("max_str: 10, ", "", "has no max_str"),
        ("roster: [1]", "roster: [9]", "roster"),
        ("die: 6", "die: 1", "impossible die"),
        ("format: 2", "format: 9", "newer"),
    ],
)
def test_a_damaged_export_makes_no_file(run, file, tmp_path, old, new, cause):
    run("do", file, "add survivor Ada hp=4", "give Ada Axe")
    export = tmp_path / "night.yaml"
    copy = tmp_path / "copy.refscreen"
    export.write_text(run("export", file).replace(old, new), "utf-8")
    assert cause in run("new", copy, "--from", export, status=1)
    assert not copy.exists()


def test_roll(run):
    assert run("roll", "2d6+3", "--rolled", 4, 3) == "2d6+3 [4] [3] = 10\n"
    assert run("roll", "Countryside Findings", "--rolled", 5, 1, 11, 6) == "17 Water\n"
    assert len(run("roll", "Reaction", "--times", 5).splitlines()) == 5
    assert run("roll", "d100", "--seed", 4) == run("roll", "d100", "--seed", 4)
    assert run("roll", "d6", "--rolled", 7, status=1) == "A d6 has no 7.\n"


def test_tables(run):
    reaction = next(
        each for each in json.loads(run("tables", "--json")) if each["name"] == "Reaction"
    )
    assert (reaction["dice"], reaction["rows"][1]) == (
        "2d6",
        {"low": 3, "high": 5, "text": "Unfriendly", "cells": ["Unfriendly"], "rolls": "Unfriendly"},
    )


def test_wrong_usage_is_status_2(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["do"])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_no_display_is_one_line(run, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert "--screenshot" in run(status=1)


@STARTS_PYTHON
def test_a_command_on_a_sound_file_loads_nothing_for_mending_or_exporting(file):
    command = [sys.executable, "-X", "importtime", "-m", "refscreen", "do", str(file), "roll d6"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "storage.campaign_file" in imports
    for needless in ("storage.migration", "storage.salvage", "storage.yaml_export"):
        assert needless not in imports


@STARTS_PYTHON
def test_a_command_loads_only_its_campaigns_game(tmp_path):
    path = tmp_path / "sample.refscreen"
    campaigns.create_sample(path, "battleground")
    command = [sys.executable, "-X", "importtime", "-m", "refscreen", "do", str(path), "roll d6"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "games.battleground." in imports
    assert "games.dead_are_coming." not in imports
    assert "games.jaundice." not in imports


@STARTS_PYTHON
def test_a_plain_command_loads_no_heavy_subject(file):
    code = "import sys, refscreen.app.cli as c; c.main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", code, "do", file, "roll d6"]
    # The first command in a data folder reads the table files, and caches them.
    subprocess.run(command, capture_output=True, check=True)
    loaded = subprocess.check_output(command, text=True).split()
    assert "refscreen.session.session" in loaded
    heavy = {
        "dataclasses",
        "difflib",
        "json",
        "markdown_it",
        "queue",
        "secrets",
        "traceback",
        "refscreen.actions.sites.drawing",
        "refscreen.adventures",
        "refscreen.games.dead_are_coming.odds.forecast",
        "refscreen.games.dead_are_coming.presenter",
        "refscreen.geography.regions",
        "refscreen.journal.vault",
        "refscreen.player.secrecy",
        "refscreen.session.amending",
        "refscreen.sites.drafting",
        "refscreen.importers",
        "refscreen.overlay",
        "refscreen.player.gate",
        "refscreen.session.search.finder",
        "refscreen.session.show",
        "refscreen.sites.generator.generate",
    }
    assert not heavy.intersection(loaded)


@pytest.mark.parametrize("game_id", catalogue.GAMES)
def test_no_usual_action_is_taken_for_a_rare_one(game_id):
    game = new_game(game_id)
    for name, action in game.actions.items():
        assert find_action(game, name.split()) is action


@STARTS_PYTHON
def test_rare_actions_declare_no_state():
    """Only the usual rules are loaded to read a campaign, so one that held it would not open."""
    code = """
from refscreen.games import catalogue
from refscreen.model.state import KINDS
games = [catalogue.load(each) for each in catalogue.GAMES]
before = set(KINDS)
[module.all_actions() for game in games for module in game.modules]
print(*(KINDS.keys() - before))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []


@STARTS_PYTHON
def test_a_command_imports_no_qt(file):
    code = "import sys, refscreen.app.cli as c; c.main(sys.argv[1:]);"
    code += "print('PySide6' in sys.modules)"
    out = subprocess.check_output([sys.executable, "-c", code, "do", file, "add Hulk"], text=True)
    assert out.splitlines() == ["Hulk is added.", "False"]


@pytest.mark.slow
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_works_in_any_folder(source, tmp_path, pytestconfig):
    root = pytestconfig.rootpath
    target = tmp_path / "site"
    pip = [sys.executable, "-m", "pip", "--quiet"]
    offline = ["--no-deps", "--no-index", "--no-build-isolation"]
    what = f"git+{root.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", *offline, "-w", tmp_path, root], check=True)
        (what,) = tmp_path.glob("*.whl")
    subprocess.run([*pip, "install", *offline, "--target", target, what], check=True)
    environment = os.environ | {"PYTHONPATH": str(target)}
    del environment["QT_QPA_PLATFORM"]

    def installed(*command):
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    code = "from refscreen.base import folders; print(folders.TABLES)"
    assert installed(sys.executable, "-c", code).startswith(str(target))
    installed(target / "bin" / "refscreen", "--demo", "--screenshot", "shots")
    assert all(
        (tmp_path / "shots" / name).stat().st_size > 50_000
        for name in ("referee.png", "player.png")
    )


def test_an_import_does_not_replay_old_dice(run, file, tmp_path):
    first = run("do", file, "roll 10d20")
    export = tmp_path / "night.yaml"
    copy = tmp_path / "copy.refscreen"
    export.write_text(run("export", file), "utf-8")
    run("new", copy, "--from", export)
    assert run("do", copy, "roll 10d20") != first


def test_impossible_names_and_bytes_are_plain_refusals(run, file):
    assert "no campaign file" in run("show", "x" * 300, status=1)
    assert "not text" in run("do", file, "add survivor \udcff", status=1)


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"refscreen {__version__}\n"


def test_with_no_console_every_command_is_done(run, file, monkeypatch):
    shown = []
    with monkeypatch.context() as patch:
        patch.setattr(launch, "_alert", shown.append)
        patch.setattr(sys, "argv", ["refscreen", "do", str(file), "add Hulk", "add Runner"])
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        assert (launch.main(), shown) == (0, [])
    assert "Runner" in run("show", file)


def test_with_no_console_a_failed_start_is_shown_and_logged(monkeypatch, home):
    shown = []
    monkeypatch.setattr(launch, "_alert", shown.append)
    monkeypatch.setattr(sys, "argv", ["refscreen", "show", "missing.refscreen"])
    assert launch.main() == 1
    assert shown == ["There is no campaign file at missing.refscreen."]
    assert "missing.refscreen" in (home / "errors.log").read_text("utf-8")

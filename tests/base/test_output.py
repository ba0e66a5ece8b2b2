"""Exports and JSON on their way to a file."""

import json

import pytest

from refscreen.app.cli import main
from refscreen.base import output
from refscreen.base.errors import Refused

NAME = "Zoë 李 🧟"


@pytest.fixture
def file(tmp_path, capsys):
    path = str(tmp_path / "night.refscreen")
    main(["new", path])
    main(["do", path, f'add survivor "{NAME}"', f'note "{NAME}" café: it\'s “no”', "add Hulk"])
    capsys.readouterr()
    return path


def redirected_by_powershell(text):
    """Version 5.1 reads a program's output in the console's code page, and writes UTF-16."""
    return text.encode().decode("cp437").replace("\n", "\r\n").encode("utf-16")


def test_a_printed_export_survives_powershell(file, tmp_path, capsys):
    main(["export", file])
    (tmp_path / "printed.yaml").write_bytes(redirected_by_powershell(capsys.readouterr().out))
    copy = str(tmp_path / "copy.refscreen")
    assert main(["new", copy, "--from", str(tmp_path / "printed.yaml")]) == 0
    main(["export", file, "--output", str(tmp_path / "first.yaml")])
    main(["export", copy, "--output", str(tmp_path / "second.yaml")])
    written = (tmp_path / "first.yaml").read_text("utf-8")
    assert "Zoë 李" in written
    assert (tmp_path / "second.yaml").read_text("utf-8") == written


def test_json_survives_powershell(file, capsys):
    main(["show", file, "--json"])
    state = json.loads(redirected_by_powershell(capsys.readouterr().out))
    assert state["creatures"][0]["name"] == NAME


@pytest.mark.parametrize(
    ("name", "cause"),
    [("night.refscreen", "campaign"), ("", "not a file"), ("no/such.yaml", "not be written")],
)
def test_a_bad_output_is_refused_and_changes_nothing(file, tmp_path, capsys, name, cause):
    before = {each: each.read_bytes() for each in tmp_path.iterdir() if each.is_file()}
    assert main(["export", file, "--output", str(tmp_path / name)]) == 1
    assert cause in capsys.readouterr().err
    assert {each: each.read_bytes() for each in tmp_path.iterdir() if each.is_file()} == before


def test_a_failure_half_way_leaves_the_old_file(tmp_path):
    def pieces():
        yield "new: 1\n"
        raise Refused("The campaign is damaged.")

    path = tmp_path / "night.yaml"
    path.write_text("old: 1\n")
    with pytest.raises(Refused):
        output.write_whole(pieces(), path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old: 1\n"]

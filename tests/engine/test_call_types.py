"""A call is checked against its rule's signature before the program runs."""

import subprocess
import sys
from pathlib import Path

import pytest

MISTAKES = """\
from refscreen.actions.roster import rename, switch_side
from refscreen.engine.action import BLANK
from refscreen.engine.context import CreatureRef
def buttons(who: CreatureRef) -> None:
    rename.call(who, name="Bo")
    rename.call(who, BLANK)
    rename.call(who, nmae="Bo")
    rename.call("#3", "Bo")
    rename.call(who)
    switch_side.call(who, "neutral")
"""


@pytest.mark.slow
def test_a_wrong_argument_is_a_type_error(tmp_path):
    (tmp_path / "buttons.py").write_text(MISTAKES)
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, tmp_path / "buttons.py"]
    root = Path(__file__).parents[2]
    said = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False).stdout
    errors = [line.partition("buttons.py:")[2] for line in said.splitlines() if ": error:" in line]
    assert {int(each.partition(":")[0]) for each in errors} == {7, 8, 9, 10}, said

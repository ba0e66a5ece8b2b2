"""The records that the rules keep, as shared code and the type checker see them."""

import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace
from table_top import Table

from refscreen.engine import import_checks
from refscreen.games.dead_are_coming.people.leaders import Leadership


def test_an_import_whose_leader_never_existed_is_refused():
    with Table() as table:
        table.do("add survivor Ada", "add band Militia leader=Ada", "remove Ada")
        game = table.session.game
        campaign = table.campaign
        band = table["Militia"]
    assert band.states[Leadership].leaders
    assert not import_checks.flaw(game, campaign)
    forged = replace(band, states=band.states.put(Leadership(leaders=(999,))))
    edited = replace(campaign, creatures={band.id: forged})
    assert import_checks.flaw(game, edited) == "Militia's states name a stranger"


@pytest.mark.parametrize(("way", "offered"), [("unknown", False), ("close", False), ("long", True)])
def test_only_a_foe_who_is_some_way_off_has_a_button_to_come_nearer(way, offered):
    with Table() as table:
        table.do("add survivor Ada", "add Runner as Rex", "fight enemy", f"range Rex {way}")
        controls = table.session.game.presenter.controls(table.campaign, [table["Rex"]])
    assert any(each.label == "Nearer" for each in controls) == offered


MISTAKES = """\
from refscreen.model.state import replace
from refscreen.engine.context import CreatureRef
from refscreen.games.dead_are_coming.tactics.exertion import Exertion
def rule(creature: CreatureRef) -> None:
    creature.put(replace(creature.state(Exertion), moves=1))
    print(creature.state(Exertion).mvoes)
    creature.put(replace(creature.state(Exertion), mvoes=1))
    creature.put(replace(creature.record.states[Exertion], ran="yes"))
"""


@pytest.mark.slow
def test_a_wrong_field_is_a_type_error(tmp_path):
    (tmp_path / "rule.py").write_text(MISTAKES)
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, tmp_path / "rule.py"]
    root = Path(__file__).parents[2]
    said = subprocess.run(command, cwd=root, capture_output=True, text=True, check=False).stdout
    errors = [line.partition("rule.py:")[2] for line in said.splitlines() if ": error:" in line]
    assert [each.partition(":")[0] for each in errors] == ["6", "7", "8"], said

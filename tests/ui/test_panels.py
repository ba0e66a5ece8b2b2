"""The list of panels, their saved layout, and what a start leaves unloaded."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

from refscreen.games.catalogue import GAMES
from refscreen.ui.panel_list import PANELS, PanelId

_START = """
import sys
from pathlib import Path
from refscreen.games.dead_are_coming.people.survivors import add_survivor
from refscreen.ui.shell.application import open_window, start_qt
from PySide6.QtTest import QTest
application = start_qt("-platform", "offscreen")
window = open_window(Path(sys.argv[1]), demo=False)
window.workspace.desk.do(add_survivor.call("Ada"))
window.show()
QTest.qWait(200)
assert window.workspace.nerves.plot.isVisible()
print(*sys.modules)
window.close()
"""


def test_every_id_is_listed_and_some_game_has_that_panel(start, new_file):
    made = {panel.id for game in GAMES for panel in start(new_file(game)).page.panels}
    assert made == set(PANELS) == set(get_args(PanelId))


def test_a_layout_saved_by_the_first_release_is_restored(start, home):
    home.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).with_name("layout-0.1.0.ini"), home / "settings.ini")
    ref = start(demo=True)
    page = ref.page
    assert page.tables.isHidden()
    assert page.docks.tabifiedDockWidgets(page.tracker) == [page.panel("Gear")]
    in_front = [each.id for each in page.panels if each.in_front]
    assert in_front == ["Party", "Gear", "Log", "Stress and fear", "Screen"]
    ref.click("Initiative")
    assert page.tracker.in_front


def test_a_panel_behind_another_is_built_when_it_is_first_shown(ref):
    assert ref.page.panel("Bestiary").first_stop() is None
    assert not hasattr(ref.page.panel("Bestiary"), "browser")
    ref.click("Bestiary")
    assert ref.page.panel("Bestiary").browser.list.isVisible()


def test_a_start_loads_neither_pyqtgraph_nor_another_games_panels(new_file):
    command = [sys.executable, "-c", _START, new_file()]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "refscreen.ui.games.dead_are_coming" in loaded
    unwanted = {"pyqtgraph", "refscreen.ui.games.jaundice", "refscreen.ui.games.battleground"}
    unwanted |= {"refscreen.games.jaundice", "refscreen.games.battleground"}
    assert not unwanted.intersection(loaded)

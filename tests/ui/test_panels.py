"""The list of panels, their saved layout, and what a start leaves unloaded."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu
from pytest import approx
from referee import settle

from refscreen.games.catalogue import GAMES
from refscreen.session import campaigns
from refscreen.ui.panel_list import PANELS, PanelId

_START = """
import sys
from pathlib import Path
from refscreen.ui.shell.application import open_window, start_qt
from PySide6.QtTest import QTest
application = start_qt("-platform", "offscreen")
window = open_window(Path(sys.argv[1]), demo=False)
window.show()
QTest.qWait(200)
assert window.workspace.screen_panel.preview.isVisible()
assert __import__.__name__ == "__import__", "PySide's import hook is still in place"
print(*sys.modules)
window.close()
"""


def test_every_id_is_listed_and_some_game_has_that_panel(start, new_file):
    made = {panel.id for game in GAMES for panel in start(new_file(game)).page.panels}
    assert made == set(PANELS) == set(get_args(PanelId))


def test_a_layout_saved_by_the_first_release_hides_nothing(start, home):
    home.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).with_name("layout-0.1.0.ini"), home / "settings.ini")
    ref = start(demo=True)
    in_front = [each.id for each in ref.page.panels if each.in_front]
    assert in_front == ["Initiative", "Map", "Log", "Stress and fear", "Tables", "Screen"]
    ref.click("Journal")
    assert ref.page.panel("Journal").in_front


def test_a_tab_gathers_its_parts_and_returns_to_the_last_one_seen(ref):
    ref.click("Library")
    assert ref.page.panel("Bestiary").in_front
    ref.click("Gear", ref.page.panel("Bestiary"))
    ref.click("Map")
    ref.click("Library")
    assert ref.page.panel("Gear").in_front


def test_the_tabs_are_numbered_first_and_their_other_parts_after(ref):
    order = ["Map", "Journal", "Party", "Bestiary", "Odds", "Sheet", "Community", "Gear", "Rules"]
    for number, panel_id in enumerate(order, 1):
        ref.ctrl(str(number))
        assert ref.page.panel(panel_id).in_front


def test_the_plot_unfolds_at_the_cost_of_tables_and_is_remembered(start, new_file):
    path = new_file()
    ref = start(path)
    ref.arrange("add survivor Ada")
    folded = ref.page.nerves.height()
    screen = ref.page.screen_panel.height()
    assert not ref.page.nerves.plot.isVisible()
    ref.click("Show the plot")
    assert ref.page.nerves.height() > folded + 50
    assert ref.page.screen_panel.height() == approx(screen, abs=1)
    ref.window.close()
    ref = start(path)
    assert ref.page.nerves.plot.isVisible()
    ref.click("Show the plot")
    assert ref.page.nerves.height() == approx(folded, abs=1)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_the_panels_have_just_the_same_sizes_after_a_restart(start, tmp_path, game):
    def sizes(ref):
        settle()
        return {each.id: each.size() for each in ref.page.panels if each.in_front}

    campaigns.create_sample(path := tmp_path / "sample.refscreen", game_id=game)
    ref = start(path)
    pair = [ref.page.tables, ref.page.screen_panel]
    shared = sum(each.height() for each in pair)
    least = ref.page.tables.minimumSizeHint().height()
    ref.page.docks.resizeDocks(pair, [least, shared - least], Qt.Orientation.Vertical)
    left = sizes(ref)
    for _ in range(2):
        ref.window.close()
        ref = start(path)
        assert sizes(ref) == left


def test_a_menu_is_filled_once_when_it_is_first_opened(ref):
    people = ref.menus()["People"]
    assert [each.text() for each in people.actions()] == ["…"]
    people.aboutToShow.emit()
    people.aboutToHide.emit()
    health = next(each for each in people.actions() if each.text() == "Health")
    submenu = QMenu.menuInAction(health)
    assert submenu.isEmpty()
    for _ in range(2):
        ref.menu("People", "Health", "Heal…")
        ref.click("Cancel")
    assert [each.text() for each in submenu.actions()].count("Heal…") == 1
    titles = [each.text() for each in people.actions()]
    assert (titles.count("Health"), titles.count("…")) == (1, 0)


def test_a_panel_behind_another_is_built_when_it_is_first_shown(ref):
    assert ref.page.panel("Bestiary").first_stop() is None
    assert not hasattr(ref.page.panel("Bestiary"), "body")
    assert not ref.page.panel("Bestiary").titleBarWidget().children()
    ref.click("Bestiary")
    assert ref.page.panel("Bestiary").body.browser.list.isVisible()


@pytest.mark.slow
def test_a_start_loads_no_slow_library_no_unseen_panel_and_no_other_game(tmp_path):
    campaigns.create_sample(sample := tmp_path / "sample.refscreen")
    command = [sys.executable, "-c", _START, sample]
    # The first start fills the caches.
    subprocess.run(command, capture_output=True, check=True)
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "refscreen.ui.games.dead_are_coming" in loaded
    unwanted = {"pyqtgraph", "refscreen.ui.games.jaundice", "refscreen.ui.games.battleground"}
    unwanted |= {"refscreen.games.jaundice", "refscreen.games.battleground"}
    unwanted |= {
        "concurrent.futures",
        "markdown_it",
        "rapidfuzz",
        "websockets",
        "yaml",
        "PySide6.QtPrintSupport",
        "refscreen.actions.sites.drawing",
        "refscreen.adventures.files",
        "refscreen.importers.sites.reading",
        "refscreen.importers.tables.reading",
        "refscreen.importers.text_mapper",
        "refscreen.importers.vault.reading",
        "refscreen.overlay.server",
        "refscreen.sites.generator.generate",
        "refscreen.ui.house_rules.page",
        "refscreen.ui.journal.body",
        "refscreen.ui.journal.vault",
        "refscreen.ui.map.card",
        "refscreen.ui.site.body",
        "refscreen.ui.tables.editor",
        "refscreen.ui.widgets.forms.action_form",
        "refscreen.ui.widgets.portraits.face_dialog",
    }
    bodies = ("bestiary", "community", "creation", "gear", "inventory", "odds", "party", "sheet")
    unwanted |= {f"refscreen.ui.games.dead_are_coming.{each}" for each in bodies}
    assert not unwanted.intersection(loaded)


def test_a_floating_panel_has_a_button_that_docks_it(ref):
    tables = ref.page.tables
    tables.setFloating(True)
    settle()
    dock = ref.find("Dock this panel", within=tables)
    ref.click("Dock this panel", tables)
    assert (tables.isFloating(), dock.isVisible()) == (False, False)


def test_a_resize_just_after_resetting_the_layout_leaves_the_preview_its_height(ref):
    first = ref.page.screen_panel.height()
    ref.page.reset_layout()
    ref.page.resize(ref.page.size() + QSize(1, 0))
    QTest.qWait(50)
    assert ref.page.screen_panel.height() == approx(first, abs=2)

"""Names stay whole in a small window with larger text."""

import pytest
from PySide6.QtCore import QSize
from referee import settle, wait_for

from refscreen.ui.shell.main_window import MainWindow
from refscreen.ui.theme import tokens

pytestmark = pytest.mark.slow
SMALL = QSize(1280, 650)
NAMES = ("Marta Kowalczyk", "Benedict Osei", "Kyle Anderson", "Priya Raman")


@pytest.fixture
def small(start, new_file, monkeypatch):
    monkeypatch.setattr(MainWindow, "room", lambda _: SMALL)
    ref = start(new_file())
    ref.window.apply_look(tokens.Look("light", 1.15))
    ref.window.resize(SMALL)
    ref.arrange(*(f'add survivor "{name}" hp=4' for name in NAMES))
    return ref


def test_a_name_fits_its_page_and_a_result_hides_no_witness(small):
    small.arrange("site generate Pharmacy as Chemist seed 4", "enter Chemist", 'roll "A stranger"')
    small.page.desk.open_page(small["Marta Kowalczyk"].id)
    settle()
    box = small.find("Title")
    assert box.fontMetrics().horizontalAdvance(box.text()) < box.width()
    last = list(small.page.nerves.witnesses.values())[-1]
    wait_for(lambda: last.visibleRegion().boundingRect() == last.rect())
    assert small.window.size() == SMALL


def test_a_witness_has_their_whole_name_while_their_line_has_room(start, new_file):
    ref = start(new_file())
    ref.arrange('add survivor "Hidemi Mishima" hp=4', "add survivor Zoë hp=4")
    first, second = ref.page.nerves.witnesses.values()
    wait_for(lambda: first.width() == first.whole_width())
    assert first.width() > first.sizeHint().width()
    assert first.y() == second.y()
    assert first.geometry().right() < second.x()

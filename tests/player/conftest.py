import pytest

from refscreen.ui.shell.application import start_qt
from refscreen.ui.theme.styling import apply_theme
from refscreen.ui.theme.tokens import Look


@pytest.fixture
def dressed():
    # Not through pytest-qt, which the installed program cannot run for lack of QtTest.
    start_qt()
    """For the outputs that are drawn."""
    apply_theme(Look())

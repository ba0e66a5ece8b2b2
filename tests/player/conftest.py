import pytest

from refscreen.ui.shell.application import start_qt
from refscreen.ui.theme.styling import apply_theme
from refscreen.ui.theme.tokens import Look


@pytest.fixture
def dressed():
    """For the outputs that are drawn."""
    # Not through pytest-qt, which the installed program cannot run for lack of QtTest.
    start_qt()
    apply_theme(Look())

import pytest

from refscreen.ui.theme.styling import apply_theme
from refscreen.ui.theme.tokens import Look


@pytest.fixture
def dressed(qapp):
    """For the outputs that are drawn."""
    apply_theme(Look())

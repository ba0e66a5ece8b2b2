import pytest

from refscreen.ui.theme.styling import dress
from refscreen.ui.theme.tokens import Look


@pytest.fixture
def dressed(qapp):
    """For the outputs that are drawn."""
    dress(Look())

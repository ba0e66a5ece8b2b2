import pytest

from refscreen.ui.styling import dress
from refscreen.ui.theme import Look


@pytest.fixture
def dressed(qapp):
    """For the outputs that are drawn."""
    dress(Look())

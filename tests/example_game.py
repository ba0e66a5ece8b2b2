"""Puts the tiny game of docs/adding-a-game.md in the catalogue for a while."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from refscreen.engine.game import Listing
from refscreen.games import catalogue

ID = "last-stand"
SOURCE = Path(__file__).parents[1] / "docs/example/last_stand.py"
SAMPLE = (
    "add Ada",
    "add Ben",
    "add Cy",
    "add Ghoul enemy",
    "strike Ghoul Ada rolled 5",
    "condition Ada Bitten",
    "next",
)


@contextmanager
def listed():
    listing = Listing(ID, "Last Stand", "A tiny game")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(SOURCE.parent)
        patch.setitem(catalogue.CLASSES, listing, (SOURCE.stem, "LastStand"))
        patch.setitem(catalogue.GAMES, ID, listing)
        yield

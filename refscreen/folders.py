"""Where files live: those that ship with the program, and the referee's own."""

import os
from functools import cache
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the two folders inside the package; a checkout has them beside it.
_BUNDLE = _PACKAGE.parent if (_PACKAGE.parent / "pyproject.toml").exists() else _PACKAGE / "bundled"

RESOURCES = _BUNDLE / "resources"
TABLES = _BUNDLE / "tables"


def home() -> Path:
    """The folder for the referee's campaigns, settings and error log."""
    return _home(os.environ.get("REFSCREEN_HOME", ""))


@cache
def _home(chosen: str) -> Path:
    return _made(
        Path(chosen) if chosen else platformdirs.user_data_path("refscreen", appauthor=False)
    )


def _made(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def campaigns() -> Path:
    return _made(home() / "campaigns")


def own_tables() -> Path:
    return _made(home() / "tables")


def old_tables() -> Path:
    """Each table file as it was before the program changed or deleted it."""
    return _made(home() / "old tables")

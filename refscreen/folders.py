"""Where files live: those that ship with the program, and the referee's own."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the two folders inside the package; a checkout has them beside it.
_BUNDLE = _PACKAGE.parent if (_PACKAGE.parent / "pyproject.toml").exists() else _PACKAGE / "bundled"

RESOURCES = _BUNDLE / "resources"
TABLES = _BUNDLE / "tables"


def home() -> Path:
    """The folder for the referee's campaigns, settings and error log."""
    chosen = os.environ.get("REFSCREEN_HOME")
    folder = Path(chosen) if chosen else platformdirs.user_data_path("refscreen", appauthor=False)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def campaigns() -> Path:
    folder = home() / "campaigns"
    folder.mkdir(exist_ok=True)
    return folder

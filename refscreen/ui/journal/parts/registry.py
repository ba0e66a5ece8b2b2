"""Which part each kind of page has. A kind that is not listed has only its texts."""

from collections.abc import Mapping
from typing import Any

from refscreen.ui.journal.parts.part import Part

PARTS: Mapping[type, type[Part[Any]]] = {}
"""By the type of a page's `about`."""

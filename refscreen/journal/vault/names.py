"""Turns titles into file names and file names into titles, and keeps either kind apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from refscreen.journal.links import title_key
from refscreen.model.names import LONGEST_NAME

# Those that Windows or macOS forbids, and those that Obsidian cannot link to.
_UNSAFE = re.compile(r'[<>:"/\\|?*#^\[\]\x00-\x1f\x7f]|^\.|\.$')
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_LINKABLE = str.maketrans("[]|", "()-")


def composed(text: str) -> str:
    """A text with each accented letter as one character. macOS may store it as two."""
    return unicodedata.normalize("NFC", text)


def name_key(name: str) -> str:
    """What two spellings of one file's name have in common."""
    return composed(title_key(name))


def file_stem(title: str) -> str:
    """A title as a file's name that is safe on every system."""
    stem = _UNSAFE.sub("_", _shortened(composed(title))) or "Untitled"
    return f"_{stem}" if _DEVICE.match(stem) else stem


def title_for(name: str) -> str:
    """A note's name as a title that can be linked to."""
    return _shortened(composed(name).translate(_LINKABLE)).rstrip("\\ ") or "Untitled"


def _shortened(name: str, longest: int = LONGEST_NAME) -> str:
    return " ".join(name.split())[:longest].rstrip()


def told_apart(names: Sequence[str], taken: Iterable[str] = ()) -> list[str]:
    """The names, with a number after each that is taken or comes twice: "Moss (2)".

    No name is given a number that makes it the same as another in the list.
    """
    used = set(map(name_key, taken))
    wanted = set(map(name_key, names))
    repeats: Counter[str] = Counter()
    found = []
    for name in names:
        key = name_key(name)
        free = name
        while name_key(free) in used or (free != name and name_key(free) in wanted):
            repeats[key] += 1
            number = f" ({repeats[key] + 1})"
            free = _shortened(name, LONGEST_NAME - len(number)) + number
        used.add(name_key(free))
        found.append(free)
    return found

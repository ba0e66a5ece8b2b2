"""Tells what kind of plan a file holds, and has it read."""

import re
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.content.text import decoded, file_bytes
from refscreen.importers.sites import dwellings, key, one_page_dungeon, universal_vtt
from refscreen.sites.blueprint import Blueprint
from refscreen.sites.imported import LARGEST_PLAN, Imported, Unreadable

PASTED = "The pasted text"
_PICTURE_START = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|BM....\0\0", re.DOTALL)
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_JSON_SUFFIXES = (".json", ".dd2vtt", ".df2vtt", ".uvtt")
_JSON_START = re.compile(r'\s*\{\s*"')
_MOST_JSON_PARTS = 1_000_000
_FOREIGN = "is not a Universal VTT, One Page Dungeon or Dwellings file"
_WHAT_IS_READ = (
    "is not a plan: choose a picture, a Universal VTT or Watabou file, or a key in plain text"
)


class _Marks(Struct):
    """The fields by which the formats are told apart."""

    resolution: Raw = Raw()
    rects: Raw = Raw()
    floors: Raw = Raw()


def read_file(path: Path) -> Imported:
    """Reads a plan, a picture or a key. Refuses anything else."""
    data = file_bytes(path, LARGEST_PLAN)
    suffix = path.suffix.lower()
    name = path.stem.replace("_", " ")
    if not data:
        raise Refused(f"{path.name} is empty.")
    if _PICTURE_START.match(data) or suffix in _PICTURE_SUFFIXES:
        return _named(Imported(path.name, "picture", Blueprint(""), data), name)
    if data.startswith((b"%PDF", b"PK\x03\x04", b"{\\rtf")):
        raise Refused(f"{path.name} {_WHAT_IS_READ}.")
    text = decoded(path.name, data)
    del data
    is_json = suffix in _JSON_SUFFIXES or _JSON_START.match(text)
    return _named(_read(_read_json if is_json else _read_key, path.name, text), name)


def read_pasted(text: str) -> Imported:
    """Reads a numbered key."""
    return _named(_read(_read_key, PASTED, text), "New site")


def _read(reader: Callable[[str, str], Imported], source: str, text: str) -> Imported:
    try:
        return reader(source, text)
    except Unreadable as cause:
        raise Refused(f"{source} {cause}.") from cause


def _read_key(source: str, text: str) -> Imported:
    blueprint, remarks = key.read(text)
    return Imported(source, "key", blueprint, remarks=remarks)


def _read_json(source: str, text: str) -> Imported:
    # Counted first, since decoding millions of points takes gigabytes.
    if text.count("{") + text.count("[") > _MOST_JSON_PARTS:
        raise Unreadable(f"has more than {_MOST_JSON_PARTS:,} points and other parts")
    if not text.lstrip().startswith("{"):
        raise Unreadable(_FOREIGN)
    try:
        marks = msgspec.json.decode(text, type=_Marks)
        if marks.resolution:
            return universal_vtt.read(source, text)
        if marks.rects:
            return Imported(source, "plan", one_page_dungeon.read(text))
        if marks.floors:
            return Imported(source, "plan", dwellings.read(text))
    except msgspec.ValidationError as error:
        raise Unreadable(f"has a part that cannot be used: {error}") from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise Unreadable(f"is damaged or cut short: {error}") from error
    raise Unreadable(_FOREIGN)


def _named(found: Imported, otherwise: str) -> Imported:
    """Names the site, unless its file has."""
    name = found.blueprint.name.strip() or otherwise
    return replace(found, blueprint=replace(found.blueprint, name=name))

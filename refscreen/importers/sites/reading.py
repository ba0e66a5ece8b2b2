"""Tells what kind of plan a file holds, and has it read."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.content.text import LARGEST_FILE, decoded, file_bytes
from refscreen.importers.sites import dwellings, key, one_page_dungeon, universal_vtt
from refscreen.sites.blueprint import Blueprint
from refscreen.sites.imported import LARGEST_PLAN, Imported, Unreadable

PASTED = "The pasted text"
_PICTURE_START = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP|GIF8[79]a|BM....\0\0", re.DOTALL)
_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
_JSON_SUFFIXES = (".json", ".dd2vtt", ".df2vtt", ".uvtt")
_JSON_START = re.compile(rb'\s*\{\s*"')
_MOST_JSON_PARTS = 400_000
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
    # A larger file is a program's own export in UTF-8, and as text could take 400 MB.
    if len(data) <= LARGEST_FILE:
        data = decoded(path.name, data).encode()
    with _refusing(path.name):
        if suffix in _JSON_SUFFIXES or _JSON_START.match(data):
            return _named(_read_json(path.name, data.removeprefix(BOM_UTF8)), name)
        if len(data) > LARGEST_FILE:
            raise Unreadable(_WHAT_IS_READ)
        return _named(_read_key(path.name, data.decode()), name)


def read_pasted(text: str) -> Imported:
    """Reads a numbered key."""
    with _refusing(PASTED):
        return _named(_read_key(PASTED, text), "New site")


@contextmanager
def _refusing(source: str) -> Iterator[None]:
    """Turns a reader's reason into a sentence about the file."""
    try:
        yield
    except Unreadable as cause:
        raise Refused(f"{source} {cause}.") from cause


def _read_key(source: str, text: str) -> Imported:
    blueprint, remarks = key.read(text)
    return Imported(source, "key", blueprint, remarks=remarks)


def _read_json(source: str, data: bytes) -> Imported:
    # Counted first, since decoding millions of points takes gigabytes.
    if data.count(b"{") + data.count(b"[") > _MOST_JSON_PARTS:
        raise Unreadable(f"has more than {_MOST_JSON_PARTS:,} points and other parts")
    if not data.lstrip().startswith(b"{"):
        raise Unreadable(_FOREIGN)
    try:
        marks = msgspec.json.decode(data, type=_Marks)
        if marks.resolution:
            return universal_vtt.read(source, data)
        if marks.rects:
            return Imported(source, "plan", one_page_dungeon.read(data))
        if marks.floors:
            return Imported(source, "plan", dwellings.read(data))
    except msgspec.ValidationError as error:
        raise Unreadable(f"has a part that cannot be used: {error}") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Unreadable(f"is damaged or cut short: {error}") from error
    raise Unreadable(_FOREIGN)


def _named(found: Imported, otherwise: str) -> Imported:
    """Names the site, unless its file has."""
    name = found.blueprint.name.strip() or otherwise
    return replace(found, blueprint=replace(found.blueprint, name=name))

"""Reads the kinds of building from their YAML files: the built-in ones, and the referee's own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.content.text import decoded, file_bytes
from refscreen.content.yaml_files import parse_yaml, read_yaml
from refscreen.model.names import LONGEST_NAME
from refscreen.model.own_things import OwnBuilding
from refscreen.sites.catalogue import Catalogue, Entry

if TYPE_CHECKING:
    from refscreen.sites.generator.kinds import BuildingKind

_BUILT_IN = folders.TABLES / "common" / "buildings"
_COMMON_ROOMS = folders.TABLES / "common" / "data" / "rooms.yaml"
_LARGEST_FILE = 1_000_000
_Fields = dict[str, Any]


class Stamp(NamedTuple):
    """One of the referee's files, as it was at one moment."""

    path: Path
    changed: int
    size: int


class _Heading(msgspec.Struct):
    """What comes before the layout in a built-in file."""

    name: str
    words: _Fields = {}


class _Variation(msgspec.Struct):
    rooms: dict[str, _Fields] = {}


class _Rooms(msgspec.Struct):
    """The parts of a kind that may start from common rooms."""

    rooms: dict[str, _Fields]
    passage: _Fields = {}
    stairs: _Fields = {}
    words: dict[str, _Variation] = {}


def own_folder() -> Path:
    return folders.home() / "buildings"


def own_files() -> tuple[Stamp, ...]:
    """The referee's files. The answer differs whenever one has changed."""
    stamps = []
    for path in sorted(own_folder().rglob("[!.]*")):
        if path.suffix.lower() in (".yaml", ".yml"):
            with suppress(FileNotFoundError):
                status = path.stat()
                stamps.append(Stamp(path, status.st_mtime_ns, status.st_size))
    return tuple(stamps)


@lru_cache(maxsize=1)
def catalogue(own: tuple[Stamp, ...]) -> Catalogue:
    """The built-in kinds and those in these files, which take any words that both have."""
    problems: list[str] = []
    entries = {each.word.casefold(): each for each in _built_in()}
    for entry in _own(own, problems):
        earlier = entries.get(entry.word.casefold())
        if earlier and earlier.is_own and earlier.path != entry.path:
            first = Path(earlier.path).name
            problems.append(f"{Path(entry.path).name}: {first} has {quoted(entry.word)} already.")
        else:
            entries[entry.word.casefold()] = entry
    return Catalogue(dict(sorted(entries.items())), tuple(problems))


def with_copies(own: tuple[Stamp, ...], copies: Iterable[OwnBuilding]) -> Catalogue:
    """The catalogue as a campaign has it: its copies take their words from any other kind."""
    library = catalogue(own)
    entries = dict(library.entries)
    for copy in copies:
        read = cache(partial(parse_kind, f"The campaign's {copy.name}", copy.text))
        for word in (copy.name, *copy.words):
            namesake = entries.get(word.casefold())
            if namesake is None or namesake.own != copy:
                entries[word.casefold()] = Entry(word, "", read, copy)
    return Catalogue(dict(sorted(entries.items())), library.problems)


def copy_as_own(entry: Entry) -> Path:
    """Copies a kind's file to the referee's folder, where it stands in for the original."""
    stem = Path(entry.path).stem or "carried"
    folder = folders.writable(own_folder())
    endings = ("" if number == 1 else f"-{number}" for number in count(1))
    paths = (folder / f"{stem}{ending}.yaml" for ending in endings)
    path = next(each for each in paths if not each.exists())
    try:
        path.write_bytes(entry.own.text.encode() if entry.own else file_bytes(Path(entry.path)))
    except OSError as error:
        raise Refused(f"{path.name} could not be saved: {error.strerror}.") from error
    return path


@cache
def _built_in() -> list[Entry]:
    """Only the heading of each file is parsed now, since every table's result is looked up."""
    entries = []
    for path in sorted(_BUILT_IN.glob("*.yaml")):
        text = path.read_text("utf-8")
        heading = parse_yaml(path.name, text.partition("\nlayout:")[0], _Heading)
        read = cache(partial(parse_kind, path.name, text))
        entries += [Entry(word, str(path), read) for word in (heading.name, *heading.words)]
    return entries


def _own(files: tuple[Stamp, ...], problems: list[str]) -> Iterator[Entry]:
    """The entries of the files that can be used. Why the others cannot is added to `problems`."""
    for path, _, _ in files:
        try:
            text = decoded(path.name, file_bytes(path, _LARGEST_FILE))
            read = cache(partial(parse_kind, path.name, text))
            kind = read()
        except Refused as refusal:
            problems.append(str(refusal))
        else:
            own = OwnBuilding(kind.name, tuple(kind.words), text)
            yield from (Entry(word, str(path), read, own) for word in (kind.name, *kind.words))


def parse_kind(name: str, text: str) -> BuildingKind:
    """Reads a kind from its file's text. A refusal gives the file's name."""
    # Imported here, since most runs roll no site.
    from refscreen.sites.generator.kinds import BuildingKind

    fields = parse_yaml(name, text, _Fields)
    try:
        kind = msgspec.convert(_with_common_rooms(fields), BuildingKind, strict=False)
    except ValueError as error:
        reason = " ".join(str(error).split())
        raise Refused(f"{name} is not laid out as expected: {reason}.") from error
    for word in (kind.name, *kind.words):
        if not word or word != " ".join(word.split()) or len(word) > LONGEST_NAME:
            raise Refused(f"{name}: {quoted(word)} will not do as the name of a place.")
    return kind


def _with_common_rooms(fields: _Fields) -> _Fields:
    """A kind's fields, with each room filled in from the common room that it starts from."""
    given = msgspec.convert(fields, _Rooms)
    words = {}
    for word, variation in given.words.items():
        rooms = {
            purpose: room if purpose in given.rooms else _filled_in(purpose, room)
            for purpose, room in variation.rooms.items()
        }
        words[word] = fields["words"][word] | {"rooms": rooms}
    return fields | {
        "rooms": {purpose: _filled_in(purpose, room) for purpose, room in given.rooms.items()},
        "passage": _filled_in("passage", given.passage),
        "stairs": _filled_in("stairs", given.stairs),
        "words": words,
    }


def _filled_in(purpose: str, room: _Fields) -> _Fields:
    """The room's fields over its common room's. A fault in them is reported by the room's id."""
    from refscreen.sites.generator.kinds import RoomKind

    own = dict(room)
    like = str(own.pop("like", purpose))
    if "like" in room and like not in _common_rooms():
        raise ValueError(f"{purpose} is like {quoted(like)}, which is not a common room")
    fields = _common_rooms().get(like, {}) | own
    try:
        msgspec.convert(fields, RoomKind, strict=False)
    except msgspec.ValidationError as error:
        raise ValueError(f"in the room {quoted(purpose)}, {error}") from error
    return fields


@cache
def _common_rooms() -> dict[str, _Fields]:
    return read_yaml(_COMMON_ROOMS, dict[str, _Fields])

"""Makes a ruleset from files. Each is parsed when a rule first needs it."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache, partial
from typing import Any, cast

from msgspec.structs import fields

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.content.library import Library
from refscreen.content.own_files import OwnFile
from refscreen.content.ruleset import D, RuleData, Ruleset
from refscreen.content.shipped_files import read_shipped
from refscreen.content.yaml_files import parse_yaml
from refscreen.model.table import Table


def ruleset(
    installed: Library,
    carried: Iterable[Table],
    own_files: Mapping[str, OwnFile],
    readers: Mapping[type[RuleData], Callable[[], RuleData]] | None = None,
) -> Ruleset:
    """The books' data, with these tables and these files of the referee's.

    `readers` give the records that do not come from one file.
    """

    def source(kind: type[D]) -> D:
        if readers and kind in readers:
            return cast(D, readers[kind]())
        if kind.file is None or kind.file not in own_files:
            return cast(D, _shipped(kind))
        file = own_files[kind.file]
        if file.problem:
            raise Refused(file.problem)
        return kind() if file.text is None else cast(D, _own(kind, kind.file, file.text))

    return Ruleset(installed.with_copies(carried), installed, source)


@cache
def _shipped(kind: type[RuleData]) -> RuleData:
    if kind.file is None:
        return kind()
    return _record(kind, partial(read_shipped, folders.TABLES / kind.file))


@lru_cache(maxsize=2)
def _own(kind: type[RuleData], name: str, text: bytes) -> RuleData:
    """One of the referee's files, which outlasts many rulesets. It may be empty."""
    if not text.strip():
        return kind()
    return _record(kind, partial(parse_yaml, name, text))


def _record(kind: type[D], read_as: Callable[[type[Any]], Any]) -> D:
    """Reads a file as that kind of record. One with a single field has only that in its file."""
    first, *others = fields(kind)
    if others:
        return cast(D, read_as(kind))
    return kind(**{first.name: read_as(first.type)})

"""Reads a stranger's YAML in bounded time and memory, and writes YAML that is pleasant to edit."""

from collections.abc import Iterator
from typing import Any, BinaryIO

import msgspec
import yaml

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.model.journal import LONGEST_PAGE
from refscreen.model.state import encode_states

MOST_VALUES = 1_000_000
_DEEPEST = 20
_LONGEST_STRETCH = 20 * LONGEST_PAGE
"""In bytes, from one value to the next."""


class _Source:
    """Parses a stream, and stops at a value that goes on and on before it is all in memory."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._stretch = 0

    def read(self, size: int = -1, /) -> bytes:
        data = self._stream.read(size)
        self._stretch += len(data)
        if self._stretch > _LONGEST_STRETCH:
            raise Refused(f"has a text that is over {LONGEST_PAGE:,} characters long")
        return data

    def events(self) -> Iterator[yaml.Event]:
        for count, event in enumerate(yaml.parse(self, yaml.CBaseLoader)):
            if count > MOST_VALUES:
                raise Refused(f"is over the limit of {MOST_VALUES:,} values")
            self._stretch = 0
            yield event


def load(stream: BinaryIO) -> object:
    """Lists, mappings and texts. A refusal is the rest of a sentence that names the file."""
    events = _Source(stream).events()
    try:
        documents = [
            _value(next(events), events, 0)
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise Refused(f"is damaged{line}: {error.problem}") from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise Refused("is not an adventure") from error
    return documents[0] if len(documents) == 1 else None


def _value(first: yaml.Event, events: Iterator[yaml.Event], depth: int) -> object:
    """The value that begins with an event."""
    if isinstance(first, yaml.ScalarEvent):
        if len(first.value) > LONGEST_PAGE:
            raise _fault(first, f"a text is over {LONGEST_PAGE:,} characters long")
        return first.value
    if isinstance(first, yaml.AliasEvent):
        raise _fault(first, "aliases are not read")
    if depth > _DEEPEST:
        raise _fault(first, "it is nested too deeply")
    if isinstance(first, yaml.SequenceStartEvent):
        return [_value(each, events, depth + 1) for each in _until_the_end(events)]
    mapping: dict[str, object] = {}
    for key in _until_the_end(events):
        if not isinstance(key, yaml.ScalarEvent):
            raise _fault(key, "a key is not a word")
        if key.value in mapping:
            raise _fault(key, f"{quoted(key.value)} appears twice")
        mapping[key.value] = _value(next(events), events, depth + 1)
    return mapping


def _until_the_end(events: Iterator[yaml.Event]) -> Iterator[yaml.Event]:
    """The first event of each thing in the list or mapping that is being read."""
    while not isinstance(event := next(events), yaml.CollectionEndEvent):
        yield event


def _fault(event: Any, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)


class _Dumper(yaml.CSafeDumper):
    """Writes a text of several lines as a block, and a list of points or cells on one line."""


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    style = "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: _Dumper, items: list[object]) -> yaml.Node:
    has_mappings = any(isinstance(each, dict) for each in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, flow_style=not has_mappings)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)


def dump(record: object, in_ascii: bool = False) -> str:
    """A record as YAML text. `in_ascii` escapes other letters."""
    plain = msgspec.json.decode(msgspec.json.encode(record, enc_hook=encode_states))
    text = yaml.dump(
        plain,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=not in_ascii,
        default_flow_style=None,
        width=100,
    )
    return str(text)

"""Reads a YAML file into typed records, with every scalar taken as text first.

PyYAML loads slowly and many commands read no YAML, so it is imported where it is used.
"""

from pathlib import Path
from typing import Any, TypeVar

import msgspec

from refscreen.base.errors import Refused
from refscreen.model.state import encode_states

T = TypeVar("T")


def to_yaml(data: object, compact: bool = True, in_ascii: bool = False) -> str:
    """Data as YAML text.

    `compact` puts a short list or mapping on one line. `in_ascii` escapes other letters.
    """
    import yaml

    plain = msgspec.json.decode(msgspec.json.encode(data, enc_hook=encode_states))
    style: dict[str, Any] = {
        "sort_keys": False,
        "allow_unicode": not in_ascii,
        "default_flow_style": None if compact else False,
    }
    return str(yaml.dump(plain, Dumper=yaml.CSafeDumper, **style))


def write_yaml(path: Path, data: object) -> None:
    """Replaces the file in one step, so that a failure leaves the old one whole."""
    draft = path.with_suffix(".tmp")
    try:
        draft.write_text(to_yaml(data, compact=False), "utf-8")
        draft.replace(path)
    except OSError as error:
        raise Refused(f"{path.name} could not be saved: {error.strerror}.") from error


def read_yaml(path: Path, shape: type[T]) -> T:
    """Reads a file that we wrote ourselves, which is in UTF-8 and may be of any size."""
    try:
        return parse_yaml(path.name, path.read_bytes(), shape, is_limited=False)
    except OSError as error:
        raise Refused(f"{path.name} cannot be read: {error.strerror}.") from error


def parse_yaml(
    name: str, source: str | bytes, shape: type[T], in_full: bool = False, is_limited: bool = True
) -> T:
    """Reads YAML text as a value of that type. A refusal gives the name, and the line.

    `in_full` is for other programs' files, which may have aliases, merges and nulls.
    `is_limited` refuses more values than can be read in a few seconds.
    """
    import yaml

    from refscreen.content.yaml_loader import load, load_in_full

    try:
        data = load_in_full(str(source)) if in_full else load(source, is_limited)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        hint = " (a tab, or a backtick?)" if "cannot start any token" in str(error.problem) else ""
        raise Refused(f"{name}{line}: {error.problem}{hint}.") from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise Refused(f"{name} is not YAML text.") from error
    return shaped(name, data, shape)


def shaped(name: str, data: object, shape: type[T]) -> T:
    """The values of the file with that name, as that type."""
    try:
        return msgspec.convert(data, shape, strict=False)
    except msgspec.ValidationError as error:
        raise Refused(f"{name} is not laid out as expected: {error}.") from error

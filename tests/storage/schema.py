"""Run this to write the schema of today's records into this folder."""

import json
from pathlib import Path

import msgspec
from msgspec import inspect

from refscreen.games import catalogue
from refscreen.model.log import Entry, Reading
from refscreen.model.performance import Performance
from refscreen.model.state import KINDS
from refscreen.storage import records
from refscreen.storage.database import FORMAT_VERSION

SNAPSHOT = Path(__file__).with_name(f"format-{FORMAT_VERSION}.schema.json")


def spelled(kind, types):
    """A type in a few words. The fields of each record that it names go into `types`."""
    if isinstance(kind, tuple):
        return ", ".join(spelled(each, types) for each in kind)
    if isinstance(kind, inspect.LiteralType):
        return " | ".join(map(repr, kind.values))
    if hasattr(kind, "fields"):
        types[kind.cls.__name__] = {each.name: spelled_field(each, types) for each in kind.fields}
    if hasattr(kind, "cls"):
        return kind.cls.__name__
    name = type(kind).__name__.removesuffix("Type").lower()
    parts = msgspec.structs.asdict(kind).values()
    inner = tuple(each for each in parts if isinstance(each, inspect.Type | tuple))
    return f"{name}[{spelled(inner, types)}]" if inner else name


def spelled_field(field, types):
    kind = spelled(field.type, types)
    if field.required:
        return kind
    if field.default is msgspec.NODEFAULT:
        return f"{kind} = {field.default_factory()!r}"
    return f"{kind} = {field.default!r}"


def present():
    for game in catalogue.GAMES:
        catalogue.load(game)  # Each declares its states.
    types = {}
    shapes = {**records.SHAPES, "log": Entry, "readings": Reading, "performance": Performance}
    kinds = {name: spelled(inspect.type_info(shape), types) for name, shape in shapes.items()}
    states = {
        name: {each.name: spelled_field(each, types) for each in inspect.type_info(kind).fields}
        for name, kind in KINDS.items()
    }
    whole = {"kinds": kinds, "states": states, "types": types}
    return json.dumps(whole, indent=1, sort_keys=True) + "\n"


if __name__ == "__main__":
    SNAPSHOT.write_text(present(), "utf-8")

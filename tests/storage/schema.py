"""Run this to write the schema of today's records into this folder."""

import json
from pathlib import Path

import msgspec

from refscreen.model.log import Entry, Reading
from refscreen.storage import records
from refscreen.storage.database import FORMAT_VERSION

SNAPSHOT = Path(__file__).with_name(f"format-{FORMAT_VERSION}.schema.json")


def without_words(schema):
    """Docstrings may change without a migration. A field may itself be called `title`."""
    if not isinstance(schema, dict):
        return schema
    return {
        key: without_words(value)
        for key, value in schema.items()
        if not (key in ("title", "description") and isinstance(value, str))
    }


def present():
    shapes = {**records.SHAPES, "log": Entry, "readings": Reading}
    kinds, types = msgspec.json.schema_components(list(shapes.values()))
    whole = {"kinds": dict(zip(shapes, kinds, strict=True)), "types": types}
    return json.dumps(without_words(whole), indent=1, sort_keys=True) + "\n"


if __name__ == "__main__":
    SNAPSHOT.write_text(present(), "utf-8")

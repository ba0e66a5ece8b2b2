"""Reads and writes the file of the referee's own creatures, which every campaign shares."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from refscreen.base import folders
from refscreen.content.ruleset import OWN_CREATURES
from refscreen.content.yaml_files import write_yaml
from refscreen.model.record import Record


class CreatureFile(Struct, frozen=True):
    """What the file held at one moment."""

    text: bytes | None = None
    """None if there is no file, or it could not be read."""
    problem: str | None = None
    """Why it could not be read."""


def path() -> Path:
    return folders.home() / OWN_CREATURES


def read() -> CreatureFile:
    try:
        return CreatureFile(path().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return CreatureFile()
    except OSError as error:
        return CreatureFile(problem=f"{OWN_CREATURES} cannot be read: {error.strerror}.")


def write(creatures: Mapping[str, Record]) -> None:
    write_yaml(path(), creatures)

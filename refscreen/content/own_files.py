"""Reads and writes the library's files of creatures and of gear, which every campaign shares."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.content.ruleset import OWN_CREATURES, OWN_GEAR
from refscreen.content.yaml_files import write_yaml
from refscreen.model.record import Record


class OwnFile(Struct, frozen=True):
    """What a file held at one moment."""

    text: bytes | None = None
    """None if there is no file, or it could not be read."""
    problem: str | None = None
    """Why it could not be read."""


def path(name: str) -> Path:
    return folders.home() / name


def read() -> dict[str, OwnFile]:
    """Both files, by their names."""
    return {name: _read(name) for name in (OWN_CREATURES, OWN_GEAR)}


def _read(name: str) -> OwnFile:
    try:
        return OwnFile(path(name).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return OwnFile()
    except OSError as error:
        return OwnFile(problem=f"{name} cannot be read: {error.strerror}.")


def keep_a_spare(name: str) -> None:
    """Copies a file as it now is to NAME.old.yaml, before something is taken out of it."""
    try:
        shutil.copyfile(path(name), path(name).with_suffix(".old.yaml"))
    except OSError as error:
        raise Refused(f"{name} could not be changed: {error.strerror}.") from error


def write(name: str, blocks: Mapping[str, Record]) -> None:
    write_yaml(path(name), blocks)

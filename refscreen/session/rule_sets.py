"""Saved sets of house rules: a small YAML file for each, in a folder for its game."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.base.output import write_whole
from refscreen.base.phrases import listed, quoted
from refscreen.content import settings
from refscreen.content.yaml_files import read_yaml
from refscreen.engine.game import Game
from refscreen.journal.vault.names import file_stem, name_key
from refscreen.model.house_rules import HouseRules

_TYPED: Any = dict[str, str] | None
"""The shape of a file, which is None if it has only comments."""
_SUFFIX = ".yaml"
_LARGEST_FILE = 100_000
"""In bytes."""


def folder(game_id: str) -> Path:
    return folders.home() / "house rules" / game_id


def names(game_id: str) -> list[str]:
    """The names of a game's sets, in alphabetical order."""
    files = folder(game_id).glob(f"[!.]*{_SUFFIX}")
    return sorted((each.stem for each in files if each.is_file()), key=name_key)


def namesake(game_id: str, name: str) -> str | None:
    """The set that a name stands for, in any case, if there is one."""
    for spelling in (name, file_stem(name)):
        for each in names(game_id):
            if name_key(each) == name_key(spelling):
                return each
    return None


def _path(game: Game, name: str) -> Path:
    """The file of a set that exists."""
    if found := namesake(game.id, name):
        return folder(game.id) / f"{found}{_SUFFIX}"
    others = names(game.id)
    hint = f": try {listed(others, 'or')}" if others else ""
    raise Refused(f"{game.title} has no saved house rules called {quoted(name)}{hint}.")


def read(game: Game, name: str) -> HouseRules:
    """A saved set. Refuses one with a key or a value that the game does not take."""
    path = _path(game, name)
    if path.stat().st_size > _LARGEST_FILE:
        raise Refused(f"{path.name} is too large to be a set of house rules.")
    typed = read_yaml(path, _TYPED) or {}
    if problem := settings.flaw(game.settings, typed):
        raise Refused(f"{path.name} cannot be used: {problem}.")
    return settings.checked(game.settings, typed)


def save(game: Game, name: str, house: HouseRules) -> None:
    """Saves a set, in place of any of that name."""
    if not name.strip():
        raise Refused("Give the set a name.")
    stem = namesake(game.id, name) or file_stem(name)
    write_whole(_lines(game, house), folders.writable(folder(game.id)) / f"{stem}{_SUFFIX}")


def _lines(game: Game, house: HouseRules) -> Iterator[str]:
    yield f"# House rules for {game.title}. Any rule that is not named has its default.\n"
    for setting in game.settings.values():
        if setting.key in house.changed:
            default = f"{setting.origin}: {settings.written(setting.default)}"
            yield f"\n# {setting.about.help} ({default})\n"
            yield f"{setting.key}: {house.changed[setting.key]}\n"


def delete(game: Game, name: str) -> None:
    path = _path(game, name)
    try:
        path.unlink()
    except OSError as error:
        raise Refused(f"{path.name} could not be deleted: {error.strerror}.") from error

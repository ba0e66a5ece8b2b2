"""Cuts a typed line into words, and finds the action that they name."""

import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec import Struct

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed, quoted
from refscreen.engine.action import AnyAction
from refscreen.engine.context import scratch
from refscreen.engine.cup import TypedFace
from refscreen.engine.game import Game
from refscreen.engine.grammar.reading import read_call
from refscreen.engine.grammar.words import split
from refscreen.engine.runner import Request
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign

_FACE = re.compile(r"(?:d(\d{1,9})=)?(-?\d{1,9})", re.IGNORECASE | re.ASCII)


class Command(Struct, frozen=True):
    """A typed line, cut up."""

    words: tuple[str, ...]
    """The action's name, and then its arguments."""
    faces: tuple[TypedFace, ...] = ()
    """The faces of real dice that were typed after `rolled`."""
    tail: tuple[str, ...] = ()
    """The words from which `faces` was read."""


def read_typed_face(face: str) -> TypedFace:
    """Reads `17`, or `d20=17`."""
    match = _FACE.fullmatch(face)
    if match is None:
        raise Refused(f"{quoted(face)} is not a face: write 17, or d20=17.")
    return TypedFace(match[2], int(match[1] or 0))


def read_command(line: str) -> Command:
    """Reads a typed line. A closing `rolled 17 4` gives the faces of real dice."""
    words = split(line)
    end = len(words)
    while end and _FACE.fullmatch(words[end - 1]):
        end -= 1
    if 1 < end < len(words) and words[end - 1].lower() == "rolled":
        faces = tuple(map(read_typed_face, words[end:]))
        return Command(tuple(words[: end - 1]), faces, tuple(words[end - 1 :]))
    return Command(tuple(words))


def find_action(game: Game, words: Sequence[str]) -> AnyAction | None:
    """The action whose name is the first two words, or else the first."""
    start = [word.lower() for word in words[:2]]
    if not start or " " in start[0]:
        return None
    return game.action(" ".join(start), start[0])


def require_action(game: Game, words: Sequence[str]) -> AnyAction:
    """The action that the words name. If there is none, the refusal suggests the nearest."""
    if action := find_action(game, words):
        return action
    if not words:
        raise Refused("The command is empty.")
    near = commands_like(game, words[0])
    hint = f": try {listed(near, 'or')}" if near else ""
    is_only_a_start = any(each.split()[0] == words[0].lower() for each in near)
    name = " ".join(words[:2]) if is_only_a_start else words[0]
    raise Refused(f"{quoted(name)} is not a command in {game.title}{hint}.")


def commands_like(game: Game, word: str) -> list[str]:
    """The names of the game's commands that start with a word."""
    return [name for name in game.actions if word and name.startswith(word.lower())]


def call_of(game: Game, campaign: Campaign, words: Sequence[str]) -> Call:
    """The call that a command's words spell."""
    action = require_action(game, words)
    return read_call(action, words[len(action.name.split()) :], scratch(game, campaign))


def request_of(game: Game, campaign: Campaign, command: Command) -> Request:
    """What a command asks for. Refuses one that cannot be read, or cannot be done now."""
    action = require_action(game, command.words)
    if reason := action.why_not(campaign):
        raise Refused(reason)
    call = call_of(game, campaign, command.words)
    if command.tail and action.ends_in_prose:
        with suppress(Refused):
            whole = call_of(game, campaign, (*command.words, *command.tail))
            return Request(call, command.faces, if_nothing_is_rolled=whole)
    return Request(call, command.faces)

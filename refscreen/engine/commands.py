"""Cuts a typed line into words, and finds the action that they name."""

import re
import shlex
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed, quoted
from refscreen.engine.action import Action
from refscreen.engine.context import Context
from refscreen.engine.cup import TypedFace
from refscreen.engine.display import Words
from refscreen.engine.game import Game
from refscreen.engine.params import Graded, Maybe, Missing, PartOfName, Several
from refscreen.model.campaign import Campaign
from refscreen.model.log import Offer

_FACE = re.compile(r"(?:d(\d{1,9})=)?(-?\d{1,9})", re.IGNORECASE | re.ASCII)
_MOST_REREADINGS = 10


@dataclass(frozen=True)
class Command:
    """A request to perform an action: its name and its arguments, as words.

    A typed line becomes one through `read_command`. Buttons, forms and offers build theirs
    directly, so every change to a campaign takes the same path.
    """

    words: Words
    given: tuple[TypedFace, ...] = ()
    """The faces of real dice, which are used before any is rolled."""
    offer: int = 0
    """The offer in the log that it takes up."""
    typed: bool = False
    """Whether someone typed it, and so is helped by being told how it is written."""
    tail: Words = ()
    """The words from which `given` was read."""


def split(line: str) -> list[str]:
    """Cuts a line into words. Only double quotes group them, so an apostrophe is a letter."""
    if line != line.encode(errors="replace").decode():
        raise Refused("The command holds bytes that are not text.")
    lexer = shlex.shlex(line.replace("“", '"').replace("”", '"'), posix=True)
    lexer.quotes = '"'
    lexer.escape = ""
    lexer.commenters = ""
    lexer.whitespace_split = True
    try:
        return list(lexer)
    except ValueError as error:
        raise Refused("A double quote is opened and never closed.") from error


def typed(word: str) -> str:
    """A word as it must be typed."""
    return f'"{word}"' if " " in word else word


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
        given = tuple(map(read_typed_face, words[end:]))
        return Command(tuple(words[: end - 1]), given, typed=True, tail=tuple(words[end - 1 :]))
    return Command(tuple(words), typed=True)


def find_action(game: Game, words: Sequence[str]) -> Action | None:
    """The action whose name is the longest start of the words."""
    return _named(game, *words[:2])


@lru_cache(maxsize=512)
def _named(game: Game, *words: str) -> Action | None:
    start = [word.lower() for word in words]
    named = (each for each in game.actions if each.name.split() in (start, start[:1]))
    return max(named, key=lambda each: len(each.name), default=None)


def obstacle_to(game: Game, campaign: Campaign, words: Words) -> str:
    """Why the words' action cannot be done now, or nothing."""
    action = find_action(game, words)
    return action.obstacle(campaign) if action else ""


def can_take(game: Game, campaign: Campaign, offer: Offer) -> bool:
    """Whether an offer is open: its action is not barred, and not everyone it names is gone."""
    named = [int(word[1:]) for word in offer.words if word[:1] == "#" and word[1:].isdecimal()]
    gone = named and campaign.creatures.keys().isdisjoint(named)
    return not gone and not obstacle_to(game, campaign, offer.words)


def require_action(game: Game, words: Sequence[str]) -> Action:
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
    return [each.name for each in game.actions if word and each.name.startswith(word.lower())]


def arguments(action: Action, command: Command, ctx: Context) -> list[object]:
    """Reads an action's arguments. A keyword is taken for a name only where nothing else fits."""
    words = list(command.words[len(action.name.split()) :])
    try:
        return _read(action, command, words, ctx)
    except Refused:
        for at in _possible_names(action, words, ctx.campaign)[:_MOST_REREADINGS]:
            words[at] = PartOfName(words[at])
            ctx.marks.clear()
            with suppress(Refused):
                return _read(action, command, words, ctx)
        raise


def _possible_names(action: Action, words: Sequence[str], campaign: Campaign) -> list[int]:
    """The places of the keywords that may be names.

    Such a word is what someone in a list is called, or is written as a name and has a keyword of
    its own sort straight after it, as in `Cow cow`.
    """
    params = [each.inner if isinstance(each, Maybe) else each for each in action.params]
    takes_a_list = any(isinstance(each, Several | Graded) for each in params)
    called = {each.name.lower() for each in campaign.creatures.values() if takes_a_list}
    places = []
    for at, (word, following) in enumerate(pairwise([*words, ""])):
        sorts = [each.keywords for each in action.params if word.lower() in each.keywords]
        like_a_name = word.istitle() or word == following
        doubled = like_a_name and any(following.lower() in each for each in sorts)
        if doubled or (sorts and word.lower() in called):
            places.append(at)
    return places


def _read(action: Action, command: Command, words: Sequence[str], ctx: Context) -> list[object]:
    """Gives each of the action's params its words, and refuses if any are missing or left over."""
    rest = deque(words)
    ending = f": write {action.usage}" if command.typed else "."
    found = []
    for param in action.params:
        try:
            found.append(param.take(rest, ctx))
        except Missing:
            raise Refused(f"{param.label} is missing{ending}") from None
    if rest:
        raise Refused(f"{quoted(' '.join(rest))} does not fit{ending}")
    return found

"""Suggests how a half-typed command may go on."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from refscreen.base.errors import Refused
from refscreen.engine.action import Action
from refscreen.engine.commands import find_action, split, typed
from refscreen.engine.context import Context
from refscreen.engine.cup import Cup
from refscreen.engine.game import Game
from refscreen.engine.params import Flags, Graded, Maybe, Missing, Settings, Several
from refscreen.model.campaign import Campaign

_OF_THE_SESSION = ("undo", "redo", "blank", "hold", "live")


@dataclass(frozen=True)
class Suggestion:
    """A line that the command bar offers, and how its command is written."""

    line: str
    hint: str


def complete(game: Game, campaign: Campaign, line: str) -> list[Suggestion]:
    """The ways in which a line may go on: the names of commands, then the next argument."""
    if line.lower().startswith("odds "):
        known = tuple(f"{action.name} " for action, _ in game.odds)
        inner = (each for each in complete(game, campaign, line[5:]) if each.line.startswith(known))
        return [Suggestion(f"odds {each.line}", each.hint) for each in inner]
    done = split(_with_quote_closed(line))
    partial = ""
    if done and (not line.endswith(" ") or line.count('"') % 2 == 1):
        partial = done.pop().casefold()
    names = {each.name: each.usage for each in game.actions}
    names |= {each: each for each in _OF_THE_SESSION}
    found = [
        Suggestion(f"{name} ", usage)
        for name, usage in sorted(names.items())
        if name.startswith(line.lstrip().lower())
    ]
    if action := find_action(game, done):
        ctx = Context(game, campaign, Cup(""))
        for option in _options(action, done, ctx):
            if _begins_with(option.casefold(), partial):
                text = " ".join(map(typed, [*done, option]))
                found.append(Suggestion(text if text.endswith("=") else f"{text} ", action.usage))
    return found


def _with_quote_closed(line: str) -> str:
    quotes = sum(line.count(mark) for mark in '"“”')
    return f'{line}"' if quotes % 2 else line


def _begins_with(option: str, start: str) -> bool:
    """Whether the option, or any word in it, starts so."""
    return option.startswith(start) or any(word.startswith(start) for word in option.split())


def _options(action: Action, words: Sequence[str], ctx: Context) -> Iterator[str]:
    """What could be the next word."""
    rest = deque(words[len(action.name.split()) :])
    for param in action.params:
        was_next = not rest
        try:
            if rest:
                param.take(rest, ctx)
        except (Missing, Refused):
            return
        if was_next or (not rest and isinstance(param, Flags | Settings | Several | Graded)):
            yield from param.options(ctx.game, ctx.campaign)
        if was_next and not isinstance(param, Flags | Settings | Maybe):
            return

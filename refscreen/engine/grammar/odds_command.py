"""Asks for the odds of dice, or of another action."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.dice.notation import Dice, is_dice, parse
from refscreen.engine.action import AnyAction, action
from refscreen.engine.context import Context
from refscreen.engine.grammar.reading import read_call
from refscreen.engine.grammar.words import split
from refscreen.engine.odds import OddsRule, exactly, odds_among
from refscreen.engine.params.kind import Ends, Kind, run_of
from refscreen.model.call import Call


def read_question(known: Mapping[str, OddsRule], words: Sequence[str], ctx: Context) -> Dice | Call:
    """The dice or the call that the words after `odds` spell. Refuses one that has no odds."""
    text = " ".join(words).removeprefix("roll ")
    if is_dice(text):
        return parse(text)
    if words and (rule := known.get(words[0].lower())):
        return read_call(rule.action, words[1:], ctx)
    names = listed([*known, "dice, such as 2d6"], "or")
    raise Refused(f"Odds are known for {names}.")


class _Question(Kind, frozen=True):
    """Dice, or the call of an action that has odds."""

    known: Mapping[str, OddsRule]

    stored_as: ClassVar[Any] = str | Call

    def store(self, value: Dice | Call) -> str | Call:
        return str(value) if isinstance(value, Dice) else value

    def load(self, stored: str | Call, ctx: Context) -> Dice | Call:
        return parse(stored) if isinstance(stored, str) else stored

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> str | Call:
        return self.store(read_question(self.known, run_of(words, ends), ctx))

    def read(self, text: str, ctx: Context) -> str | Call:
        return self.take(deque(split(text)), lambda _: False, ctx)


def odds_action(known: Mapping[str, OddsRule]) -> AnyAction:
    """The `odds` command of a game, given its odds rules by their actions' names."""
    question = _Question(known)

    @action("odds", "Exact odds", "Table", asks=True)
    def odds(ctx: Context, command: Annotated[Dice | Call, question]) -> None:
        """The exact odds of dice or of a command, as in `odds stress Ada d4`.
        It changes nothing."""
        for each in odds_among(known, command, ctx):
            told = [f"{name} {exactly(chance)}" for name, chance in each.outcomes.items()]
            ctx.log(f"{each.title}: {', '.join(told) or each.note}.")

    return odds

"""The d20 that passes at or under a number, for Decay, Morale and Gut."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import Pool
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.prompt import DiceRequest
from refscreen.engine.wording import Piece, goal_of, net, summed
from refscreen.games.battleground.rulebook.house_rules import Numbers
from refscreen.model.events import Saved
from refscreen.model.goal import Goal, Stake

Terms = list[tuple[int, str]]
"""What is added to a roll, and why. Low is good, so a penalty is positive."""
D20 = Pool(1, 20)


class Check(Struct, frozen=True):
    """A d20 that someone is about to roll. With its terms, it passes at or under the target."""

    creature: CreatureRef
    key: str
    """The value that it tests."""
    title: str
    reason: str
    target: int
    terms: Terms

    @property
    def goal(self) -> Goal:
        stake: Stake | None = "smash" if self.key == "decay" else None
        return goal_of(self.target, self.terms, is_high=False, stake=stake)

    @property
    def chance(self) -> Fraction:
        highest = self.target - net(self.terms)
        return Fraction(max(0, min(D20.sides, highest)), D20.sides)


def share(rules: Ruleset, value: int, parts: int) -> int:
    """A half, a quarter or the like of a value, rounded as the table has chosen."""
    return -(-value // parts) if rules[Numbers].rounding == "up" else value // parts


def _request(ctx: Context, check: Check) -> DiceRequest:
    label = f"{check.title} against {check.target}"
    request = ctx.request(
        D20,
        label,
        check.creature,
        check.reason,
        test=True,
        goal=check.goal,
        what_for=f"{check.key.capitalize()} roll",
    )
    return replace(request, purpose=check.title, target=check.target - net(check.terms))


def throw(ctx: Context, checks: Sequence[Check]) -> Iterator[tuple[Saved, Piece]]:
    """How each comes out, and its working."""
    requests = [_request(ctx, each) for each in checks]
    for check, roll in zip(checks, ctx.cup.throw(requests), strict=True):
        rolled, working = summed(roll, check.terms)
        passed = rolled <= check.target if roll.called is None else roll.called
        total = rolled if roll.called is None else None
        saved = Saved(check.creature.id, check.key, passed, check.target, total, goal=check.goal)
        yield saved, working if roll.faces else ""

"""How much a follower will bear before they leave (house rule)."""

from typing import Annotated

from refscreen.actions.people import roster
from refscreen.base.errors import Refused
from refscreen.base.phrases import possessive
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.plain import Number
from refscreen.engine.wording import bad
from refscreen.games.jaundice.people import characters
from refscreen.games.jaundice.rulebook.work_rules import WorkNumbers
from refscreen.model.creature import Creature
from refscreen.model.events import Did
from refscreen.model.state import State


class Grievances(State, frozen=True):
    """The loyalty that a follower has lost."""

    name = "grievances"

    count: int = 0


def fullest(rules: Ruleset, follower: Creature) -> int:
    return rules[WorkNumbers].base_loyalty + follower.values["rating"]


def of(rules: Ruleset, follower: Creature) -> int:
    """What they have left. One who still follows has at least 1, whatever has been changed."""
    return max(1, fullest(rules, follower) - follower.states[Grievances].count)


def shift(follower: CreatureRef, change: int) -> None:
    """Carries on the last line with loyalty won or lost. At 0 they leave."""
    most = fullest(follower.rules, follower.record)
    old = of(follower.rules, follower.record)
    new = max(0, min(most, old + change))
    if new == old:
        return
    follower.put(Grievances(most - new))
    follower.tell_more(f" Loyalty {old} → {new}.", secret=True)
    if new == 0:
        _leave(follower)


def suffer(follower: CreatureRef) -> None:
    """Takes off the loyalty that a hardship costs."""
    shift(follower, -follower.rules[WorkNumbers].loyalty_step)


def _leave(follower: CreatureRef) -> None:
    follower.tell(" has had enough, and ", bad("leaves"), ".", event=Did(follower.id, "desert"))
    follower.ctx.offer("Or worse: turns on the party", roster.switch_side.call([follower], "enemy"))
    follower.stop_time()
    roster.change_side(follower.ctx, follower, "neutral")


@action("loyalty", "Change a follower's loyalty", "Groups")
def loyalty(ctx: Context, follower: CreatureRef, change: Annotated[int, Number(-40, 40)]) -> None:
    """Ill use takes loyalty off, with a minus sign, and kindness gives it back. At 0 they leave."""
    characters.require_following(follower)
    now = of(ctx.rules, follower.record)
    if change == 0 or (change > 0 and now == fullest(ctx.rules, follower.record)):
        raise Refused(f"{possessive(follower.name)} loyalty would stay at {now}.")
    follower.tell(" is ill used." if change < 0 else " is well treated.", secret=True)
    shift(follower, change)

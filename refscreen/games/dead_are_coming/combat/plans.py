"""Encounters that the referee prepares beforehand."""

from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.roster import MOST_AT_ONCE
from refscreen.base.phrases import listed, quoted
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.plain import Number, Text
from refscreen.games.dead_are_coming.combat import fights, foes
from refscreen.games.dead_are_coming.rulebook import bestiary
from refscreen.model.campaign import Plan, Squad
from refscreen.model.names import pick


def _names(ctx: Context) -> list[str]:
    return [plan.name for plan in ctx.campaign.plans.values()]


_PlanName = Annotated[str, Text(label="Encounter", suggest=_names)]


def _key(ctx: Context, name: str) -> int:
    """The id of the prepared encounter that was named."""
    named = ((plan.name, key) for key, plan in ctx.campaign.plans.items())
    return pick(name, named, f"No prepared encounter is called {quoted(name)}.")


def summary(plan: Plan) -> str:
    """Who is in it, as in "3 Runner and 1 Hulk"."""
    return listed(f"{each.count} {each.pattern.kind}" for each in plan.squads) or "nobody"


@action("prepare", "Prepare an encounter", "Fight")
def prepare(
    ctx: Context,
    name: _PlanName,
    count: Annotated[int, Number(0, MOST_AT_ONCE)],
    kind_name: foes.KindName,
) -> None:
    """Sets how many of a creature a prepared encounter has; 0 takes them out."""
    plans = ctx.campaign.plans
    key = next((key for key, plan in plans.items() if plan.name.casefold() == name.casefold()), 0)
    plan = plans.get(key, Plan(name))
    squads = {each.pattern.kind.casefold(): each for each in plan.squads}
    held = squads.get(kind_name.casefold())
    pattern = held.pattern if held else bestiary.pattern(*bestiary.find(ctx.rules, kind_name))
    squads[pattern.kind.casefold()] = Squad(count, pattern)
    plan = replace(plan, squads=tuple(each for each in squads.values() if each.count))
    key = key or ctx.new_id()
    ctx.change(plans={**plans, key: plan})
    ctx.log(f"Prepared, {plan.name}: {summary(plan)}.")


@action("spring", "Start a prepared encounter", "Fight")
def spring(ctx: Context, name: _PlanName, wait: bool = False, hidden: bool = False) -> None:
    """Adds a prepared encounter's creatures and starts the fight, unless you say `wait`.
    A leader brings an escort unless the encounter has one."""
    plan = ctx.campaign.plans[_key(ctx, name)]
    given = {squad.pattern.kind for squad in plan.squads}
    for squad in plan.squads:
        pattern = replace(squad.pattern, hidden=hidden)
        for creature in foes.bring(ctx, squad.count, pattern):
            foes.bring_escort(creature, given)
    if not wait and not ctx.campaign.fighting:
        fights.start(ctx, None)


@action("discard", "Discard a prepared encounter", "Fight")
def discard(ctx: Context, name: _PlanName) -> None:
    """Throws a prepared encounter away."""
    gone = _key(ctx, name)
    plans = ctx.campaign.plans
    ctx.change(plans={key: plan for key, plan in plans.items() if key != gone})
    ctx.log(f"The encounter {plans[gone].name} is discarded.")

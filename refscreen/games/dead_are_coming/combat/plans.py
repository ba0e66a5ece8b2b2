"""Encounters that the referee prepares beforehand."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec.structs import replace

from refscreen.actions.people import roster, whereabouts
from refscreen.base import remarks
from refscreen.base.errors import Refused
from refscreen.base.phrases import listed, quoted
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Arrived, CameDue
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Several, Sort
from refscreen.engine.params.hexes import on_the_map
from refscreen.engine.params.options import given
from refscreen.engine.params.plain import Number, Text
from refscreen.engine.wording import bad, strong, they_are
from refscreen.games.dead_are_coming.combat import fights, foes, spoils
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.games.dead_are_coming.tactics import ranges
from refscreen.model import presence, sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature, by_row, row_title
from refscreen.model.hexes import Coord
from refscreen.model.names import pick
from refscreen.model.prepared import Plan, Squad

StartingRange = Literal[book.Range, "unknown"]
OUTSIDER = Sort("someone outside the party", lambda each: not sides.in_party(each))
_MOST_THINGS = 50


def _names(ctx: Context) -> list[str]:
    return [plan.name for plan in ctx.campaign.plans.values()]


_PlanName = Annotated[str, Text(label="Encounter", suggest=_names)]


def _key(ctx: Context, name: str) -> int:
    """The id of the prepared encounter that was named."""
    named = ((plan.name, key) for key, plan in ctx.campaign.plans.items())
    return pick(name, named, f"No prepared encounter is called {quoted(name)}.")


def key_of(campaign: Campaign, name: str) -> int | None:
    """The id of the prepared encounter that has just that name, if there is one."""
    named = {plan.name.casefold(): key for key, plan in campaign.plans.items()}
    return named.get(name.casefold())


def _found_or_new(ctx: Context, name: str) -> tuple[int, Plan]:
    key = key_of(ctx.campaign, name) or ctx.new_id()
    return key, ctx.campaign.plans.get(key, Plan(name))


def _keep(ctx: Context, key: int, plan: Plan) -> None:
    ctx.change(plans={**ctx.campaign.plans, key: plan})


def can_take_part(creature: Creature) -> bool:
    """Whether a prepared encounter could bring it."""
    is_free = creature.absence != "away" and not presence.is_gone(creature)
    return is_free and OUTSIDER.fits(creature)


def people_of(campaign: Campaign, plan: Plan) -> list[Creature]:
    """Those of its people who can still come."""
    known = (campaign.creatures.get(key) for key in plan.people)
    return [each for each in known if each and can_take_part(each)]


def summary(campaign: Campaign, plan: Plan) -> str:
    """Who is in it, as in "Vane, Raider ×4, Runner ×3 and Hulk ×1"."""
    rows = by_row(people_of(campaign, plan))
    people = map(row_title, rows.values())
    squads = (f"{each.pattern.kind} ×{each.count}" for each in plan.squads)
    return listed((*people, *squads)) or "nobody"


def waiting_in(campaign: Campaign, at: Coord) -> list[Plan]:
    """The encounters that are prepared for a hex, and not yet played."""
    return [plan for plan in campaign.plans.values() if plan.place == at and not plan.played]


@action("prepare", "Prepare an encounter", "Fight")
def prepare(
    ctx: Context,
    name: _PlanName,
    count: Annotated[int, Number(0, roster.MOST_AT_ONCE)],
    kind_name: foes.KindName,
) -> None:
    """Sets how many of a creature a prepared encounter has; 0 takes them out."""
    key, plan = _found_or_new(ctx, name)
    squads = {each.pattern.kind.casefold(): each for each in plan.squads}
    held = squads.get(kind_name.casefold())
    pattern = held.pattern if held else bestiary.pattern(*bestiary.find(ctx.rules, kind_name))
    squads[pattern.kind.casefold()] = Squad(count, pattern)
    plan = replace(plan, squads=tuple(each for each in squads.values() if each.count))
    _keep(ctx, key, plan)
    ctx.log(f"Prepared, {plan.name}: {summary(ctx.campaign, plan)}.")


@action("cast", "Put people in a prepared encounter", "Fight")
def cast(
    ctx: Context,
    name: _PlanName,
    *,
    people: Annotated[Sequence[CreatureRef], Several(sort=OUTSIDER)] = (),
) -> None:
    """Says who, of those who already exist, is brought to a prepared encounter, as in
    `cast Ambush people=Vane,Moss`. With no `people`, nobody is."""
    key, plan = _found_or_new(ctx, name)
    plan = replace(plan, people=tuple(each.id for each in people))
    _keep(ctx, key, plan)
    ctx.log(f"Prepared, {plan.name}: {summary(ctx.campaign, plan)}.")


def _check_loot(loot: str) -> None:
    things = remarks.things_in(loot)
    if len(things) > _MOST_THINGS or any(len(each) > spoils.LONGEST_THING for each in things):
        raise Refused(
            f"Loot is at most {_MOST_THINGS} things of {spoils.LONGEST_THING} characters, "
            "with commas between them."
        )


@action("detail", "Describe a prepared encounter", "Fight")
def detail(
    ctx: Context,
    name: _PlanName,
    *,
    title: str | None = None,
    text: roster.LongWords = None,
    loot: roster.LongWords = None,
    distance: StartingRange | None = None,
    place: roster.ShortWords = None,
    played: bool | None = None,
) -> None:
    """Gives a prepared encounter a new `title`, private `text`, `loot` with commas between the
    things, the `distance` at which it starts, or a hex as its `place`, where it is offered to a
    group that arrives. Set `played` to no, and it is ready to be played again."""
    key, plan = _found_or_new(ctx, name)
    if title and key_of(ctx.campaign, title) not in (None, key):
        raise Refused(f"An encounter is already called {quoted(title)}.")
    _check_loot(loot or "")
    plan = replace(plan, **given(name=title, text=text, loot=loot, played=played))
    if distance is not None:
        plan = replace(plan, distance=ranges.named(distance) or "")
    if place is not None:
        plan = replace(plan, place=on_the_map(place, ctx) if place else None)
    _keep(ctx, key, plan)
    where = f", in {plan.place}" if plan.place else ""
    mark = ", and is marked as played" if plan.played else ""
    ctx.log(f"The encounter {plan.name} is prepared{where}{mark}.")


def _bring_people(ctx: Context, plan: Plan, hidden: bool) -> list[CreatureRef]:
    """Brings those who exist already, on the sides that they have. The log names any who cannot."""
    campaign = ctx.campaign
    people = ctx.refs(people_of(campaign, plan))
    known = (key for key in plan.people if key in campaign.creatures or key in campaign.departed)
    if missing := [ctx[key] for key in known if ctx[key] not in people]:
        ctx.log(they_are(missing), " ", bad("no longer able to take part"), ".")
    for creature in people:
        if not creature.is_friend:
            creature.change(hidden=hidden or creature.record.hidden)
            creature.put(ranges.Distance(ranges.named(plan.distance)))
    at_hand = [each for each in people if each.record.where == campaign.party.id]
    if coming := [each for each in people if each not in at_hand or each.record.absence]:
        whereabouts.bring.rule(ctx, coming)
    return people


@action("spring", "Start a prepared encounter", "Fight")
def spring(ctx: Context, name: _PlanName, wait: bool = False, hidden: bool = False) -> None:
    """Adds a prepared encounter's creatures as enemies, brings its people, and marks it as played.
    If there is an enemy the fight starts, unless you say `wait`, and the loot is offered when it
    ends. A leader brings an escort unless the encounter has one."""
    key = _key(ctx, name)
    plan = ctx.campaign.plans[key]
    _keep(ctx, key, replace(plan, played=True))
    again = bad(" (played before)") if plan.played else ""
    text = f": {plan.text}" if plan.text else "."
    ctx.log(strong(plan.name), again, text)
    rows = dict.fromkeys(each.record.row for each in _bring_people(ctx, plan, hidden))
    squads = [ctx.refs(ctx.campaign.row(row)) for row in rows]
    kinds = {squad.pattern.kind for squad in plan.squads}
    before = set(ctx.campaign.creatures)
    for squad in plan.squads:
        pattern = replace(squad.pattern, hidden=hidden)
        squads += foes.bring_squad(ctx, squad.count, pattern, kinds, ranges.named(plan.distance))
    added = sorted(ctx.campaign.creatures.keys() - before)
    _keep(ctx, key, replace(ctx.campaign.plans[key], sprung=(*plan.sprung, *added)))
    has_enemies = any(sides.is_enemy(squad[0].record) for squad in squads)
    if has_enemies and not wait and not ctx.campaign.fighting:
        fights.start(ctx, None)
    for arrivals in squads:
        foes.offer_to_show(arrivals)
    spoils.put_at_stake(ctx, plan.loot)


@on(Arrived)
def offer_what_waits(ctx: Context, _: Arrived) -> None:
    """Offers each encounter that is prepared for the hex that a group has come to."""
    at = ctx.campaign.party.hex
    for plan in waiting_in(ctx.campaign, at) if at else ():
        ctx.log("Prepared here: ", strong(plan.name), f", with {summary(ctx.campaign, plan)}.")
        _offer(ctx, plan, "Start it", here=True)


@on(CameDue)
def offer_what_is_due(ctx: Context, due: CameDue) -> None:
    """Offers the encounter that an event or a countdown was given."""
    plan = ctx.campaign.plans.get(due.about.encounter) if due.about.encounter else None
    if plan:
        _offer(ctx, plan, f"Start {plan.name}", here=False)


def _offer(ctx: Context, plan: Plan, label: str, here: bool) -> None:
    started = ctx.offer(label, spring.call(plan.name), here=here)
    ctx.offer("Without a fight", spring.call(plan.name, wait=True), instead_of=started, here=here)


@action("discard", "Discard a prepared encounter", "Fight")
def discard(ctx: Context, name: _PlanName) -> None:
    """Throws a prepared encounter away."""
    gone = _key(ctx, name)
    plans = ctx.campaign.plans
    ctx.change(plans={key: plan for key, plan in plans.items() if key != gone})
    ctx.log(f"The encounter {plans[gone].name} is discarded.")

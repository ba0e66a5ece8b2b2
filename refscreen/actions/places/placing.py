"""Puts creatures in places, and keeps their rows and the turn order in step."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from refscreen.actions.places import indoors
from refscreen.actions.time import timeline, turn_order
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.wording import they_are
from refscreen.model import sides
from refscreen.model.creature import OFF_STAGE, Creature, Whereabouts
from refscreen.model.hexes import Coord


def put(ctx: Context, creatures: Sequence[CreatureRef], where: Whereabouts) -> None:
    """Moves creatures at once. Each timer keeps the time that it had left."""
    if not creatures:
        return
    with timeline.keeping_time_left(ctx):
        for creature in creatures:
            creature.change(where=where)
    separate_rows(ctx)
    turn_order.reseat(ctx)


def separate_rows(ctx: Context) -> None:
    """Gives each part of a horde that is in several places a row of its own.

    Those who are in the fight, or else those who are here, keep the old row and its turn.
    """
    campaign = ctx.campaign
    for members in campaign.rows().values():
        if len({each.where for each in members}) > 1:
            parts: dict[Whereabouts, list[Creature]] = {}
            for each in members:
                parts.setdefault(each.where, []).append(each)
            _, *leaving = sorted(
                parts.values(),
                key=lambda part: (campaign.belongs_in_fight(part[0]), campaign.is_here(part[0])),
                reverse=True,
            )
            for part in leaving:
                give_new_row(ctx, ctx.refs(part))


def give_new_row(ctx: Context, creatures: Sequence[CreatureRef]) -> None:
    """Takes some of a horde out of it, as one row at the end of their side."""
    row = ctx.new_id()
    with timeline.keeping_time_left(ctx):
        for creature in creatures:
            creature.change(row=row)
    turn_order.seat(ctx, creatures[0])


def leave_stayers(ctx: Context) -> list[CreatureRef]:
    """Leaves at its place those who do not travel with the group in focus. Returns them."""
    party = ctx.campaign.party
    stayers = _stayers(ctx, ctx.campaign.with_group(party))
    put(ctx, stayers, party.place)
    return stayers


def meet_stayers(ctx: Context) -> None:
    """Has those who had stayed at its place share the time of the group in focus."""
    party = ctx.campaign.party
    if place := party.place:
        waiting = (each for each in ctx.campaign.everyone() if each.where == place)
        put(ctx, _stayers(ctx, waiting), party.id)


def renumber(ctx: Context, new_place: Callable[[Coord], Coord | None]) -> None:
    """Keeps people, sites and prepared encounters in their hexes on a changed map.

    Anyone whose hex is lost goes off stage.
    """
    moves: dict[Coord | None, list[CreatureRef]] = {}
    for creature in ctx.campaign.everyone():
        if isinstance(creature.where, Coord) and new_place(creature.where) != creature.where:
            moves.setdefault(new_place(creature.where), []).append(ctx[creature.id])
    for at, creatures in moves.items():
        for each in creatures:
            each.change(where=at)
    if lost := moves.get(OFF_STAGE):
        ctx.log(they_are(lost), " now off stage, since the map has lost that hex.")
    _renumber_plans(ctx, new_place)
    _renumber_projects(ctx, new_place)
    indoors.renumber(ctx, new_place)


def _renumber_projects(ctx: Context, new_place: Callable[[Coord], Coord | None]) -> None:
    for key, project in ctx.campaign.projects.items():
        if project.hex and new_place(project.hex) != project.hex:
            moved = replace(project, hex=new_place(project.hex))
            ctx.change(projects={**ctx.campaign.projects, key: moved})


def _renumber_plans(ctx: Context, new_place: Callable[[Coord], Coord | None]) -> None:
    for key, plan in ctx.campaign.plans.items():
        if plan.place and new_place(plan.place) != plan.place:
            moved = replace(plan, place=new_place(plan.place))
            ctx.change(plans={**ctx.campaign.plans, key: moved})
            if moved.place is None:
                ctx.log(f"The encounter {plan.name} has no place, since the map has lost its hex.")


def is_a_friends_body(creature: Creature) -> bool:
    """Whether it is a dead friend, other than one who is benched or away."""
    return sides.is_friend(creature) and not creature.alive and not creature.absence


def _stayers(ctx: Context, creatures: Iterable[Creature]) -> list[CreatureRef]:
    """Those who stay when a group moves on: neutrals, enemies and the dead."""
    return ctx.refs(
        each for each in creatures if not sides.is_friend(each) or is_a_friends_body(each)
    )

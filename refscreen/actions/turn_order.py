"""Whose turn it is, and where each row stands."""

from collections.abc import Mapping
from itertools import islice
from typing import Annotated, Any, ClassVar, Literal

from msgspec.structs import replace

from refscreen.actions import timeline
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.actors import meeting
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import TurnBegan
from refscreen.engine.params.creatures import Who, id_of
from refscreen.engine.wording import strong
from refscreen.model.campaign import Campaign, Fight, TurnSlot
from refscreen.model.names import pick_word


def needs_a_fight(campaign: Campaign) -> str | None:
    """The obstacle to what can only be done in a fight."""
    return None if campaign.fighting else "No fight is under way."


def needs_peace(campaign: Campaign) -> str | None:
    """The obstacle to what cannot be done in a fight."""
    return "A fight is under way: end it first." if campaign.fighting else None


def start(ctx: Context, groups: Mapping[int, str]) -> None:
    """Opens round 1, given each row's group."""
    order = [TurnSlot(row, groups[row]) for row in ctx.campaign.roster]
    ctx.change(fight=Fight(1, 0, _grouped(ctx, order), ctx.now))
    unseen = ctx.refs(each for each in ctx.campaign.everyone() if not each.shown)
    for creature in ctx.refs(ctx.campaign.everyone()):
        if not creature.record.absence:
            creature.change(met=True)
    ctx.log(strong(f"{ctx.game.round_name} 1."), event=meeting(unseen))
    rows = ctx.campaign.rows()
    order = list(ctx.campaign.fight.order)
    able = [place for place in order if any(map(ctx.game.can_act, rows[place.row]))]
    ctx.change_fight(active=(able or order)[0].row)
    _begin_turn(ctx)


def _begin_turn(ctx: Context) -> None:
    members = ctx.campaign.rows()[ctx.campaign.fight.active]
    ctx.emit(TurnBegan(tuple(each.id for each in members if each.alive and not each.absence)))


def finish(ctx: Context) -> None:
    ctx.change(fight=Fight())
    _move_anchors(ctx, None, 0)
    timeline.expire(ctx, lambda _: True)


def _grouped(ctx: Context, order: list[TurnSlot]) -> tuple[TurnSlot, ...]:
    keys = list(ctx.game.groups)
    return tuple(sorted(order, key=lambda place: keys.index(place.group)))


def seat(ctx: Context, creature: CreatureRef) -> None:
    """Puts a creature's row at the end of its side, in the roster and in any fight."""
    row = creature.record.row
    campaign = ctx.campaign
    ctx.change(roster=(*(each for each in campaign.roster if each != row), row))
    if campaign.fighting:
        others = [place for place in campaign.fight.order if place.row != row]
        place = TurnSlot(row, ctx.game.group(campaign, creature.record))
        ctx.change_fight(order=_grouped(ctx, [*others, place]))


def welcome(ctx: Context, creature: CreatureRef) -> None:
    """Gives a newcomer the turn if nobody else in sight can act.

    Where the turn had come to rest would otherwise show whether someone is hidden.
    """
    if not ctx.campaign.fight.active:
        return
    in_sight = (each for each in ctx.campaign.creatures.values() if each.shown)
    able = (each.id for each in in_sight if ctx.game.can_act(each))
    if list(islice(able, 2)) == [creature.id]:
        ctx.change_fight(active=creature.record.row)


def unseat(ctx: Context, row: int) -> None:
    """Takes an emptied row out; if it was acting, the turn passes on."""
    if ctx.campaign.fight.active == row:
        pass_turn(ctx)
    fight = ctx.campaign.fight
    ctx.change(roster=tuple(each for each in ctx.campaign.roster if each != row))
    if ctx.campaign.fighting:
        later = fight.order[fight.index(row) + 1 :]
        if later:
            _move_anchors(ctx, row, later[0].row)
        order = tuple(place for place in fight.order if place.row != row)
        ctx.change_fight(order=order, active=0 if fight.active == row else fight.active)


def _move_anchors(ctx: Context, old: int | None, new: int) -> None:
    for creature in ctx.campaign.everyone():
        for condition in creature.conditions:
            if condition.anchor and old in (None, condition.anchor):
                ctx[creature.id].keep(replace(condition, anchor=new))


def next_round(ctx: Context) -> None:
    ctx.change_fight(round=ctx.campaign.fight.round + 1)
    ctx.log(strong(f"{ctx.game.round_name} {ctx.campaign.fight.round}."))
    timeline.advance(ctx, ctx.game.units["round"], stoppable=False)


def pass_turn(ctx: Context) -> None:
    """Steps to the next row that can act, ending the timers of every turn on the way."""
    occupied = 0
    for _ in ctx.campaign.fight.order:
        row = _step(ctx)
        members = ctx.campaign.rows()[row]
        occupied = row if members else occupied
        if any(map(ctx.game.can_act, members)):
            return
    ctx.change_fight(active=occupied)


def _step(ctx: Context) -> int:
    fight = ctx.campaign.fight
    at = fight.index(fight.active) + 1 if fight.active else 0
    if at == len(fight.order):
        at = 0
        next_round(ctx)
    row = ctx.campaign.fight.order[at].row
    ctx.change_fight(active=row)
    timeline.expire(ctx, lambda condition: condition.anchor == row)
    _begin_turn(ctx)
    return row


def _announce(ctx: Context) -> None:
    members = ctx.campaign.rows().get(ctx.campaign.fight.active, [])
    ctx.topic = "turns"
    if len(members) > 1:
        ctx.log("The ", strong(members[0].stem), " horde's turn.")
    elif members:
        ctx.log(members[0], "'s turn.")


@action("next", "Next turn", "Fight", obstacle=needs_a_fight)
def next_turn(ctx: Context) -> None:
    """Passes the turn on. Those who cannot act are skipped."""
    if not ctx.campaign.fight.order:
        raise Refused("Nobody is in the fight.")
    pass_turn(ctx)
    _announce(ctx)


@action("turn", "Give the turn to", "Fight", obstacle=needs_a_fight)
def give_turn(ctx: Context, creature: CreatureRef) -> None:
    """Makes it someone's turn, without moving the round or any timer."""
    ctx.change_fight(active=creature.record.row)
    _announce(ctx)


class _RowOrGroup(Who, frozen=True):
    """A creature, or a word that the rule looks up as a name or as a group of the turn order."""

    stored_as: ClassVar[Any] = int | str

    def store(self, value: CreatureRef | str) -> int | str:
        return value if isinstance(value, str) else value.id

    def load(self, stored: int | str, ctx: Context) -> CreatureRef | str:
        return stored if isinstance(stored, str) else self.creature(stored, ctx)

    def read(self, text: str, ctx: Context) -> str:
        return text


@action("move", "Move in the order", "Fight")
def move(
    ctx: Context,
    creature: CreatureRef,
    where: Literal["before", "after", "into"],
    other: Annotated[CreatureRef | str, _RowOrGroup(label="Name or group")],
) -> None:
    """Moves a row beside another, or into a group of the turn order. The turn stays where it is."""
    row = creature.record.row
    campaign = ctx.campaign
    order = [place for place in campaign.fight.order if place.row != row]
    if where == "into":
        if reason := needs_a_fight(campaign):
            raise Refused(reason)
        group = pick_word(other if isinstance(other, str) else other.name, ctx.game.groups)
        ctx.change_fight(order=_grouped(ctx, [TurnSlot(row, group), *order]))
        ctx.log(creature, f" moves to: {ctx.game.groups[group]}.")
        return
    beside = Who().creature(id_of(other, campaign), ctx) if isinstance(other, str) else other
    if beside.record.row == row:
        raise Refused("A row cannot move beside itself.")
    rows = [place.row for place in order] or [each for each in campaign.roster if each != row]
    at = rows.index(beside.record.row)
    gap = at + (where == "after")
    if campaign.fighting:
        ctx.change_fight(order=(*order[:gap], TurnSlot(row, order[at].group), *order[gap:]))
    else:
        ctx.change(roster=(*rows[:gap], row, *rows[gap:]))
    ctx.log(creature, f" moves {where} ", beside, ".")

"""Dying, and coming back as one of them."""

from msgspec.structs import replace

from refscreen.actions.people import faces, roster
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import ActionEnded, Leaving, Signal
from refscreen.engine.module import on
from refscreen.engine.wording import Piece, bad, unmasking
from refscreen.games.dead_are_coming.body import disguises, morale
from refscreen.games.dead_are_coming.gear import carrying, looting
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.games.dead_are_coming.tactics import company
from refscreen.model import emblems, presence, sides
from refscreen.model.creature import DEAD, Creature, Grip, Life
from refscreen.model.events import Died, Relieved, Turned

USUAL_ZOMBIE = "Sluggish"
_RISES_AS = {"Dog": "Z Dog"}
"""The kinds that become a zombie of their own, whatever bit them."""


class Departed(Signal, frozen=True):
    """Someone has died, fled or turned, and those who are left have lost them."""

    who: int


def event_of(rules: Ruleset, creature: Creature) -> Died:
    """Its death. Under an alias, the players are told of the end of what it seems to be."""
    destroyed = creature.is_("zombie", "band")
    seems_so = bool(creature.alias) and disguises.seems_to_be(rules, creature, "zombie", "band")
    return Died(creature.id, destroyed, seems_destroyed=seems_so)


def _fate(destroyed: bool) -> str:
    return "is destroyed" if destroyed else "dies"


def declare(creature: CreatureRef, how: Piece = "", of: str | None = None) -> None:
    """Makes them Dead. `how` ends the sentence that says so, and starts with a space."""
    died = replace(event_of(creature.rules, creature.record), of=of)
    fate: Piece = bad(_fate(died.destroyed))
    if died.seems_destroyed != died.destroyed:
        fate = unmasking(creature, fate, otherwise=_fate(died.seems_destroyed))
    creature.gain(DEAD)
    creature.tell(" ", fate, how, ".", event=died)


def kill(creature: CreatureRef, how: Piece, of: str | None = None) -> None:
    """A death that does not come of STR 0, and all that follows from it."""
    before = creature.record
    declare(creature, how, of)
    creature.settle(before)


def follow(creature: CreatureRef) -> None:
    """What comes of a death. An infection stays in the body, which may rise."""
    ctx = creature.ctx
    creature.set_life_aside(DEAD, "Infected")
    _set_grips_aside(creature)
    if creature.is_friend:
        creature.stop_time()
    if creature.has("Infected") and ctx.rules[book.Numbers].infection:
        ctx.offer("They rise", rise.call(creature))
    # In a fight, the others' things wait for the one list at its end.
    if creature.in_party or not ctx.campaign.fighting:
        looting.offer_body(creature)
    follow_departure(creature)


def overrule(creature: CreatureRef) -> None:
    """Brings back someone who is no longer Dead, as they were and with at least 1 STR."""
    if not creature["str"]:
        creature.set(str=1)
        creature.tell_more(" STR 0 → 1.")
    life = creature.record.life
    creature.resume_life()
    if life:
        _grip_again(creature, life)
    if sides.is_enemy(creature.record) and creature.is_here:
        creature.ctx.drop(morale.Victory)


def _set_grips_aside(holder: CreatureRef) -> None:
    """Remembers whom it held, in case its death is overruled."""
    grips = tuple(
        Grip(victim.id, held)
        for victim in company.around(holder.ctx.campaign, holder.record)
        for held in victim.conditions
        if held.source == holder.id and held.name in book.GRIPS
    )
    if grips:
        life = holder.record.life or Life(holder.now, ())
        holder.change(life=replace(life, grips=grips))


def _grip_again(holder: CreatureRef, life: Life) -> None:
    """Gives back the grips that a death ended, unless that fight or that moment is over."""
    ctx = holder.ctx
    campaign = ctx.campaign
    if life.ended < (campaign.fight.started if campaign.fighting else ctx.now):
        return
    near = {each.id for each in company.around(campaign, holder.record)}
    rows = {place.row for place in campaign.fight.order}
    for grip in life.grips:
        held = grip.condition
        if grip.victim in near and not 0 < held.until < ctx.now:
            victim = ctx[grip.victim]
            victim.keep(replace(held, anchor=held.anchor if held.anchor in rows else 0))
            victim.tell(f" is {held.name} again.", of=held.name)


def has_loot(rules: Ruleset, creature: Creature) -> bool:
    things = creature.items or carrying.wielded(rules, creature)
    return bool(things) or any(creature.values.get(kind) for kind in book.RESOURCES)


def follow_departure(creature: CreatureRef) -> None:
    """What someone's death or flight does to those who are left."""
    ctx = creature.ctx
    for other in ctx.refs(ctx.campaign.everyone()):
        _release(other, creature)
    ctx.emit(Departed(creature.id))
    morale.fell(creature, "loss")


def _release(victim: CreatureRef, holder: CreatureRef) -> None:
    """Ends the holder's grips, on the dead too, who would otherwise come back in them."""
    suspended = victim.record.life.conditions if victim.record.life else ()
    for held in (*victim.record.conditions, *suspended):
        is_grip = held.source == holder.id and held.name in book.GRIPS
        if is_grip and victim.lose(held.name, held.cause):
            victim.tell(f" is no longer {held.name}.", event=Relieved(victim.id, held.name))


@on(ActionEnded)
def loosen_grips(ctx: Context, _: ActionEnded) -> None:
    """Ends each grip whose holder and victim are no longer in one place."""
    campaign = ctx.campaign
    for victim in campaign.creatures.values():
        for held in victim.conditions:
            holder = campaign.creatures.get(held.source)
            if holder and held.name in book.GRIPS and not campaign.together(holder, victim):
                _release(ctx[victim.id], ctx[holder.id])


def _can_be_become(rules: Ruleset, biter: Creature) -> bool:
    """Whether one person could turn into its like. The bestiary has a say, as well as itself."""
    block = bestiary.everything(rules).get(biter.kind)
    traits = {*biter.traits, *(block.traits if block else ())}
    return traits.isdisjoint(("band", "inhuman"))


def _model(creature: CreatureRef) -> Creature:
    """What they turn into: their biter's like, or a Sluggish if that is unknown or impossible."""
    infection = creature.record.condition("Infected")
    kind = _RISES_AS.get(creature.record.kind)
    if kind is None and infection and infection.source:
        biter = creature.ctx.campaign.anyone(infection.source)
        if _can_be_become(creature.rules, biter):
            return biter
    return bestiary.pattern(*bestiary.find(creature.rules, kind or USUAL_ZOMBIE))


def _reminder(rules: Ruleset, creature: Creature, model: Creature) -> str:
    """Its reminder once it has turned.

    That of the old stat block gives way to the new one's. The referee's own words stay.
    """
    block = bestiary.everything(rules).get(creature.kind)
    return model.reminder if block and block.special == creature.reminder else creature.reminder


def turn_zombie(creature: CreatureRef) -> None:
    """Makes them a zombie.

    They keep their name, leave their horde, and take the stat block of what bit them.
    """
    ctx = creature.ctx
    biter = _model(creature)
    creature.tell(" ", bad("turns into a zombie"), ".", event=Turned(creature.id))
    # A person's new kind is secret, so it does not decide their figure.
    faces.turn(creature, "" if creature.record.kind in _RISES_AS else emblems.RISEN)
    if not sides.is_enemy(creature.record) or len(ctx.campaign.row(creature.record.row)) > 1:
        roster.change_side(ctx, creature, "enemy")
    scores = [biter.values[f"max_{score}"] for score in book.SCORES]
    values = bestiary.full_values(biter.values["max_hp"], scores, biter.values["def"])
    values.update((key, creature[key]) for key in book.RESOURCES)
    creature.change(
        kind=biter.kind,
        values=values,
        traits=biter.traits,
        attacks=biter.attacks,
        reminder=_reminder(ctx.rules, creature.record, biter),
        conditions=(),
        life=None,
        states=biter.states.stat_block(),
    )
    article = "" if ctx.game.is_a_persons_name(biter.kind) else "the "
    creature.tell_more(f" Its stat block is {article}{biter.kind}'s.", secret=True)
    creature.stop_time()
    follow_departure(creature)


@action("rise", "Turn into a zombie", "Creatures")
def rise(ctx: Context, creature: CreatureRef) -> None:
    """Makes someone a zombie now: the kind that infected them, or else a Sluggish."""
    if creature.is_("zombie"):
        raise Refused(f"{creature.name} is already a zombie.")
    turn_zombie(creature)


@on(Leaving)
def let_go(ctx: Context, leaving: Leaving) -> None:
    """Counts those who are removed alive as having fled."""
    living = [ctx[key] for key in leaving.who if not presence.is_gone(ctx[key].record)]
    for creature in living:
        creature.gain("Routed")
    for creature in living:
        follow_departure(creature)

"""Deaths, the dead getting up again, and the end of a zombie."""

from collections.abc import Sequence
from typing import Annotated

from refscreen.actions.people import faces, roster
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Changed, Leaving
from refscreen.engine.module import on, when_time_is_up
from refscreen.engine.params.creatures import Several
from refscreen.engine.wording import Piece, bad, unmasking
from refscreen.games.battleground.living import nerves, squads
from refscreen.games.battleground.rulebook import book, kinds
from refscreen.games.battleground.rulebook.house_rules import Numbers
from refscreen.games.battleground.rulebook.steps import Phase, PhaseStep
from refscreen.model.creature import DEAD, OFF_STAGE, Condition, Creature
from refscreen.model.events import Did, Died, Turned
from refscreen.model.state import NO_STATES, State

_GORY = "gory"


class Flesh(State, frozen=True):
    """A corpse as a meal."""

    name = "flesh"

    left: int | None = None
    """In actions of feeding; None until a zombie has reached it."""
    places: int = 0
    """How many zombies can feed at once."""
    was_fed_on: bool = False


def is_consumed(creature: Creature) -> bool:
    """Whether it is eaten up or burnt, and so can neither rise nor be fed on."""
    return creature.has("Devoured") or creature.has("Burnt")


def is_corpse(creature: Creature) -> bool:
    """Whether it is dead, and still has flesh on it."""
    return not creature.alive and not is_consumed(creature)


@on(Changed)
def follow_death(ctx: Context, changed: Changed) -> None:
    """Draws the consequences of a death or its overruling, whatever brought it about."""
    creature = ctx[changed.who]
    before = changed.before
    if kinds.is_fallen(creature.record) and not kinds.is_fallen(before):
        _fall(creature)
    if before.alive and not creature.alive and kinds.is_human(creature.record):
        _start_rising(creature)
    elif creature.alive and not before.alive:
        creature.lose("Rising")
        creature.lose("Devoured")
        creature.lose("Burnt")
        creature.drop(Flesh)
        release_feeders(creature)
    if is_consumed(creature.record) and not is_consumed(before):
        creature.lose("Rising")
        release_feeders(creature)
    elif _can_rise_again(creature.record, before):
        _start_rising(creature)
    if kinds.is_fallen(before) and not kinds.is_fallen(creature.record):
        _lock_again(creature)
        creature.resume_life()
    kinds.regroup(creature, before)


def _can_rise_again(creature: Creature, before: Creature) -> bool:
    """Whether a human corpse that is not counting down has got back its flesh, or the table."""
    if before.alive or not (is_corpse(creature) and kinds.is_human(creature)):
        return False
    is_back = before.where is OFF_STAGE and creature.where is not OFF_STAGE
    return (is_back or is_consumed(before)) and not creature.has("Rising")


def _fall(creature: CreatureRef) -> None:
    creature.lose("Feeding")
    release_foes(creature)
    creature.set_life_aside(DEAD, "Destroyed")


def _lock_again(creature: CreatureRef) -> None:
    """A close combat that its fall broke off goes on, in the same turn and if the foe is free."""
    life = creature.record.life
    if life is None:
        return
    ctx = creature.ctx
    foes = {each.source for each in life.conditions if each.name == "Locked"}
    for foe in ctx.refs(each for each in ctx.campaign.present() if each.id in foes):
        if life.ended == ctx.now and not kinds.is_fallen(foe.record) and not foe.has("Locked"):
            foe.gain("Locked", source=creature.id)
            return
    creature.lose("Locked")


def _start_rising(creature: CreatureRef) -> None:
    """Rolls how many turns pass before a dead human gets up."""
    ctx = creature.ctx
    numbers = ctx.rules[Numbers]
    if not numbers.rising:
        return
    die = numbers.rising_die
    wait = ctx.roll(
        die,
        "turns until they rise",
        by=creature,
        secret=ctx.is_secret("Rising"),
        what_for="How long until they rise",
    )
    # The dead rise as the phase opens, so one who dies during it has missed this turn's.
    turns = wait.total
    if ctx.state(Phase).step is not PhaseStep.LIVING:
        turns += 1
    gory = any(each.detail == _GORY for each in creature.record.conditions)
    creature.gain("Rising", lasting=turns * book.TURN, detail="DD" if gory else "RD")
    later = ", after this one" if turns > wait.total else ""
    count = ("Turns until ", creature, " rises", wait, later, ".")
    ctx.log(count, public=True, about=creature.id, of="Rising")


def kill(creature: CreatureRef, gory: bool) -> None:
    """Makes them Dead, with all that follows. The caller's last line has said so."""
    before = creature.record
    creature.gain(DEAD, detail=_GORY if gory else "")
    creature.tell_more(event=Died(creature.id))
    creature.settle(before)


def lay_out(creature: CreatureRef) -> None:
    """Makes a corpse of a newcomer, whose death was no part of the battle."""
    before = creature.record
    creature.gain(DEAD)
    creature.settle(before)


def destruction(rules: Ruleset, creature: Creature) -> Died:
    """The end of a zombie. Under an alias it seems a death, unless that is a zombie's too."""
    seems_a_zombie = creature.alias.upper() in rules[book.Rules].zombies
    return Died(creature.id, destroyed=True, seems_destroyed=seems_a_zombie, condition="Destroyed")


def feeders(corpse: CreatureRef) -> list[CreatureRef]:
    return corpse.afflicted("Feeding")


def release_foes(creature: CreatureRef) -> None:
    """Unlocks those in close combat with someone who is dead or gone."""
    for foe in creature.afflicted("Locked"):
        foe.lose("Locked")


def release_feeders(corpse: CreatureRef) -> None:
    for zombie in feeders(corpse):
        zombie.lose("Feeding")


@when_time_is_up("Rising", coming=" rises")
def rise(creature: CreatureRef, rising: Condition) -> None:
    """Turns a corpse into a zombie with no wounds. Any feeding makes it a DD."""
    ctx = creature.ctx
    kind = "DD" if creature.state(Flesh).was_fed_on else rising.detail or "RD"
    release_feeders(creature)
    risen_as = f"one of the {ctx.game.in_full(kind)}"
    news = unmasking(creature, creature, " ", bad(f"rises as {risen_as}"), ".")
    ctx.log(news, public=creature.in_party, about=creature.id, event=Turned(creature.id, risen_as))
    faces.turn(creature, emblem="")
    was = creature.record
    values = kinds.fresh_values(ctx.rules, kind)
    creature.change(kind=kind, values=values, conditions=(), life=None, states=NO_STATES, traits=())
    roster.change_side(ctx, creature, "enemy")
    comrades = ctx.refs(squads.comrades(ctx.campaign, was))
    creature.put(nerves.Known(tuple(each.id for each in comrades)))
    if comrades and ctx.rules[Numbers].morale:
        ctx.offer("Their comrades test Morale", nerves.morale.call(comrades, "turned"))


@action("destroy", "Obliterate a zombie", "Fight")
def destroy(ctx: Context, creature: CreatureRef) -> None:
    """No number of wounds ends a zombie. This is for when nothing is left of it."""
    if not kinds.is_active_zombie(creature.record):
        raise Refused(f"{creature.name} is not a zombie that can be destroyed.")
    before = creature.record
    creature.gain("Destroyed")
    died = destruction(ctx.rules, before)
    fate: Piece = bad("destroyed")
    if not died.seems_destroyed:
        fate = unmasking(creature, fate, otherwise="killed")
    creature.tell(" is ", fate, ".", event=died)
    creature.settle(before)


@action("burn", "Burn a corpse", "Fight")
def burn(ctx: Context, corpses: Annotated[Sequence[CreatureRef], Several(label="Corpses")]) -> None:
    """Burns the dead, so that they never rise and nothing feeds on them."""
    for corpse in corpses:
        before = corpse.record
        if not is_corpse(before):
            raise Refused(f"{corpse.name} is not a corpse with anything left to burn.")
        corpse.gain("Burnt")
        news = (corpse, " is ", bad("put to the flames"), ".")
        ctx.log(news, public=True, of=DEAD, event=Did(corpse.id, "burn"))
        corpse.settle(before)


@on(Leaving)
def let_go(ctx: Context, leaving: Leaving) -> None:
    """Frees those who fed on, or were locked with, someone who is being removed."""
    for key in leaving.who:
        release_feeders(ctx[key])
        release_foes(ctx[key])

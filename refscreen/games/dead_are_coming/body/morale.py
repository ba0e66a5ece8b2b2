"""Morale: when thinking foes give up, and when followers leave."""

from collections.abc import Sequence
from typing import Literal

from refscreen.actions.people import roster
from refscreen.base.errors import Refused
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.actors import alive_first, say_who_is_left_out, those_who_count
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Changed, Signal
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Resisters
from refscreen.engine.wording import aside, bad
from refscreen.games.dead_are_coming.body import advantage, saves
from refscreen.games.dead_are_coming.body.advantage import EdgeName, Unseen
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.tactics import company, ranges
from refscreen.model import sides
from refscreen.model.creature import Creature
from refscreen.model.events import Afflicted
from refscreen.model.state import State

Trigger = Literal["outmatched", "critical", "loss"]
TRIGGERS: dict[Trigger, str] = {
    "outmatched": "The enemy is outmatched",
    "critical": "An enemy has taken Critical Damage",
    "loss": "The enemy has lost one of its own",
}
_NATURES = {"brave": 1, "craven": -1, "well treated": 1}


class EnemyMorale(State, frozen=True):
    """The causes for which the enemy's test has been offered in this fight."""

    name = "enemy morale"
    ends_with_fight = True

    triggered: tuple[Trigger, ...] = ()


class Victory(State, frozen=True):
    """Whether the log has offered to end the fight, since no foe can act."""

    name = "victory"
    ends_with_fight = True

    offered: bool = False


def has_morale(creature: Creature) -> bool:
    """Whether it ever tests morale. A player's survivor does not: the player decides."""
    traits = set(creature.traits)
    player = sides.in_party(creature) and "survivor" in traits and "follower" not in traits
    return not player and not {"zombie", "fearless"} & traits


def waverers(ctx: Context) -> list[CreatureRef]:
    """The foes who would test morale now."""
    enemies = filter(sides.is_enemy, ctx.campaign.present())
    return ctx.refs(each for each in enemies if has_morale(each) and ctx.game.can_act(each))


def trigger(ctx: Context, kind: Trigger) -> None:
    """Offers the enemy's test, once a fight for each kind of cause."""
    if not ctx.rules[book.Numbers].morale:
        return
    group = waverers(ctx)
    triggered = ctx.state(EnemyMorale).triggered
    if ctx.campaign.fighting and group and kind not in triggered:
        ctx.put(EnemyMorale((*triggered, kind)))
        ctx.log(f"{TRIGGERS[kind]}.")
        ctx.offer("Test their morale", morale.call(group), here=True)


class FoesBeaten(Signal, frozen=True):
    """No foe can fight on."""


class Deserted(Signal, frozen=True):
    """One of the party, or an ally, has failed a test of morale, and leaves."""

    who: int
    offer: int
    """The offer to remove them."""


def fell(creature: CreatureRef, kind: Trigger) -> None:
    """Shakes the foes who see one of their own fall. The fall of a zombie shakes nobody."""
    ctx = creature.ctx
    is_foe_here = sides.is_enemy(creature.record) and creature.is_here
    if not is_foe_here or creature.record.absence or not ctx.campaign.fighting:
        return
    if not creature.is_("zombie"):
        trigger(ctx, kind)
    _look_for_victory(ctx)


@on(Changed)
def follow_a_change_of_heart(ctx: Context, changed: Changed) -> None:
    """A fight is won when its last enemy takes another side, and is open again if one joins."""
    creature = ctx[changed.who]
    is_enemy = sides.is_enemy(creature.record)
    if is_enemy == sides.is_enemy(changed.before) or not ctx.campaign.fighting:
        return
    if creature.is_here and is_enemy:
        ctx.drop(Victory)
    elif creature.is_here:
        _look_for_victory(ctx)


def _look_for_victory(ctx: Context) -> None:
    foes = filter(sides.is_enemy, ctx.campaign.present())
    if not any(map(ctx.game.can_act, foes)) and not ctx.state(Victory).offered:
        ctx.put(Victory(offered=True))
        ctx.emit(FoesBeaten())


def offer_test(creature: CreatureRef) -> None:
    """Offers a morale test for a follower or a group in hardship."""
    if creature.rules[book.Numbers].morale and has_morale(creature.record) and creature.alive:
        creature.ctx.offer("Test morale", morale.call([creature]))


def _inspires(one: Creature, other: Creature) -> bool:
    """Whether one gives the other heart. Nobody inspires themselves, and a neutral nobody."""
    if one.id == other.id or sides.is_neutral(one):
        return False
    return sides.comrades(one, other) and ranges.within(one, other, "medium")


def _inspirers(group: Sequence[CreatureRef]) -> list[Creature]:
    """Those who can act, and give heart to any of the group."""
    ctx = group[0].ctx
    members = [each.record for each in group]
    return [
        each
        for each in (members[0], *company.around(ctx.campaign, members[0]))
        if each.is_("inspiring")
        and ctx.game.can_act(each)
        and any(_inspires(each, member) for member in members)
    ]


def _edges(group: Sequence[CreatureRef]) -> dict[str, int]:
    """What helps or hinders the group's save. A trait of any member counts for them all."""
    causes = [("inspired", 1, _inspirers(group))]
    for trait, edge in _NATURES.items():
        causes.append((trait, edge, [each.record for each in group if each.is_(trait)]))
    found: dict[str, int] = {}
    for name, edge, bearers in causes:
        if any(each.shown and not each.alias for each in bearers):
            found[name] = edge
        elif bearers:
            found[Unseen(name)] = edge
    return found


@action("morale", "Test morale", "Dice")
def morale(ctx: Context, creatures: Resisters, edge: frozenset[EdgeName] = frozenset()) -> None:
    """One WIL save for those of the group who are there and able, by whoever has the most. If it
    fails they flee or yield; followers leave, and a band or community breaks up."""
    thinking = [each for each in alive_first(creatures) if has_morale(each.record)]
    if not thinking:
        raise Refused(f"{creatures[0].name} never tests morale.")
    group = those_who_count(thinking, Ability.RESIST)
    say_who_is_left_out(thinking, group, Ability.RESIST)
    edges = _edges(group)

    def steadiness(creature: CreatureRef) -> tuple[int, int, int]:
        """WIL comes first. Between equals, their own conditions decide."""
        with_group = advantage.edge(ctx.game, creature.record, edge, edges)
        return creature["wil"], with_group.sign, advantage.edge(ctx.game, creature.record).sign

    roller = max(group, key=steadiness)
    (result,) = saves.group_save([roller], "wil", "morale", edge, more=edges, stake="morale")
    for_whom = " for the group" if len(group) > 1 else ""
    roller.tell(f" tests morale{for_whom}: ", result.working, ".", event=result.event)
    if not result.passed:
        _rout(group)


def _rout(group: Sequence[CreatureRef]) -> None:
    """Makes the group Routed, and offers to remove them."""
    first = next((each for each in group if each.record.shown), group[0])
    ctx = first.ctx
    before = [each.record for each in group]
    for creature in group:
        creature.gain("Routed")
    verb = "leaves" if first.is_friend else "flees or yields"
    if len(group) > 2:
        others = f", and so do {len(group) - 1} more"
    elif len(group) == 2:
        others = ", and so does one more"
    else:
        others = ""
    first.tell(" ", bad(verb), aside(others), ".", event=Afflicted(first.id, "Routed"))
    for creature in group:
        if creature != first:
            creature.tell_more(event=Afflicted(creature.id, "Routed"))
    gone = ctx.offer("They are gone", roster.remove.call(group))
    if first.is_friend and len(group) == 1:
        ctx.emit(Deserted(first.id, gone))
    for creature, was in zip(group, before, strict=True):
        creature.settle(was)

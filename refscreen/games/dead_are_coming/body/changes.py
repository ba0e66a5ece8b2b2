"""What follows from a change in a creature, whatever brought it about."""

from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Changed
from refscreen.engine.module import on
from refscreen.engine.wording import bad
from refscreen.games.dead_are_coming.body import death, harm
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.model import presence
from refscreen.model.creature import DEAD, Condition, Creature
from refscreen.model.events import Afflicted

RAGE_AT = 7
NO_DEX = "DEX 0"


@on(Changed)
def draw_consequences(ctx: Context, changed: Changed) -> None:
    """Draws the bodily consequences of the difference between the creature before and now."""
    creature = ctx[changed.who]
    before = changed.before
    _follow_dexterity(creature, before)
    carrying.weigh(creature, before)
    _follow_strength(creature, before)
    if creature.alive:
        _go_on_living(creature, before)
    elif before.alive:
        death.follow(creature)


def _follow_dexterity(creature: CreatureRef, before: Creature) -> None:
    """Makes it Paralyzed for as long as its DEX is 0."""
    if creature["dex"]:
        creature.lose("Paralyzed", NO_DEX)
    elif before.values["dex"]:
        creature.gain("Paralyzed", NO_DEX)
        creature.tell_more(" ", bad("Paralyzed"), ".", event=Afflicted(creature.id, "Paralyzed"))


def _follow_strength(creature: CreatureRef, before: Creature) -> None:
    """STR 0 is death, and to give some back overrules it."""
    old = before.values["str"]
    if creature["str"] == 0 < old and creature.alive:
        death.declare(creature)
    elif old == 0 < creature["str"] and creature.lose(DEAD):
        creature.tell_more(" No longer Dead.", of=DEAD)
    if creature["str"] == creature["max_str"]:
        creature.drop(harm.Cohesion)
    if old <= RAGE_AT < creature["str"] and creature.is_("rages"):
        creature.lose("Enraged")


def _go_on_living(creature: CreatureRef, before: Creature) -> None:
    """What a change means for one who is alive after it."""
    if not before.alive:
        death.overrule(creature)
    _enrage(creature, before)
    if Condition("Injured") in creature.record.conditions:
        harm.start_bleeding(creature)
    if presence.is_gone(creature.record) and not presence.is_gone(before):
        death.follow_departure(creature)


def _enrage(creature: CreatureRef, before: Creature) -> None:
    """Enrages one that rages, as its STR falls low.

    One that was felled in a single blow rages if it comes back.
    """
    was_calm = not 0 < before.values["str"] <= RAGE_AT
    if (
        creature.is_("rages")
        and was_calm
        and creature["str"] <= RAGE_AT
        and not creature.has("Enraged")
    ):
        creature.gain("Enraged")
        enraged = Afflicted(creature.id, "Enraged")
        creature.tell_more(" ", bad("Enraged"), ": two attacks a round.", event=enraged)

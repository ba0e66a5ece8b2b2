"""Wounds in quarters, and lasting harm."""

from typing import Annotated, Literal

from msgspec.structs import replace

from refscreen.actions.people import overrides
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Changed, RulesChanged
from refscreen.engine.fields import ValueField
from refscreen.engine.module import on
from refscreen.engine.params.plain import NumberOrText, Quantity, Text
from refscreen.engine.wording import bad, fact
from refscreen.games.jaundice.body import impairments
from refscreen.games.jaundice.body.hunger import Hunger
from refscreen.games.jaundice.body.nature import ZOMBIE, is_zombie
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.games.jaundice.rulebook.survival import Dangers
from refscreen.model.creature import DEAD, Condition, Creature
from refscreen.model.events import Afflicted, Did, Died, hurt_if_any
from refscreen.model.names import pick_word

WOUNDS = ValueField("wounds", "Wounds", 0, 99 * book.QUARTERS, parts=book.QUARTERS, harm="raises")
LOST_WOUNDS = ValueField("lost_wounds", "Wounds lost for good", 0, 20)
LASTING_MODIFIER = ValueField("modifier", "Lasting modifier", -200, 200)
NEEDS_SURGERY = "Needs Surgery"
Impairment = Literal["wounds", "rolls"]
IMPAIRMENTS: dict[Impairment, str] = {
    "wounds": "Can bear one wound fewer",
    "rolls": "A penalty on all rolls",
}


def in_words(quarters: int) -> str:
    """Such as "0.5 wound" or "2 wounds"."""
    noun = "wounds" if quarters > book.QUARTERS else "wound"
    return f"{WOUNDS.shown(quarters)} {noun}"


def capacity(rules: Ruleset, creature: Creature) -> int:
    """In whole wounds."""
    extra = rules[Dangers].zombie_wounds if creature.kind == ZOMBIE else rules[Numbers].extra_wounds
    usual = creature.values["stamina"] + extra
    return max(1, usual - creature.values["lost_wounds"])


def _excess(rules: Ruleset, creature: Creature) -> int:
    """The quarters of a wound beyond what they can bear: 0 is Down, and more is Dead.

    One that was added as a zombie is never Down: it is destroyed at that point.
    """
    excess = creature.values["wounds"] - book.QUARTERS * capacity(rules, creature)
    return excess + 1 if creature.kind == ZOMBIE and excess >= 0 else excess


def most_survived(rules: Ruleset, creature: Creature) -> int:
    """The most quarters that leave them alive."""
    most = book.QUARTERS * capacity(rules, creature)
    return most - 1 if creature.kind == ZOMBIE else most


@on(Changed)
def follow_wounds(ctx: Context, changed: Changed) -> None:
    """Draws the consequences of a change in wounds or in Dead, whatever brought it about.

    It acts only on a change, so that the referee's own ruling stands.
    """
    creature = ctx[changed.who]
    before = changed.before
    old = _excess(ctx.rules, before)
    new = _excess(ctx.rules, creature.record)
    if new > max(0, old) and creature.alive:
        _declare_dead(creature)
    elif new <= 0 < old and creature.lose(DEAD):
        creature.tell_more(" No longer Dead.", of=DEAD)
    if before.alive and not creature.alive:
        creature.set_life_aside(DEAD, "Infected")
        creature.stop_time()
    elif creature.alive and not before.alive:
        _overrule_death(creature)
    _follow_down(creature, old)


@on(RulesChanged)
def follow_capacity(ctx: Context, changed: RulesChanged) -> None:
    """Judges the living by what they can now bear. A change of rules leaves them at worst Down."""
    for creature in ctx.refs(ctx.campaign.everyone()):
        old = _excess(changed.before, creature.record)
        new = _excess(ctx.rules, creature.record)
        if not creature.alive or new == old or max(old, new) < 0:
            continue
        most = capacity(ctx.rules, creature.record)
        creature.tell(f" can now bear {counted(most, 'wound')}.")
        creature.set(wounds=min(creature["wounds"], most_survived(ctx.rules, creature.record)))
        _follow_down(creature, old)


def _declare_dead(creature: CreatureRef) -> None:
    creature.gain(DEAD)
    died = Died(creature.id, destroyed=creature.record.kind == ZOMBIE)
    creature.tell_more(" ", bad(DEAD), ".", event=died)


def _overrule_death(creature: CreatureRef) -> None:
    """Brings them back as they were, with no more wounds than they can bear."""
    if _excess(creature.rules, creature.record) > 0:
        old = WOUNDS.shown(creature["wounds"])
        most = most_survived(creature.rules, creature.record)
        creature.set(wounds=most)
        creature.tell_more(f" Wounds {old} → {WOUNDS.shown(most)}.")
    creature.resume_life()


def _follow_down(creature: CreatureRef, old_excess: int) -> None:
    excess = _excess(creature.rules, creature.record)
    if excess == 0 and old_excess != 0:
        creature.gain("Down")
        creature.tell_more(" ", bad("Down"), ".", event=Afflicted(creature.id, "Down"))
    elif excess != 0 and old_excess == 0:
        creature.lose("Down")


def change(creature: CreatureRef, quarters: int) -> None:
    """Carries on the last line with wounds taken or healed."""
    before = creature.record
    creature.set(wounds=max(0, min(WOUNDS.high, creature["wounds"] + quarters)))
    old = WOUNDS.shown(before.values["wounds"])
    new = WOUNDS.shown(creature["wounds"])
    hurt = hurt_if_any(creature.id, {"wounds": creature["wounds"] - before.values["wounds"]})
    most = capacity(creature.rules, before)
    creature.tell_more(f" Wounds {old} → {new} of {most}.", event=hurt)
    creature.settle(before)


def _usual_wounds(ctx: Context) -> list[str]:
    return ["0.25", "0.5", "1", *ctx.rules[book.Rules].injuries]


@action("wound", "Wound", "Fight")
def wound(
    ctx: Context,
    creature: CreatureRef,
    wounds: Annotated[int | str, NumberOrText(field=WOUNDS, suggest=_usual_wounds)],
) -> None:
    """Adds wounds, in quarters, or an example from the book with its bleeding and lasting harm."""
    if not creature.alive:
        raise Refused(f"{creature.name} is already dead.")
    if isinstance(wounds, int):
        creature.tell(" is wounded.")
        change(creature, wounds)
        return
    name = pick_word(wounds, ctx.rules[book.Rules].injuries)
    injury = ctx.rules[book.Rules].injuries[name]
    creature.tell(": ", bad(name), ".")
    unhurt = creature.record
    is_living = not is_zombie(creature.record)
    if is_living:
        # These come first, so that someone whose death is overruled has them too.
        _add_ailments(creature, name, injury)
    if injury.kills:
        before = creature.record
        _declare_dead(creature)
        creature.settle(before)
    else:
        change(creature, injury.quarters)
    for ailment in ("Bleedout", NEEDS_SURGERY):
        if creature.has(ailment) and not unhurt.has(ailment):
            creature.tell_more(" ", bad(ailment), ".", event=Afflicted(creature.id, ailment))
    if injury.permanent and is_living and creature.alive:
        damaged = Afflicted(creature.id, "Permanent Damage")
        creature.tell_more(" ", bad("Permanent Damage"), ".", event=damaged)
        _offer_costs(creature, injury)


def _offer_costs(creature: CreatureRef, injury: book.Injury) -> None:
    """Offers the forms that an injury's Permanent Damage can take."""
    ctx = creature.ctx
    fewer = ctx.offer(IMPAIRMENTS["wounds"], impair.call(creature, "wounds"))
    penalty = ctx.rules[Dangers].lasting_penalty
    ctx.offer(f"−{penalty} on rolls", impair.call(creature, "rolls"), instead_of=fewer)
    if injury.harms:
        label = f"−{penalty} on {injury.harms} alone"
        ctx.offer(label, impair.call(creature, "rolls", injury.harms), instead_of=fewer)


def _add_ailments(creature: CreatureRef, name: str, injury: book.Injury) -> None:
    """Gives an injury's Bleedout, need for surgery and Permanent Damage."""
    numbers = creature.rules[Numbers]
    whole_wounds = injury.quarters // book.QUARTERS
    gravity = max(0, whole_wounds - creature.rules[Dangers].grave_wounds)
    if injury.bleeds and numbers.bleeding:
        _need_at_least(creature, "Bleedout", numbers.bleed_progress + gravity)
    if injury.bleeds and gravity:
        needed = whole_wounds * creature.rules[Dangers].surgery_progress
        _need_at_least(creature, NEEDS_SURGERY, needed)
    if injury.permanent:
        creature.gain("Permanent Damage", name.lower())


def _need_at_least(creature: CreatureRef, ailment: str, progress: int) -> None:
    held = creature.record.condition(ailment) or Condition(ailment)
    creature.keep(replace(held, count=max(held.count, progress)))


_Part = Annotated[
    str | None, Text(label="Skills", after="only", suggest=lambda ctx: impairments.parts(ctx.rules))
]


@action("impair", "Lasting harm", "Fight")
def impair(ctx: Context, creature: CreatureRef, cost: Impairment, only: _Part = None) -> None:
    """What Permanent Damage costs: one of the `wounds` that they can bear, or a penalty on all
    `rolls`. That can be limited to arms, legs, mind, sight, speech, or a skill or its family.
    Each adds to any that came before. Typed, the limit follows `only`."""
    if only and cost == "wounds":
        raise Refused("Only a penalty on rolls can be limited to some skills.")
    if only:
        impairments.worsen(creature, only)
        return
    if cost == "wounds":
        values = {"lost_wounds": LOST_WOUNDS.checked(creature["lost_wounds"] + 1)}
    else:
        lowered = creature["modifier"] - ctx.rules[Dangers].lasting_penalty
        values = {"modifier": LASTING_MODIFIER.checked(lowered)}
    overrides.set_values.rule(ctx, creature, values=values)


@action("heal", "Heal", "Fight")
def heal(
    ctx: Context, creature: CreatureRef, quarters: Annotated[int, Quantity(WOUNDS, label="Wounds")]
) -> None:
    """Takes wounds off, in quarters. Those from hunger heal only with food."""
    curable = max(0, creature["wounds"] - book.QUARTERS * creature.state(Hunger).wounds)
    creature.tell(" heals.", event=Did(creature.id, "heal"))
    change(creature, -min(quarters, curable))
    if quarters > curable and creature["wounds"]:
        creature.tell_more(fact("Hungry", " The rest is hunger's, and heals only with food."))

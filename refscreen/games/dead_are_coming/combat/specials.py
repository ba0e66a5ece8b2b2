"""Creatures' specials and items' effects, and the wounds that may set one off."""

from collections.abc import Sequence
from typing import Annotated

from refscreen.base.errors import Refused
from refscreen.base.phrases import definite, listed
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import parse
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Changed, Signal
from refscreen.engine.module import on, when_time_is_up
from refscreen.engine.params.creatures import Who
from refscreen.engine.params.plain import Word
from refscreen.engine.wording import aside, bad, fact, strong
from refscreen.games.dead_are_coming.body import harm, saves
from refscreen.games.dead_are_coming.combat import bystanders
from refscreen.games.dead_are_coming.gear import carrying, item_actions
from refscreen.games.dead_are_coming.rulebook import book, scale, texts
from refscreen.games.dead_are_coming.rulebook.book import Special
from refscreen.games.dead_are_coming.tactics import company, exertion, ranges
from refscreen.model import sides
from refscreen.model.creature import Condition, Creature, Item
from refscreen.model.events import Afflicted, Hurt, Relieved
from refscreen.model.names import pick
from refscreen.model.state import State

POISON_DIE = 8


class Howl(State, frozen=True):
    """Whether a creature has howled, which it should do only once a fight."""

    name = "howl"
    ends_with_fight = True

    used: bool = False


class Howled(Signal, frozen=True):
    """A creature has called to whatever is near."""


def of(rules: Ruleset, creature: Creature, when: str) -> dict[str, Special]:
    """Its specials that come into play at that time, such as on its death, by key."""
    known = texts.specials(rules)
    return {key: known[key] for key in creature.traits if key in known and known[key].when == when}


def of_item(rules: Ruleset, item: Item) -> Special | None:
    """What using the item does, if the rules apply anything."""
    found = (texts.specials(rules).get(trait) for trait in item.traits)
    return next((each for each in found if each and each.item), None)


@on(Hurt)
def set_off_at_a_wound(ctx: Context, wound: Hurt) -> None:
    """Damage to STR sets off specials such as an acid splash. A ruling is no damage."""
    if wound.means != "ruling" and wound.amount("str"):
        _set_off_all(ctx[wound.who], "wounded")


@on(Changed)
def set_off_at_death(ctx: Context, changed: Changed) -> None:
    """A death, however it came, sets off specials such as an explosion."""
    creature = ctx[changed.who]
    if changed.before.alive and not creature.alive:
        _set_off_all(creature, "death")


def _set_off_all(creature: CreatureRef, when: str) -> None:
    for key in of(creature.rules, creature.record, when):
        set_off(creature, key)


def ask_who(
    source: CreatureRef, title: str, area: str, usual: Sequence[CreatureRef] = ()
) -> list[CreatureRef]:
    """Has the referee tick who is in a special's area.

    Opponents come first in the list; anyone else can be caught too, if the referee says so.
    """
    ctx = source.ctx
    others = company.around(ctx.campaign, source.record)
    others.sort(key=lambda each: not sides.hostile(each, source.record))
    if area == "close":
        where = "Close"
    elif area in book.RANGES:
        where = f"within {area.title()} range"
    else:
        where = f"in {area}"
    return ctx.tick(f"{source.name}, {title}: tick who is {where}", ctx.refs(others), usual)


def set_off(source: CreatureRef, key: str) -> None:
    """Uses a special that has come due. With nobody to ask, it is left in the log as an offer."""
    ctx = source.ctx
    special = ctx.rules[book.Specials].by_trait[key]
    ctx.log(source, ": ", strong(special.title), f". {special.help}")
    if not ctx.cup.attended:
        ctx.offer("Tick who is in range", use_special.call(source, key), here=True)
        return
    apply(source, special, ask_who(source, special.title, special.area, _likely(source, special)))


def _likely(source: CreatureRef, special: Special) -> list[CreatureRef]:
    """Those still under a lasting effect, or else the opponents whom the ranges put in reach."""
    ctx = source.ctx
    if special.while_near and (held := source.afflicted(special.condition)):
        return held
    others = company.around(ctx.campaign, source.record)
    opponents = (each for each in others if sides.hostile(each, source.record))
    known = bool(ranges.of(source.record))
    return ctx.refs(
        each for each in opponents if known and ranges.within(each, source.record, special.area)
    )


def _can_affect(source: CreatureRef, special: Special, target: CreatureRef) -> bool:
    """Whether the target is small enough for it.

    Scale stops harm, and a lie does none. An item that covers an area is a grenade.
    """
    if not special.damage and not special.condition:
        return True
    return scale.reaches(source.record, target.record, heavy=special.item and bool(special.area))


def apply(source: CreatureRef, special: Special, targets: Sequence[CreatureRef]) -> None:
    """Brings a special down on its targets, with their saves if it allows any."""
    too_large = [each for each in targets if not _can_affect(source, special, each)]
    for target in too_large:
        target.tell(" is not affected: it is of a larger scale.", secret=True)
    targets = [each for each in targets if each not in too_large]
    if special.while_near:
        held = source.afflicted(special.condition)
        for creature in (each for each in held if each not in targets):
            creature.lose(special.condition)
            freed = Relieved(creature.id, special.condition)
            creature.tell(f" is no longer {special.condition}.", event=freed)
        targets = [each for each in targets if not each.has(special.condition)]
    if not special.save:
        for target in targets:
            if target.alive:
                # With no damage, there is nothing to tell of but the condition.
                target.tell(" is caught:", of=None if special.damage else special.condition)
                _afflict(source, special, target)
        return
    flags = ("disadvantage",) if special.hindered else ()
    # The players may not know what the special is, so its name stays out of the public line.
    for result in saves.group_save(targets, special.save, special.title, flags, stake="danger"):
        if result.creature.alive:
            result.creature.tell(": ", result.working, ".", event=result.event)
            if not result.passed:
                _afflict(source, special, result.creature)


def _afflict(source: CreatureRef, special: Special, target: CreatureRef) -> None:
    """Gives one target the special's condition and its damage."""
    ctx = source.ctx
    if special.condition:
        label = f"how many {special.unit}s {special.condition}"
        secret = ctx.is_secret(special.condition) or not target.record.shown
        lasts = ctx.roll(special.lasts or "0", label, secret=secret)
        lasting = lasts.total * book.UNITS.get(special.unit, 0)
        target.gain(special.condition, lasting=lasting, source=source.id)
        span = f" for {ctx.game.duration(lasting)}" if lasting else ""
        timer = aside(lasts, span, unless=target.in_party)
        afflicted = Afflicted(target.id, special.condition, source.id)
        target.tell_more(" ", bad(special.condition), timer, ".", event=afflicted)
    if special.damage:
        label = f"{special.title} damage"
        harm.roll_damage(target, parse(special.damage), label, special.score, by=source.id)
    if source.alive and (special.condition or special.damage):
        bystanders.offer_enmity(source, target)


def _choose_targets(
    source: CreatureRef, special: Special, named: Sequence[CreatureRef]
) -> list[CreatureRef]:
    """The living among those named, or else those whom the referee ticks."""
    if named:
        return saves.living(named)
    if not special.area:
        raise Refused(f"{special.title} needs a target.")
    return ask_who(source, special.title, special.area, _likely(source, special))


def _special_names(ctx: Context) -> list[str]:
    return [key for key, each in ctx.rules[book.Specials].by_trait.items() if each.when]


@action("special", "Use a special", "Fight", in_person=True)
def use_special(
    ctx: Context,
    source: Annotated[CreatureRef, Who(label="Name", ability=Ability.ACT)],
    name: Annotated[str, Word(label="Special", suggest=_special_names)],
    targets: Sequence[CreatureRef] = (),
) -> None:
    """Uses one of a creature's specials on those you name. For one that covers an area,
    the window asks who is in range."""
    known = ctx.rules[book.Specials].by_trait
    usable = {key: key for key in source.record.traits if key in known and known[key].when}
    key = pick(
        name, usable.items(), f"{source.name} can use {listed(usable, 'or') or 'no special'}."
    )
    again = key == "howl" and source.state(Howl).used
    ctx.log(source, " uses ", strong(known[key].title), bad(" again") if again else "", ".")
    if known[key].when == "action":
        exertion.act(source)
    if key == "howl":
        source.put(Howl(used=True))
        ctx.emit(Howled())
    else:
        apply(source, known[key], _choose_targets(source, known[key], targets))


@action("use", "Use an item", "Gear", in_person=True)
def use(
    ctx: Context,
    user: Annotated[CreatureRef, Who(label="Name", ability=Ability.ACT)],
    item: item_actions.Carried,
    targets: Sequence[CreatureRef] = (),
) -> None:
    """Uses up poison, acid, ether, or a smoke, noise or flash grenade."""
    before = user.record
    at = carrying.find(user.record, item)
    effect = of_item(ctx.rules, before.items[at])
    if effect is None:
        raise Refused(
            f"{definite(before.items[at].name, 'The')} has no effect that the rules apply."
        )
    if before.items[at] not in carrying.working(before):
        raise Refused(
            f"{definite(before.items[at].name, 'The')} is spent, or there is too little of it."
        )
    exertion.act(user)
    stowed = ctx.campaign.fighting and carrying.is_stowed(ctx.rules, before, before.items[at].name)
    warning = aside(bad(f" ({carrying.STOWED})")) if stowed else ""
    user.tell(f" uses {definite(before.items[at].name)}", warning, ".")
    carrying.use_up(user, at)
    carrying.weigh(user, before)
    apply(user, effect, _choose_targets(user, effect, targets))


@when_time_is_up("Poisoned", coming=": the poison strikes")
def poison_strikes(creature: CreatureRef, _: Condition) -> None:
    if creature.alive:
        creature.tell(fact("Poisoned", ": the poison strikes,", otherwise=" takes"))
        harm.roll_damage(creature, parse(f"d{POISON_DIE}"), "poison damage", "str")

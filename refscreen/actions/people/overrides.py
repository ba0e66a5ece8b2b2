"""Lets the referee set any value or condition by hand."""

import re
from collections.abc import Mapping
from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.time import timeline
from refscreen.base.errors import Refused
from refscreen.base.phrases import possessive, quoted
from refscreen.dice.notation import Dice
from refscreen.dice.rolling import Roll
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import ClockSet
from refscreen.engine.fields import ValueField
from refscreen.engine.params.options import NO_VALUES, Values, require_known
from refscreen.engine.params.plain import Choice, Number, Text, TimeOfDay, Word
from refscreen.engine.params.times import LAST_DAY, Count, plural
from refscreen.engine.wording import aside, bad
from refscreen.model.campaign import Roller
from refscreen.model.clock import DAY
from refscreen.model.creature import DEAD
from refscreen.model.events import Did, Died, Hurt, Relieved, hurt_if_any
from refscreen.model.names import pick, pick_word

MOST_SUPPLIES = 999_999
ROLLERS: dict[Roller, str] = {
    "program": "The program rolls",
    "players": "Players roll their own",
    "table": "The table rolls everything",
    "all": "Real dice, secret ones too",
}


def _field_keys(ctx: Context) -> list[str]:
    return [field.key for field in ctx.game.fields if ctx.game.is_in_play(field)]


def _condition_names(ctx: Context) -> list[str]:
    return sorted(ctx.game.conditions)


def fields_of(creature: CreatureRef) -> dict[str, ValueField]:
    game = creature.ctx.game
    held = game.values(creature.record)
    return {field.key: field for field in game.fields if field.key in held}


def changes(
    fields: Mapping[str, ValueField], old: Mapping[str, int], new: Mapping[str, int]
) -> str:
    steps = ((fields[key], old.get(key, 0), value) for key, value in new.items())
    return ", ".join(
        f"{field.label} {field.shown(was)} → {field.shown(now)}" for field, was, now in steps
    )


def set_stash(ctx: Context, new: Mapping[str, int], fields: Mapping[str, ValueField]) -> None:
    """Sets what the stash has of some supplies, and logs it."""
    old = ctx.campaign.party.values
    if new:
        ctx.change_party(values={**old, **new})
        ctx.log(f"The stash: {changes(fields, old, new)}.")


def _store(creature: CreatureRef, values: Mapping[str, int]) -> dict[str, int]:
    """Sets values, and lowers any whose maximum has come down. Returns all that were set."""
    old = creature.ctx.game.values(creature.record)
    new = dict(values)
    for field in fields_of(creature).values():
        most = new.get(field.cap, old.get(field.cap, field.high))
        if new.get(field.key, most) > most:
            raise Refused(
                f"{possessive(creature.name)} {field.label} cannot pass its maximum of {most}."
            )
        if field.key not in new and old[field.key] > most:
            new[field.key] = most
    creature.set(**new)
    return new


def _harm(creature: CreatureRef, old: Mapping[str, int], new: Mapping[str, int]) -> Hurt | None:
    """The event for the values that the referee has changed for the worse, if there are any."""
    amounts = {}
    for field in creature.ctx.game.fields:
        if field.harm and field.key in new:
            rise = new[field.key] - old[field.key]
            amounts[field.key] = rise if field.harm == "raises" else -rise
    return hurt_if_any(creature.id, amounts, means="ruling")


@action("set", "Set values", "Creatures")
def set_values(
    ctx: Context,
    creature: CreatureRef,
    *,
    values: Annotated[Mapping[str, int], Values(lambda ctx: ctx.game.fields)] = NO_VALUES,
) -> None:
    """Sets a creature's numbers, as in `set Ada hp=2 max_hp=5`. No save follows."""
    if not values:
        raise Refused("Say what to set, as in hp=2.")
    fields = fields_of(creature)
    before = creature.record
    old = ctx.game.values(before)
    require_known(values, fields)
    new = _store(creature, values)
    ctx.log(creature, f": {changes(fields, old, new)}.", event=_harm(creature, old, values))
    creature.settle(before)


_FieldKey = Annotated[str | None, Word(label="Value", suggest=_field_keys)]


def roll_amount(creature: CreatureRef, amount: Dice, label: str, what_for: str) -> Roll:
    roll = creature.ctx.roll(amount, label, by=creature, what_for=what_for)
    if roll.total < 0 and not roll.faces:
        raise Refused(f"The amount cannot be below 0, and this is {roll.total}.")
    return Roll(max(0, roll.total), roll.faces)


def _adjust(creature: CreatureRef, amount: Dice, key: str | None, sign: int) -> None:
    """Raises or lowers a value by an amount. With no key, it is the first that the creature has."""
    fields = fields_of(creature)
    before = creature.record
    if not fields:
        raise Refused(f"{creature.name} has no bar to change.")
    field = fields[pick_word(key, fields) if key else next(iter(fields))]
    roll = roll_amount(creature, amount, field.label, f"A change to {field.label}")
    old = creature[field.key]
    new = max(
        field.low, min(old + sign * roll.total, creature[field.cap] if field.cap else field.high)
    )
    _store(creature, {field.key: new})
    verb = " gains" if sign > 0 else " loses"
    hurt = _harm(creature, {field.key: old}, {field.key: new})
    healed = Did(creature.id, "heal") if field.harm and new != old else None
    creature.tell(verb, roll, f" {roll.total}: {field.label} {old} → {new}.", event=hurt or healed)
    creature.settle(before)


@action("heal", "Heal", "Creatures")
def heal(ctx: Context, creature: CreatureRef, amount: Dice, key: _FieldKey = None) -> None:
    """Raises a value, up to its maximum. The value is the first bar's unless one is named."""
    _adjust(creature, amount, key, 1)


@action("lower", "Lower a value", "Creatures")
def lower(ctx: Context, creature: CreatureRef, amount: Dice, key: _FieldKey = None) -> None:
    """Lowers a value. This is not damage: nothing spills over, and no save follows."""
    _adjust(creature, amount, key, -1)


def _units(ctx: Context) -> list[str]:
    return [plural(unit) for unit in ctx.game.units]


Unit = Annotated[str, Word(suggest=_units)]
HowLong = Annotated[int, Count(1, 9999, label="How many")]
_ConditionName = Annotated[str, Text(label="Condition", suggest=_condition_names)]


@action("condition", "Add a condition", "Creatures")
def condition(
    ctx: Context,
    creature: CreatureRef,
    name: _ConditionName,
    count: Annotated[int | None, Count(1, 9999, label="Duration", after="for")] = None,
    unit: Unit = "round",
) -> None:
    """Gives a condition, the game's or your own, for a time or until it is cleared.
    Your own are secret until you make them public."""
    name = next((each for each in ctx.game.conditions if each.lower() == name.lower()), name)
    if re.search(rf" \d+ ({'|'.join(ctx.game.units)})(e?s)?$", name, re.IGNORECASE):
        raise Refused('A duration goes after the word "for", as in: Blind for 2 rounds.')
    lasting = timeline.span(ctx, count, unit) if count else 0
    before = creature.record
    held = next((each for each in before.conditions if (each.name, each.cause) == (name, "")), None)
    creature.gain(name, lasting=lasting)
    if held:
        fresh = next(
            each for each in creature.record.conditions if (each.name, each.cause) == (name, "")
        )
        creature.keep(replace(held, until=fresh.until, anchor=fresh.anchor))
    span = f", for {ctx.game.duration(lasting)}" if lasting else ""
    event = None if before.has(name) else ctx.game.event_of_gaining(before, name)
    news = bad(name) if isinstance(event, Died) else name
    creature.tell(": ", news, aside(span, unless=creature.in_party), ".", of=name, event=event)
    creature.settle(before)


@action("clear", "Clear a condition", "Creatures")
def clear(ctx: Context, creature: CreatureRef, condition: _ConditionName) -> None:
    """Ends a condition, whatever caused it."""
    before = creature.record
    held = {each.name: each.name for each in before.conditions}
    name = pick(condition, held.items(), f"{creature.name} is not {quoted(condition)}.")
    creature.lose(name)
    news = " is not dead after all." if name == DEAD else f": {name} is cleared."
    creature.tell(news, event=Relieved(creature.id, name))
    creature.settle(before)


@action("clock", "Set the clock", "Time")
def set_clock(
    ctx: Context, day: Annotated[int, Number(1, LAST_DAY)], time: Annotated[int, TimeOfDay()]
) -> None:
    """Sets the day and the time, as in `clock 3 14:20`. Nothing is eaten or rolled,
    and every timer keeps the time that it had left. An event keeps its day and time, and comes
    due at once if that is jumped over."""
    seconds = (day - 1) * DAY + time
    with timeline.keeping_time_left(ctx):
        ctx.change_clock(seconds=seconds)
        for group in ctx.campaign.all_groups():
            # No group's own time can be before the first day.
            ctx.put_group(replace(group, in_hand=min(group.in_hand, seconds)))
    ctx.log(f"The clock is set to {ctx.campaign.clock}.")
    ctx.emit(ClockSet())


@action("dice", "Choose who rolls", "Table")
def choose_roller(ctx: Context, roller: Annotated[Roller, Choice(label="Who rolls")]) -> None:
    """Chooses whose dice the window uses: the program's, the players' for their own
    survivors, or the table's for everything that the players may know of. The program rolls
    secret dice, such as infection saves and a hidden creature's, unless you choose `all`."""
    ctx.change(header=replace(ctx.campaign.header, roller=roller))
    ctx.log(f"{ROLLERS[roller]}.")

"""Stress, and the Stressful Event that comes when WIL runs out."""

from collections.abc import Mapping
from typing import Annotated

from refscreen.base.errors import Refused
from refscreen.dice.notation import Dice, parse
from refscreen.dice.rolling import Roll
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.creatures import Graded
from refscreen.engine.params.plain import Amount
from refscreen.engine.wording import bad, fact
from refscreen.games.dead_are_coming.body import death, saves
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.rulebook.book import BookTable
from refscreen.model.events import Means, Stressed, hurt_if_any


def lose_wil(
    creature: CreatureRef, amount: int, by: int | None = None, means: Means = "hazard"
) -> None:
    """Takes WIL away, with a Stressful Event if none is left.

    The whole amount picks the event's row, not the points that were left to lose.
    """
    old = creature["wil"]
    creature.set(wil=max(0, old - amount))
    hurt = hurt_if_any(creature.id, {"wil": old - creature["wil"]}, by, means)
    creature.tell_more(f" WIL {old} → {creature['wil']}.", event=hurt)
    if amount and not creature["wil"] and can_break(creature):
        _stressful_event(creature, min(amount, max(creature.rules[book.Aftermath].events)))


def can_break(creature: CreatureRef) -> bool:
    """Whether it has a Stressful Event when its WIL runs out."""
    return creature.rules[book.Numbers].stress and not creature.is_("zombie", "band")


def _stressful_event(creature: CreatureRef, row: int) -> None:
    """Brings on that row of the Stressful Events table."""
    ctx = creature.ctx
    effect = ctx.rules[book.Aftermath].events[row]
    name, meaning = ctx.tables[BookTable.STRESSFUL_EVENTS].row(row).cells
    ctx.mark_plot(creature, "stress")
    news = (bad(f"Stressful Event {row}, {name}"), f". {meaning.removesuffix('.')}")
    told = fact(effect.condition, news, otherwise="Stressful Event")
    creature.tell(": ", told, ".", event=Stressed(creature.id, row, name, effect.condition))
    if effect.deadly:
        result = saves.save(creature, "str", name.lower(), stake="heart")
        creature.tell_more(" ", result.working, ".", event=result.event)
        if not result.passed:
            death.kill(creature, f" of a {name.lower()}")
            return
    lasting = 0
    if effect.lasts:
        label = f"how many {effect.unit}s {effect.condition}"
        roll = ctx.roll(
            effect.lasts,
            label,
            by=creature,
            secret=ctx.is_secret(effect.condition),
            what_for="How long it lasts",
        )
        lasting = roll.total * book.UNITS[effect.unit]
        if roll.faces:
            creature.tell_more(
                " It lasts", roll, f" {ctx.game.duration(lasting)}.", of=effect.condition
            )
    creature.gain(effect.condition, lasting=lasting)
    if effect.drops and creature.record.items:
        ctx.offer("Drop everything", abandon.call(creature))


_WITNESSES = Graded(label="Name", grade=Amount(label="Severity"), pattern=r"-?(\d*d\d+.*|\d{1,3})")


@action("stress", "Stress", "Dice")
def stress(ctx: Context, witnesses: Annotated[Mapping[CreatureRef, Dice], _WITNESSES]) -> None:
    """Each witness saves WIL or loses that much of it: 1, d4, d6 or d8, by how near the horror
    comes, as in `stress Ada Ben d4 Cy d8`. At 0 WIL, the die picks a Stressful Event."""
    if any(term.factor < 0 for severity in witnesses.values() for term in severity.terms):
        raise Refused("Stress cannot be negative.")
    for creature in witnesses:
        creature.witnesses()
    results = saves.group_save(saves.living(list(witnesses)), "wil", "stress")
    # Passes are logged first, so that the table sees them while a loss is being asked for.
    for result in results:
        if result.passed:
            result.creature.tell(": ", result.working, ".", event=result.event)
    for result in results:
        if not result.passed:
            result.creature.tell(": ", result.working, ".", event=result.event)
            _suffer(
                result.creature,
                ctx.roll(
                    witnesses[result.creature],
                    "WIL lost",
                    by=result.creature,
                    what_for="Willpower lost to stress",
                ),
            )


def _suffer(creature: CreatureRef, loss: Roll) -> None:
    creature.tell_more(" Stress", loss, "" if loss.faces else f" {loss.total}", ":")
    lose_wil(creature, loss.total)


def offer_distrust(ctx: Context) -> None:
    """Offers Stress for the Distrustful, when the party meets someone."""
    if not ctx.rules[book.Numbers].stress:
        return
    if wary := [each for each in ctx.party() if each.has("Distrustful")]:
        ctx.offer("Stress for the Distrustful", stress.call(dict.fromkeys(wary, parse("d4"))))


@action("abandon", "Drop everything", "Gear")
def abandon(ctx: Context, creature: CreatureRef) -> None:
    """Leaves every item behind, as someone fleeing does. The log lists them."""
    before = creature.record
    if not before.items:
        raise Refused(f"{creature.name} carries nothing.")
    creature.change(items=())
    creature.tell(f" leaves behind: {', '.join(item.name for item in before.items)}.")
    carrying.weigh(creature, before)

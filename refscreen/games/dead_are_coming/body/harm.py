"""Damage, from HP through STR to Critical Damage and infection."""

from refscreen.actions.people.overrides import roll_amount
from refscreen.base.phrases import counted
from refscreen.dice.notation import Dice
from refscreen.engine.context import CreatureRef
from refscreen.engine.module import when_time_is_up
from refscreen.engine.wording import Piece, aside, bad, fact, good
from refscreen.games.dead_are_coming.body import death, morale, saves, scars, stress
from refscreen.games.dead_are_coming.rulebook import book, scale
from refscreen.model.creature import Condition
from refscreen.model.events import Afflicted, Means, hurt_if_any
from refscreen.model.state import State

DYING = "dying"
UNTREATED = "untreated"
"""The cause of being Injured, where nobody bleeds to death."""


class Cohesion(State, frozen=True):
    """Whether a group has made its save at half STR. It makes no other until it is whole again."""

    name = "cohesion"

    tested: bool = False


def hurt(
    creature: CreatureRef,
    amount: int,
    score: str = "hp",
    by: int | None = None,
    means: Means = "hazard",
    infects: bool = False,
) -> None:
    """Deals damage that has already got past Defense.

    Other rules answer the `Hurt` once any death and any save against Critical Damage are settled.
    `infects` says that it is a blow that would infect, coming from a zombie.
    """
    if score == "wil":
        stress.lose_wil(creature, amount, by, means)
        return
    before = creature.record
    soaked = min(amount, creature["hp"]) if score == "hp" else 0
    losses = {"hp": soaked, "str" if score == "hp" else score: amount - soaked}
    losses = {key: min(loss, creature[key]) for key, loss in losses.items() if loss}
    steps = [
        f"{key.upper()} {creature[key]} → {creature[key] - loss}" for key, loss in losses.items()
    ]
    creature.set(**{key: creature[key] - loss for key, loss in losses.items()})
    event = hurt_if_any(creature.id, losses, by, means, excess=amount - sum(losses.values()))
    with creature.ctx.answered_afterwards(event):
        creature.tell_more(f" {', '.join(steps) or 'No harm done'}.", event=event)
        creature.settle(before)
        if losses.get("str") and creature.alive and "zombie" not in before.traits:
            if creature.rules[book.Numbers].critical_damage:
                _critical_save(creature, before.values["str"])
            if creature.rules[book.Numbers].morale:
                _hold_together(creature)
        if infects and by is not None and losses.get("str"):
            _risk_infection(creature, creature.ctx[by])


def mend(creature: CreatureRef, key: str, amount: int, working: Piece = "") -> None:
    """Restores some of a value, and carries on the last line to say so."""
    before = creature.record
    creature.set(**{key: min(creature[f"max_{key}"], creature[key] + amount)})
    creature.tell_more(
        working, " ", good(f"{key.upper()} {before.values[key]} → {creature[key]}"), "."
    )
    creature.settle(before)


def _hold_together(group: CreatureRef) -> None:
    """Once, on first falling to half its STR, a group saves WIL or scatters."""
    if (
        scale.is_people(group.record)
        and 2 * group["str"] <= group["max_str"]
        and not group.state(Cohesion).tested
    ):
        group.put(Cohesion(tested=True))
        result = saves.save(group, "wil", "at half STR", stake="morale")
        outcome = () if result.passed else fact("Dispersed", ": ", bad("Dispersed"))
        group.tell_more(" Half STR: ", result.working, outcome, ".", event=result.event)
        if not result.passed:
            before = group.record
            group.gain("Dispersed")
            group.tell_more(event=Afflicted(group.id, "Dispersed"))
            group.settle(before)


def _critical_save(creature: CreatureRef, str_before: int) -> None:
    """Rolls the STR save against Critical Damage, and brings what a failure costs."""
    against = str_before if creature.rules[book.Numbers].critical_save == "before" else None
    (result,) = saves.group_save(
        [creature], "str", "Critical Damage", against=against, stake="wound"
    )
    if result.passed:
        creature.tell_more(" ", result.working, ".", event=result.event)
        return
    creature.tell_more(" ", result.working, ": ", bad("Critical Damage"), ".", event=result.event)
    borne = scars.borne(creature.rules, creature.record)
    if grave := [each.condition for each in borne if each.grave]:
        death.kill(creature, fact(grave, " of the untreated wound"))
    elif creature.is_("band"):
        creature.gain("Broken")
        creature.tell_more(" ", bad("Broken"), ".", event=Afflicted(creature.id, "Broken"))
    else:
        start_bleeding(creature)
    morale.fell(creature, "critical")


def start_bleeding(creature: CreatureRef) -> None:
    """Makes them Injured and starts the turns that they have left, unless a timer already runs."""
    running = [each for each in creature.record.conditions if each.name == "Injured" and each.until]
    was_set_by_hand = Condition("Injured") in creature.record.conditions
    creature.lose("Injured")
    if running:
        creature.keep(running[0])
        return
    numbers = creature.rules[book.Numbers]
    outlook: Piece = ""
    if numbers.bleeding:
        creature.gain("Injured", DYING, numbers.bleed_turns * book.TURN)
        turns = counted(numbers.bleed_turns, "turn")
        outlook = aside(f": dies in {turns} unless treated", unless=creature.in_party)
    else:
        creature.gain("Injured", UNTREATED)
    event = None if was_set_by_hand else Afflicted(creature.id, "Injured")
    creature.tell_more(" Injured", outlook, ".", of="Injured", event=event)
    if creature.is_friend:
        creature.stop_time()


def _risk_infection(victim: CreatureRef, attacker: CreatureRef) -> None:
    """A zombie's blow that costs STR calls for a STR save.

    While infection is secret so is the save, since the Infected are not asked for it.
    """
    ctx = victim.ctx
    is_immune = not victim.alive or victim.has("Infected") or victim.is_("zombie", "band")
    if is_immune or not attacker.is_("zombie") or not ctx.rules[book.Numbers].infection:
        return
    result = saves.save(
        victim, "str", "infection", secret=ctx.is_secret("Infected"), stake="infection"
    )
    outcome = () if result.passed else (": ", bad("Infected"))
    working = (" Infection: ", result.working, outcome, ".")
    secret = not victim.in_party
    victim.tell_more(working, secret=secret, of="Infected", event=result.event)
    if not result.passed:
        victim.gain("Infected", source=attacker.id)
        victim.tell_more(secret=secret, event=Afflicted(victim.id, "Infected", attacker.id))


@when_time_is_up("Injured", DYING, coming=" dies unless treated")
def bleed_out(creature: CreatureRef, _: Condition) -> None:
    """The Injured die untreated. If that is overruled, their time starts again."""
    if not creature.rules[book.Numbers].bleeding:
        # The timer came back with someone whose death was overruled.
        creature.gain("Injured", UNTREATED)
        return
    creature.gain("Injured")
    death.kill(creature, fact("Injured", " untreated"), of="Injured")


def roll_damage(
    creature: CreatureRef, dice: Dice, label: str, score: str = "hp", by: int | None = None
) -> None:
    """Rolls damage that is no attack, and deals it.

    Carries on the last line. Like all damage dice, these explode against a zombie.
    """
    if creature.is_("zombie") and creature.rules[book.Numbers].exploding:
        dice = dice.exploding()
    roll = roll_amount(creature, dice, label, "Damage taken")
    creature.tell_more(roll, f" {roll.total} damage:")
    hurt(creature, roll.total, score, by)

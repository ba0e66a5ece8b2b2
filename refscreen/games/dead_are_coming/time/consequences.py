"""The menu of what a failed save can cost."""

from collections.abc import Sequence
from typing import Annotated, Literal

from refscreen.base.phrases import definite, possessive
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import parse
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Several
from refscreen.engine.wording import bad
from refscreen.games.dead_are_coming.body import harm, saves
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days, encounters, passing, waiting
from refscreen.model.events import Afflicted, Saved

Cost = Literal[
    "nothing",
    "d4",
    "d6",
    "d8",
    "d12",
    "d20",
    "exhausted",
    "injured",
    "time",
    "resources",
    "item",
    "wear",
]
_MENU: dict[Cost, str] = {
    "nothing": "Nothing",
    "d4": "Minor: d4",
    "d6": "Dangerous: d6",
    "d8": "Wounding: d8",
    "d12": "Can kill: d12",
    "d20": "Deadly: d20",
    "exhausted": "Exhausted",
    "injured": "Injured",
    "time": "Lose time",
    "resources": "Lose Resources",
    "item": "Lose an item",
    "wear": "Mark an item",
}
_DELAYS = {"A turn": book.TURN, "An hour": 6 * book.TURN, "A watch": book.WATCH}


def menu(rules: Ruleset) -> dict[Cost, str]:
    """The costs on offer, each with its label."""
    numbers = rules[book.Numbers]
    costs = dict(_MENU)
    costs["resources"] = f"Lose {numbers.loss_die} Resources"
    if not numbers.exhaustion:
        del costs["exhausted"]
    if not numbers.wear:
        del costs["wear"]
    return costs


@action("consequence", "Apply a consequence", "Dice")
def consequence(
    ctx: Context,
    named: Annotated[Sequence[CreatureRef], Several(label="Name")] = (),
    kind: Cost | None = None,
    instead: bool = False,
) -> None:
    """What a failed save or a hazard costs: damage by severity, a condition, time and an
    encounter check, Resources, a random item, or marks on one. With `instead`, it takes the
    place of being Exhausted."""
    creatures = saves.living(named) if named else ctx.tick("Tick who suffers it", ctx.party())
    if creatures and kind is None:
        question = f"What does it cost {creatures[0].name if len(creatures) == 1 else 'them'}?"
        kinds = {label: key for key, label in menu(ctx.rules).items()}
        kind = kinds[ctx.choose(question, list(kinds))]
    for creature in creatures:
        if instead and creature.lose("Exhausted"):
            creature.tell(" is not Exhausted after all.", of="Exhausted")
    if not creatures or kind is None or kind == "nothing":
        ctx.log("It costs nothing.")
    elif kind == "time":
        _lose_time(ctx)
    else:
        for creature in creatures:
            before = creature.record
            _pay(creature, kind)
            carrying.weigh(creature, before)


def _pay(creature: CreatureRef, kind: str) -> None:
    """Makes one creature bear a cost from the menu."""
    if kind == "exhausted":
        creature.gain("Exhausted")
        creature.tell(" is ", bad("Exhausted"), ".", event=Afflicted(creature.id, "Exhausted"))
    elif kind == "injured":
        creature.tell(" is ", bad("Injured"), ".", of="Injured")
        harm.start_bleeding(creature)
    elif kind == "resources":
        roll = creature.ctx.roll(
            creature.rules[book.Numbers].loss_die,
            "Resources lost",
            by=creature,
            what_for="Resources lost",
        )
        paid = supplies.pay_any(creature, roll.total)
        creature.tell(" loses", roll, f" {supplies.spelled(paid)}.")
    elif kind == "item":
        _lose_something(creature)
    elif kind == "wear":
        _wear(creature)
    elif creature.alive:
        creature.tell(" takes")
        harm.roll_damage(creature, parse(kind), "damage taken")


def _lose_time(ctx: Context) -> None:
    """Passes a delay of the referee's choosing, unless in a fight, and checks for an encounter."""
    if not ctx.campaign.fighting:
        delay = ctx.choose("How much time is lost?", list(_DELAYS))
        ctx.log(f"{delay} is lost.", public=True)
        days.mind_the_dying(ctx, _DELAYS[delay])
        end = ctx.now + _DELAYS[delay]
        if not passing.pass_time(ctx, _DELAYS[delay], passing.Pastime()):
            ctx.log("The delay is interrupted.")
            waiting.offer_the_rest(ctx, end, "watch")
    if ctx.rules[book.Numbers].encounters:
        encounters.check_now.rule(ctx)


def _lose_something(creature: CreatureRef) -> None:
    """Takes one thing at random. Each item is as likely as each kind of Resource that they hold."""
    items = creature.record.items
    kinds = [kind for kind in book.RESOURCES if creature[kind]]
    count = len(items) + len(kinds)
    if not count:
        creature.tell(" has nothing to lose.")
        return
    roll = creature.ctx.roll(f"d{count}" if count > 1 else "1", "what is lost", unasked=True)
    at = roll.total - 1
    if at < len(items):
        lost = carrying.take_out(creature, at).name
    else:
        kind = kinds[at - len(items)]
        lost = supplies.spelled({kind: supplies.spend(creature, kind)})
    creature.tell(" loses", roll, " ", bad(lost), ".")


def _wear(creature: CreatureRef) -> None:
    """Puts marks on an item. The referee says which, and how many."""
    names = list(dict.fromkeys(item.name for item in creature.record.items))
    creature.tell(":" if names else " has nothing to damage.")
    if names:
        name = creature.ctx.choose(f"Which of {possessive(creature.name)} items suffers?", names)
        marks = creature.ctx.choose(f"How many marks on {definite(name)}?", ["1", "2", "3"])
        carrying.mark(creature, carrying.find(creature.record, name), int(marks))


@on(Saved)
def offer_consequences(ctx: Context, saved: Saved) -> None:
    """Offers the menu after a failed save whose cost no rule gives."""
    if saved.called_for and not saved.passed:
        ctx.offer("Consequences…", consequence.call([ctx[saved.who]]))

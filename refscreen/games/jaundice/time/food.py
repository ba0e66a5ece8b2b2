"""The day's meal, hunger, and the stash."""

from collections.abc import Iterable
from typing import Annotated

from refscreen.actions.people import overrides
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Changed
from refscreen.engine.module import on
from refscreen.engine.params.plain import Number
from refscreen.engine.wording import bad, fact
from refscreen.games.jaundice.body import wounds
from refscreen.games.jaundice.body.hunger import Hunger
from refscreen.games.jaundice.people import characters, loyalty
from refscreen.games.jaundice.rolls import circumstances
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.games.jaundice.rulebook.work_rules import WorkNumbers
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.events import Afflicted
from refscreen.model.rations import days_fed
from refscreen.model.state import replace


def _stash(campaign: Campaign) -> int:
    return campaign.party.values.get("food", 0)


def eaters(rules: Ruleset, among: Iterable[Creature]) -> list[Creature]:
    """Those who need a daily meal, in the order in which they are served: followers last."""
    creatures = list(among)
    served = list(filter(characters.is_playing, creatures))
    if rules[WorkNumbers].followers_eat:
        served.extend(filter(characters.is_following, creatures))
    return served


def _own_food(rules: Ruleset, campaign: Campaign) -> tuple[list[int], list[int]]:
    """What each has who may eat from the stash, and each who may not.

    The hidden may not, since the players count the stash.
    """
    party = eaters(rules, campaign.here())
    sharing = [each.values["food"] for each in party if each.shown]
    apart = [each.values["food"] for each in party if not each.shown]
    return sharing, apart


def days_left(rules: Ruleset, campaign: Campaign) -> int | None:
    """For how many days the party's food will last."""
    sharing, apart = _own_food(rules, campaign)
    return days_fed(sharing, _stash(campaign), apart)


def unfed_at_next_meal(rules: Ruleset, campaign: Campaign) -> int:
    sharing, apart = _own_food(rules, campaign)
    return max(0, sharing.count(0) - _stash(campaign)) + apart.count(0)


def outlook(rules: Ruleset, campaign: Campaign) -> str:
    """What the next meal will be."""
    unfed = unfed_at_next_meal(rules, campaign)
    if not unfed:
        return "Dusk ends: everyone eats"
    return f"Dusk ends: {unfed} {'goes' if unfed == 1 else 'go'} hungry"


@on(Changed)
def follow_hunger(ctx: Context, changed: Changed) -> None:
    """Clearing Hungry by hand clears its penalty. A death only sets it aside."""
    creature = ctx[changed.who]
    before = changed.before
    if creature.alive and before.has("Hungry") and not creature.has("Hungry"):
        creature.put(replace(creature.state(Hunger), days=0))


def mealtime(ctx: Context) -> None:
    """Each eats their own Food, or else from their group's stash, or else goes hungry."""
    for group in ctx.campaign.all_groups():
        with ctx.focused_on(group.id):
            for creature in ctx.refs(eaters(ctx.rules, ctx.campaign.here())):
                _serve(creature, _stash(ctx.campaign) if creature.record.shown else 0)
    for creature in ctx.refs(eaters(ctx.rules, ctx.campaign.with_no_group())):
        _serve(creature, stash=0)


def _serve(creature: CreatureRef, stash: int) -> None:
    """Gives someone their meal. `stash` is what they can draw on."""
    if creature["food"]:
        creature.set(food=creature["food"] - 1)
        _eat(creature)
    elif stash:
        creature.ctx.change_party(values={"food": stash - 1})
        _eat(creature)
    else:
        _go_hungry(creature)
        if characters.is_following(creature.record):
            loyalty.suffer(creature)


def _eat(creature: CreatureRef) -> None:
    """Ends their hunger, and heals some of the wounds that it made."""
    creature.put(replace(creature.state(Hunger), days=0))
    creature.lose("Hungry")
    creature.tell(" eats.")
    hunger = creature.state(Hunger)
    if healed := min(hunger.wounds, creature.rules[Numbers].hunger_healing):
        creature.put(replace(hunger, wounds=hunger.wounds - healed))
        wounds.change(creature, -book.QUARTERS * healed)


def _go_hungry(creature: CreatureRef) -> None:
    """Counts a day without food. Every so many is a wound."""
    hunger = creature.state(Hunger)
    days = hunger.days + 1
    creature.put(replace(hunger, days=days))
    creature.gain("Hungry")
    penalty = circumstances.hunger_penalty(creature.rules, creature.record)
    cost = f": {counted(days, 'day')}, {penalty} on rolls." if penalty else "."
    news = (" ", bad("goes hungry"), cost)
    hungry = Afflicted(creature.id, "Hungry")
    if days % creature.rules[Numbers].hunger_days:
        creature.tell(news, event=hungry)
    else:
        creature.tell(fact("Hungry", news, otherwise=" is wounded."))
        creature.tell_more(event=hungry)
        creature.put(Hunger(days, hunger.wounds + 1))
        wounds.change(creature, book.QUARTERS)


@action("stash", "Add Food to the stash", "Time")
def add_to_stash(
    ctx: Context, found: Annotated[int, Number(1, overrides.MOST_SUPPLIES, label="Food")]
) -> None:
    """Adds what was scavenged to the Food that anyone eats from."""
    set_party.rule(ctx, food=characters.FOOD.checked(_stash(ctx.campaign) + found))


@action("set party", "Set the stash", "Time")
def set_party(
    ctx: Context,
    *,
    food: Annotated[int | None, Number(characters.FOOD.low, characters.FOOD.high)] = None,
) -> None:
    """Sets the Food that anyone eats from when their own is gone: `set party food=9`."""
    if food is None:
        raise Refused("Say what to set, as in food=9.")
    overrides.set_stash(ctx, {"food": food}, {"food": characters.FOOD})

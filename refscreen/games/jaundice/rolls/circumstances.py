"""All that bears on a check besides the skill, and the referee's say over each part."""

from collections.abc import Mapping
from typing import Annotated

from refscreen.base.phrases import possessive, quoted
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.plain import Text
from refscreen.engine.wording import cause
from refscreen.games.fear import fear
from refscreen.games.jaundice.body import impairments
from refscreen.games.jaundice.body.hunger import Hunger
from refscreen.games.jaundice.gear import items
from refscreen.games.jaundice.rolls import aid, skills
from refscreen.games.jaundice.rolls.skills import Terms
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.games.jaundice.rulebook.survival import Dangers
from refscreen.games.jaundice.surroundings import elements
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.names import pick
from refscreen.model.state import State

INSPIRED = "Inspired"


class Waived(State, frozen=True):
    """The labels of the terms that are left out of someone's rolls until the turn ends."""

    name = "waived"

    labels: tuple[str, ...] = ()


def wound_terms(rules: Ruleset, creature: Creature) -> Terms:
    whole_wounds = creature.values["wounds"] // book.QUARTERS
    return [(-rules[Numbers].wound_penalty * whole_wounds, "wounds")]


def hunger_penalty(rules: Ruleset, creature: Creature) -> int:
    return -rules[Numbers].hunger_penalty * creature.states[Hunger].days


def on_every_roll(rules: Ruleset, creature: Creature) -> Terms:
    """What their own state adds, whatever they roll."""
    found = [
        *wound_terms(rules, creature),
        (hunger_penalty(rules, creature), cause("Hungry", "hunger")),
        (creature.values["modifier"], "lasting"),
        *fear.hindrances(rules, creature),
    ]
    if creature.has("Rested") and rules[Numbers].circumstances:
        found.append((rules[Numbers].rested_bonus, cause("Rested")))
    if creature.has(INSPIRED):
        found.append((rules[Dangers].inspired_bonus, cause(INSPIRED)))
    return found


def _on_any_check(rules: Ruleset, campaign: Campaign, creature: Creature) -> Terms:
    return [*on_every_roll(rules, creature), *aid.terms(campaign, creature)]


def _on_a_skill(rules: Ruleset, campaign: Campaign, creature: Creature, name: str) -> Terms:
    found = [
        *impairments.terms(rules, creature, name),
        *elements.terms(rules, campaign, creature, name),
    ]
    if item := items.best_for(creature, name):
        found.append((rules[Dangers].gear_bonus, item.name))
    return found


def bearing(rules: Ruleset, campaign: Campaign, creature: Creature, name: str) -> Terms:
    """Each term that fits a check of that skill or stat, waived or not. None of them is 0."""
    general = _on_any_check(rules, campaign, creature)
    found = (*general, *_on_a_skill(rules, campaign, creature, name))
    return [(value, why) for value, why in found if value]


def by_skill(rules: Ruleset, campaign: Campaign, creature: Creature) -> dict[str, Terms]:
    """What bears on each stat and skill. It looks for their helpers only once."""
    general = _on_any_check(rules, campaign, creature)
    bearings = {}
    for name in (*book.STATS, *rules[book.Rules].skills, *skills.ranks(creature)):
        found = (*general, *_on_a_skill(rules, campaign, creature, name))
        bearings[name] = [(value, why) for value, why in found if value]
    return bearings


def counting(creature: Creature, terms: Terms) -> Terms:
    """Those of the terms that the referee has not waived."""
    waived = creature.states[Waived].labels
    return [(value, why) for value, why in terms if why not in waived]


def labels(creature: Creature, bearings: Mapping[str, Terms]) -> list[str]:
    """The labels of all that bears on any check of theirs, and of all that is waived."""
    found = (str(why) for terms in bearings.values() for _, why in terms)
    return list(dict.fromkeys((*found, *creature.states[Waived].labels)))


@action("waive", "Leave a modifier out", "Dice")
def waive(
    ctx: Context,
    creature: CreatureRef,
    modifier: Annotated[str, Text(label="Modifier")],
    restore: bool = False,
) -> None:
    """Leaves something, such as Rain or wounds, out of someone's rolls until the turn ends.
    With `restore`, it counts again."""
    bearings = by_skill(ctx.rules, ctx.campaign, creature.record)
    known = ((each, each) for each in labels(creature.record, bearings))
    label = pick(
        modifier, known, f"No {quoted(modifier)} bears on {possessive(creature.name)} rolls."
    )
    others = tuple(each for each in creature.state(Waived).labels if each != label)
    if restore:
        creature.put(Waived(others))
        creature.tell(f"'s rolls count {quoted(label)} again.", secret=True)
    else:
        creature.put(Waived((*others, label)))
        creature.tell(f"'s rolls leave out {quoted(label)} this turn.", secret=True)

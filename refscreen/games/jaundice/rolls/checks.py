"""The d100 check, with every modifier shown."""

from typing import Annotated

from refscreen.actions.people import overrides
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.creatures import Actor
from refscreen.engine.params.plain import Number, Text
from refscreen.engine.wording import aside, bad, goal_of, good, quiet, summed
from refscreen.games.jaundice.body import infection
from refscreen.games.jaundice.gear import items
from refscreen.games.jaundice.rolls import circumstances, equipment, skills
from refscreen.games.jaundice.rolls.skills import Terms
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.book import Band
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.games.jaundice.rulebook.survival import Dangers
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.events import Saved
from refscreen.model.goal import Stake
from refscreen.model.state import State, replace

_CRITICAL_FAILURE = Band(0, "Critical Failure", 0)
Modifier = Annotated[int | None, Number(-200, 200)]


class TurnRolls(State, frozen=True):
    """Which of this turn's rolls they have had: their own, and a leader's follower roll."""

    name = "turn_rolls"

    has_rolled: bool = False
    has_led: bool = False


def burdens(rules: Ruleset, creature: Creature) -> Terms:
    """What counts in every roll of theirs."""
    return circumstances.counting(creature, circumstances.on_every_roll(rules, creature))


def terms(
    rules: Ruleset,
    campaign: Campaign,
    creature: Creature,
    name: str,
    modifier: int | None = None,
    partner: str = skills.ARCHAIC_KINDS[0],
) -> Terms:
    """All that is added to a check."""
    bearing = circumstances.bearing(rules, campaign, creature, name)
    return [
        *skills.terms(rules, creature, name, partner),
        *circumstances.counting(creature, bearing),
        (modifier or 0, "modifier"),
    ]


def band_of(rules: Ruleset, natural: int, total: int) -> Band:
    """The degree of success. A natural 1 is the worst and a natural 100 the best."""
    bands = rules[book.Rules].bands
    if natural in (1, 100) and rules[Numbers].naturals:
        return _CRITICAL_FAILURE if natural == 1 else bands[-1]
    return [band for band in bands if total >= band.total][-1]


def roll_check(
    creature: CreatureRef,
    skill: str,
    title: str,
    added: Terms,
    *,
    called_for: bool = False,
    leading: bool = False,
    sums_shown: bool = True,
    stake: Stake | None = None,
    bite_offer: str | None = "In danger? Bitten",
) -> Band:
    """Logs the roll and its band. A second roll in a turn is noted, and never refused.

    `bite_offer` labels the bite that a very low roll offers. It is None where nothing can bite.
    """
    ctx = creature.ctx
    had = creature.state(TurnRolls)
    again = had.has_led if leading else had.has_rolled
    needed = min(each.total for each in ctx.rules[book.Rules].bands if each.progress)
    goal = goal_of(needed, added, is_high=True, stake=stake)
    what_for = f"{skill[:1].upper()}{skill[1:]} check"
    roll = ctx.roll(
        "d100", title, by=creature, goal=goal if sums_shown else None, what_for=what_for
    )
    total, working = summed(roll, added)
    band = band_of(ctx.rules, roll.total, total)
    creature.put(replace(had, has_led=True) if leading else replace(had, has_rolled=True))
    verdict = (good if band.progress else bad)(band.name)
    creature.tell(
        f": {title}",
        aside(working, unless=sums_shown),
        ": ",
        verdict,
        ".",
        aside(quiet(" (has rolled this turn)") if again else ""),
        event=Saved(
            creature.id, skill, band.progress > 0, needed, total, band.progress, called_for, goal
        ),
    )
    _spend(creature, skill, added, stake)
    numbers = ctx.rules[Numbers]
    if roll.total == 100 and numbers.naturals:
        _offer_an_extra(creature)
    is_very_low = band is _CRITICAL_FAILURE or total <= numbers.bitten_at
    if bite_offer and numbers.infection and is_very_low and not creature.has("Infected"):
        ctx.offer(bite_offer, infection.bite.call(creature))
    return band


def _spend(creature: CreatureRef, skill: str, added: Terms, stake: Stake | None) -> None:
    """Uses up what has helped a roll. Training spares their supplies."""
    labels = [why for _, why in added]
    if circumstances.INSPIRED in labels:
        creature.lose(circumstances.INSPIRED)
    item = items.best_for(creature.record, skill)
    if item and item.name in labels and stake != "training":
        items.use(creature, item)


def _offer_an_extra(creature: CreatureRef) -> None:
    ctx = creature.ctx
    creature.tell_more(" A natural 100 earns something extra.")
    label = f"{ctx.rules[Dangers].inspired_bonus:+} on their next roll"
    bonus = ctx.offer(label, overrides.condition.call(creature, circumstances.INSPIRED))
    ctx.offer("A lucky find", equipment.give.call(creature), instead_of=bonus)


def read_check(
    creature: CreatureRef, typed: str, modifier: int | None, partner: str | None
) -> tuple[str, Terms]:
    name = skills.find(creature.rules, typed, creature.record)
    paired = skills.ARCHAIC_KINDS[0]
    if partner:
        paired = skills.find(creature.rules, partner, creature.record)
    if paired not in skills.ARCHAIC_KINDS:
        raise Refused("An archaic weapon goes with Edged, Blunt or Bare Fisted.")
    campaign = creature.ctx.campaign
    return name, terms(creature.rules, campaign, creature.record, name, modifier, paired)


@action("check", "Roll a check", "Dice")
def check(
    ctx: Context,
    creature: Actor,
    skill: skills.SkillName,
    modifier: Modifier = None,
    partner: Annotated[str | None, Text(label="Melee skill", after="with")] = None,
) -> None:
    """A d100 with the skill, wounds, hunger, sleep, gear, weather and darkness counted in.
    An archaic weapon goes with a melee skill, which is Edged unless you name another."""
    name, added = read_check(creature, skill, modifier, partner)
    band = roll_check(creature, name, skills.title(name), added, called_for=True)
    if band.progress:
        creature.tell_more(f" {band.progress} progress.")

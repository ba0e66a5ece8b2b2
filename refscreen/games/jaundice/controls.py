"""The buttons and chips that the window shows for this game."""

from collections.abc import Iterator

from refscreen.actions.people import burial, overrides
from refscreen.base.phrases import counted
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Chip, Control
from refscreen.engine.wording import net
from refscreen.games.fear import fear
from refscreen.games.jaundice import care_controls
from refscreen.games.jaundice.body import infection, wounds
from refscreen.games.jaundice.body.nature import is_zombie
from refscreen.games.jaundice.healing import bleeding
from refscreen.games.jaundice.people import characters, followers
from refscreen.games.jaundice.rolls import checks, circumstances, skills
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.games.jaundice.time import turns
from refscreen.games.jaundice.work import controls as work_controls
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature

_BITES: dict[infection.Bite, str] = {
    "limb": "On a limb",
    "body": "On the body",
    "neck": "On the neck",
    "graze": "A graze",
}
_INCUBATIONS = (1, 2, 3, 6, 9, 12, 15, 21)


def _checks(rules: Ruleset, campaign: Campaign, creature: Creature) -> Iterator[Control]:
    who = ref(creature)
    bearings = circumstances.by_skill(rules, campaign, creature)

    def entry(name: str, title: str) -> Control:
        counted_in = circumstances.counting(creature, bearings[name])
        terms = [*skills.terms(rules, creature, name), *counted_in]
        working = ", ".join(f"{value:+} {why}" for value, why in terms if value)
        return Control(title, checks.check.call(who, name), tip=working, detail=f"{net(terms):+}")

    yield from (entry(name, name) for name in skills.ranks(creature))
    families = {"Stats": [entry(each, skills.title(each)) for each in book.STATS]}
    for name in rules[book.Rules].skills:
        family, _, own = name.rpartition(", ")
        families.setdefault(family or "Others", []).append(entry(name, own))
    yield Control(
        "Any skill or stat",
        menu=[Control(family, menu=entries) for family, entries in families.items()],
    )
    yield from care_controls.what_counts(creature, bearings)
    yield Control("With a modifier, or training", page="Character", subject=creature.id)


def _injuries(rules: Ruleset, creature: Creature) -> Iterator[Control]:
    who = ref(creature)
    numbers = rules[Numbers]
    for name, injury in rules[book.Rules].injuries.items():
        facts = (
            "dead" if injury.kills else wounds.in_words(injury.quarters),
            "bleeds" if injury.bleeds and numbers.bleeding else "",
            "permanent" if injury.permanent else "",
        )
        yield Control(name, wounds.wound.call(who, name), detail=", ".join(filter(None, facts)))
    needs = range(1, rules[book.Rules].bands[-1].progress + 1)
    if is_zombie(creature):
        return
    if numbers.bleeding:
        menu = [Control(f"Needs {each} progress", bleeding.bleed.call(who, each)) for each in needs]
        yield Control("Bleedout", menu=menu)
    yield Control("Needs surgery", overrides.condition.call(who, wounds.NEEDS_SURGERY))
    if numbers.infection:
        yield Control("A secret bite", menu=list(_bites(rules, creature)))


def _bites(rules: Ruleset, creature: Creature) -> Iterator[Control]:
    who = ref(creature)
    for how, label in _BITES.items():
        length = counted(infection.incubation(rules, creature, how), "turn")
        yield Control(label, infection.bite.call(who, how=how), detail=length)
    for each in _INCUBATIONS:
        yield Control(f"Incubates for {counted(each, 'turn')}", infection.bite.call(who, each))


def for_row(rules: Ruleset, campaign: Campaign, creature: Creature) -> Iterator[Control]:
    if not creature.alive:
        yield from burial.controls([creature])
        yield from characters.successor_controls(creature)
        return
    who = ref(creature)
    wound = Control("Wound", menu=list(_injuries(rules, creature)))
    if is_zombie(creature):
        yield from care_controls.weapons(rules, campaign, creature)
        yield wound
        return
    yield Control("Check", icon="dice-multiple", menu=list(_checks(rules, campaign, creature)))
    yield from care_controls.weapons(rules, campaign, creature)
    yield wound
    if not creature.has("Sleeping"):
        yield Control(
            "Sleep", turns.sleep.call(who), "sleep", "Give up this turn to sleep", minor=True
        )
    if rules[Numbers].bleeding and any(each.has("Bleedout") for each in campaign.present()):
        yield Control(
            "Bind wounds",
            bleeding.bind.call(who, BLANK),
            "medical-bag",
            "Then click who is bleeding",
        )
    yield from care_controls.treatments(campaign, creature)
    yield from work_controls.for_row(rules, campaign, creature)
    if creature.items:
        yield care_controls.gear(rules, campaign, creature)
    yield from fear.controls(creature)


def marks(rules: Ruleset, campaign: Campaign, creature: Creature) -> Iterator[Chip]:
    leader_id = creature.states[characters.Follower].leader
    leader = campaign.creatures.get(leader_id) if leader_id else None
    if leader and characters.is_following(creature):
        yield Chip(f"follows {leader.name}", "dead", "Their leader makes the follower roll.")
    yield from work_controls.marks(rules, campaign, creature)
    yield from care_controls.marks(rules, campaign, creature)
    rolls = creature.states[checks.TurnRolls]
    if rolls.has_rolled:
        yield Chip("has rolled", "dead", "They have had this turn's roll.")
    if rolls.has_led:
        yield Chip("has led", "dead", "They have had this turn's follower roll.")
    if flaws := "\n".join(characters.standing_flaws(rules, campaign, creature)):
        yield Chip("over a limit", "warn", flaws)
    if followers.strain_supplies(campaign, creature):
        yield Chip("many followers", "warn", followers.SUPPLY_WARNING)

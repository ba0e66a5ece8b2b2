"""The buttons and chips for gear, shelter, healing and fights."""

from collections.abc import Iterator, Mapping, Sequence

from refscreen.base.phrases import counted
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import parse
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Chip, Control
from refscreen.games.jaundice.body import impairments, wounds
from refscreen.games.jaundice.body.nature import is_zombie
from refscreen.games.jaundice.foes import attacks, strangers, zombies
from refscreen.games.jaundice.gear import items
from refscreen.games.jaundice.healing import recovery
from refscreen.games.jaundice.rolls import circumstances, equipment
from refscreen.games.jaundice.rolls.skills import Terms
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.games.jaundice.rulebook.survival import Dangers, Survival, short_name
from refscreen.games.jaundice.surroundings import elements, shelter
from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature

_MOST_WEAPONS = 2


def additions(rules: Ruleset, count: int, hidden: bool) -> Iterator[Control]:
    """Zombies, and each kind of stranger."""
    amount = parse(str(count))
    yield Control("Zombie", zombies.add_zombie.call(amount, hidden), "skull")
    for kind, stranger in rules[Survival].strangers.items():
        call = strangers.add_stranger.call(kind, amount, hidden=hidden)
        yield Control(kind, call, "account", detail=", ".join(stranger.gear))


def weapons(rules: Ruleset, campaign: Campaign, creature: Creature) -> Iterator[Control]:
    """Their attacks, while there is someone here to fight."""
    if not any(each.alive and sides.hostile(creature, each) for each in campaign.present()):
        return
    if is_zombie(creature):
        call = attacks.attack.call(BLANK, ref(creature))
        yield Control("Attack", call, "tooth", "Then click its victim, who rolls against it")
        return
    for skill in attacks.ways_to_fight(rules, campaign, creature)[:_MOST_WEAPONS]:
        item = items.best_for(creature, skill)
        label = item.name if item else short_name(skill)
        icon = "sword" if skill.startswith("Melee") else "crosshairs-gps"
        call = attacks.attack.call(ref(creature), BLANK, skill=skill)
        yield Control(label, call, icon, f"Attack with {skill}: then click the foe")


def treatments(campaign: Campaign, medic: Creature) -> Iterator[Control]:
    """The care that any of their comrades here needs."""
    patients = [each for each in campaign.present() if not sides.hostile(medic, each)]
    if any(recovery.why_not_tend(each) is None for each in patients):
        call = recovery.tend.call(ref(medic), BLANK)
        yield Control("Tend", call, "medical-bag", "Then click who is wounded")
    if any(each.has(wounds.NEEDS_SURGERY) for each in patients):
        call = recovery.operate.call(ref(medic), BLANK)
        yield Control("Operate", call, "hospital-box", "Then click who needs surgery")


def what_counts(creature: Creature, bearings: Mapping[str, Terms]) -> Iterator[Control]:
    """A menu with a tick for each thing that bears on their rolls, if anything does."""
    waived = creature.states[circumstances.Waived].labels
    ticks = [
        Control(
            label[0].upper() + label[1:],
            circumstances.waive.call(ref(creature), label, restore=label in waived),
            tip="Untick it to leave it out of their rolls this turn",
            checked=label not in waived,
        )
        for label in circumstances.labels(creature, bearings)
    ]
    if ticks:
        yield Control("What counts", menu=ticks)


def gear(rules: Ruleset, campaign: Campaign, creature: Creature) -> Control:
    """A menu of what they carry, and of what they can be given."""
    who = ref(creature)
    takers = [each for each in campaign.living_friends() if each.id != creature.id]
    entries = []
    for item in creature.items:
        uses = [
            Control(f"Hand to {each.name}", equipment.hand.call(who, item.name, ref(each)))
            for each in takers
        ]
        uses.append(Control("Drop", equipment.drop.call(who, item.name)))
        entries.append(Control(items.described(rules, item), menu=uses, tip=item.secret))
    gifts = [
        Control(heading, menu=[_gift(rules, creature, name) for name in kinds])
        for heading, kinds in rules[Survival].gear.items()
    ]
    gifts.append(Control("Something at random", equipment.give.call(who)))
    gifts.append(Control("Something else…", equipment.give.call(who, BLANK), form=True))
    entries.append(Control("Give", menu=gifts))
    return Control("Gear", icon="treasure-chest", tip="What they carry", menu=entries)


def _gift(rules: Ruleset, creature: Creature, name: str) -> Control:
    facts = items.facts(rules, items.make(rules, name))
    return Control(name, equipment.give.call(ref(creature), name), detail=facts)


def lasting_harm(rules: Ruleset, creature: Creature) -> Control:
    who = ref(creature)
    costs = [
        Control(label, wounds.impair.call(who, key)) for key, label in wounds.IMPAIRMENTS.items()
    ]
    for part, touched in rules[Survival].functions.items():
        call = wounds.impair.call(who, "rolls", part)
        costs.append(Control(impairments.label(part), call, tip="; ".join(touched)))
    costs.append(
        Control("A penalty on one skill…", wounds.impair.call(who, "rolls", BLANK), form=True)
    )
    return Control("Lasting harm", menu=costs)


def marks(rules: Ruleset, campaign: Campaign, creature: Creature) -> Iterator[Chip]:
    """A zombie's temper; or how someone stands with the weather, the dark and their wounds."""
    if not creature.alive:
        return
    if is_zombie(creature):
        yield from _tempers(rules, campaign, creature)
        return
    if sides.is_friend(creature):
        yield from _shelter(rules, campaign, creature)
    if recovery.is_mending(rules, creature):
        daily = rules[Dangers].daily_healing
        days = counted(-(-recovery.curable(creature) // daily), "day")
        tip = f"Heals {wounds.in_words(daily)} a day, and as much in a turn of sleep."
        yield Chip(f"mending · {days}", "good", tip)
    for label in creature.states[circumstances.Waived].labels:
        again = circumstances.waive.call(ref(creature), label, restore=True)
        tip = "It is left out of their rolls until the turn ends."
        yield Chip(f"ignores {label}", "dead", tip, [Control("Count it again", again)])


def _tempers(rules: Ruleset, campaign: Campaign, zombie: Creature) -> Iterator[Chip]:
    for temper in elements.tempers(rules, campaign, zombie):
        added = -temper.menace * rules[Numbers].circumstance_step
        if added:
            tone = "bad" if added < 0 else "good"
            yield Chip(f"{temper.word} {added:+}", tone, "What is added to an attack on it.")
        elif temper.word == "seeking cover":
            yield Chip(temper.word, "dead", "It makes for the nearest roof.")


def _shelter(rules: Ruleset, campaign: Campaign, creature: Creature) -> Iterator[Chip]:
    sky = book.weather(rules, campaign.clock)
    if not sky.effect or shelter.is_under_a_roof(campaign, creature):
        return
    friends = campaign.living_friends()
    if shelter.is_sheltered(campaign, creature):
        menu = _moves(creature, friends, "outside", is_out=True)
        yield Chip("sheltered", "good", "The weather does not touch them.", menu)
        return
    tone = "bad" if elements.is_exposed(rules, campaign, creature) else "warn"
    menu = _moves(creature, friends, "into shelter", is_out=False)
    yield Chip(f"out in the {campaign.clock.weather.lower()}", tone, sky.effect, menu)


def _moves(
    creature: Creature, friends: Sequence[Creature], where: str, is_out: bool
) -> list[Control]:
    menu = [Control(f"Go {where}", shelter.shelter.call([ref(creature)], is_out))]
    if len(friends) > 1 and creature in friends:
        everyone = [ref(each) for each in friends]
        menu.append(Control(f"Everyone goes {where}", shelter.shelter.call(everyone, is_out)))
    return menu

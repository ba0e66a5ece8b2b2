"""The buttons and chips that the window shows for this game."""

from collections.abc import Iterator

from refscreen.engine.display import TARGET, Chip, Control, ref
from refscreen.games import fear
from refscreen.games.jaundice import book, people, skills, wounds
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature


def _checks(creature: Creature) -> Iterator[Control]:
    who = ref(creature)

    def entry(name: str, title: str) -> Control:
        bonus = sum(value for value, _ in skills.terms(creature, name))
        return Control(title, ("check", who, name), detail=f"{bonus:+}")

    yield from (entry(name, name) for name in skills.ranks(creature))
    families: dict[str, list[Control]] = {}
    for name in book.rules().skills:
        family, _, own = name.rpartition(", ")
        families.setdefault(family or "Others", []).append(entry(name, own))
    yield Control(
        "Any skill", menu=[Control(family, menu=entries) for family, entries in families.items()]
    )
    yield Control("With a modifier, or training…", (who,), page="Character")


def _injuries(creature: Creature) -> Iterator[Control]:
    who = ref(creature)
    for name, injury in book.rules().injuries.items():
        facts = (
            "dead" if injury.kills else wounds.WOUNDS.shown(injury.quarters),
            "bleeds" * injury.bleeds,
            "permanent" * injury.permanent,
        )
        yield Control(
            name, ("wound", who, name), detail=", ".join(str(each) for each in facts if each)
        )
    yield Control("Bleedout…", ("bleed", who), form=True)
    yield Control(
        "A secret bite…",
        ("bite", who),
        form=True,
        initial={"Turns": str(wounds.usual_incubation(creature))},
    )


def for_row(campaign: Campaign, creature: Creature) -> Iterator[Control]:
    who = ref(creature)
    if not creature.alive:
        return
    yield Control("Check", icon="dice-multiple", menu=list(_checks(creature)))
    yield Control("Wound", menu=list(_injuries(creature)))
    yield Control("Sleep", ("sleep", who), "sleep", "Give up this turn to sleep", minor=True)
    if any(each.has("Bleedout") for each in campaign.present()):
        yield Control(
            "Bind wounds", ("bind", who, TARGET), "medical-bag", "Then click who is bleeding"
        )
    if people.followers(campaign, creature):
        orders = [Control(each.title(), ("order", who, each)) for each in people.ORDERS]
        yield Control("Followers", icon="account-group", tip="The follower roll", menu=orders)
    yield from fear.controls(creature)


def marks(campaign: Campaign, creature: Creature) -> Iterator[Chip]:
    if creature.counters.get("rolled"):
        yield Chip("has rolled", "dead", "They have had this turn's roll.")
    if creature.counters.get("led"):
        yield Chip("has led", "dead", "They have had this turn's follower roll.")
    if flaws := "\n".join(people.standing_flaws(campaign, creature)):
        yield Chip("over a limit", "warn", flaws)
    if len(people.followers(campaign, creature)) >= people.SUPPLY_TROUBLE:
        yield Chip(
            "supplies", "warn", "With so many followers, someone must spend time on their supplies."
        )

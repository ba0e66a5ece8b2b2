"""Simple gear (house rule): an item helps some skills, or gives light or warmth."""

from msgspec.structs import replace

from refscreen.base import remarks
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted, without_article
from refscreen.content.ruleset import Ruleset
from refscreen.engine.context import CreatureRef
from refscreen.games.jaundice.rulebook.survival import Dangers, Survival, covers, short_name
from refscreen.model.creature import Creature, Item
from refscreen.model.events import Did

LIGHT = "light"
WARMTH = "warmth"
MOST_CARRIED = 50


def names(rules: Ruleset) -> list[str]:
    """The names on the list of gear."""
    return [name for kinds in rules[Survival].gear.values() for name in kinds]


def roll_name(finder: CreatureRef) -> str:
    """Rolls which piece of gear someone comes by."""
    listed = names(finder.rules)
    roll = finder.ctx.roll(f"d{len(listed)}", "Which gear", by=finder, unasked=True)
    return listed[roll.total - 1]


def make(rules: Ruleset, name: str) -> Item:
    """The item of that name. One that the list does not know does nothing."""
    return _listed(rules, name) or Item(name)


def _listed(rules: Ruleset, name: str) -> Item | None:
    spellings = (name.casefold(), without_article(name).casefold())
    for kinds in rules[Survival].gear.values():
        for usual, kind in kinds.items():
            for known in (usual, *kind.also):
                if known.casefold() in spellings:
                    return Item(known, traits=kind.traits, uses=kind.uses)
    return None


def from_loot(rules: Ruleset, text: str) -> Item:
    """The item that a piece of loot names, with any remark as its private note."""
    name, remark = remarks.split(text, lambda start: _listed(rules, start) is not None)
    return replace(_listed(rules, name) or Item(remarks.as_a_name(name)), secret=remark)


def add(creature: CreatureRef, thing: Item | str) -> Item:
    """Gives someone an item, or the gear of that name, without a word in the log."""
    if len(creature.record.items) >= MOST_CARRIED:
        raise Refused(f"{creature.name} can carry at most {MOST_CARRIED} things.")
    item = make(creature.rules, thing) if isinstance(thing, str) else thing
    creature.change(items=(*creature.record.items, item))
    return item


def remove(creature: CreatureRef, item: Item) -> None:
    carried = list(creature.record.items)
    carried.remove(item)
    creature.change(items=tuple(carried))


def has(creature: Creature, trait: str) -> bool:
    """Whether they carry something with that trait."""
    return any(trait in item.traits for item in creature.items)


def best_for(creature: Creature, skill: str) -> Item | None:
    """The one item that helps them with a skill. One that is never used up comes first."""
    helpful = (item for item in creature.items if covers(item.traits, skill))
    return min(helpful, key=lambda item: item.uses, default=None)


def use(creature: CreatureRef, item: Item) -> None:
    """Spends one of an item's uses, if they are counted, and carries on the last line."""
    if not item.uses:
        return
    remove(creature, item)
    if item.used + 1 < item.uses:
        add(creature, replace(item, used=item.used + 1))
    else:
        creature.tell_more(f" {item.name}: used up.", event=Did(creature.id, "use up", item.name))


def described(rules: Ruleset, item: Item) -> str:
    """Its name, with what it does."""
    does = facts(rules, item)
    return f"{item.name} ({does})" if does else item.name


def facts(rules: Ruleset, item: Item) -> str:
    """What it does, in a few words."""
    words = []
    for trait in item.traits:
        if trait in (LIGHT, WARMTH):
            words.append(trait)
        else:
            words.append(f"{rules[Dangers].gear_bonus:+} {short_name(trait)}")
    if item.uses:
        words.append(counted(item.uses - item.used, "use"))
    return ", ".join(words)

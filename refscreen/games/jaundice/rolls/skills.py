"""Skills: their names, their ranks, and what they add to a roll."""

from typing import Annotated

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed, quoted
from refscreen.content.ruleset import Ruleset
from refscreen.engine.context import CreatureRef
from refscreen.engine.params.plain import Text
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.model.creature import Creature
from refscreen.model.names import matches
from refscreen.model.state import State, replace

KNOWLEDGE = "Knowledge"
ARCHAIC = "Melee, Archaic"
ARCHAIC_KINDS = ("Melee, Edged", "Melee, Blunt", "Melee, Bare Fisted")
Terms = list[tuple[int, str]]
"""What is added to a roll, and why."""
SkillName = Annotated[str, Text(suggest=lambda ctx: [*ctx.rules[book.Rules].skills, *book.STATS])]


class Skills(State, frozen=True):
    """Ranks by skill, and progress toward the next level by skill or stat. Neither holds a 0."""

    name = "skills"
    is_prepared = True

    ranks: dict[str, int] = {}
    progress: dict[str, int] = {}


def find(rules: Ruleset, typed: str, creature: Creature) -> str:
    """The stat's key or the skill's name that was typed.

    `Handguns` will do, and so will `Knowledge, Anything`.
    """
    family, _, subject = (part.strip() for part in typed.partition(","))
    names = [*book.STATS, *dict.fromkeys([*rules[book.Rules].skills, *ranks(creature)])]
    found = matches(typed, ((name, name) for name in names))
    if family.lower() == KNOWLEDGE.lower() and subject:
        return next(
            (name for name, _ in found if name.lower() == typed.lower()), f"{KNOWLEDGE}, {subject}"
        )
    short = (subject or typed).lower().replace("pistols", "handguns")
    found = found or _by_short_name(short, names)
    if not found:
        raise Refused(f"There is no skill or stat called {quoted(typed)}.")
    if len(found) > 1:
        options = listed((name for _, name in found), "or")
        raise Refused(f"{quoted(typed)} could be {options}.")
    return found[0][1]


def _by_short_name(typed: str, names: list[str]) -> list[tuple[str, str]]:
    """Like `matches`, without the families. Two skills may have one short name."""
    shortened = [(name.rpartition(", ")[2], name) for name in names]
    exact = [pair for pair in shortened if pair[0].lower() == typed]
    return exact or matches(typed, shortened)


def title(name: str) -> str:
    """The name as it is shown, since a stat's key is in lower case."""
    return name[0].upper() + name[1:]


def ranks(creature: Creature) -> dict[str, int]:
    return dict(creature.states[Skills].ranks)


def _without_zeros(numbers: dict[str, int]) -> dict[str, int]:
    return {name: number for name, number in numbers.items() if number}


def level(creature: Creature, name: str) -> int:
    """A stat's value, or a skill's rank."""
    if name in book.STATS:
        return creature.values[name]
    return creature.states[Skills].ranks.get(name, 0)


def set_level(creature: CreatureRef, name: str, new: int) -> None:
    if name in book.STATS:
        creature.set(**{name: new})
    else:
        old = creature.state(Skills)
        creature.put(replace(old, ranks=_without_zeros(old.ranks | {name: new})))


def progress(creature: Creature, name: str) -> int:
    return creature.states[Skills].progress.get(name, 0)


def set_progress(creature: CreatureRef, name: str, points: int) -> None:
    old = creature.state(Skills)
    creature.put(replace(old, progress=_without_zeros(old.progress | {name: points})))


def _has_sibling(creature: Creature, name: str) -> bool:
    """Whether they have a skill of the same family. Subjects of Knowledge are not related."""
    family, comma, _ = name.partition(",")
    return (
        bool(comma)
        and family != KNOWLEDGE
        and any(each.startswith(f"{family},") for each in ranks(creature))
    )


def terms(rules: Ruleset, creature: Creature, name: str, partner: str = ARCHAIC_KINDS[0]) -> Terms:
    """What a skill or a stat adds to a roll.

    An archaic weapon adds the two ranks, which is twice their mean with nothing to round.
    """
    numbers = rules[Numbers]
    own = level(creature, name)
    if name in book.STATS:
        return [(numbers.stat_bonus * own, title(name))]
    if name == ARCHAIC and (own or level(creature, partner)):
        return [(own, "Archaic"), (level(creature, partner), partner.partition(", ")[2])]
    if own:
        return [(2 * own, f"for rank {own}")]
    if _has_sibling(creature, name):
        return [(-numbers.related_penalty, "related skill")]
    return [(-numbers.untrained_penalty, "untrained")]


def grows_by_use(rules: Ruleset, name: str) -> bool:
    return rules[Numbers].growth_by_use and name.startswith(rules[book.Rules].passive)


def progress_needed(creature: Creature, name: str) -> int:
    """How much progress the next level takes."""
    return (level(creature, name) + 1) * (4 if name in book.STATS else 3)

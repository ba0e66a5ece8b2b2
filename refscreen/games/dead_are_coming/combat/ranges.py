"""Ranges. Each figure has one, from the party; it warns, and never forbids (house rule)."""

from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.creature_ref import CreatureRef
from refscreen.engine.params import Choice, Flags, Several
from refscreen.engine.wording import bad
from refscreen.games.dead_are_coming.combat import exertion
from refscreen.games.dead_are_coming.rulebook.book import RANGES
from refscreen.model.creature import Creature

_WAYS = (*RANGES, "nearer", "further", "unknown")


def of(creature: Creature) -> str:
    """Empty until the referee has set it."""
    step = creature.counters.get("range", 0)
    return RANGES[step - 1] if step else ""


def within(one: Creature, other: Creature, reach: str) -> bool:
    """Someone whose range is not set counts as Close to the party."""
    steps = [each.counters.get("range", 1) for each in (one, other)]
    return reach not in RANGES or abs(steps[0] - steps[1]) <= RANGES.index(reach)


@action(
    "range",
    "Set a range",
    "Fight",
    Several(until="|".join(_WAYS)),
    Choice("Range", _WAYS),
    Flags("Pace", ("running",)),
)
def set_range(
    ctx: Context, creatures: list[CreatureRef], way: str, running: frozenset[str]
) -> None:
    """Sets how far creatures are from the party. `nearer` and `further` are a Short move of one
    range, or `running` a Medium move of two, which takes the action. The Agile go one more."""
    overdone = False
    for creature in creatures:
        step = RANGES.index(way) + 1 if way in RANGES else 0
        if way in ("nearer", "further"):
            by = (1 + bool(running) + creature.is_("agile")) * (-1 if way == "nearer" else 1)
            step = max(1, min(len(RANGES), (creature.counter("range") or 1) + by))
            creature.attempts(Ability.MOVE)
            overdone |= not exertion.move(creature, bool(running))
        creature.count(range=step)
    first = creatures[0]
    others = f" and {len(creatures) - 1} more" if creatures[1:] else ""
    problem = "no move left" if overdone else ""
    if running and first.has("Encumbered"):
        problem = "though Encumbered"
    ctx.log(
        first,
        f"{others}: range {of(first.record).title() or 'not kept'}",
        bad(f" ({problem})") if problem else "",
        ".",
    )
    for creature in creatures[1:]:
        if creature.id in ctx.marks:
            ctx.log(" ", creature, " is among them.", follows=True)
    _clear_the_air(ctx)


def _clear_the_air(ctx: Context) -> None:
    """A stench sickens only while its source is within Short range."""
    for creature in ctx.refs(ctx.campaign.present()):
        held = creature.record.condition("Nauseated")
        source = ctx.campaign.creatures.get(held.source) if held else None
        if source and not within(creature.record, source, "short"):
            creature.lose("Nauseated")
            creature.tell(" is no longer Nauseated.", of="Nauseated")

"""What follows from a change in a creature, whatever brought it about."""

from refscreen.engine.figure import Figure
from refscreen.engine.wording import bad
from refscreen.games.dead_are_coming.body import death, harm
from refscreen.games.dead_are_coming.combat import specials
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.people import bands, leaders
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days
from refscreen.model import presence
from refscreen.model.creature import DEAD, Condition, Creature

RAGE_AT = 7
NO_DEX = "DEX 0"


def settle(figure: Figure, before: Creature) -> None:
    """Draws every consequence of the difference between `before` and the creature now."""
    _follow_dexterity(figure, before)
    carrying.weigh(figure, before)
    _follow_strength(figure, before)
    if figure.alive:
        _go_on_living(figure, before)
    elif before.alive:
        death.follow(figure)
        for key in specials.of(figure.now, "death"):
            specials.set_off(figure, key)
    leaders.settle(figure, before)


def _follow_dexterity(figure: Figure, before: Creature) -> None:
    if figure["dex"]:
        figure.lose("Paralyzed", NO_DEX)
    elif before.values["dex"]:
        figure.gain("Paralyzed", NO_DEX)
        figure.add(" ", bad("Paralyzed"), ".", of="Paralyzed")


def _follow_strength(figure: Figure, before: Creature) -> None:
    """STR 0 is death, and to give some back overrules it."""
    old = before.values["str"]
    if figure["str"] == 0 < old and figure.alive:
        death.declare(figure)
    elif old == 0 < figure["str"] and figure.lose(DEAD):
        figure.add(" No longer Dead.", of=DEAD)
    if figure["str"] == figure["max_str"]:
        figure.count(halved=0)
    if old <= RAGE_AT < figure["str"] and figure.is_("rages"):
        figure.lose("Enraged")


def _go_on_living(figure: Figure, before: Creature) -> None:
    if not before.alive:
        death.overrule(figure)
    _enrage(figure, before)
    if Condition("Injured") in figure.now.conditions:
        harm.start_bleeding(figure)
    _start_counts(figure, before)
    if presence.is_gone(figure.now) and not presence.is_gone(before):
        death.is_gone(figure)


def _enrage(figure: Figure, before: Creature) -> None:
    """One that was felled in a single blow rages if it comes back."""
    was_calm = not 0 < before.values["str"] <= RAGE_AT
    if figure.is_("rages") and was_calm and figure["str"] <= RAGE_AT and not figure.has("Enraged"):
        figure.gain("Enraged")
        figure.add(" ", bad("Enraged"), ": two attacks a round.", of="Enraged")


def _start_counts(figure: Figure, before: Creature) -> None:
    """Starts the counts toward Exhausted and a band's upkeep, where they are not running."""
    recovered = before.has("Exhausted") and not figure.has("Exhausted")
    if days.tires(figure.now) and (recovered or not _is_running(figure, "tires_at")):
        days.wake(figure)
    if bands.has_upkeep(figure.now) and not _is_running(figure, "week_at"):
        figure.count(week_at=figure.turn.now + book.WEEK)


def _is_running(figure: Figure, moment: str) -> bool:
    """One that comes due at this very second is still to be dealt with by the clock."""
    return moment in figure.now.counters and figure.counter(moment) >= figure.turn.now

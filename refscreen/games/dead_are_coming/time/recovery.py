"""What each kind of rest does for someone, when its time is up."""

from refscreen.actions.people import overrides
from refscreen.dice.notation import Pool
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.wording import Cause, bad, cause, fact, good, quiet
from refscreen.games.dead_are_coming.body import harm, scars
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days
from refscreen.games.fear import draining
from refscreen.model.events import Did

_LASTING = ("Phobia", "Distrustful")


def resting(ctx: Context) -> list[CreatureRef]:
    """Allies rest with their group."""
    return [each for each in ctx.friends() if not each.is_("zombie")]


def lost(creature: CreatureRef, key: str) -> int:
    return creature[f"max_{key}"] - creature[key]


def after_short_rest(ctx: Context) -> None:
    healing = [each for each in resting(ctx) if lost(each, "hp") and not _why_not_restored(each)]
    requests = [
        ctx.request(Pool(1, 6), "HP restored", each, what_for="Hit points restored")
        for each in healing
    ]
    rolls = dict(zip(healing, ctx.cup.throw(requests), strict=True))
    for creature in resting(ctx):
        if not _wakes_rested(creature):
            continue
        if creature in rolls:
            harm.mend(creature, "hp", rolls[creature].total, rolls[creature])
        else:
            creature.tell_more(quiet(" HP is already full."))


def after_long_rest(creature: CreatureRef, slept_hurt: bool, chooses: bool) -> None:
    """All HP, or d6 of a score if HP was full. Unless they choose, it is the one most lacking."""
    if not _wakes_from_sleep(creature):
        return
    if lost(creature, "hp"):
        harm.mend(creature, "hp", lost(creature, "hp"))
    if slept_hurt:
        return
    scores = {score.upper(): score for score in _restorable(creature)}
    if not scores:
        creature.tell_more(quiet(" Rested."))
        return
    label = next(iter(scores))
    if chooses:
        label = creature.ctx.choose(f"{creature.name} restores d6 of which score?", list(scores))
    roll = creature.ctx.roll(
        "d6",
        f"{label} restored",
        by=creature,
        what_for=f"{book.SCORE_NAMES[scores[label]]} restored",
    )
    harm.mend(creature, scores[label], roll.total, roll)


def after_safe_night(creature: CreatureRef) -> None:
    """A Long Rest that asks nothing, and writes no line for someone who has nothing to regain."""
    heals = creature.rules[book.Numbers].safe_nights
    if heals and any(lost(creature, key) for key in book.BARS):
        after_long_rest(creature, slept_hurt=lost(creature, "hp") > 0, chooses=False)
        return
    _sleep(creature)
    days.stand_up(creature)
    if not _why_not_restored(creature):
        draining.restore(creature)
        if creature.lose("Exhausted"):
            creature.tell(" sleeps, and is ", good("no longer Exhausted"), ".", of="Exhausted")


def after_full_rest(creature: CreatureRef) -> None:
    if scars.needs_treatment(creature.rules, creature.record):
        scars.treat.rule(creature.ctx, creature)
    if not _wakes_from_sleep(creature):
        return
    for key in ("hp", *_restorable(creature)):
        if lost(creature, key):
            harm.mend(creature, key, lost(creature, key))
    creature.tell_more(quiet(" Rested."))
    for name in filter(creature.has, _LASTING):
        creature.ctx.offer(f"Clear {name}", overrides.clear.call(creature, name))


def _why_not_restored(creature: CreatureRef) -> Cause | None:
    """Why a rest will restore nothing."""
    if any(
        each.name == "Injured" and each.cause != scars.TREATED
        for each in creature.record.conditions
    ):
        return cause("Injured", "Injured and untreated")
    lacks = [each.cause for each in creature.record.conditions if each.name == "Deprived"]
    if not lacks:
        return None
    named = ", ".join(filter(None, lacks))
    return cause("Deprived", f"Deprived ({named})" if named else "")


def _wakes_rested(creature: CreatureRef) -> bool:
    """Opens their line in the log. The treated stand up even if nothing is restored."""
    creature.tell(":")
    if creature.lose("Injured", scars.TREATED):
        stood = Did(creature.id, "stand up")
        creature.tell_more(" ", good("Back on their feet"), ".", of="Injured", event=stood)
    if why := _why_not_restored(creature):
        # The words that stand in take the tone of the first part.
        in_vain = (quiet(" "), bad(str(why)), ", so nothing is restored.")
        creature.tell_more(fact(why.condition, in_vain, otherwise=" Rested."))
    return not why


def _is_comforted(creature: CreatureRef) -> bool:
    """Whether they have their Personal Item, or need none."""
    needs_one = {
        "survivors": creature.record.kind == "Survivor",
        "followers": creature.is_("survivor"),
        "nobody": False,
    }[creature.rules[book.Numbers].personal_item]
    return not needs_one or carrying.carries(creature.record, "personal")


def _sleep(creature: CreatureRef) -> None:
    """What sleep does even for the Deprived."""
    days.wake(creature)
    if _is_comforted(creature) and any(
        each.ends == "comfort" for each in scars.borne(creature.rules, creature.record)
    ):
        solace = "in peace"
        if carrying.carries(creature.record, "personal"):
            solace = "with their Personal Item"
        creature.tell(f" spends hours {solace}.", of="Deprived")
        scars.lift(creature, "comfort")


def _wakes_from_sleep(creature: CreatureRef) -> bool:
    _sleep(creature)
    if not _wakes_rested(creature):
        return False
    draining.restore(creature)
    if creature.lose("Exhausted"):
        creature.tell_more(" ", good("No longer Exhausted"), ".", of="Exhausted")
    return True


def _restorable(creature: CreatureRef) -> list[str]:
    """The scores that a rest can raise, the one that has lost most first."""
    scores = [score for score in book.SCORES if lost(creature, score)]
    if "wil" in scores and not _is_comforted(creature):
        scores.remove("wil")
        creature.tell_more(" ", bad("No Personal Item"), ", so no WIL.")
    return sorted(scores, key=lambda score: -lost(creature, score))

"""What each kind of rest does for someone, when its time is up."""

from refscreen.dice.notation import Pool
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.turn import Turn
from refscreen.engine.wording import Cause, bad, cause, fact, good, quiet
from refscreen.games import fear
from refscreen.games.dead_are_coming.body import harm, scars
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days

_LASTING = ("Phobia", "Distrustful")


def resting(turn: Turn) -> list[Figure]:
    return [each for each in turn.party() if not each.is_("zombie")]


def lost(figure: Figure, key: str) -> int:
    return figure[f"max_{key}"] - figure[key]


def after_short_rest(turn: Turn) -> None:
    healing = [each for each in resting(turn) if lost(each, "hp") and not _obstacle(each)]
    wants = [turn.want(Pool(1, 6), "HP restored", each) for each in healing]
    rolls = dict(zip(healing, turn.cup.throw(wants), strict=True))
    for figure in resting(turn):
        if not _wakes_rested(figure):
            continue
        if figure in rolls:
            harm.mend(figure, "hp", rolls[figure].total, rolls[figure])
        else:
            figure.add(quiet(" HP is already full."))


def after_long_rest(figure: Figure, slept_hurt: bool, chooses: bool) -> None:
    """All HP, or d6 of a score if HP was full. Unless they choose, it is the one most lacking."""
    if not _wakes_from_sleep(figure):
        return
    if lost(figure, "hp"):
        harm.mend(figure, "hp", lost(figure, "hp"))
    if slept_hurt:
        return
    scores = [score.upper() for score in _restorable(figure)]
    if not scores:
        figure.add(quiet(" Rested."))
        return
    score = scores[0]
    if chooses:
        score = figure.turn.choose(f"{figure.name} restores d6 of which score?", scores)
    roll = figure.turn.roll("d6", f"{score} restored", by=figure)
    harm.mend(figure, score.lower(), roll.total, roll)


def after_safe_night(figure: Figure) -> None:
    """A Long Rest that asks nothing, and writes no line for someone who has nothing to regain."""
    if any(lost(figure, key) for key in book.BARS):
        after_long_rest(figure, slept_hurt=lost(figure, "hp") > 0, chooses=False)
        return
    _sleep(figure)
    days.stand_up(figure)
    if not _obstacle(figure):
        fear.restore(figure)
        if figure.lose("Exhausted"):
            figure.tell(" sleeps, and is ", good("no longer Exhausted"), ".", of="Exhausted")


def after_full_rest(figure: Figure) -> None:
    if scars.needs_treatment(figure.now):
        scars.treat.rule(figure.turn, figure)
    if not _wakes_from_sleep(figure):
        return
    for key in ("hp", *_restorable(figure)):
        if lost(figure, key):
            harm.mend(figure, key, lost(figure, key))
    figure.add(quiet(" Rested."))
    for name in filter(figure.has, _LASTING):
        figure.turn.offer(f"Clear {name}", "clear", ref(figure), name)


def _obstacle(figure: Figure) -> Cause | None:
    """Why a rest will restore nothing."""
    if any(
        each.name == "Injured" and each.cause != scars.TREATED for each in figure.now.conditions
    ):
        return cause("Injured", "Injured and untreated")
    lacks = [each.cause for each in figure.now.conditions if each.name == "Deprived"]
    if not lacks:
        return None
    named = ", ".join(filter(None, lacks))
    return cause("Deprived", f"Deprived ({named})" if named else "")


def _wakes_rested(figure: Figure) -> bool:
    """Opens their line in the log. The treated stand up even if nothing is restored."""
    figure.tell(":")
    if figure.lose("Injured", scars.TREATED):
        figure.add(" ", good("Back on their feet"), ".", of="Injured")
    if why := _obstacle(figure):
        # The words that stand in take the tone of the first part.
        in_vain = (quiet(" "), bad(str(why)), ", so nothing is restored.")
        figure.add(fact(why.condition, in_vain, otherwise=" Rested."))
    return not why


def _is_comforted(figure: Figure) -> bool:
    """Only a player's survivor has a Personal Item to miss."""
    return figure.now.kind != "Survivor" or carrying.carries(figure.now, "personal")


def _sleep(figure: Figure) -> None:
    """What sleep does even for the Deprived."""
    days.wake(figure)
    if _is_comforted(figure) and any(each.ends == "comfort" for each in scars.borne(figure.now)):
        solace = (
            "with their Personal Item" if carrying.carries(figure.now, "personal") else "in peace"
        )
        figure.tell(f" spends hours {solace}.", of="Deprived")
        scars.lift(figure, "comfort")


def _wakes_from_sleep(figure: Figure) -> bool:
    _sleep(figure)
    if not _wakes_rested(figure):
        return False
    fear.restore(figure)
    if figure.lose("Exhausted"):
        figure.add(" ", good("No longer Exhausted"), ".", of="Exhausted")
    return True


def _restorable(figure: Figure) -> list[str]:
    """The scores that a rest can raise, the one that has lost most first."""
    scores = [score for score in book.SCORES if lost(figure, score)]
    if "wil" in scores and not _is_comforted(figure):
        scores.remove("wil")
        figure.add(" ", bad("No Personal Item"), ", so no WIL.")
    return sorted(scores, key=lambda score: -lost(figure, score))

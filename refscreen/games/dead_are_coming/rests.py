"""The three rests, and who gets what from them."""

from refscreen.actions import turn_order
from refscreen.dice.notation import Pool
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import Choice
from refscreen.engine.turn import Turn
from refscreen.engine.wording import Cause, bad, cause, fact, good, quiet
from refscreen.errors import Refused
from refscreen.games import fear
from refscreen.games.dead_are_coming import book, days, gear, harm, scars, waiting
from refscreen.model.campaign import Campaign
from refscreen.model.clock import DAY

_LASTING = ("Phobia", "Distrustful")


def _resting(turn: Turn) -> list[Figure]:
    return [each for each in turn.party() if not each.is_("zombie")]


def _lost(figure: Figure, key: str) -> int:
    return figure[f"max_{key}"] - figure[key]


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


def _short(turn: Turn) -> None:
    turn.log("The party takes a Short Rest.", public=True)
    began = turn.now
    waiting.pass_turns(turn, book.TURN)
    if turn.now < began + book.TURN:
        turn.log("The rest is cut short.", public=True)
        return
    resting = _resting(turn)
    healing = [each for each in resting if _lost(each, "hp") and not _obstacle(each)]
    wants = [turn.want(Pool(1, 6), "HP restored", each) for each in healing]
    rolls = dict(zip(healing, turn.cup.throw(wants), strict=True))
    for figure in resting:
        if not _wakes_rested(figure):
            continue
        if figure in rolls:
            harm.mend(figure, "hp", rolls[figure].total, rolls[figure])
        else:
            figure.add(quiet(" HP is already full."))


def resumable(campaign: Campaign) -> int:
    """The seconds left of a Long Rest that was interrupted less than a watch ago."""
    counters = campaign.party.counters
    recent = campaign.clock.seconds - counters.get("rest_broken_at", 0) < book.WATCH
    return counters.get("rest_left", 0) if recent else 0


def _long(turn: Turn) -> None:
    left = resumable(turn.campaign)
    turn.log("The party rests on." if left else "The party takes a Long Rest.", public=True)
    if not left:
        for figure in _resting(turn):
            figure.count(slept_hurt=int(_lost(figure, "hp") > 0))
    end = turn.now + (left or book.WATCH)
    _hold_off_exhaustion(turn, end)
    waiting.pass_watches(turn, end - turn.now, checked=left)
    turn.count(rest_left=end - turn.now, rest_broken_at=turn.now if turn.now < end else 0)
    if turn.now < end:
        turn.log(f"The rest is interrupted, with {turn.game.duration(end - turn.now)} to go.")
        turn.offer("Rest on", "rest", "long")
        return
    for figure in _resting(turn):
        if _wakes_from_sleep(figure):
            _long_benefit(figure)


def _hold_off_exhaustion(turn: Turn, end: int) -> None:
    """Nobody becomes Exhausted in the middle of the sleep that would prevent it."""
    for figure in _resting(turn):
        figure.count(tires_at=max(figure.counter("tires_at"), end + 1))


def _wakes_from_sleep(figure: Figure) -> bool:
    days.wake(figure)
    fear.restore(figure)
    comforted = gear.carries(figure.now, "personal")
    if comforted and any(each.ends == "comfort" for each in scars.borne(figure.now)):
        figure.tell(" spends hours with their Personal Item.", of="Deprived")
        scars.lift(figure, "comfort")
    if not _wakes_rested(figure):
        return False
    if figure.lose("Exhausted"):
        figure.add(" ", good("No longer Exhausted"), ".", of="Exhausted")
    return True


def _restorable(figure: Figure) -> list[str]:
    """The scores that a rest can raise, the one that has lost most first."""
    scores = [score for score in book.SCORES if _lost(figure, score)]
    if "wil" in scores and not gear.carries(figure.now, "personal"):
        scores.remove("wil")
        figure.add(" ", bad("No Personal Item"), ", so no WIL.")
    return sorted(scores, key=lambda score: -_lost(figure, score))


def _long_benefit(figure: Figure) -> None:
    turn, slept_hurt = figure.turn, figure.counter("slept_hurt")
    figure.count(slept_hurt=0)
    if _lost(figure, "hp"):
        harm.mend(figure, "hp", _lost(figure, "hp"))
    if slept_hurt:
        return
    if scores := [score.upper() for score in _restorable(figure)]:
        score = turn.choose(f"{figure.name} restores d6 of which score?", scores)
        roll = turn.roll("d6", f"{score} restored", by=figure)
        harm.mend(figure, score.lower(), roll.total, roll)
    else:
        figure.add(quiet(" Rested."))


def _full(turn: Turn) -> None:
    if not turn.campaign.party.safe:
        raise Refused("A Full Rest needs a safe place: mark the party as somewhere safe first.")
    turn.log("The party takes a Full Rest.", public=True)
    if not waiting.live_quietly(turn, book.WEEK):
        turn.log("The rest is cut short.", public=True)
        return
    for figure in _resting(turn):
        _full_benefit(figure)


def stay(turn: Turn, seconds: int) -> None:
    """Quiet days somewhere safe, and the longest rest that fits in them."""
    if seconds >= book.WEEK:
        _full(turn)
    elif waiting.live_quietly(turn, seconds) and seconds >= book.WATCH:
        for figure in _resting(turn):
            figure.count(slept_hurt=int(seconds < 2 * DAY and _lost(figure, "hp") > 0))
            if _wakes_from_sleep(figure):
                _long_benefit(figure)


def _full_benefit(figure: Figure) -> None:
    if scars.needs_treatment(figure.now):
        scars.treat.rule(figure.turn, figure)
    if not _wakes_from_sleep(figure):
        return
    for key in ("hp", *_restorable(figure)):
        if _lost(figure, key):
            harm.mend(figure, key, _lost(figure, key))
    figure.add(quiet(" Rested."))
    for name in filter(figure.has, _LASTING):
        figure.turn.offer(f"Clear {name}", "clear", ref(figure), name)


@action(
    "rest", "Rest", "Time", Choice("Kind", ("short", "long", "full")), obstacle=turn_order.in_fight
)
def rest(turn: Turn, kind: str) -> None:
    """The whole party rests. Short is a turn, for d6 HP. Long is a watch, for all HP, or d6 of
    a score if HP was full. Full is a week somewhere safe, for everything."""
    days.mind_the_dying(turn, book.TURN if kind == "short" else book.WATCH)
    {"short": _short, "long": _long, "full": _full}[kind](turn)

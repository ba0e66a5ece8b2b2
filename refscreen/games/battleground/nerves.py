"""The Morale and Gut checks that zombies force on the living."""

from collections.abc import Sequence

from refscreen.dice.notation import Pool
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import Choice, Several, Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, summed, verdict
from refscreen.errors import Refused
from refscreen.games import fear
from refscreen.games.battleground import book
from refscreen.model.creature import Creature

GRIEF = 3
_STEELED, _SHAKEN = 1, 2
_CAUSES = ("approach", "turned")


def handicaps(living: Creature, zombie: Creature | None = None) -> list[tuple[int, str]]:
    """Low is good here, so a penalty is added."""
    grieving = zombie is not None and living.counters.get(f"knew_{zombie.id}") == _SHAKEN
    return [
        (GRIEF * grieving, "knew them"),
        *((-value, why) for value, why in fear.hindrances(living)),
    ]


def _require_humans(figures: Sequence[Figure], key: str) -> None:
    if stranger := next(
        (each for each in figures if not (book.is_human(each.now) and each.alive)), None
    ):
        raise Refused(f"{stranger.name} makes no {key.title()} checks.")


def _checks(figures: Sequence[Figure], key: str, half: bool, reason: str) -> list[bool]:
    turn, title = figures[0].turn, f"{'half ' * half}{key.title()} check"
    _require_humans(figures, key)
    targets = [each[key] // (1 + half) for each in figures]
    wants = [
        turn.want(Pool(1, 20), f"{title} against {target}", each, reason, test=True)
        for each, target in zip(figures, targets, strict=True)
    ]
    results = []
    for figure, target, roll in zip(figures, targets, turn.cup.throw(wants), strict=True):
        total, working = summed(roll, handicaps(figure.now))
        results.append(total <= target if roll.called is None else roll.called)
        figure.tell(
            f", {reason}: {title}",
            working if roll.faces else "",
            f" against {target} ",
            verdict(results[-1]),
            ".",
        )
    return results


@action("morale", "Check Morale", "Fight", Several(until="|".join(_CAUSES)), Choice("Why", _CAUSES))
def morale(turn: Turn, figures: list[Figure], cause: str) -> None:
    """Each must pass to `approach` a zombie in sight. When a comrade has `turned`, the best of the
    group checks for all, and on a failure they break and run for an action."""
    figures = [each for each in figures if each.alive] or figures
    _require_humans(figures, "morale")
    if cause == "approach":
        for figure, passed in zip(
            figures, _checks(figures, "morale", False, "to approach"), strict=True
        ):
            figure.lose("Wary") if passed else figure.gain("Wary")
    elif not _checks(
        [max(figures, key=lambda each: each["morale"])], "morale", False, "for the group"
    )[0]:
        for figure in figures:
            figure.gain("Broken")
        turn.log(" They all ", bad("break and run"), " for an action.", public=True, follows=True)


@action("recognise", "Face someone they knew", "Fight", Who(), Who("Zombie"))
def recognise(turn: Turn, figure: Figure, zombie: Figure) -> None:
    """A half Morale check, once a battle. On a failure they are at +3 against that zombie."""
    if not book.is_zombie(zombie.now):
        raise Refused(f"{zombie.name} is not a zombie.")
    if figure.counter(f"knew_{zombie.id}"):
        raise Refused(f"{figure.name} has made that check in this battle.")
    (passed,) = _checks([figure], "morale", True, "facing someone they knew")
    figure.count(**{f"knew_{zombie.id}": _STEELED if passed else _SHAKEN})
    if not passed:
        figure.add(" ", bad(f"+{GRIEF}"), " on all rolls against ", zombie, " in this battle.")


@action("gut", "Search a zombie", "Fight", Who())
def gut(turn: Turn, figure: Figure) -> None:
    """A half Gut check, to bring themselves to search an Immobile zombie."""
    _checks([figure], "gut", True, "to search it")

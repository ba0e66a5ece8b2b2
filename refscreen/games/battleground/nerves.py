"""The Morale and Gut checks that zombies force on the living."""

from collections.abc import Sequence

from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.actors import (
    Actor,
    Actors,
    alive_first,
    preferring,
    say_who_is_left_out,
    those_who_count,
)
from refscreen.engine.deeds import Deed
from refscreen.engine.figure import Figure
from refscreen.engine.params import Choice, Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, verdict
from refscreen.games import fear
from refscreen.games.battleground import kinds, rolls
from refscreen.model.creature import Creature

GRIEF = 3
_STEELED, _SHAKEN = 1, 2
_KNEW = "knew_"
_CAUSES = ("approach", "turned")


def has_faced(living: Creature, zombie: Creature) -> bool:
    """Whether they have checked, in this battle, for having known it alive."""
    return _knew(zombie) in living.counters


def _knew(zombie: Creature) -> str:
    return f"{_KNEW}{zombie.id}"


def forget_faces(figure: Figure) -> None:
    figure.count(**{key: 0 for key in figure.now.counters if key.startswith(_KNEW)})


def handicaps(living: Creature, zombie: Creature | None = None) -> rolls.Terms:
    grieving = zombie is not None and living.counters.get(_knew(zombie)) == _SHAKEN
    return [
        (GRIEF * grieving, "knew them"),
        *((-value, why) for value, why in fear.hindrances(living)),
    ]


def _check(figure: Figure, key: str, reason: str, half: bool = False) -> rolls.Check:
    if not kinds.is_human(figure.now):
        raise Refused(f"{figure.name} makes no {key.title()} checks.")
    title, target = f"{'half ' * half}{key.title()} check", figure[key] // (2 if half else 1)
    return rolls.Check(figure, title, reason, target, handicaps(figure.now))


def _without_animals(figures: Sequence[Figure]) -> list[Figure]:
    return preferring(figures, lambda each: each.now.kind != "Animal")


def _comrades(figures: Sequence[Figure]) -> list[Figure]:
    """Those of a group who check together, and break together."""
    return those_who_count(_without_animals(figures), Deed.RESIST)


def morale_checks(figures: Sequence[Figure], cause: str) -> list[rolls.Check]:
    """One check each to approach. For a turning, that of whoever is likeliest to pass."""
    if cause == "approach":
        humans = alive_first(_without_animals(figures))
        return [_check(each, "morale", "to approach") for each in humans]
    checks = [_check(each, "morale", "for the group") for each in _comrades(figures)]
    return [max(checks, key=lambda each: (each.chance, each.target))]


def recognition_check(figure: Figure, zombie: Figure) -> rolls.Check:
    if not kinds.is_zombie(zombie.now):
        raise Refused(f"{zombie.name} is not a zombie.")
    if has_faced(figure.now, zombie.now):
        raise Refused(f"{figure.name} has made that check in this battle.")
    return _check(figure, "morale", "facing someone they knew", half=True)


def gut_check(figure: Figure) -> rolls.Check:
    return _check(figure, "gut", "to search it", half=True)


def _make(turn: Turn, checks: Sequence[rolls.Check]) -> list[bool]:
    results = []
    for check, (passed, working) in zip(checks, rolls.throw(turn, checks), strict=True):
        against = f" against {check.target} "
        check.figure.tell(
            f", {check.reason}: {check.title}", working, against, verdict(passed), "."
        )
        results.append(passed)
    return results


@action(
    "morale",
    "Check Morale",
    "Fight",
    Actors(until="|".join(_CAUSES), deed=Deed.RESIST),
    Choice("Why", _CAUSES),
)
def morale(turn: Turn, figures: list[Figure], cause: str) -> None:
    """Each must pass to `approach` a zombie in sight. When a comrade has `turned`, the best of the
    group checks for all, and on a failure they break and run for an action."""
    checks = morale_checks(figures, cause)
    if cause == "turned":
        say_who_is_left_out(_without_animals(figures), _comrades(figures), Deed.RESIST)
    results = _make(turn, checks)
    if cause == "approach":
        for check, passed in zip(checks, results, strict=True):
            if passed:
                check.figure.lose("Wary")
            else:
                check.figure.gain("Wary")
    elif not all(results):
        for figure in _comrades(figures):
            if figure.alive:
                figure.gain("Broken")
        checks[0].figure.add(" They all ", bad("break and run"), " for an action.", of="Broken")


@action("recognise", "Face someone they knew", "Fight", Actor(deed=Deed.RESIST), Who("Zombie"))
def recognise(turn: Turn, figure: Figure, zombie: Figure) -> None:
    """A half Morale check, once a battle. On a failure they are at +3 against that zombie."""
    (passed,) = _make(turn, [recognition_check(figure, zombie)])
    figure.count(**{_knew(zombie.now): _STEELED if passed else _SHAKEN})
    if not passed:
        figure.add(" ", bad(f"+{GRIEF}"), " on all rolls against ", zombie, " in this battle.")


@action("gut", "Search a zombie", "Fight", Actor())
def gut(turn: Turn, figure: Figure) -> None:
    """A half Gut check, to bring themselves to search an Immobile zombie."""
    _make(turn, [gut_check(figure)])

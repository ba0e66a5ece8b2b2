"""Dying, and coming back as one of them."""

from refscreen.actions import roster
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad
from refscreen.errors import Refused
from refscreen.games.dead_are_coming import book, foes

USUAL_BITER = "Sluggish"


def kill(figure: Figure, how: str = "") -> None:
    turn, infection = figure.turn, figure.now.condition("Infected")
    figure.change(conditions=(infection,) if infection else ())
    figure.gain("Dead")
    fate = "is destroyed" if {"zombie", "band"} & set(figure.now.traits) else "dies"
    turn.log(figure, " ", bad(fate), how and f" {how}", ".", public=True, about=figure.id)
    if figure.in_party:
        turn.interrupted = True
        _offer_stress(turn)
    if infection:
        turn.offer("They rise", "rise", ref(figure))


def _offer_stress(turn: Turn) -> None:
    if witnesses := turn.party():
        turn.offer("Stress for the witnesses", "stress", *map(ref, witnesses), "d4")


def turn_zombie(figure: Figure) -> None:
    """They keep their name, and take the stat block of what bit them."""
    turn, infection = figure.turn, figure.now.condition("Infected")
    biter = infection.detail if infection else ""
    pattern = foes.pattern(biter if biter in book.bestiary() else USUAL_BITER)
    was_in_party = figure.in_party
    figure.tell(" ", bad("turns"), " into a zombie.")
    if was_in_party:
        roster.change_side(turn, figure, "enemy")
    resources = {key: figure[key] for key in book.RESOURCES}
    figure.change(
        kind=pattern.kind,
        values={**pattern.values, **resources},
        traits=pattern.traits,
        attacks=pattern.attacks,
        conditions=(),
        counters={},
    )
    figure.add(f" Its stat block is the {pattern.kind}'s.")
    turn.interrupted = True
    if was_in_party:
        _offer_stress(turn)


@action("rise", "Turn into a zombie", "Creatures", Who())
def rise(turn: Turn, figure: Figure) -> None:
    """Makes someone a zombie now: the kind that infected them, or else a Sluggish."""
    if "zombie" in figure.now.traits:
        raise Refused(f"{figure.name} is already a zombie.")
    turn_zombie(figure)

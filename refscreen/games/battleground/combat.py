"""Close combat: two d20s, and the lower total wins."""

from refscreen.actions import overrides
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.actors import Actor
from refscreen.engine.deeds import Deed
from refscreen.engine.figure import Figure
from refscreen.engine.game import Field
from refscreen.engine.params import Settings
from refscreen.engine.turn import Turn
from refscreen.engine.wording import (
    aside,
    bad,
    cause,
    fact,
    good,
    headline,
    strong,
    summed,
    unmasking,
)
from refscreen.games.battleground import book, death, feeding, kinds, nerves, rolls, wounds
from refscreen.model.creature import Creature

_TERROR, _IMMOBILE = 2, 10
"""Added to a human's roll, and to an Immobile zombie's."""
FLOORS, MANGLES = 10, 15
"""The margins by which the living must win."""
_MODIFIERS = {key: Field(key, key.title(), -50, 50) for key in ("living", "zombie")}
Side = tuple[Figure, rolls.Terms]


def _living_terms(living: Creature, zombie: Creature) -> rolls.Terms:
    if not kinds.is_human(living):
        return []
    return [(_TERROR, "terror"), *nerves.handicaps(living, zombie)]


def _zombie_terms(zombie: Creature) -> rolls.Terms:
    if zombie.has("Immobile"):
        return [(_IMMOBILE, cause("Immobile"))]
    return [(kinds.profile(zombie).melee, zombie.kind)]


def sides(one: Figure, other: Figure, settings: dict[str, str]) -> tuple[Side, Side]:
    """The living and then the zombie, each with what is added to their roll."""
    living, zombie = (other, one) if kinds.is_zombie(one.now) else (one, other)
    kinds.require_zombie(zombie)
    if kinds.is_zombie(living.now):
        raise Refused("Close combat is between a zombie and someone living.")
    extra = overrides.read_values(settings, _MODIFIERS)
    return (
        (living, [*_living_terms(living.now, zombie.now), (extra.get("living", 0), "modifier")]),
        (zombie, [*_zombie_terms(zombie.now), (extra.get("zombie", 0), "modifier")]),
    )


@action(
    "melee",
    "Close combat",
    "Fight",
    Actor(deed=Deed.RESIST),
    Actor("Zombie", deed=Deed.RESIST),
    Settings("Modifiers", tuple(_MODIFIERS)),
)
def melee(turn: Turn, one: Figure, other: Figure, settings: dict[str, str]) -> None:
    """The living roll first, and the lower total wins. By 10 the zombie is Prone, and by 15 it
    takes a Gory Death. If it wins, it kills and feeds. `living=` and `zombie=` add the base
    game's modifiers."""
    (living, our_terms), (zombie, its_terms) = sides(one, other, settings)
    dice = turn.cup.throw(
        [turn.want(rolls.D20, "close combat", each, "lower wins") for each in (living, zombie)]
    )
    (ours, our_sum), (its, its_sum) = summed(dice[0], our_terms), summed(dice[1], its_terms)
    ignored = aside("" if kinds.is_prey(living.now) else bad(" (it would ignore them)"))
    living.tell(our_sum, " fights ", zombie, aside(its_sum), ignored, ":")
    for figure, foe in ((living, zombie), (zombie, living)):
        figure.lose("Locked")
        if ours == its:
            figure.gain("Locked", source=foe.id)
    zombie.lose("Feeding")
    if ours == its:
        living.add(" ", strong("a tie"), fact("Locked", ", and they stay locked"), ".")
    elif ours < its:
        _beat_off(living, zombie, its - ours)
    else:
        killed = fact("Dead", " is ", headline("death", "killed"), otherwise=" loses")
        living.add(" ", living, killed, ".")
        if living.alive:
            death.kill(living, gory=False)
        if feeding.is_meal(living.now):
            feeding.start(living, [zombie])


def _beat_off(living: Figure, zombie: Figure, margin: int) -> None:
    turn, immobile = living.turn, zombie.has("Immobile")
    living.add(" ", living, " ", good(f"wins by {margin}"), ".")
    if immobile or not kinds.is_human(living.now):
        living.add(" They move an action away at once.")
        return
    prone = fact("Prone", ", Prone") if margin >= FLOORS else ""
    turn.log(" ", zombie, ' is pushed 1"', prone, ".", public=True, follows=True, about=zombie.id)
    if margin >= FLOORS:
        zombie.gain("Prone")
    if margin >= MANGLES:
        mangled = unmasking(zombie, " It takes a ", bad("Gory Death"), " wound.")
        turn.log(mangled, public=True, follows=True, about=zombie.id)
        wounds.maul(zombie, book.rules().wounds["gory"].points)

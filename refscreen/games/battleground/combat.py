"""Close combat: two d20s, and the lower total wins."""

from refscreen.actions import overrides
from refscreen.dice.notation import Pool
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.game import Field
from refscreen.engine.params import Settings, Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import aside, bad, good, headline, strong, summed
from refscreen.errors import Refused
from refscreen.games.battleground import book, feeding, harm, nerves, zombies
from refscreen.model.creature import Creature

TERROR, IMMOBILE = 2, 10
FLOORS, MANGLES = 10, 15
"""The margins by which the living must win."""
_MODIFIERS = {key: Field(key, key.title(), -50, 50) for key in ("living", "zombie")}
Side = tuple[Figure, list[tuple[int, str]]]


def living_terms(living: Creature, zombie: Creature) -> list[tuple[int, str]]:
    if not book.is_human(living):
        return []
    return [(TERROR, "terror"), *nerves.handicaps(living, zombie)]


def zombie_terms(zombie: Creature) -> list[tuple[int, str]]:
    if zombie.has("Immobile"):
        return [(IMMOBILE, "Immobile")]
    return [(book.rules().zombies[zombie.kind].melee, zombie.kind)]


def sides(one: Figure, other: Figure, settings: dict[str, str]) -> tuple[Side, Side]:
    """The living and then the zombie, each with what is added to their roll."""
    living, zombie = (other, one) if book.is_zombie(one.now) else (one, other)
    zombies.require_zombie(zombie)
    if not living.alive or book.is_zombie(living.now):
        raise Refused("Close combat is between a zombie and someone living.")
    extra = overrides.read_values(settings, _MODIFIERS)
    return (
        (living, [*living_terms(living.now, zombie.now), (extra.get("living", 0), "modifier")]),
        (zombie, [*zombie_terms(zombie.now), (extra.get("zombie", 0), "modifier")]),
    )


@action(
    "melee", "Close combat", "Fight", Who(), Who("Zombie"), Settings("Modifiers", tuple(_MODIFIERS))
)
def melee(turn: Turn, one: Figure, other: Figure, settings: dict[str, str]) -> None:
    """The living roll first, and the lower total wins. By 10 the zombie is Prone, and by 15 it
    takes a Gory Death. If it wins, it kills and feeds. `living=` and `zombie=` add the base
    game's modifiers."""
    (living, our_terms), (zombie, its_terms) = sides(one, other, settings)
    rolls = turn.cup.throw(
        [turn.want(Pool(1, 20), "close combat", each, "lower wins") for each in (living, zombie)]
    )
    (ours, our_sum), (its, its_sum) = summed(rolls[0], our_terms), summed(rolls[1], its_terms)
    ignored = aside("" if book.is_prey(living.now) else bad(" (it would ignore them)"))
    turn.log(living, our_sum, " fights ", zombie, aside(its_sum), ignored, ":", public=True)
    for figure, foe in ((living, zombie), (zombie, living)):
        figure.gain("Locked", source=foe.id) if ours == its else figure.lose("Locked")
    zombie.lose("Feeding")
    if ours == its:
        turn.log(" ", strong("a tie"), ", and they stay locked.", public=True, follows=True)
    elif ours < its:
        _beat_off(living, zombie, its - ours)
    else:
        living.add(" ", living, " is ", headline("death", "killed"), ".")
        harm.kill(living, gory=False)
        if book.is_prey(living.now):
            feeding.start(living, [zombie])


def _beat_off(living: Figure, zombie: Figure, margin: int) -> None:
    turn, immobile = living.turn, zombie.has("Immobile")
    living.add(" ", living, " ", good(f"wins by {margin}"), ".")
    if immobile or not book.is_human(living.now):
        living.add(" They move an action away at once.")
        return
    turn.log(
        " ",
        zombie,
        ' is pushed 1"',
        ", Prone" * (margin >= FLOORS),
        ".",
        public=True,
        follows=True,
        about=zombie.id,
    )
    if margin >= FLOORS:
        zombie.gain("Prone")
    if margin >= MANGLES:
        turn.log(" A ", bad("Gory Death"), ".", public=True, follows=True, about=zombie.id)
        harm.maul(zombie, book.rules().wounds["gory"].points)

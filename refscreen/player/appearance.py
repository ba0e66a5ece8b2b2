"""Names and pictures creatures for the players, from nothing but their own records."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from refscreen.engine.game import Game
from refscreen.engine.portrayal import Portrayal
from refscreen.model import sides
from refscreen.model.creature import Creature
from refscreen.model.face import Face


def public_name(creature: Creature) -> str:
    """What the players call a creature.

    A foe's number is left off, since a gap in the numbers would betray a hidden one.
    """
    if creature.alias:
        return creature.alias
    known = sides.in_party(creature) or creature.known_by_name
    return creature.name if known else creature.stem


def name_of(game: Game, creature: Creature) -> str:
    """Its public name as the players read it, with any of the game's shorthand spelled out."""
    name = public_name(creature)
    if not creature.alias:
        name = game.now_known_as(creature, name)
    return game.in_full(name)


def face_of_all(portrayal: Portrayal, known: Sequence[Creature]) -> Face:
    """The face for some of one name, each `as_known`. It does not depend on their order.

    It is their commonest, and has a portrait only if all have that one.
    """
    counts: Counter[Face] = Counter()
    for _, run in groupby(known, _unnumbered):
        alike = list(run)
        counts[portrayal.outward_face(alike[0])] += len(alike)
    face = max(counts, key=lambda each: (counts[each], each.emblem, each.colour))
    return face if len(counts) == 1 else replace(face, portrait="")


def _unnumbered(creature: Creature) -> Creature:
    """The creature without its id and its number. Only in the party do those bear on a face."""
    return creature if sides.in_party(creature) else replace(creature, id=0, name=creature.stem)

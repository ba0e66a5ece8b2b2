"""Wounds: they add up on a zombie, and the worst two kill the living."""

from typing import Annotated

from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Changed
from refscreen.engine.fields import ValueField
from refscreen.engine.module import on
from refscreen.engine.params.plain import NumberOrText
from refscreen.engine.wording import bad, headline, unmasking
from refscreen.games.battleground import book, death, kinds
from refscreen.model.names import pick_word

_POINTS = ValueField("points", "Wound points", 1, book.MOST_WOUNDS)


@action("wound", "Wound", "Fight")
def wound(
    ctx: Context,
    creature: CreatureRef,
    result: Annotated[
        int | str,
        NumberOrText(
            field=_POINTS, label="Wound", suggest=lambda ctx: list(ctx.rules[book.Rules].wounds)
        ),
    ],
) -> None:
    """Enters a result: light, heavy, kia or gory. On a zombie they add up as 1, 2, 4 and 8
    points, which can also be typed. A killed human rises after d20 turns."""
    if kinds.is_fallen(creature.record):
        raise Refused(f"{creature.name} is already {'destroyed' if creature.alive else 'dead'}.")
    zombie = kinds.is_zombie(creature.record)
    results = ctx.rules[book.Rules].wounds
    if zombie and isinstance(result, int):
        creature.tell(" is hit.")
        maul(creature, result)
        return
    key = pick_word(str(result), results)
    title = results[key].title
    if zombie:
        # On a zombie it is so many points, and no condition.
        creature.tell(": ", bad(title), ".")
        maul(creature, results[key].points)
    elif key in ("kia", "gory"):
        creature.tell(": ", headline("death", title), ".", of="Dead")
        death.kill(creature, gory=key == "gory")
    else:
        creature.tell(": ", bad(title), ".", of=title)
        creature.gain(title)


def maul(zombie: CreatureRef, points: int) -> None:
    before = zombie.record
    zombie.set(wounds=min(book.MOST_WOUNDS, zombie["wounds"] + points))
    zombie.tell_more(unmasking(zombie, f" Wounds {before.values['wounds']} → {zombie['wounds']}."))
    zombie.settle(before)


@on(Changed)
def follow_wounds(ctx: Context, changed: Changed) -> None:
    """A Gory Death floors a zombie and makes an RD a DD; the second stops it."""
    creature = ctx[changed.who]
    before = changed.before
    if not kinds.is_zombie(before):
        return
    gory = creature.rules[book.Rules].wounds["gory"].points
    old = before.values["wounds"]
    if creature["wounds"] // gory > old // gory:
        if not creature.has("Prone"):
            creature.gain("Prone")
            creature.tell_more(" It falls ", bad("Prone"), ".", of="Prone")
        if creature.record.kind == "RD":
            creature.change(kind="DD")
            creature.set(decay=creature.rules[book.Rules].zombies["DD"].decay)
            creature.tell_more(unmasking(creature, " It is now a DD."))
    if creature["wounds"] >= book.MOST_WOUNDS > old:
        creature.gain("Immobile")
        creature.lose("Feeding")
        creature.tell_more(" It is ", bad("Immobile"), ".", of="Immobile")
    elif creature["wounds"] < book.MOST_WOUNDS <= old:
        creature.lose("Immobile")

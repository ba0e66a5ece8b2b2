"""Wounds: they add up on a zombie, and the worst two kill the living."""

from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import Param, Who, whole_number
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, headline, unmasking
from refscreen.games.battleground import book, death, kinds
from refscreen.model.creature import Creature
from refscreen.model.names import pick_word


@action(
    "wound", "Wound", "Fight", Who(), Param("Wound", suggest=lambda *_: list(book.rules().wounds))
)
def wound(turn: Turn, figure: Figure, result: str) -> None:
    """Enters a result: light, heavy, kia or gory. On a zombie they add up as 1, 2, 4 and 8
    points, which can also be typed. A killed human rises after d20 turns."""
    if kinds.is_fallen(figure.now):
        raise Refused(f"{figure.name} is already {'destroyed' if figure.alive else 'dead'}.")
    zombie, results = kinds.is_zombie(figure.now), book.rules().wounds
    if zombie and result.isdecimal():
        figure.tell(" is hit.")
        maul(figure, whole_number(result, "Wound points", 1, book.MOST_WOUNDS))
        return
    key = pick_word(result, results)
    title = results[key].title
    if zombie:
        # On a zombie it is so many points, and no condition.
        figure.tell(": ", bad(title), ".")
        maul(figure, results[key].points)
    elif key in ("kia", "gory"):
        figure.tell(": ", headline("death", title), ".", of="Dead")
        death.kill(figure, gory=key == "gory")
    else:
        figure.tell(": ", bad(title), ".", of=title)
        figure.gain(title)


def maul(zombie: Figure, points: int) -> None:
    before = zombie.now
    zombie.set(wounds=min(book.MOST_WOUNDS, zombie["wounds"] + points))
    zombie.add(unmasking(zombie, f" Wounds {before.values['wounds']} → {zombie['wounds']}."))
    settle(zombie, before)


def settle(figure: Figure, before: Creature) -> None:
    """A Gory Death floors a zombie and makes an RD a DD; the second stops it."""
    if not kinds.is_zombie(before):
        return
    gory, old = book.rules().wounds["gory"].points, before.values["wounds"]
    if figure["wounds"] // gory > old // gory:
        if not figure.has("Prone"):
            figure.gain("Prone")
            figure.add(" It falls ", bad("Prone"), ".", of="Prone")
        if figure.now.kind == "RD":
            figure.change(kind="DD")
            figure.set(decay=book.rules().zombies["DD"].decay)
            figure.add(unmasking(figure, " It is now a DD."))
    if figure["wounds"] >= book.MOST_WOUNDS > old:
        figure.gain("Immobile")
        figure.lose("Feeding")
        figure.add(" It is ", bad("Immobile"), ".", of="Immobile")
    elif figure["wounds"] < book.MOST_WOUNDS <= old:
        figure.lose("Immobile")

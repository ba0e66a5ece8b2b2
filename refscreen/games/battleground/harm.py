"""Wounds that add up, deaths, and the dead getting up again."""

from refscreen.actions import roster
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import Param, Who, whole_number
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, headline
from refscreen.errors import Refused
from refscreen.games.battleground import book
from refscreen.model.creature import Creature
from refscreen.model.names import pick_word


def fresh_values(kind: str) -> dict[str, int]:
    return {"decay": book.rules().zombies[kind].decay, "wounds": 0}


@action(
    "wound", "Wound", "Fight", Who(), Param("Wound", suggest=lambda *_: list(book.rules().wounds))
)
def wound(turn: Turn, figure: Figure, result: str) -> None:
    """Enters a result: light, heavy, kia or gory. On a zombie they add up as 1, 2, 4 and 8
    points, which can also be typed. A killed human rises after d20 turns."""
    if not figure.alive or figure.has("Destroyed"):
        raise Refused(f"{figure.name} is already {'destroyed' if figure.alive else 'dead'}.")
    zombie, wounds = book.is_zombie(figure.now), book.rules().wounds
    if zombie and result.isdecimal():
        figure.tell(" is hit.")
        maul(figure, whole_number(result, "Wound points", 1, book.IMMOBILE))
        return
    key = pick_word(result, wounds)
    fatal, title = not zombie and key in ("kia", "gory"), wounds[key].title
    figure.tell(": ", headline("death", title) if fatal else bad(title), ".")
    if zombie:
        maul(figure, wounds[key].points)
    elif fatal:
        kill(figure, gory=key == "gory")
    else:
        figure.gain(wounds[key].title)


def maul(zombie: Figure, points: int) -> None:
    before = zombie.now
    zombie.set(wounds=min(book.IMMOBILE, zombie["wounds"] + points))
    zombie.add(f" Wounds {before.values['wounds']} → {zombie['wounds']}.")
    settle(zombie, before)


def settle(figure: Figure, before: Creature) -> None:
    """A Gory Death floors a zombie and makes an RD a DD; the second stops it."""
    if figure.alive and not before.alive:
        figure.lose("Rising")
        figure.lose("Devoured")
        figure.count(flesh=0, eaten=0, places=0)
        release_feeders(figure)
    if not book.is_zombie(before):
        return
    gory, old = book.rules().wounds["gory"].points, before.values["wounds"]
    if figure["wounds"] // gory > old // gory:
        figure.gain("Prone")
        figure.add(" It falls ", bad("Prone"), ".")
        if figure.now.kind == "RD":
            figure.change(kind="DD")
            figure.set(decay=book.rules().zombies["DD"].decay)
            figure.add(" It is now a DD.")
    if figure["wounds"] >= book.IMMOBILE > old:
        figure.gain("Immobile")
        figure.lose("Feeding")
        figure.add(" It is ", bad("Immobile"), ".")
    elif figure["wounds"] < book.IMMOBILE <= old:
        figure.lose("Immobile")


def kill(figure: Figure, gory: bool) -> None:
    turn = figure.turn
    figure.change(conditions=())
    figure.gain("Dead")
    release_foes(figure)
    if book.is_human(figure.now):
        wait = turn.roll("d20", "turns until they rise", by=figure, secret=True)
        # The dead rise as the phase opens, so one who dies during it has missed this turn's.
        turns = wait.total + bool(turn.counter("phase"))
        figure.gain("Rising", lasting=turns * book.TURN, detail="DD" if gory else "RD")
        turn.log(
            "Turns until ", figure, " rises", wait, ", after this one" * (turns > wait.total), "."
        )


def _held_by(figure: Figure, name: str) -> list[Figure]:
    def held(creature: Creature) -> bool:
        return any((each.name, each.source) == (name, figure.id) for each in creature.conditions)

    return figure.turn.figures(filter(held, figure.turn.campaign.present()))


def feeders(corpse: Figure) -> list[Figure]:
    return _held_by(corpse, "Feeding")


def release_foes(figure: Figure) -> None:
    """Nobody stays in close combat with someone who is dead or gone."""
    for foe in _held_by(figure, "Locked"):
        foe.lose("Locked")


def release_feeders(corpse: Figure) -> None:
    for zombie in feeders(corpse):
        zombie.lose("Feeding")


def rise(figure: Figure, kind: str) -> None:
    """Any feeding makes it a DD. It starts with no wounds, however it died."""
    turn, kind = figure.turn, "DD" if figure.counter("eaten") else kind or "RD"
    release_feeders(figure)
    figure.tell(" ", bad(f"rises as {'an' if kind == 'RD' else 'a'} {kind}"), ".")
    figure.change(kind=kind, values=fresh_values(kind), conditions=(), counters={}, traits=())
    roster.change_side(turn, figure, "enemy")
    if comrades := [each for each in turn.party() if book.is_human(each.now)]:
        turn.offer("Their comrades test Morale", "morale", *map(ref, comrades), "turned")


@action("destroy", "Obliterate a zombie", "Fight", Who())
def destroy(turn: Turn, figure: Figure) -> None:
    """No number of wounds ends a zombie. This is for when nothing is left of it."""
    if not book.is_active_zombie(figure.now):
        raise Refused(f"{figure.name} is not a zombie that can be destroyed.")
    figure.change(conditions=())
    figure.gain("Destroyed")
    release_foes(figure)
    turn.log(figure, " is ", headline("death", "destroyed"), ".", public=True, about=figure.id)

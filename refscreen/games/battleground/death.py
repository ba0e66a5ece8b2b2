"""Deaths, the dead getting up again, and the end of a zombie."""

from refscreen.actions import roster
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import Piece, headline, unmasking
from refscreen.games.battleground import book, kinds
from refscreen.model.creature import DEAD, Condition, Creature

_GORY = "gory"


def settle(figure: Figure, before: Creature) -> None:
    """Draws the consequences of a death or its overruling, whatever brought it about."""
    if kinds.is_fallen(figure.now) and not kinds.is_fallen(before):
        _fall(figure)
    if before.alive and not figure.alive and kinds.is_human(figure.now):
        _start_rising(figure)
    elif figure.alive and not before.alive:
        figure.lose("Rising")
        figure.lose("Devoured")
        figure.count(flesh=0, eaten=0, places=0)
        release_feeders(figure)
    if figure.has("Devoured") and not before.has("Devoured"):
        figure.lose("Rising")
        release_feeders(figure)
    if kinds.is_fallen(before) and not kinds.is_fallen(figure.now):
        _lock_again(figure)
        figure.resume_life()
    kinds.regroup(figure, before)


def _fall(figure: Figure) -> None:
    figure.lose("Feeding")
    release_foes(figure)
    figure.set_life_aside(DEAD, "Destroyed")


def _lock_again(figure: Figure) -> None:
    """A close combat that its fall broke off goes on, in the same turn and if the foe is free."""
    life = figure.now.life
    if life is None:
        return
    turn = figure.turn
    foes = {each.source for each in life.conditions if each.name == "Locked"}
    for foe in turn.figures(each for each in turn.campaign.present() if each.id in foes):
        if life.ended == turn.now and not kinds.is_fallen(foe.now) and not foe.has("Locked"):
            foe.gain("Locked", source=figure.id)
            return
    figure.lose("Locked")


def _start_rising(figure: Figure) -> None:
    turn = figure.turn
    wait = turn.roll("d20", "turns until they rise", by=figure, secret=turn.is_secret("Rising"))
    # The dead rise as the phase opens, so one who dies during it has missed this turn's.
    turns = wait.total + bool(turn.counter("phase"))
    gory = any(each.detail == _GORY for each in figure.now.conditions)
    figure.gain("Rising", lasting=turns * book.TURN, detail="DD" if gory else "RD")
    later = ", after this one" if turns > wait.total else ""
    count = ("Turns until ", figure, " rises", wait, later, ".")
    turn.log(count, public=True, about=figure.id, of="Rising")


def kill(figure: Figure, gory: bool) -> None:
    """Makes them Dead, with all that follows. The caller has said so."""
    before = figure.now
    figure.gain(DEAD, detail=_GORY if gory else "")
    settle(figure, before)


def feeders(corpse: Figure) -> list[Figure]:
    return corpse.afflicted("Feeding")


def release_foes(figure: Figure) -> None:
    """Nobody stays in close combat with someone who is dead or gone."""
    for foe in figure.afflicted("Locked"):
        foe.lose("Locked")


def release_feeders(corpse: Figure) -> None:
    for zombie in feeders(corpse):
        zombie.lose("Feeding")


def rise(figure: Figure, rising: Condition) -> None:
    """Any feeding makes it a DD. It starts with no wounds, however it died."""
    turn, kind = figure.turn, "DD" if figure.counter("eaten") else rising.detail or "RD"
    release_feeders(figure)
    figure.tell(" ", headline("death", f"rises as {'an' if kind == 'RD' else 'a'} {kind}"), ".")
    values = kinds.fresh_values(kind)
    figure.change(kind=kind, values=values, conditions=(), life=None, counters={}, traits=())
    roster.change_side(turn, figure, "enemy")
    if comrades := [each for each in turn.party() if kinds.is_human(each.now)]:
        turn.offer("Their comrades test Morale", "morale", *map(ref, comrades), "turned")


@action("destroy", "Obliterate a zombie", "Fight", Who())
def destroy(turn: Turn, figure: Figure) -> None:
    """No number of wounds ends a zombie. This is for when nothing is left of it."""
    if not kinds.is_active_zombie(figure.now):
        raise Refused(f"{figure.name} is not a zombie that can be destroyed.")
    before = figure.now
    figure.gain("Destroyed")
    fate: Piece = headline("death", "destroyed")
    if figure.now.alias.upper() not in book.rules().zombies:
        fate = unmasking(figure, fate, otherwise="killed")
    figure.tell(" is ", fate, ".", of="Destroyed")
    settle(figure, before)

"""Bites, and the secret count of turns until the bitten turn."""

from refscreen.actions import roster
from refscreen.base.phrases import counted
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import Number, Who, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, headline
from refscreen.games.jaundice import book
from refscreen.model.creature import Creature


def usual_incubation(creature: Creature) -> int:
    return max(1, 3 * creature.values["stamina"])


@action("bite", "Bite", "Fight", Who(), maybe(Number("Turns", 1, 999)))
def bite(turn: Turn, figure: Figure, turns: int | None) -> None:
    """A bite always infects. They turn after so many turns, Stamina x 3 unless you say (house
    rule). The players are told nothing while Infected is secret."""
    turns = turns or usual_incubation(figure.now)
    lasting, earlier = turns * book.TURN - turn.now % book.TURN, figure.now.condition("Infected")
    if earlier and 0 < earlier.until <= turn.now + lasting:
        figure.tell(" is ", bad("bitten"), " again, and turns no later for it.", of="Infected")
        return
    figure.gain("Infected", lasting=lasting)
    figure.tell(" is ", bad("bitten"), f", and turns in {counted(turns, 'turn')}.", of="Infected")


def turn_zombie(figure: Figure) -> None:
    figure.tell(" ", headline("death", "turns into a zombie"), ".")
    figure.change(conditions=(), life=None)
    figure.gain("Turned")
    roster.change_side(figure.turn, figure, "enemy")
    figure.stop_time()

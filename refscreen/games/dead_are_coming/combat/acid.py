"""Acid, which burns every round until it is washed off."""

from refscreen.base.phrases import listed
from refscreen.dice.notation import parse
from refscreen.engine.figure import Figure
from refscreen.engine.turn import Turn
from refscreen.engine.wording import fact
from refscreen.games.dead_are_coming.combat import specials
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature

_WASH = "Wash it off first"


def burn(figure: Figure) -> None:
    figure.tell(fact("Burning", " burns:", otherwise=" takes"))
    specials.roll_damage(figure, parse(book.specials()["acid"].damage), "acid damage")


def victims(campaign: Campaign) -> list[Creature]:
    """Those whom the clock burns. In a fight it is their own turn that does."""
    if campaign.fighting:
        return []
    return [each for each in campaign.present() if each.has("Burning")]


def on_the_party(turn: Turn) -> list[Figure]:
    return [each for each in turn.figures(victims(turn.campaign)) if each.in_party]


def next_burn(campaign: Campaign) -> int | None:
    now = campaign.clock.seconds
    return now + book.ROUND - now % book.ROUND if victims(campaign) else None


def time_passed(turn: Turn) -> None:
    if turn.now % book.ROUND == 0:
        for figure in turn.figures(victims(turn.campaign)):
            if figure.alive:
                burn(figure)


def offer_to_wash(turn: Turn) -> None:
    """Asks, before time passes with acid on one of the party."""
    burning = on_the_party(turn)
    if not burning or not turn.cup.attended:
        return
    question = f"Acid will burn {listed(each.name for each in burning)} every round."
    if turn.choose(question, [_WASH, "Let it burn"]) == _WASH:
        for figure in burning:
            figure.lose("Burning")
            figure.tell(" is washed clean of the acid.", of="Burning")

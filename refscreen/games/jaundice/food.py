"""The day's meal, hunger, and the stash."""

from refscreen.actions import overrides
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import Number, Settings
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, fact
from refscreen.games.jaundice import book, characters, checks, wounds
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.rations import days_fed

_DAYS_A_WOUND = 3


def _stash(campaign: Campaign) -> int:
    return campaign.party.values.get("food", 0)


def _own_food(campaign: Campaign) -> tuple[list[int], list[int]]:
    """What each has who may eat from the stash, and each who may not.

    The hidden may not, since the players count the stash.
    """
    party = list(characters.in_party(campaign))
    sharing = [each.values["food"] for each in party if each.shown]
    apart = [each.values["food"] for each in party if not each.shown]
    return sharing, apart


def days_left(campaign: Campaign) -> int | None:
    sharing, apart = _own_food(campaign)
    return days_fed(sharing, _stash(campaign), apart)


def outlook(campaign: Campaign) -> str:
    """What the next meal will be."""
    sharing, apart = _own_food(campaign)
    unfed = max(0, sharing.count(0) - _stash(campaign)) + apart.count(0)
    if not unfed:
        return "Dusk ends: everyone eats"
    return f"Dusk ends: {unfed} {'goes' if unfed == 1 else 'go'} hungry"


def settle(figure: Figure, before: Creature) -> None:
    """Clearing Hungry by hand clears its penalty."""
    if before.has("Hungry") and not figure.has("Hungry"):
        figure.count(hungry_days=0)


def mealtime(turn: Turn) -> None:
    for figure in turn.figures(characters.in_party(turn.campaign)):
        if figure["food"]:
            figure.set(food=figure["food"] - 1)
            _eat(figure)
        elif figure.now.shown and (stash := _stash(turn.campaign)):
            turn.change_party(values={"food": stash - 1})
            _eat(figure)
        else:
            _go_hungry(figure)


def _eat(figure: Figure) -> None:
    figure.count(hungry_days=0)
    figure.lose("Hungry")
    figure.tell(" eats.")
    if figure.counter("hunger_wounds"):
        figure.count(hunger_wounds=figure.counter("hunger_wounds") - 1)
        wounds.change(figure, -book.QUARTERS)


def _go_hungry(figure: Figure) -> None:
    days = figure.counter("hungry_days") + 1
    figure.count(hungry_days=days)
    figure.gain("Hungry")
    cost = f": {counted(days, 'day')}, {checks.hunger_penalty(figure.now)} on rolls."
    news = (" ", bad("goes hungry"), cost)
    if days % _DAYS_A_WOUND:
        figure.tell(news, of="Hungry")
    else:
        figure.tell(fact("Hungry", news, otherwise=" is wounded."))
        figure.count(hunger_wounds=figure.counter("hunger_wounds") + 1)
        wounds.change(figure, book.QUARTERS)


@action("stash", "Add Food to the stash", "Time", Number("Food", 1, overrides.MOST_SUPPLIES))
def add_to_stash(turn: Turn, found: int) -> None:
    """Adds what was scavenged to the Food that anyone eats from."""
    set_party.rule(turn, {"food": str(_stash(turn.campaign) + found)})


@action("set party", "Set the stash", "Time", Settings("Values", ("food",)))
def set_party(turn: Turn, settings: dict[str, str]) -> None:
    """Sets the Food that anyone eats from when their own is gone: `set party food=9`."""
    if not settings:
        raise Refused("Say what to set, as in food=9.")
    overrides.set_stash(turn, settings, {"food": characters.FOOD})

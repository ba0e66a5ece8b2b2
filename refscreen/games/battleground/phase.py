"""The Supernatural Phase, step by step, and the end of the turn."""

from refscreen.actions import turn_order
from refscreen.engine.action import action
from refscreen.engine.turn import Turn
from refscreen.engine.wording import strong
from refscreen.games import fear
from refscreen.games.battleground import book, feeding, harm, zombies
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature

STEPS = {
    "Rise": "The dead whose time has come get up.",
    "Sense": 'Find what each zombie notices. Untrained animals within 15" flee at full speed.',
    "Move": "Those with a target chase it by the shortest way. The rest wander.",
    "Fight": "Each zombie that touches a living mammal attacks it.",
    "Feed": "Those at a corpse eat.",
}
RISE, FEED = 1, len(STEPS)


def step(campaign: Campaign) -> int:
    """From 1; 0 while the living act."""
    return campaign.party.counters.get("phase", 0)


def due_to_rise(campaign: Campaign) -> list[Creature]:
    ends = campaign.clock.seconds + book.TURN
    timers = ((each, each.condition("Rising")) for each in campaign.everyone())
    return [each for each, rising in timers if rising and 0 < rising.until <= ends]


def _advance(turn: Turn) -> None:
    turn.count(phase=step(turn.campaign) + 1)
    if step(turn.campaign) == RISE:
        for creature in due_to_rise(turn.campaign):
            harm.rise(
                turn[creature.id],
                next(each.detail for each in creature.conditions if each.name == "Rising"),
            )
    elif step(turn.campaign) == FEED:
        feeding.eat(turn)


@action("phase", "Next step of the Supernatural Phase", "Fight")
def phase(turn: Turn) -> None:
    """Goes on to the next of rise, sense, move, fight and feed, and after those ends the turn."""
    if step(turn.campaign) >= FEED:
        end_turn.rule(turn)
        return
    name, text = list(STEPS.items())[step(turn.campaign)]
    turn.log(strong(f"{name}."), f" {text}")
    _advance(turn)


@action("next", "End the turn", "Fight")
def end_turn(turn: Turn) -> None:
    """Ends the whole turn. Whatever rising and feeding the phase has not yet done is done now."""
    while step(turn.campaign) < FEED:
        _advance(turn)
    turn.count(phase=0)
    for figure in turn.figures(turn.campaign.everyone()):
        zombies.refresh(figure)
        figure.lose("Wary")
    turn_order.next_round(turn)


@action("new battle", "Start a new battle", "Fight")
def new_battle(turn: Turn) -> None:
    """Goes back to turn 1. The living get back their nerve, their Essence and their Endurance."""
    turn.count(phase=0)
    turn.change_fight(round=1, started=turn.now)
    for figure in turn.figures(turn.campaign.everyone()):
        fear.restore(figure)
        zombies.refresh(figure)
        figure.count(**{key: 0 for key in figure.now.counters if key.startswith("knew_")})
        for name in ("Broken", "Wary", "Locked"):
            figure.lose(name)
    turn.log(strong("A new battle begins."), public=True)

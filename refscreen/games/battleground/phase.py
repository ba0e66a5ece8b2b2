"""The Supernatural Phase, step by step, and the end of the turn."""

from enum import IntEnum

from refscreen.actions import roster, turn_order
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.params import Choice, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import strong
from refscreen.games import fear
from refscreen.games.battleground import book, death, feeding, moves, nerves
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Condition, Creature


class Step(IntEnum):
    """The turn starts with the living; the rest are the Supernatural Phase."""

    LIVING, RISE, SENSE, MOVE, FIGHT, FEED = range(6)

    @property
    def title(self) -> str:
        return self.name.title() if self else "The living"

    @property
    def advice(self) -> str:
        return _ADVICE[self].format(sense=book.rules().sense)


_ADVICE = {
    Step.LIVING: "They act first. Enter their shots with Wound, on the target's row.",
    Step.RISE: "The dead whose time has come get up.",
    Step.SENSE: 'Find what each zombie notices. Untrained animals within {sense}" flee.',
    Step.MOVE: "Those with a target chase it by the shortest way. The rest wander.",
    Step.FIGHT: "Each zombie that touches a living mammal attacks it.",
    Step.FEED: "Those at a corpse eat.",
}


def step(campaign: Campaign) -> Step:
    return Step(max(Step.LIVING, min(Step.FEED, campaign.party.counters.get("phase", 0))))


def due_to_rise(campaign: Campaign) -> list[tuple[Creature, Condition]]:
    ends = campaign.clock.seconds + book.TURN
    timers = ((each, each.condition("Rising")) for each in campaign.everyone())
    return [(each, rising) for each, rising in timers if rising and 0 < rising.until <= ends]


def _go_through(turn: Turn, last: int) -> None:
    """Does the rising and the feeding of every step up to that one."""
    for number in range(step(turn.campaign) + 1, last + 1):
        turn.count(phase=number)
        if number == Step.RISE:
            for creature, rising in due_to_rise(turn.campaign):
                death.rise(turn[creature.id], rising)
        elif number == Step.FEED:
            feeding.eat(turn)


@action(
    "phase",
    "Next step of the Supernatural Phase",
    "Fight",
    maybe(Choice("Step", tuple(each.name.lower() for each in Step if each))),
)
def phase(turn: Turn, name: str | None) -> None:
    """Goes on to the next of rise, sense, move, fight and feed, and after those ends the turn.
    Name a later step to skip to it: the dead still rise on the way."""
    now = step(turn.campaign)
    if now is Step.FEED and not name:
        end_turn.rule(turn)
        return
    goal = Step[name.upper()] if name else Step(now + 1)
    if goal <= now:
        raise Refused(f"This turn has already reached {now.title}. Undo goes back.")
    _go_through(turn, goal - 1)
    turn.log(strong(f"{goal.title}."), f" {goal.advice}")
    _go_through(turn, goal)


@action("next", "End the turn", "Fight")
def end_turn(turn: Turn) -> None:
    """Ends the whole turn. Whatever rising and feeding the phase has not yet done is done now."""
    _go_through(turn, Step.FEED)
    turn.count(phase=0)
    for figure in turn.figures(turn.campaign.everyone()):
        moves.reset(figure)
        figure.lose("Wary")
    turn_order.next_round(turn)


def _is_gone_for_good(campaign: Campaign, creature: Creature) -> bool:
    """A corpse that was eaten out of sight stays, since the players think that it is there."""
    eaten = creature.condition("Devoured")
    if eaten and eaten.source and creature.shown:
        return campaign.anyone(eaten.source).shown
    return bool(eaten) or creature.has("Destroyed")


@action("new battle", "Start a new battle", "Fight")
def new_battle(turn: Turn) -> None:
    """Goes back to turn 1. The living get back their nerve, their Essence and their Endurance.
    The destroyed and the devoured are cleared away, after asking about any with a note."""
    turn.count(phase=0)
    turn.change_fight(round=1, started=turn.now)
    for figure in turn.figures(turn.campaign.everyone()):
        fear.restore(figure)
        moves.reset(figure)
        nerves.forget_faces(figure)
        for name in ("Broken", "Wary", "Locked"):
            figure.lose(name)
    turn.log(strong("A new battle begins."), public=True)
    remains = [each for each in turn.campaign.everyone() if _is_gone_for_good(turn.campaign, each)]
    roster.take_out(turn, roster.free_to_go(turn, turn.figures(remains)))

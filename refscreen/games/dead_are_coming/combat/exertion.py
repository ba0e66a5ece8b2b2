"""What someone has done with this round. Going over earns a warning, never a refusal."""

from refscreen.engine.figure import Figure
from refscreen.model.creature import Creature

SET_UP = "fight_set_up"
"""The counter of one whose stationary weapon stands ready. A move ends that."""


def attacks_a_round(creature: Creature) -> int:
    twice = creature.is_("twice") or creature.has("Enraged")
    return 1 + twice + creature.has("Extra Action")


def _one_or_other(creature: Creature) -> bool:
    return creature.is_("slow") or creature.has("Hobbled")


def actions_left(creature: Creature) -> int:
    counters = creature.counters
    moved_instead = counters.get("fight_ran") or (
        _one_or_other(creature) and counters.get("fight_moves")
    )
    allowed = creature.has("Extra Action") if moved_instead else attacks_a_round(creature)
    return max(0, allowed - counters.get("fight_actions", 0))


def act(figure: Figure) -> bool:
    """Spends an action. Tells whether there was one."""
    if not figure.turn.campaign.fighting:
        return True
    had = actions_left(figure.now) > 0
    figure.count(fight_actions=figure.counter("fight_actions") + 1)
    return had


def move(figure: Figure, running: bool) -> bool:
    """Spends a move; a run takes the action too. Tells whether that was allowed."""
    figure.count(**{SET_UP: 0})
    if not figure.turn.campaign.fighting:
        return True
    acted, moves = figure.counter("fight_actions"), figure.counter("fight_moves") + 1
    figure.count(fight_moves=moves, fight_ran=int(running) or figure.counter("fight_ran"))
    return moves <= 1 + figure.is_("fast") and not (
        acted and (running or _one_or_other(figure.now))
    )


def refresh(figure: Figure) -> None:
    figure.count(fight_actions=0, fight_moves=0, fight_ran=0)

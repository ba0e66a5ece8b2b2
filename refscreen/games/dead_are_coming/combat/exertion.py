"""What someone has done with this round. Going over earns a warning, never a refusal."""

from refscreen.engine.creature_ref import CreatureRef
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


def act(creature: CreatureRef) -> bool:
    """Spends an action. Tells whether there was one."""
    if not creature.ctx.campaign.fighting:
        return True
    had = actions_left(creature.record) > 0
    creature.count(fight_actions=creature.counter("fight_actions") + 1)
    return had


def move(creature: CreatureRef, running: bool) -> bool:
    """Spends a move; a run takes the action too. Tells whether that was allowed."""
    creature.count(**{SET_UP: 0})
    if not creature.ctx.campaign.fighting:
        return True
    acted = creature.counter("fight_actions")
    moves = creature.counter("fight_moves") + 1
    creature.count(fight_moves=moves, fight_ran=int(running) or creature.counter("fight_ran"))
    return moves <= 1 + creature.is_("fast") and not (
        acted and (running or _one_or_other(creature.record))
    )


def refresh(creature: CreatureRef) -> None:
    creature.count(fight_actions=0, fight_moves=0, fight_ran=0)

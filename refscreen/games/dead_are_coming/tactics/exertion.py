"""What someone has done with this round. Going over earns a warning, never a refusal."""

from refscreen.engine.context import CreatureRef
from refscreen.model.creature import Creature
from refscreen.model.state import State, replace


class Exertion(State, frozen=True):
    """What a creature has spent since its turn began."""

    name = "exertion"
    ends_with_fight = True

    actions: int = 0
    moves: int = 0
    ran: bool = False


class Emplacement(State, frozen=True):
    """Whether a creature's stationary weapon stands ready. A move ends that."""

    name = "emplacement"
    ends_with_fight = True

    is_set_up: bool = False


def attacks_a_round(creature: Creature) -> int:
    usual = 2 if creature.is_("twice") or creature.has("Enraged") else 1
    return usual + int(creature.has("Extra Action"))


def _cannot_both_move_and_act(creature: Creature) -> bool:
    return creature.is_("slow") or creature.has("Hobbled")


def actions_left(creature: Creature) -> int:
    spent = creature.states[Exertion]
    moved_instead = spent.ran or (spent.moves > 0 and _cannot_both_move_and_act(creature))
    allowed = int(creature.has("Extra Action")) if moved_instead else attacks_a_round(creature)
    return max(0, allowed - spent.actions)


def act(creature: CreatureRef) -> bool:
    """Spends an action. Tells whether there was one."""
    if not creature.ctx.campaign.fighting:
        return True
    had = actions_left(creature.record) > 0
    spent = creature.state(Exertion)
    creature.put(replace(spent, actions=spent.actions + 1))
    return had


def move(creature: CreatureRef, running: bool) -> bool:
    """Spends a move; a run takes the action too. Tells whether that was allowed."""
    creature.drop(Emplacement)
    if not creature.ctx.campaign.fighting:
        return True
    spent = creature.state(Exertion)
    creature.put(replace(spent, moves=spent.moves + 1, ran=running or spent.ran))
    if spent.actions and (running or _cannot_both_move_and_act(creature.record)):
        return False
    moves_a_round = 2 if creature.is_("fast") else 1
    return spent.moves < moves_a_round


def refresh(creature: CreatureRef) -> None:
    """Gives back its actions and its moves, for a new turn."""
    creature.drop(Exertion)

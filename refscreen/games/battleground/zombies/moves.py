"""A zombie's actions in a turn, and the moving and standing up that use them."""

from collections.abc import Sequence
from typing import Annotated, Literal

from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.actors import preferring
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.creatures import Actors, Several
from refscreen.engine.params.plain import Choice
from refscreen.engine.wording import Piece, aside, bad
from refscreen.games.battleground.rulebook import kinds
from refscreen.games.battleground.rulebook.house_rules import Numbers
from refscreen.games.battleground.rulebook.steps import Phase, PhaseStep
from refscreen.games.battleground.zombies import senses
from refscreen.model.creature import Creature
from refscreen.model.state import State, replace

Way = Literal["chase", "wander"]


class Spent(State, frozen=True):
    """What a zombie has done in this turn."""

    name = "spent"

    actions: int = 0
    moves: tuple[tuple[int, int], ...] = ()
    """Each is inches and a direction on the clock face; 0 is toward its target."""
    out_of_phase: bool = False
    """Whether it acted before the Supernatural Phase."""


def actions_left(rules: Ruleset, zombie: Creature) -> int:
    return max(0, kinds.profile(rules, zombie).actions - zombie.states[Spent].actions)


def _spend(zombie: CreatureRef, actions: int) -> None:
    spent = zombie.state(Spent)
    zombie.put(replace(spent, actions=spent.actions + actions))


def spend_action(zombie: CreatureRef) -> Piece:
    """Uses an action, and gives a warning if there was none, or if it is too soon."""
    had = actions_left(zombie.rules, zombie.record)
    _spend(zombie, 1)
    is_early = zombie.ctx.state(Phase).step is PhaseStep.LIVING
    if is_early:
        zombie.put(replace(zombie.state(Spent), out_of_phase=True))
    if not had:
        return aside(bad(" (no action left)"))
    return aside(bad(" (out of phase)")) if is_early else ""


def spend_on_a_fight(zombie: CreatureRef) -> None:
    """Uses an action if it has one. It fights back for nothing while the living act."""
    is_its_phase = zombie.ctx.state(Phase).step is not PhaseStep.LIVING
    if is_its_phase and actions_left(zombie.rules, zombie.record):
        _spend(zombie, 1)


def spend_the_rest(zombie: CreatureRef) -> int:
    """Uses all the actions that it has left, and returns how many those were."""
    left = actions_left(zombie.rules, zombie.record)
    _spend(zombie, left)
    return left


def can_move(zombie: Creature) -> bool:
    stuck = any(map(zombie.has, ("Immobile", "Feeding", "Locked")))
    return kinds.is_active_zombie(zombie) and not stuck


def is_free(rules: Ruleset, zombie: Creature) -> bool:
    """Whether it can move, and has an action to do it with."""
    return can_move(zombie) and not zombie.absence and actions_left(rules, zombie) > 0


def usual_way(zombie: Creature) -> Way:
    return "wander" if senses.drawn_by(zombie) == "nothing" else "chase"


def can_stand(creature: Creature) -> bool:
    return creature.has("Prone") and not creature.has("Immobile")


def made(zombie: Creature) -> list[tuple[int, int]]:
    """This turn's moves that took it anywhere, each as inches and a direction."""
    return [(inches, toward) for inches, toward in zombie.states[Spent].moves if inches]


def reset(creature: CreatureRef) -> None:
    """Gives back its actions, and forgets its moves."""
    creature.drop(Spent)


@action("shamble", "Move zombies", "Fight")
def shamble(
    ctx: Context,
    creatures: Annotated[Sequence[CreatureRef], Several(ability=Ability.MOVE)],
    way: Annotated[Way, Choice(label="How")],
) -> None:
    """Rolls each zombie's moves with all the actions it has left. It can `chase` at full speed, or
    `wander` d6 inches toward an hour of the clock face. The Prone crawl."""
    for zombie in preferring(kinds.zombies_among(creatures), lambda each: can_move(each.record)):
        if actions_left(ctx.rules, zombie.record):
            _set_off(zombie, way)
        else:
            ctx.log(zombie, " moves again", bad(" (no action left)"), ":")
            reset(zombie)
        warning = _move(zombie, way)
        while actions_left(ctx.rules, zombie.record):
            ctx.log(", then", follows=True)
            _move(zombie, way)
        ctx.log(warning, ".", follows=True)


@action("advance", "Move zombies for one action", "Fight")
def advance(
    ctx: Context,
    creatures: Annotated[Sequence[CreatureRef], Several(ability=Ability.MOVE)],
    way: Annotated[Way | None, Choice(label="How")] = None,
) -> None:
    """Spends one action of each on a move. It chases what it has noticed and otherwise wanders,
    unless you say which."""
    zombies = preferring(kinds.zombies_among(creatures), lambda each: can_move(each.record))
    for zombie in preferring(zombies, lambda each: is_free(ctx.rules, each.record)):
        its_way = way or usual_way(zombie.record)
        _set_off(zombie, its_way)
        warning = _move(zombie, its_way)
        ctx.log(warning, ".", follows=True)


def _set_off(zombie: CreatureRef, way: Way) -> None:
    zombie.ctx.log(zombie, " crawls:" if zombie.has("Prone") else f" {way}s:")


def _distance(rules: Ruleset, zombie: Creature, way: Way) -> str:
    """The inches of one move, as a number or as dice."""
    if way == "wander":
        return rules[Numbers].prone_wander if zombie.has("Prone") else "d6"
    profile = kinds.profile(rules, zombie)
    return profile.crawls if zombie.has("Prone") else profile.walks


def _move(zombie: CreatureRef, way: Way) -> Piece:
    """Spends an action on a move, and rolls and logs it. Returns any warning."""
    ctx = zombie.ctx
    wanders = way == "wander"
    dice = _distance(ctx.rules, zombie.record, way)
    secret = not zombie.record.shown
    question = f"{zombie.name}: which way, by the clock"
    direction = ctx.roll("d12", question, secret=secret) if wanders else None
    inches = ctx.roll(dice, f"{zombie.name}: how many inches", secret=secret)
    warning = spend_action(zombie)
    spent = zombie.state(Spent)
    move = (inches.total, direction.total if direction else 0)
    zombie.put(replace(spent, moves=(*spent.moves, move)))
    ctx.log(
        inches if inches.faces else f" {inches.total}",
        " inch" if inches.total == 1 else " inches",
        (" toward", direction, " o'clock") if direction else "",
        follows=True,
    )
    return warning


@action("stand", "Stand a zombie up", "Fight")
def stand(ctx: Context, creatures: Actors) -> None:
    """Prone zombies spend an action to get up."""
    prone = [each for each in creatures if each.has("Prone")]
    if not prone:
        raise Refused("None of them is Prone.")
    for creature in preferring(prone, lambda each: each.can(Ability.ACT)):
        creature.lose("Prone")
        ctx.log(
            creature,
            " stands up",
            spend_action(creature) if kinds.is_zombie(creature.record) else "",
            ".",
        )

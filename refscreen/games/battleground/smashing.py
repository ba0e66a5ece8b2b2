"""The Decay roll, by which zombies break through things."""

from refscreen.actions import overrides
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.actors import Actor
from refscreen.engine.context import Context
from refscreen.engine.creature_ref import CreatureRef
from refscreen.engine.game import ValueField
from refscreen.engine.params import SETTING, Settings, Text
from refscreen.engine.wording import aside, unmasking, verdict
from refscreen.games.battleground import book, kinds, moves, rolls
from refscreen.model.creature import Creature
from refscreen.model.names import pick_word

_HELPERS = {"helpers": ValueField("helpers", "Helpers", 0, 99)}


def target(rules: Ruleset, zombie: Creature, obstacle: str) -> int:
    return zombie.values["decay"] // rules[book.Rules].obstacles[obstacle]


def decay_check(zombie: CreatureRef, typed: str, settings: dict[str, str]) -> rolls.Check:
    kinds.require_zombie(zombie)
    obstacle = pick_word(typed, zombie.rules[book.Rules].obstacles)
    helpers = overrides.read_values(settings, _HELPERS).get("helpers", 0)
    return rolls.Check(
        zombie,
        "Decay roll",
        obstacle,
        target(zombie.rules, zombie.record, obstacle),
        [(-helpers, "helping")],
    )


@action(
    "smash",
    "Roll the Decay Factor",
    "Fight",
    Actor(),
    Text("Obstacle", until=SETTING, suggest=lambda game, _: list(game.rules[book.Rules].obstacles)),
    Settings("Help", ("helpers",)),
)
def smash(ctx: Context, zombie: CreatureRef, typed: str, settings: dict[str, str]) -> None:
    """A d20 at or under the Decay Factor: all of it for a window, half for an interior door, a
    quarter for an exterior door or a fence. Each other zombie there takes 1 off the roll."""
    check = decay_check(zombie, typed, settings)
    ((passed, working),) = rolls.throw(ctx, [check])
    against = aside(f" against {check.target}")
    outcome = verdict(passed), moves.spend_action(zombie)
    title = unmasking(zombie, check.title, otherwise="roll")
    ctx.log(zombie, f", {check.reason}: ", title, working, against, " ", outcome, ".", public=True)

"""Makes up commands for seeded random play."""

from refscreen.engine import params
from refscreen.engine.commands import Command

SOMEONE = {
    "the-dead-are-coming": "add survivor Ada",
    "jaundice": "add character Ada",
    "battleground": "add soldier Ada",
}
_RARE = ("map generate", "map blank", "remove", "clock", "dice")


def words_for(param, table, rng):
    options = list(param.options(table.session.game, table.campaign))
    match param:
        case params.Maybe():
            keyword = [param.after] if param.after else []
            return rng.choice([[], [*keyword, *words_for(param.inner, table, rng)]])
        case params.Flags():
            return rng.sample(options, min(len(options), rng.choice([0, 0, 1])))
        case params.Settings():
            return [
                f"{key}{rng.randint(0, 14)}" for key in rng.sample(options, min(2, len(options)))
            ]
        case params.Number():
            return [str(rng.randint(param.low, min(param.high, param.low + 7)))]
        case params.Amount():
            return [rng.choice(["1", "2", "5", "d4", "d6", "d8"])]
        case params.Graded():
            return [rng.choice(options), *words_for(param.inner, table, rng)]
        case params.Hexes():
            return [
                f"{rng.randint(10, 15)}{rng.randint(5, 10):02}" for _ in range(rng.randint(1, 3))
            ]
        case params.File():
            return ["missing.png"]
        case params.Where():
            return [f"{rng.randint(10, 15)}{rng.randint(5, 10):02}"]
    return [rng.choice(options or [f"Name{rng.randint(1, 99)}", "2 Runners", "12:30"])]


def random_command(table, rng):
    actions = [each for each in table.session.game.actions if not each.asks]
    weights = [
        0.1 if each.name in _RARE else 4 if each.name in ("next", "attack") else 1
        for each in actions
    ]
    (action,) = rng.choices(actions, weights)
    arguments = [word for param in action.params for word in words_for(param, table, rng)]
    return Command((*action.name.split(), *arguments))

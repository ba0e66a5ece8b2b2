"""Makes up commands for seeded random play."""

from refscreen.actions import house_rules
from refscreen.engine.context import scratch
from refscreen.engine.params.creatures import Graded, WhoOrWhere
from refscreen.engine.params.files import File
from refscreen.engine.params.hexes import Hexes, Where
from refscreen.engine.params.options import Flags, Keyed
from refscreen.engine.params.plain import Amount, Number, Quantity, TimeOfDay
from refscreen.engine.text.commands import Command

SOMEONE = {
    "the-dead-are-coming": "add survivor Ada",
    "jaundice": "add character Ada",
    "battleground": "add soldier Ada",
    "last-stand": "add Ada",
}
_RARE = ("map generate", "map blank", "remove", "clock", "dice")


def _a_hex(rng):
    return f"{rng.randint(10, 15)}{rng.randint(5, 10):02}"


def _words_of_kind(kind, ctx, rng):
    options = list(kind.options(ctx))
    match kind:
        case Flags():
            return rng.sample(options, rng.choice([0, 0, 1]))
        case Keyed():
            keys = list(kind.keys(ctx))
            return [f"{key}={rng.randint(0, 14)}" for key in rng.sample(keys, min(2, len(keys)))]
        case Number():
            return [str(rng.randint(kind.low, min(kind.high, kind.low + 7)))]
        case Quantity():
            return [str(rng.randint(1, 3))]
        case Amount():
            return [rng.choice(["1", "2", "5", "d4", "d6", "d8"])]
        case TimeOfDay():
            return [f"{rng.randint(0, 23)}:30"]
        case Graded():
            return [rng.choice(options), *_words_of_kind(kind.grade, ctx, rng)]
        case Hexes():
            return [_a_hex(rng) for _ in range(rng.randint(1, 3))]
        case File():
            return ["missing.png"]
        case Where() | WhoOrWhere():
            return [rng.choice([*options, _a_hex(rng)])]
    return [rng.choice(options or [f"Name{rng.randint(1, 99)}", "2 Runners"])]


def words_for(action, table, rng):
    """Words for each of an action's arguments, leaving out some of those that may be."""
    ctx = scratch(table.session.game, table.campaign)
    if action is house_rules.rule and ctx.game.settings:
        setting = rng.choice(list(ctx.game.settings.values()))
        return [setting.key, random_value(setting, rng)]
    found = []
    for param in action.params.values():
        kind = param.kind
        words = _words_of_kind(kind, ctx, rng)
        if param.is_required or isinstance(kind, Flags | Keyed):
            found += [kind.after, *words] if kind.after else words
        elif param.is_setting:
            found += [f"{param.name}={words[0]}"] if rng.random() < 0.3 else []
        elif rng.random() < 0.5:
            found += [kind.after, *words] if kind.after else words
    return found


def _weight(action, favoured):
    if action.name in favoured:
        return 8
    if action.name in _RARE:
        return 0.1
    return 4 if action.name in ("next", "attack") else 1


def random_value(setting, rng):
    """Any value that a setting takes, as it is typed. The ends of a range come up often."""
    about = setting.about
    numbers = (about.low, about.high, rng.randint(about.low, about.high))
    return str(rng.choice(setting.choices or numbers))


def random_rules(game, rng):
    """A command that gives about half of a game's settings a random value."""
    chosen = rng.sample(list(game.settings.values()), len(game.settings) // 2)
    return " ".join(["use rules", *(f"{each.key}={random_value(each, rng)}" for each in chosen)])


def random_command(table, rng, favoured=()):
    """Any command. Those with the `favoured` names come up most often."""
    actions = [each for each in table.session.game.actions.values() if not each.asks]
    (action,) = rng.choices(actions, [_weight(each, favoured) for each in actions])
    return Command((*action.name.split(), *words_for(action, table, rng)))

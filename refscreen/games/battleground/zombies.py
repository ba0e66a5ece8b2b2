"""What zombies do with their actions: moving, standing up and breaking things."""

from refscreen.actions import overrides
from refscreen.dice.notation import Pool
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.game import Field
from refscreen.engine.params import SETTING, Choice, Settings, Several, Text, Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import Piece, aside, bad, summed, verdict
from refscreen.errors import Refused
from refscreen.games.battleground import book
from refscreen.model.creature import Creature
from refscreen.model.names import pick_word

_WAYS = ("chase", "wander")
_HELPERS = {"helpers": Field("helpers", "Helpers", 0, 99)}


def require_zombie(figure: Figure) -> None:
    if not book.is_active_zombie(figure.now):
        raise Refused(f"{figure.name} is not a zombie that can act.")


def actions_left(zombie: Creature) -> int:
    return max(0, book.rules().zombies[zombie.kind].actions - zombie.counters.get("spent", 0))


def _spend(zombie: Figure) -> Piece:
    """Uses an action, and gives a warning if there was none."""
    had = actions_left(zombie.now)
    zombie.count(spent=zombie.counter("spent") + 1)
    return "" if had else aside(bad(" (no action left)"))


def can_move(zombie: Creature) -> bool:
    stuck = any(map(zombie.has, ("Immobile", "Feeding", "Locked")))
    return book.is_active_zombie(zombie) and not stuck


def moves(zombie: Creature) -> list[tuple[int, int]]:
    """This turn's, each as inches and a direction on the clock face; 0 is toward its target."""
    counters = zombie.counters
    return [
        (counters[f"inches_{at}"], counters.get(f"toward_{at}", 0))
        for at in range(2)
        if f"inches_{at}" in counters
    ]


def refresh(figure: Figure) -> None:
    figure.count(spent=0, inches_0=0, inches_1=0, toward_0=0, toward_1=0)


@action("shamble", "Move zombies", "Fight", Several(until="|".join(_WAYS)), Choice("How", _WAYS))
def shamble(turn: Turn, figures: list[Figure], way: str) -> None:
    """Rolls each zombie's moves with the actions it has left. It can `chase` at full speed, or
    `wander` d6 inches toward an hour of the clock face. The Prone crawl."""
    movers = [each for each in figures if can_move(each.now)]
    if not movers:
        raise Refused("None of them is a zombie that is free to move.")
    for zombie in movers:
        if not actions_left(zombie.now):
            turn.log(zombie, " moves again", bad(" (no action left)"), ":")
            refresh(zombie)
        else:
            turn.log(zombie, f" {'crawls' if zombie.has('Prone') else way + 's'}:")
        for number in range(actions_left(zombie.now)):
            _move(zombie, number, way == "wander")


def _move(zombie: Figure, number: int, wanders: bool) -> None:
    turn, profile = zombie.turn, book.rules().zombies[zombie.now.kind]
    aimless = "d3" if zombie.has("Prone") else "d6"
    dice = aimless if wanders else profile.crawls if zombie.has("Prone") else profile.walks
    direction = turn.roll("d12", f"{zombie.name}, o'clock") if wanders else None
    inches = turn.roll(dice, f"{zombie.name}, inches")
    _spend(zombie)
    zombie.count(
        **{
            f"inches_{number}": inches.total,
            f"toward_{number}": direction.total if direction else 0,
        }
    )
    turn.log(
        ", then" * bool(number),
        inches if inches.faces else f" {inches.total}",
        " inch" if inches.total == 1 else " inches",
        (" toward", direction, " o'clock") if direction else "",
        follows=True,
    )


@action("stand", "Stand a zombie up", "Fight", Several())
def stand(turn: Turn, figures: list[Figure]) -> None:
    """Prone zombies spend an action to get up."""
    risers = [each for each in figures if each.has("Prone") and not each.has("Immobile")]
    if not risers:
        raise Refused("None of them is Prone and able to get up.")
    for figure in risers:
        figure.lose("Prone")
        turn.log(figure, " stands up", _spend(figure) if book.is_zombie(figure.now) else "", ".")


def decay_roll(zombie: Figure, typed: str, settings: dict[str, str]) -> tuple[str, int, int]:
    """The obstacle, how many help, and the number to roll at or under."""
    require_zombie(zombie)
    obstacle = pick_word(typed, book.rules().obstacles)
    helpers = overrides.read_values(settings, _HELPERS).get("helpers", 0)
    return obstacle, helpers, zombie["decay"] // book.rules().obstacles[obstacle]


@action(
    "smash",
    "Roll the Decay Factor",
    "Fight",
    Who(),
    Text("Obstacle", until=SETTING, suggest=lambda *_: list(book.rules().obstacles)),
    Settings("Help", ("helpers",)),
)
def smash(turn: Turn, zombie: Figure, typed: str, settings: dict[str, str]) -> None:
    """A d20 at or under the Decay Factor: all of it for a window, half for an interior door, a
    quarter for an exterior door or a fence. Each other zombie there takes 1 off the roll."""
    obstacle, helpers, target = decay_roll(zombie, typed, settings)
    (roll,) = turn.cup.throw(
        [turn.want(Pool(1, 20), f"Decay roll against {target}", zombie, obstacle, test=True)]
    )
    total, working = summed(roll, [(-helpers, "helping")])
    passed = total <= target if roll.called is None else roll.called
    turn.log(
        zombie,
        f", {obstacle}: Decay roll",
        working if roll.faces else "",
        aside(f" against {target}"),
        " ",
        verdict(passed),
        _spend(zombie),
        ".",
        public=True,
    )

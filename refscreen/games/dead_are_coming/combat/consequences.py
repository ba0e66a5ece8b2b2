"""The menu of what a failed save can cost."""

from refscreen.dice.notation import parse
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import Choice, Flags, Several, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad
from refscreen.games.dead_are_coming.body import harm, saves
from refscreen.games.dead_are_coming.combat import specials
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days, encounters, passing

MENU = {
    "nothing": "Nothing",
    "d4": "Minor: d4",
    "d6": "Dangerous: d6",
    "d8": "Wounding: d8",
    "d12": "Can kill: d12",
    "d20": "Deadly: d20",
    "exhausted": "Exhausted",
    "injured": "Injured",
    "time": "Lose time",
    "resources": "Lose d6 Resources",
    "item": "Lose an item",
    "wear": "Mark an item",
}
_KINDS = "|".join(MENU)
_DELAYS = {"A turn": book.TURN, "An hour": 6 * book.TURN, "A watch": book.WATCH}


@action(
    "consequence",
    "Apply a consequence",
    "Dice",
    maybe(Several(until=f"{_KINDS}|instead"), when=f"(?!(?:{_KINDS})$).*"),
    maybe(Choice("Kind", tuple(MENU)), when="(?!instead$).*"),
    Flags("Of Exhausted", ("instead",)),
)
def consequence(
    turn: Turn, named: list[Figure] | None, kind: str | None, instead: frozenset[str]
) -> None:
    """What a failed save or a hazard costs: damage by severity, a condition, time and an
    encounter check, Resources, a random item, or marks on one. With `instead`, it takes the
    place of being Exhausted."""
    figures = saves.living(named) if named else turn.tick("Tick who suffers it", turn.party())
    if figures and kind is None:
        question = f"What does it cost {figures[0].name if len(figures) == 1 else 'them'}?"
        kind = list(MENU)[list(MENU.values()).index(turn.choose(question, list(MENU.values())))]
    for figure in figures if instead else ():
        if figure.lose("Exhausted"):
            figure.tell(" is not Exhausted after all.", of="Exhausted")
    if not figures or kind in (None, "nothing"):
        turn.log("It costs nothing.")
    elif kind == "time":
        _lose_time(turn)
    else:
        for figure in figures:
            before = figure.now
            _pay(figure, kind or "")
            carrying.weigh(figure, before)


def _pay(figure: Figure, kind: str) -> None:
    if kind in ("exhausted", "injured"):
        figure.tell(" is ", bad(kind.title()), ".", of=kind.title())
        harm.start_bleeding(figure) if kind == "injured" else figure.gain("Exhausted")
    elif kind == "resources":
        roll = figure.turn.roll("d6", "Resources lost", by=figure)
        figure.tell(" loses", roll, f" {supplies.spelled(supplies.pay_any(figure, roll.total))}.")
    elif kind == "item":
        _lose_something(figure)
    elif kind == "wear":
        _wear(figure)
    elif figure.alive:
        figure.tell(" takes")
        specials.roll_damage(figure, parse(kind), "damage taken")


def _lose_time(turn: Turn) -> None:
    if not turn.campaign.fighting:
        delay = turn.choose("How much time is lost?", list(_DELAYS))
        turn.log(f"{delay} is lost.", public=True)
        days.mind_the_dying(turn, _DELAYS[delay])
        passing.pass_time(turn, _DELAYS[delay], passing.Pastime())
    encounters.check_now.rule(turn)


def _lose_something(figure: Figure) -> None:
    """Each item is as likely as each kind of Resource that they hold."""
    items, kinds = figure.now.items, [kind for kind in book.RESOURCES if figure[kind]]
    count = len(items) + len(kinds)
    if not count:
        figure.tell(" has nothing to lose.")
        return
    roll = figure.turn.roll(f"d{count}" if count > 1 else "1", "what is lost", unasked=True)
    at = roll.total - 1
    if at < len(items):
        lost = carrying.take_out(figure, at).name
    else:
        lost = supplies.spelled(
            {kinds[at - len(items)]: supplies.spend(figure, kinds[at - len(items)])}
        )
    figure.tell(" loses", roll, " ", bad(lost), ".")


def _wear(figure: Figure) -> None:
    names = list(dict.fromkeys(item.name for item in figure.now.items))
    figure.tell(":" if names else " has nothing to damage.")
    if names:
        name = figure.turn.choose(f"Which of {figure.name}'s items suffers?", names)
        marks = figure.turn.choose(f"How many marks on the {name}?", ["1", "2", "3"])
        carrying.mark(figure, carrying.find(figure.now, name), int(marks))

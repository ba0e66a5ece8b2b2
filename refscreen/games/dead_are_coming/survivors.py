"""Makes survivors: rolled whole, or typed in from a paper sheet."""

from collections.abc import Sequence

from refscreen.actions import roster
from refscreen.dice.notation import Pool
from refscreen.dice.rolling import Roll
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import SETTING, Settings, Text, maybe
from refscreen.engine.turn import Turn
from refscreen.errors import Refused
from refscreen.games.dead_are_coming import book, foes, gear
from refscreen.model.creature import Creature, Item

_BASIC_KIT = ("Personal Item", "Backpack")


def _roll(turn: Turn, dice: str) -> Roll:
    """A survivor takes one click, so these dice are never asked for."""
    return turn.roll(dice, "A new survivor", unasked=True)


def _free_name(turn: Turn) -> str:
    name = turn.draw("Any Name", unasked=True).text
    names = (f"{name} {number}" if number > 1 else name for number in range(1, 10_000))
    return next(each for each in names if not roster.is_taken(turn, each))


def _split(units: int, armed: bool) -> dict[str, int]:
    """The player may share these out as they like; this is a sensible start."""
    bullets = int(armed)
    return {"water": (units - bullets + 1) // 2, "food": (units - bullets) // 2, "bullets": bullets}


def _extra_items(turn: Turn, best_score: int) -> Sequence[str]:
    """A weak survivor takes one item of a second background, and a very weak one both."""
    if best_score > 9:
        return ()
    items = turn.draw("Backgrounds", unasked=True).cells[1:]
    return items if best_score <= 7 else items[:1]


def _rolled(turn: Turn, name: str | None) -> None:
    scores = [_roll(turn, "2d6+3") for _ in book.SCORES]
    hp, units = _roll(turn, "d6"), _roll(turn, "d6")
    background, *own = turn.tables["Backgrounds"].row(10 * hp.total + units.total).cells
    extra = _extra_items(turn, max(score.total for score in scores))
    weapons = book.gear().starting_weapons
    weapon = weapons[_roll(turn, str(Pool(1, len(weapons)))).total - 1]
    items = tuple(map(gear.item_named, (weapon, *own, *extra, "Flashlight", *_BASIC_KIT)))
    values = foes.full_values(hp.total, [score.total for score in scores])
    values |= _split(units.total, armed="gun" in items[0].traits)
    looks = [
        turn.draw(each, unasked=True).text for each in ("Physical Details", "Personality Traits")
    ]
    figure = _join(turn, name or _free_name(turn), values, items)
    figure.change(background=background, description=", ".join(looks))
    rolls = zip(("STR", "DEX", "WIL", "HP", "Resources"), (*scores, hp, units), strict=True)
    working = tuple((f" {label}", roll, f" {roll.total}.") for label, roll in rolls)
    kit = ", ".join(item.name for item in items)
    figure.add(f" {background}.", working, f" Carries: {kit}.", secret=True)


def _join(turn: Turn, name: str, values: dict[str, int], items: tuple[Item, ...]) -> Figure:
    pattern = Creature(0, "", "Survivor", "party", 0, values, traits=("survivor",), items=items)
    figure = roster.admit(turn, pattern, roster.usable_name(turn, name))
    figure.tell(" joins the party.")
    turn.game.settle(figure, Creature(0, "", "Survivor", "party", 0, values))
    return figure


@action(
    "add survivor",
    "Add a survivor",
    "Creatures",
    maybe(Text("Name", until=SETTING), when=f"(?!{SETTING}).*"),
    Settings("Values", tuple(foes.STAT_FIELDS)),
)
def add_survivor(turn: Turn, name: str | None, settings: dict[str, str]) -> None:
    """Rolls a whole survivor. With values, takes them as typed instead, and gives
    only a backpack and a Personal Item."""
    if not settings:
        _rolled(turn, name)
    elif name is None:
        raise Refused("A survivor with typed values needs a name.")
    else:
        values = foes.typed_values(turn, settings, name)
        _join(turn, name, values, tuple(map(gear.item_named, _BASIC_KIT)))

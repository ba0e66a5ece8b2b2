"""Makes survivors: rolled whole, built step by step, or typed in from a paper sheet."""

from collections.abc import Sequence
from contextlib import nullcontext

from refscreen.actions import roster
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.dice.rolling import Roll
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.creature_ref import CreatureRef
from refscreen.engine.params import Settings, Text, maybe
from refscreen.games.dead_are_coming.combat import foes
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.games.dead_are_coming.rulebook.book import BookTable
from refscreen.model.creature import Creature, Item

BASIC_KIT = ("Personal Item", "Backpack")
SCORE_DICE = "2d6+3"
_WORDS = ("background", "pronouns", "description")
_DOGS = ("Dog", "Sheepdog")


def background_of(rules: Ruleset, hp: int, units: int) -> tuple[str, ...]:
    """The job and its two items, by the HP roll and the Resource roll."""
    return rules.tables[BookTable.BACKGROUNDS].row(10 * hp + units).cells


def extra_items(best_score: int) -> int:
    """How many items of a second background make up for weak scores."""
    return 0 if best_score > 9 else 1 if best_score > 7 else 2


def usual_split(rules: Ruleset, units: int, weapon: str) -> dict[str, int]:
    """The player may share these out as they like; this is a sensible start."""
    bullets = int("gun" in carrying.item_named(rules, weapon).traits)
    return {
        "food": (units - bullets) // 2,
        "water": (units - bullets + 1) // 2,
        "bullets": bullets,
        "fuel": 0,
    }


def _roll(ctx: Context, dice: str) -> Roll:
    """A survivor takes one click, so these dice are never asked for."""
    return ctx.roll(dice, "A new survivor", unasked=True)


def free_name(ctx: Context) -> str:
    name = ctx.draw(BookTable.ANY_NAME, unasked=True).text
    names = (f"{name} {number}" if number > 1 else name for number in range(1, 10_000))
    return next(each for each in names if not roster.is_taken(ctx, each))


def _rolled(ctx: Context, name: str | None, hidden: bool) -> None:
    scores = [_roll(ctx, SCORE_DICE) for _ in book.SCORES]
    hp = _roll(ctx, "d6")
    units = _roll(ctx, "d6")
    background, *own = background_of(ctx.rules, hp.total, units.total)
    if count := extra_items(max(score.total for score in scores)):
        own += ctx.draw(BookTable.BACKGROUNDS, unasked=True).cells[1 : 1 + count]
    weapons = ctx.rules[book.Gear].rolled_weapons
    weapon = weapons[_roll(ctx, f"d{len(weapons)}").total - 1]
    items = [
        carrying.item_named(ctx.rules, each) for each in (weapon, *own, "Flashlight", *BASIC_KIT)
    ]
    values = bestiary.full_values(hp.total, [score.total for score in scores])
    about = (BookTable.PHYSICAL_DETAILS, BookTable.PERSONALITY_TRAITS)
    looks = [ctx.draw(each, unasked=True).text for each in about]
    values |= usual_split(ctx.rules, units.total, weapon)
    creature = join(ctx, name or free_name(ctx), values, items, hidden=hidden)
    creature.change(background=background, description=", ".join(looks))
    rolls = zip(("STR", "DEX", "WIL", "HP", "Resources"), (*scores, hp, units), strict=True)
    working = tuple(
        (
            f" {label}",
            roll,
            f" + {roll.total - sum(f.value for f in roll.faces)} = {roll.total}"
            if len(roll.faces) > 1
            else "",
            ".",
        )
        for label, roll in rolls
    )
    kit = ", ".join(item.name for item in items)
    creature.tell_more(f" {background}.", working, f" Carries: {kit}.", secret=True)
    if any(each != creature and each.record.background == background for each in ctx.party()):
        creature.tell_more(
            " Someone has that background already: undo, to roll another survivor.", secret=True
        )


def join(
    ctx: Context,
    name: str,
    values: dict[str, int],
    items: Sequence[Item],
    kind: str = "Survivor",
    hidden: bool = False,
) -> CreatureRef:
    traits = ("survivor", "follower") if kind == "Follower" else ("survivor",)
    creature = roster.admit(
        ctx,
        Creature(0, "", kind, "party", 0, values, traits=traits, hidden=hidden),
        roster.usable_name(ctx, name),
    )
    empty_handed = creature.record
    for item in items:
        carrying.stow(creature, item)
    creature.tell(" joins the party.")
    carrying.weigh(creature, empty_handed)
    for item in items:
        if item.name in _DOGS:
            ctx.offer("Add the dog to the tracker", "add", "Dog", "ally")
        for ride in set(item.traits) & ctx.rules[book.Gear].vehicles.keys():
            ctx.offer(f"Travel by {item.name}", "set", "party", f"vehicle={ride}")
    return creature


@action(
    "add survivor",
    "Add a survivor",
    "Creatures",
    maybe(Text("Name", until=roster.AFTER_A_NAME), when=f"(?!(?:{roster.AFTER_A_NAME})$).*"),
    Settings("Values", (*foes.STAT_FIELDS, *book.RESOURCES, *_WORDS, "items", "personal")),
    roster.HIDDEN,
)
def add_survivor(
    ctx: Context, name: str | None, settings: dict[str, str], flags: frozenset[str]
) -> None:
    """Rolls a whole survivor. With values, takes them as typed instead: they get a backpack,
    a Personal Item, which `personal` may name, and any `items`, separated by commas."""
    hidden = "hidden" in flags
    with ctx.secret_dice() if hidden else nullcontext():
        if settings:
            _typed(ctx, name, settings, hidden)
        else:
            _rolled(ctx, name, hidden)


def _typed(ctx: Context, name: str | None, settings: dict[str, str], hidden: bool) -> None:
    if name is None:
        raise Refused("A survivor with typed values needs a name.")
    words = roster.read_words({key: settings.pop(key) for key in _WORDS if key in settings})
    typed = [each.strip()[:200] for each in settings.pop("items", "").split(",") if each.strip()]
    if personal := settings.pop("personal", "").strip()[:200]:
        typed.append(f"{personal}{carrying.PERSONAL}")
    items = [carrying.item_named(ctx.rules, each) for each in typed]
    traits = {trait for item in items for trait in item.traits}
    kit = [carrying.item_named(ctx.rules, each) for each in BASIC_KIT]
    items += [each for each in kit if not traits & set(each.traits)]
    join(ctx, name, foes.typed_values(ctx, settings, name), items, hidden=hidden).change(**words)

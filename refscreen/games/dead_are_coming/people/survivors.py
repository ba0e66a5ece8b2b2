"""Makes survivors: rolled whole, built step by step, or typed in from a paper sheet."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from typing import Annotated

from refscreen.actions.people import roster, succession
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import parse
from refscreen.dice.rolling import Roll
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.display import Control
from refscreen.engine.grammar.reading import SETTING
from refscreen.engine.module import on
from refscreen.engine.params.options import NO_VALUES, Values, given
from refscreen.engine.params.plain import Text
from refscreen.games.dead_are_coming.body import stress
from refscreen.games.dead_are_coming.combat import foes
from refscreen.games.dead_are_coming.gear import camp, carrying
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.games.dead_are_coming.rulebook.book import BookTable
from refscreen.games.dead_are_coming.tactics import company
from refscreen.model import presence, sides
from refscreen.model.call import Call
from refscreen.model.creature import Creature, Item
from refscreen.model.events import Did, Died, Turned

CREATION_FORM = "new survivor"
BASIC_KIT = ("Personal Item", "Backpack")
SCORE_DICE = "2d6+3"
_AFTER_A_NAME = f"{SETTING}|(?-i:hidden)"
"""Ends a newcomer's name. With a capital, as in The Hidden, the word is part of it."""
_DOGS = ("Dog", "Sheepdog")


def background_of(rules: Ruleset, hp: int, units: int) -> tuple[str, ...]:
    """The job and its two items, by the HP roll and the Resource roll."""
    return rules.tables[BookTable.BACKGROUNDS].row(10 * hp + units).cells


def extra_items(best_score: int) -> int:
    """How many items of a second background make up for weak scores."""
    if best_score > 9:
        return 0
    return 1 if best_score > 7 else 2


def _added_up(roll: Roll) -> str:
    """What follows the faces of several dice: the number that is added to them, and the total."""
    if len(roll.faces) <= 1:
        return ""
    added = roll.total - sum(face.value for face in roll.faces)
    return f" + {added} = {roll.total}"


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


def _rolled(ctx: Context, name: str | None, hidden: bool) -> CreatureRef:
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
    working = tuple((f" {label}", roll, _added_up(roll), ".") for label, roll in rolls)
    kit = ", ".join(item.name for item in items)
    creature.tell_more(f" {background}.", working, f" Carries: {kit}.", secret=True)
    if any(each != creature and each.record.background == background for each in ctx.party()):
        creature.tell_more(
            " Someone has that background already: undo, to roll another survivor.", secret=True
        )
    return creature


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
    creature.tell(" joins the party.", event=Did(creature.id, "join"))
    carrying.weigh(creature, empty_handed)
    for item in items:
        if item.name in _DOGS:
            ctx.offer("Add the dog to the tracker", foes.add.call(None, "Dog", side="party"))
        for ride in set(item.traits) & ctx.rules[book.Gear].vehicles.keys():
            ctx.offer(f"Travel by {item.name}", camp.set_party.call(vehicle=ride))
    return creature


@action("add survivor", "Add a survivor", "Creatures")
def add_survivor(
    ctx: Context,
    name: Annotated[str | None, Text(until=_AFTER_A_NAME)] = None,
    *,
    values: Annotated[Mapping[str, int], Values(foes.TYPED_FIELDS)] = NO_VALUES,
    background: roster.ShortWords = None,
    pronouns: roster.ShortWords = None,
    player: roster.ShortWords = None,
    description: roster.LongWords = None,
    items: roster.LongWords = None,
    personal: roster.LongWords = None,
    hidden: bool = False,
) -> None:
    """Rolls a whole survivor. With values, takes them as typed instead: they get a backpack,
    a Personal Item, which `personal` may name, and any `items`, separated by commas.
    `player` is who plays them."""
    words = given(background=background, pronouns=pronouns, description=description)
    is_typed = values or words or given(items=items, personal=personal)
    with ctx.secret_dice() if hidden else nullcontext():
        if not is_typed:
            survivor = _rolled(ctx, name, hidden)
        elif name is None:
            raise Refused("A survivor with typed values needs a name.")
        else:
            kit = _typed_kit(ctx.rules, items or "", personal or "")
            survivor = join(ctx, name, foes.typed_values(ctx, values, name), kit, hidden=hidden)
    survivor.change(**words, player=player or "")
    succession.take_a_place(survivor)


def _typed_kit(rules: Ruleset, listing: str, personal: str) -> list[Item]:
    """The items that were typed, with whatever they lack of the basic kit."""
    typed = [each.strip()[:200] for each in listing.split(",") if each.strip()]
    if personal:
        typed.append(f"{personal[:200]}{carrying.PERSONAL}")
    items = [carrying.item_named(rules, each) for each in typed]
    traits = {trait for item in items for trait in item.traits}
    kit = [carrying.item_named(rules, each) for each in BASIC_KIT]
    return items + [each for each in kit if not traits & set(each.traits)]


@on(Died)
def mourn_the_dead(ctx: Context, died: Died) -> None:
    """The death of a friend is a loss to those who are left."""
    _mourn(ctx[died.who])


@on(Turned)
def mourn_the_turned(ctx: Context, turned: Turned) -> None:
    """A friend who turns is mourned like the dead."""
    _mourn(ctx[turned.who])


def _mourn(lost: CreatureRef) -> None:
    """Offers Stress for those who saw a friend go, and a new survivor for its player."""
    if not lost.is_friend:
        return
    _offer_grief(lost)
    if _is_played(lost.record):
        lost.drop(succession.Succession)
        lost.ctx.offer(*_successor(lost.record), page=CREATION_FORM)


def _is_played(creature: Creature) -> bool:
    return sides.in_party(creature) and creature.kind == "Survivor"


def _successor(lost: Creature) -> tuple[str, Call]:
    """The label and the call that make a new survivor for someone's player."""
    label = f"A new survivor for {lost.player}…" if lost.player else "A new survivor…"
    return label, add_survivor.call(player=lost.player or None)


def successor_controls(members: Sequence[Creature]) -> list[Control]:
    """The button or menu entry for the row of a dead survivor, until their player has a new one."""
    lost = (each for each in members if succession.is_awaited(each) and _is_played(each))
    return [Control(*_successor(each), "account", page=CREATION_FORM) for each in lost]


def _offer_grief(lost: CreatureRef) -> None:
    """Offers Stress for the survivors who were there: d4 for one of their own, 1 for an ally."""
    ctx = lost.ctx
    near = filter(presence.is_there, company.around(ctx.campaign, lost.record))
    survivors = (each for each in near if sides.in_party(each) and each.is_("survivor"))
    witnesses = [each for each in survivors if not ctx.game.why_senseless(each)]
    if not witnesses or not ctx.rules[book.Numbers].stress:
        return
    severity = parse("d4" if lost.in_party else "1")
    grief = stress.stress.call(dict.fromkeys(ctx.refs(witnesses), severity))
    group = ctx.campaign.group_of(witnesses[0]) or ctx.campaign.party
    with ctx.focused_on(group.id):
        ctx.offer("Stress for the witnesses", grief)

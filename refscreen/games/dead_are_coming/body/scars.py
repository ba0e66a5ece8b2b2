"""Scars, the growth that they bring, and treatment."""

from itertools import combinations
from typing import Annotated, Literal

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import Pool
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.creatures import Actor
from refscreen.engine.params.plain import Choice
from refscreen.engine.wording import Piece, bad, fact, good
from refscreen.games.dead_are_coming.body.saves import living
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.rulebook.book import BookTable, Ending, Growth, Scar
from refscreen.model.creature import Condition, Creature
from refscreen.model.events import Did, Scarred

TREATED = "treated"


def scar(creature: CreatureRef, die: int) -> None:
    """Gives the Scar of a row, or of the last if the table has too few."""
    ctx = creature.ctx
    row = min(die, max(ctx.rules[book.Aftermath].scars))
    effect = ctx.rules[book.Aftermath].scars[row]
    (name, meaning) = ctx.tables[BookTable.SCARS].row(row).cells
    news: Piece = (bad(f"Scar {row}, {name}"), f". {meaning.removesuffix('.')}")
    if effect.condition:
        news = fact(effect.condition, news, otherwise="Scar")
    scarred = Scarred(creature.id, row, name, effect.condition or None)
    creature.tell_more(" Exactly 0 HP: ", news, ".", event=scarred)
    cause = effect.cause
    if effect.places:
        secret = bool(effect.condition) and ctx.is_secret(effect.condition)
        roll = ctx.roll(
            f"d{len(effect.places)}",
            f"where ({name})",
            by=creature,
            secret=secret,
            what_for="Where the blow landed",
        )
        cause = effect.places[roll.total - 1]
        creature.tell_more(
            " Where", roll, f" {cause}.", secret=not creature.in_party, of=effect.condition or None
        )
    if effect.condition:
        repeats = _times_borne(creature.record, effect) if effect.waits else 0
        creature.keep(Condition(effect.condition, cause, count=repeats))
    elif cause:
        marks = filter(None, (creature.record.description, f"scarred {cause}"))
        creature.change(description=", ".join(marks))
    if effect.new_wil:
        roll = ctx.roll(effect.new_wil, "new WIL", by=creature, what_for="New Willpower")
        creature.tell_more(" WIL", roll, f" {creature['max_wil']} → {roll.total}.")
        creature.set(wil=roll.total, max_wil=roll.total)
    if effect.growth and not effect.waits:
        _grow(creature, effect.growth)


def _grow(creature: CreatureRef, growth: Growth) -> None:
    """Rolls the growth that a Scar brings.

    A higher maximum HP does not heal. The scores are picked before their dice are rolled.
    """
    ctx = creature.ctx
    before = creature.record
    roll = ctx.roll(
        growth.hp, "new maximum HP", by=creature, what_for="A chance of more hit points"
    )
    old = creature["max_hp"]
    creature.set(max_hp=max(old, roll.total))
    result = good(f" {old} → {roll.total}") if roll.total > old else f" stays {old}"
    creature.tell_more(" Maximum HP", roll, result, ".")
    likeliest = sorted(book.SCORES, key=lambda score: creature[f"max_{score}"])
    options = {" and ".join(each).upper(): each for each in combinations(likeliest, growth.scores)}
    chosen = options[ctx.choose(f"{creature.name} may improve which?", list(options))]
    for score in sorted(chosen, key=book.SCORES.index):
        old = creature[f"max_{score}"]
        request = ctx.request(
            Pool(1, 20),
            f"over {old} improves {score.upper()}",
            creature,
            what_for=f"A chance to improve {book.SCORE_NAMES[score]}",
        )
        (roll,) = ctx.cup.throw([replace(request, purpose=f"to improve {score.upper()}")])
        improves = old < min(roll.total, book.BEST_SCORE)
        if improves:
            creature.set(**{score: creature[score] + 1, f"max_{score}": old + 1})
        result = good(f" {old} → {old + 1}") if improves else f" stays {old}"
        creature.tell_more(f" {score.upper()}", roll, result, ".")
    carrying.weigh(creature, before)


def borne(rules: Ruleset, creature: Creature) -> list[Scar]:
    """The Scars whose conditions it still has."""
    held = {(each.name, each.cause) for each in creature.conditions}
    return [
        each
        for each in rules[book.Aftermath].scars.values()
        if (each.condition, each.cause) in held
    ]


def _times_borne(creature: Creature, scar: Scar) -> int:
    """How often it has the Scar. The condition's `count` is of the repeats."""
    for each in creature.conditions:
        if (each.name, each.cause) == (scar.condition, scar.cause):
            return 1 + each.count
    return 0


def lift(creature: CreatureRef, ending: Ending) -> None:
    """Ends the Scars that end this way, and gives the growth that waited on them."""
    for each in borne(creature.rules, creature.record):
        if each.ends == ending:
            times = _times_borne(creature.record, each)
            creature.lose(each.condition, each.cause)
            creature.tell_more(
                " ", good(f"Over it: {each.cause or each.condition}"), ".", of=each.condition
            )
            if each.growth and each.waits:
                for _ in range(times):
                    _grow(creature, each.growth)


def needs_treatment(rules: Ruleset, creature: Creature) -> bool:
    injury = creature.condition("Injured")
    bleeding = injury is not None and injury.cause != TREATED
    return bleeding or any(each.ends == "treatment" for each in borne(rules, creature))


@action("treat", "Treat", "Fight", in_person=True)
def treat(ctx: Context, creature: CreatureRef) -> None:
    """Stops the Injured from dying, and mends the Scars that need treatment. It takes no roll.
    The Injured then need a rest to stand."""
    living([creature])
    if not needs_treatment(ctx.rules, creature.record):
        raise Refused(f"{creature.name} has nothing that treatment would help.")
    creature.tell(" is treated.", event=Did(creature.id, "treated"))
    if creature.lose("Injured"):
        creature.gain("Injured", TREATED)
        creature.tell_more(
            " ", good("Out of danger"), ", and will stand after a rest.", of="Injured"
        )
    lift(creature, "treatment")


@action("overcome", "Overcome a Scar", "Fight")
def overcome(
    ctx: Context, creature: Actor, ending: Annotated[Literal["calm", "revenge"], Choice(label="By")]
) -> None:
    """The Shaken calm down, or the Humiliated take their revenge, and the Scar's growth follows."""
    if not any(each.ends == ending for each in borne(ctx.rules, creature.record)):
        raise Refused(f"{creature.name} has no Scar that waits on {ending}.")
    creature.tell(" calms down." if ending == "calm" else " takes revenge.")
    lift(creature, ending)

"""Close combat: two d20s, and the lower total wins."""

from collections.abc import Mapping
from typing import Annotated

from refscreen.actions import secrets
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.fields import ValueField
from refscreen.engine.params.creatures import Who
from refscreen.engine.params.options import NO_VALUES, Values
from refscreen.engine.wording import (
    aside,
    bad,
    cause,
    fact,
    good,
    strong,
    summed,
    unmasking,
)
from refscreen.games.battleground.harm import death, wounds
from refscreen.games.battleground.living import nerves
from refscreen.games.battleground.rulebook import book, kinds, rolls
from refscreen.games.battleground.rulebook.house_rules import Numbers
from refscreen.games.battleground.zombies import feeding, moves
from refscreen.model.creature import Creature
from refscreen.model.events import Afflicted, Attacked, Did

_MODIFIERS = tuple(ValueField(key, key.title(), -50, 50) for key in ("living", "zombie"))
Fighter = tuple[CreatureRef, rolls.Terms]


def _living_terms(rules: Ruleset, living: Creature, zombie: Creature) -> rolls.Terms:
    if not kinds.is_human(living):
        return []
    return [(rules[Numbers].terror, "terror"), *nerves.handicaps(rules, living, zombie)]


def _zombie_terms(rules: Ruleset, zombie: Creature) -> rolls.Terms:
    if zombie.has("Immobile"):
        return [(rules[Numbers].immobile_penalty, cause("Immobile"))]
    return [(kinds.profile(rules, zombie).melee, zombie.kind)]


def sides(
    one: CreatureRef, other: CreatureRef, extra: Mapping[str, int]
) -> tuple[Fighter, Fighter]:
    """The living and then the zombie, each with what is added to their roll."""
    living, zombie = (other, one) if kinds.is_zombie(one.record) else (one, other)
    kinds.require_zombie(zombie)
    if kinds.is_zombie(living.record):
        raise Refused("Close combat is between a zombie and someone living.")
    return (
        (
            living,
            [
                *_living_terms(one.rules, living.record, zombie.record),
                (extra.get("living", 0), "modifier"),
            ],
        ),
        (zombie, [*_zombie_terms(one.rules, zombie.record), (extra.get("zombie", 0), "modifier")]),
    )


@action("melee", "Close combat", "Fight")
def melee(
    ctx: Context,
    one: Annotated[CreatureRef, Who(label="Name", ability=Ability.RESIST)],
    other: Annotated[CreatureRef, Who(label="Zombie", ability=Ability.RESIST)],
    *,
    modifiers: Annotated[Mapping[str, int], Values(_MODIFIERS)] = NO_VALUES,
) -> None:
    """The living roll first, and the lower total wins. A wide margin floors the zombie, and a
    wider one is a Gory Death. If it wins, it kills. You may add the base game's modifiers.
    Typed, they are `living=` and `zombie=`."""
    (living, our_terms), (zombie, its_terms) = sides(one, other, modifiers)
    what_for = "Close combat · the lower roll wins"
    requests = [
        ctx.request(rolls.D20, "close combat", each, "lower wins", what_for=what_for)
        for each in (living, zombie)
    ]
    dice = ctx.cup.throw(requests)
    (ours, our_sum) = summed(dice[0], our_terms)
    (its, its_sum) = summed(dice[1], its_terms)
    ignored = aside("" if kinds.is_prey(living.record) else bad(" (it would ignore them)"))
    unfaced = nerves.yet_to_face(ctx.campaign, zombie.record) if ctx.rules[Numbers].morale else []
    knew = aside(bad(" (knew it, and has not checked)") if living.record in unfaced else "")
    # The terror in their sum would tell that it is a zombie.
    fight = (unmasking(zombie, our_sum), " fights ", zombie, aside(its_sum), ignored, knew, ":")
    living.tell(fight, event=Attacked(one.id, other.id, manner="melee"))
    for creature, foe in ((living, zombie), (zombie, living)):
        creature.lose("Locked")
        if ours == its:
            creature.gain("Locked", source=foe.id)
    zombie.lose("Feeding")
    moves.spend_on_a_fight(zombie)
    if ours == its:
        locked = fact("Locked", ", and they stay locked")
        living.tell_more(" ", strong("a tie"), locked, ".", event=Did(living.id, "tie"))
    elif ours < its:
        _beat_off(living, zombie, its - ours)
    else:
        killed = fact("Dead", " is ", bad("killed"), otherwise=" loses")
        living.tell_more(" ", living, killed, ".", event=Did(living.id, "lose"))
        if living.alive:
            death.kill(living, gory=False)
        if ctx.rules[Numbers].feeding and feeding.is_meal(living.record):
            feeding.start(living, [zombie])
    if zombie.record.alias == kinds.DISGUISE:
        ctx.offer("Show what it is", secrets.alias.call(zombie, ""))


def _beat_off(living: CreatureRef, zombie: CreatureRef, margin: int) -> None:
    """Applies a win by the living: the zombie is pushed, and by enough floored or mangled."""
    ctx = living.ctx
    immobile = zombie.has("Immobile")
    living.tell_more(" ", living, " ", good(f"wins by {margin}"), ".", event=Did(living.id, "win"))
    if immobile or not kinds.is_human(living.record):
        living.tell_more(" They move an action away at once.")
        if kinds.is_skittish(living.record):
            living.gain("Fleeing")
        return
    numbers = ctx.rules[Numbers]
    prone = fact("Prone", ", Prone") if margin >= numbers.floors_by else ""
    ctx.log(" ", zombie, ' is pushed 1"', prone, ".", public=True, follows=True, about=zombie.id)
    if margin >= numbers.floors_by:
        zombie.gain("Prone")
        zombie.tell_more(event=Afflicted(zombie.id, "Prone", living.id))
    if margin >= numbers.mangles_by:
        mangled = unmasking(zombie, " It takes a ", bad("Gory Death"), " wound.")
        ctx.log(mangled, public=True, follows=True, about=zombie.id)
        wounds.maul(zombie, ctx.rules[book.Rules].wounds["gory"].points, by=living.id)

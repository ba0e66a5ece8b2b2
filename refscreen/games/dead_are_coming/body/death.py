"""Dying, and coming back as one of them."""

from msgspec.structs import replace

from refscreen.actions import roster
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import Piece, headline, unmasking
from refscreen.games.dead_are_coming.body import disguises, morale
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.people import leaders
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.model import presence
from refscreen.model.creature import DEAD, Creature, Grip, Life

USUAL_ZOMBIE = "Sluggish"
_RISES_AS = {"Dog": "Z Dog"}
"""The kinds that become a zombie of their own, whatever bit them."""


def _fate(figure: Figure) -> Piece:
    """The word for its death. Under an alias, the players read that of what it seems to be."""
    destroyed = figure.is_("zombie", "band")
    fate = headline("death", "is destroyed" if destroyed else "dies")
    if figure.now.alias and disguises.seems_to_be(figure.now, "zombie", "band"):
        return fate if destroyed else unmasking(figure, fate, otherwise="is destroyed")
    return unmasking(figure, fate, otherwise="dies") if destroyed else fate


def declare(figure: Figure, how: Piece = "") -> None:
    """Makes them Dead. `how` ends the sentence that says so, and starts with a space."""
    figure.gain(DEAD)
    figure.tell(" ", _fate(figure), how, ".", of=DEAD)


def kill(figure: Figure, how: Piece) -> None:
    """A death that does not come of STR 0, and all that follows from it."""
    before = figure.now
    declare(figure, how)
    figure.turn.game.settle(figure, before)


def follow(figure: Figure) -> None:
    """What comes of a death. An infection stays in the body, which may rise."""
    turn = figure.turn
    figure.set_life_aside(DEAD, "Infected")
    _set_grips_aside(figure)
    if figure.in_party:
        figure.stop_time()
        _mourn(figure)
    if figure.has("Infected"):
        turn.offer("They rise", "rise", ref(figure))
    if not figure.in_party and has_loot(figure.now):
        turn.offer("Search them", "search", ref(figure))
    is_gone(figure)


def overrule(figure: Figure) -> None:
    """Brings back someone who is no longer Dead, as they were and with at least 1 STR."""
    if not figure["str"]:
        figure.set(str=1)
        figure.add(" STR 0 → 1.")
    life = figure.now.life
    figure.resume_life()
    if life:
        _grip_again(figure, life)
    if not figure.in_party:
        figure.turn.count(fight_won=0)


def _set_grips_aside(holder: Figure) -> None:
    grips = tuple(
        Grip(victim.id, held)
        for victim in holder.turn.campaign.present()
        for held in victim.conditions
        if held.source == holder.id and held.name in book.GRIPS
    )
    if grips:
        life = holder.now.life or Life(holder.turn.now, ())
        holder.change(life=replace(life, grips=grips))


def _grip_again(holder: Figure, life: Life) -> None:
    """Gives back the grips that a death ended, unless that fight or that moment is over."""
    turn = holder.turn
    campaign = turn.campaign
    if life.ended < (campaign.fight.started if campaign.fighting else turn.now):
        return
    here = {each.id for each in campaign.present()}
    rows = {place.row for place in campaign.fight.order}
    for grip in life.grips:
        held = grip.condition
        if grip.victim in here and not 0 < held.until < turn.now:
            victim = turn[grip.victim]
            victim.keep(replace(held, anchor=held.anchor if held.anchor in rows else 0))
            victim.tell(f" is {held.name} again.", of=held.name)


def has_loot(creature: Creature) -> bool:
    things = creature.items or carrying.wielded(creature)
    return bool(things) or any(creature.values.get(kind) for kind in book.RESOURCES)


def is_gone(figure: Figure) -> None:
    """What someone's death or flight does to those who are left."""
    turn = figure.turn
    for other in turn.figures(turn.campaign.everyone()):
        _release(other, figure)
    leaders.review(figure)
    morale.fell(figure, "loss")


def _release(victim: Figure, holder: Figure) -> None:
    """Ends the holder's grips, on the dead too, who would otherwise come back in them."""
    suspended = victim.now.life.conditions if victim.now.life else ()
    for held in (*victim.now.conditions, *suspended):
        is_grip = held.source == holder.id and held.name in book.GRIPS
        if is_grip and victim.lose(held.name, held.cause):
            victim.tell(f" is no longer {held.name}.", of=held.name)


def _mourn(figure: Figure) -> None:
    turn = figure.turn
    survivors = [each for each in turn.party() if each.is_("survivor")]
    if witnesses := [each for each in survivors if not presence.why_senseless(each.now)]:
        turn.offer("Stress for the witnesses", "stress", *map(ref, witnesses), "d4")
    if figure.now.kind == "Survivor":
        turn.offer("Roll a new survivor", "add", "survivor")


def _can_be_become(biter: Creature) -> bool:
    """Whether one person could turn into its like. The bestiary has a say, as well as itself."""
    block = bestiary.everything().get(biter.kind)
    traits = {*biter.traits, *(block.traits if block else ())}
    return traits.isdisjoint(("band", "inhuman"))


def _model(figure: Figure) -> Creature:
    """What they turn into: their biter's like, or a Sluggish if that is unknown or impossible."""
    infection = figure.now.condition("Infected")
    kind = _RISES_AS.get(figure.now.kind)
    if kind is None and infection and infection.source:
        biter = figure.turn.campaign.anyone(infection.source)
        if _can_be_become(biter):
            return biter
    return bestiary.pattern(*bestiary.find(kind or USUAL_ZOMBIE))


def _reminder(creature: Creature, model: Creature) -> str:
    """That of the old stat block gives way to the new one's. The referee's own words stay."""
    block = bestiary.everything().get(creature.kind)
    return model.reminder if block and block.special == creature.reminder else creature.reminder


def turn_zombie(figure: Figure) -> None:
    """They keep their name, leave their horde, and take the stat block of what bit them."""
    turn = figure.turn
    biter = _model(figure)
    figure.tell(" ", headline("death", "turns into a zombie"), ".")
    if figure.in_party:
        roster.change_side(turn, figure, "enemy")
        _mourn(figure)
    elif len(turn.campaign.rows()[figure.now.row]) > 1:
        roster.change_side(turn, figure, "enemy")
    scores = [biter.values[f"max_{score}"] for score in book.SCORES]
    values = bestiary.full_values(biter.values["max_hp"], scores, biter.values["def"])
    figure.change(
        kind=biter.kind,
        values={**values, **{key: figure[key] for key in book.RESOURCES}},
        traits=biter.traits,
        attacks=biter.attacks,
        mutations=biter.mutations,
        reminder=_reminder(figure.now, biter),
        conditions=(),
        life=None,
        counters={},
    )
    figure.add(f" Its stat block is the {biter.kind}'s.", secret=True)
    figure.stop_time()
    is_gone(figure)


@action("rise", "Turn into a zombie", "Creatures", Who())
def rise(turn: Turn, figure: Figure) -> None:
    """Makes someone a zombie now: the kind that infected them, or else a Sluggish."""
    if figure.is_("zombie"):
        raise Refused(f"{figure.name} is already a zombie.")
    turn_zombie(figure)

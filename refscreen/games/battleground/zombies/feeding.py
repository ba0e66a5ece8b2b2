"""Feeding, by the Flesh Chart."""

from collections.abc import Sequence
from typing import Annotated

from refscreen.base.errors import Refused
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.actors import preferring
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.creatures import Actors, Several
from refscreen.engine.wording import bad
from refscreen.games.battleground.harm import death
from refscreen.games.battleground.harm.death import Flesh
from refscreen.games.battleground.rulebook import book, kinds
from refscreen.games.battleground.zombies import moves
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.events import Afflicted, Did
from refscreen.model.state import replace


def is_meal(creature: Creature) -> bool:
    """Whether it is a corpse that zombies would eat."""
    return death.is_corpse(creature) and kinds.is_prey(creature)


def _size_of(creature: Creature) -> str:
    return next((trait for trait in creature.traits if trait in book.SIZES), "human")


def flesh_left(corpse: Creature) -> int | None:
    """How many actions of feeding are left in it, or None until a zombie has reached it."""
    return corpse.states[Flesh].left


def _weigh(corpse: CreatureRef, secret: bool) -> None:
    """Rolls a corpse's flesh and its room for feeders, when the first zombie reaches it."""
    ctx = corpse.ctx
    size = ctx.rules[book.Rules].sizes[_size_of(corpse.record)]
    more = ctx.roll(size.more, "extra d20s of flesh", secret=secret) if size.more else None
    dice = f"{size.flesh}+{more.total}d20" if more else size.flesh
    flesh = ctx.roll(dice, f"{corpse.name}, actions of flesh", secret=secret)
    places = ctx.roll(size.feeders, "how many can feed", secret=secret)
    corpse.put(replace(corpse.state(Flesh), left=flesh.total, places=places.total))
    ctx.log(
        corpse,
        " has",
        more or "",
        flesh,
        f" = {flesh.total}" if len(flesh.faces) > 1 else "",
        f" {'action' if flesh.total == 1 else 'actions'} of flesh, for up to",
        places,
        f" {places.total} zombies.",
    )


def start(corpse: CreatureRef, eaters: Sequence[CreatureRef]) -> None:
    """Sets zombies to feed on a corpse, as many as it has room for."""
    if flesh_left(corpse.record) is None:
        seen = corpse.record.shown and any(each.record.shown for each in eaters)
        _weigh(corpse, secret=not seen or corpse.ctx.is_secret("Feeding"))
    for zombie in eaters:
        zombie.lose("Feeding")
        if len(death.feeders(corpse)) >= corpse.state(Flesh).places:
            corpse.ctx.log(zombie, " finds no room at ", corpse, ".")
        else:
            zombie.gain("Feeding", source=corpse.id)
            corpse.put(replace(corpse.state(Flesh), was_fed_on=True))
            zombie.tell(" feeds on ", corpse, ".", of="Feeding", event=Did(zombie.id, "feed"))


@action("feed", "Feed on a corpse", "Fight")
def feed(
    ctx: Context,
    corpse: CreatureRef,
    eaters: Annotated[Sequence[CreatureRef], Several(label="Zombies", ability=Ability.ACT)],
) -> None:
    """Sets zombies to a corpse, as many as it has room for. They stay until its flesh is gone."""
    if not is_meal(corpse.record):
        raise Refused(f"{corpse.name} is not a dead mammal with flesh left.")
    for zombie in eaters:
        kinds.require_zombie(zombie)
    start(corpse, eaters)


def eat(ctx: Context) -> None:
    """A turn's worth: each zombie eats for as many actions as it has left."""
    for corpse in ctx.refs(filter(is_meal, ctx.campaign.everyone())):
        eaters = [each for each in death.feeders(corpse) if kinds.is_zombie(each.record)]
        if bites := sum(moves.spend_the_rest(each) for each in eaters):
            _gnaw(corpse, bites)


def meal_of(campaign: Campaign, zombie: Creature) -> Creature | None:
    """The corpse that it is feeding on."""
    feeding = zombie.condition("Feeding")
    return campaign.creatures.get(feeding.source) if feeding else None


@action("gnaw", "Eat for one action", "Fight")
def gnaw(ctx: Context, creatures: Actors) -> None:
    """Spends one action of each feeding zombie on its corpse. The Feed step spends the rest."""
    eaters = [each for each in kinds.zombies_among(creatures) if meal_of(ctx.campaign, each.record)]
    if not eaters:
        raise Refused("None of them is feeding on a corpse.")
    for zombie in preferring(eaters, lambda each: moves.actions_left(ctx.rules, each.record) > 0):
        # An earlier bite may have finished it.
        if corpse := meal_of(ctx.campaign, zombie.record):
            ctx.log(zombie, " eats", moves.spend_action(zombie), ".")
            _gnaw(ctx[corpse.id], 1)


def _gnaw(corpse: CreatureRef, bites: int) -> None:
    flesh = corpse.state(Flesh)
    old = flesh.left or 0
    left = max(0, old - bites)
    if flesh.left is not None:
        corpse.put(replace(flesh, left=left))
    corpse.ctx.log(corpse, f" is fed on: flesh {old} → {left}.")
    if not left:
        _finish(corpse)


def _finish(corpse: CreatureRef) -> None:
    """Marks a corpse as eaten up. The players learn of it only if they see one who ate it."""
    feeders = death.feeders(corpse)
    culprit = next((each for each in feeders if each.record.shown), feeders[0])
    before = corpse.record
    corpse.gain("Devoured", source=culprit.id)
    corpse.settle(before)
    news = (corpse, " is ", bad("eaten up"), ", and will never rise.")
    devoured = Afflicted(corpse.id, "Devoured", culprit.id)
    corpse.ctx.log(news, public=True, about=culprit.id, event=devoured)

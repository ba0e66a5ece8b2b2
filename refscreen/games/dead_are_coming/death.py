"""Dying, and coming back as one of them."""

from refscreen.actions import roster
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import Piece, bad, headline, unmasking
from refscreen.errors import Refused
from refscreen.games.dead_are_coming import bestiary, book, disguises, gear, morale
from refscreen.model.creature import Creature

USUAL_BITER = "Sluggish"


def _fate(figure: Figure) -> Piece:
    """The word for its death. Under an alias, the players read that of what it seems to be."""
    destroyed = figure.is_("zombie", "band")
    fate = headline("death", "is destroyed" if destroyed else "dies")
    if figure.now.alias and disguises.seems_to_be(figure.now, "zombie", "band"):
        return fate if destroyed else unmasking(figure, fate, otherwise="is destroyed")
    return unmasking(figure, fate, otherwise="dies") if destroyed else fate


def kill(figure: Figure, how: Piece = "") -> None:
    """Makes them Dead. `how` ends the sentence that says so, and starts with a space."""
    turn, infection = figure.turn, figure.now.condition("Infected")
    figure.change(conditions=(infection,) if infection else ())
    figure.gain("Dead")
    figure.tell(" ", _fate(figure), how, ".", of="Dead")
    if figure.in_party:
        figure.stop_time()
        _mourn(figure)
    if infection:
        turn.offer("They rise", "rise", ref(figure))
    if not figure.in_party and has_loot(figure.now):
        turn.offer("Search them", "search", ref(figure))
    is_gone(figure)


def has_loot(creature: Creature) -> bool:
    things = creature.items or gear.wielded(creature)
    return bool(things) or any(creature.values.get(kind) for kind in book.RESOURCES)


def is_gone(figure: Figure) -> None:
    """What someone's death or flight does to those who are left."""
    turn = figure.turn
    for other in turn.figures(turn.campaign.everyone()):
        for held in other.now.conditions:
            if held.source == figure.id and held.name in book.GRIPS:
                other.lose(held.name, held.cause)
                other.tell(f" is no longer {held.name}.", of=held.name)
        if other.counter("leader") == figure.id and other.alive:
            other.count(leader=0)
            other.tell(" ", bad("has lost its leader"), ".")
            morale.offer_test(other)
    morale.fell(figure, "loss")


def _mourn(figure: Figure) -> None:
    turn = figure.turn
    if witnesses := [each for each in turn.party() if each.is_("survivor")]:
        turn.offer("Stress for the witnesses", "stress", *map(ref, witnesses), "d4")
    if figure.now.kind == "Survivor":
        turn.offer("Roll a new survivor", "add", "survivor")


def _biter(figure: Figure) -> Creature:
    """A Sluggish, if it is unknown or too large for a person to become."""
    infection, campaign = figure.now.condition("Infected"), figure.turn.campaign
    biter = campaign.anyone(infection.source) if infection and infection.source else None
    return (
        biter
        if biter and "band" not in biter.traits
        else bestiary.pattern(*bestiary.find(USUAL_BITER))
    )


def turn_zombie(figure: Figure) -> None:
    """They keep their name, and take the stat block of what bit them."""
    turn, biter = figure.turn, _biter(figure)
    figure.tell(" ", headline("death", "turns into a zombie"), ".")
    if figure.in_party:
        roster.change_side(turn, figure, "enemy")
        _mourn(figure)
    scores = [biter.values[f"max_{score}"] for score in book.SCORES]
    values = bestiary.full_values(biter.values["max_hp"], scores, biter.values["def"])
    figure.change(
        kind=biter.kind,
        values={**values, **{key: figure[key] for key in book.RESOURCES}},
        traits=biter.traits,
        attacks=biter.attacks,
        mutations=biter.mutations,
        conditions=(),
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

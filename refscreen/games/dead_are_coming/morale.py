"""Morale: when thinking foes give up, and when followers leave."""

from collections.abc import Sequence

from refscreen.engine.action import action
from refscreen.engine.actors import Actors, alive_first, preferring
from refscreen.engine.deeds import Deed
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import Flags
from refscreen.engine.turn import Turn
from refscreen.engine.wording import aside, bad
from refscreen.errors import Refused
from refscreen.games.dead_are_coming import ranges, saves
from refscreen.model.creature import Creature

TRIGGERS = {
    "outmatched": "The enemy is outmatched",
    "critical": "An enemy has taken Critical Damage",
    "loss": "The enemy has lost one of its own",
}
_EDGES = ("advantage", "disadvantage")


def has_morale(creature: Creature) -> bool:
    """A player's survivor has none: the player decides."""
    traits = set(creature.traits)
    player = creature.side == "party" and "survivor" in traits and "follower" not in traits
    return not player and not {"zombie", "fearless"} & traits


def waverers(turn: Turn) -> list[Figure]:
    enemies = (each for each in turn.campaign.present() if each.side == "enemy")
    return turn.figures(each for each in enemies if has_morale(each) and turn.game.can_act(each))


def trigger(turn: Turn, kind: str) -> None:
    """Offers the enemy's test, once a fight for each kind of cause."""
    group = waverers(turn)
    if turn.campaign.fighting and group and not turn.counter(f"fight_morale_{kind}"):
        turn.count(**{f"fight_morale_{kind}": 1})
        turn.log(f"{TRIGGERS[kind]}.")
        turn.offer("Test their morale", "morale", *map(ref, group))


def fell(figure: Figure, kind: str) -> None:
    """The fall of a zombie shakes nobody."""
    turn = figure.turn
    if figure.in_party or not turn.campaign.fighting:
        return
    if not figure.is_("zombie"):
        trigger(turn, kind)
    foes = (each for each in turn.campaign.present() if each.side == "enemy")
    if not any(map(turn.game.can_act, foes)) and not turn.counter("fight_won"):
        turn.count(fight_won=1)
        turn.offer("End the fight", "end", "fight")


def offer_test(figure: Figure) -> None:
    """For a follower or a group in hardship."""
    if has_morale(figure.now) and figure.alive:
        figure.turn.offer("Test morale", "morale", ref(figure))


def _edges(leader: Figure, alone: bool) -> dict[str, int]:
    """Someone inspiring who rolls for a group still inspires the rest of it."""
    campaign, game = leader.turn.campaign, leader.turn.game
    allies = [
        each
        for each in campaign.present()
        if each.side == leader.now.side and not (alone and each.id == leader.id)
    ]
    inspirers = [
        each
        for each in allies
        if "inspiring" in each.traits
        and game.can_act(each)
        and ranges.within(each, leader.now, "medium")
    ]
    found: dict[str, int] = {}
    if any(each.shown and not each.alias for each in inspirers):
        found["inspired"] = 1
    elif inspirers:
        found[saves.Unseen("inspired")] = 1
    natures = {"brave": 1, "craven": -1, "well treated": 1}
    return found | {trait: edge for trait, edge in natures.items() if leader.is_(trait)}


@action(
    "morale",
    "Test morale",
    "Dice",
    Actors(deed=Deed.RESIST, until="|".join(_EDGES)),
    Flags("Edge", _EDGES),
)
def morale(turn: Turn, figures: list[Figure], flags: frozenset[str]) -> None:
    """One WIL save for the group, by whoever has the most. If it fails they flee or yield;
    followers leave, and a band or community breaks up."""
    group = [each for each in alive_first(figures) if has_morale(each.now)]
    if not group:
        raise Refused(f"{figures[0].name} never tests morale.")
    leader = max(
        preferring(group, lambda each: each.can(Deed.RESIST)), key=lambda each: each["wil"]
    )
    result = saves.group_save(
        [leader], "wil", "morale", flags, more=_edges(leader, alone=not group[1:])
    )[0]
    leader.tell(f" tests morale{' for the group' if group[1:] else ''}: ", result.working, ".")
    if not result.passed:
        _rout(group)


def _rout(group: Sequence[Figure]) -> None:
    first = next((each for each in group if each.now.shown), group[0])
    turn = first.turn
    for figure in group:
        figure.gain("Routed")
    verb = "leaves" if first.in_party else "flees or yields"
    others = (
        f", and so do {len(group) - 1} more"
        if group[2:]
        else ", and so does one more" * len(group[1:])
    )
    first.tell(" ", bad(verb), aside(others), ".", of="Routed")
    gone = turn.offer("They are gone", "remove", *map(ref, group))
    if first.in_party and not group[1:]:
        turn.offer("They turn on the party", "betray", ref(first), instead_of=gone)
    fell(first, "loss")

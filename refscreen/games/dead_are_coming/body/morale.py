"""Morale: when thinking foes give up, and when followers leave."""

from collections.abc import Sequence

from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.actors import Actors, alive_first, say_who_is_left_out, those_who_count
from refscreen.engine.deeds import Deed
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import Flags
from refscreen.engine.turn import Turn
from refscreen.engine.wording import aside, bad
from refscreen.games.dead_are_coming.body import saves
from refscreen.games.dead_are_coming.combat import ranges
from refscreen.model import presence
from refscreen.model.creature import Creature

TRIGGERS = {
    "outmatched": "The enemy is outmatched",
    "critical": "An enemy has taken Critical Damage",
    "loss": "The enemy has lost one of its own",
}
_EDGES = ("advantage", "disadvantage")
_NATURES = {"brave": 1, "craven": -1, "well treated": 1}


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
    """Shakes the foes who see one of their own fall. The fall of a zombie shakes nobody."""
    turn = figure.turn
    if figure.in_party or figure.now.absence or not turn.campaign.fighting:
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


def _inspires(one: Creature, other: Creature) -> bool:
    """Whether one gives the other heart. Nobody inspires themselves."""
    allies = one.id != other.id and one.side == other.side
    together = presence.is_with_the_party(one) or not presence.is_with_the_party(other)
    return allies and together and ranges.within(one, other, "medium")


def _inspirers(group: Sequence[Figure]) -> list[Creature]:
    turn = group[0].turn
    members = [each.now for each in group]
    return [
        each
        for each in turn.campaign.present()
        if each.is_("inspiring")
        and turn.game.can_act(each)
        and any(_inspires(each, member) for member in members)
    ]


def _edges(group: Sequence[Figure]) -> dict[str, int]:
    """What helps or hinders the group's save. A trait of any member counts for them all."""
    causes = [("inspired", 1, _inspirers(group))]
    for trait, edge in _NATURES.items():
        causes.append((trait, edge, [each.now for each in group if each.is_(trait)]))
    found: dict[str, int] = {}
    for name, edge, bearers in causes:
        if any(each.shown and not each.alias for each in bearers):
            found[name] = edge
        elif bearers:
            found[saves.Unseen(name)] = edge
    return found


@action(
    "morale",
    "Test morale",
    "Dice",
    Actors(deed=Deed.RESIST, until="|".join(_EDGES)),
    Flags("Edge", _EDGES),
)
def morale(turn: Turn, figures: list[Figure], flags: frozenset[str]) -> None:
    """One WIL save for those of the group who are there and able, by whoever has the most. If it
    fails they flee or yield; followers leave, and a band or community breaks up."""
    thinking = [each for each in alive_first(figures) if has_morale(each.now)]
    if not thinking:
        raise Refused(f"{figures[0].name} never tests morale.")
    group = those_who_count(thinking, Deed.RESIST)
    say_who_is_left_out(thinking, group, Deed.RESIST)
    edges = _edges(group)

    def steadiness(figure: Figure) -> tuple[int, int, int]:
        """WIL comes first. Between equals, their own conditions decide."""
        with_group = saves.edge(turn.game, figure.now, flags, edges)
        return figure["wil"], with_group.sign, saves.edge(turn.game, figure.now).sign

    roller = max(group, key=steadiness)
    (result,) = saves.group_save([roller], "wil", "morale", flags, more=edges)
    for_whom = " for the group" if len(group) > 1 else ""
    roller.tell(f" tests morale{for_whom}: ", result.working, ".")
    if not result.passed:
        _rout(group)


def _rout(group: Sequence[Figure]) -> None:
    first = next((each for each in group if each.now.shown), group[0])
    turn = first.turn
    before = [each.now for each in group]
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
    for figure, was in zip(group, before, strict=True):
        turn.game.settle(figure, was)

"""Squads: named groups of the living within a side, who test their Morale as one."""

from collections.abc import Sequence
from itertools import chain, count
from typing import Annotated

from refscreen.actions.time import turn_order
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.plain import Text
from refscreen.engine.wording import they_are
from refscreen.games.battleground.rulebook import kinds
from refscreen.model import presence, sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.state import State

_CALL_SIGNS = ("Able", "Baker", "Charlie", "Dog", "Easy", "Fox", "George", "King")
SquadName = Annotated[str | None, Text(label="Squad", after="as")]


class Squad(State, frozen=True):
    """The squad that someone is in."""

    name = "squad"
    is_prepared = True

    title: str | None = None


def squad_of(creature: Creature) -> str | None:
    return creature.states[Squad].title


def _are_together(one: Creature, other: Creature) -> bool:
    """Those of a side who are in no squad are together too."""
    return sides.comrades(one, other) and squad_of(one) == squad_of(other)


def comrades(campaign: Campaign, creature: Creature) -> list[Creature]:
    """The humans who check Morale with it, itself included. A neutral needs a squad to have any."""
    if sides.is_neutral(creature) and squad_of(creature) is None:
        return []
    humans = (each for each in campaign.here() if kinds.is_human(each) and presence.is_there(each))
    return [each for each in humans if _are_together(each, creature)]


def in_the_field(campaign: Campaign) -> list[list[Creature]]:
    """Each set of comrades on the table."""
    found: list[list[Creature]] = []
    placed: set[int] = set()
    for creature in filter(kinds.is_human, campaign.present()):
        if creature.id not in placed and (members := comrades(campaign, creature)):
            found.append(members)
            placed.update(each.id for each in members)
    return found


def titles(campaign: Campaign) -> list[str]:
    """The names of the squads that there are."""
    return list(dict.fromkeys(filter(None, map(squad_of, campaign.everyone()))))


def _title(campaign: Campaign, typed: str | None, is_seen: bool) -> str:
    """The name as its squad already spells it, or with none typed the first free call sign.

    An unseen squad gets a number, since a gap in the call signs would betray it.
    """
    taken = {each.casefold(): each for each in titles(campaign)}
    if typed:
        return taken.get(typed.casefold(), typed)
    signs = _CALL_SIGNS if is_seen else ()
    usual = chain((f"{each} Squad" for each in signs), (f"Squad {at}" for at in count(1)))
    return next(each for each in usual if each.casefold() not in taken)


@action("squad", "Put in a squad", "Creatures")
def form(ctx: Context, creatures: Sequence[CreatureRef], called: SquadName = None) -> None:
    """Puts the living of one side in a squad, which tests its Morale as one. With no name it is a
    new squad."""
    title = _title(ctx.campaign, called, any(each.record.shown for each in creatures))
    members = ctx.refs(each for each in ctx.campaign.present() if squad_of(each) == title)
    members += [each for each in creatures if each not in members]
    for creature in creatures:
        if kinds.is_zombie(creature.record):
            raise Refused(f"{creature.name} is a zombie, and joins no squad.")
        if not sides.comrades(creature.record, members[0].record):
            raise Refused(f"{creature.name} and {members[0].name} are on different sides.")
        creature.put(Squad(title))
    for member in members:
        turn_order.seat(ctx, member)
    ctx.log(they_are(creatures), f" now in {title}.")


@action("leave squad", "Take out of a squad", "Creatures")
def leave(ctx: Context, creatures: Sequence[CreatureRef]) -> None:
    """They then test their Morale with the others of their side who are in no squad."""
    members = [each for each in creatures if squad_of(each.record)]
    if not members:
        raise Refused(f"{creatures[0].name} is in no squad.")
    for member in members:
        member.drop(Squad)
    ctx.log(they_are(members), " now in no squad.")

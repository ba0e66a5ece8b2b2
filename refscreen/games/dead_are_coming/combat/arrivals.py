"""Brings in the creatures that an encounter names."""

import re
from collections.abc import Callable
from typing import Annotated, Literal

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.places import HexOrRoom
from refscreen.engine.params.plain import Text
from refscreen.games.dead_are_coming.combat import bystanders, fights, foes
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.games.dead_are_coming.rulebook.book import BookTable
from refscreen.games.dead_are_coming.tactics import ranges
from refscreen.model import sides
from refscreen.model.creature import Creature, InRoom
from refscreen.model.hexes import Coord
from refscreen.model.names import LONGEST_TEXT

Then = Literal["wait", "fight"]
_Naming = Annotated[str, Text(label="Creatures", longest=LONGEST_TEXT)]
_PREYING_ON = (
    "attacking|besieging|chasing|cornering|hunting|pursuing|robbing|surrounding|threatening"
    "|tormenting|torturing"
)


def _bring_in(
    ctx: Context,
    then: Then,
    text: str,
    cast: Callable[[Creature], Creature],
    elsewhere: Coord | InRoom | None = None,
) -> None:
    """Adds those whom a text names, each kind as `cast` makes it, and perhaps starts the fight."""
    found = bestiary.named_in(ctx.rules, text)
    if not found:
        raise Refused("That names no creatures: write a number and a kind, as in 3 Runners.")
    distance = re.search(rf"\b({'|'.join(book.RANGES)}) range\b", text, re.IGNORECASE)
    at_range = ranges.named(distance[1].lower()) if distance else None
    given = {each.kind for each in found}
    for count, kind in found:
        how_many = ctx.roll(count, f"How many: {kind}", secret=True)
        if how_many.faces:
            ctx.log(f"How many ({kind})", how_many, f": {how_many.total}.")
        pattern = cast(bestiary.pattern(*bestiary.find(ctx.rules, kind)))
        if elsewhere:
            foes.station(ctx, how_many.total, pattern, None, elsewhere)
            continue
        for squad in foes.bring_squad(ctx, how_many.total, pattern, given, at_range):
            for creature in squad:
                creature.put(pattern.states[bystanders.Standoff])
            if then == "wait" or sides.is_neutral(pattern):
                foes.offer_to_show(squad)
    if then == "fight" and not ctx.campaign.fighting:
        fights.start(ctx, None)


@action("encounter", "Bring in an encounter", "Fight")
def encounter(
    ctx: Context,
    then: Then,
    text: _Naming,
    *,
    place: Annotated[Coord | InRoom | None, HexOrRoom(label="Place")] = None,
) -> None:
    """Adds as enemies the creatures that a text names, such as `1 Hulk and 3 Runners`,
    and with `fight` starts one. A leader brings an escort unless the text gives one.
    In a `place` where the group is not, they wait unseen, and bring no escort."""
    elsewhere = None if place == ctx.campaign.party.place else place
    if elsewhere and then == "fight":
        raise Refused("A fight starts only where the group is: leave out the place, or wait.")
    _bring_in(ctx, then, text, lambda pattern: pattern, elsewhere)


def _is_hostile(ctx: Context, text: str) -> bool:
    """Whether a result has the worst reaction in it."""
    worst = ctx.tables[BookTable.REACTION].rows[0].text
    return re.search(rf"(?<!\w){re.escape(worst)}(?!\w)", text, re.IGNORECASE) is not None


def _is_victim(ctx: Context, text: str, pattern: Creature) -> bool:
    """Whether a result has them preyed on, or has them lost among others."""
    kinds = {each.kind for each in bestiary.named_in(ctx.rules, text)}
    if pattern.is_("unlucky") and len(kinds) > 1:
        return True
    prey = rf"\b(?:{_PREYING_ON}) (?:\S+ )?{re.escape(pattern.kind)}"
    return re.search(prey, text, re.IGNORECASE) is not None


def as_met(ctx: Context, text: str, pattern: Creature, then: Then = "wait") -> Creature:
    """The pattern with the side and the alias that a table's result gives it."""
    if pattern.is_("zombie"):
        return pattern
    stranger = foes.as_a_stranger(pattern)
    if _is_victim(ctx, text, pattern):
        return replace(stranger, side="neutral")
    if then == "fight" or _is_hostile(ctx, text):
        return stranger
    states = stranger.states.put(bystanders.Standoff(would_fight=True))
    return replace(stranger, side="neutral", states=states)


@action("meet", "Meet an encounter by its reaction", "Fight")
def meet(ctx: Context, then: Then, text: _Naming) -> None:
    """Adds the creatures that a table's result names. People are Strangers to the players, and are
    neutral unless the text says Hostile or you say `fight`. A victim is always neutral."""
    _bring_in(ctx, then, text, lambda pattern: as_met(ctx, text, pattern, then))

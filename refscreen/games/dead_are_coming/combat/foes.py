"""Brings creatures from the bestiary into play, with their escorts and what they carry."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.people import off_stage, roster
from refscreen.actions.secrets import reveal
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.fields import ValueField
from refscreen.engine.params.plain import Prose, Text
from refscreen.engine.params.sites import WhichRoom
from refscreen.engine.wording import bad, named, they_are
from refscreen.games.dead_are_coming.body import stress
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.games.dead_are_coming.rulebook.book import BookTable
from refscreen.games.dead_are_coming.tactics import ranges
from refscreen.model import sides
from refscreen.model.creature import Creature, InRoom
from refscreen.model.hexes import Coord
from refscreen.model.journal import Page
from refscreen.model.own_things import Escort

STRANGER = "Stranger"
STAT_FIELDS: dict[str, ValueField] = {
    "hp": ValueField("hp", "HP", 1, 999),
    **{score: ValueField(score, score.upper(), 1, 99) for score in book.SCORES},
    "def": carrying.DEFENSE,
}
KindName = Annotated[
    str, Text(label="Creature", suggest=lambda ctx: list(bestiary.everything(ctx.rules)))
]
TYPED_FIELDS = (*STAT_FIELDS.values(), *supplies.FIELDS.values())
"""What may be typed for a newcomer."""


def typed_values(ctx: Context, typed: Mapping[str, int], who: str) -> dict[str, int]:
    """A newcomer's values, from those typed. A score that is not given is 10, and HP is rolled."""
    hp = typed.get("hp") or ctx.roll("d6", f"{who}: HP").total
    scores = [typed.get(score, 10) for score in book.SCORES]
    return dict(typed) | bestiary.full_values(hp, scores, typed.get("def", 0))


def as_a_stranger(pattern: Creature) -> Creature:
    """The pattern under a harmless alias, if it is a person's. Anything else is plain to see."""
    is_person = not pattern.is_("zombie", "machine") and pattern.kind != "Dog"
    return replace(pattern, alias=STRANGER) if is_person else pattern


def bring(
    ctx: Context,
    count: int,
    pattern: Creature,
    called: str | None = None,
) -> list[CreatureRef]:
    """Adds so many like the pattern, each with what its stat block says that it carries."""
    added = roster.admit_alike(ctx, pattern, count, called)
    if pattern.is_("band"):
        ctx.log(bad(" It fights at band scale: small arms cannot hurt it."), follows=True)
    for creature in added:
        equip(creature)
    return added


def offer_to_show(added: Sequence[CreatureRef]) -> None:
    """Offers to reveal new foes.

    Until a fight starts, the players are not shown foes unless the referee says so.
    """
    first = added[0].record
    if not (first.shown or first.hidden):
        added[0].ctx.offer(
            f"Show players: {first.alias or first.stem}",
            reveal.call(added[0], horde=len(added) > 1),
        )


def equip(creature: CreatureRef) -> None:
    """Rolls the Resources and the things that its stat block gives it."""
    ctx = creature.ctx
    block = bestiary.everything(ctx.rules).get(creature.record.kind)
    if block is None:
        return
    if block.resources:
        roll = ctx.roll(block.resources, "Resources", unasked=True)
        creature.set(**supplies.halves(roll.total))
        creature.tell(" has", roll, f" {roll.total} Resources.", secret=True)
    if block.carrying:
        roll = ctx.roll(block.carrying, "Things carried", unasked=True)
        things = [ctx.draw(BookTable.CARRYING, unasked=True).text for _ in range(roll.total)]
        for thing in things:
            carrying.receive(creature, thing)
        creature.tell_more(" Carries", roll, f": {', '.join(things)}.", secret=True)


def bring_squad(
    ctx: Context,
    count: int,
    pattern: Creature,
    given: Collection[str],
    distance: book.Range | None,
) -> list[list[CreatureRef]]:
    """Adds one part of an encounter, at its distance. Returns them, and then each escort.

    `given` are all the kinds in the encounter.
    """
    added = bring(ctx, count, pattern)
    escorts = (bring_escort(creature, given) for creature in added)
    squads = [added, *filter(None, escorts)]
    for creature in chain.from_iterable(squads):
        creature.put(ranges.Distance(distance))
    return squads


def escort_of(rules: Ruleset, kind: str, given: Collection[str]) -> Escort | None:
    """The escort that a stat block calls for, unless that kind is among those `given`."""
    block = bestiary.everything(rules).get(kind)
    if block is None or block.escort is None or not rules[book.Numbers].escorts:
        return None
    escort_kind, _ = bestiary.find(rules, block.escort.kind)
    return None if escort_kind in given else block.escort


def bring_escort(leader: CreatureRef, given: Collection[str] = ()) -> list[CreatureRef]:
    """Rolls and adds a leader's escort, if one is due. It is on their side, and as unknown."""
    ctx = leader.ctx
    escort = escort_of(ctx.rules, leader.record.kind, given)
    if escort is None:
        return []
    pattern = bestiary.pattern(*bestiary.find(ctx.rules, escort.kind))
    if escort.half_the_time:
        roll = ctx.roll("d2", "2 means an escort", unasked=True)
        leader.tell(": escort", roll, " none." if roll.total == 1 else " yes.", secret=True)
        if roll.total == 1:
            return []
    roll = ctx.roll(escort.count, "The escort", unasked=True)
    leader.tell(" has an escort of", roll, ".", secret=True)
    pattern = replace(pattern, side=leader.record.side, hidden=leader.record.hidden)
    if leader.record.alias or sides.is_neutral(pattern):
        pattern = as_a_stranger(pattern)
    return bring(ctx, roll.total, pattern)


def station(
    ctx: Context, count: int, pattern: Creature, called: str | None, place: Coord | InRoom
) -> None:
    """Adds so many like the pattern to a hex or a room, where they wait unseen."""
    added = roster.admit_to_place(ctx, pattern, count, called, place)
    title = named(ctx.campaign.pages[place.page]) if isinstance(place, InRoom) else f"hex {place}"
    ctx.log(they_are(added), " added to ", title, ".")
    for creature in added:
        equip(creature)


@action("add", "Add creatures", "Creatures")
def add(
    ctx: Context,
    count: roster.HowMany,
    kind: KindName,
    called: roster.Called = None,
    hidden: bool = False,
    side: roster.OtherSide = None,
    *,
    room: Annotated[Page | None, WhichRoom(label="Room")] = None,
) -> None:
    """Adds creatures from the bestiary, with any escort that the book gives them. They are enemies
    unless you give a side, and like ones form a horde. The players are not shown the `hidden`,
    and a neutral person whom you do not name is a Stranger to them. With a `room`, they
    wait there unseen, and bring no escort."""
    pattern = bestiary.pattern(*bestiary.find(ctx.rules, kind))
    pattern = replace(pattern, side=side or "enemy", hidden=hidden)
    if side == "neutral" and not called:
        pattern = as_a_stranger(pattern)
    if room is not None:
        station(ctx, roster.how_many(ctx, count, secret=True), pattern, called, InRoom(room.id))
        return
    added = bring(ctx, roster.how_many(ctx, count, secret=hidden), pattern, called)
    offer_to_show(added)
    for creature in added:
        if escort := bring_escort(creature):
            offer_to_show(escort)
    if not pattern.is_("zombie", "machine") and not hidden:
        stress.offer_distrust(ctx)


@action("new person", "Make a person off stage", "World")
def new_person(
    ctx: Context, kind: KindName, called: roster.Called = None, *, note: Prose | None = None
) -> None:
    """Makes a neutral person from the bestiary, who waits off stage with a page in the journal.
    The `note` is for you alone."""
    kind, block = bestiary.find(ctx.rules, kind)
    pattern = replace(bestiary.pattern(kind, block), note=note or "")
    equip(off_stage.add_person(ctx, pattern, called))

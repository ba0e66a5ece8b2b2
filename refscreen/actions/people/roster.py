"""Adds, names and removes creatures."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec.structs import replace

from refscreen.actions.journal import keeping, relinking
from refscreen.actions.people import faces
from refscreen.actions.places import placing
from refscreen.actions.time import timeline, turn_order
from refscreen.base.errors import Refused
from refscreen.base.phrases import listed, quoted
from refscreen.dice.notation import Dice
from refscreen.engine.action import action
from refscreen.engine.actors import meeting
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Leaving
from refscreen.engine.params.options import given
from refscreen.engine.params.plain import Amount, Keyword, Text
from refscreen.engine.wording import they_are
from refscreen.model import presence, sides, sight
from refscreen.model.creature import DEAD, OFF_STAGE, Condition, Creature, InRoom, Side
from refscreen.model.events import Did
from refscreen.model.hexes import Coord, is_coord
from refscreen.model.journal import LONGEST_PAGE, Page
from refscreen.model.names import LONGEST_TEXT, is_placeholder
from refscreen.model.state import State

MOST_AT_ONCE = 500
MOST_CREATURES = 2000
_ON_A_SIDE: dict[Side, str] = {
    "party": "in the party",
    "ally": "allied with the party",
    "neutral": "neutral",
    "enemy": "with the enemy",
}
OtherSide = Annotated[Literal["party", "ally", "neutral"] | None, Keyword(label="Side")]
"""The side of those who are added, unless they are enemies."""
AnySide = Annotated[Side | None, Keyword(label="Side")]
"""The side of those who are added, unless they join the party."""
HowMany = Annotated[Dice | None, Amount(label="Count")]
Called = Annotated[str | None, Text(label="Name", after="as")]
ShortWords = Annotated[str | None, Text(may_be_empty=True)]
LongWords = Annotated[str | None, Text(longest=LONGEST_TEXT, may_be_empty=True)]


def how_many(ctx: Context, amount: Dice | None, secret: bool) -> int:
    """Rolls how many creatures are added. It is one unless an amount is given."""
    if amount is None:
        return 1
    roll = ctx.roll(amount, "How many", secret=secret)
    if roll.faces:
        ctx.log("How many", roll, f": {roll.total}.")
    count = roll.total
    if not 1 <= count <= MOST_AT_ONCE:
        raise Refused(f"One add makes from 1 to {MOST_AT_ONCE} creatures, not {count:,}.")
    return count


def is_taken(ctx: Context, name: str) -> bool:
    """Whether a creature has that name, or a page that is not a ruling."""
    names = (each.name for each in ctx.campaign.creatures.values())
    return name.casefold() in map(str.casefold, names) or _page_called(ctx, name) is not None


def _page_called(ctx: Context, name: str) -> Page | None:
    pages = (page for page in ctx.campaign.pages.values() if not page.is_ruling)
    return next((page for page in pages if page.title.casefold() == name.casefold()), None)


def usable_name(ctx: Context, name: str) -> str:
    name = " ".join(name.split())
    if name.lower() == "party" or name.startswith("#") or is_coord(name):
        raise Refused(f"{quoted(name)} cannot be a name: it reads as the party, a hex or a number.")
    keys = "|".join(field.key for field in ctx.game.fields)
    if re.search(rf" ({keys}) [=\d]", name, re.IGNORECASE):
        raise Refused(f"{quoted(name)} is no name: write values with no spaces, as in hp=4.")
    if name.endswith(" hidden"):
        raise Refused(f"{quoted(name)} is no name: leave out the last word, then hide them.")
    if page := _page_called(ctx, name):
        raise keeping.already_called(page)
    if is_taken(ctx, name):
        raise Refused(f"Someone is already called {quoted(name)}.")
    return name


def admit(
    ctx: Context, pattern: Creature, name: str, row: int | None = None, off_stage: bool = False
) -> CreatureRef:
    """Adds one creature like the pattern, here or off stage. It has a row of its own, unless one
    is given."""
    if len(ctx.campaign.creatures) >= MOST_CREATURES:
        raise Refused(f"The tracker holds at most {MOST_CREATURES:,} creatures.")
    key = ctx.new_id()
    where = OFF_STAGE if off_stage else ctx.campaign.party.id
    creature = replace(pattern, id=key, name=name, row=row or key, where=where)
    ctx.put_creature(
        replace(creature, met=pattern.met or sight.is_in_open_fight(ctx.campaign, creature))
    )
    if row is None:
        turn_order.seat(ctx, ctx[key])
    ctx[key].settle(ctx[key].record)
    turn_order.welcome(ctx, ctx[key])
    return ctx[key]


class Arrival(State, frozen=True):
    """How a creature came to be in a site."""

    name = "arrival"

    wandered_in: bool = False
    """Whether it was added beside a group that was indoors, and so was not prepared for a room."""


def admit_alike(
    ctx: Context, pattern: Creature, count: int, called: str | None
) -> list[CreatureRef]:
    """Adds numbered creatures, which join the horde of their like if there is one."""
    stem = " ".join((called or pattern.kind).split())
    if called and count == 1 and not _has_like(ctx, pattern, stem):
        added = [admit(ctx, pattern, usable_name(ctx, stem))]
    else:
        added = _admit_numbered(ctx, pattern, count, stem)
    if ctx.campaign.party.room is not None:
        for each in added:
            each.put(Arrival(wandered_in=True))
    if count == 1:
        ctx.log(added[0], " is added.", event=meeting(added))
    else:
        joined = " and " if count == 2 else " to "
        ctx.log(added[0], joined, added[-1], " are added.", event=meeting(added))
    return added


def admit_to_place(
    ctx: Context, pattern: Creature, count: int, called: str | None, place: Coord | InRoom
) -> list[CreatureRef]:
    """Adds numbered creatures to a place as one row, unseen and without a word in the log."""
    stem = " ".join((called or pattern.kind).split())
    last = max((number for _, number in _namesakes(ctx, stem)), default=0)
    row = None
    added = []
    for number in range(last + 1, last + count + 1):
        name = usable_name(ctx, f"{stem} {number}" if last or count > 1 else stem)
        added.append(admit(ctx, pattern, name, row, off_stage=True))
        row = added[-1].record.row
    placing.put(ctx, added, place)
    return added


def _namesakes(ctx: Context, stem: str) -> list[tuple[Creature, int]]:
    """Those whose name is the stem, with or without a number, and the number of each."""
    numbered = re.compile(rf"{re.escape(stem)}(?: (\d{{1,9}}))?", re.IGNORECASE)
    found = ((each, numbered.fullmatch(each.name)) for each in ctx.campaign.creatures.values())
    return [(each, int(match[1] or 1)) for each, match in found if match]


def _is_like(creature: Creature, pattern: Creature) -> bool:
    return creature.kind == pattern.kind and creature.side == pattern.side


def _would_join(pattern: Creature, creature: Creature) -> bool:
    """Whether newcomers join its row, and so take its alias. They do not if they would lose one."""
    is_unmasking = pattern.alias and not creature.alias
    return _is_like(creature, pattern) and not creature.absence and not is_unmasking


def _has_like(ctx: Context, pattern: Creature, stem: str) -> bool:
    """Whether there is a numbered creature of that name and kind, to count on from."""
    numbered = (each for each, _ in _namesakes(ctx, stem) if each.name.lower() != stem.lower())
    return any(_is_like(each, pattern) for each in numbered)


def _admit_numbered(ctx: Context, pattern: Creature, count: int, stem: str) -> list[CreatureRef]:
    namesakes = _namesakes(ctx, stem)
    at_hand = (each for each, _ in namesakes if each.where == ctx.campaign.party.id)
    row = None
    if comrade := next((each for each in at_hand if _would_join(pattern, each)), None):
        row = comrade.row
        pattern = replace(pattern, alias=comrade.alias)
        pattern = faces.like_its_horde(pattern, ctx.campaign.row(row))
    last = max((number for _, number in namesakes), default=0)
    usable_name(ctx, f"{stem} {last + 1}")
    added = []
    for number in range(last + 1, last + count + 1):
        name = f"{stem} {number}" if last or count > 1 else stem
        added.append(admit(ctx, pattern, name, row))
        row = added[-1].record.row
    return added


def dismiss(ctx: Context, creatures: Sequence[CreatureRef]) -> None:
    leaving = {subject.id: subject.record for subject in creatures}
    campaign = ctx.campaign
    traces = {key: _trace(creature) for key, creature in leaving.items()}
    staying = {key: each for key, each in campaign.creatures.items() if key not in leaving}
    ctx.change(creatures=staying, departed={**campaign.departed, **traces})
    for row, members in ctx.campaign.rows().items():
        if not members:
            turn_order.unseat(ctx, row)


def _trace(creature: Creature) -> Creature:
    """Its stat block stays, since someone whom it infected may yet become its like."""
    fate = () if creature.alive else (Condition(DEAD),)
    return replace(
        creature,
        states=creature.states.stat_block(),
        conditions=fate,
        life=None,
        items=(),
        note="",
        faction=None,
        portrait="",
        disguise_portrait="",
    )


def change_side(ctx: Context, creature: CreatureRef, side: Side) -> None:
    """Someone who changes sides leaves their horde, and goes to the end of the other side."""
    _change_part_of_row(ctx, [creature], side)


def _change_part_of_row(ctx: Context, part: Sequence[CreatureRef], side: Side) -> None:
    """Changes the side of some or all of one row. New friends who are here join the group."""
    were_here = part[0].is_here
    for creature in part:
        if creature.in_party and creature.record.shown:
            creature.change(known_by_name=True)
        if side == "party" and creature.record.shown:
            faces.keep(creature)
        creature.change(side=side, met=creature.record.met or creature.is_friend)
    if len(part) < len(ctx.campaign.row(part[0].record.row)):
        placing.give_new_row(ctx, part)
    else:
        turn_order.seat(ctx, part[0])
    if were_here and sides.is_friend(part[0].record):
        placing.put(ctx, part, ctx.campaign.party.id)


def free_to_go(ctx: Context, creatures: Sequence[CreatureRef]) -> list[CreatureRef]:
    """Those who may be removed: anyone without a note, and those whom the referee ticks.

    A note goes with its creature, so where there is nobody to ask, those with one stay.
    """
    noted = [each for each in creatures if each.record.note]
    ticked = ctx.tick("These have a note. Tick who is removed, note and all", noted)
    kept = [each for each in noted if each not in ticked]
    if kept:
        ctx.log(they_are(kept), " kept, because of a note.")
    return [each for each in creatures if each not in kept]


def take_out(ctx: Context, creatures: Sequence[CreatureRef]) -> None:
    """Removes creatures, says so, and lets the game settle what their going changes."""
    if creatures:
        ctx.log(they_are(creatures), " removed.")
        ctx.emit(Leaving(tuple(each.id for each in creatures)))
        dismiss(ctx, creatures)


@action("remove", "Remove", "Creatures")
def remove(ctx: Context, creatures: Sequence[CreatureRef]) -> None:
    """Takes creatures out of the tracker. The window first asks about anyone with a note."""
    if ctx.cup.attended:
        creatures = free_to_go(ctx, creatures)
    take_out(ctx, creatures)


@action("rename", "Rename", "Creatures")
def rename(
    ctx: Context, creature: CreatureRef, name: Annotated[str, Text(label="New name")]
) -> None:
    """Changes a creature's name, in earlier log lines and in the journal's links too."""
    before = ctx.campaign
    old = creature.name
    creature.change(name="")
    creature.change(name=usable_name(ctx, name))
    relinking.relink(ctx, {creature.id: creature.name}, before)
    # The line that added a new person takes the name, and so says it all.
    if not is_placeholder(old):
        ctx.log(f"{old} is now called ", creature, ".")


@action("side", "Change side", "Creatures")
def switch_side(ctx: Context, creatures: Sequence[CreatureRef], side: Side) -> None:
    """Puts creatures in the party, beside it as allies, out of its fights as neutrals,
    or against it."""
    before = {each: each.record for each in creatures if each.record.side != side}
    if not before:
        raise Refused(f"{creatures[0].name} is already {_ON_A_SIDE[side]}.")
    parts: dict[int, list[CreatureRef]] = {}
    for creature, record in before.items():
        parts.setdefault(record.row, []).append(creature)
    ctx.log(they_are(list(before)), f" now {_ON_A_SIDE[side]}.")
    for part in parts.values():
        _change_part_of_row(ctx, part, side)
    for creature, record in before.items():
        _note_if_won_over(creature, record)
        creature.settle(record)


def _note_if_won_over(creature: CreatureRef, before: Creature) -> None:
    """Records for the recap that someone in the players' sight has become their friend."""
    campaign = creature.ctx.campaign
    now = creature.record
    is_in_sight = now.shown and campaign.focused_on(sight.followed(campaign).id).is_here(now)
    if is_in_sight and sides.is_friend(now) and not sides.is_friend(before):
        creature.ctx.log(follows=True, event=Did(creature.id, "ally"))


def set_aside(creature: CreatureRef) -> None:
    creature.put(presence.Benched(since=creature.now))
    creature.change(absence="benched")


def take_off_the_bench(creature: CreatureRef) -> None:
    """Lets time run for it again, with every timer as it was left."""
    since = creature.now
    is_faced = creature.record.met or sight.is_in_open_fight(creature.ctx.campaign, creature.record)
    creature.change(absence="", met=is_faced)
    creature.drop(presence.Benched)
    timeline.postpone(creature, creature.now - since)


@action("bench", "Bench", "Creatures")
def bench(ctx: Context, creatures: Sequence[CreatureRef]) -> None:
    """Sets aside an absent player's survivor: no rations, saves, turns or timers."""
    here = [each for each in creatures if not each.record.absence]
    if not here:
        raise Refused(f"{creatures[0].name} is already {creatures[0].record.absence}.")
    for creature in here:
        set_aside(creature)
    ctx.log(they_are(here), " benched.")


@action("unbench", "Bring back from the bench", "Creatures")
def unbench(ctx: Context, creatures: Sequence[CreatureRef]) -> None:
    """Brings them back, with every timer as it was left."""
    benched = [each for each in creatures if each.record.absence == "benched"]
    if not benched:
        raise Refused(f"{creatures[0].name} is not benched.")
    unseen = [each for each in benched if not each.record.shown]
    for creature in benched:
        take_off_the_bench(creature)
    ctx.log(they_are(benched), " back.", event=meeting(unseen))


@action("describe", "Describe", "Creatures", writes_text=True)
def describe(
    ctx: Context,
    creature: CreatureRef,
    *,
    background: ShortWords = None,
    pronouns: ShortWords = None,
    player: ShortWords = None,
    description: Annotated[str | None, Text(longest=LONGEST_PAGE, may_be_empty=True)] = None,
    reminder: LongWords = None,
) -> None:
    """Sets the words on someone's sheet. The `player` who plays them and the `reminder` are for
    you alone, and are never printed."""
    words = given(
        background=background,
        pronouns=pronouns,
        player=player,
        description=description,
        reminder=reminder,
    )
    if not words:
        raise Refused("Say what to set, as in background=Nurse.")
    was = creature.record.background
    creature.change(**words)
    if creature.record.background != was:
        faces.suit_background(creature)
    ctx.log(creature, f": {listed(words)} changed.")

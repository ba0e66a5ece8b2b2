"""Making characters, and the limits on them. An illegal build is named, and kept."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from msgspec.structs import replace

from refscreen.actions import secrets
from refscreen.actions.people import off_stage, overrides, roster, succession
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.display import Control
from refscreen.engine.fields import ValueField
from refscreen.engine.module import on
from refscreen.engine.params.options import NO_VALUES, Values
from refscreen.engine.params.plain import Number
from refscreen.engine.params.sites import WhichRoom
from refscreen.engine.wording import bad, named
from refscreen.games.jaundice.body.nature import CHARACTER
from refscreen.games.jaundice.rolls import skills
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.model import presence, sides
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature, InRoom
from refscreen.model.events import Did, Died
from refscreen.model.journal import Page
from refscreen.model.state import CreatureId, State

CREATION_FORM = "new character"
STAT_FIELDS = {stat: ValueField(stat, stat.title(), 0, 20) for stat in book.STATS}
FOOD = ValueField("food", "Food", 0, overrides.MOST_SUPPLIES)
BLANK = {**dict.fromkeys(book.STATS, 1), "wounds": 0, "lost_wounds": 0, "modifier": 0, "food": 0}


class Follower(State, frozen=True):
    """Whom a follower follows."""

    name = "follower"
    is_prepared = True

    leader: CreatureId | None = None


def is_playing(creature: Creature) -> bool:
    """Whether it is a living character of the party, and not benched."""
    return creature.kind == CHARACTER and sides.in_party(creature) and presence.is_there(creature)


def is_following(creature: Creature) -> bool:
    """Whether it is a living follower who is still of the party, and not benched."""
    is_led = creature.states[Follower].leader is not None
    return is_led and sides.in_party(creature) and presence.is_there(creature)


def require_following(creature: CreatureRef) -> None:
    if not is_following(creature.record):
        raise Refused(f"{creature.name} is not one of the party's followers.")


def in_party(campaign: Campaign) -> list[Creature]:
    """The living characters who are here, without their followers."""
    return list(filter(is_playing, campaign.here()))


def points_spent(stats: Mapping[str, int]) -> int:
    return sum(stats[stat] - 1 for stat in book.STATS)


def build_flaws(rules: Ruleset, stats: Mapping[str, int]) -> Iterator[str]:
    """Of a new character."""
    numbers = rules[Numbers]
    if (spent := points_spent(stats)) > numbers.points_to_spend:
        yield f"{spent} points are spent, of {numbers.points_to_spend}"
    yield from (
        f"{stat.title()} is not from 1 to {numbers.highest_rank}"
        for stat in book.STATS
        if not 1 <= stats[stat] <= numbers.highest_rank
    )


def crew(campaign: Campaign, leader: Creature) -> list[Creature]:
    """Their followers, wherever those have been sent."""
    ours = (
        each for each in campaign.everyone() if sides.in_party(each) and presence.is_there(each)
    )
    return [each for each in ours if each.states[Follower].leader == leader.id]


def _most_followers(rules: Ruleset, leader: Creature) -> int:
    by_rank = rules[book.Rules].most_followers
    return by_rank[min(len(by_rank) - 1, skills.level(leader, "Leadership"))]


def standing_flaws(rules: Ruleset, campaign: Campaign, creature: Creature) -> Iterator[str]:
    """What is against the rules about a character as they now are."""
    for name in (*book.STATS, *skills.ranks(creature)):
        if skills.level(creature, name) > rules[Numbers].highest_rank:
            yield f"{skills.title(name)} is above the cap of {rules[Numbers].highest_rank}"
    led = crew(campaign, creature)
    most = _most_followers(rules, creature)
    if len(led) > most:
        yield f"{counted(len(led), 'follower')}, where their Leadership allows {most}"
    for each in led:
        if each.values["rating"] > creature.values["spirit"]:
            yield f"{each.name}'s rating is above their Spirit of {creature.values['spirit']}"


def warn(creature: CreatureRef, flaws: Iterable[str]) -> None:
    if found := "; ".join(flaws):
        creature.tell_more(" ", bad(f"Against the rules: {found}"), ". It is kept.", secret=True)


def _add_to_room(ctx: Context, pattern: Creature, name: str, room: Page) -> None:
    if pattern.side == "party":
        raise Refused("Add a member of the party with no room, and then send them there.")
    called = roster.usable_name(ctx, name)
    (creature,) = roster.admit_to_place(ctx, pattern, 1, called, InRoom(room.id))
    ctx.log(creature, " is added to ", named(room), ".")


@action("add character", "Add a character", "Creatures")
def add_character(
    ctx: Context,
    name: str,
    side: roster.AnySide = None,
    *,
    values: Annotated[Mapping[str, int], Values((*STAT_FIELDS.values(), FOOD))] = NO_VALUES,
    player: roster.ShortWords = None,
    room: Annotated[Page | None, WhichRoom(label="Room")] = None,
) -> None:
    """Each stat starts at 1, and there are some points to add. They join the party unless you give
    a side. `player` is who plays them. With a `room`, they wait there unseen, and are neutral
    unless you give a side."""
    values = BLANK | dict(values)
    pattern = Creature(0, "", CHARACTER, side or "party", 0, values, player=player or "")
    if room is not None:
        _add_to_room(ctx, replace(pattern, side=side or "neutral"), name, room)
        return
    creature = roster.admit(ctx, pattern, roster.usable_name(ctx, name))
    if creature.in_party:
        creature.tell(" joins the party.", event=Did(creature.id, "join"))
        warn(creature, build_flaws(ctx.rules, values))
        succession.take_a_place(creature)
        return
    creature.tell(" is added.")
    if not creature.record.shown:
        ctx.offer("Show players", secrets.reveal.call(creature))


@action("new person", "Make a person off stage", "World")
def new_person(ctx: Context, name: str | None = None) -> None:
    """Makes a neutral character, who waits off stage with a page in the journal."""
    off_stage.add_person(ctx, Creature(0, "", CHARACTER, "neutral", 0, BLANK), name)


@on(Died)
def offer_a_successor(ctx: Context, died: Died) -> None:
    """Offers a new character for the player of one who has died."""
    lost = ctx[died.who].record
    if _is_played(lost):
        ctx[lost.id].drop(succession.Succession)
        ctx.offer(*_successor(lost), page=CREATION_FORM)


def _is_played(creature: Creature) -> bool:
    return creature.kind == CHARACTER and sides.in_party(creature)


def _successor(lost: Creature) -> tuple[str, Call]:
    """The label and the call that make a new character for someone's player."""
    label = f"A new character for {lost.player}…" if lost.player else "A new character…"
    return label, add_character.call("New character", player=lost.player or None)


def successor_controls(creature: Creature) -> list[Control]:
    """The button or menu entry for the row of a dead character, until their player has another."""
    if not (succession.is_awaited(creature) and _is_played(creature)):
        return []
    return [Control(*_successor(creature), "account", page=CREATION_FORM)]


@action("skill", "Set a skill's rank", "Creatures")
def skill(
    ctx: Context,
    creature: CreatureRef,
    skill: skills.SkillName,
    rank: Annotated[int, Number(0, 20)],
) -> None:
    """Sets a rank, or a stat. Write `Knowledge, Birds` for a field of knowledge.
    Typed, that needs double quotes."""
    name = skills.find(ctx.rules, skill, creature.record)
    before = creature.record
    skills.set_level(creature, name, rank)
    creature.tell(f": {skills.title(name)} {skills.level(before, name)} → {rank}.", secret=True)
    warn(creature, standing_flaws(ctx.rules, ctx.campaign, creature.record))
    creature.settle(before)

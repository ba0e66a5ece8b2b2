"""Zombies (house rule). They never roll: the living roll against them."""

from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.people import roster
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import parse
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.sites import WhichRoom
from refscreen.engine.wording import bad, in_short, named
from refscreen.games.jaundice.body.nature import ZOMBIE
from refscreen.games.jaundice.people import characters
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.games.jaundice.rulebook.survival import Dangers
from refscreen.games.jaundice.surroundings import elements, shelter
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature, InRoom
from refscreen.model.journal import Page

PATTERN = Creature(0, "", ZOMBIE, "enemy", 0, characters.BLANK)
Room = Annotated[Page | None, WhichRoom(label="Room")]


def bring_in(
    ctx: Context, pattern: Creature, count: int, called: str | None, room: Page | None
) -> None:
    """Adds some like the pattern to the scene, in plain sight unless hidden, or to a room."""
    if room is None:
        roster.admit_alike(ctx, replace(pattern, met=not pattern.hidden), count, called)
        return
    if pattern.side == "party":
        raise Refused("Add a member of the party with no room, and then send them there.")
    added = roster.admit_to_place(ctx, pattern, count, called, InRoom(room.id))
    ctx.log("Added to ", named(room), ": ", in_short(added), ".")


@action("add zombie", "Add zombies", "Creatures")
def add_zombie(
    ctx: Context,
    count: roster.HowMany = None,
    hidden: bool = False,
    called: roster.Called = None,
    *,
    room: Room = None,
) -> None:
    """Adds a zombie, or a horde of them. With a `room`, they wait there unseen."""
    number = roster.how_many(ctx, count, secret=hidden or room is not None)
    bring_in(ctx, replace(PATTERN, hidden=hidden), number, called, room)


def sleep_risk(rules: Ruleset, campaign: Campaign, sleeper: Creature) -> int:
    """The chance in 100 that zombies find them asleep."""
    menace = sum(each.menace for each in elements.tempers(rules, campaign, sleeper))
    chance = rules[Dangers].sleep_risk + menace * rules[Numbers].circumstance_step
    if shelter.is_sheltered(campaign, sleeper):
        chance = chance * rules[Dangers].sheltered_risk // 100
    return max(0, min(100, chance))


@action("risk", "Roll the risk of sleeping", "Time")
def risk(ctx: Context, creature: CreatureRef) -> None:
    """A secret d100, for whether zombies find a sleeper. The hour, the weather and shelter
    change the chance."""
    chance = sleep_risk(ctx.rules, ctx.campaign, creature.record)
    roll = ctx.roll("d100", "The risk of sleeping", secret=True)
    ctx.log("The risk of sleeping", roll, f", {chance} in 100: ")
    if roll.total > chance:
        ctx.log(creature, " is left in peace.", follows=True)
        return
    ctx.log(bad("zombies find "), creature, ".", follows=True)
    intruders = parse(ctx.rules[Dangers].intruders)
    ctx.offer(f"Add {intruders} zombies", add_zombie.call(intruders))

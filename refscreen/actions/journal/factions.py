"""Factions: their members, their goal and their standing with the party."""

from collections.abc import Sequence
from typing import Annotated

from refscreen.actions.journal import keeping
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.pages import PageText, WhichPage
from refscreen.engine.wording import named, they_are
from refscreen.model.journal import Faction, Page, Standing
from refscreen.model.names import LONGEST_TEXT

_FACTION = WhichPage(about=Faction, noun="faction")
_Joined = Annotated[Page, WhichPage(about=Faction, noun="faction", after="in")]


@action("faction", "Add a faction", "World", writes_text=True)
def add_faction(ctx: Context, name: str) -> None:
    """Starts a page for a faction."""
    ctx.log("New faction: ", named(keeping.add(ctx, name, Faction())), ".")


@action("enlist", "Put people in a faction", "World")
def enlist(ctx: Context, creatures: Sequence[CreatureRef], faction: _Joined) -> None:
    """Makes them members of a faction, and of no other."""
    for creature in creatures:
        creature.change(faction=faction.id)
    ctx.log(they_are(creatures), " now in ", named(faction), ".")


@action("expel", "Take people out of their faction", "World")
def expel(ctx: Context, creatures: Sequence[CreatureRef]) -> None:
    """Leaves them with no faction."""
    members = [each for each in creatures if each.record.faction is not None]
    if not members:
        raise Refused(f"{creatures[0].name} is in no faction.")
    for member in members:
        member.change(faction=None)
    ctx.log(they_are(members), " now in no faction.")


@action("goal", "Set a faction's goal", "World", writes_text=True)
def set_goal(
    ctx: Context,
    faction: Annotated[Page, _FACTION],
    goal: Annotated[str, PageText(longest=LONGEST_TEXT)],
) -> None:
    """Says what a faction wants. It is for you alone."""
    keeping.change_about(ctx, faction, goal=goal)
    ctx.log(named(faction), ": goal changed.")


@action("standing", "Set a faction's standing", "World", writes_text=True)
def set_standing(ctx: Context, faction: Annotated[Page, _FACTION], standing: Standing) -> None:
    """Says how a faction regards the party. It changes nobody's side."""
    keeping.change_about(ctx, faction, standing=standing)
    ctx.log(named(faction), f": now {standing}.")


ACTIONS = (add_faction, enlist, expel, set_goal, set_standing)

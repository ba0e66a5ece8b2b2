"""Starts and ends fights."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, Literal

from refscreen.actions.people import clearing, roster
from refscreen.actions.time import turn_order
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Signal
from refscreen.engine.module import on
from refscreen.engine.params.plain import Choice
from refscreen.games.dead_are_coming.body import death, morale, saves
from refscreen.games.dead_are_coming.combat import bystanders, spoils
from refscreen.games.dead_are_coming.rulebook import bestiary, book, scale
from refscreen.model import presence, sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.events import Happened

GROUPS = {"before": "Before the enemy", "enemy": "The enemy", "after": "After the enemy"}
_MIGHT = (1, scale.BAND, scale.CELL)


class FightBegan(Signal, frozen=True):
    """The log has just said that a fight begins. Nobody has rolled yet."""


class FightEnded(Signal, frozen=True):
    """A fight is over, and has been cleared away."""

    seconds: int
    """How long its rounds took."""


def newcomer_group(campaign: Campaign, creature: Creature) -> str:
    """The end of its side: after the enemy, unless the whole party goes first."""
    if sides.is_enemy(creature):
        return "enemy"
    groups = {place.group for place in campaign.fight.order if place.row != creature.row}
    return "before" if "before" in groups and "after" not in groups else "after"


def _why_not_start(campaign: Campaign) -> str | None:
    if all(map(sides.is_neutral, campaign.here())):
        return "There is nobody to fight: add someone first."
    return turn_order.needs_no_fight(campaign)


def has_enemies_here(campaign: Campaign) -> bool:
    """Whether the group in focus has anyone left to fight."""
    return any(map(sides.is_enemy, filter(presence.is_there, campaign.here())))


def _lacks_enemies(campaign: Campaign, _: Mapping[str, Any]) -> bool:
    return not has_enemies_here(campaign)


def _quickest(ctx: Context, rows: Iterable[Sequence[Creature]]) -> list[CreatureRef]:
    """Who saves for each row: the likeliest to pass, of those who can act."""
    able = (list(filter(ctx.game.can_act, members)) for members in rows)
    chance = partial(saves.chance, ctx.game, score="dex")
    return ctx.refs(max(members, key=chance) for members in able if members)


def _might(fighters: Iterable[Creature]) -> int:
    return sum(_MIGHT[scale.of(each)] for each in fighters)


def start(ctx: Context, first: str | None) -> None:
    """Starts round 1. `first` is the side that goes first, or None to have the party save DEX."""
    if problem := _why_not_start(ctx.campaign):
        raise Refused(problem)
    bystanders.take_up_arms(ctx)
    ctx.log("A fight begins.", public=True, event=Happened("fight begins"))
    ctx.emit(FightBegan())
    rows = ctx.campaign.rows_here()
    ours = {row: members for row, members in rows.items() if sides.is_friend(members[0])}
    groups = {row: "enemy" for row, members in rows.items() if sides.is_enemy(members[0])}
    groups |= dict.fromkeys(ours, "before" if first == "party" else "after")
    able = [] if first else _quickest(ctx, ours.values())
    for result in saves.group_save(able, "dex", "to act before the enemy", stake="initiative"):
        group = "before" if result.passed else "after"
        groups[result.creature.record.row] = group
        outcome = f", and acts {group} the enemy."
        result.creature.tell(": ", result.working, outcome, event=result.event)
    standing = [each for each in ctx.campaign.present() if ctx.game.can_act(each)]
    turn_order.start(ctx, groups)
    our_might = _might(filter(sides.is_friend, standing))
    their_might = _might(filter(sides.is_enemy, standing))
    if our_might >= ctx.rules[book.Numbers].outmatched_by * their_might:
        morale.trigger(ctx, "outmatched")


@action("fight", "Start a fight", "Fight", obstacle=_why_not_start, is_moot=_lacks_enemies)
def fight(
    ctx: Context,
    first: Annotated[Literal["party", "enemy"] | None, Choice(label="Who goes first")] = None,
) -> None:
    """Starts round 1. Unless you say who goes first, each of the party and its
    allies saves DEX to act before the enemy."""
    start(ctx, first)


def _forget_the_fight(ctx: Context) -> None:
    """Ends all that lasts only as long as a fight, such as ranges and grips.

    Those in another group's scene had no part in it, and keep theirs.
    """
    campaign = ctx.campaign
    ctx.change_party(states=campaign.party.states.after_fight())
    for creature in ctx.refs(campaign.everyone()):
        if creature.is_here or creature.is_friend or not campaign.group_of(creature.record):
            creature.change(states=creature.record.states.after_fight())
    for creature in ctx.refs(campaign.here()):
        for name in book.GRIPS:
            creature.lose(name)


def _is_open_foe(creature: Creature) -> bool:
    return sides.is_enemy(creature) and not creature.hidden


def _offer_to_dismiss(ctx: Context) -> None:
    """Offers to remove the living foes who are in plain sight, and have no name or note."""
    left = (each for each in ctx.campaign.present() if _is_open_foe(each) and not each.note)
    if nameless := clearing.nameless(ctx.campaign, left, bestiary.everything(ctx.rules)):
        ctx.offer("Remove the foes who are left", dismiss_foes.call(ctx.refs(nameless)))


def clear_away(ctx: Context, bodies: Iterable[Creature]) -> None:
    """Removes those of the dead who have no name of their own and no note."""
    roster.dismiss(ctx, clearing.sweepings(ctx, bodies, bestiary.everything(ctx.rules)))


@action("end fight", "End the fight", "Fight", obstacle=turn_order.needs_a_fight)
def end_fight(ctx: Context) -> None:
    """Clears away the dead who carry nothing, but for the party's and any with a name or a note.
    A fight takes a whole number of turns, at least one, which count toward the next check."""
    spent = ctx.now - ctx.campaign.fight.started
    ctx.log("The fight is over.", public=True, event=Happened("fight ends"))
    _offer_to_dismiss(ctx)
    spoils.offer_what_was_fought_for(ctx)
    turn_order.finish(ctx)
    _forget_the_fight(ctx)
    others = (each for each in ctx.campaign.here() if not sides.in_party(each))
    bodies = [each for each in others if not each.alive and not death.has_loot(ctx.rules, each)]
    # One that is benched was kept on purpose.
    clear_away(ctx, (each for each in bodies if not each.absence))
    ctx.emit(FightEnded(spent))


@action("dismiss", "Remove foes", "Fight")
def dismiss_foes(ctx: Context, creatures: Sequence[CreatureRef]) -> None:
    """Removes those of them who are foes in plain sight. The hidden and other sides stay, and
    so does anyone with a note, unless you tick them when the window asks."""
    named = [each for each in creatures if _is_open_foe(each.record)]
    if not named:
        raise Refused("None of them is a foe in plain sight.")
    roster.take_out(ctx, roster.free_to_go(ctx, named))


@on(morale.FoesBeaten)
def offer_to_end(ctx: Context, _: morale.FoesBeaten) -> None:
    """With the foes beaten, the referee may end the fight."""
    ctx.offer("End the fight", end_fight.call())

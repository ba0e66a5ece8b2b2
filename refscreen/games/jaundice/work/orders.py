"""Followers' standing orders, and the one roll that resolves them all."""

from collections.abc import Callable
from typing import Annotated, Literal

from refscreen.base.errors import Refused
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.creatures import Actor
from refscreen.engine.params.plain import Choice
from refscreen.engine.params.projects import WhichProject
from refscreen.engine.wording import bad, good
from refscreen.games.jaundice.body import wounds
from refscreen.games.jaundice.people import characters, followers, loyalty
from refscreen.games.jaundice.rolls import checks
from refscreen.games.jaundice.rolls.aid import Helping
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.work_rules import WorkNumbers
from refscreen.games.jaundice.work import finds, workers
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.projects import Project
from refscreen.model.state import State

Order = Literal["stay", "help", "build", "scavenge", "raid", "other"]
MEANINGS: dict[Order, str] = {
    "stay": "Rests at base. A success wins back loyalty.",
    "help": "Adds to their leader's checks for the rest of the turn.",
    "build": "Fills their project, or else the first one where they are.",
    "scavenge": "Brings in Food and gear.",
    "raid": "Brings in more than scavenging. A failure wounds them, and costs loyalty.",
    "other": "Makes progress at whatever you say.",
}


class Orders(State, frozen=True):
    """What a follower does each turn, until they are told otherwise."""

    name = "orders"

    order: Order = "stay"


def _stay(follower: CreatureRef, progress: int) -> None:
    follower.tell(" stays at base.")
    if progress:
        loyalty.shift(follower, follower.rules[WorkNumbers].loyalty_step)


def _help(follower: CreatureRef, progress: int) -> None:
    bonus = progress * follower.rules[WorkNumbers].aid_bonus
    if not bonus:
        follower.tell(" is no help.")
        return
    if not follower.record.shown:
        follower.tell(" cannot help while hidden.")
        return
    leader = follower.state(characters.Follower).leader
    follower.put(Helping(leader, bonus, book.next_turn_at(follower.now)))
    is_known = leader is not None and follower.ctx[leader].record.shown
    news = (" helps: ", good(f"+{bonus}"), " on their leader's checks this turn.")
    follower.tell(news, secret=not is_known)


def _build(follower: CreatureRef, progress: int) -> None:
    nearby = workers.within_reach(follower.ctx.campaign, follower.record)
    if not progress:
        follower.tell(" gets nothing built.")
    elif not nearby:
        follower.tell(" has no project to work on here.", secret=True)
    else:
        follower.tell(f" builds: {progress} progress.", secret=nearby[0].is_secret)
        workers.contribute(follower, nearby[0], progress)


def _scavenge(follower: CreatureRef, progress: int) -> None:
    if progress:
        finds.bring_in(follower, progress)
    else:
        follower.tell(" scavenges, and finds nothing.")


def _raid(follower: CreatureRef, progress: int) -> None:
    numbers = follower.rules[WorkNumbers]
    if progress:
        follower.tell(" comes back from a raid.")
        finds.bring_in(follower, numbers.raid_yield * progress)
        return
    follower.tell(" is ", bad("driven off"), " on a raid.")
    wounds.change(follower, numbers.raid_harm)
    if follower.alive:
        loyalty.suffer(follower)


def _other(follower: CreatureRef, progress: int) -> None:
    follower.tell(f" makes {progress or 'no'} progress at their task.")


_DEEDS: dict[Order, Callable[[CreatureRef, int], None]] = {
    "stay": _stay,
    "help": _help,
    "build": _build,
    "scavenge": _scavenge,
    "raid": _raid,
    "other": _other,
}


def _carry_out(follower: CreatureRef, progress: int) -> None:
    """Has one follower do as they were told. Their rating adds to a success."""
    follower.drop(Helping)
    if not follower.can(Ability.ACT):
        follower.tell(" is in no state to follow orders.", secret=True)
        return
    if progress:
        progress += follower["rating"] // follower.rules[WorkNumbers].rating_for_progress
    _DEEDS[follower.state(Orders).order](follower, progress)


def _instruct(follower: CreatureRef, order: Order) -> None:
    if order != "help":
        follower.drop(Helping)
    if order != "build":
        follower.drop(workers.Job)
    follower.put(Orders(order))


@action("instruct", "Give a standing order", "Groups")
def instruct(
    ctx: Context,
    follower: CreatureRef,
    order: Order,
    project: Annotated[Project | None, WhichProject()] = None,
) -> None:
    """What a follower does each turn, when their leader makes the follower roll. A builder can
    be given a project."""
    characters.require_following(follower)
    if project and order != "build":
        raise Refused("Only an order to build takes a project.")
    _instruct(follower, order)
    follower.put(workers.Job(project.id if project else None))
    task = f"{order} ({project.name})" if project else order
    follower.tell(f" has a standing order: {task}.", secret=bool(project and project.is_secret))
    followers.offer_trades(follower)


@action("order", "Make the follower roll", "Groups")
def order(
    ctx: Context,
    leader: Actor,
    task: Annotated[Order | None, Choice(label="Order")] = None,
    modifier: checks.Modifier = None,
    late: bool = False,
) -> None:
    """A leader's extra roll each turn: twice their Leadership, less a penalty for each follower.
    Each then carries out their standing order, or the one that you give them all. A `late` roll
    is last turn's."""
    terms = followers.order_terms(leader, modifier)
    crew = ctx.refs(characters.crew(ctx.campaign, leader.record))
    title = f"follower roll ({task})" if task else "follower roll"
    # The sums would count a hidden follower.
    known = not any(each.record.hidden for each in crew)
    rolls_had = leader.state(checks.TurnRolls)
    if late:
        leader.drop(checks.TurnRolls)
    band = checks.roll_check(
        leader, "Leadership", title, terms, leading=True, sums_shown=known, stake="lead"
    )
    if late:
        leader.put(rolls_had)
    if band.progress:
        leader.tell_more(f" {band.progress} progress.")
    for follower in crew:
        if task:
            _instruct(follower, task)
        if late and follower.state(Orders).order == "help":
            follower.tell("'s help comes too late.", secret=True)
        else:
            _carry_out(follower, band.progress)


def yet_to_lead(campaign: Campaign) -> list[Creature]:
    """The leaders here who are up, have not made this turn's roll, and could use it late."""

    def has_given_orders(leader: Creature) -> bool:
        crew = characters.crew(campaign, leader)
        return any(each.states[Orders].order not in ("stay", "help") for each in crew)

    return [
        each
        for each in characters.in_party(campaign)
        if not (each.states[checks.TurnRolls].has_led or each.has("Down") or each.has("Sleeping"))
        and has_given_orders(each)
    ]


def offer_late_rolls(ctx: Context, forgetful: list[Creature]) -> None:
    """Offers the follower rolls that were not made in the turn that has ended."""
    for leader in ctx.refs(forgetful):
        if leader.alive and characters.crew(ctx.campaign, leader.record):
            leader.tell(" made no follower roll last turn.", secret=True)
            ctx.offer("Roll it now", order.call(leader, late=True))

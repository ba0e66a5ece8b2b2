"""Followers: recruiting them, keeping them, and losing them."""

from typing import Annotated, Literal

from refscreen.actions.people import roster
from refscreen.actions.places import placing
from refscreen.base.errors import Refused
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Sort, Who
from refscreen.engine.params.plain import Choice
from refscreen.engine.wording import bad
from refscreen.games.dead_are_coming.body import morale, saves, stress
from refscreen.games.dead_are_coming.body.advantage import EdgeName
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.people import survivors
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.games.dead_are_coming.rulebook.book import BookTable
from refscreen.games.dead_are_coming.tactics import ranges
from refscreen.model import sides
from refscreen.model.creature import Creature
from refscreen.model.events import Did

WELL_TREATED = "well treated"
OF_THE_PARTY = Sort("in the party", sides.in_party)
_OneOfUs = Annotated[CreatureRef, Who(sort=OF_THE_PARTY, ability=Ability.ACT)]
_A_FRIEND = Sort("in the party or allied with it", sides.is_friend)
_Friend = Annotated[CreatureRef, Who(sort=_A_FRIEND, ability=Ability.ACT)]


def can_be_recruited(creature: Creature) -> bool:
    return not sides.in_party(creature) and creature.alive and not creature.is_("zombie", "band")


@action("recruit", "Recruit a follower", "Groups", in_person=True)
def recruit(
    ctx: Context,
    recruiter: _OneOfUs,
    edge: frozenset[EdgeName] = frozenset(),
    stranger: Annotated[CreatureRef | None, Who(label="Someone here", after="who")] = None,
) -> None:
    """The recruiter saves WIL. On a pass, d6 Resources are paid and a follower joins: the one
    whom you name, or a new one with d4 HP, 2d6 in each score and a background."""
    if stranger and not can_be_recruited(stranger.record):
        raise Refused(f"{stranger.name} cannot be recruited: that takes a living outsider.")
    result = saves.group_save([recruiter], "wil", "to recruit", {"social", *edge}, stake="recruit")[
        0
    ]
    recruiter.tell(" tries to recruit: ", result.working, ".", event=result.event)
    stress.offer_distrust(ctx)
    if not result.passed:
        return
    price = ctx.roll("d6", "Resources offered", by=recruiter, what_for="The recruit's price")
    paid = supplies.pay_any(recruiter, price.total)
    short_by = price.total - sum(paid.values())
    owed = bad(f" {short_by} still owed.") if short_by > 0 else ""
    recruiter.tell_more(" Price", price, f": {supplies.spelled(paid)} paid.", owed)
    if stranger:
        _win_over(ctx, stranger)
    else:
        _roll_follower(ctx)


def _win_over(ctx: Context, stranger: CreatureRef) -> None:
    before = stranger.record
    traits = tuple(dict.fromkeys((*before.traits, "survivor", "follower")))
    stranger.change(kind="Follower", traits=traits)
    stranger.drop(ranges.Distance)
    if before.absence:
        roster.take_off_the_bench(stranger)
    placing.put(ctx, [stranger], ctx.campaign.party.id)
    roster.change_side(ctx, stranger, "party")
    stranger.tell(" joins the party.", event=Did(stranger.id, "join"))
    stranger.settle(before)


def _roll_follower(ctx: Context) -> None:
    hp, *scores = (
        ctx.roll(dice, "A follower", unasked=True) for dice in ("d4", "2d6", "2d6", "2d6")
    )
    background, *items = ctx.draw(BookTable.BACKGROUNDS, unasked=True).cells
    values = bestiary.full_values(hp.total, [each.total for each in scores])
    kit = tuple(carrying.item_named(ctx.rules, each) for each in (*items, *survivors.BASIC_KIT))
    follower = survivors.join(ctx, survivors.free_name(ctx), values, kit, "Follower")
    follower.change(background=background)
    rolls = zip(book.BARS, (hp, *scores), strict=True)
    follower.tell_more(
        f" {background}.", *((f" {key.upper()}", roll) for key, roll in rolls), ".", secret=True
    )


@action("treated", "Mark as well treated", "Groups")
def treated(
    ctx: Context,
    creature: Annotated[CreatureRef, Who(sort=Sort("one who tests morale", morale.has_morale))],
    how: Annotated[Literal["well", "plainly"], Choice(label="Treated")],
) -> None:
    """Followers and bands that are treated well test morale with Advantage."""
    others = tuple(each for each in creature.record.traits if each != WELL_TREATED)
    creature.change(traits=(*others, WELL_TREATED) if how == "well" else others)
    ctx.log(creature, f" is treated {how}.")


@action("betray", "Turn on the party", "Groups")
def betray(ctx: Context, creature: _Friend) -> None:
    """A follower or an ally who has had enough goes over to the enemy."""
    before = creature.record
    creature.lose("Routed")
    creature.tell(" ", bad("turns on the party"), ".", event=Did(creature.id, "turn traitor"))
    roster.change_side(ctx, creature, "enemy")
    creature.settle(before)


@on(morale.Deserted)
def offer_betrayal(ctx: Context, deserted: morale.Deserted) -> None:
    """Offers that a deserter turns on the party, in place of only leaving."""
    ctx.offer("They turn on the party", betray.call(ctx[deserted.who]), instead_of=deserted.offer)

"""Who leads a band or a community, and what it does to them to be left without."""

from collections.abc import Sequence
from typing import Annotated

from refscreen.base.errors import Refused
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef, ref
from refscreen.engine.display import Control
from refscreen.engine.events import Changed
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Several, Sort, Who
from refscreen.engine.wording import bad
from refscreen.games.dead_are_coming.body import death, morale
from refscreen.games.dead_are_coming.rulebook import scale
from refscreen.model import presence, sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.state import CreatureId, State, replace


class Leadership(State, frozen=True):
    """Who has been appointed to lead a band or a community, whether or not they still can."""

    name = "leadership"
    is_prepared = True

    leaders: tuple[CreatureId, ...] = ()
    knows_it_is_unled: bool = False
    """Set once the group has been told that its leaders are gone."""


def _is_one_person(creature: Creature) -> bool:
    return not creature.is_("zombie", "band", "machine")


PERSON = Sort("one person who could lead", _is_one_person)
GROUP = Sort("a band or a community", scale.is_people)


def _appointed(group: Creature) -> tuple[int, ...]:
    return group.states[Leadership].leaders


def _keep(group: CreatureRef, ids: Sequence[int]) -> None:
    group.put(replace(group.state(Leadership), leaders=tuple(ids)))


def _note_unled(group: CreatureRef, unled: bool) -> None:
    group.put(replace(group.state(Leadership), knows_it_is_unled=unled))


def _can_lead(leader: Creature, group: Creature) -> bool:
    is_fit = _is_one_person(leader) and not presence.is_gone(leader)
    return is_fit and sides.comrades(leader, group)


def of(campaign: Campaign, group: Creature) -> list[Creature]:
    """Its leaders, but for any who have died, fled, turned or gone over. The benched stay."""
    known = (campaign.creatures.get(each) for each in _appointed(group))
    return [each for each in known if each and _can_lead(each, group)]


def appoint(group: CreatureRef, leader: CreatureRef) -> None:
    """Gives a community one more leader, or a band a new one in place of the last."""
    if not sides.comrades(leader.record, group.record):
        raise Refused(f"{leader.name} cannot lead {group.name}, who are on another side.")
    others = _appointed(group.record) if scale.is_community(group.record) else ()
    _keep(group, sorted({*others, leader.id}))
    if of(group.ctx.campaign, group.record):
        _note_unled(group, False)


_LIVING_PERSON = Sort(PERSON.noun, lambda each: each.alive and _is_one_person(each))
Leaders = Annotated[Sequence[CreatureRef], Several(sort=_LIVING_PERSON)]


def review(subject: CreatureRef) -> None:
    """Follows someone's death, flight, return or change of sides.

    Each group that is left with no leader is offered its morale test, once.
    """
    ctx = subject.ctx
    for creature in ctx.campaign.everyone():
        if subject.id in _appointed(creature):
            _take_stock(ctx[creature.id])


@on(Changed)
def follow_a_leader(ctx: Context, changed: Changed) -> None:
    """Reviews a leader who has changed sides, or has gone or come back."""
    creature = ctx[changed.who]
    now = creature.record
    before = changed.before
    if now.side != before.side or presence.is_gone(now) != presence.is_gone(before):
        review(creature)


@on(death.Departed)
def miss_a_leader(ctx: Context, departed: death.Departed) -> None:
    """A group whose last leader has died, fled or turned is offered its morale test."""
    review(ctx[departed.who])


def _take_stock(group: CreatureRef) -> None:
    if of(group.ctx.campaign, group.record):
        _note_unled(group, False)
    elif not group.state(Leadership).knows_it_is_unled and not presence.is_gone(group.record):
        _note_unled(group, True)
        lost = "its last leader" if scale.is_community(group.record) else "its leader"
        group.tell(" ", bad(f"has lost {lost}"), ".")
        morale.offer_test(group)


@action("lead", "Appoint a leader", "Groups")
def lead(
    ctx: Context,
    leader: Annotated[CreatureRef, Who(sort=PERSON, ability=Ability.ACT)],
    group: Annotated[CreatureRef, Who(sort=GROUP)],
) -> None:
    """Makes someone the leader of a band, or one more of the leaders of a community."""
    appoint(group, leader)
    ctx.log(leader, " leads ", group, ".")


@action("demote", "Remove a leader", "Groups")
def demote(
    ctx: Context,
    leader: Annotated[CreatureRef, Who(sort=PERSON)],
    group: Annotated[CreatureRef, Who(sort=GROUP)],
) -> None:
    """Someone stops leading a band or a community. If no leader is left, it tests morale."""
    appointed = _appointed(group.record)
    if leader.id not in appointed:
        raise Refused(f"{leader.name} does not lead {group.name}.")
    _keep(group, [each for each in appointed if each != leader.id])
    ctx.log(leader, " no longer leads ", group, ".")
    _take_stock(group)


def menu(campaign: Campaign, group: Creature) -> list[Control]:
    """Those who could lead it, ticked if they do. A click appoints or removes one."""
    leading = of(campaign, group)
    entries = []
    for each in campaign.everyone():
        if each in leading:
            entries.append(Control(each.name, demote.call(ref(each), ref(group)), checked=True))
        elif _can_lead(each, group):
            entries.append(Control(each.name, lead.call(ref(each), ref(group)), checked=False))
    return entries or [Control("Nobody could lead them")]

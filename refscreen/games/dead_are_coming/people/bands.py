"""Bands of twenty: forming them, rallying them, and their upkeep."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.people import roster
from refscreen.actions.places import placing
from refscreen.actions.time import timeline
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.abilities import Ability
from refscreen.engine.action import action
from refscreen.engine.actors import those_able
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Changed, TimePassed
from refscreen.engine.mechanics import Mechanics
from refscreen.engine.module import on
from refscreen.engine.params.creatures import Sort, Who
from refscreen.engine.params.options import NO_VALUES, Values
from refscreen.engine.wording import bad, good
from refscreen.games.dead_are_coming.body import morale, saves
from refscreen.games.dead_are_coming.combat import foes
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.people import homes, leaders, survivors
from refscreen.games.dead_are_coming.rulebook import bestiary, book, scale
from refscreen.model import presence, sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Attack, Creature
from refscreen.model.events import Afflicted, Attacked
from refscreen.model.names import LONGEST_TEXT
from refscreen.model.state import Instant, State

WEAPONS = (Attack("Weapons", 6, reach="medium"),)
SHORT_OF_SUPPLIES = "no supplies"


class Upkeep(State, frozen=True):
    """When a band next eats, and whether it has been in battle since it last did."""

    name = "upkeep"
    is_prepared = True

    week_ends: Instant | None = None
    has_fought: bool = False


BandValues = Annotated[Mapping[str, int], Values(foes.TYPED_FIELDS, shown=tuple(foes.STAT_FIELDS))]


@action("add band", "Add a band", "Groups")
def add_band(
    ctx: Context,
    name: str,
    *,
    values: BandValues = NO_VALUES,
    leader: leaders.Leaders = (),
) -> None:
    """Adds twenty people who fight as one. With a leader from the party they are yours, and
    eat from the stash each week. One person's weapons cannot hurt a band."""
    if len(leader) > 1:
        raise Refused("A band has one leader.")
    _admit(ctx, name, foes.typed_values(ctx, values, name), next(iter(leader), None))


def _admit(
    ctx: Context, name: str, values: Mapping[str, int], leader: CreatureRef | None
) -> CreatureRef:
    side = leader.record.side if leader else "enemy"
    pattern = Creature(0, "", "Band", side, 0, values, traits=("band",), attacks=WEAPONS)
    (band,) = roster.admit_alike(ctx, pattern, 1, name)
    if leader:
        leaders.appoint(band, leader)
    return band


def recruits(game: Mechanics, campaign: Campaign) -> list[Creature]:
    """The followers who could form a band: the party's people, other than the players' own."""
    able = (each for each in campaign.living_party() if each.shown and game.can_act(each))
    people = (each for each in able if leaders.PERSON.fits(each) and each.kind != "Dog")
    return [each for each in people if each.kind != "Survivor"]


def _is_our_survivor(creature: Creature) -> bool:
    return sides.in_party(creature) and creature.kind == "Survivor"


_OUR_SURVIVOR = Sort("a survivor in the party", _is_our_survivor)
OurSurvivor = Annotated[CreatureRef, Who(sort=_OUR_SURVIVOR, ability=Ability.ACT)]


@action("form band", "Form a band of followers", "Groups")
def form_band(
    ctx: Context,
    leader: OurSurvivor,
    name: str,
) -> None:
    """Makes twenty followers a band, which takes over their Resources, their gear and their notes.
    If there are more, the window asks which."""
    willing = ctx.refs(recruits(ctx.game, ctx.campaign))
    if len(willing) < scale.BAND:
        raise Refused(
            f"A band takes {scale.BAND} followers who can act, and the party has {len(willing)}."
        )
    name = roster.usable_name(ctx, name)
    members = willing[: scale.BAND]
    if len(willing) > scale.BAND:
        members = ctx.tick(f"Tick the {scale.BAND} who join", willing, members, most=scale.BAND)
    if len(members) < scale.BAND:
        raise Refused(f"A band takes {scale.BAND}, not {len(members)}.")
    band = _admit(ctx, name, foes.typed_values(ctx, {}, name), leader)
    band.tell_more(f" {scale.BAND} followers form it, under ", leader, ".")
    band.change(note=_notes([each.record for each in members]))
    for member in members:
        supplies.hand(band, {kind: member[kind] for kind in book.RESOURCES})
        for item in member.record.items:
            if item.name not in survivors.BASIC_KIT and item.marks < carrying.DURABILITY:
                carrying.stow(band, replace(item, marks=0))
    roster.dismiss(ctx, members)
    for member in members:
        leaders.review(member)


def _notes(members: Sequence[Creature]) -> str:
    """Their notes as one, for the band that takes their place."""
    note = "\n".join(f"{each.name}: {each.note}" for each in members if each.note)
    if len(note) > LONGEST_TEXT:
        raise Refused(f"Their notes come to over {LONGEST_TEXT:,} characters: shorten them first.")
    return note


def _leaders_with(group: CreatureRef) -> list[CreatureRef]:
    """Those of its leaders who are where it is. One that is away at its work has them all."""
    campaign = group.ctx.campaign
    found = leaders.of(campaign, group.record)
    if group.record.absence != "away":
        found = [each for each in found if campaign.together(each, group.record)]
    return group.ctx.refs(found)


@action("rally", "Rally", "Groups")
def rally(ctx: Context, group: CreatureRef) -> None:
    """The leader with the most WIL saves to bring a Broken band or community back into the fight.
    With no leader there who can act, the group saves for itself."""
    if not group.has("Broken"):
        raise Refused(f"{group.name} is not Broken.")
    at_hand = those_able(_leaders_with(group), Ability.ACT)
    able = max(at_hand, key=lambda each: each["wil"], default=group)
    result = saves.save(able, "wil", f"to rally {group.name}", stake="lead")
    secret = not able.in_party
    whom = "itself" if able == group else group
    working = (" rallies ", whom, ": ", result.working, ".")
    able.tell(working, secret=secret, of="Broken", event=result.event)
    if result.passed:
        group.lose("Broken")
        group.tell_more(" ", good("No longer Broken"), ".", of="Broken")


@action("merge", "Make a horde a band", "Groups")
def merge(ctx: Context, creature: CreatureRef) -> None:
    """Turns twenty of a horde into one band with their traits, since no number of
    single attacks can hurt a band (house rule). The band inherits their notes."""
    members = list(filter(presence.is_there, ctx.campaign.rows()[creature.record.row]))
    if len(members) < scale.BAND or scale.of(members[0]):
        raise Refused(
            f"A band takes {scale.BAND} that still stand, and that row has {len(members)}."
        )
    first = members[0]
    hp = ctx.roll("d6", "The band's HP", secret=not first.shown)
    values = bestiary.full_values(hp.total, (10, 10, 10), first.values["def"])
    traits = (*first.traits, "band")
    pattern = Creature(
        0, "", f"{first.kind} Band", first.side, 0, values, traits=traits, attacks=first.attacks
    )
    merged = sorted(members, key=lambda each: bool(each.note))[: scale.BAND]
    pattern = replace(
        pattern,
        hidden=first.hidden,
        alias=first.alias,
        disguise=first.disguise,
        disguise_portrait=first.disguise_portrait,
        note=_notes(merged),
    )
    (band,) = roster.admit_alike(ctx, pattern, 1, None)
    placing.put(ctx, [band], first.where)
    band.change(met=first.met)
    ctx.log(f" It takes the place of {scale.BAND}. HP", hp, ".", follows=True)
    roster.dismiss(ctx, ctx.refs(merged))


def has_upkeep(creature: Creature) -> bool:
    ours = sides.in_party(creature) and presence.is_there(creature)
    return ours and scale.is_people(creature) and scale.of(creature) == 1


def as_charged(rules: Ruleset, needs: Mapping[str, int]) -> dict[str, int]:
    """An upkeep, with 0 for each Resource that the house rules waive."""
    numbers = rules[book.Numbers]
    return {
        kind: units if numbers.upkeep and numbers.uses_up(kind) else 0
        for kind, units in needs.items()
    }


def weekly_needs(rules: Ruleset, band: Creature) -> Mapping[str, int]:
    groups = rules[book.Groups]
    needs = groups.band_week_of_battle if band.states[Upkeep].has_fought else groups.band_week
    return as_charged(rules, needs)


@on(Attacked)
def note_battle(ctx: Context, attack: Attacked) -> None:
    """Makes this a week of battle, which costs more, for a band of people on either side."""
    for creature in (ctx[attack.who], ctx[attack.target]):
        if scale.is_people(creature.record) and not scale.is_community(creature.record):
            creature.put(Upkeep(creature.state(Upkeep).week_ends, has_fought=True))


@on(Attacked)
def offer_to_merge(ctx: Context, attack: Attacked) -> None:
    """Offers to make a band of a horde that is too small in scale to harm its target."""
    attacker = ctx[attack.who]
    if attack.in_vain and len(ctx.campaign.rows()[attacker.record.row]) >= scale.BAND:
        ctx.offer("Make twenty of them a band", merge.call(attacker))


@on(Changed)
def start_upkeep(ctx: Context, changed: Changed) -> None:
    """Starts a band's week, where it has upkeep and the week is not running."""
    band = ctx[changed.who]
    if not has_upkeep(band.record):
        return
    week_ends = band.state(Upkeep).week_ends
    # A week that ends this very second still awaits the clock.
    if week_ends is None or week_ends < band.now:
        band.put(Upkeep(band.now + book.WEEK, band.state(Upkeep).has_fought))


@on(TimePassed)
def keep_bands(ctx: Context, passed: TimePassed) -> None:
    """Feeds each band whose week of upkeep is up."""
    for band in ctx.refs(filter(has_upkeep, timeline.those_passing(ctx, passed))):
        week_ends = band.state(Upkeep).week_ends
        if week_ends is None or week_ends <= ctx.now:
            needs = weekly_needs(ctx.rules, band.record)
            band.put(Upkeep(week_ends=ctx.now + book.WEEK))
            if any(needs.values()):
                band.tell("'s week:")
                feed(band, needs)


def _draw(group: CreatureRef, kind: str, units: int) -> int:
    """Takes what it can of a Resource. A band at home makes up the rest from the stores."""
    ctx = group.ctx
    had = supplies.spend(group, kind, units)
    if group.record.shown and group.is_here and not scale.is_community(group.record):
        for home in ctx.refs(homes.beside_the_party(ctx.campaign)):
            if taken := supplies.spend(home, kind, units - had):
                group.tell_more(f" {taken} {kind.title()} from ", home, ".")
                had += taken
    return had


def feed(group: CreatureRef, needs: Mapping[str, int]) -> None:
    """Takes a week's upkeep. Too little Food or Water deprives them, and shakes their morale."""
    had = {kind: _draw(group, kind, units) for kind, units in needs.items()}
    lacking = {kind: needs[kind] - units for kind, units in had.items() if units < needs[kind]}
    group.tell_more(f" Upkeep: {supplies.spelled(had)}.")
    if lacking:
        group.tell_more(" ", bad(f"Short of {supplies.spelled(lacking)}"), ".")
    if lacking.keys() & {"food", "water"}:
        group.gain("Deprived", SHORT_OF_SUPPLIES)
        group.tell_more(" ", bad("Deprived"), ".", event=Afflicted(group.id, "Deprived"))
        morale.offer_test(group)
    else:
        group.lose("Deprived", SHORT_OF_SUPPLIES)

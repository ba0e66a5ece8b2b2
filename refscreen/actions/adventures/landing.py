"""Puts an adventure's records into the campaign, without the players seeing any of it."""

from msgspec.structs import replace

from refscreen.actions import house_rules
from refscreen.actions.adventures import vetting
from refscreen.actions.journal import agenda, keeping
from refscreen.actions.people import roster
from refscreen.actions.places import placing
from refscreen.actions.time import turn_order
from refscreen.adventures import packing, recasting, settling, siting, things
from refscreen.adventures.arrival import Arrival
from refscreen.adventures.contents import Adventure
from refscreen.adventures.unplayed import unplayed
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted, listed
from refscreen.content import owning
from refscreen.engine.context import Context
from refscreen.engine.mechanics import Mechanics
from refscreen.engine.wording import named, they_are
from refscreen.model.campaign import Campaign
from refscreen.model.creature import OFF_STAGE, Creature, InRoom
from refscreen.model.hexes import Coord
from refscreen.model.journal import LONGEST_PAGE, MOST_PAGES, Countdown, Site
from refscreen.model.own_things import OwnBuilding
from refscreen.model.table import Table


def arriving(adventure: Adventure, survivors: bool) -> Adventure:
    """As much of an adventure as is imported."""
    people = tuple(each for each in adventure.people if survivors or each.side != "party")
    return unplayed(replace(adventure, people=people))


def summary(adventure: Adventure) -> str:
    """How many things of each sort it has: "1 site, 3 people and 7 hexes"."""
    by_sort = things.by_sort(adventure)
    counts = [counted(len(each), sort.noun, sort.plural) for sort, each in by_sort.items()]
    if adventure.hexes:
        counts.append(counted(len(adventure.hexes), "hex", "hexes"))
    return listed(counts, most=len(counts)) or "nothing"


def land(
    ctx: Context, arrival: Arrival, start: Coord | None, survivors: bool, overwrite: bool
) -> None:
    """Imports an adventure, or refuses."""
    parcel = arrival.parcel
    vetting.require_playable(ctx.game, ctx.campaign, parcel)
    home = vetting.home_of(ctx.game, ctx.campaign)
    settled = settling.settled(arriving(parcel.adventure, survivors), home, arrival.ways)
    ids = dict(settled.ids)
    for key in packing.ids_of(settled.adventure):
        ids[key] = ids.get(key) or ctx.new_id()
    sited = siting.sited(
        recasting.with_ids(settled.adventure, ids), home.campaign.map, start, overwrite
    )
    adventure = recasting.later(sited.adventure, ctx.campaign.clock.seconds)

    ctx.change(map=sited.map)
    _add_own_things(ctx, adventure)
    _add_pages(ctx, adventure)
    _add_people(ctx, adventure)
    _require_room(ctx.campaign, adventure)
    for name in adventure.pictures() & parcel.pictures.keys():
        ctx.keep_picture(parcel.pictures[name])

    place = f" at {start}" if start else ""
    ctx.log(f"Imported {adventure.title}{place}: {summary(adventure)}.")
    if adventure.pages:
        ctx.log(" It starts with ", named(adventure.pages[0]), ".", follows=True)
    if settled.renamed:
        ctx.log(f" Numbered, as the name was taken: {listed(settled.renamed)}.", follows=True)
    for sentence in sited.remarks:
        ctx.log(" ", sentence, follows=True)
    if parcel.adventure.survivors() and not survivors:
        ctx.log(" Its ready survivors are left out.", follows=True)
    _offer_public_countdowns(ctx, parcel.adventure, adventure, ids)
    _offer_paused_countdowns(ctx, adventure)
    _offer_house_rules(ctx, adventure)
    _admit_survivors(ctx, adventure)


def _add_own_things(ctx: Context, adventure: Adventure) -> None:
    for thing in adventure.own_things():
        if isinstance(thing, Table) and (old := ctx.tables.get(thing.name)):
            thing = replace(thing, id=old.id, folder=old.folder, fixed=old.fixed)
        if isinstance(thing, OwnBuilding):
            ctx.campaign = owning.with_copy(ctx.campaign, thing)
        else:
            ctx.campaign = owning.with_own(ctx.campaign, thing)


def _add_pages(ctx: Context, adventure: Adventure) -> None:
    """Adds pages and encounters. A site that is replaced loses its rooms, and those in them go
    off stage."""
    campaign = ctx.campaign
    replaced = (old.about for each in adventure.pages if (old := campaign.pages.get(each.id)))
    razed = {room for about in replaced if isinstance(about, Site) for room in about.rooms}
    rooms = set(map(InRoom, razed))
    inside = (each for each in campaign.everyone() if each.where in rooms)
    placing.put(ctx, ctx.refs(inside), OFF_STAGE)
    ctx.change(pages={key: page for key, page in campaign.pages.items() if key not in razed})
    keeping.require_free_titles(ctx.campaign, adventure.pages)
    ctx.change(
        pages={**ctx.campaign.pages, **{page.id: page for page in adventure.pages}},
        plans={**campaign.plans, **adventure.encounters},
    )


def _add_people(ctx: Context, adventure: Adventure) -> None:
    """Adds everyone in rows of their own. The ready survivors are off stage as yet."""
    rows = {row: ctx.new_id() for row in dict.fromkeys(each.row for each in adventure.people)}
    creatures = dict(ctx.campaign.creatures)
    for person in adventure.people:
        has_a_place = isinstance(person.where, Coord | InRoom) and person.side != "party"
        where = person.where if has_a_place else OFF_STAGE
        placed = replace(person, row=rows[person.row], where=where)
        creatures[person.id] = _unnoticed(ctx.campaign, placed)
    in_use = {each.row for each in creatures.values()}
    order = (*ctx.campaign.roster, *rows.values())
    ctx.change(creatures=creatures, roster=tuple(row for row in order if row in in_use))
    turn_order.reseat(ctx)


def _unnoticed(campaign: Campaign, person: Creature) -> Creature:
    """Hidden, if it comes to where the players would see it at once."""
    is_at_hand = any(campaign.is_beside(person, group) for group in campaign.all_groups())
    if is_at_hand and (person.shown or campaign.belongs_in_fight(person)):
        return replace(person, hidden=True)
    return person


def _require_room(campaign: Campaign, adventure: Adventure) -> None:
    if keeping.pages_left(campaign) < 0:
        raise Refused(f"The journal holds at most {MOST_PAGES:,} pages, and this would be more.")
    if len(campaign.creatures) > roster.MOST_CREATURES:
        most = roster.MOST_CREATURES
        raise Refused(f"The tracker holds at most {most:,} creatures, and this would be more.")
    for page in adventure.pages:
        if max(len(page.public), len(page.private)) > LONGEST_PAGE:
            raise Refused(f"With its new links, {page.title} would be too long for a page.")


def _offer_public_countdowns(
    ctx: Context, written: Adventure, landed: Adventure, ids: dict[int, int]
) -> None:
    """A countdown that was written to be public comes in private, with an offer to show it."""
    public = {
        ids[each.id]
        for each in written.pages
        if isinstance(each.about, Countdown) and each.about.is_public
    }
    for page in landed.pages:
        if page.id in public:
            ctx.offer(f"Show {page.title}", agenda.set_publicity.call(page, "public"))


def _offer_paused_countdowns(ctx: Context, adventure: Adventure) -> None:
    for page in adventure.pages:
        if isinstance(page.about, Countdown) and page.about.is_paused:
            ctx.offer(
                f"Start the clock of {page.title}", agenda.repeat.call(page, page.about.every)
            )


def rules_wanted(game: Mechanics, campaign: Campaign, adventure: Adventure) -> str:
    """Says which of its house rules the campaign lacks. It is empty if there are none."""
    lacking = house_rules.differing(game, campaign.house_rules, adventure.house_rules)
    return f"It was written for other house rules. {'. '.join(lacking)}." if lacking else ""


def _offer_house_rules(ctx: Context, adventure: Adventure) -> None:
    if wanted := rules_wanted(ctx.game, ctx.campaign, adventure):
        ctx.log(wanted)
        ctx.offer("Play by them", house_rules.adopt_rules.call(values=adventure.house_rules))


def _admit_survivors(ctx: Context, adventure: Adventure) -> None:
    survivors = ctx.refs(adventure.survivors())
    if not survivors:
        return
    placing.put(ctx, survivors, ctx.campaign.party.id)
    for each in survivors:
        each.settle(each.record)
        turn_order.welcome(ctx, each)
    ctx.log(they_are(survivors), " with the party.", public=True)

"""Encounter checks, and who is met."""

from msgspec import Struct
from msgspec.structs import replace

from refscreen.actions import tables
from refscreen.actions.sites import noise
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import parse
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.module import on
from refscreen.engine.wording import Piece, bad, strong
from refscreen.games.dead_are_coming.combat.attacks import ShotsRangOut
from refscreen.games.dead_are_coming.combat.specials import Howled
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.games.dead_are_coming.rulebook.book import BookTable
from refscreen.model import sites
from refscreen.model.campaign import Campaign
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import Hex
from refscreen.model.journal import Site


def area(rules: Ruleset, campaign: Campaign, at: Coord | None = None) -> book.Area:
    """The kind of country that a hex is, or else the party's."""
    at = at or campaign.party.hex
    terrain = campaign.map[at].terrain if at else None
    areas = rules[book.World].areas
    return next((each for each in areas if terrain in each.terrains), areas[0])


def check(ctx: Context) -> bool:
    """Rolls the d6. Tells whether an encounter comes."""
    unlucky = any(each.is_("unlucky") for each in ctx.party())
    roll = ctx.roll("d6", "Encounter check", secret=True)
    total = roll.total - unlucky
    highest = ctx.rules[book.Numbers].encounter_on
    is_encounter = total <= highest
    is_omen = total == highest + 1
    result: Piece = "nothing"
    if is_encounter:
        result = bad("an encounter")
    elif is_omen:
        result = strong("an omen")
    ctx.log("Encounter check", roll, " − 1 Lost Survivor" if unlucky else "", ": ", result, ".")
    if is_omen:
        _offer_omen(ctx)
    return is_encounter


def _present_site(campaign: Campaign) -> Site:
    """The site that the group in focus is in. Outdoors, it is one with no tables of its own."""
    room = campaign.party.room
    return Site() if room is None else sites.site_of(campaign.site_with(room))


def _is_under_a_roof(campaign: Campaign) -> bool:
    """Whether the group in focus is in a room, other than one that is open to the sky."""
    if campaign.party.room is None:
        return False
    shape = sites.room_of(campaign.pages[campaign.party.room]).shape
    return not (shape and shape.is_outdoors)


def _assigned_tables(campaign: Campaign) -> list[str]:
    """The names of the tables that the referee has chosen: a site's, a hex's, then a terrain's.

    Under a roof, only the site's counts.
    """
    names = [_present_site(campaign).encounters]
    if not _is_under_a_roof(campaign):
        place = campaign.map[campaign.party.hex] if campaign.party.hex else Hex()
        names += [place.table, campaign.map.tables.get(place.terrain, "")]
    return [name for name in names if name]


class _Tables(Struct, frozen=True):
    """What is rolled where the referee has chosen nothing."""

    encounters: BookTable
    omens: BookTable
    distances: BookTable


def _usual_tables(ctx: Context) -> _Tables:
    if _is_under_a_roof(ctx.campaign):
        return _Tables(
            BookTable.INDOOR_ENCOUNTERS, BookTable.INDOOR_OMENS, BookTable.INDOOR_DISTANCE
        )
    country = area(ctx.rules, ctx.campaign)
    return _Tables(country.encounters, country.omens, BookTable.ENCOUNTER_DISTANCE)


def _offer_omen(ctx: Context) -> None:
    """An omen is a sign of what could be met here, so it follows the table of encounters.

    The referee pairs assigned tables by name: the omens of "Marsh Encounters" are "Marsh Omens".
    Without those, the table itself is rolled. A site's own table of omens comes before them all.
    """
    own = _present_site(ctx.campaign).omens
    if own and ctx.tables.get(own):
        ctx.offer("Roll the omen", tables.roll.call(own))
        return
    assigned = filter(ctx.tables.get, _assigned_tables(ctx.campaign))
    table = next(assigned, None)
    if table is None:
        ctx.offer("Roll the omen", tables.roll.call(ctx.tables[_usual_tables(ctx).omens].name))
        return
    omens = f"{table.removesuffix(' Encounters')} Omens"
    if ctx.tables.get(omens):
        ctx.offer("Roll the omen", tables.roll.call(omens))
    else:
        ctx.offer("Roll what left the signs", tables.roll.call(table))


def meet(ctx: Context) -> None:
    """Rolls who it is, how far off, and unless they are all zombies, how they react."""
    ctx.interrupted = True
    usual = _usual_tables(ctx)
    with ctx.secret_dice():
        drawn = tables.draw_assigned(ctx, _assigned_tables(ctx.campaign), usual.encounters)
        kinds = [
            bestiary.find(ctx.rules, kind)[1]
            for _, kind in bestiary.named_in(ctx.rules, drawn.text)
        ]
        mindless = bool(kinds) and all("zombie" in each.traits for each in kinds)
        more = [ctx.draw(usual.distances)]
        if not mindless:
            more.append(ctx.draw(BookTable.REACTION))
    inner = (*drawn.inner, *((parse(each.table.dice), each.roll) for each in more))
    cells = (*drawn.cells, *(each.text for each in more))
    is_outside = ctx.campaign.party.room is None
    tables.log_draw(ctx, replace(drawn, cells=cells, inner=inner), here=is_outside)


@action("check encounter", "Check for an encounter", "Time")
def check_now(ctx: Context) -> None:
    """Rolls an encounter check now, as after a loud noise."""
    if check(ctx):
        meet(ctx)


@on(ShotsRangOut)
def offer_a_check(ctx: Context, _: ShotsRangOut) -> None:
    """Gunfire may draw an encounter, if the referee wants to check."""
    checks = ctx.rules[book.Numbers].checks_for_noise
    if ctx.campaign.party.room is not None:
        ctx.offer(
            "Check for what hears it" if checks else "Who hears it?", noise.noise.call(), here=True
        )
    elif checks:
        ctx.offer("Check for what hears it", check_now.call(), here=True)


@on(Howled)
def answer_the_howl(ctx: Context, _: Howled) -> None:
    """A howl calls for an encounter check at once. In a site, it is a loud noise."""
    if ctx.campaign.party.room is not None:
        noise.ring_out(ctx)
    elif ctx.rules[book.Numbers].checks_for_noise:
        check_now.rule(ctx)

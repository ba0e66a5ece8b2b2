"""Whether a game can play an adventure, and what it already has that the adventure may name."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from refscreen.actions.people.roster import MOST_CREATURES
from refscreen.adventures import checks
from refscreen.adventures.clashes import Home
from refscreen.adventures.contents import Adventure, Parcel
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.content import owning, settings
from refscreen.engine import import_checks
from refscreen.engine.mechanics import Mechanics
from refscreen.model.campaign import Campaign
from refscreen.model.fight import Fight
from refscreen.model.journal import MOST_PAGES, Room, Site
from refscreen.model.outcome import Outcome
from refscreen.model.own_things import Block, OwnCreature, OwnGear
from refscreen.sites.catalogue import Catalogue

_MOST_OF_A_SORT = 2000


def home_of(game: Mechanics, campaign: Campaign) -> Home:
    creatures = _kinds(game, campaign, OwnCreature)
    gear = _kinds(game, campaign, OwnGear)
    entries = game.rules[Catalogue].entries.values()
    buildings = {each.own.name.casefold(): each.own for each in entries if each.own}
    return Home(campaign, game.rules.tables, creatures, gear, list(buildings.values()))


def _kinds(game: Mechanics, campaign: Campaign, kind: type[Block]) -> list[Block]:
    """The campaign's creatures or gear, and the library's unless that file is damaged."""
    known: list[Block] = []
    with suppress(Refused):
        known += game.library(kind)
    known += owning.held(campaign, kind).values()
    last = {each.name.casefold(): at for at, each in enumerate(known)}
    return [known[at] for at in last.values()]


def require_playable(game: Mechanics, campaign: Campaign, parcel: Parcel) -> None:
    """Refuses an adventure for another game, or one whose records do not add up."""
    adventure = parcel.adventure
    title = quoted(adventure.title)
    if adventure.game != campaign.header.game:
        raise Refused(f"{title} is for another game, and this campaign plays {game.title}.")
    _require_bounds(adventure)
    problem = checks.flaw(parcel) or next(filter(None, _flaws(game, campaign, adventure)), None)
    if problem:
        raise Refused(f"{title} does not add up: {' '.join(problem.split()).rstrip('.')}.")


def _require_bounds(adventure: Adventure) -> None:
    """Refuses more than any campaign holds, before anything is worked out from it."""
    pages = [each for each in adventure.pages if not isinstance(each.about, Room)]
    for count, most, plural in (
        (len(pages), MOST_PAGES, "pages"),
        (len(adventure.people), MOST_CREATURES, "people"),
        (len(adventure.encounters), _MOST_OF_A_SORT, "encounters"),
        (len(adventure.own_things()), _MOST_OF_A_SORT, "tables, creatures and pieces of gear"),
    ):
        if count > most:
            raise Refused(f"{quoted(adventure.title)} has more than {most:,} {plural}.")


def _flaws(game: Mechanics, campaign: Campaign, adventure: Adventure) -> Iterator[str | None]:
    yield settings.flaw(game.settings, adventure.house_rules)
    if game.indoors is None and any(isinstance(each.about, Site) for each in adventure.pages):
        yield f"{game.title} has no sites"
    if adventure.encounters and not game.has_prepared_encounters:
        yield f"{game.title} has no prepared encounters"
    for kind in adventure.kinds():
        if problem := game.flaw_of_own(kind):
            yield f"{kind.name}: {problem}"
    keys = {field.key for field in game.fields}
    for creature in (*adventure.people, *adventure.patterns()):
        if unknown := creature.values.keys() - keys:
            yield f"{creature.name or creature.kind} has no value called {quoted(min(unknown))}"
    fight = Fight(round=1) if game.always_fighting else Fight()
    trial = replace(checks.on_trial(adventure), clock=campaign.clock, fight=fight)
    yield import_checks.flaw_of_export(game, Outcome(trial, (), (), {}))

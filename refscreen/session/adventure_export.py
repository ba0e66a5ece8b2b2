"""Winds a campaign back to its preparation, and makes an adventure of the chosen part."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from refscreen.actions.adventures import vetting
from refscreen.actions.people.roster import Arrival
from refscreen.adventures import packing, recasting, things
from refscreen.adventures.contents import FORMAT, Adventure, Land, Parcel
from refscreen.adventures.needs import Needs
from refscreen.adventures.things import Sort, Thing
from refscreen.adventures.unplayed import unplayed
from refscreen.base.errors import Refused
from refscreen.content import owning
from refscreen.engine.game import Game
from refscreen.model.campaign import Campaign
from refscreen.model.creature import FIRST_GROUP, OFF_STAGE, Creature, Whereabouts
from refscreen.model.hexes import Coord
from refscreen.model.journal import Countdown, Evening, OnAgenda, Page, Room

FARTHEST_REACH = 20
"""In hexes, for the land that is taken along."""


class Choice(NamedTuple):
    """What the referee has chosen to export."""

    title: str
    things: Collection[Thing]
    start: Coord | None
    reach: int | None = None
    """How far the land around the start and the chosen things comes too, if any does."""
    blurb: str = ""
    has_house_rules: bool = True
    """Whether the campaign's house rules go with it."""


class Preparation:
    """All that could be exported from a campaign, under the campaign's own ids and hexes."""

    def __init__(self, game: Game, campaign: Campaign) -> None:
        self._game = game
        self._campaign = campaign
        self._whole = _wound_back(game, campaign)
        self._needs = Needs(self._whole)
        self.things = things.by_sort(self._whole)

    def everything(self, untitled: str, survivors: bool = False) -> Choice:
        """All but the library's things, from the group's hex and under the campaign's title.

        Those in a site are not chosen by themselves, so that they go wherever it does. Nor are
        the nameless whom the party has met, since encounters leave those behind.
        """
        campaign = self._campaign
        held = (each for each in owning.everything(campaign) if isinstance(each, owning.Editable))
        owned = {things.of_own(each) for each in held if each.owned}
        with_sites = self._needs.of(self.things.get(Sort.SITE, ()))
        occupants = {each for each in with_sites if each.sort is Sort.PERSON}
        left_out = occupants | self._passers_by()
        chosen = [
            thing
            for sort, of_a_sort in self.things.items()
            if survivors or sort is not Sort.SURVIVOR
            for thing in of_a_sort
            if (thing.id is not None or thing in owned) and thing not in left_out
        ]
        return Choice(campaign.header.title or untitled, chosen, campaign.party.hex)

    def _passers_by(self) -> set[Thing]:
        """The rows of those whom the party has met, and of whom nothing is written."""
        if self._game.always_fighting:
            # Everyone in such a game is met as soon as they are added.
            return set()
        thing_of = things.by_id(self._whole)
        people = _prepared_people(self._campaign)
        wanted = {thing_of[each.id] for each in people if each.has_a_page or not each.met}
        return {thing_of[each.id] for each in people} - wanted

    def needed(self, choice: Choice) -> dict[Thing, str]:
        """What comes along unchosen, each with the name of what needs it."""
        return self._needs.of(choice.things, self.land(choice))

    def land(self, choice: Choice) -> Sequence[Land]:
        if choice.reach is None or choice.start is None:
            return ()
        chosen = packing.only(self._whole, {*choice.things, *self._needs.of(choice.things)})
        centres = (choice.start, *(at for _, at in packing.places(chosen)))
        return packing.land_around(self._campaign.map, centres, choice.reach)

    def parcel(self, choice: Choice, picture: Callable[[str], bytes]) -> Parcel:
        """The adventure with its pictures. Refuses one that could not be imported."""
        land = tuple(self.land(choice))
        if not (choice.things or land):
            raise Refused("There is nothing to export.")
        chosen = packing.only(self._whole, {*choice.things, *self.needed(choice)})
        house_rules = self._campaign.house_rules.changed if choice.has_house_rules else {}
        named = replace(
            chosen, title=choice.title, blurb=choice.blurb, hexes=land, house_rules=house_rules
        )
        adventure = packing.counted_from(named, choice.start)
        pictures = {name: data for name in adventure.pictures() if (data := picture(name))}
        parcel = Parcel(adventure, pictures)
        vetting.require_playable(self._game, self._campaign, parcel)
        return parcel


def _wound_back(game: Game, campaign: Campaign) -> Adventure:
    home = vetting.home_of(game, campaign)
    pages = (campaign.pages[key] for key in sorted(campaign.pages))
    people = _prepared_people(campaign)
    whole = Adventure(
        FORMAT,
        campaign.header.game,
        title="",
        pages=tuple(
            _page_wound_back(page, campaign)
            for page in pages
            if not (page.is_ruling or isinstance(page.about, Evening))
        ),
        people=tuple(_person_wound_back(game, campaign, each) for each in people),
        encounters=dict(sorted(campaign.plans.items())),
        tables=tuple(sorted((each for each in home.tables if each.is_own), key=_name)),
        creatures=tuple(sorted(home.creatures, key=_name)),
        gear=tuple(sorted(home.gear, key=_name)),
        buildings=tuple(sorted(home.buildings, key=_name)),
    )
    # The ids stay, but what names one that has gone forgets it.
    return unplayed(recasting.with_ids(whole, {key: key for key in packing.ids_of(whole)}))


def _prepared_people(campaign: Campaign) -> list[Creature]:
    """Everyone but the nameless whom play brought.

    Those are from a prepared encounter, which will add them again, or were met by chance indoors.
    """
    sprung = {key for plan in campaign.plans.values() for key in plan.sprung}
    everyone = sorted((*campaign.everyone(), *campaign.at_rest()), key=lambda each: each.id)
    wanderers = {each.id for each in everyone if each.met and each.states[Arrival].wandered_in}
    of_play = sprung | wanderers
    return [each for each in everyone if each.has_a_page or each.id not in of_play]


def _name(thing: owning.Thing) -> str:
    return thing.name


def _page_wound_back(page: Page, campaign: Campaign) -> Page:
    """With its time counted from now, and without what the party may have left in it.

    A countdown is paused, so that it does not fill before the party reaches the adventure.
    """
    about = page.about
    if isinstance(about, Countdown):
        about = replace(about, due=None)
    elif isinstance(about, OnAgenda) and about.due is not None:
        about = replace(about, due=max(1, about.due - campaign.clock.seconds))
    elif isinstance(about, Room) and about.state == "visited":
        about = replace(about, items=())
    return replace(page, about=about)


def _person_wound_back(game: Game, campaign: Campaign, person: Creature) -> Creature:
    """Unhurt, with no group, and with its timers counted from now."""
    values = dict(person.values)
    for field in game.fields:
        if field.key not in values or field.harm is None:
            continue
        if field.harm == "raises":
            values[field.key] = field.low
        elif field.cap in values:
            values[field.key] = values[field.cap]
        else:
            # The rules work such a pool out from the other scores.
            del values[field.key]
    return replace(
        person,
        values=values,
        where=_whereabouts(campaign, person),
        states=person.states.shifted(-campaign.time_of(person)),
    )


def _whereabouts(campaign: Campaign, person: Creature) -> Whereabouts:
    if person.side == "party":
        return FIRST_GROUP
    return OFF_STAGE if person.at_rest else campaign.place_of(person)

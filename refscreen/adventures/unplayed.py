"""Takes the marks of play off an adventure's records."""

from msgspec.structs import replace

from refscreen.adventures import recasting
from refscreen.adventures.contents import Adventure
from refscreen.model.creature import Creature, Item
from refscreen.model.floor_plan import Opening
from refscreen.model.journal import About, Countdown, Handout, Room, Site
from refscreen.model.table import Table


def unplayed(adventure: Adventure) -> Adventure:
    """As nobody has yet seen, met, searched or used any of it. Scores are left as they are."""
    fresh = replace(
        adventure,
        pages=tuple(replace(page, about=_unseen(page.about)) for page in adventure.pages),
        encounters={
            key: replace(plan, played=False, sprung=())
            for key, plan in adventure.encounters.items()
        },
        hexes=tuple(
            replace(land, hex=replace(land.hex, fog="unknown")) for land in adventure.hexes
        ),
        tables=tuple(map(bare, adventure.tables)),
        creatures=tuple(replace(each, owned=False) for each in adventure.creatures),
        gear=tuple(replace(each, owned=False) for each in adventure.gear),
        buildings=tuple(replace(each, owned=False) for each in adventure.buildings),
    )
    return recasting.with_items(recasting.with_creatures(fresh, _unmet), _unused)


def bare(table: Table) -> Table:
    """A table without what says where it is kept, or which of the book's it stands in for."""
    return Table(
        table.name,
        table.group,
        table.dice,
        table.rows,
        table.columns,
        gives=table.gives,
        repeats=table.repeats,
    )


def _unseen(about: About) -> About:
    if isinstance(about, Handout):
        return replace(about, shown=None, known_by=())
    if isinstance(about, Countdown):
        return replace(about, filled=0, is_public=False, is_cancelled=False)
    if isinstance(about, Room):
        return replace(
            about,
            state="unknown",
            is_searched=False,
            is_picked_clean=False,
            loot=about.prepared_loot,
            loot_at_first=None,
            cell=None,
            door_pins=(),
        )
    if isinstance(about, Site):
        return replace(about, openings=tuple(map(_untouched, about.openings)))
    return about


def _untouched(opening: Opening) -> Opening:
    state = opening.at_first or opening.state
    return replace(opening, state=state, is_tried=False, remembered=None, at_first=None)


def _unmet(creature: Creature) -> Creature:
    return replace(
        creature,
        states=creature.states.prepared(),
        conditions=(),
        life=None,
        player="",
        absence="away" if creature.absence == "away" else "",
        met=False,
        known_by_name=False,
        at_rest=False,
        kept_faces=(),
    )


def _unused(item: Item) -> Item:
    return replace(item, marks=0, used=0, burnt=0, is_lit=False)

"""The tracker's lines for those who are not here."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from refscreen.base.phrases import counted, listed
from refscreen.engine.display import Control
from refscreen.engine.game import Game
from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import OFF_STAGE, Creature, InRoom, Whereabouts, row_title
from refscreen.model.hexes import Coord
from refscreen.ui import place_menus
from refscreen.ui.panels.tracker.lines import TrackerLine, row_lines

FOLD = "elsewhere"
_MOST_NAMED = 2
Row = Sequence[Creature]


def lines_elsewhere(
    game: Game, campaign: Campaign, expanded: Collection[int], unfolded: bool
) -> Iterator[TrackerLine]:
    """One line that sums them up, and if it is unfolded, their rows under each place."""
    rows = [members for members in campaign.rows().values() if not campaign.is_here(members[0])]
    if not rows:
        return
    rows.sort(key=_rank)
    yield TrackerLine(
        "fold", "Elsewhere", FOLD, subtitle=_summary(rows), expanded=unfolded, is_elsewhere=True
    )
    if not unfolded:
        return
    places: dict[Whereabouts, list[Row]] = {}
    for members in rows:
        places.setdefault(members[0].where, []).append(members)
    hexes = sorted(where for where in places if isinstance(where, Coord))
    rooms = [where for where in places if isinstance(where, InRoom)]
    rooms.sort(key=lambda where: where.page)
    for where in (*sorted(campaign.groups), *rooms, *hexes, OFF_STAGE):
        if where in places:
            yield from _place_lines(game, campaign, places[where], expanded)


def _rank(members: Row) -> tuple[bool, ...]:
    """The living come first, and of them the party and then its allies."""
    first = members[0]
    is_dead = not any(each.alive for each in members)
    return is_dead, not sides.in_party(first), not sides.is_friend(first)


def _summary(rows: Sequence[Row]) -> str:
    """The first few by name, and how many more there are."""
    names = [row_title(members) for members in rows[:_MOST_NAMED]]
    if rest := sum(map(len, rows[_MOST_NAMED:])):
        names.append(counted(rest, "other"))
    return listed(names)


def _place_lines(
    game: Game, campaign: Campaign, rows: Sequence[Row], expanded: Collection[int]
) -> Iterator[TrackerLine]:
    """A heading for one place, and the rows of those who are there."""
    first = rows[0][0]
    group = campaign.group_of(first)
    at = campaign.place_of(first)
    key = f"{FOLD} {first.where}"
    title = "Off stage"
    if isinstance(at, InRoom):
        title = place_menus.room_title(campaign, at.page)
    elif at:
        title = place_menus.hex_title(campaign, at)
    link = None
    if group:
        title = f"{group.name} · {title}" if at else group.name
        link = replace(place_menus.cutting_to(group), label="Cut to them")
    elif isinstance(at, Coord):
        title = f"Hex {title}"
    yield TrackerLine("heading", title, key, link=link, is_elsewhere=True, place=at)
    for members in rows:
        for line in row_lines(game, campaign, members, key, expanded):
            can_come = line.members[0].absence != "away"
            bring = place_menus.bringing(line.members, "Bring") if can_come else None
            yield replace(line, link=bring, is_compact=True, is_elsewhere=True, place=at)


def controls_elsewhere(game: Game, campaign: Campaign, members: Row) -> list[Control]:
    """The buttons under a selected row that is not here: to fetch it, or to open its pages."""
    pages = [each for each in game.presenter.extras(campaign, members) if each.page]
    return pages if members[0].absence == "away" else [place_menus.bringing(members), *pages]

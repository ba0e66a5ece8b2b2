"""The entries that split the party, cut between its groups, and move people about."""

from collections.abc import Iterator, Sequence
from functools import partial

from refscreen.actions.people import whereabouts
from refscreen.actions.places import groups
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.engine.game import Game
from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import OFF_STAGE, Creature, InRoom, row_title
from refscreen.model.hexes import Coord
from refscreen.model.journal import Room
from refscreen.model.party import Party
from refscreen.model.sites import building, room_of
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.controls import SEPARATOR

_MOST_ROOMS_LISTED = 60


def has_places(game: Game) -> bool:
    """Whether people can be elsewhere in this game, and its party can split."""
    return game.action(whereabouts.send.name) is not None


def hex_title(campaign: Campaign, at: Coord) -> str:
    """A hex's number, and its name if it has one."""
    return f"{at} {campaign.map[at].label}".strip()


def room_title(campaign: Campaign, room: int) -> str:
    """The site, the key and the name of the room with that id."""
    return f"{campaign.site_with(room).title} · {room_of(campaign.pages[room]).label}"


def bringing(creatures: Sequence[Creature], label: str = "Bring here") -> Control:
    call = whereabouts.bring.call([ref(each) for each in creatures])
    return Control(label, call, tip="Brings them to the group in focus. No time passes")


def sending(creatures: Sequence[Creature], at: Coord | InRoom | None, label: str) -> Control:
    return Control(label, whereabouts.send.call([ref(each) for each in creatures], at))


def splitting(campaign: Campaign, label: str, going: Sequence[Creature] = ()) -> Control:
    """Opens the form that splits the party, with some already ticked."""
    return Control(
        label,
        groups.split.call(BLANK),
        tip="Make some of them a group of their own",
        form=True,
        initial={"creatures": [ref(each) for each in going]},
        obstacle=groups.split.why_not(campaign),
    )


def cutting_to(group: Party) -> Control:
    return Control(f"Cut to {group.name}", groups.focus.call(group))


def moves(desk: Desk, members: Sequence[Creature]) -> Iterator[Control]:
    """The entries of a row's menu that put it somewhere else."""
    campaign = desk.campaign
    first = members[0]
    if not has_places(desk.game) or first.absence == "away":
        return
    if not campaign.is_here(first):
        yield bringing(members)
    elif first.alive and sides.is_friend(first) and first.where == campaign.party.id:
        yield splitting(campaign, "Split off…", members)
    yield from _room_sendings(desk, members)
    picked = desk.picked_hex
    if picked and picked in campaign.map and picked != campaign.hex_of(first):
        yield sending(members, picked, f"Send to {hex_title(campaign, picked)}")
    unsettled = whereabouts.send.call([ref(each) for each in members], BLANK)
    question = f"Click the hex to send {row_title(members)} to."
    yield Control("Send to a hex…", on_click=partial(desk.hex_wanted.emit, unsettled, question))
    if first.where is not OFF_STAGE:
        yield sending(members, OFF_STAGE, "Send off stage")


def _room_sendings(desk: Desk, members: Sequence[Creature]) -> Iterator[Control]:
    """To the room that is picked in the Site tab, or to another of that site's."""
    campaign = desk.campaign
    room_id = desk.picked_room or campaign.party.room
    page = campaign.pages.get(room_id) if room_id else None
    if page is None or not isinstance(page.about, Room):
        return
    place = campaign.place_of(members[0])
    if place != InRoom(page.id):
        yield sending(members, InRoom(page.id), f"Send to {page.about.label}")
    site = building(campaign.pages, page.id)
    others = [each for each in site.pages.values() if InRoom(each.id) != place]
    if 1 < len(others) <= _MOST_ROOMS_LISTED:
        rooms = [sending(members, InRoom(each.id), room_of(each).label) for each in others]
        yield Control(f"Send to a room of {site.page.title}", menu=rooms)


def group_menu(desk: Desk, group: Party) -> list[Control]:
    """What can be done with a group. That of the one in focus deals with all the others."""
    campaign = desk.campaign
    rename = Control(
        "Rename…", groups.rename_group.call(group, BLANK), form=True, initial={"name": group.name}
    )
    if group.id != campaign.party.id:
        return [cutting_to(group), _joining(campaign, group), *_lendings(desk, group), rename]
    others = campaign.other_groups()
    return [
        *(_joining(campaign, each) for each in others),
        SEPARATOR,
        *(control for each in others for control in _lendings(desk, each)),
        SEPARATOR,
        splitting(campaign, "Split…"),
        rename,
    ]


def _joining(campaign: Campaign, group: Party) -> Control:
    reason = groups.why_not_join(campaign, group)
    return Control(
        f"Join {group.name} to {campaign.party.name}",
        groups.join.call(group),
        detail="too far apart" if reason else "",
        obstacle=reason,
    )


def _lendings(desk: Desk, group: Party) -> Iterator[Control]:
    """An entry for each vehicle that the group in focus could hand to another."""
    campaign = desk.campaign
    lend = desk.game.actions.get("lend")
    if lend is None:
        return
    reason = groups.why_not_join(campaign, group)
    for vehicle in dict.fromkeys(campaign.party.vehicles):
        yield Control(
            f"Hand the {vehicle} to {group.name}",
            lend.call(group, vehicle),
            detail="too far apart" if reason else "",
            obstacle=reason,
        )

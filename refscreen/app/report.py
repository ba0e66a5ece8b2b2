"""What the command line prints: the campaign, the players' view and tables, as data or text."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from refscreen.content import numbering
from refscreen.dice.rolling import Roll
from refscreen.engine.game import Game
from refscreen.engine.wording import parts
from refscreen.model.campaign import Campaign
from refscreen.model.clock import MINUTE
from refscreen.model.creature import Creature, Item
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import Hex
from refscreen.model.log import Entry, spelled
from refscreen.model.party import Party
from refscreen.model.projects import Project
from refscreen.model.sites import Building, all_sites, building, room_of
from refscreen.model.table import Table
from refscreen.player import transcript
from refscreen.player.curtain import Showing
from refscreen.player.tableau import Tableau
from refscreen.player.view import BLANK, Card, Plan
from refscreen.session.chronicle import log_lines

Data = dict[str, Any]
_NOWHERE = {"here": False, "where": ""}


def _in_order(campaign: Campaign) -> Iterator[Creature]:
    """The creatures in the fight's order, and then the others in the tracker's."""
    rows = campaign.rows()
    for row in dict.fromkeys([*(place.row for place in campaign.fight.order), *campaign.roster]):
        yield from rows[row]


def state(game: Game, campaign: Campaign, log: Iterable[Entry]) -> Data:
    """The campaign as data, for `show --json`."""
    clock = campaign.clock
    region = campaign.map
    acting = [each for each in campaign.rows().get(campaign.fight.active, []) if each.alive]
    return {
        "game": game.id,
        "day": clock.day,
        "time": clock.time,
        "season": clock.season,
        "weather": clock.weather,
        "round": campaign.fight.round,
        "active": acting[0].name if acting else None,
        "dice": campaign.header.roller,
        "rules": {key: each.value(game.rules) for key, each in game.settings.items()},
        "party": _group(game, campaign, campaign.party),
        "groups": [_group(game, campaign, each) for each in campaign.all_groups()],
        "creatures": [_creature(game, campaign, each) for each in _in_order(campaign)],
        "at_rest": [_creature(game, campaign, each) | _NOWHERE for each in campaign.at_rest()],
        "hexes": [_hex(at, region[at]) for at in region.coords() if region[at].terrain != "void"],
        "sites": [_site(building(campaign.pages, each.id)) for each in all_sites(campaign.pages)],
        "projects": [_project(campaign, each) for _, each in sorted(campaign.projects.items())],
        "log": log_lines(campaign, log),
    }


def _project(campaign: Campaign, project: Project) -> Data:
    plain = ("name", "kind", "progress", "need", "stands")
    return {key: getattr(project, key) for key in plain} | {
        "where": campaign.place_of_project(project),
        "secret": project.is_secret,
    }


def _group(game: Game, campaign: Campaign, group: Party) -> Data:
    inside = group.room
    return {
        "name": group.name,
        "hex": group.hex and str(group.hex),
        "site": "" if inside is None else campaign.site_with(inside).title,
        "room": "" if inside is None else room_of(campaign.pages[inside]).name,
        **{each.key: group.values.get(each.key, 0) for each in game.supply_kinds},
        "safe": group.safe,
        "vehicle": group.vehicle,
        "vehicles": list(group.vehicles),
        "in_hand": group.in_hand // MINUTE,
        "items": _names(group.items),
        "cargo": {vehicle: _names(load) for vehicle, load in group.cargo.items()},
    }


def _names(items: Iterable[Item]) -> list[str]:
    return [item.name for item in items]


def _site(site: Building) -> Data:
    rooms = [
        {
            "key": key,
            "name": room.name,
            "floor": room.floor,
            "state": room.state,
            "searched": room.is_searched,
            "text": site.pages[key].public,
            "secret": site.pages[key].private,
            "loot": list(room.loot),
            "items": _names(room.items),
            "hazard": room.hazard,
            "exits": site.exits(key),
        }
        for key, room in site.rooms.items()
    ]
    return {
        "name": site.page.title,
        "hex": site.site.hex and str(site.site.hex),
        # A site that has no door to the outside is entered by its first room.
        "entrances": site.entrances() or list(site.rooms)[:1],
        "rooms": rooms,
    }


def _hex(at: Coord, place: Hex) -> Data:
    plain = ("terrain", "label", "marker", "fog", "note")
    return {"hex": str(at), **{key: getattr(place, key) for key in plain}} | {
        "road": bool(place.roads),
        "river": bool(place.rivers),
        "findings": {each.table: each.text for each in place.findings},
    }


def _creature(game: Game, campaign: Campaign, creature: Creature) -> Data:
    return {
        "name": creature.name,
        "kind": creature.kind,
        "side": creature.side,
        "here": campaign.is_here(creature),
        "where": campaign.place_name(creature),
        "background": creature.background,
        "pronouns": creature.pronouns,
        "player": creature.player,
        "absence": creature.absence,
        # Scripts find this key in every game. One that has mutations fills it in its details.
        "mutations": (),
        "hidden": creature.hidden,
        "alias": creature.alias,
        "note": creature.note,
        "values": game.shown_values(creature),
        **game.presenter.details(creature),
        "conditions": list(dict.fromkeys(each.name for each in creature.conditions)),
        "items": _names(creature.items),
    }


def state_text(game: Game, campaign: Campaign, log: Iterable[Entry]) -> Iterator[str]:
    """The campaign as lines, for `show`."""
    clock = campaign.clock
    fight = campaign.fight_here
    turn = f"{game.round_name} {fight.round}" if fight.round else ""
    yield _joined(
        f"Day {clock.day}, {clock.time}", game.presenter.period(clock), clock.weather, turn
    )
    if game.supplies:
        stocks = [f"{each.label} {game.supply(campaign, each.key)}" for each in game.supply_kinds]
        yield _joined(f"Hex {campaign.party.hex}", *stocks)
    if campaign.party.room is not None:
        yield f"In {campaign.pages[campaign.party.room].title}"
    if campaign.groups or campaign.party.in_hand:
        yield from (_group_line(game, campaign, each) for each in campaign.all_groups())
    everyone = list(_in_order(campaign))
    for creature in filter(campaign.is_here, everyone):
        pointer = ">" if creature.row == fight.active else " "
        yield f"{pointer} {_creature_line(game, campaign, creature)}"
    if elsewhere := [each for each in everyone if not campaign.is_here(each)]:
        yield "Elsewhere:"
    for creature in elsewhere:
        yield f"  {_creature_line(game, campaign, creature)} · {campaign.place_name(creature)}"
    yield ""
    yield from log_lines(campaign, log)[-10:]


def _group_line(game: Game, campaign: Campaign, group: Party) -> str:
    return _joined(
        f"{group.name} in {campaign.title_of_place(group.place)}",
        "in focus" if group.id == campaign.party.id else "",
        "in a fight" if group == campaign.fighters else "",
        f"{game.duration(group.in_hand)} in hand" if group.in_hand else "",
    )


def _creature_line(game: Game, campaign: Campaign, creature: Creature) -> str:
    clock = campaign.clock_of(creature)
    side = creature.side if creature.side in ("ally", "neutral") else ""
    bars = [f"{bar.label} {bar.value:g}/{bar.maximum}" for bar in game.presenter.bars(creature)]
    chips = [game.presenter.chip(creature, each, clock).text for each in creature.conditions]
    return _joined(creature.name, side, *bars, *chips)


def players(showing: Showing) -> Data:
    """The player screen as data, for `show --players --json`."""
    view = showing.view
    data: Data = to_builtins(replace(view, tiles={}, trail=(), lines=()))
    del data["tiles"], data["lines"]
    return data | {
        "markers": [{"name": each.name, "hex": str(each.hex)} for each in view.markers],
        "trail": [str(at) for at in view.trail],
        "hexes": [{"hex": str(at), **to_builtins(tile)} for at, tile in view.tiles.items()],
        "log": _public_lines(showing),
    }


def _public_lines(showing: Showing) -> list[str]:
    return [transcript.plain(line) for line in showing.log]


def _tableau_lines(tableau: Tableau) -> Iterator[str]:
    yield f"Scene: {_joined(tableau.overline, tableau.title, tableau.folio)}"
    if tableau.figures:
        yield _joined(*(f"{each.label} {each.amount}" for each in tableau.figures))
    yield from tableau.text.splitlines()
    for each in tableau.sitters:
        if each.name != tableau.title:
            yield _joined(each.name, *each.captions)


def players_text(showing: Showing) -> Iterator[str]:
    """The player screen as lines, for `show --players`."""
    view = showing.view
    if view == BLANK:
        yield "The player screen is blank."
        return
    yield _joined(view.group, f"Day {view.day}, {view.time}", view.period, view.weather, view.round)
    yield _joined(*(f"{each.label} {each.amount}" for each in view.supplies))
    for dial in view.countdowns:
        yield f"{dial.title}: {dial.filled} of {dial.segments}"
    for card in view.cards:
        yield _card_line(card)
    for group in view.other_groups:
        places = (f"Hex {each.hex}" for each in view.markers if each.name == group.name)
        yield _joined(group.name, group.time, *places, "in a fight" if group.fighting else "")
        yield from map(_card_line, view.cards_of(group))
    if view.poster:
        yield f"Card: {_joined(view.poster.title, view.poster.text) or 'a picture'}"
    elif view.tableau:
        yield from _tableau_lines(view.tableau)
    if view.plan:
        yield from _plan_lines(view.plan)
    if view.tiles:
        known = (f"{at} {tile.label or tile.terrain}" for at, tile in view.tiles.items())
        yield f"Explored: {', '.join(known)}"
    yield ""
    yield from _public_lines(showing)[-10:]


def _plan_lines(plan: Plan) -> Iterator[str]:
    yield f"In {plan.site}:"
    for room in plan.sketch.rooms:
        names = (f"{t.name} ×{t.count}" if t.count > 1 else t.name for t in room.tokens)
        here = "here" if room.light == "present" else ""
        yield f"  {_joined(room.name or 'A room not yet entered', here, ', '.join(names))}"


def _card_line(card: Card) -> str:
    side = "ally" if card.ally else ""
    meters = [f"{each.label} {each.value:g}/{each.maximum}" for each in card.meters]
    badges = [each.text for each in card.badges]
    pointer = ">" if card.acting else " "
    return f"{pointer} {_joined(card.name, side, card.status, *meters, *badges)}"


def dice_line(what: str, roll: Roll) -> str:
    return f"{what} {spelled(parts(roll), str)} = {roll.total}"


def table(written: Table, marked: Table, notes: Sequence[str]) -> Data:
    """A table as data. `text` is as the source has it; `rolls` has braces round what is rolled."""
    rows = [
        {
            "low": row.low,
            "high": row.high,
            "text": row.text,
            "cells": row.cells,
            "rolls": other.text,
        }
        for row, other in zip(written.rows, marked.rows, strict=True)
    ]
    return {
        "name": written.name,
        "group": written.group,
        "dice": written.dice,
        "columns": written.columns,
        "rows": rows,
        "gaps": numbering.gaps(written),
        "overlaps": numbering.overlaps(written),
        "notes": notes,
    }


def _joined(*texts: str) -> str:
    return " · ".join(filter(None, texts))

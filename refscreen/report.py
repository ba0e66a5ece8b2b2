"""What the command line prints: the campaign, the players' view and tables, as data or text."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from itertools import groupby
from typing import Any

from refscreen.actions import mapping
from refscreen.content import numbering
from refscreen.content.text import markdown_text
from refscreen.dice.rolling import Roll
from refscreen.engine.game import Game
from refscreen.engine.wording import parts
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import Hex
from refscreen.model.log import Entry, paragraphs, spelled
from refscreen.model.table import Table
from refscreen.player.view import BLANK, PlayerView

Data = dict[str, Any]
_RESULTS_RECALLED = 3


def log_line(campaign: Campaign, line: Iterable[Entry]) -> str:
    return spelled(
        (part for each in line for part in each.parts), lambda key: campaign.anyone(key).name
    )


def log_lines(campaign: Campaign, entries: Iterable[Entry]) -> list[str]:
    return [log_line(campaign, line) for line in paragraphs(entries)]


def markdown(title: str, campaign: Campaign, lines: Iterable[Sequence[Entry]]) -> str:
    """The log by day. The referee's own words are escaped, so that they stay text."""

    text = [f"# {markdown_text(title)}"]
    for day, its_lines in groupby(lines, lambda line: Clock(line[0].seconds).day):
        text += ["", f"## Day {day}", ""]
        text += [
            f"- **{Clock(line[0].seconds).time}** {'*(secret)* ' * line[0].is_secret_roll}"
            f"{markdown_text(log_line(campaign, line))}"
            for line in its_lines
        ]
    return "\n".join(text) + "\n"


def recap(campaign: Campaign, sitting: Sequence[Entry], friends: Collection[int]) -> list[str]:
    """The last sitting in a few lines: its span, where it ended, and what befell the party.

    `friends` are those who have ever been in it, since some may have turned.
    """
    if not sitting:
        return []
    began, here = Clock(sitting[0].seconds), campaign.party.hex
    span = f"ran from {began} to {campaign.clock}, and " * (str(began) != str(campaign.clock))
    where = f" in {mapping.described(campaign.map, here)}" if here else ""
    midst = f", in round {campaign.fight.round} of a fight" if campaign.fight.active else ""
    fates: dict[int, dict[str, None]] = {}
    for entry in sitting:
        ours = entry.about and (
            entry.about in friends or campaign.anyone(entry.about).side == "party"
        )
        blows = (part.text.strip() for part in entry.parts if ours and part.tone == "bad")
        for blow in (each for each in blows if each != "fails"):
            fates.setdefault(entry.about, {})[blow] = None
    named = (campaign.anyone(part.who) for entry in sitting for part in entry.parts if part.who)
    foes = dict.fromkeys(each.stem for each in named if each.side == "enemy" and each.met)
    results = [each.result for each in sitting if each.result][-_RESULTS_RECALLED:]
    return [
        f"Play {span}stopped{where}{midst}.",
        *([f"The party met: {', '.join(foes)}."] if foes else ()),
        *(f"{campaign.anyone(who).name}: {', '.join(blows)}." for who, blows in fates.items()),
        *(f"{each.table}: {each.text}" for each in results),
    ]


def _in_order(campaign: Campaign) -> Iterator[Creature]:
    rows = campaign.rows()
    for row in [place.row for place in campaign.fight.order] or campaign.roster:
        yield from rows[row]


def state(game: Game, campaign: Campaign, log: Iterable[Entry]) -> Data:
    clock, party, region = campaign.clock, campaign.party, campaign.map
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
        "party": {
            "hex": party.hex and str(party.hex),
            **{each.key: party.values.get(each.key, 0) for each in game.supplies},
            "safe": party.safe,
            "vehicle": party.vehicle,
        },
        "creatures": [_creature(game, each) for each in _in_order(campaign)],
        "hexes": [_hex(at, region[at]) for at in region.coords() if region[at].terrain != "void"],
        "log": log_lines(campaign, log),
    }


def _hex(at: Coord, place: Hex) -> Data:
    plain = ("terrain", "label", "marker", "fog", "note")
    return {"hex": str(at), **{key: getattr(place, key) for key in plain}} | {
        "road": bool(place.roads),
        "river": bool(place.rivers),
        "findings": {each.table: each.text for each in place.findings},
    }


def _creature(game: Game, creature: Creature) -> Data:
    plain = (
        "name",
        "kind",
        "side",
        "background",
        "pronouns",
        "absence",
        "mutations",
        "hidden",
        "alias",
        "note",
    )
    return {key: getattr(creature, key) for key in plain} | {
        "values": game.shown_values(creature),
        **game.details(creature),
        "conditions": list(dict.fromkeys(each.name for each in creature.conditions)),
        "items": [item.name for item in creature.items],
    }


def state_text(game: Game, campaign: Campaign, log: Iterable[Entry]) -> Iterator[str]:
    clock, fight = campaign.clock, campaign.fight
    turn = f"{game.round_name} {fight.round}" if fight.round else ""
    yield _joined(f"Day {clock.day}, {clock.time}", game.period(clock), clock.weather, turn)
    if game.supplies:
        stocks = [f"{each.label} {game.supply(campaign, each.key)}" for each in game.supplies]
        yield _joined(f"Hex {campaign.party.hex}", *stocks)
    for creature in _in_order(campaign):
        bars = [f"{bar.label} {bar.value:g}/{bar.maximum}" for bar in game.bars(creature)]
        chips = [game.chip(creature, each, clock).text for each in creature.conditions]
        yield ("> " if creature.row == fight.active else "  ") + _joined(
            creature.name, *bars, *chips
        )
    yield ""
    yield from log_lines(campaign, log)[-10:]


def players(view: PlayerView) -> Data:
    data = asdict(replace(view, tiles={}, trail=(), lines=()))
    del data["tiles"], data["lines"]
    return data | {
        "trail": [str(at) for at in view.trail],
        "hexes": [{"hex": str(at), **asdict(tile)} for at, tile in view.tiles.items()],
        "log": _public_lines(view),
    }


def _public_lines(view: PlayerView) -> list[str]:
    return ["".join(f"[{s.text}]" if s.die else s.text for s in line) for line in view.lines]


def players_text(view: PlayerView) -> Iterator[str]:
    if view == BLANK:
        yield "The player screen is blank."
        return
    yield _joined(f"Day {view.day}, {view.time}", view.period, view.weather, view.round)
    yield _joined(*(f"{each.label} {each.amount}" for each in view.supplies))
    for card in view.cards:
        meters = [f"{each.label} {each.value:g}/{each.maximum}" for each in card.meters]
        badges = [each.text for each in card.badges]
        yield f"{'>' if card.acting else ' '} {_joined(card.name, card.status, *meters, *badges)}"
    if view.poster:
        yield f"Card: {_joined(view.poster.title, view.poster.text) or 'a picture'}"
    if view.tiles:
        known = (f"{at} {tile.label or tile.terrain}" for at, tile in view.tiles.items())
        yield f"Explored: {', '.join(known)}"
    yield ""
    yield from _public_lines(view)[-10:]


def dice_line(what: str, roll: Roll) -> str:
    return f"{what} {spelled(parts(roll, asides=True), str)} = {roll.total}"


def table(written: Table, marked: Table, notes: Sequence[str]) -> Data:
    """`text` is as the source has it, and `rolls` has braces around what is rolled."""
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

"""Fills a PlayerView from the campaign, field by field. This is the only gate for secrets."""

import math
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from refscreen.engine.game import Game
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import ByChunk, Chunk, Hex, HexMap, chunk_coords
from refscreen.model.log import Entry
from refscreen.player.lines import is_shown, public_lines, public_name
from refscreen.player.view import Badge, Card, Meter, PlayerView, Poster, Stock, Tile

LINES_SHOWN = 20
_HEALTH_WORDS = ((1.0, "unhurt"), (0.5, "hurt"), (0.0001, "badly hurt"), (0.0, "down"))


def project(game: Game, campaign: Campaign, log: Sequence[Entry]) -> PlayerView:
    round_number, acting = _public_turn(game, campaign)
    unseen = (campaign.fight.round - round_number) * game.units["round"]
    clock = replace(campaign.clock, seconds=max(0, campaign.clock.seconds - unseen))
    sky, screen, tiles = game.sky(clock), campaign.screen, _tiles(campaign.map)
    scene, handout = _scene(game, campaign, clock), screen.handout
    return PlayerView(
        scene=scene,
        heading=game.heading(clock),
        day=clock.day,
        time=clock.time,
        hour=clock.hour,
        period=game.period(clock),
        weather=sky.name if sky else "",
        weather_icon=sky.icon if sky else "",
        supplies=tuple(
            Stock(each.label, each.icon, _supply(campaign, each.key))
            for each in game.supplies
            if screen.supplies
        ),
        round=f"{game.round_name} {round_number}" if round_number else "",
        cards=tuple(_cards(game, campaign, acting, clock)),
        has_map=game.uses_map,
        tiles=tiles,
        trail=_trail(campaign.party.trail, tiles),
        lines=public_lines(campaign, log, LINES_SHOWN),
        poster=Poster(handout.title, handout.text, handout.picture)
        if handout and scene == "card"
        else None,
        motion=screen.motion,
    )


def _scene(game: Game, campaign: Campaign, clock: Clock) -> str:
    screen, handout = campaign.screen, campaign.screen.handout
    if screen.pinned:
        return screen.pinned
    if handout and clock.seconds <= handout.sent and handout.in_fight == campaign.fighting:
        return "card"
    return "fight" if campaign.fighting else "travel" if game.uses_map else "party"


def is_public(game: Game, campaign: Campaign, condition: str) -> bool:
    return campaign.screen.public.get(condition, not game.condition(condition).secret)


def _supply(campaign: Campaign, key: str) -> int:
    carried = sum(each.values.get(key, 0) for each in campaign.living_party() if is_shown(each))
    return campaign.party.values.get(key, 0) + carried


def _public_turn(game: Game, campaign: Campaign) -> tuple[int, int]:
    """The round and the marked row. On a hidden row's turn, both stay as they were."""
    fight, rows = campaign.fight, campaign.rows()
    if not fight.active:
        return fight.round, 0
    if any(map(is_shown, rows[fight.active])):
        return fight.round, fight.active
    at = fight.index(fight.active)
    able = [
        (index, place.row)
        for index, place in enumerate(fight.order)
        if any(is_shown(each) and game.can_act(each) for each in rows[place.row])
    ]
    if earlier := [row for index, row in able if index < at]:
        return fight.round, earlier[-1]
    if not able:
        return fight.round, 0
    return (1, able[0][1]) if fight.round == 1 else (fight.round - 1, able[-1][1])


def _cards(game: Game, campaign: Campaign, acting: int, clock: Clock) -> Iterator[Card]:
    rows = campaign.rows()
    party_first = sorted(campaign.roster, key=lambda row: rows[row][0].side != "party")
    for row in [place.row for place in campaign.fight.order] or party_first:
        alike: dict[str, list[Creature]] = {}
        for creature in (each for each in rows[row] if is_shown(each) and not each.absence):
            if creature.side == "party":
                yield _party_card(game, campaign, creature, row == acting, clock)
            else:
                alike.setdefault(public_name(creature), []).append(creature)
        for name, members in alike.items():
            yield _enemy_card(game, campaign, name, members, row == acting)


def _party_card(
    game: Game, campaign: Campaign, creature: Creature, acting: bool, clock: Clock
) -> Card:
    public = [each for each in creature.conditions if is_public(game, campaign, each.name)]
    chips = [game.chip(creature, each, clock) for each in public]
    return Card(
        public_name(creature),
        enemy=False,
        acting=acting,
        meters=tuple(Meter(b.label, b.value, b.maximum, b.colour) for b in game.bars(creature)),
        badges=tuple(Badge(chip.text, chip.tone) for chip in chips),
        portrait="" if creature.alias else creature.portrait,
    )


def _enemy_card(
    game: Game, campaign: Campaign, name: str, members: Sequence[Creature], acting: bool
) -> Card:
    """Bars go by tenths, so that they do not give a foe's numbers away."""
    healths = [0 if each.has("Injured") else game.health(each) for each in members]
    shown = campaign.screen.health
    if len(members) > 1:
        status = f"{sum(health > 0 for health in healths)} left"
    elif shown == "words" or not healths[0]:
        status = next(word for least, word in _HEALTH_WORDS if healths[0] >= least)
    else:
        status = ""
    bars = tuple(math.ceil(each * 10) / 10 for each in healths if shown == "bars")
    return Card(name, enemy=True, acting=acting, status=status, healths=bars)


def tile_of(place: Hex) -> Tile:
    return Tile(place.terrain, place.label, place.roads, place.rivers, place.marker, place.fog)


def _known(key: int, chunk: Chunk) -> dict[Coord, Tile]:
    if all(each.fog == "unknown" for each in chunk):
        return {}
    pairs = zip(chunk_coords(key), chunk, strict=True)
    return {
        at: tile_of(each) for at, each in pairs if each.fog != "unknown" and each.terrain != "void"
    }


class _KnownTiles:
    """Reads only the chunks that have changed since the last view."""

    def __init__(self) -> None:
        self._chunks = ByChunk(_known)
        self._tiles: dict[Coord, Tile] = {}

    def __call__(self, region: HexMap) -> Mapping[Coord, Tile]:
        if self._chunks.update(region):
            self._tiles = {}
            for _, tiles in sorted(self._chunks.values.items()):
                self._tiles |= tiles
        return self._tiles


_tiles = _KnownTiles()


def _trail(trail: Sequence[Coord], tiles: Mapping[Coord, Tile]) -> tuple[Coord, ...]:
    """Back from the party as far as the first hex that is hidden."""
    start = len(trail) - 1
    while start > 0 and trail[start - 1] in tiles:
        start -= 1
    return tuple(trail[start:])

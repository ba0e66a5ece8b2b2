"""Fills a PlayerView from the campaign, field by field. This is the only gate for secrets."""

from collections.abc import Iterator, Mapping, Sequence

from refscreen.engine.game import Game
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import ByChunk, Chunk, Hex, HexMap, chunk_coords
from refscreen.model.log import Entry, Part, paragraphs
from refscreen.player.view import Badge, Card, Meter, PlayerView, Span, Stock, Tile

LINES_SHOWN = 20
_HEALTH_WORDS = ((1.0, "unhurt"), (0.5, "hurt"), (0.0001, "badly hurt"), (0.0, "down"))


def project(game: Game, campaign: Campaign, log: Sequence[Entry]) -> PlayerView:
    clock, sky = campaign.clock, game.sky(campaign.clock)
    round_number, acting = _public_turn(game, campaign)
    tiles = _tiles(campaign.map)
    return PlayerView(
        day=clock.day,
        time=clock.time,
        hour=clock.hour,
        period=game.period(clock),
        weather=sky.name if sky else "",
        weather_icon=sky.icon if sky else "",
        supplies=tuple(
            Stock(each.label, each.icon, _supply(campaign, each.key)) for each in game.supplies
        ),
        round=f"{game.round_name} {round_number}" if round_number else "",
        cards=tuple(_cards(game, campaign, acting)),
        has_map=game.uses_map,
        tiles=tiles,
        trail=_trail(campaign.party.trail, tiles),
        lines=tuple(_lines(campaign, log))[-LINES_SHOWN:],
    )


def _shown(creature: Creature) -> bool:
    return not creature.hidden and (creature.side == "party" or creature.met)


def _public_name(creature: Creature) -> str:
    """A foe's number is left off, since a gap in the numbers would betray a hidden one."""
    if not _shown(creature):
        return "something"
    return creature.alias or (creature.stem if creature.side == "enemy" else creature.name)


def _supply(campaign: Campaign, key: str) -> int:
    carried = sum(each.values.get(key, 0) for each in campaign.living_party() if _shown(each))
    return campaign.party.values.get(key, 0) + carried


def _public_turn(game: Game, campaign: Campaign) -> tuple[int, int]:
    """The round and the marked row. On a hidden row's turn, both stay as they were."""
    fight, rows = campaign.fight, campaign.rows()
    if not fight.active:
        return fight.round, 0
    if any(map(_shown, rows[fight.active])):
        return fight.round, fight.active
    at = fight.index(fight.active)
    able = [
        (index, place.row)
        for index, place in enumerate(fight.order)
        if any(_shown(each) and game.can_act(each) for each in rows[place.row])
    ]
    if earlier := [row for index, row in able if index < at]:
        return fight.round, earlier[-1]
    if not able:
        return fight.round, 0
    return (1, able[0][1]) if fight.round == 1 else (fight.round - 1, able[-1][1])


def _cards(game: Game, campaign: Campaign, acting: int) -> Iterator[Card]:
    rows = campaign.rows()
    party_first = sorted(campaign.roster, key=lambda row: rows[row][0].side != "party")
    for row in [place.row for place in campaign.fight.order] or party_first:
        alike: dict[str, list[Creature]] = {}
        for creature in (each for each in rows[row] if _shown(each) and not each.absence):
            if creature.side == "party":
                yield _party_card(game, campaign, creature, row == acting)
            else:
                alike.setdefault(_public_name(creature), []).append(creature)
        for name, members in alike.items():
            yield Card(name, enemy=True, acting=row == acting, status=_status(game, members))


def _party_card(game: Game, campaign: Campaign, creature: Creature, acting: bool) -> Card:
    public = [each for each in creature.conditions if not game.condition(each.name).secret]
    chips = [game.chip(creature, each, campaign.clock) for each in public]
    return Card(
        _public_name(creature),
        enemy=False,
        acting=acting,
        meters=tuple(Meter(b.label, b.value, b.maximum, b.colour) for b in game.bars(creature)),
        badges=tuple(Badge(chip.text, chip.tone) for chip in chips),
    )


def _status(game: Game, members: Sequence[Creature]) -> str:
    healths = [0 if each.has("Injured") else game.health(each) for each in members]
    if len(members) > 1:
        return f"{sum(health > 0 for health in healths)} standing"
    return next(word for least, word in _HEALTH_WORDS if healths[0] >= least)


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


def _lines(campaign: Campaign, log: Sequence[Entry]) -> Iterator[tuple[Span, ...]]:
    for entries in paragraphs(log):
        told = [each for each in entries if not each.about or _shown(campaign.anyone(each.about))]
        parts = [part for entry in told for part in entry.public]
        named = [campaign.anyone(part.who) for part in parts if part.who]
        # A line is withheld whole if its opening is, or if it is only about the unseen.
        if entries[0] in told and entries[0].public and (not named or any(map(_shown, named))):
            yield tuple(_span(campaign, part, at == 0) for at, part in enumerate(parts))


def _span(campaign: Campaign, part: Part, opens: bool) -> Span:
    if part.face:
        return Span(str(part.face), part.tone, die=True)
    if not part.who:
        return Span(part.text, part.tone)
    creature = campaign.anyone(part.who)
    name = _public_name(creature)
    return Span(name.capitalize() if opens and not _shown(creature) else name, "strong")

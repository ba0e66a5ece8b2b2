"""Fills a PlayerView from the campaign, field by field."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from refscreen.engine.game import Game
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import ByChunk, Chunk, Hex, HexMap, chunk_coords
from refscreen.model.screen import Health
from refscreen.player.public import Told
from refscreen.player.secrecy import Secrecy, public_name
from refscreen.player.view import Badge, Card, Meter, PlayerView, Poster, Stock, Tile

LINES_SHOWN = 20
_HEALTH_WORDS = ((1.0, "unhurt"), (0.5, "hurt"), (0.0001, "badly hurt"), (0.0, "down"))


def view_of(secrecy: Secrecy, told: Sequence[Told]) -> PlayerView:
    """The players' screen. Its clock leaves out a round that only the hidden have begun."""
    game = secrecy.game
    campaign = secrecy.campaign
    round_number, acting = _public_turn(game, campaign)
    unseen = (campaign.fight_here.round - round_number) * game.units["round"]
    clock = replace(campaign.clock, seconds=max(0, campaign.clock.seconds - unseen))
    sky = game.sky(clock)
    screen = campaign.screen
    tiles = _tiles(campaign.map)
    scene = _scene(game, campaign, clock)
    handout = screen.handout
    poster = None
    if handout and scene == "card":
        poster = Poster(handout.title, handout.text, handout.picture)
    return PlayerView(
        scene=scene,
        heading=game.presenter.heading(clock),
        day=clock.day,
        time=clock.time,
        hour=clock.hour,
        period=game.presenter.period(clock),
        weather=sky.name if sky else "",
        weather_icon=sky.icon if sky else "",
        supplies=tuple(
            Stock(each.label, each.icon, _supply(secrecy, each.key))
            for each in game.supply_kinds
            if screen.supplies
        ),
        round=f"{game.round_name} {round_number}" if round_number else "",
        cards=tuple(_cards(secrecy, acting, clock)),
        has_map=game.overland is not None,
        tiles=tiles,
        trail=_trail(campaign.party.trail, tiles),
        lines=tuple(each.line for each in told[-LINES_SHOWN:]),
        poster=poster,
        motion=screen.motion,
    )


def _scene(game: Game, campaign: Campaign, clock: Clock) -> str:
    """The scene to show: the pinned one, a fresh handout, or the one that suits play."""
    screen = campaign.screen
    handout = campaign.screen.handout
    if screen.pinned:
        return screen.pinned
    if handout and clock.seconds <= handout.sent and handout.in_fight == campaign.fighting:
        return "card"
    if campaign.fighting:
        return "fight"
    return "travel" if game.overland else "party"


def _supply(secrecy: Secrecy, key: str) -> int:
    """How much of a supply is in the stash and on those whom the players count as with them."""
    campaign = secrecy.campaign
    ours = (each for each in campaign.here() if each.side == "party" and each.shown)
    carriers = (each for each in ours if not each.absence and secrecy.as_known(each).alive)
    return campaign.party.values.get(key, 0) + sum(each.values.get(key, 0) for each in carriers)


def _is_hidden_turn(game: Game, members: Sequence[Creature]) -> bool:
    """Whether a row's turn comes only for the sake of those whom the players cannot see."""
    able = [each for each in members if game.can_act(each)]
    return not any(each.shown for each in able or members)


def _public_turn(game: Game, campaign: Campaign) -> tuple[int, int | None]:
    """The round and any marked row. On a hidden row's turn, both stay as they were."""
    fight = campaign.fight_here
    rows = campaign.rows()
    # With nobody in sight to act, the marker's resting place would depend on the hidden.
    in_sight = (each for each in campaign.here() if each.shown and campaign.belongs_in_fight(each))
    if not fight.active or not any(map(game.can_act, in_sight)):
        return fight.round, None
    if not _is_hidden_turn(game, rows[fight.active]):
        return fight.round, fight.active
    at = fight.index(fight.active)
    able = [
        (index, place.row)
        for index, place in enumerate(fight.order)
        if any(each.shown and game.can_act(each) for each in rows[place.row])
    ]
    if earlier := [row for index, row in able if index < at]:
        return fight.round, earlier[-1]
    rows_able = [row for _, row in able]
    if fight.round == 1:
        return 1, rows_able[0]
    return fight.round - 1, rows_able[-1]


def _cards(secrecy: Secrecy, acting: int | None, clock: Clock) -> Iterator[Card]:
    """The cards in turn order, or else party first. A row's foes of one name share a card."""
    game = secrecy.game
    campaign = secrecy.campaign
    rows = campaign.rows_here()
    party_first = sorted(rows, key=lambda row: rows[row][0].side != "party")
    for row in rows if campaign.fighting else party_first:
        alike: dict[str, list[Creature]] = {}
        here = (each for each in rows[row] if each.shown and not each.absence)
        for creature in map(secrecy.as_known, here):
            if creature.side == "party":
                own_clock = replace(clock, seconds=max(0, clock.seconds - campaign.party.in_hand))
                yield _party_card(game, creature, row == acting, own_clock)
            else:
                alike.setdefault(public_name(creature), []).append(creature)
        for name, members in alike.items():
            yield _enemy_card(game, campaign.screen.health, name, members, row == acting)


def _party_card(game: Game, creature: Creature, acting: bool, clock: Clock) -> Card:
    chips = [game.presenter.chip(creature, each, clock) for each in creature.conditions]
    bars = (
        game.presenter.disguised_bars(creature) if creature.alias else game.presenter.bars(creature)
    )
    return Card(
        public_name(creature),
        enemy=False,
        acting=acting,
        meters=tuple(Meter(bar.label, bar.value, bar.maximum, bar.colour) for bar in bars),
        badges=tuple(Badge(chip.text, chip.tone) for chip in chips),
        portrait="" if creature.alias else creature.portrait,
    )


def _enemy_card(
    game: Game, shown: Health, name: str, members: Sequence[Creature], acting: bool
) -> Card:
    """One card for foes of one name. Bars go by tenths, so as not to give numbers away."""
    healths = [0 if _is_down(game, each) else game.health(each) for each in members]
    if len(members) > 1:
        status = f"{sum(health > 0 for health in healths)} left"
    elif shown == "words" or not healths[0]:
        status = next(word for least, word in _HEALTH_WORDS if healths[0] >= least)
    else:
        status = ""
    bars = tuple(math.ceil(each * 10) / 10 for each in healths if shown == "bars")
    badges = _enemy_badges(game, members)
    return Card(name, enemy=True, acting=acting, status=status, badges=badges, healths=bars)


def _is_down(game: Game, creature: Creature) -> bool:
    return any(game.condition(each.name).down for each in creature.conditions)


def _enemy_badges(game: Game, members: Sequence[Creature]) -> tuple[Badge, ...]:
    """Conditions by name alone, with no timer, and in a horde with how many have each."""
    counts: Counter[str] = Counter()
    for member in members:
        if member.conditions:
            counts.update(dict.fromkeys((each.name for each in member.conditions), 1))
    return tuple(
        Badge(f"{count} {name}" if len(members) > 1 else name, game.condition(name).tone)
        for name, count in counts.items()
        if not game.condition(name).down
    )


def tile_of(place: Hex) -> Tile:
    return Tile(place.terrain, place.label, place.roads, place.rivers, place.marker, place.fog)


def _known(key: int, chunk: Chunk) -> dict[Coord, Tile]:
    """The tiles of one chunk that the players know."""
    if all(each.fog == "unknown" for each in chunk):
        return {}
    pairs = zip(chunk_coords(key), chunk, strict=True)
    return {
        at: tile_of(each) for at, each in pairs if each.fog != "unknown" and each.terrain != "void"
    }


class _KnownTiles:
    """Gives the tiles that the players know, reading only the chunks that have changed."""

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
    """The party's trail, back as far as the first hex that is hidden."""
    start = len(trail) - 1
    while start > 0 and trail[start - 1] in tiles:
        start -= 1
    return tuple(trail[start:])

"""Fills a PlayerView from the campaign, field by field."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from refscreen.engine.game import Game
from refscreen.model import agenda, sides, sight
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import ByChunk, Chunk, Hex, HexMap, chunk_coords
from refscreen.model.journal import Countdown
from refscreen.model.log import Entry, LogReader
from refscreen.model.party import Party
from refscreen.model.screen import Card as SentCard
from refscreen.player.scene import battlefields, cards, plans
from refscreen.player.scene.seats import seats_of
from refscreen.player.secrecy import Secrecy
from refscreen.player.show.script import ticker
from refscreen.player.tableau import Tableau
from refscreen.player.tableaux import interludes, meeting
from refscreen.player.view import Card, Dial, Group, Marker, PlayerView, Poster, Stock, Tile

_LONGEST_SIGN = 240


def view_of(secrecy: Secrecy, log: Sequence[Entry], whole_log: LogReader) -> PlayerView:
    """The players' screen, for the group that they follow."""
    game = secrecy.game
    campaign = secrecy.campaign.focused_on(sight.followed(secrecy.campaign).id)
    secrecy = Secrecy(game, campaign)
    round_number, acting = _public_turn(game, campaign)
    clock = _public_clock(game, campaign, round_number)
    others = [each for each in campaign.known_groups() if each.id != campaign.party.id]
    clocks = {each.id: _clock_of_group(game, campaign, each) for each in others}
    clocks[campaign.party.id] = clock
    sky = game.sky(clock)
    screen = campaign.screen
    tiles = _tiles(campaign.map)
    scene = _scene(secrecy, clock)
    handout = screen.handout
    poster = None
    if handout and scene == "card" and not screen.interlude:
        poster = poster_of(campaign, handout)
    battlefield = None
    if scene == "fight" and campaign.party.room is None:
        battlefield = battlefields.battlefield_of(secrecy, acting, clock)
    return PlayerView(
        scene=scene,
        heading=game.presenter.public_heading(campaign, clock),
        day=clock.day,
        time=clock.time,
        hour=clock.hour,
        period=game.presenter.period(clock),
        weather=sky.name if sky else "",
        weather_icon=sky.icon if sky else "",
        supplies=tuple(
            Stock(each.label, each.icon, _supply(secrecy, each.key))
            for each in game.counted_supplies
            if screen.supplies
        ),
        round=f"{game.round_name} {round_number}" if round_number else "",
        cards=tuple(cards.of_the_scene(secrecy, acting, clock)),
        has_map=game.overland is not None,
        tiles=tiles,
        trail=_trail(campaign.party.trail, tiles),
        lines=() if screen.interlude or poster else ticker.lines_of(secrecy, log, clock.seconds),
        poster=poster,
        tableau=_tableau(secrecy, poster, whole_log),
        motion=screen.motion,
        look=screen.look,
        group=campaign.party.name if others else "",
        other_groups=tuple(_group(campaign, each, clocks[each.id], clock) for each in others),
        markers=tuple(Marker(each.name, each.hex) for each in others if each.hex),
        lineup=tuple(_lineup(secrecy, clocks, acting)) if others else (),
        seats=seats_of(secrecy, clocks),
        countdowns=tuple(_dials(campaign)),
        plan=plans.plan_of(secrecy, acting),
        battlefield=battlefield,
    )


def _tableau(secrecy: Secrecy, poster: Poster | None, whole_log: LogReader) -> Tableau | None:
    """The still scene that the referee has put up, or else the meeting that play calls for."""
    campaign = secrecy.campaign
    screen = campaign.screen
    if screen.interlude:
        return interludes.tableau_of(secrecy, screen.interlude, whole_log)
    if poster and screen.handout and screen.handout.who:
        return meeting.introduction(secrecy, campaign.anyone(screen.handout.who), poster)
    if poster or screen.pinned or campaign.fighting or campaign.party.room is not None:
        return None
    return meeting.of_those_here(secrecy)


def _dials(campaign: Campaign) -> Iterator[Dial]:
    for page, about in agenda.listed(campaign.pages):
        if isinstance(about, Countdown) and about.is_on_screen:
            yield Dial(page.title, about.filled, about.segments)
    for _, project in sorted(campaign.projects.items()):
        if project.needs_work and not project.is_secret:
            yield Dial(project.name, project.progress, project.need, is_project=True)


def poster_of(campaign: Campaign, card: SentCard) -> Poster:
    """A card as it is shown. An alias covers the name and the face of anyone it introduces."""
    text = card.leaves[card.leaf]
    folio = f"{card.leaf + 1} of {len(card.leaves)}" if card.later else ""
    is_long = bool(card.later) or len(text) > _LONGEST_SIGN or text.count("\n") > 2
    poster = Poster(card.title, text, card.picture, folio, is_long)
    if card.who and (person := campaign.anyone(card.who)).alias:
        return replace(poster, title=person.alias, picture=person.outward_portrait)
    return poster


def _public_clock(game: Game, campaign: Campaign, round_shown: int) -> Clock:
    """The own time of the group in focus, less a round that only the hidden have begun."""
    unseen = (campaign.fight_here.round - round_shown) * game.units["round"]
    return replace(campaign.clock, seconds=max(0, campaign.now - unseen))


def _clock_of_group(game: Game, campaign: Campaign, group: Party) -> Clock:
    theirs = campaign.focused_on(group.id)
    round_shown, _ = _public_turn(game, theirs)
    return _public_clock(game, theirs, round_shown)


def _group(campaign: Campaign, group: Party, own: Clock, on_screen: Clock) -> Group:
    """A group that is out of focus, given its own time and the screen's."""
    time = own.time if own.day == on_screen.day else f"Day {own.day}, {own.time}"
    return Group(group.name, time, fighting=group == campaign.fighters)


def _lineup(secrecy: Secrecy, clocks: Mapping[int, Clock], acting: int | None) -> Iterator[Card]:
    """The cards of the friends in the groups whose clocks are given, with the allies last."""
    campaign = secrecy.campaign
    rows = [row for row in campaign.rows().values() if row and sides.is_friend(row[0])]
    for row in sorted(rows, key=lambda row: not sides.in_party(row[0])):
        group = campaign.group_of(row[0])
        if group and group.id in clocks and (seen := secrecy.in_sight(row)):
            for card in cards.of_a_row(secrecy, seen, row[0].row == acting, clocks[group.id]):
                yield replace(card, group=group.name)


def _scene(secrecy: Secrecy, clock: Clock) -> str:
    """The scene to show: the pinned one, a fresh handout, or the one that suits play."""
    game = secrecy.game
    campaign = secrecy.campaign
    screen = campaign.screen
    handout = screen.handout
    if screen.pinned:
        return screen.pinned
    is_ours = handout is not None and handout.group == campaign.party.id
    if (
        handout
        and is_ours
        and clock.seconds <= handout.sent
        and handout.in_fight == campaign.fighting
    ):
        return "card"
    if campaign.fighting or (not game.has_turn_order and _faces_a_foe(secrecy)):
        return "fight"
    return "travel" if game.overland else "party"


def _faces_a_foe(secrecy: Secrecy) -> bool:
    """Whether the players see an enemy who still stands."""
    foes = (each for row in secrecy.rows_in_sight for each in row if sides.is_enemy(each))
    return any(not cards.is_fallen(secrecy.game, each) for each in foes)


def _supply(secrecy: Secrecy, key: str) -> int:
    """How much of a supply is in the stash and on those whom the players count as with them."""
    campaign = secrecy.campaign
    ours = (each for each in campaign.whole_party() if each.shown and campaign.is_here(each))
    carriers = (each for each in ours if not each.absence and secrecy.as_known(each).alive)
    return campaign.party.values.get(key, 0) + sum(each.values.get(key, 0) for each in carriers)


def _public_turn(game: Game, campaign: Campaign) -> tuple[int, int | None]:
    """The round and any marked row. On a hidden row's turn, both stay as they were."""
    fight = campaign.fight_here
    # With nobody in sight to act, the marker's resting place would depend on the hidden.
    in_sight = (each for each in campaign.here() if each.shown and campaign.belongs_in_fight(each))
    if not fight.active or not any(map(game.can_act, in_sight)):
        return fight.round, None
    if not game.is_hidden_turn(campaign.row(fight.active)):
        return fight.round, fight.active
    at = fight.index(fight.active)
    able = [
        (index, place.row)
        for index, place in enumerate(fight.order)
        if any(each.shown and game.can_act(each) for each in campaign.row(place.row))
    ]
    if earlier := [row for index, row in able if index < at]:
        return fight.round, earlier[-1]
    rows_able = [row for _, row in able]
    if fight.round == 1:
        return 1, rows_able[0]
    return fight.round - 1, rows_able[-1]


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

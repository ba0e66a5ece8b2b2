"""The screen while it is behind play, and some cues have yet to land."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from refscreen.model.hexes import Coord
from refscreen.player.curtain import Showing
from refscreen.player.show.cue import Cue
from refscreen.player.show.take import Take
from refscreen.player.view import Card, PlayerView, Tile


def part_way(take: Take, to_come: Sequence[Cue]) -> Showing:
    """The screen before the step, but for the cards that no cue to come has more to say of."""
    explained = _names_in(take.cues) - _names_in(to_come)
    before = take.reached or take.before.showing
    view = _with_cards_of(before.view, take.after.showing.view, explained)
    if len(to_come) < len(take.cues):
        # The news from before the step is older than the cue that has just been shown.
        view = replace(view, lines=())
    return replace(before, view=view)


def under_way(saved: Showing, so_far: PlayerView, told: Sequence[Cue]) -> Showing:
    """The screen during an action that waits for dice. Only what has been told has changed."""
    view = _with_cards_of(saved.view, so_far, _names_in(told))
    return replace(saved, view=replace(view, lines=so_far.lines))


def _with_cards_of(old: PlayerView, new: PlayerView, names: set[str]) -> PlayerView:
    return replace(
        old,
        cards=_brought_on(old.cards, new.cards, names),
        lineup=_brought_on(old.lineup, new.lineup, names),
    )


def _names_in(cues: Iterable[Cue]) -> set[str]:
    return {name for cue in cues for name in cue.changes}


def _brought_on(old: Sequence[Card], new: Sequence[Card], names: set[str]) -> tuple[Card, ...]:
    """The old cards, with those of these names as they have become. The turn marker stays put."""
    cards = list(old)
    for name in names:
        places = [at for at, card in enumerate(old) if card.name == name]
        newer = [card for card in new if card.name == name]
        if len(places) == len(newer):
            for at, card in zip(places, newer, strict=True):
                cards[at] = replace(card, acting=old[at].acting)
    return tuple(cards)


def without_the_withdrawn(past: Showing, live: Showing) -> Showing:
    """An earlier screen, less any hexes and countdowns that the players no longer have."""
    titles = {each.title for each in live.view.countdowns}
    countdowns = tuple(each for each in past.view.countdowns if each.title in titles)
    view = replace(past.view, countdowns=countdowns)
    if _has_withdrawn_hexes(view.tiles, live.view.tiles):
        view = replace(view, tiles=live.view.tiles, trail=live.view.trail)
    return Showing(view, live.backdrop, past.underlay)


def _has_withdrawn_hexes(past: Mapping[Coord, Tile], live: Mapping[Coord, Tile]) -> bool:
    """Whether a hex has been hidden or redrawn. One that has only been visited has not."""
    if past is live:
        return False
    changed = (at for at, tile in past.items() if live.get(at) != tile)
    return any(at not in live or replace(past[at], fog=live[at].fog) != live[at] for at in changed)

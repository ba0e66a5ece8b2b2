"""Picks, from what the players have just been told, the few things to hold up for a moment."""

from collections.abc import Sequence

from refscreen.player.public import Told
from refscreen.player.view import Moment

_MOST_ROLLS = 2
_MOST_BLOWS = 4
_MOST_HEADLINES = 3


def moments_of(fresh: Sequence[Told]) -> tuple[Moment, ...]:
    """A few blows to the party, the last rolls, and a few headlines."""
    blows = []
    rolls = []
    for at, told in enumerate(fresh):
        if told.bad_for_the_party and not (told.party_headlines or told.other_headlines):
            blows.append(at)
        elif told.has_a_roll:
            rolls.append(at)
    kinds = dict.fromkeys(rolls[-_MOST_ROLLS:], "roll")
    kinds |= dict.fromkeys(blows[-_MOST_BLOWS:], "blow")
    shown = [Moment(kind, fresh[at].line) for at, kind in sorted(kinds.items())]
    banners = _banners(fresh)
    # The cards change at once, so a banner waits only for the rolls, which are quick.
    later = [each for each in shown if banners and each.kind == "blow"]
    return (*(each for each in shown if each not in later), *banners, *later)


def _banners(fresh: Sequence[Told]) -> list[Moment]:
    """The first few headlines. The party's come first, and none comes twice."""
    headlines = [each for told in fresh for each in told.party_headlines]
    headlines += [each for told in fresh for each in told.other_headlines]
    distinct = {(each.who, each.title): each for each in headlines}
    return list(distinct.values())[:_MOST_HEADLINES]

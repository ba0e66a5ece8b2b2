"""The referee's own battlefield: true names and faces, with the hidden among them."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from refscreen.engine.game import Game
from refscreen.engine.portrayal import Portrayal, portrayal_of
from refscreen.engine.reuse import reused
from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.player.crowd import Battlefield, Crowd
from refscreen.player.scene import battlefields

_Looks = tuple[bool, str, int, int, bool]
"""What those in one crowd share, and what the crowds are sorted by."""


class Muster(Struct, frozen=True):
    """A battlefield, and who its figures are."""

    field: Battlefield = Battlefield(())
    members: Sequence[Sequence[Creature]] = ()
    """For each crowd, those who stand, or else its one fallen survivor."""


def muster(game: Game, campaign: Campaign) -> Muster:
    """A crowd for each row of the tracker, in each lane where it has anyone."""
    portrayal = portrayal_of(game, campaign)
    active = campaign.fight.active
    found: dict[_Looks, tuple[Crowd, Sequence[Creature]]] = {}
    for row, members in campaign.rows_here().items():
        found |= _crowds(game, members, portrayal, active if row == active else None)
    ordered = [found[looks] for looks in sorted(found)]
    crowds = [crowd for crowd, _ in ordered]
    field = battlefields.staged(game, campaign, campaign.clock, crowds, has_ranges=True)
    return Muster(field, [drawn for _, drawn in ordered])


@reused
def _crowds(
    game: Game, row: Sequence[Creature], portrayal: Portrayal, acting: int | None
) -> Mapping[_Looks, tuple[Crowd, Sequence[Creature]]]:
    """A row's crowds, each with those who are drawn in it."""
    alike: dict[_Looks, list[Creature]] = {}
    for each in row:
        if not each.absence:
            lane = battlefields.lane_of(game, each)
            looks = (not sides.in_party(each), each.stem, each.row, lane, each.shown)
            alike.setdefault(looks, []).append(each)
    crowds = {}
    for looks, together in alike.items():
        up = battlefields.standing(game, together)
        if up or sides.in_party(together[0]):
            drawn = up or together
            name = drawn[0].name if len(drawn) == 1 else drawn[0].stem
            face = portrayal.true_face(drawn[0])
            crowds[looks] = battlefields.crowd_of(game, together, name, face, acting), drawn
    return crowds

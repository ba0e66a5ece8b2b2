"""What the director is given for each step of play that the audience is told of."""

from collections.abc import Sequence

from msgspec import Struct

from refscreen.engine.game import Game
from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry
from refscreen.player.curtain import Showing
from refscreen.player.show.cue import Cue


class Shot(Struct, frozen=True):
    """What the players could see at one time, and all that the gate made it from."""

    showing: Showing
    game: Game
    campaign: Campaign
    log: Sequence[Entry]
    step: int = 0
    """The last that had been played."""
    as_played: Campaign | None = None
    """The campaign before any later secret was brought to it, if one has been."""


class Take(Struct, eq=False):
    """One step's cues, and the screen before and after them. It changes if the step is retold."""

    step: int
    entries: Sequence[Entry]
    cues: Sequence[Cue]
    before: Shot
    after: Shot
    reached: Showing | None = None
    """How far its earlier cues had brought the screen, if it stopped part-way for real dice."""

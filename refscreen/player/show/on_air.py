"""What the director has on the air at one time. The TV and the pages draw it as it is given."""

from msgspec import Struct

from refscreen.player.show.cue import Cue
from refscreen.player.view import BLANK, PlayerView


class OnAir(Struct, frozen=True):
    """The view, and the cues that are up with it. The default is the blank screen."""

    view: PlayerView = BLANK
    cue: Cue | None = None
    """What is in the band."""
    serial: int = 0
    """Another for each cue that enters the band, and for a replay. It is 0 while there is none."""
    has_landed: bool = True
    """False while the cue's dice tumble. Their faces, its headline and its tone wait for this."""
    deaths: tuple[Cue, ...] = ()
    """Those that have left the band for later cues, and stay in sight until they are dismissed."""

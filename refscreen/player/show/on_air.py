"""What the director has on the air at one time. The TV and the pages draw it as it is given."""

from msgspec import Struct
from msgspec.structs import replace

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

    @property
    def view_without_repeats(self) -> PlayerView:
        """The view, with no line under the scene if a death beside it says the same."""
        latest = "".join(span.text for line in self.view.lines[-1:] for span in line)
        if any(death.headline == latest for death in self.deaths):
            return replace(self.view, lines=())
        return self.view

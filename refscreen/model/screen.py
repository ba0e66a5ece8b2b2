"""What the referee has chosen to put before the players."""

from collections.abc import Mapping
from typing import Literal

from refscreen.model.creature import FIRST_GROUP
from refscreen.model.hexes import Coord
from refscreen.model.interlude import Interlude
from refscreen.model.look import ShowLook
from refscreen.model.record import Record

Scene = Literal["travel", "fight", "party", "card"]
Health = Literal["nothing", "words", "bars"]


class Card(Record, frozen=True):
    """A card that the referee has sent to the player screen."""

    title: str = ""
    text: str = ""
    picture: str = ""
    sent: int = 0
    """When it was sent, in the own time of its group."""
    in_fight: bool = False
    group: int = FIRST_GROUP
    """The group whose scene it was sent to."""
    later: tuple[str, ...] = ()
    """The screenfuls that follow `text`, if it is too long for one."""
    leaf: int = 0
    """Which of its leaves is on show."""
    who: int | None = None
    """The person whom it introduces."""
    page: int | None = None
    """The page that it shows. A handout is marked as shown once the players see it."""
    covered: int | None = None
    """Until the players are known to have seen it, the `since` of the curtain that covered it."""

    @property
    def leaves(self) -> tuple[str, ...]:
        return (self.text, *self.later)


class Scenery(Record, frozen=True):
    """The picture behind the fights outdoors in one place."""

    hex: Coord | None
    """None in a game with no map."""
    picture: str


class Screen(Record, frozen=True):
    """The referee's settings for the player screen."""

    pinned: Scene | None = None
    handout: Card | None = None
    interlude: Interlude | None = None
    greeted: tuple[int, ...] = ()
    """The neutrals whose meeting is over, and who no longer take the place of the map."""
    health: Health = "words"
    supplies: bool = True
    motion: bool = True
    look: ShowLook = ShowLook()
    public: Mapping[str, bool] = {}
    """The conditions that the referee has made public or secret."""
    last_group: int = FIRST_GROUP
    """The group that stays on the screen while the focus is on one that is hidden."""
    sceneries: tuple[Scenery, ...] = ()

    def scenery_at(self, place: Coord | None) -> str:
        """The picture behind fights there, if one is chosen."""
        return next((each.picture for each in self.sceneries if each.hex == place), "")

    timed: bool = False
    """Whether each result waits for the referee to reveal it."""

"""A site that is not yet in a campaign, as the generator and the importers make it."""

from refscreen.model.floor_plan import Floor, Opening, Shape
from refscreen.model.record import Record


class PlannedRoom(Record, frozen=True):
    """One room of a blueprint."""

    key: int
    name: str
    floor: int = 0
    shape: Shape | None = None
    purpose: str = ""
    text: str = ""
    """To be read aloud."""
    secret: str = ""
    loot: tuple[str, ...] = ()
    hazard: str = ""


class Blueprint(Record, frozen=True):
    """All of a site but for its place and its occupants."""

    name: str
    rooms: tuple[PlannedRoom, ...] = ()
    openings: tuple[Opening, ...] = ()
    floors: tuple[Floor, ...] = (Floor(),)
    text: str = ""
    """What is seen from outside."""
    secret: str = ""
    building: str = ""
    seed: int | None = None

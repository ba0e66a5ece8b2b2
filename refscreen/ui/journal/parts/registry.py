"""Which part each kind of page has. A kind that is not listed has only its texts."""

from collections.abc import Mapping
from typing import Any

from refscreen.model.creature import Creature
from refscreen.model.journal import (
    Countdown,
    Evening,
    Faction,
    Handout,
    Note,
    Place,
    Room,
    Scheduled,
    Site,
)
from refscreen.ui.journal.parts.agenda import CountdownPart, EventPart
from refscreen.ui.journal.parts.evening import EveningPart
from refscreen.ui.journal.parts.faction import FactionPart
from refscreen.ui.journal.parts.handout import HandoutPart
from refscreen.ui.journal.parts.note import NotePart
from refscreen.ui.journal.parts.part import Part
from refscreen.ui.journal.parts.person import PersonPart
from refscreen.ui.journal.parts.place import PlacePart
from refscreen.ui.journal.parts.site import RoomPart, SitePart

PARTS: Mapping[type, type[Part[Any]]] = {
    Creature: PersonPart,
    Note: NotePart,
    Faction: FactionPart,
    Place: PlacePart,
    Site: SitePart,
    Room: RoomPart,
    Scheduled: EventPart,
    Countdown: CountdownPart,
    Handout: HandoutPart,
    Evening: EveningPart,
}
"""By the type of a page's `about`, or of a person."""

"""What a rule leaves behind, to be saved as one step."""

from collections.abc import Mapping

from msgspec import Struct

from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry, Reading


class Outcome(Struct, frozen=True):
    """The campaign after a rule, with the log, the readings and the pictures that it added."""

    campaign: Campaign
    entries: tuple[Entry, ...] = ()
    readings: tuple[Reading, ...] = ()
    pictures: Mapping[str, bytes] = {}

"""What an importer makes of a file or of pasted text."""

from typing import Literal

from refscreen.base.errors import Refused
from refscreen.model.journal import MOST_ROOMS
from refscreen.model.record import Record
from refscreen.sites.blueprint import Blueprint

LARGEST_PLAN = 100_000_000
"""In bytes."""
UNNAMED = "Room"
"""The name of a room that its file does not name."""
CORRIDOR = "Corridor"
ROTUNDA = "Round room"
STAND_INS = (UNNAMED, CORRIDOR, ROTUNDA)
"""The names that a key may replace."""


class Imported(Record, frozen=True):
    """A site as it was read, before it is in a campaign."""

    source: str
    """The file's name, for messages."""
    form: Literal["plan", "picture", "key"]
    blueprint: Blueprint
    picture: bytes = b""
    """For its one floor. It may still be too large to store, or of a kind that is not stored."""
    remarks: tuple[str, ...] = ()
    """Sentences on what was left out or changed."""

    def without_picture(self, cause: str) -> "Imported":
        """Keeps the rooms and says why the picture is missing, or refuses if there are none.

        `cause` goes on from "the picture".
        """
        if self.form == "picture":
            raise Refused(f"{self.source} {cause}.")
        if not self.blueprint.rooms:
            raise Refused(f"{self.source} has no rooms, and its picture {cause}.")
        remark = f"The walls are kept without the picture, which {cause}."
        return Imported(self.source, self.form, self.blueprint, remarks=(*self.remarks, remark))


class Unreadable(Exception):
    """A reader's reason for giving up. It goes on from the file's name."""


def check_room_count(count: int) -> None:
    """Gives up on more rooms than a site may have."""
    if count > MOST_ROOMS:
        raise Unreadable(f"has more than the {MOST_ROOMS:,} rooms that a site may have")

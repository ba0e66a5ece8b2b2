"""The adventure that comes with the program, and a new campaign that is ready to play it."""

from contextlib import closing

from refscreen.actions.adventures.importing import import_adventure
from refscreen.adventures import files
from refscreen.adventures.arrival import Arrival
from refscreen.base import folders
from refscreen.engine.text.commands import read_command
from refscreen.model.outcome import Outcome
from refscreen.session import campaigns
from refscreen.session.session import Session
from refscreen.storage.campaign_file import CampaignFile

PATH = folders.RESOURCES / "adventures" / "milking-time.yaml"
_BEFORE = (
    "map generate 16 11 seed 99",
    "place 0405",
    "season fall",
    "weather Cool",
)
_AFTER = (
    "reveal 0505 0605 0705",
    'publicity "The bearing" public',
    'title "Milking Time"',
)
"""What the survivors already know: the way, and that time is short."""


def beginning(seed: int | None = None) -> Outcome:
    """A new campaign with the party on the road. Setting it up is no step, so undo keeps it."""
    parcel = files.read(PATH)
    empty = campaigns.beginning(parcel.adventure.game, seed)
    with closing(Session(CampaignFile.in_memory(empty))) as session:
        for line in _BEFORE:
            session.obey(read_command(line))
        start = session.campaign.party.hex
        session.perform(
            import_adventure.call(Arrival(parcel), start, survivors=True, overwrite=True)
        )
        for line in _AFTER:
            session.obey(read_command(line))
        return Outcome(session.campaign, pictures=parcel.pictures)

"""A few facts about one copy of a campaign, by which the referee tells it from another."""

from datetime import datetime

from msgspec import Struct

from refscreen.base.phrases import counted, listed
from refscreen.model import presence, sides
from refscreen.storage import database
from refscreen.storage.campaign_file import CampaignFile, State


class Summary(Struct, frozen=True):
    """Where one copy of a campaign stands: its time, its party, and how long its history is."""

    clock: str
    party: str
    head: int
    last: int
    title: str
    """Of the last step that stands."""
    played: float
    """When that step was saved."""

    @property
    def where_it_stands(self) -> str:
        return f"{self.clock.capitalize()} · {self.party}"

    @property
    def how_far(self) -> str:
        steps = counted(self.head, "step")
        return f"{steps}, the last: {self.title}" if self.title else steps

    @property
    def when(self) -> str:
        return f"{datetime.fromtimestamp(self.played):%d %b %Y, %H:%M}"


def summary_of(file: CampaignFile, state: State) -> Summary:
    ours = filter(sides.in_party, state.campaign.everyone())
    names = (each.name for each in ours if presence.is_there(each))
    played = database.value(file.db, "SELECT saved FROM steps WHERE step = ?", state.head)
    return Summary(
        clock=str(state.campaign.clock),
        party=listed(names, most=5) or "nobody yet",
        head=state.head,
        last=state.last,
        title=file.title(state.head),
        played=played or 0,
    )

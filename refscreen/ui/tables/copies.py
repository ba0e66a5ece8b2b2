"""The window's dealings with the tables that the campaign carries."""

from refscreen.actions.tables import carry
from refscreen.content import carried
from refscreen.content.library import Library
from refscreen.content.tables import installed
from refscreen.model.campaign import Campaign
from refscreen.ui.desk import Desk
from refscreen.ui.failures import failure


def update_copies(desk: Desk) -> None:
    """Saves a step if the campaign's copies are behind, so that it can travel as it is."""
    if carried.up_to_date(desk.campaign) is desk.campaign:
        return
    # Not through the desk, which would take a name that is being typed as finished.
    if problem := failure(lambda: desk.write(carry.call())):
        desk.failed.emit(problem)


def listed_tables(campaign: Campaign) -> Library:
    """The installed tables, which can be edited, and any that only the campaign has."""
    if not campaign.tables:
        return installed()
    return Library([*campaign.tables.values(), *installed()])

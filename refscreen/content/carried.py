"""The tables that a campaign rolls on."""

from refscreen.content.tables import Library, installed
from refscreen.model.campaign import Campaign


def library_of(campaign: Campaign) -> Library:
    """Those that are installed, and any others that the campaign carries."""
    library = installed()
    if not campaign.tables:
        return library
    return Library([*campaign.tables.values(), *library], library.problems)

"""Which tables the window lists, of the library's and the campaign's."""

from refscreen.content.library import Library
from refscreen.content.tables import installed
from refscreen.model.campaign import Campaign


def listed_tables(campaign: Campaign) -> Library:
    """The campaign's own tables, the installed ones, and any copy that only the campaign has."""
    if not campaign.tables:
        return installed()
    owned = (each for each in campaign.tables.values() if each.owned)
    library = installed()
    copies = [each for each in campaign.tables.values() if each.carried]
    unmatched = (each for each in copies if not _has_own(library, each.name))
    return Library([*library, *unmatched, *owned])


def _has_own(library: Library, name: str) -> bool:
    namesake = library.get(name)
    return namesake is not None and namesake.is_own

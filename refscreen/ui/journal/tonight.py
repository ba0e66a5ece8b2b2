"""Opens the page of the last evening of play."""

from refscreen.actions.journal import evenings
from refscreen.ui.desk import Desk


def open_evening(desk: Desk, number: int | None = None) -> None:
    """Opens an evening, or else the one under way. The first gets its page if it has none."""
    if evenings.by_number(desk.campaign) or desk.do(evenings.title_tonight.call()):
        pages = evenings.by_number(desk.campaign)
        desk.open_page(pages[number or max(pages)].id)

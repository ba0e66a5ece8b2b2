"""Opens the page of the last evening of play."""

from refscreen.actions.journal import evenings
from refscreen.ui.desk import Desk


def open_evening(desk: Desk, number: int | None = None) -> None:
    """Opens an evening, or else the one under way. The first can be read before it has a page."""
    if pages := evenings.by_number(desk.campaign):
        desk.open_page(pages[number or max(pages)].id)
    else:
        desk.first_evening_wanted.emit()

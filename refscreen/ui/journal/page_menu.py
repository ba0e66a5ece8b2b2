"""What can be done with one page, from its own button or from its row in the list."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QGuiApplication

from refscreen.actions.journal import pages
from refscreen.engine.display import Control
from refscreen.journal import links
from refscreen.model.journal import Evening, Room, Site
from refscreen.ui.desk import Desk
from refscreen.ui.panels.tracker.creature_menu import creature_menu


def entries(desk: Desk, key: int) -> Iterator[Control]:
    """The entries for the page or the person with that id. A person has those of their row."""
    campaign = desk.campaign
    link = links.written(campaign.name_of(key) or "")
    yield Control("Copy a link to it", on_click=partial(QGuiApplication.clipboard().setText, link))
    page = campaign.pages.get(key)
    if page and isinstance(page.about, Site):
        # Imported here, so that a campaign with no site never loads the painter.
        from refscreen.ui.plan.key import key_controls

        yield from key_controls(desk, key)
    if page and not isinstance(page.about, Evening):
        what = {Site: "site, with its rooms", Room: "room"}.get(type(page.about), "page")
        yield Control(f"Remove this {what}", pages.erase.call(page))
    if person := campaign.creatures.get(key):
        yield from (each for each in creature_menu(desk, [person]) if each.page != "Journal")

"""The entries that start a page or a person, and then open it."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from refscreen.actions.journal import evenings, pages
from refscreen.engine.display import Control
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.controls import SEPARATOR

_KINDS: dict[pages.PageKind, str] = {
    "faction": "Faction",
    "place": "Place",
    "event": "Event",
    "countdown": "Countdown",
    "note": "Note",
    "handout": "Handout",
    "ruling": "Ruling",
}


def _ids(campaign: Campaign) -> set[int]:
    return {*campaign.pages, *campaign.creatures}


def _make(desk: Desk, call: Call) -> None:
    before = _ids(desk.campaign)
    perform = desk.write if desk.action(call).writes_text else desk.perform
    desk.attempt(partial(perform, call))
    if fresh := _ids(desk.campaign) - before:
        desk.open_page(max(fresh))


def _opening(desk: Desk, control: Control) -> Control:
    """The control, made to open the page that its call starts."""
    if control.call is None:
        return replace(control, menu=[_opening(desk, each) for each in control.menu])
    return replace(control, on_click=partial(_make, desk, control.call))


def entries(desk: Desk, title: str | None = None) -> Iterator[Control]:
    """An entry for each kind of page. With no title, the page gets one to be typed over."""
    people = [_opening(desk, each) for each in desk.game.presenter.new_people(title)]
    if len(people) == 1:
        yield replace(people[0], label="Person")
    elif people:
        yield Control("Person", menu=people)
    for kind, name in _KINDS.items():
        yield _opening(desk, Control(name, pages.new_page.call(kind, title)))
    if title is None:
        yield from desk.game.presenter.other_preparations()
        yield SEPARATOR
        yield _opening(desk, Control("Next evening", evenings.new_evening.call()))

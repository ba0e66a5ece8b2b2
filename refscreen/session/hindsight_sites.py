"""Takes out of a site's past whatever the referee has since taken from the players."""

from collections.abc import Mapping
from typing import get_args

from msgspec.structs import replace

from refscreen.model.floor_plan import Opening
from refscreen.model.journal import Page, Room, RoomState, Site

_LEAST_KNOWN_FIRST = get_args(RoomState)


def covered(past: Mapping[int, Page], present: Mapping[int, Page]) -> Mapping[int, Page]:
    """The pages as they were, but with no room or door that is better known than it is now."""
    if past is present:
        return past
    return {key: _page(each, present.get(key)) for key, each in past.items()}


def covers_any(past: Mapping[int, Page], present: Mapping[int, Page]) -> bool:
    """Whether `covered` would change any page."""
    if past is present:
        return False
    changed = [each for key, each in past.items() if present.get(key) is not each]
    return any(_page(each, present.get(each.id)) != each for each in changed)


def _page(past: Page, now: Page | None) -> Page:
    if now is past:
        return past
    about = now.about if now else None
    if isinstance(past.about, Room):
        return replace(past, about=_room(past.about, about if isinstance(about, Room) else None))
    if now and isinstance(past.about, Site) and isinstance(about, Site):
        secret = {each.number for each in about.openings if each.as_known == "secret"}
        openings = (
            _hidden(each) if each.number in secret else each for each in past.about.openings
        )
        return replace(past, title=now.title, about=replace(past.about, openings=tuple(openings)))
    return past


def _room(past: Room, now: Room | None) -> Room:
    if now is None:
        return replace(past, state="unknown")
    state = min(past.state, now.state, key=_LEAST_KNOWN_FIRST.index)
    return replace(past, name=now.name, state=state)


def _hidden(door: Opening) -> Opening:
    return door if door.as_known == "secret" else replace(door, state="secret", remembered=None)

"""Saves, moves and deletes tables, creatures and gear, in the campaign or in the library."""

from collections.abc import Sequence
from enum import Enum
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject

from refscreen.actions import own_things
from refscreen.actions.tables import carry
from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.content import own_tables, owning
from refscreen.content.owning import Editable
from refscreen.engine.display import Control
from refscreen.model.table import Table
from refscreen.session.change import Change, Move
from refscreen.ui.desk import Desk
from refscreen.ui.failures import failure
from refscreen.ui.own import library


class Home(Enum):
    """Where a thing is kept. The value is its mark in a list."""

    LIBRARY = ""
    """A built-in table counts as the library's, since its edits go there."""
    CAMPAIGN = "this campaign's"
    COPY = "campaign's copy"
    """The campaign carries it, and this computer's library has none like it."""


def home_of(desk: Desk, thing: Editable) -> Home:
    if thing.owned:
        return Home.CAMPAIGN
    if isinstance(thing, Table):
        return Home.COPY if thing.carried else Home.LIBRARY
    return Home.LIBRARY if library.find(desk, thing) == thing else Home.COPY


def is_in_campaign(desk: Desk, thing: Editable | None) -> bool:
    """Whether an editor starts with the campaign chosen. What is new starts in the library."""
    return thing is not None and home_of(desk, thing) is not Home.LIBRARY


def update_copies(desk: Desk) -> None:
    """Saves a step if the campaign's copies are behind, so that it can travel as it is."""
    if not desk.copies_are_behind():
        return
    # Not through the desk, which would take a name that is being typed as finished.
    if problem := failure(lambda: desk.write(carry.call())):
        desk.failed.emit(problem)


def save(desk: Desk, things: Sequence[Editable], owned: bool) -> None:
    """Saves new things of one kind in the campaign, as one step, or else in the library."""
    if owned:
        _keep_in_campaign(desk, things, None)
        return
    for thing in things:
        _check_unheld(desk, thing, None)
    library.add(desk, list(map(_for_library, things)))
    _take_copies(desk, things)


def _take_copies(desk: Desk, things: Sequence[Editable]) -> None:
    """Has the campaign carry new library things at once, since they were made for it."""
    unheld = [each for each in things if not owning.find(desk.campaign, type(each), each.name)]
    saved = [found for each in unheld if (found := library.find(desk, each))]
    if saved and (problem := failure(lambda: desk.write(own_things.own.call(saved)))):
        desk.failed.emit(problem)
    update_copies(desk)


def save_edit(desk: Desk, thing: Editable, was: Editable | None, owned: bool) -> None:
    """Saves what an editor has made of `was`, and moves it if the other place is chosen."""
    if was is None:
        save(desk, [thing], owned)
        return
    if home_of(desk, was) is Home.LIBRARY:
        if owned:
            _move_to_campaign(desk, thing, was)
        elif thing != was:
            _change_in_library(desk, thing, was)
    elif not owned:
        _move_to_library(desk, thing, was)
    elif owning.as_owned(thing) != was:
        _keep_in_campaign(desk, [thing], was)


def deletion(desk: Desk, thing: Editable) -> Control:
    """The menu entry that deletes a thing from wherever it is kept."""
    home = home_of(desk, thing)
    if home is Home.LIBRARY:
        title = f"Delete {thing.name} from your library"
        return Control(title, on_click=partial(_delete_from_library, desk, thing))
    call = own_things.disown.call(owning.NOUNS[type(thing)], thing.name)
    if library.find(desk, thing):
        return Control(f"Use your library's {thing.name} instead", call)
    return Control(f"Delete {thing.name} from this campaign", call)


def _delete_from_library(desk: Desk, thing: Editable) -> None:
    if desk.attempt(partial(library.remove, desk, thing)):
        update_copies(desk)
    desk.library_changed.emit()


def _for_library(thing: Editable) -> Editable:
    if isinstance(thing, Table):
        return replace(thing, owned=False, carried=False)
    return replace(thing, owned=False)


def _is_renamed(thing: Editable, was: Editable | None) -> bool:
    return was is None or was.name.casefold() != thing.name.casefold()


def _check_unheld(desk: Desk, thing: Editable, was: Editable | None) -> None:
    """Refuses a new name under which the campaign's own thing would hide the library's."""
    held = owning.find(desk.campaign, type(thing), thing.name)
    if held and held.owned and _is_renamed(thing, was):
        raise Refused(f"This campaign already has one called {quoted(thing.name)}.")


def _keep_in_campaign(desk: Desk, things: Sequence[Editable], was: Editable | None) -> None:
    kept: list[Editable] = []
    for thing in things:
        if _is_renamed(thing, was) and library.find(desk, thing):
            raise Refused(f"Your library already has one called {quoted(thing.name)}.")
        fit = own_tables.fit_to_save(thing, thing.name) if isinstance(thing, Table) else thing
        kept.append(owning.as_owned(fit))
    desk.perform(own_things.own.call(kept, replacing=was.name if was else None))


def _change_in_library(desk: Desk, thing: Editable, was: Editable) -> None:
    _check_unheld(desk, thing, was)
    # Drawn rows are traced from the campaign's copy, which an old one may not have.
    update_copies(desk)
    library.change(desk, thing, was)
    update_copies(desk)


def _move_to_library(desk: Desk, thing: Editable, was: Editable) -> None:
    """The campaign is left with a copy. The library is written first, so nothing can be lost."""
    _check_unheld(desk, thing, was)
    namesake = library.find(desk, thing)
    if isinstance(namesake, Table) and not namesake.is_own and not _is_renamed(thing, was):
        library.change(desk, _for_library(thing), namesake)
    else:
        library.add(desk, [_for_library(thing)])
    if saved := library.find(desk, thing):
        desk.perform(own_things.own.call([saved], replacing=was.name))


def _move_to_campaign(desk: Desk, thing: Editable, was: Editable) -> None:
    """The campaign is written first, so nothing can be lost."""
    update_copies(desk)
    _keep_in_campaign(desk, [thing], was)
    if isinstance(was, Table) and not was.file:
        return
    library.remove(desk, was)
    _MoveBack(desk, was)


class _MoveBack(QObject):
    """Puts a thing back in the library if the step that moved it to the campaign is undone."""

    def __init__(self, desk: Desk, was: Editable) -> None:
        super().__init__(desk)
        self._desk = desk
        self._was = was
        self._step = desk.head
        desk.changed.connect(self._on_change)

    def _on_change(self, change: Change) -> None:
        if change.move is Move.UNDONE and self._desk.head < self._step:
            self._desk.changed.disconnect(self._on_change)
            if problem := failure(self._put_back):
                self._desk.failed.emit(problem)
            self._desk.library_changed.emit()

    def _put_back(self) -> None:
        namesake = library.find(self._desk, self._was)
        if namesake is None:
            library.add(self._desk, [self._was])
        elif isinstance(namesake, Table) and not namesake.is_own:
            library.change(self._desk, self._was, namesake)

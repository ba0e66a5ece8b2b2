"""Reads and changes the referee's library, whichever kind of thing it is and whatever its file."""

from collections.abc import Sequence

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.content import own_files, own_tables
from refscreen.content.owning import Editable
from refscreen.content.ruleset import OWN_CREATURES, OWN_GEAR
from refscreen.content.tables import installed
from refscreen.model.own_things import OwnCreature, OwnGear
from refscreen.model.table import Table
from refscreen.ui.desk import Desk

_Named = OwnCreature | OwnGear


def find(desk: Desk, thing: Editable) -> Editable | None:
    """A thing's namesake in the library, or among the built-in tables. A damaged file has none."""
    if isinstance(thing, Table):
        return installed().get(thing.name)
    try:
        listed = _listed(desk, thing)
    except Refused:
        return None
    return next((each for each in listed if each.name.casefold() == thing.name.casefold()), None)


def add(desk: Desk, things: Sequence[Editable]) -> None:
    """Saves new things of one kind. None is saved unless all can be."""
    if tables := [each for each in things if isinstance(each, Table)]:
        own_tables.add(tables)
    if blocks := [each for each in things if not isinstance(each, Table)]:
        _rewrite(desk, blocks[0], None, blocks)


def change(desk: Desk, thing: Editable, was: Editable) -> None:
    """Saves an edit."""
    if not isinstance(thing, Table):
        _rewrite(desk, thing, was.name, [thing])
    elif isinstance(was, Table):
        own_tables.save(thing, was)


def remove(desk: Desk, thing: Editable) -> None:
    """Takes a thing out. Its file as it was is kept aside."""
    if isinstance(thing, Table):
        own_tables.delete(thing)
    else:
        _rewrite(desk, thing, thing.name, [])


def _listed(desk: Desk, like: _Named) -> Sequence[_Named]:
    if isinstance(like, OwnCreature):
        return desk.game.library(OwnCreature)
    return desk.game.library(OwnGear)


def _rewrite(desk: Desk, like: _Named, gone: str | None, new: Sequence[_Named]) -> None:
    """Changes the file of one kind, as it now is. Refuses if it is damaged."""
    desk.reread_library()
    blocks = {each.name: each.block for each in _listed(desk, like) if each.name != gone}
    for thing in new:
        if problem := desk.game.flaw_of_own(thing):
            raise Refused(problem)
        if thing.name.casefold() in map(str.casefold, blocks):
            raise Refused(f"Your library already has one called {quoted(thing.name)}.")
        blocks[thing.name] = thing.block
    file = OWN_CREATURES if isinstance(like, OwnCreature) else OWN_GEAR
    if not new:
        own_files.keep_a_spare(file)
    own_files.write(file, blocks)
    desk.reread_library()

"""The modules of shared actions, for games to list."""

from refscreen.actions import house_rules, interludes, secrets, tables
from refscreen.actions.journal import (
    agenda,
    coming_due,
    evenings,
    handouts,
    pages,
    places,
    showing,
    sightings,
)
from refscreen.actions.map import map_making, mapping
from refscreen.actions.people import burial, faces, overrides, roster, whereabouts
from refscreen.actions.places import groups, regrouping
from refscreen.actions.show import screen
from refscreen.actions.time import turn_order
from refscreen.engine.action import AnyAction
from refscreen.engine.module import Module

HEALING = Module(actions=(overrides.heal, overrides.lower))
"""For the games whose bars are whole numbers."""

MAP = Module(actions=(*mapping.ACTIONS, *map_making.ACTIONS, places.situate))
"""For the games that have a hex map."""

PLACES = Module(actions=(*whereabouts.ACTIONS, *groups.ACTIONS), handlers=(regrouping.tidy_up,))
"""Whereabouts and a split party, for the games that have a map and answer `CatchingUp`."""

BURIAL = Module(actions=(burial.bury,), handlers=(burial.offer_rest, burial.offer_rest_again))
"""For the games whose dead are mourned, and are not left on the table as figures."""


def _preparing() -> tuple[AnyAction, ...]:
    from refscreen.actions import own_things
    from refscreen.actions.adventures.importing import import_adventure
    from refscreen.actions.journal import factions, importing, rulings
    from refscreen.actions.show import look, scenery

    return (
        own_things.own,
        own_things.disown,
        *look.ACTIONS,
        *scenery.ACTIONS,
        *factions.ACTIONS,
        *rulings.ACTIONS,
        *importing.ACTIONS,
        import_adventure,
    )


EVERY_GAME = Module(
    actions=(
        overrides.set_values,
        overrides.condition,
        overrides.clear,
        roster.rename,
        roster.describe,
        faces.face,
        faces.portrait,
        roster.switch_side,
        roster.bench,
        roster.unbench,
        secrets.hide,
        secrets.reveal,
        secrets.alias,
        secrets.note,
        roster.remove,
        turn_order.move,
        overrides.set_clock,
        tables.roll,
        tables.shuffle,
        tables.carry,
        *screen.ACTIONS,
        *interludes.ACTIONS,
        *pages.ACTIONS,
        *evenings.ACTIONS,
        *handouts.ACTIONS,
        *showing.ACTIONS,
        *agenda.ACTIONS,
        overrides.choose_roller,
        *house_rules.ACTIONS,
    ),
    rare_actions=_preparing,
    handlers=(
        coming_due.follow_the_clock,
        coming_due.follow_a_jump,
        agenda.offer_what_follows,
        sightings.catch_up,
        interludes.give_way_to_play,
        interludes.take_the_card_away,
        interludes.clear_the_last_evening,
        interludes.outlast_the_meeting,
        faces.settle_before,
        faces.settle_after,
    ),
    next_due=coming_due.next_due,
)

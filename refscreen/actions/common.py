"""The actions that every game has."""

from refscreen.actions import notebook, overrides, roster, secrets, tables, turn_order

ACTIONS = (
    overrides.set_values,
    overrides.heal,
    overrides.lower,
    overrides.condition,
    overrides.clear,
    roster.rename,
    roster.describe,
    roster.portrait,
    roster.side,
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
    secrets.announce,
    notebook.ruling,
    notebook.forget,
    overrides.choose_roller,
)

"""The actions that every game has."""

from refscreen.actions import notebook, odds, overrides, roster, screen, secrets, tables, turn_order

VALUE_ACTIONS = (overrides.heal, overrides.lower)
"""For the games whose bars are whole numbers."""

ACTIONS = (
    overrides.set_values,
    overrides.condition,
    overrides.clear,
    roster.rename,
    roster.describe,
    roster.portrait,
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
    odds.odds,
    *screen.ACTIONS,
    notebook.ruling,
    notebook.forget,
    overrides.choose_roller,
)

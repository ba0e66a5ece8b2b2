"""The menus of an open campaign. Every action has an entry, made from its definition."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from refscreen.actions import groups, turn_order
from refscreen.engine.action import AnyAction, Menu
from refscreen.model.call import Call
from refscreen.ui import keys
from refscreen.ui.broadcast import CURTAINS
from refscreen.ui.panels.screen_controls import placings
from refscreen.ui.shell.workspace import Workspace
from refscreen.ui.widgets.basics import literal, tooltip
from refscreen.ui.widgets.controls import add_entry, fill_menu, live_menu

_MOST_NUMBERED = 9


def campaign_menus(workspace: Workspace) -> list[QMenu]:
    menus = [_edit_menu(workspace)]
    for title in get_args(Menu):
        if actions := [each for each in workspace.desk.game.actions.values() if each.menu == title]:
            menu = QMenu(title, workspace)
            if own := _OWN_ENTRIES.get(title):
                own(menu, workspace)
                menu.addSeparator()
            _add_actions(menu, workspace, actions)
            menus.append(menu)
    return menus


def _edit_menu(workspace: Workspace) -> QMenu:
    menu = QMenu("Edit", workspace)
    desk = workspace.desk
    undo = add_entry(menu, "Undo", desk.undo, "undo")
    redo = add_entry(menu, "Redo", desk.redo, "redo")
    add_entry(menu, "History", workspace.history.go_to)
    menu.addSeparator()
    add_entry(menu, "Type a command", workspace.strip.command.begin, "command")
    add_entry(menu, "Take an offer from the log", workspace.log.list_offers, "offers")
    add_entry(menu, "Search the log", workspace.log.go_to, "log")
    fill_menu(menu, workspace.log.exports(), workspace.desk.trigger)

    def name_steps() -> None:
        undo.setText(literal(f"Undo {desk.undo_title}".strip()))
        redo.setText(literal(f"Redo {desk.redo_title}".strip()))

    menu.aboutToShow.connect(name_steps)
    return menu


def _creature_entries(menu: QMenu, workspace: Workspace) -> None:
    add_entry(menu, "Add from the list", workspace.tracker.open_add, "add")


def _group_entries(menu: QMenu, workspace: Workspace) -> None:
    cut = workspace.strip.groups.cut_to_next
    entry = add_entry(menu, "Cut to the next group", cut, "next group")
    _mark_obstacles(menu, workspace, {entry: groups.focus})


def _map_entries(menu: QMenu, workspace: Workspace) -> None:
    if workspace.map:
        if workspace.desk.overland.one_watch:
            add_entry(menu, "Travel one watch", workspace.map.travel, "travel")
        fill_menu(menu, workspace.map.exports(), workspace.desk.trigger)


def _table_entries(menu: QMenu, workspace: Workspace) -> None:
    add_entry(menu, "Find a table", workspace.tables.go_to, "tables")
    fill_menu(menu, workspace.tables.shelf.additions(), workspace.desk.trigger)


def _player_entries(menu: QMenu, workspace: Workspace) -> None:
    broadcast = workspace.broadcast
    add_entry(menu, "Player screen", broadcast.window.open, "players")
    monitors = QMenu("Put it on", menu)
    menu.addMenu(live_menu(monitors, partial(placings, broadcast), workspace.desk.trigger))
    add_entry(menu, "Preview", workspace.screen_panel.go_to)
    add_entry(menu, "Stream overlay…", workspace.screen_panel.open_overlay)
    menu.addSeparator()
    # The broadcast watches for these keys itself, so here they are only named.
    curtains = {
        what: add_entry(menu, f"{what.title()}\t{keys.hint(what)}", partial(broadcast.toggle, what))
        for what in CURTAINS
    }

    def tick_curtains() -> None:
        for what, entry in curtains.items():
            entry.setCheckable(True)
            entry.setChecked(broadcast.is_down(what))

    menu.aboutToShow.connect(tick_curtains)


_OWN_ENTRIES: dict[Menu, Callable[[QMenu, Workspace], None]] = {
    "Creatures": _creature_entries,
    "Groups": _group_entries,
    "Map": _map_entries,
    "Table": _table_entries,
    "Players": _player_entries,
}
"""The window's own, which stand above the actions."""


def _add_action(menu: QMenu, workspace: Workspace, action: AnyAction) -> QAction:
    desk = workspace.desk
    call = Call(action.name)
    start: Callable[[], object]
    if action.name == turn_order.next_turn.name:
        start = workspace.tracker.go_on
    elif action.page:
        start = partial(desk.page_wanted.emit, action.page, None)
    elif action.asks:
        start = partial(workspace.strip.command.begin, f"{action.name} ")
    else:
        start = partial(desk.ask if action.params else desk.do, call)
    key = action.name if action.name in keys.SHORTCUTS and not action.params else ""
    title = f"{action.title}…" if action.params else action.title
    return add_entry(menu, title, start, key)


def _add_actions(menu: QMenu, workspace: Workspace, actions: list[AnyAction]) -> None:
    entries = {_add_action(menu, workspace, action): action for action in actions}
    _mark_obstacles(menu, workspace, entries)


def _mark_obstacles(menu: QMenu, workspace: Workspace, entries: dict[QAction, AnyAction]) -> None:
    def mark_obstacles(showing: bool) -> None:
        """Disables the entries that would be refused, and says why in their tips.

        It does so only while the menu is open, so that a shortcut still gets its refusal.
        """
        for entry, action in entries.items():
            obstacle = action.why_not(workspace.desk.campaign)
            entry.setEnabled(not (obstacle and showing))
            entry.setToolTip(tooltip(obstacle or action.plain_help))

    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(partial(mark_obstacles, True))
    menu.aboutToHide.connect(partial(mark_obstacles, False))


def add_panels(menu: QMenu, workspace: Workspace) -> None:
    """The View menu's entries. Each brings a panel forward, even one that was closed."""
    named = {workspace.tracker: "tracker", workspace.nerves: "nerves"}
    for panel in workspace.panels:
        entry = add_entry(menu, panel.windowTitle(), panel.go_to, named.get(panel, ""))
        if panel in workspace.middle[:_MOST_NUMBERED]:
            entry.setShortcut(f"Ctrl+{workspace.middle.index(panel) + 1}")
    menu.addSeparator()
    odds = add_entry(menu, "Show odds", workspace.desk.switch_odds)
    odds.setCheckable(True)
    odds.setChecked(workspace.desk.shows_odds)
    add_entry(menu, "Reset the layout", workspace.reset_layout)
    menu.addSeparator()

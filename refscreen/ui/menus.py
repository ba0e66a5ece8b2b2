"""The menus of an open campaign. Every action has an entry, made from its definition."""

from functools import partial
from typing import get_args

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from refscreen.engine.action import Action, Menu
from refscreen.ui.broadcast import KEYS
from refscreen.ui.desk import Desk
from refscreen.ui.panels.screen_controls import key_name, placings
from refscreen.ui.widgets.basics import literal, tooltip
from refscreen.ui.widgets.controls import add_entry, fill_menu
from refscreen.ui.workspace import Workspace

_SHORTCUTS = {"next": "Ctrl+Return"}


def campaign_menus(workspace: Workspace) -> list[QMenu]:
    desk = workspace.desk
    menus = [_edit_menu(workspace)]
    for title in get_args(Menu):
        if actions := [each for each in desk.game.actions if each.menu == title]:
            menu = _players_menu(workspace) if title == "Players" else QMenu(title, workspace)
            if title == "Table":
                fill_menu(menu, workspace.tables.shelf.additions(), desk.trigger).addSeparator()
            menus.append(_action_menu(menu, desk, actions))
    return [*menus, _view_menu(workspace)]


def _players_menu(workspace: Workspace) -> QMenu:
    menu, broadcast = QMenu("Players", workspace), workspace.broadcast
    add_entry(menu, "Player screen", broadcast.window.open).setShortcut("Ctrl+P")
    monitors = QMenu("Put it on", menu)
    menu.addMenu(monitors)
    add_entry(menu, "Preview", partial(workspace.screen_panel.open_at, ()))
    add_entry(menu, "Stream overlay…", workspace.screen_panel.open_overlay)
    menu.addSeparator()
    curtains = {
        what: add_entry(menu, f"{what.title()}\t{key_name(what)}", partial(broadcast.toggle, what))
        for what in KEYS
    }
    menu.addSeparator()

    def bring_up_to_date() -> None:
        monitors.clear()
        fill_menu(monitors, placings(broadcast), workspace.desk.trigger)
        for what, entry in curtains.items():
            entry.setCheckable(True)
            entry.setChecked(broadcast.is_down(what))

    menu.aboutToShow.connect(bring_up_to_date)
    return menu


def _edit_menu(workspace: Workspace) -> QMenu:
    menu, desk = QMenu("Edit", workspace), workspace.desk
    undo = add_entry(menu, "Undo", partial(desk.do, "undo"))
    undo.setShortcut(QKeySequence.StandardKey.Undo)
    redo = add_entry(menu, "Redo", partial(desk.do, "redo"))
    redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
    add_entry(menu, "History", partial(workspace.history.open_at, ()))
    menu.addSeparator()
    add_entry(menu, "Type a command", workspace.strip.command.begin).setShortcut("Ctrl+K")

    def name_steps() -> None:
        undo.setText(literal(f"Undo {desk.session.undo_title}".strip()))
        redo.setText(literal(f"Redo {desk.session.redo_title}".strip()))

    menu.aboutToShow.connect(name_steps)
    return menu


def _action_menu(menu: QMenu, desk: Desk, actions: list[Action]) -> QMenu:
    entries: dict[QAction, Action] = {}
    for action in (each for each in actions if each.page or not each.asks):
        words = tuple(action.name.split())
        start = partial(desk.ask, words) if action.params else partial(desk.do, *words)
        start = partial(desk.page_wanted.emit, action.page, ()) if action.page else start
        entry = add_entry(menu, action.title + "…" * bool(action.params), start)
        entry.setShortcut(_SHORTCUTS.get(action.name, ""))
        entries[entry] = action

    def mark_obstacles(showing: bool) -> None:
        """Only while the menu is open, so that a shortcut still gets its refusal."""
        for entry, action in entries.items():
            obstacle = action.obstacle(desk.campaign)
            entry.setEnabled(not (obstacle and showing))
            entry.setToolTip(tooltip(obstacle or action.help.replace("`", "")))

    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(partial(mark_obstacles, True))
    menu.aboutToHide.connect(partial(mark_obstacles, False))
    return menu


def _view_menu(workspace: Workspace) -> QMenu:
    menu = QMenu("View", workspace)
    for panel in workspace.panels:
        menu.addAction(panel.toggleViewAction())
    menu.addSeparator()
    odds = add_entry(menu, "Show odds", workspace.desk.switch_odds)
    odds.setCheckable(True)
    odds.setChecked(workspace.desk.shows_odds)
    add_entry(menu, "Reset the layout", workspace.reset_layout)
    return menu

"""The menus of an open campaign. Every action has an entry, made from its definition."""

from functools import partial
from typing import get_args

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from refscreen.engine.action import Action, Menu
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import literal, tooltip
from refscreen.ui.widgets.controls import add_entry
from refscreen.ui.workspace import Workspace

_SHORTCUTS = {"next": "Ctrl+Return"}


def campaign_menus(workspace: Workspace) -> list[QMenu]:
    desk = workspace.desk
    menus = [_edit_menu(workspace)]
    for title in get_args(Menu):
        if actions := [each for each in desk.game.actions if each.menu == title]:
            menus.append(_action_menu(QMenu(title, workspace), desk, actions))
    return menus


def _edit_menu(workspace: Workspace) -> QMenu:
    menu, desk = QMenu("Edit", workspace), workspace.desk
    undo = add_entry(menu, "Undo", partial(desk.do, "undo"))
    undo.setShortcut(QKeySequence.StandardKey.Undo)
    redo = add_entry(menu, "Redo", partial(desk.do, "redo"))
    redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
    menu.addSeparator()
    add_entry(menu, "Type a command", workspace.strip.command.begin).setShortcut("Ctrl+K")

    def name_steps() -> None:
        undo.setText(literal(f"Undo {desk.session.undo_title}".strip()))
        redo.setText(literal(f"Redo {desk.session.redo_title}".strip()))

    menu.aboutToShow.connect(name_steps)
    return menu


def _action_menu(menu: QMenu, desk: Desk, actions: list[Action]) -> QMenu:
    entries: dict[QAction, Action] = {}
    for action in actions:
        words = tuple(action.name.split())
        start = partial(desk.ask, words) if action.params else partial(desk.do, *words)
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


def view_menu(workspace: Workspace, menu: QMenu) -> QMenu:
    menu.addSeparator()
    for panel in workspace.panels:
        menu.addAction(panel.toggleViewAction())
    menu.addSeparator()
    add_entry(menu, "Reset the layout", workspace.reset_layout)
    return menu

"""The menus of an open campaign. An action's entry is made from its definition."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from refscreen.actions.places import groups
from refscreen.actions.time import turn_order
from refscreen.engine.action import AnyAction
from refscreen.model.call import Call
from refscreen.session.change import Aspect
from refscreen.ui import keys
from refscreen.ui.adventures import entries as adventures
from refscreen.ui.broadcast import CURTAINS
from refscreen.ui.panel_list import PANELS, Place
from refscreen.ui.panels.screen.cue_strip import add_cue_entries
from refscreen.ui.panels.screen.screen_controls import placings
from refscreen.ui.shell import menu_plan
from refscreen.ui.shell.workspace import Workspace
from refscreen.ui.widgets.basics import literal, tooltip
from refscreen.ui.widgets.controls import add_entry, fill_menu, fill_when_first_opened, live_menu
from refscreen.ui.widgets.docks.panel import Panel

_MOST_NUMBERED = 9
_OF_PLAY = ("People", "Fight", "Time", "World", "Players")
_ACTIONS_WITH_KEYS = ("next", "end fight")


def campaign_menus(workspace: Workspace) -> list[QMenu]:
    """The menus between Campaign and View."""
    _make_keyed_entries(workspace)
    return [_edit_menu(workspace), *(_menu_of_play(workspace, title) for title in _OF_PLAY)]


def _make_keyed_entries(workspace: Workspace) -> None:
    """Makes the entries whose keys must work before their menus have been filled."""
    desk = workspace.desk
    entries: dict[str, tuple[str, Callable[[], object]]] = {
        "add": ("Add from the list", workspace.tracker.open_add),
        "tables": ("Find a table", workspace.tables.go_to),
        "players": ("Player screen", workspace.broadcast.window.open),
    }
    if desk.game.action(groups.focus.name):
        entries["next group"] = "Cut to the next group", workspace.strip.groups.cut_to_next
    if workspace.map and desk.overland.one_watch:
        entries["travel"] = "Travel one watch", workspace.map.travel
    for name in _ACTIONS_WITH_KEYS:
        if action := desk.game.action(name):
            entries[name] = action.title, _starter(workspace, action)
    for key, (title, start) in entries.items():
        workspace.keyed_entries[key] = add_entry(workspace, title, start, key)


def _add_keyed(menu: QMenu, workspace: Workspace, key: str) -> QAction:
    entry = workspace.keyed_entries[key]
    menu.addAction(entry)
    return entry


def _menu_of_play(workspace: Workspace, title: str) -> QMenu:
    menu = QMenu(title, workspace)
    # macOS would leave an empty menu out of the bar.
    menu.addAction("…")

    def fill() -> None:
        menu.clear()
        if title == "Players":
            _player_entries(menu, workspace)
        add_sections(menu, workspace, title)

    fill_when_first_opened(menu, fill)
    return menu


def add_sections(menu: QMenu, workspace: Workspace, title: str) -> None:
    """Adds the sections that the plan gives the menu with that title."""
    after_submenu = False
    for section, actions in menu_plan.arranged(workspace.desk.game).items():
        if section.menu != title:
            continue
        if not (section.submenu and after_submenu):
            menu.addSeparator()
        if section.submenu:
            submenu = _add_submenu(menu, section.submenu)
            fill = partial(_add_section, submenu, workspace, section, actions)
            fill_when_first_opened(submenu, fill)
        else:
            _add_section(menu, workspace, section, actions)
        after_submenu = section.submenu is not None


def _add_section(
    menu: QMenu, workspace: Workspace, section: menu_plan.Section, actions: list[AnyAction]
) -> None:
    if own := _OWN_ENTRIES.get(section):
        own(menu, workspace)
        if section.submenu:
            menu.addSeparator()
    entries = {_add_action(menu, workspace, action): action for action in actions}
    _mark_obstacles(menu, workspace, entries)


def _add_submenu(menu: QMenu, title: str) -> QMenu:
    submenu = QMenu(title, menu)
    menu.addMenu(submenu)
    submenu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
    return submenu


def _edit_menu(workspace: Workspace) -> QMenu:
    menu = QMenu("Edit", workspace)
    desk = workspace.desk
    undo = add_entry(menu, "Undo", desk.undo, "undo")
    redo = add_entry(menu, "Redo", desk.redo, "redo")
    add_entry(menu, "Correct a die", workspace.log.correct_a_die, "amend")
    add_entry(menu, "History", workspace.history.go_to)
    menu.addSeparator()
    add_entry(menu, "Find anything, or do it", workspace.strip.command.begin, "command")
    add_entry(menu, "Jot in the log", desk.jot_wanted.emit, "jot")
    add_entry(menu, "Take an offer from the log", workspace.log.list_offers, "offers")
    add_entry(menu, "Search the log", workspace.log.go_to, "log")
    fill_menu(menu, workspace.log.exports(), workspace.desk.trigger)

    def name_steps() -> None:
        undo.setText(literal(f"Undo {desk.undo_title}".strip()))
        redo.setText(literal(f"Redo {desk.redo_title}".strip()))

    menu.aboutToShow.connect(name_steps)
    return menu


def _adventure_entries(menu: QMenu, workspace: Workspace) -> None:
    fill_menu(menu, list(adventures.controls(workspace.desk)), workspace.desk.trigger)


def _creature_entries(menu: QMenu, workspace: Workspace) -> None:
    _add_keyed(menu, workspace, "add")


def _group_entries(menu: QMenu, workspace: Workspace) -> None:
    entry = _add_keyed(menu, workspace, "next group")
    _mark_obstacles(menu, workspace, {entry: groups.focus})


def _travel_entries(menu: QMenu, workspace: Workspace) -> None:
    if "travel" in workspace.keyed_entries:
        _add_keyed(menu, workspace, "travel")


def _map_entries(menu: QMenu, workspace: Workspace) -> None:
    if workspace.map:
        fill_menu(menu, workspace.map.exports(), workspace.desk.trigger)


def _site_entries(menu: QMenu, workspace: Workspace) -> None:
    if workspace.site:
        live_menu(_add_submenu(menu, "New site"), workspace.site.new_sites, workspace.desk.trigger)


def _table_entries(menu: QMenu, workspace: Workspace) -> None:
    _add_keyed(menu, workspace, "tables")
    fill_menu(menu, workspace.tables.shelf.additions(), workspace.desk.trigger)


def _player_entries(menu: QMenu, workspace: Workspace) -> None:
    broadcast = workspace.broadcast
    _add_keyed(menu, workspace, "players")
    monitors = QMenu("Put it on", menu)
    menu.addMenu(live_menu(monitors, partial(placings, broadcast), workspace.desk.trigger))
    add_entry(menu, "Look…", workspace.screen_panel.open_look)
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
    add_cue_entries(menu, workspace.desk)


_OWN_ENTRIES: dict[menu_plan.Section, Callable[[QMenu, Workspace], None]] = {
    menu_plan.ADVENTURES: _adventure_entries,
    menu_plan.ADDING: _creature_entries,
    menu_plan.GROUPS: _group_entries,
    menu_plan.TRAVEL: _travel_entries,
    menu_plan.MAP: _map_entries,
    menu_plan.SITES: _site_entries,
    menu_plan.TABLES: _table_entries,
}
"""The window's own, which stand above the actions."""


def _starter(workspace: Workspace, action: AnyAction) -> Callable[[], object]:
    """What a click on the action's entry does."""
    desk = workspace.desk
    if action.name == turn_order.next_turn.name:
        return workspace.tracker.go_on
    if action.page:
        return partial(desk.page_wanted.emit, action.page, None)
    if action.asks:
        return partial(workspace.strip.command.begin, f"{action.name} ")
    return partial(desk.ask if action.params else desk.do, Call(action.name))


def _add_action(menu: QMenu, workspace: Workspace, action: AnyAction) -> QAction:
    if action.name in _ACTIONS_WITH_KEYS:
        return _add_keyed(menu, workspace, action.name)
    title = f"{action.title}…" if action.params else action.title
    return add_entry(menu, title, _starter(workspace, action))


def _mark_obstacles(menu: QMenu, workspace: Workspace, entries: dict[QAction, AnyAction]) -> None:
    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(partial(_grey, workspace, entries, True))
    menu.aboutToHide.connect(partial(_grey, workspace, entries, False))


def _grey(workspace: Workspace, entries: dict[QAction, AnyAction], showing: bool) -> None:
    """Disables the entries that would be refused, and says why in their tips.

    Those that the house rules switch off are hidden. Both last only while their menu is
    showing, so that a shortcut still gets its refusal.
    """
    for entry, action in entries.items():
        obstacle = action.why_not(workspace.desk.campaign)
        is_off = action.name in workspace.desk.game.switched_off
        entry.setVisible(not (is_off and showing))
        entry.setEnabled(not (obstacle and showing))
        entry.setToolTip(tooltip(obstacle or action.plain_help))


def _numbered(workspace: Workspace) -> list[Panel]:
    """The middle's panels in the order of their keys: each tab's first, then the other parts."""
    firsts: dict[str, Panel] = {}
    for panel in workspace.middle:
        firsts.setdefault(PANELS[panel.id].under or panel.id, panel)
    others = [each for each in workspace.middle if each not in firsts.values()]
    return [*firsts.values(), *others][:_MOST_NUMBERED]


def _number(workspace: Workspace, entries: dict[Panel, QAction]) -> None:
    """Gives the middle's entries their keys, which go by the tabs that there are."""
    numbered = _numbered(workspace)
    for panel, entry in entries.items():
        entry.setShortcut(f"Ctrl+{numbered.index(panel) + 1}" if panel in numbered else "")


def _show_if_in_use(entry: QAction, panel: Panel) -> None:
    entry.setVisible(panel.is_in_use)


def _offer_nerves(entry: QAction, workspace: Workspace) -> None:
    entry.setVisible(workspace.nerves.is_on_offer)


def add_panels(menu: QMenu, workspace: Workspace) -> None:
    """The View menu's entries. Each brings a panel forward, even one that was closed."""
    named = {workspace.tracker: "tracker", workspace.nerves: "nerves"}
    entries = {}
    holders: dict[str | None, QMenu] = {None: menu}
    for panel in workspace.panels:
        under = PANELS[panel.id].under
        if under and under not in holders:
            holders[under] = _add_submenu(menu, under)
        entry = add_entry(holders[under], panel.windowTitle(), panel.go_to, named.get(panel, ""))
        panel.windowTitleChanged.connect(entry.setText)
        if PANELS[panel.id].place is Place.MIDDLE:
            entries[panel] = entry
        if panel in (workspace.tracker, workspace.middle[-1]):
            menu.addSeparator()
        if panel is workspace.nerves:
            workspace.desk.follow(entry, Aspect.RULES, partial(_offer_nerves, entry, workspace))
            _offer_nerves(entry, workspace)
    _number(workspace, entries)
    for panel, entry in entries.items():
        panel.came_or_went.connect(partial(_number, workspace, entries))
        if panel.id in ("Ranges", "Projects"):
            panel.came_or_went.connect(partial(_show_if_in_use, entry, panel))
            _show_if_in_use(entry, panel)
    menu.addSeparator()
    odds = add_entry(menu, "Show odds", workspace.desk.odds.switch)
    odds.setCheckable(True)
    odds.setChecked(workspace.desk.odds.are_shown)
    add_entry(menu, "Reset the layout", workspace.reset_layout)
    menu.addSeparator()

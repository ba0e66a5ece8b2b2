"""The menus that the window has even with no campaign open: Campaign, View and Help."""

from functools import partial

from PySide6.QtCore import QUrl
from PySide6.QtGui import (
    QAction,
    QDesktopServices,
)
from PySide6.QtWidgets import QMenu, QWidget

from refscreen.games.catalogue import GAMES
from refscreen.ui.journal.more import vault_entries
from refscreen.ui.shell import menus
from refscreen.ui.shell.help import show_credits, show_keys
from refscreen.ui.shell.host import Host
from refscreen.ui.shell.opener import Opener
from refscreen.ui.shell.workspace import Workspace
from refscreen.ui.theme import appearance, tokens
from refscreen.ui.widgets.controls import add_entry, fill_when_first_opened, live_menu


def fill_menu_bar(window: Host, opener: Opener, page: QWidget) -> None:
    """Builds the window's menus. The page owns the menus, so they go when it does."""
    own = menus.campaign_menus(window.workspace) if window.workspace else []
    window.menuBar().clear()
    taken: set[str] = set()
    for menu in (
        _file_menu(window, opener, page),
        *own,
        _view_menu(window, page),
        _help_menu(window, page),
    ):
        letter = next(each for each in menu.title() if each.lower() not in taken)
        taken.add(letter.lower())
        menu.setTitle(menu.title().replace(letter, f"&{letter}", 1))
        window.menuBar().addMenu(menu)


def _view_menu(window: Host, page: QWidget) -> QMenu:
    menu = QMenu("View", page)
    look = tokens.current()
    if window.workspace:
        menus.add_panels(menu, window.workspace)
    looks = QMenu("Appearance", menu)
    menu.addMenu(
        live_menu(looks, lambda: appearance.controls(look, window.room(), window.apply_look))
    )
    add_entry(
        menu, "Larger text", partial(window.apply_look, appearance.stepped(look, 1)), "larger"
    )
    add_entry(
        menu, "Smaller text", partial(window.apply_look, appearance.stepped(look, -1)), "smaller"
    )
    return menu


def _help_menu(window: Host, page: QWidget) -> QMenu:
    menu = QMenu("Help", page)
    game = window.workspace.desk.game if window.workspace else None
    add_entry(menu, "Keys", partial(show_keys, window, game), "keys")
    about = add_entry(menu, "About and credits", partial(show_credits, window))
    about.setMenuRole(QAction.MenuRole.AboutRole)
    return menu


def _insert_sections(menu: QMenu, workspace: Workspace, before: QAction) -> None:
    count = len(menu.actions())
    menus.add_sections(menu, workspace, "Campaign")
    menu.insertActions(before, menu.actions()[count:])


def _file_menu(window: Host, opener: Opener, page: QWidget) -> QMenu:
    menu = QMenu("Campaign", page)
    for game in GAMES.values():
        add_entry(menu, f"New: {game.title}", partial(opener.new_campaign, game.id))
    add_entry(menu, "Open…", opener.browse, "open")
    if window.workspace:
        insert = partial(_insert_sections, menu, window.workspace, menu.addSeparator())
        fill_when_first_opened(menu, insert)
        path = window.workspace.desk.path
        folder = QUrl.fromLocalFile(path.parent)
        desk = window.workspace.desk
        notes = QMenu("Markdown notes", menu)
        menu.addMenu(live_menu(notes, partial(vault_entries, desk), desk.trigger))
        add_entry(menu, "Save a copy…", opener.save_copy)
        add_entry(menu, "Play on in a copy…", opener.play_in_a_copy)
        add_entry(menu, "Restore a backup…", partial(opener.offer_backups, path))
        choose = add_entry(menu, "Choose between two copies…", opener.choose_between_copies)
        menu.aboutToShow.connect(lambda: choose.setVisible(opener.has_two_copies))
        add_entry(menu, "Show its folder", partial(QDesktopServices.openUrl, folder))
        add_entry(menu, "Close, and see recent campaigns", window.show_welcome)
    menu.addSeparator()
    add_entry(menu, "Quit", window.close, "quit").setMenuRole(QAction.MenuRole.QuitRole)
    return menu

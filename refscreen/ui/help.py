"""The Help menu's dialogs: the sheet of keys, and the credits."""

from collections.abc import Iterable

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from refscreen import __version__, folders
from refscreen.ui import keys, theme
from refscreen.ui.widgets.basics import label
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.layouts import STRETCH, column, row


def _sections(titles: Iterable[str]) -> QLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(theme.size("pad"))
    grid.setVerticalSpacing(2)
    for title in titles:
        grid.addWidget(label(title.upper(), "caption"), grid.rowCount(), 0, 1, 2)
        for key in keys.SHEET[title]:
            line = grid.rowCount()
            grid.addWidget(label(keys.spelled(key.keys), "strong"), line, 0)
            grid.addWidget(label(key.does), line, 1)
        grid.setRowMinimumHeight(grid.rowCount(), theme.size("tight"))
    return column(grid, STRETCH, gap="")


def show_keys(parent: QWidget) -> None:
    dialog, (first, *rest) = Dialog(parent, "Keys"), keys.SHEET
    dialog.lay_out(row(_sections([first]), _sections(rest), gap="wide"))
    dialog.open()


def show_credits(parent: QWidget) -> None:
    dialog = Dialog(parent, "About Refscreen", f"Version {__version__}")
    text = label((folders.RESOURCES / "about.txt").read_text("utf-8").strip(), wrap=True)
    text.setFixedWidth(theme.scaled(460))
    dialog.lay_out(text)
    dialog.open()

"""Dresses the application in a theme: fonts, palette, style sheet and icon."""

from functools import cache
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from refscreen.base import folders
from refscreen.ui.theme import icons, tokens

_Role = QPalette.ColorRole
_PALETTE = {
    _Role.Window: "panel",
    _Role.WindowText: "text",
    _Role.Base: "well",
    _Role.AlternateBase: "card",
    _Role.Text: "text",
    _Role.PlaceholderText: "quiet",
    _Role.Button: "button",
    _Role.ButtonText: "text",
    _Role.Highlight: "accent",
    _Role.HighlightedText: "on_accent",
    _Role.Link: "accent_text",
}
_SHEET_ICONS = {
    "chevron_down": ("chevron-down", "text"),
    "chevron_down_on_accent": ("chevron-down", "on_accent"),
    "chevron_down_faint": ("chevron-down", "faint"),
    "chevron_up": ("chevron-up", "text"),
    "chevron_right": ("chevron-right", "text"),
    "check": ("check", "accent_text"),
    "check_on_accent": ("check", "on_accent"),
}


def apply_theme(look: tokens.Look) -> None:
    """Styles the whole application. Widgets that exist already keep their old icons and sizes."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    if application.styleSheet() and look == tokens.current():
        return
    tokens.use(look)
    _load_fonts()
    application.setStyle("Fusion")
    application.styleHints().setColorScheme(Qt.ColorScheme[look.theme.title()])
    application.setFont(tokens.font())
    palette = QPalette(tokens.colour("button"), tokens.colour("panel"))
    for role, token in _PALETTE.items():
        palette.setColor(role, tokens.colour(token))
    application.setPalette(palette)
    sheet = Template((folders.RESOURCES / "style.qss").read_text("utf-8"))
    application.setStyleSheet(sheet.substitute(tokens.tokens() | _sheet_icons(look.theme)))
    application.setWindowIcon(icons.application_icon())


@cache
def _load_fonts() -> None:
    for path in sorted((folders.RESOURCES / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(path))


@cache
def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="refscreen-")


def _sheet_icons(theme_name: str) -> dict[str, str]:
    """Writes out the tinted icons, and returns their paths: a style sheet reads only files."""
    paths = {token: Path(_scratch().name) / f"{theme_name}-{token}.svg" for token in _SHEET_ICONS}
    for token, path in paths.items():
        path.write_bytes(icons.svg(*_SHEET_ICONS[token]))
    return {token: path.as_posix() for token, path in paths.items()}

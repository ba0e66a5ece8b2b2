"""The page shown when no campaign is open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QPushButton

from refscreen.engine.game import Listing
from refscreen.games.catalogue import GAMES
from refscreen.session import recent
from refscreen.ui.theme import icons, tokens
from refscreen.ui.widgets.basics import Elided, button, label
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row, weighted
from refscreen.ui.widgets.picker import Pick, Picker

UNOFFICIAL = (
    "An unofficial aid, and no substitute for the rulebooks. The Help menu credits their authors."
)


class CampaignOpener(Protocol):
    """What the welcome page's buttons call."""

    def new_campaign(self, game: str) -> None: ...
    def start_adventure(self) -> None: ...
    def open_sample(self, game: str) -> None: ...
    def open_campaign(self, path: Path) -> None: ...
    def browse(self) -> None: ...


def _picture(icon: QIcon, pixels: int) -> QLabel:
    shown = label()
    shown.setPixmap(icon.pixmap(pixels))
    return shown


def _tile(title: str, detail: str, icon: str, on_click: Callable[[], object]) -> QPushButton:
    tile = button("", on_click, role="tile")
    tile.setAccessibleName(title)
    words = column(STRETCH, Elided(title, "strong"), Elided(detail, "quiet"), STRETCH, gap="")
    layout = row(
        _picture(icons.icon(icon, "accent_text"), tokens.scaled(26)), words, margin="pad", gap="pad"
    )
    layout.setStretch(1, 1)
    tile.setLayout(layout)
    tile.setProperty("tall", True)
    return tile


def _game_row(opener: CampaignOpener, game: Listing) -> QLayout:
    new = _tile(
        game.title, f"New campaign · {game.credit}", "plus", partial(opener.new_campaign, game.id)
    )
    new.setAccessibleName(f"New: {game.title}")
    sample = button(
        "Sample",
        partial(opener.open_sample, game.id),
        "play",
        "tile",
        "Open a campaign that is under way",
    )
    sample.setAccessibleName(f"Sample: {game.title}")
    sample.setProperty("tall", True)
    sample.setFixedWidth(tokens.scaled(96))
    return weighted(row(new, sample), 1)


class Welcome(QFrame):
    """The page from which a campaign, the adventure or a sample is started or opened."""

    def __init__(self, opener: CampaignOpener) -> None:
        super().__init__()
        self.setObjectName("welcome")
        self._opener = opener
        self._recent = list(recent.campaigns())
        games = [_game_row(opener, game) for game in GAMES.values()]
        browse = _tile("Open a campaign…", "From a .refscreen file", "folder-open", opener.browse)
        adventure = _tile(
            "Play Milking Time",
            "New here? A ready evening of The Dead Are Coming that teaches the program",
            "map-marker-path",
            opener.start_adventure,
        )
        start = column(label("Start", "title"), adventure, *games, browse, STRETCH)
        self.recent = Picker("Recent campaigns")
        self.recent.fill([_pick(each) for each in self._recent])
        self.recent.picked.connect(self._open_recent)
        none_yet = label(
            "Start a campaign, or try a sample.\nEach is saved as you play, and listed here.",
            "quiet",
            wrap=True,
        )
        none_yet.setAlignment(Qt.AlignmentFlag.AlignCenter)
        shelf = frame(column(self.recent if self._recent else none_yet, margin="gap"), "panel")
        lately = column(label("Recent", "title"), shelf)
        lately.setStretch(1, 1)
        halves = row(start, lately, gap="wide")
        weighted(halves, 8, 5)
        name = column(
            label("Refscreen", "banner"),
            label("The referee's screen for zombie survival games"),
            gap="",
        )
        banner = row(
            _picture(icons.application_icon(), tokens.scaled(104)), name, STRETCH, gap="wide"
        )
        page = frame(column(banner, halves, label(UNOFFICIAL, "quiet", wrap=True), gap="wide"))
        page.setFixedWidth(tokens.scaled(900))
        self.setLayout(column(STRETCH, row(STRETCH, page, STRETCH), STRETCH, margin="wide"))

    def _open_recent(self, at: int) -> None:
        self._opener.open_campaign(self._recent[at].path)


def _pick(campaign: recent.Recent) -> Pick:
    played = f"{campaign.played:%d %b %Y}" if campaign.played else "out of reach"
    return Pick(campaign.title or campaign.path.stem, played, "history", str(campaign.path))

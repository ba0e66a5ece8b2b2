"""What the main window offers to its opener and its menus."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QMainWindow

from refscreen.session.session import Session
from refscreen.ui.broadcast import Broadcast
from refscreen.ui.shell.workspace import Workspace
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.toast import Toast


class Host(QMainWindow):
    """A window that holds one page at a time, and can show a message over it."""

    workspace: Workspace | None = None
    session: Session | None = None
    """The open campaign. Panels reach it only through the workspace's desk."""
    broadcast: Broadcast
    toast: Toast

    def room(self) -> QSize:
        return self.screen().availableSize()

    def say(self, text: str) -> None:
        self.toast.say(text)

    def tell(self, news: str) -> None:
        """Shows news that is no failure, where `say` shows failures."""
        self.toast.say(news, role="ask")

    def show_welcome(self) -> None:
        """Closes any campaign, and shows the welcome page."""
        raise NotImplementedError

    def play(self, session: Session) -> Workspace:
        """Shows a campaign in place of the page that is there."""
        raise NotImplementedError

    def apply_look(self, look: tokens.Look) -> None:
        """Applies a theme and a text size."""
        raise NotImplementedError

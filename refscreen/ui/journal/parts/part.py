"""The base of each kind's part of the page view."""

from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from refscreen.journal.links import Subject
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.layouts import column

S = TypeVar("S", bound=Subject)


class Part(QFrame, Generic[S]):
    """What one kind of page has besides its title and its two texts.

    The page view makes one for each kind, when it first shows that kind. It stands under the title.
    """

    writing_wanted = Signal()
    """Asks for the public text to be opened for writing."""

    public_caption = "What the players may see"
    private_caption = "Only you"
    drafts_public_text = False
    """Whether it shows a draft in place of an empty public text, and starts any writing from it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.before_title = column()
        """For a portrait."""
        self.under_title = column(gap="tight")
        """For a line of facts."""
        self.beside_title = column(gap="tight")
        """For the page's main buttons."""

    def show_page(self, page: S) -> None:
        """Shows a page. It is called again after each change to the campaign or the log."""

"""Copies or prints a handout for one player, and marks that they know."""

from collections.abc import Iterator
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QFont, QGuiApplication, QImage, QTextDocument

from refscreen.actions.journal import keeping, showing
from refscreen.base.phrases import listed
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.journal.public_text import picture_of
from refscreen.model import sides
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.journal import Handout, Page
from refscreen.player import transcript
from refscreen.player.gate import publish_slip
from refscreen.player.public import Slip
from refscreen.ui.desk import Desk
from refscreen.ui.theme import tokens

if TYPE_CHECKING:
    from refscreen.ui.widgets.printing import Printout

_PICTURE_WIDTH = 420


def who_knows(desk: Desk, page: Page) -> str:
    """Whether a handout has been shown, or who has had it as a slip."""
    handout = keeping.about(desk.campaign_as_seen.pages.get(page.id, page), Handout)
    if handout.shown is not None:
        return f"Shown on {Clock(handout.shown)}"
    if handout.known_by:
        names = filter(None, map(desk.campaign.name_of, handout.known_by))
        return f"Known only to {listed(names)}"
    return "Not shown"


def controls(desk: Desk, page: Page) -> Iterator[Control]:
    """A menu for each of the party, ticked for those who have had the slip."""
    handout = keeping.about(page, Handout)
    party = [each for each in desk.campaign.everyone() if sides.in_party(each)]
    for reader in party:
        giver = _Giver(desk, page.id, reader)
        ways = [Control("Copy", on_click=giver.copy)]
        if picture_of(page):
            ways.append(Control("Copy its picture", on_click=giver.copy_picture))
        ways += [
            Control("Print…", on_click=giver.print_out),
            Control("Save as PDF…", on_click=giver.save),
            Control("Only mark it as known", on_click=giver.mark),
        ]
        tick = " ✓" if reader.id in handout.known_by else ""
        yield Control(f"For {reader.name}{tick}", menu=ways)
    if not party:
        yield Control("For one player", obstacle="Nobody is in the party yet.")
    if handout.known_by or handout.shown is not None:
        yield Control("Mark as known to nobody", showing.unslip.call(page))


def document(slip: Slip, picture: QImage) -> QTextDocument:
    """The slip on paper, with a line to cut along."""
    ink = tokens.colour("ink").name()
    image = "" if picture.isNull() else f'<p><img src="part:picture" width="{_PICTURE_WIDTH}"></p>'
    page = QTextDocument()
    page.setDefaultFont(QFont(tokens.sized_font(16)))
    page.addResource(QTextDocument.ResourceType.ImageResource, QUrl("part:picture"), picture)
    page.setHtml(
        f'<body style="color: {ink}"><p><i>For {escape(slip.reader)} only</i></p>'
        f"<h2>{escape(slip.title)}</h2>{image}"
        f'<p style="white-space: pre-wrap">{escape(slip.text)}</p><hr></body>'
    )
    return page


class _Giver:
    """The ways to give one handout to one reader."""

    def __init__(self, desk: Desk, key: int, reader: Creature) -> None:
        self._desk = desk
        self._key = key
        self._reader = reader

    def _slip(self) -> Slip:
        self._desk.flushing.emit()
        campaign = self._desk.campaign
        return publish_slip(campaign, campaign.pages[self._key], self._reader.id)

    def _picture(self, slip: Slip) -> QImage:
        return QImage.fromData(self._desk.picture(slip.picture))

    def _printout(self) -> "Printout":
        # Imported here, since the start has no need of it.
        from refscreen.ui.widgets.printing import Printout

        slip = self._slip()
        page = document(slip, self._picture(slip))
        return Printout(self._desk.docks, self._desk, f"For {slip.reader}", page, self.mark)

    def mark(self) -> None:
        page = self._desk.campaign.pages[self._key]
        self._desk.do(showing.slip.call(page, [ref(self._reader)]))

    def copy(self) -> None:
        QGuiApplication.clipboard().setText(transcript.slip_text(self._slip()))
        self.mark()

    def copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(self._picture(self._slip()))
        self.mark()

    def print_out(self) -> None:
        self._printout().choose_printer()

    def save(self) -> None:
        self._printout().choose_pdf()

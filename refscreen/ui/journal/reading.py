"""Shows one of a page's texts formatted, with links that can be followed."""

import re
from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPoint, QSizeF, Qt, QUrl, Signal
from PySide6.QtGui import QImage, QKeyEvent, QMouseEvent, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QTextBrowser

from refscreen.engine.display import Control
from refscreen.journal import links, markdown
from refscreen.journal.links import Link, Titles
from refscreen.model.hexes import Coord
from refscreen.session.live_text import LiveText, is_live
from refscreen.ui.desk import Desk
from refscreen.ui.journal import making, rendering
from refscreen.ui.journal.rendering import Rendering, Target
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import is_enter
from refscreen.ui.widgets.controls import pop_up

_WIDEST_PICTURE = 300
_MATCHED_BEFORE_A_CLICK = 24
_NEAR_A_LINK = 5
"""Pixels by which a click may miss a link, and still follow it."""
_MARKUP = r"[*_~`\[\]]"
_live_text = lru_cache(maxsize=1)(LiveText)


def place_in_source(source: str, before: str, share: float) -> int:
    """Where in the Markdown a click was, from the words before it and how far down it was."""
    guess = round(share * len(source))
    letters = re.sub(_MARKUP, "", before)
    pattern = f"{_MARKUP}{{0,4}}".join(map(re.escape, letters))
    ends = (match.end() for match in re.finditer(pattern, source))
    return min(ends, key=lambda end: abs(end - guess), default=guess)


def fit_to_text(view: QTextBrowser) -> None:
    """Keeps a view as tall as its text, so that it is the page around it that scrolls."""

    def fit(size: QSizeF) -> None:
        view.setFixedHeight(max(round(size.height()), tokens.size("text_line")) + 2)

    view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    view.document().documentLayout().documentSizeChanged.connect(fit)


class Reading(QTextBrowser):
    """A formatted text. A click away from any link, or Enter, asks to edit it."""

    edit_wanted = Signal(int)
    """Sent with the place in the Markdown at which to start."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.about: int | Coord | None = None
        """The id of the page or the person whose text it is, or its hex."""
        self.site: int | None = None
        """The id of the site that the text is about. Links to its rooms leave its title off."""
        self.open_page: Callable[[int], object] = desk.open_page
        """What a click on a link does with the id that it leads to."""
        self._source = ""
        self._shown: object = None
        self._targets: list[Target] = []
        self._pressed_at = QPoint()
        self.setOpenLinks(False)
        self.setPlaceholderText("Click to write")
        self.viewport().setCursor(Qt.CursorShape.IBeamCursor)
        self.document().setDocumentMargin(0)
        self.document().setIndentWidth(tokens.size("drop"))
        self.document().setUndoRedoEnabled(False)
        self.document().setDefaultStyleSheet(rendering.style_sheet())
        self.anchorClicked.connect(self._follow)
        fit_to_text(self)

    def show_text(self, source: str) -> None:
        """Shows some Markdown. It is laid out again only if it, or what it links to, differs."""
        live = _live_text(self._desk.game) if is_live(self._desk.campaign, self.about) else None
        found = self._found(source)
        if (source, found, live) == self._shown:
            return
        self._shown = (source, found, live)
        self._source = source
        made = Rendering(source, found, live)
        self._targets = made.targets
        self.setHtml(made.html)

    def _found(self, source: str) -> dict[str, str]:
        """The targets of the links that lead somewhere, each with what is shown for it."""
        wanted = {link.target for link in links.find(source)}
        if not wanted:
            return {}
        titles = Titles(self._desk.campaign)
        found = {}
        for target in wanted:
            if subject := titles.resolve(target):
                room = links.as_room(subject)
                found[target] = room.label if room and room.site == self.site else target
        return found

    def loadResource(self, kind: int, address: QUrl | str) -> QImage:
        """Gives a picture that is stored in the campaign, and never anything else."""
        name = markdown.stored_picture(QUrl(address).toString())
        image = QImage.fromData(self._desk.picture(name)) if name else QImage()
        if image.isNull():
            # Given no picture at all, Qt would look for a file of that name.
            image = QImage(1, 1, QImage.Format.Format_ARGB32)
            image.fill(Qt.GlobalColor.transparent)
        image.setDevicePixelRatio(max(1, image.width() / tokens.scaled(_WIDEST_PICTURE)))
        return image

    def _follow(self, address: QUrl) -> None:
        target = self._targets[int(address.toString())]
        if isinstance(target, Link):
            self._open(target)
            return
        control = target.control(self._desk.campaign, self.about)
        if control.menu:
            self._offer(list(control.menu))
        else:
            self._desk.trigger(control)

    def _open(self, link: Link) -> None:
        if subject := Titles(self._desk.campaign).resolve(link.target):
            self.open_page(subject.id)
        else:
            title = link.target.partition("#")[0].strip() or link.target
            self._offer([Control("Make this page, as a:"), *making.entries(self._desk, title)])

    def _offer(self, controls: list[Control]) -> None:
        under = self.viewport().mapToGlobal(self.cursorRect().bottomLeft())
        pop_up(self.window(), under, controls, self._desk.trigger)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Goes by where the press was, since the page may have moved under the pointer."""
        is_on_link = bool(self.anchorAt(self._pressed_at))
        is_click = event.button() == Qt.MouseButton.LeftButton
        super().mouseReleaseEvent(event)
        if is_on_link or not is_click or self.textCursor().hasSelection():
            return
        if address := self._link_near(self._pressed_at):
            self._follow(QUrl(address))
        else:
            self.edit_wanted.emit(self._place_of(self.cursorForPosition(self._pressed_at)))

    def _link_near(self, point: QPoint) -> str:
        """The address of a link that a click has only just missed, if there is one."""
        reach = tokens.scaled(_NEAR_A_LINK)
        steps = (QPoint(-reach, 0), QPoint(reach, 0), QPoint(0, -reach), QPoint(0, reach))
        return next(filter(None, (self.anchorAt(point + step) for step in steps)), "")

    def _place_of(self, cursor: QTextCursor) -> int:
        if cursor.atEnd():
            return len(self._source)
        share = cursor.position() / self.document().characterCount()
        start = max(cursor.block().position(), cursor.position() - _MATCHED_BEFORE_A_CLICK)
        cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
        return place_in_source(self._source, cursor.selectedText(), share)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) and not self.textCursor().hasSelection():
            self.edit_wanted.emit(len(self._source))
        else:
            super().keyPressEvent(event)

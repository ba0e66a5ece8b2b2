"""Completes a link to a page or a person after `[[` or `@`, in a box of one line or of many."""

import re
from functools import cached_property

from PySide6.QtCore import QEvent, QObject, QRect, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QAbstractItemView, QCompleter, QLineEdit, QListView, QPlainTextEdit

from refscreen.journal import links
from refscreen.model.campaign import Campaign
from refscreen.ui.desk import Desk
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import is_enter

_BEGUN = re.compile(r"(?:\[\[|(?<!\w)@(?! ))(?P<typed>[^\[\]|@\n]*)$")
_LOOKED_BACK = 60
_MOST_OFFERED = 8


def matching_titles(campaign: Campaign, typed: str) -> list[str]:
    """The titles that contain what was typed. Those that start with it come first."""
    wanted = typed.lstrip().casefold()
    titles = [each.name for each in campaign.people()]
    titles += [each.title for each in campaign.pages.values()]
    found = [each for each in titles if wanted in each.casefold() and links.can_link_to(each)]
    found.sort(key=lambda each: not each.casefold().startswith(wanted))
    return list(dict.fromkeys(found))[:_MOST_OFFERED]


def length_in_qt(text: str) -> int:
    """Qt counts a character such as an emoji twice."""
    return len(text.encode("utf-16-le")) // 2


class LinkCompleter(QObject):
    """Offers titles under a box as a link is typed. Enter or Tab takes one, and Esc takes none."""

    def __init__(self, desk: Desk, box: QLineEdit | QPlainTextEdit) -> None:
        super().__init__(box)
        self._desk = desk
        self._box = box
        self._titles = QStringListModel(self)
        self._end_of_link: int | None = None
        """Where the link that was just taken ends, until the next character is typed."""
        box.textChanged.connect(self._offer)

    @cached_property
    def _completer(self) -> QCompleter:
        """Made when the box's text first changes."""
        made = QCompleter(self._titles, self)
        made.setWidget(self._box)
        made.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        made.setMaxVisibleItems(_MOST_OFFERED)
        popup = QListView()
        popup.setObjectName("completions")
        popup.setAccessibleName("Pages to link to")
        popup.setSpacing(2)
        made.setPopup(popup)
        popup.installEventFilter(self)
        popup.clicked.connect(self._take)
        return made

    @property
    def popup(self) -> QAbstractItemView:
        return self._completer.popup()

    def _begun(self) -> re.Match[str] | None:
        """The start of a link, if one ends at the cursor."""
        if isinstance(self._box, QLineEdit):
            typed = self._box.text().encode("utf-16-le")[: 2 * self._box.cursorPosition()]
            return _BEGUN.search(typed.decode("utf-16-le")[-_LOOKED_BACK:])
        cursor = self._box.textCursor()
        start = max(cursor.block().position(), cursor.position() - _LOOKED_BACK)
        cursor.setPosition(start, QTextCursor.MoveMode.KeepAnchor)
        return _BEGUN.search(cursor.selectedText())

    def _offer(self) -> None:
        is_typing = self._box.hasFocus() or self.popup.isVisible()
        begun = self._begun() if is_typing else None
        titles = matching_titles(self._desk.campaign, begun["typed"]) if begun else []
        if not titles:
            self.popup.hide()
            return
        self._titles.setStringList(titles)
        self._completer.complete(self._place())
        self.popup.setCurrentIndex(self.popup.model().index(0, 0))

    def _place(self) -> QRect:
        place = self._box.rect() if isinstance(self._box, QLineEdit) else self._box.cursorRect()
        place.setWidth(tokens.scaled(260))
        return place

    def _take(self) -> None:
        """Puts the link to the chosen title in place of what was begun."""
        title = self.popup.currentIndex().data()
        begun = self._begun()
        self.popup.hide()
        if begun is None or title is None:
            return
        length = length_in_qt(begun[0])
        if isinstance(self._box, QLineEdit):
            self._box.setSelection(self._box.cursorPosition() - length, length)
            self._box.insert(links.written(title))
        else:
            cursor = self._box.textCursor()
            cursor.setPosition(cursor.position() - length, QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(links.written(title))
        self._end_of_link = self._position()
        self._box.installEventFilter(self)

    def _position(self) -> int:
        if isinstance(self._box, QLineEdit):
            return self._box.cursorPosition()
        return self._box.textCursor().position()

    def _space_off(self, typed: str) -> None:
        """Puts a space between a link that was just taken and a word, but not before a comma."""
        if not typed:
            return
        starts_a_word = typed.isalnum() or typed == "@"
        if starts_a_word and self._position() == self._end_of_link:
            if isinstance(self._box, QLineEdit):
                self._box.insert(" ")
            else:
                self._box.insertPlainText(" ")
        self._end_of_link = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if watched is self._box:
            self._space_off(event.text())
            return False
        if is_enter(event) or event.key() == Qt.Key.Key_Tab:
            self._take()
            return True
        if event.key() == Qt.Key.Key_Escape:
            self.popup.hide()
            return True
        return False

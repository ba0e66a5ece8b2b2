"""Works the real window as a referee does: by pointer and keyboard."""

import time
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QWidget,
)

from refscreen.engine.text.commands import read_command
from refscreen.session import chronicle
from refscreen.ui.panel_list import PANELS

LEFT = Qt.MouseButton.LeftButton


def settle():
    for _ in range(4):
        QApplication.processEvents()


def wait_for(condition, seconds=5):
    for _ in range(100 * seconds):
        if condition():
            return
        QTest.qWait(10)
    raise AssertionError("it never happened")


def meanwhile(call, *arguments):
    """Calls it in a thread, as another program would, while the window goes on answering."""
    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(call, *arguments)
        while not result.done():
            QApplication.processEvents()
            time.sleep(0.002)
        return result.result()


def entries(menu, path=()):
    """Yields the titles that lead to each entry of a menu, and the entry."""
    menu.aboutToShow.emit()
    menu.aboutToHide.emit()
    for entry in menu.actions():
        title = entry.text().split("\t")[0]
        # `QAction.menu` would hand the submenu to Python, whose collector may then delete it.
        if submenu := QMenu.menuInAction(entry):
            yield from entries(submenu, (*path, title))
        else:
            yield (*path, title), entry


class Referee:
    def __init__(self, window):
        self.window = window
        self.clicks = 0
        window.resize(1280, 650)
        window.show()
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
        settle()

    @property
    def page(self):
        return self.window.workspace

    @property
    def session(self):
        return self.window.session

    @property
    def campaign(self):
        return self.session.campaign

    def __getitem__(self, name):
        return next(each for each in self.campaign.everyone() if each.name == name)

    def arrange(self, *lines):
        """Sets the scene for a test without going through the window."""
        for line in lines:
            self.session.obey(read_command(line))
        self.catch_up()

    def catch_up(self, to_the_end=False):
        """Puts the director's clock on until the last cue has landed, or has gone too."""
        show = self.page.desk.show
        while show.sleeps_ms is not None and (to_the_end or show.director.is_behind):
            show.clock = lambda was=show.clock, skipped=show.sleeps_ms: was() + skipped
            self.window.broadcast.wake()
        settle()

    def log(self):
        return "\n".join(chronicle.log_lines(self.campaign, self.session.log))

    def complaint(self):
        toast = self.window.toast
        return toast.message.text() if toast.isVisible() else ""

    # The pointer

    def click_at(self, widget, point, button=LEFT):
        assert widget.isVisible()
        assert widget.isEnabled()
        assert widget.visibleRegion().contains(point), "that is out of sight"
        self.clicks += 1
        QTest.mouseClick(widget, button, pos=point)
        settle()

    def find(self, name, kind=QWidget, within=None):
        root = within or self.dialog() or self.window
        found = [
            each
            for each in root.findChildren(kind)
            if each.isVisible() and name in (each.accessibleName(), getattr(each, "text", str)())
        ]
        assert found, f"nothing on show is called {name}"
        return min(found, key=lambda each: each.visibleRegion().isEmpty())

    def labels(self):
        return [each for each in self.window.findChildren(QLabel) if each.isVisible()]

    def _is_on_show(self, name):
        buttons = self.window.findChildren(QAbstractButton)
        named = (each for each in buttons if each.accessibleName() == name)
        return any(not each.visibleRegion().isEmpty() for each in named)

    def click(self, name, within=None):
        """Clicks a button. For a part of Party or Library, it first clicks that tab if need be."""
        under = PANELS[name].under if name in PANELS and not (within or self.dialog()) else None
        if under and not self._is_on_show(name):
            self.click(under)
            if self.page.panel(name).in_front:
                return
        button = self.find(name, QAbstractButton, within)
        point = button.rect().center() if not button.inherits("QCheckBox") else QPoint(6, 10)
        self.click_at(button, point)

    def choose(self, *path):
        """Clicks down through the menu that is open."""
        for depth, text in enumerate(path, 1):
            menu = QApplication.activePopupWidget()
            assert isinstance(menu, QMenu)
            texts = {each.text().split("\t")[0]: each for each in menu.actions()}
            self.click_at(menu, menu.actionGeometry(texts[text]).center())
            if depth < len(path):
                wait_for(lambda outer=menu: QApplication.activePopupWidget() is not outer)

    def menus(self):
        bar = self.window.menuBar()
        return {each.text().replace("&", ""): QMenu.menuInAction(each) for each in bar.actions()}

    def menu(self, title, *path):
        """Clicks through the menu bar to an entry. The submenu that has it need not be named."""
        bar = self.window.menuBar()
        menu = self.menus()[title]
        whole = next((each for each, _ in entries(menu) if each[-len(path) :] == path), path)
        self.click_at(bar, bar.actionGeometry(menu.menuAction()).center())
        self.choose(*whole)

    def dialog(self):
        return next((d for d in self.window.findChildren(QDialog) if d.isVisible()), None)

    def give_file(self, path):
        dialog = next(each for each in self.window.findChildren(QFileDialog) if each.isVisible())
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        settle()

    def pick(self, picker, text):
        at = [each.text for each in picker.picks].index(text)
        picker.scrollToItem(picker.item(at))
        self.click_at(picker.viewport(), picker.visualItemRect(picker.item(at)).center())

    def link(self, text):
        view = self.page.log.view
        self.page.log.raise_()
        view.moveCursor(QTextCursor.MoveOperation.End)
        assert view.find(text, view.document().FindFlag.FindBackward)
        cursor = view.textCursor()
        cursor.setPosition(cursor.selectionStart() + 2)
        view.setTextCursor(cursor)
        self.click_at(view.viewport(), view.cursorRect(cursor).center())

    # The tracker

    def line(self, title):
        view = self.page.tracker.view
        line = next(each for each in view.lines if each.title == title)
        view.reveal(line.key)
        return line

    def titles(self):
        return [line.title for line in self.page.tracker.view.lines]

    def point_on(self, title, part="name"):
        view = self.page.tracker.view
        at = view.place_of(self.line(title).key)
        return view.area(at).topLeft() + getattr(view.card(at), part).center().toPoint()

    def click_row(self, title, part="name", button=LEFT):
        self.click_at(self.page.tracker.view.viewport(), self.point_on(title, part), button)

    def row_menu(self, title, *path):
        self.click_row(title, button=Qt.MouseButton.RightButton)
        self.choose(*path)

    def click_bar(self, title, at):
        view = self.page.tracker.view
        self.click_at(view.viewport(), view.bar_area(self.line(title), at).center())

    def drag(self, widget, start, end):
        QTest.mousePress(widget, LEFT, pos=start)
        QTest.mouseMove(widget, (start + end) / 2)
        QTest.mouseMove(widget, end)
        settle()
        QTest.mouseRelease(widget, LEFT, pos=end)
        settle()

    def drag_to_heading(self, title, heading):
        """Drags a row of the tracker to a heading, which may be there only during the drag."""
        view = self.page.tracker.view.viewport()
        start = self.point_on(title)
        QTest.mousePress(view, LEFT, pos=start)
        QTest.mouseMove(view, start * 1.3)
        end = self.point_on(heading)
        QTest.mouseMove(view, end)
        QTest.mouseRelease(view, LEFT, pos=end)
        settle()

    def drop(self, path, on=None):
        """Drops a file on the window, or on one of its widgets."""
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        at = on.mapTo(self.page, on.rect().center()) if on else QPoint(5, 5)
        how = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(self.page, QDragEnterEvent(at, *how))
        QApplication.sendEvent(self.page, QDropEvent(at, *how))

    def hex_point(self, at):
        canvas = self.page.map.canvas
        return canvas.camera.to_screen(at, canvas.view).toPoint()

    def click_hex(self, at):
        self.click_at(self.page.map.canvas, self.hex_point(at))

    # The keyboard

    def _focused(self):
        popup = QApplication.activePopupWidget()
        top = self.dialog() or self.window
        return (popup and (popup.focusWidget() or popup)) or top.focusWidget() or top

    def press(self, key, modifier=Qt.KeyboardModifier.NoModifier):
        self.clicks += 1
        QTest.keyClick(self._focused(), key, modifier)
        settle()

    def ctrl(self, key):
        self.window.activateWindow()
        settle()
        self.press(key, Qt.KeyboardModifier.ControlModifier)

    def type(self, text):
        self.clicks += len(text)
        QTest.keyClicks(self._focused(), text)
        settle()

    def enter(self, *texts):
        for text in texts:
            self.type(text)
            self.press(Qt.Key.Key_Return)

    def fill(self, name, text):
        named = [w for w in (self.dialog() or self.window).findChildren(QWidget) if w.isVisible()]
        fields = [
            w for w in named if w.accessibleName() == name and not w.inherits("QAbstractButton")
        ]
        field = min(fields, key=lambda each: each.visibleRegion().isEmpty())
        field.setFocus()
        settle()
        QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClick(field, Qt.Key.Key_Delete)
        QTest.keyClicks(field, text)
        settle()

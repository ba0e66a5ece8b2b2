"""The referee's controls for the director: reveal, replay, and dismiss a death."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from refscreen.base.phrases import counted
from refscreen.player.show.cueing import Cueing
from refscreen.ui import keys
from refscreen.ui.broadcast import Broadcast
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import Elided, button, disable
from refscreen.ui.widgets.controls import add_entry
from refscreen.ui.widgets.layouts import column, row

_TITLES = {
    Cueing.NEXT: "Reveal the next result",
    Cueing.ALL: "Reveal them all",
    Cueing.AGAIN: "Play the last result again",
    Cueing.DISMISS: "Dismiss the death",
}


def add_cue_entries(menu: QMenu, desk: Desk) -> None:
    """Adds an entry for each order, which is in the menu only while it is of use."""
    entries = {}
    for order, title in _TITLES.items():
        # The broadcast watches for these keys itself, so here they are only named.
        entries[order] = add_entry(menu, f"{title}\t{keys.hint(order)}", partial(desk.cue, order))

    def offer() -> None:
        for order, entry in entries.items():
            entry.setVisible(desk.show.obstacle(order) is None)

    menu.aboutToShow.connect(offer)


class CueStrip(QWidget):
    """What waits to be revealed, and any death on show. It takes no room while there is neither."""

    def __init__(self, desk: Desk, broadcast: Broadcast) -> None:
        super().__init__()
        self._desk = desk
        self._drawn: object = None
        self.hide()
        broadcast.directed.connect(self.redraw)

    def _lay_out(self) -> None:
        """Makes the buttons, when there is first a use for one."""
        self._next_words = Elided(role="quiet")
        self._buttons = {
            Cueing.NEXT: self._button("Reveal", Cueing.NEXT),
            Cueing.ALL: self._button("All", Cueing.ALL),
            Cueing.AGAIN: self._button("Again", Cueing.AGAIN),
            Cueing.DISMISS: self._button("Dismiss the death", Cueing.DISMISS),
        }
        reveal, every, again, dismiss = self._buttons.values()
        reveals = row(reveal, every, again, gap="tight")
        reveals.setStretch(0, 1)
        self.setLayout(column(dismiss, self._next_words, reveals, gap="tight"))

    def _button(self, text: str, order: Cueing) -> QPushButton:
        tip = f"{_TITLES[order]} ({keys.hint(order)})"
        made = button(text, partial(self._desk.cue, order), role="small", tip=tip)
        made.setAccessibleName(_TITLES[order])
        return made

    def redraw(self) -> None:
        show = self._desk.show
        waiting = show.director.held_back
        deaths = show.director.deaths
        obstacles = {order: show.obstacle(order) for order in Cueing}
        looks = (waiting, deaths, obstacles) if waiting or deaths else None
        if looks == self._drawn:
            return
        self._drawn = looks
        if self.layout() is None:
            self._lay_out()
        # Reveal keeps its place beside a death, or one click too many would land on Dismiss.
        is_timed = self._desk.campaign.screen.timed
        for order, each in self._buttons.items():
            each.setVisible(bool(deaths) if order is Cueing.DISMISS else is_timed)
            disable(each, obstacles[order])
        self._buttons[Cueing.NEXT].setText(f"Reveal ({len(waiting)} waiting)")
        which = "the death" if len(deaths) == 1 else counted(len(deaths), "death")
        self._buttons[Cueing.DISMISS].setText(f"Dismiss {which}")
        self._next_words.setText(f"Next: {waiting[0].headline}" if waiting else "")
        self._next_words.setVisible(bool(waiting))
        self.setVisible(looks is not None)

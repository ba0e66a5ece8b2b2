"""The referee's controls for the still scenes: their menu entries, and the way back to play."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from refscreen.actions import interludes
from refscreen.actions.journal import showing
from refscreen.base.phrases import possessive
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.model import sides
from refscreen.player.gate import has_something_to_show
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import button
from refscreen.ui.widgets.layouts import row

_MOST_PEOPLE = 12


def controls(desk: Desk) -> Iterator[Control]:
    """An entry for each scene that has something to show."""
    campaign = desk.campaign
    yield Control("Title card…", interludes.title.call(), form=True)
    yield Control("Take a break…", interludes.take_a_break.call(), form=True)
    for action, interlude in interludes.FROM_THE_LOG.items():
        if action.why_not(campaign):
            continue
        if has_something_to_show(desk.game, campaign, interlude, lambda: desk.whole_log):
            yield Control(action.title, action.call())
    for each in filter(interludes.is_open_community, campaign.everyone()):
        yield Control(f"{possessive(each.name)} week", interludes.community.call(ref(each)))
    others = (each for each in campaign.here() if each.shown and not sides.in_party(each))
    people = [each for each in others if each.has_a_page][:_MOST_PEOPLE]
    if people:
        entries = [Control(each.name, showing.present.call(each)) for each in people]
        yield Control("Introduce", menu=entries)


class InterludeStrip(QWidget):
    """Back to play, and the next page. It takes no room unless a still scene is up."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.hide()

    def _lay_out(self) -> None:
        """Makes the buttons, when the first still scene is up."""
        resume = interludes.resume
        back = button(resume.title, partial(self._desk.do, resume.call()), role="small")
        more = partial(self._desk.do, interludes.more.call())
        self._more = button("Next page", more, role="small")
        self.setLayout(row(back, self._more, gap="tight"))

    def redraw(self) -> None:
        interlude = self._desk.campaign.screen.interlude
        view = self._desk.live.view
        if not (interlude or view.tableau):
            self.hide()
            return
        if self.layout() is None:
            self._lay_out()
        self._more.setVisible(bool(interlude and view.tableau and view.tableau.folio))
        self.show()

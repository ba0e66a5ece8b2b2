"""The parts of an event's page and a countdown's: when they come due, and what they offer."""

from collections.abc import Iterator, Mapping

from PySide6.QtWidgets import QLayout, QWidget

from refscreen.actions.journal import agenda, keeping, showing
from refscreen.engine.action import BLANK
from refscreen.engine.display import Control
from refscreen.engine.params.times import span_in_words
from refscreen.model.agenda import is_in_coming_up
from refscreen.model.call import Call
from refscreen.model.clock import Clock
from refscreen.model.journal import (
    FEWEST_SEGMENTS,
    MOST_SEGMENTS,
    Countdown,
    Handout,
    OnAgenda,
    Page,
    Scheduled,
)
from refscreen.ui.desk import Desk
from refscreen.ui.journal.parts.choices import choice, say, settings
from refscreen.ui.journal.parts.part import Part
from refscreen.ui.widgets.basics import Elided, button, disable, label
from refscreen.ui.widgets.binding import Edit
from refscreen.ui.widgets.bound import BoundField
from refscreen.ui.widgets.layouts import STRETCH, row


class _AgendaPart(Part[Page]):
    """What events and countdowns share: a repeat, a handout, an encounter, and cancelling."""

    def __init__(self, desk: Desk, every: str) -> None:
        super().__init__(desk)
        self._state = Elided(role="quiet")
        self._every = BoundField(desk, every, "Never. Or type: 6 hours, 1 day")
        self._handout = choice(desk, "Handout", self._handouts)
        self._encounter = choice(desk, "Encounter", self._encounters)
        self._show = button("Show it", self._show_handout, role="small", tip="Show the handout now")
        self._play = button(
            "Play it", self._start_encounter, role="small", tip="Start the encounter now"
        )
        self._cancel = button("Cancel it", self._call_off, tip="Its page stays")
        self.under_title.addWidget(self._state)
        self.beside_title.addWidget(self._cancel)

    def _lay_out(self, own: Mapping[str, QWidget | QLayout]) -> None:
        lines = {**own, self._every.accessibleName(): self._every}
        lines["Offers the handout"] = row(self._handout, self._show, STRETCH)
        if agenda.cue_encounter.name in self.desk.game.actions:
            lines["Offers the encounter"] = row(self._encounter, self._play, STRETCH)
        self.setLayout(settings(lines))

    def show_page(self, page: Page) -> None:
        campaign = self.desk.campaign
        about = keeping.about(page, OnAgenda)
        self._page = page
        every = span_in_words(self.desk.scratch(), about.every) if about.every else ""
        self._every.show_value(every, Edit(self._repeating(page)))
        handout = campaign.pages.get(about.handout) if about.handout else None
        plan = campaign.plans.get(about.encounter) if about.encounter else None
        say(self._handout, handout.title if handout else "None")
        say(self._encounter, plan.name if plan else "None")
        self._show.setVisible(handout is not None)
        self._play.setVisible(plan is not None)
        self._cancel.setVisible(is_in_coming_up(campaign, about))

    def _show_handout(self) -> None:
        if key := keeping.about(self._page, OnAgenda).handout:
            self.desk.do(showing.present.call(self.desk.campaign.pages[key]))

    def _start_encounter(self) -> None:
        key = keeping.about(self._page, OnAgenda).encounter
        if key and (call := self.desk.game.presenter.starting(self.desk.campaign.plans[key])):
            self.desk.do(call)

    def _repeating(self, page: Page) -> Call:
        """The call that a typed pace goes into."""
        return agenda.repeat.call(page, BLANK)

    def _call_off(self) -> None:
        self.desk.do(agenda.cancel.call(self._page))

    def _handouts(self) -> Iterator[Control]:
        cued = keeping.about(self._page, OnAgenda).handout
        yield Control("None", agenda.cue_handout.call(self._page, None))
        for each in self.desk.campaign.pages.values():
            if isinstance(each.about, Handout):
                call = agenda.cue_handout.call(self._page, each)
                yield Control(each.title, call, checked=each.id == cued)

    def _encounters(self) -> Iterator[Control]:
        cued = keeping.about(self._page, OnAgenda).encounter
        yield Control("None", agenda.cue_encounter.call(self._page, None))
        for key, plan in self.desk.campaign.plans.items():
            call = agenda.cue_encounter.call(self._page, plan.name)
            yield Control(plan.name, call, checked=key == cued)


class EventPart(_AgendaPart):
    """When an event is due."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Repeats every")
        self._when = BoundField(desk, "When", "Not set. Type: day 3 18:00, in 6 hours")
        self._lay_out({"When": self._when})

    def show_page(self, page: Page) -> None:
        super().show_page(page)
        due = keeping.about(page, Scheduled).due
        when = "" if due is None else str(Clock(due))
        self._when.show_value(when, Edit(agenda.reschedule.call(page, BLANK)))
        self._state.setText("In Coming up" if when else "Not in Coming up until it has a time")


class CountdownPart(_AgendaPart):
    """How full a countdown is, and who sees it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Ticks every")
        self._less = button("", lambda: self._tick(-1), "minus", tip="Empty a segment")
        self._more = button("", lambda: self._tick(1), "plus", tip="Fill a segment")
        self._filled = label(role="strong")
        self._segments = choice(desk, "Segments", self._sizes)
        self._publicity = choice(desk, "Seen by", self._audiences)
        self._start = button("Start it", lambda: self._set_clock(paused=False), role="main")
        self._pause = button("Pause it", lambda: self._set_clock(paused=True))
        self.beside_title.insertWidget(0, self._start)
        self.beside_title.insertWidget(0, self._pause)
        filled = row(self._less, self._more, self._filled, self._segments, STRETCH)
        self._lay_out({"Filled": filled, "Seen by": row(self._publicity, STRETCH)})

    def show_page(self, page: Page) -> None:
        super().show_page(page)
        countdown = keeping.about(page, Countdown)
        is_full = countdown.filled >= countdown.segments
        self._filled.setText(f"{countdown.filled} of")
        say(self._segments, f"{countdown.segments} segments")
        say(self._publicity, "The players too" if countdown.is_public else "Only you")
        disable(self._less, None if countdown.filled else "No segment is filled.")
        disable(self._more, "It is full." if is_full else None)
        self._start.setVisible(countdown.is_paused)
        self._pause.setVisible(countdown.due is not None)
        if countdown.is_paused:
            self._state.setText("Paused: time does not fill it")
        elif countdown.is_cancelled:
            self._state.setText("Cancelled. A tick starts it again")
        elif countdown.due is not None:
            self._state.setText(f"Next tick: {Clock(countdown.due)}")
        else:
            self._state.setText("Full" if is_full else "In Coming up")

    def _repeating(self, page: Page) -> Call:
        """Typing a pace is preparation, so it starts no clock."""
        return agenda.repeat.call(page, BLANK, paused=keeping.about(page, Countdown).due is None)

    def _set_clock(self, paused: bool) -> None:
        every = keeping.about(self._page, Countdown).every
        self.desk.do(agenda.repeat.call(self._page, every, paused=paused))

    def _tick(self, count: int) -> None:
        self.desk.do(agenda.tick.call(self._page, count))

    def _sizes(self) -> Iterator[Control]:
        now = keeping.about(self._page, Countdown).segments
        for each in range(FEWEST_SEGMENTS, MOST_SEGMENTS + 1):
            call = agenda.set_segments.call(self._page, each)
            yield Control(f"{each} segments", call, checked=each == now)

    def _audiences(self) -> Iterator[Control]:
        is_public = keeping.about(self._page, Countdown).is_public
        hiding = agenda.set_publicity.call(self._page, "private")
        showing = agenda.set_publicity.call(self._page, "public")
        yield Control("Only you", hiding, checked=not is_public)
        yield Control("The players too", showing, checked=is_public)

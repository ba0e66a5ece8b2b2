"""A faction's part of its page: its standing, its goal and its members."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from refscreen.actions.journal import factions, keeping
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.model.journal import Faction, Page, Standing
from refscreen.ui.desk import Desk
from refscreen.ui.journal.parts.choices import choice, say, settings, shortened
from refscreen.ui.journal.parts.note import NotePart
from refscreen.ui.widgets.basics import button
from refscreen.ui.widgets.binding import Edit
from refscreen.ui.widgets.bound import BoundField
from refscreen.ui.widgets.flow import Flow
from refscreen.ui.widgets.layouts import STRETCH, row


class FactionPart(NotePart):
    """What a faction wants, how it regards the party, and who is in it."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._listed: list[tuple[int, str]] | None = None
        self._standing = choice(desk, "Standing", self._standings, "pill")
        self._goal = BoundField(desk, "Goal", "What it wants. Only you see this")
        self._members = Flow()
        self._change = choice(desk, "Add or remove", self._people, "small")
        self.under_title.addLayout(row(self._standing, STRETCH))
        self.setLayout(settings({"Goal": self._goal, "Members": self._members}))

    def show_page(self, page: Page) -> None:
        super().show_page(page)
        faction = keeping.about(page, Faction)
        say(self._standing, faction.standing)
        self._goal.show_value(faction.goal, Edit(factions.set_goal.call(page, BLANK)))
        members = [(each.id, each.name) for each in self.desk.campaign.members(page)]
        if members != self._listed:
            self._listed = members
            links = [
                button(shortened(name), partial(self.desk.open_page, key), role="link")
                for key, name in members
            ]
            self._members.fill([*links, self._change])

    def _standings(self) -> Iterator[Control]:
        now = keeping.about(self._page, Faction).standing
        for each in get_args(Standing):
            call = factions.set_standing.call(self._page, each)
            yield Control(each.capitalize(), call, checked=each == now)

    def _people(self) -> Iterator[Control]:
        people = [each for each in self.desk.campaign.people() if not each.at_rest]
        if not people:
            yield Control("There is nobody yet: New has Person")
        for person in people:
            who = [ref(person)]
            is_in = person.faction == self._page.id
            call = factions.expel.call(who) if is_in else factions.enlist.call(who, self._page)
            yield Control(person.name, call, checked=is_in)

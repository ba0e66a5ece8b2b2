"""Who has which supplies, how long they last, and how the party travels."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLayout, QWidget

from refscreen.actions.people import roster
from refscreen.base.phrases import counted
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.games.dead_are_coming.gear import camp, holders, storing, supplies, trade
from refscreen.games.dead_are_coming.people import bands, followers, survivors
from refscreen.games.dead_are_coming.rulebook import book, scale
from refscreen.model import sides
from refscreen.model.creature import Creature
from refscreen.ui.desk import Desk
from refscreen.ui.games.dead_are_coming.inventory import Stores
from refscreen.ui.games.dead_are_coming.sheet import value_edit
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, label, literal, restyle, style_button
from refscreen.ui.widgets.binding import Edit
from refscreen.ui.widgets.bound import BoundField, guarded_button, number_field
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.flow import Flow
from refscreen.ui.widgets.layouts import STRETCH, column, frame, refill, scrolling, weighted

_STASH = 0
_DEALINGS = (
    Control("Pool it all", supplies.pool.call(), tip="Everything goes into the stash"),
    Control("Share it evenly", supplies.share.call(), tip="Everything is dealt out"),
    Control("Barter…", trade.barter.call(BLANK, BLANK, BLANK, BLANK), form=True),
    Control("Store an item…", storing.stock.call(BLANK, BLANK), form=True),
)


class PartyBody(QWidget):
    """A grid of the supplies of the group in focus, with its means of travel."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._listed: list[tuple[int, str]] | None = None
        self._fields: dict[tuple[int, str], BoundField] = {}
        self.setLayout(self._build())

    def _build(self) -> QLayout:
        desk = self.desk
        self._table = column()
        self.stores = Stores(desk)
        self._ride = button("Vehicle", icon="walk", tip="How the party travels")
        drop_down(
            self._ride,
            lambda: camp.ride_control(self.desk.game.rules, desk.campaign).menu,
            desk.trigger,
        )
        self._generator = QCheckBox("A generator runs")
        self._generator.clicked.connect(self._switch_generator)
        buttons = Flow()
        buttons.fill(
            [
                *(guarded_button(desk, each) for each in _DEALINGS),
                drop_down(button("Recruit a follower"), self._recruiters, desk.trigger),
                button("Form a band…", self._form_band),
                self._ride,
                self._generator,
            ]
        )
        self._group = Elided(role="strong")
        self._hint = label("Add a survivor, and their supplies appear here.", "quiet", wrap=True)
        area = scrolling(frame(column(self._group, self._table, self._hint, self.stores, STRETCH)))
        # In a short panel the table gives way, since it can scroll and the buttons cannot.
        area.setMinimumHeight(tokens.size("row"))
        return weighted(column(area, buttons), 1)

    def _lay_out(self, listed: list[tuple[int, str]]) -> None:
        grid = QGridLayout()
        self._fields = {}
        self._benches = {}
        grid.setContentsMargins(*[tokens.size("gap")] * 4)
        grid.setHorizontalSpacing(tokens.size("gap"))
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 1)
        self._totals = {
            kind: (label(role="strong"), label(role="quiet")) for kind in book.RESOURCES
        }
        centre = Qt.AlignmentFlag.AlignCenter
        last = len(listed) + 2
        for at, kind in enumerate(book.RESOURCES, 1):
            grid.addWidget(label(kind.title(), "quiet"), 0, at, centre)
            for line, text in enumerate(self._totals[kind], last):
                grid.addWidget(text, line, at, centre)
        grid.addWidget(label("Bench", "quiet"), 0, 5, centre)
        grid.addWidget(label("Together", "strong"), last, 0)
        self._until = Elided("Until someone goes without", "quiet")
        grid.addWidget(self._until, last + 1, 0)
        for line, (key, name) in enumerate([*listed, (_STASH, "The stash")], 1):
            grid.addWidget(Elided(name), line, 0)
            for at, kind in enumerate(book.RESOURCES, 1):
                self._fields[key, kind] = number_field(self.desk, f"{name}: {kind.title()}", 3)
                grid.addWidget(self._fields[key, kind], line, at)
            if key:
                tick = QCheckBox()
                self._benches[key] = tick
                tick.setAccessibleName(f"Bench {name}")
                tick.clicked.connect(partial(self._bench, key))
                grid.addWidget(tick, line, 5, centre)
        refill(self._table, frame(grid, "card"))

    def redraw(self) -> None:
        campaign = self.desk.campaign
        game = self.desk.game
        members = [
            each
            for each in campaign.here()
            if sides.in_party(each) and not scale.is_community(each)
        ]
        self._hint.setVisible(not members)
        self.stores.show_holders(
            each for each in holders.within_reach(campaign) if not each.is_a_creature
        )
        self._group.setText(f"{campaign.party.name}: this group has its own stash and vehicles")
        self._group.setVisible(bool(campaign.groups))
        if (listed := [(each.id, each.name) for each in members]) != self._listed:
            self._listed = listed
            self._lay_out(listed)
        for kind in book.RESOURCES:
            self._fields[_STASH, kind].show_value(
                campaign.party.values.get(kind, 0), Edit(camp.set_party.call(stash=BLANK), kind)
            )
            for each in members:
                self._fields[each.id, kind].show_value(
                    each.values.get(kind, 0), value_edit(each, kind)
                )
            (total, lasts) = self._totals[kind]
            days = game.supplies.days_left(campaign, kind) if game.supplies else None
            total.setText(str(game.supply(campaign, kind)))
            lasts.setText("" if days is None else counted(days, "day"))
            restyle(lasts, "bad" if days == 0 else "quiet")
        for each in members:
            self._benches[each.id].setChecked(each.absence == "benched")
        ride = camp.ride_control(self.desk.game.rules, campaign)
        self._ride.setText(literal(ride.label))
        style_button(self._ride, ride.icon, "")
        numbers = game.rules[book.Numbers]
        self._until.setVisible(numbers.rations)
        self._generator.setVisible(numbers.fuel)
        self._generator.setChecked(camp.generator_burns_at(campaign) is not None)

    def _bench(self, key: int, *_: object) -> None:
        creature = self.desk.campaign.creatures[key]
        benching = roster.unbench if creature.absence else roster.bench
        self.desk.do(benching.call([ref(creature)]))
        self.redraw()

    def _switch_generator(self, on: bool) -> None:
        self.desk.do(camp.set_party.call(generator=on))
        self.redraw()

    def _survivors(self) -> list[Creature]:
        return [each for each in self.desk.campaign.living_party() if each.kind == "Survivor"]

    def _recruiters(self) -> list[Control]:
        tries = [
            Control(
                each.name, followers.recruit.call(ref(each)), detail=f"WIL {each.values['wil']}"
            )
            for each in self._survivors()
        ]
        return tries or [Control("Roll a survivor first", survivors.add_survivor.call())]

    def _form_band(self) -> None:
        if len(bands.recruits(self.desk.game, self.desk.campaign)) >= scale.BAND:
            self.desk.ask(bands.form_band.call(BLANK, BLANK))
            return
        leaders = [ref(each) for each in self._survivors()]
        self.desk.ask(bands.add_band.call(BLANK), {"leader": leaders[:1]})

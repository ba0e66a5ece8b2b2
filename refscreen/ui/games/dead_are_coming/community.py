"""A community's stores and walls, and the planner for its week."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from refscreen.base.phrases import counted
from refscreen.dice.odds import percent
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.games.dead_are_coming.body import saves
from refscreen.games.dead_are_coming.community import communities
from refscreen.games.dead_are_coming.community.communities import WeeklyBalance
from refscreen.games.dead_are_coming.gear import holders, item_actions, supplies
from refscreen.games.dead_are_coming.people import leaders
from refscreen.games.dead_are_coming.people.community_record import Community
from refscreen.games.dead_are_coming.rulebook import book, scale
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.ui.desk import Desk
from refscreen.ui.games.dead_are_coming.inventory import Stores
from refscreen.ui.games.dead_are_coming.sheet import value_edit
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, combo, label, restyle
from refscreen.ui.widgets.binding import Edit
from refscreen.ui.widgets.bound import BoundField, number_field
from refscreen.ui.widgets.controls import drop_down
from refscreen.ui.widgets.docks.subject import Subject
from refscreen.ui.widgets.layouts import STRETCH, column, frame, notice, row, scrolling, weighted

_EMPTY = "A hundred people or more, somewhere safe. Its bands work by the week."
_SIDES: tuple[Literal["weakest", book.WallSide], ...] = ("weakest", *book.SIDES)


def _outlook(outlook: WeeklyBalance) -> str:
    weeks = outlook.weeks_left
    if weeks is None:
        lasts = "holds"
    elif weeks:
        lasts = f"lasts {counted(weeks, 'week')}"
    else:
        lasts = "runs short"
    return f"+{outlook.gathered:.0f} −{outlook.needed} a week · {lasts}"


def _troubles(campaign: Campaign, community: Creature) -> list[str]:
    """What the referee should know before planning its week."""
    troubles = [each.name for each in community.conditions]
    if communities.home_of(campaign, community) is None:
        troubles.append("Not on the map")
    return troubles


class CommunityBody(QWidget):
    """One community's stores and walls, and the plan for its week."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.community: Creature | None = None
        self.setLayout(self._build())

    def _build(self) -> QLayout:
        desk = self.desk
        self._subject = Subject("Which community")
        self._subject.activated.connect(desk.flushing)
        self._subject.activated.connect(self.redraw)
        fields = (*communities.FIELDS, *supplies.FIELDS.values())
        self._numbers = {
            each.key: number_field(desk, each.label, 1 if each.high < 10 else 5) for each in fields
        }
        self._status = Elided(role="quiet")
        self._balance = label(role="quiet", wrap=True)
        play = button("Play the week", self._play_week, "play", "main", communities.week.help)
        more = drop_down(
            button("", icon="dots-horizontal", tip="More for this community"),
            self._menu,
            desk.trigger,
        )
        top = weighted(row(self._subject, self._status, play, more, gap="tight"), 2, 3)
        walls = (
            each
            for side, field in communities.WALLS.items()
            for each in (label(side[0].upper(), "quiet"), self._numbers[field.key])
        )
        self._home = BoundField(desk, "Where it stands", "Which hex?")
        self._home.narrow_to(digits=14)
        foot = row(label("Walls"), *walls, STRETCH, label("Stands in"), self._home, gap="tight")
        self.stores = Stores(desk)
        inner = column(frame(self._planner(), "card"), foot, self._balance, self.stores, STRETCH)
        self._page = frame(column(top, scrolling(frame(inner))))
        found = button("Found a community…", self._found, "home-group", "main")
        self._empty = notice(_EMPTY, found)
        return column(self._empty, self._page)

    def _planner(self) -> QLayout:
        grid = QGridLayout()
        grid.setContentsMargins(*[tokens.size("gap")] * 4)
        grid.setHorizontalSpacing(tokens.size("gap"))
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(4, 1)
        self._side = combo("Wall to build", [f"{each} side" for each in _SIDES])
        self._side.activated.connect(self._choose_side)
        self._hex = BoundField(self.desk, "Hex to scout", "Hex, such as 0304")
        self._task = BoundField(self.desk, "Other task", "What they do")
        extras: dict[str, QWidget] = {"walls": self._side, "scout": self._hex, "other": self._task}
        self._counts = {}
        self._odds = {}
        self._outlooks = {}
        for at, title in ((1, "Bands"), (2, "Each"), (3, "Now"), (4, "On average")):
            grid.addWidget(
                label(title, "caption"),
                0,
                at,
                Qt.AlignmentFlag.AlignLeft if at in (2, 4) else Qt.AlignmentFlag.AlignCenter,
            )
        for line, (key, activity) in enumerate(
            self.desk.game.rules[book.Groups].activities.items(), 1
        ):
            self._counts[key] = label(role="strong")
            self._odds[key] = Elided(role="quiet")
            self._outlooks[key] = Elided(role="quiet")
            fewer = button(
                "",
                partial(self._shift, key, -1),
                "minus",
                "flat",
                f"{activity.title}: one band fewer",
            )
            more = button(
                "", partial(self._shift, key, 1), "plus", "flat", f"{activity.title}: one band more"
            )
            grid.addWidget(label(activity.title), line, 0)
            grid.addLayout(row(fewer, self._counts[key], more, gap="tight"), line, 1)
            grid.addWidget(self._odds[key], line, 2)
            if key in extras:
                grid.addWidget(extras[key], line, 3, 1, 2)
            else:
                grid.addWidget(self._numbers[key], line, 3)
                grid.addWidget(self._outlooks[key], line, 4)
        return grid

    def redraw(self) -> None:
        campaign = self.desk.campaign
        game = self.desk.game
        home = self._subject.fill(list(filter(scale.is_community, campaign.everyone())))
        self.community = home
        self._empty.setVisible(home is None)
        self._page.setVisible(home is not None)
        if home is None:
            return
        self.stores.show_holders([holders.pack_of(home)])
        state = home.states[Community]
        plan = communities.planned(self.desk.game.rules, home)
        outlooks = communities.forecast(game, home)
        bands = communities.band_count(home)
        left = game.duration(state.week_ends - campaign.clock.seconds)
        idle = f"{bands - sum(plan.values())} of {counted(bands, 'band')} idle"
        troubles = _troubles(campaign, home)
        self._status.setText(" · ".join([*troubles, idle, f"week ends in {left}"]))
        restyle(self._status, "bad" if troubles else "quiet")
        for key, field in self._numbers.items():
            field.show_value(game.values(home)[key], value_edit(home, key))
        for key, activity in self.desk.game.rules[book.Groups].activities.items():
            self._counts[key].setText(str(plan[key]))
            chance = activity.save.upper()
            if activity.save and self.desk.odds.are_shown:
                chance += f" {percent(saves.chance(game, home, activity.save))}"
            odds = ": ".join(filter(None, (chance, activity.gives)))
            self._odds[key].setText(odds or ("Luck" if key == "scout" else ""))
        for kind, outlook in outlooks.items():
            self._outlooks[kind].setText(_outlook(outlook))
            restyle(self._outlooks[kind], "bad" if outlook.weeks_left == 0 else "quiet")
        self._side.setCurrentIndex(_SIDES.index(state.wall_to_build or "weakest"))
        who = ref(home)
        self._hex.show_value(state.scouting_goal or "", Edit(communities.plan.call(who, hex=BLANK)))
        stands = communities.home_of(campaign, home)
        self._home.show_value(stands or "", Edit(communities.locate.call(who, BLANK)))
        self._task.show_value(state.task, Edit(communities.plan.call(who, task=BLANK)))
        needs = communities.months_work(outlooks)
        has = bands * communities.WEEKS_A_MONTH
        self._balance.setVisible(needs > 0)
        self._balance.setText(
            f"A month's upkeep takes about {needs:.0f} band-weeks of gathering. It has {has}."
        )

    def _play_week(self) -> None:
        if self.community:
            self.desk.do(communities.week.call(ref(self.community)))

    def _shift(self, key: str, by: int) -> None:
        if self.community is None:
            return
        count = communities.planned(self.desk.game.rules, self.community)[key] + by
        if count >= 0:
            self.desk.do(communities.plan.call(ref(self.community), at_work={key: count}))

    def _choose_side(self, at: int) -> None:
        if self.community:
            self.desk.do(communities.plan.call(ref(self.community), side=_SIDES[at]))

    def _found(self) -> None:
        campaign = self.desk.campaign
        here = campaign.map[campaign.party.hex].label if campaign.party.hex else ""
        survivors = [ref(each) for each in campaign.living_party() if each.kind == "Survivor"]
        self.desk.ask(communities.found.call(BLANK), {"name": here, "leader": survivors[:1]})

    def _menu(self) -> Iterator[Control]:
        if self.community is None:
            return
        who = ref(self.community)
        stocking = supplies.store.call(who, BLANK, BLANK)
        yield Control("Move supplies to or from the stash…", stocking, form=True)
        yield Control("Equip it…", item_actions.give.call(who, BLANK), form=True)
        yield Control("Say where it stands…", communities.locate.call(who), form=True)
        yield Control("Leaders", menu=leaders.menu(self.desk.campaign, self.community))
        mustering = "Call to arms" if self.community.absence else "Stand down"
        yield Control(mustering, communities.muster.call(who))
        yield Control("Found another…", communities.found.call(BLANK), form=True)

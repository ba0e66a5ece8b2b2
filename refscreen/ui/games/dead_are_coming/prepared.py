"""The list of prepared encounters, and the form in which one is described."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import get_args

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QScrollArea, QWidget

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.games.dead_are_coming.combat import plans
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.prepared import Plan
from refscreen.ui.desk import Desk
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, LineBox, button, combo, label, tooltip
from refscreen.ui.widgets.controls import SEPARATOR, drop_down
from refscreen.ui.widgets.dialog import Dialog
from refscreen.ui.widgets.forms.form_draft import Form
from refscreen.ui.widgets.layouts import column, form, frame, refill, row, weighted

_RANGES: tuple[plans.StartingRange, ...] = get_args(plans.StartingRange)
_MOST_COUNTS = 16
_NONE_YET = "None yet. Pick a creature, set how many, and click Prepare."


class PlanForm(Dialog):
    """Edits what a prepared encounter has besides its creatures and people, or begins one."""

    def __init__(self, parent: QWidget, desk: Desk, key: int | None) -> None:
        super().__init__(parent, "A prepared encounter", "The players are shown none of this.")
        self._desk = desk
        self._plan = None if key is None else desk.campaign.plans[key]
        plan = self._plan or Plan("")
        self._name = LineBox("Name", "Name")
        self._name.setText(plan.name)
        self._text = QPlainTextEdit(plan.text)
        self._text.setAccessibleName("Only you")
        self._text.setPlaceholderText("It comes up in your log when the encounter starts")
        self._text.setTabChangesFocus(True)
        self._text.setFixedHeight(5 * tokens.size("row"))
        self._loot = LineBox("Loot", "With commas between: 6 Food, Shotgun")
        self._loot.setText(plan.loot)
        self._distance = combo("Distance", [each.title() for each in _RANGES])
        self._distance.setCurrentText((plan.distance or "unknown").title())
        self._place = LineBox("Hex", "Offered when a group arrives there")
        self._place.setText(str(plan.place or ""))
        here = button("This hex", self._place_here, tip="The hex of the group in focus")
        lines = form(
            {
                "Name": self._name,
                "Only you": self._text,
                "Loot": self._loot,
                "Distance": self._distance,
                "Hex": weighted(row(self._place, here), 1),
            }
        )
        self.lay_out(lines, verb="Save", work=self._save, width=560)
        self.keep_draft(desk, f"encounter {key or 'new'}", Form(self))

    def _place_here(self) -> None:
        self._place.setText(str(self._desk.campaign.party.hex or ""))

    def _save(self) -> None:
        name = self._name.text().strip()
        if self._plan is None and plans.key_of(self._desk.campaign, name):
            raise Refused(f"An encounter is already called {quoted(name)}.")
        call = plans.detail.call(
            self._plan.name if self._plan else name,
            title=name,
            text=self._text.toPlainText(),
            loot=self._loot.text(),
            distance=_RANGES[self._distance.currentIndex()],
            place=self._place.text(),
        )
        self._desk.perform(call)


def _casting(campaign: Campaign, plan: Plan) -> Iterator[Control]:
    """An entry for each row that could take part. A horde's asks how many of it."""
    cast = plans.people_of(campaign, plan)
    for members in campaign.rows().values():
        able = list(filter(plans.can_take_part, members))
        if len(able) > 1:
            yield _horde_casting(plan, cast, able)
        elif able:
            others = [each for each in cast if each not in able]
            takes_part = others != cast
            yield Control(
                able[0].name,
                _bringing(plan, others if takes_part else [*others, *able]),
                detail=f"{able[0].side} · {campaign.place_name(able[0])}",
                checked=takes_part,
            )


def _bringing(plan: Plan, people: Sequence[Creature]) -> Call:
    return plans.cast.call(plan.name, people=[ref(each) for each in people])


def _horde_casting(plan: Plan, cast: Sequence[Creature], horde: Sequence[Creature]) -> Control:
    """A submenu of numbers. Those of the horde who are already brought are the first to stay."""
    others = [each for each in cast if each not in horde]
    brought = [each for each in cast if each in horde]
    in_order = [*brought, *(each for each in horde if each not in brought)]
    counts = {str(count): count for count in range(1, min(len(horde), _MOST_COUNTS))}
    counts = {"None": 0, **counts, f"All {len(horde)}": len(horde)}
    entries = [
        Control(words, _bringing(plan, [*others, *in_order[:count]]), checked=count == len(brought))
        for words, count in counts.items()
    ]
    by_name = Control(
        "Choose them…",
        plans.cast.call(plan.name, people=BLANK),
        form=True,
        initial={"people": [ref(each) for each in cast]},
    )
    title = f"{horde[0].stem}: {len(brought)} of {len(horde)}"
    return Control(title, menu=[*entries, SEPARATOR, by_name])


def _facts(campaign: Campaign, plan: Plan) -> str:
    """The line under its name."""
    facts = (
        "Played" if plan.played else "",
        f"in {plan.place}" if plan.place else "",
        plans.summary(campaign, plan),
        f"{plan.distance.title()} range" if plan.distance else "",
        plan.loot,
    )
    return " · ".join(filter(None, facts))


def _scroll_to(widget: QWidget) -> None:
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    if isinstance(holder, QScrollArea):
        holder.ensureWidgetVisible(widget)


class PreparedList(QFrame):
    """A card for each prepared encounter, under a heading."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._shown: object = None
        self._edits: dict[int, QWidget] = {}
        """Each card's Edit button, by its encounter's id."""
        self._cards = column(gap="tight")
        new = button("", partial(self._open_form, None), "plus", "flat", "New encounter")
        heading = weighted(row(label("Prepared encounters", "strong"), new), 1)
        self.setLayout(column(heading, self._cards, gap="tight"))

    def redraw(self) -> None:
        campaign = self._desk.campaign
        listed = [(key, plan, _facts(campaign, plan)) for key, plan in campaign.plans.items()]
        if listed == self._shown:
            return
        self._shown = listed
        self._edits.clear()
        cards = [self._card(*each) for each in listed]
        refill(self._cards, *(cards or [label(_NONE_YET, "quiet", wrap=True)]))

    def point_out(self, key: int) -> None:
        """Scrolls to an encounter's card, and puts the focus on its Edit button."""
        edit = self._edits.get(key)
        if edit is None:
            return
        edit.setFocus(Qt.FocusReason.TabFocusReason)
        # A card that was just made has no place until it has been laid out.
        QTimer.singleShot(0, edit, partial(_scroll_to, edit))

    def _card(self, key: int, plan: Plan, facts: str) -> QWidget:
        desk = self._desk
        start = button("Start", partial(desk.do, plans.spring.call(plan.name)), "sword")
        start.setAccessibleName(f"Start {plan.name}")
        edit = button("", partial(self._open_form, key), "pencil", tip=f"Edit {plan.name}")
        self._edits[key] = edit
        more = button("", icon="dots-horizontal", tip=f"More for {plan.name}")
        drop_down(more, partial(self._menu, key, plan), desk.trigger)
        name = Elided(plan.name, "quiet" if plan.played else "strong")
        words = column(name, Elided(facts, "quiet"), gap="")
        card = frame(weighted(row(words, start, edit, more, margin="gap", gap="tight"), 1), "card")
        card.setToolTip(tooltip(plan.text))
        return card

    def _menu(self, key: int, plan: Plan) -> Iterator[Control]:
        yield Control("Forecast the fight", page="Odds", subject=key)
        yield Control("Add them without a fight", plans.spring.call(plan.name, wait=True))
        yield Control("Add them hidden", plans.spring.call(plan.name, wait=True, hidden=True))
        yield SEPARATOR
        if people := list(_casting(self._desk.campaign, plan)):
            yield Control("People who are brought", menu=people)
        for squad in plan.squads:
            initial = {"count": squad.count, "kind_name": squad.pattern.kind}
            yield Control(
                f"Change {squad.pattern.kind} ×{squad.count}…",
                plans.prepare.call(plan.name, BLANK, BLANK),
                form=True,
                initial=initial,
            )
        marking = plans.detail.call(plan.name, played=not plan.played)
        yield Control("Played", marking, checked=plan.played)
        yield Control("Discard", plans.discard.call(plan.name))

    def _open_form(self, key: int | None) -> None:
        PlanForm(self, self._desk, key).open()

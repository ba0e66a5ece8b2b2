"""The loot list: a choice of taker on each row, applied in one step."""

from collections.abc import Iterable
from functools import partial

import msgspec
from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QLayout, QPushButton

from refscreen.base.phrases import counted
from refscreen.engine.display import Control
from refscreen.games.dead_are_coming.gear import holders, loot, looting
from refscreen.games.dead_are_coming.gear.holders import Holder
from refscreen.games.dead_are_coming.gear.loot import Packing, Pile, Row
from refscreen.games.dead_are_coming.paper import item_facts, item_texts
from refscreen.model.log import Offer
from refscreen.session.change import RECORDS, Aspect, Change
from refscreen.ui.desk import Desk
from refscreen.ui.panel_list import PANELS
from refscreen.ui.theme import tokens
from refscreen.ui.widgets.basics import Elided, button, disable, label, literal, tooltip
from refscreen.ui.widgets.controls import SEPARATOR, drop_down
from refscreen.ui.widgets.docks.panel import LazyPanel, Panel
from refscreen.ui.widgets.layouts import STRETCH, column, frame, refill, row, scrolling, weighted

_LEAVE = "Leave it"
_HAND_OUT = "Hand it out"
_EMPTY = "There is nothing here to take."


class LootPanel(LazyPanel):
    """Has a tab only while the referee is sharing something out."""

    is_in_use = False
    follows = RECORDS | Aspect.LOG

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Loot")
        self._pile: Pile | None = None
        """With none, it lists the fallen."""
        self._offer: Offer | None = None
        self._rows: list[Row] = []
        self._takers: list[Holder | None] = []
        self._buttons: list[QPushButton] = []
        self._came_from: Panel | None = None

    def build(self) -> QLayout:
        self._list = column(gap="tight", margin="gap")
        self._card = frame(self._list, "card")
        self._hint = label(_EMPTY, "quiet", wrap=True)
        self.slots = Elided(role="quiet")
        self._apply = button(_HAND_OUT, self._hand_out, "check", "main")
        self._everything = drop_down(button("All to…"), self._choices_for_all)
        close = button("Not now", self._put_away)
        foot = weighted(row(self.slots, self._everything, close, self._apply, gap="tight"), 1)
        return weighted(column(scrolling(frame(column(self._card, self._hint, STRETCH))), foot), 1)

    # Coming and going

    def open_at(self, subject: int | None = None) -> None:
        """Lists a room's things, or those of a body and the rest of its row."""
        campaign = self.desk.campaign
        if subject is not None and subject in campaign.creatures:
            members = campaign.rows()[campaign.creatures[subject].row]
            self._open(Pile(tuple(each.id for each in members if not each.alive)))
        elif subject is not None:
            self._open(Pile(room=subject))
        else:
            self._open(self._pile, self._offer)

    def open_offer(self, offer: Offer) -> None:
        self._open(msgspec.convert(offer.call.arguments["pile"], Pile), offer)

    def _open(self, pile: Pile | None, offer: Offer | None = None) -> None:
        if not self.in_front:
            others = (each for each in self.siblings() if each is not self and each.in_front)
            place = PANELS[self.id].place
            self._came_from = next(
                (each for each in others if PANELS[each.id].place is place), None
            )
        self._pile = pile
        self._offer = offer
        self._rows = []
        self.is_in_use = True
        self.refresh()
        super().open_at()

    def _put_away(self) -> None:
        if self.in_front and self._came_from:
            self._came_from.raise_()
        self._pile = None
        self._offer = None
        self.is_in_use = False
        self.hide()

    def on_change(self, change: Change) -> None:
        """Closes once its offer has been taken in the log, or undone."""
        if self._offer and not self.desk.pending and not self.desk.open_offer(self._offer.id):
            self._put_away()
        super().on_change(change)

    # The list

    def _present_pile(self) -> Pile:
        return self._pile or Pile(loot.fallen(self.desk.campaign))

    def redraw(self) -> None:
        campaign = self.desk.campaign
        rules = self.desk.game.rules
        rows = loot.rows(rules, campaign, self._present_pile())
        near = {None, *holders.within_reach(campaign)}
        is_new = not rows or rows != self._rows
        if is_new or not near.issuperset(self._takers):
            self._takers = loot.usual_takers(rules, campaign, rows)
        if is_new:
            self._rows = rows
            self._buttons = [self._choice(at) for at in range(len(rows))]
            refill(self._list, *map(self._line, rows, self._buttons))
        for choice, taker in zip(self._buttons, self._takers, strict=True):
            choice.setText(literal(self._title(taker)))
        is_burial = self._present_pile().is_burial
        self._apply.setText("Hand out and bury" if is_burial else _HAND_OUT)
        self._card.setVisible(bool(rows))
        self._hint.setVisible(not rows)
        disable(self._apply, None if rows else _EMPTY)
        disable(self._everything, None if rows else _EMPTY)
        packing = self._packing()
        self.slots.setText(" · ".join(self._with_room(each, packing) for each in packing.free))

    def _packing(self, without: int | None = None) -> Packing:
        """The free slots after the present choices, leaving out one row's."""
        packing = Packing(self.desk.game.rules, self.desk.campaign)
        for at, (each, taker) in enumerate(zip(self._rows, self._takers, strict=True)):
            if at != without:
                packing.give(each, taker)
        return packing

    def _with_room(self, taker: Holder, packing: Packing) -> str:
        return f"{self._title(taker)} {_room(taker, packing)}"

    def _title(self, taker: Holder | None) -> str:
        return holders.title(self.desk.campaign, taker) if taker else _LEAVE

    def _choice(self, at: int) -> QPushButton:
        choice = drop_down(button(_LEAVE, icon="chevron-down"), partial(self._choices, at))
        choice.setAccessibleName(f"Who takes: {self._rows[at].name}")
        choice.setFixedWidth(tokens.scaled(150))
        return choice

    def _line(self, thing: Row, choice: QPushButton) -> QFrame:
        line = frame(
            weighted(row(Elided(thing.name), Elided(self._facts(thing), "quiet"), choice), 1, 1)
        )
        if thing.item:
            line.setToolTip(tooltip("\n".join(item_texts(thing.item))))
        return line

    def _facts(self, thing: Row) -> str:
        if thing.is_supplies:
            return ""
        item = replace(loot.item_of(self.desk.game.rules, thing), ready=False)
        whose = self._title(thing.source) if thing.source and thing.source.is_a_creature else ""
        slots = counted(item.slots * item.count, "slot")
        return " · ".join(filter(None, (item_facts(replace(item, count=1)), slots, whose)))

    def _choices(self, at: int) -> list[Control]:
        packing = self._packing(without=at)
        *takers, leaving = (
            Control(
                self._title(taker),
                detail=_room(taker, packing) if taker and taker in packing.free else "",
                checked=taker == self._takers[at],
                on_click=partial(self._choose, [at], taker),
            )
            for taker in (*loot.choices(self.desk.campaign, self._rows[at]), None)
        )
        return [*takers, SEPARATOR, leaving]

    def _choices_for_all(self) -> list[Control]:
        """Resources keep their takers, unless everything is left."""
        places = range(len(self._rows))
        items = [at for at in places if not self._rows[at].is_supplies]
        takers = [
            Control(self._title(each), on_click=partial(self._choose, items, each))
            for each in holders.within_reach(self.desk.campaign)
            if each.sort != "room" and all(each != thing.source for thing in self._rows)
        ]
        return [*takers, SEPARATOR, Control(_LEAVE, on_click=partial(self._choose, places, None))]

    def _choose(self, places: Iterable[int], taker: Holder | None) -> None:
        for at in places:
            self._takers[at] = taker
        self.redraw()

    def _hand_out(self) -> None:
        call = looting.scavenge.call(replace(self._present_pile(), takers=tuple(self._takers)))
        if self.desk.attempt(partial(self.desk.perform, call, self._offer)):
            self._put_away()


def _room(taker: Holder, packing: Packing) -> str:
    free = packing.free[taker]
    return f"{free} free" if free >= 0 else f"{-free} over"

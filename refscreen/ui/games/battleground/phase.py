"""Walks the umpire through the Supernatural Phase, showing what is due at each step."""

from collections.abc import Iterator

from PySide6.QtWidgets import QLayout, QWidget

from refscreen.engine.display import Control, Words, ref
from refscreen.errors import listed
from refscreen.games.battleground import book, controls, feeding, phase, zombies
from refscreen.model.campaign import Campaign
from refscreen.ui.desk import Desk
from refscreen.ui.games.battleground.arrows import Arrows
from refscreen.ui.odds_card import OnHover
from refscreen.ui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    frame,
    label,
    refill,
    restyle,
    row,
    scrolling,
    spinner,
    weighted,
)
from refscreen.ui.widgets.controls import control_button
from refscreen.ui.widgets.flow import Flow
from refscreen.ui.widgets.panel import LazyPanel
from refscreen.ui.widgets.subject import Subject

_LIVING = "The living act first. Enter their shots as wounds, then start the phase."


def _due(campaign: Campaign, step: str) -> str:
    everyone = campaign.everyone()
    if step == "Sense":
        shy = [
            each.name
            for each in everyone
            if each.kind == "Animal" and each.alive and "trained" not in each.traits
        ]
        return f"May flee: {listed(shy)}." * bool(shy)
    if step == "Fight":
        locked = [each.name for each in everyone if each.has("Locked")]
        return f"Still locked: {listed(locked)}." * bool(locked)
    if step == "Feed":
        meals = [
            f"{each.name} ({each.counters.get('flesh', 'untouched')})"
            for each in everyone
            if feeding.is_meal(each)
        ]
        return f"Flesh left: {listed(meals)}." if meals else "There are no corpses."
    rising = [each.name for each in phase.due_to_rise(campaign)]
    if step == "Rise":
        return "Any who were due have risen: see the log."
    return f"Due to rise: {listed(rising)}." * bool(rising) if not step else ""


class PhasePanel(LazyPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Phase")

    def build(self) -> QLayout:
        self._steps = {name: label(name, "step") for name in ("The living", *phase.STEPS)}
        self._text, self.due, self._main = label(wrap=True), label(role="strong", wrap=True), row()
        self._work, self._arrows = column(gap="tight"), Flow()
        self._living, self._zombie = Subject("Who fights"), Subject("Which zombie")
        self._modifiers = {
            "living": spinner("Their modifier", -20, 20),
            "zombie": spinner("Its modifier", -20, 20),
        }
        for each in self._modifiers.values():
            each.setPrefix("Mod ")
            each.setToolTip(each.accessibleName())
        roll = button("Roll melee", lambda: self.desk.do(*self._melee()), "sword")
        OnHover(roll, self.desk, self._melee)
        sides = (self._living, self._modifiers["living"], self._zombie, self._modifiers["zombie"])
        self._duel = frame(
            weighted(row(*sides, roll, margin="gap"), 1, 0, 1),
            "card",
        )
        top = row(*self._steps.values(), STRETCH, self._main, gap="tight")
        return column(
            top,
            scrolling(
                frame(column(self._text, self.due, self._duel, self._work, self._arrows, STRETCH))
            ),
        )

    def redraw(self) -> None:
        campaign = self.desk.campaign
        at = phase.step(campaign)
        name = ("", *phase.STEPS)[min(at, phase.FEED)]
        for number, step in enumerate(self._steps.values()):
            restyle(step, "now" if number == at else "step")
        refill(
            self._main, control_button(controls.for_turn(campaign)[-1], self.desk.trigger, "main")
        )
        self._text.setText(phase.STEPS.get(name, _LIVING))
        self.due.setText(_due(campaign, name))
        self.due.setVisible(bool(self.due.text()))
        self._fighters = (
            self._living.fill([each for each in campaign.present() if not book.is_zombie(each)]),
            self._zombie.fill(list(filter(book.is_active_zombie, campaign.everyone()))),
        )
        self._duel.setVisible(name in ("", "Fight") and all(self._fighters))
        refill(self._work, *self._rows(campaign, name))
        moved = ((each.name, zombies.moves(each)) for each in campaign.everyone())
        self._arrows.fill(Arrows(*each) for each in moved if each[1] and name in ("", "Move"))

    def _rows(self, campaign: Campaign, step: str) -> Iterator[QWidget]:
        def line(text: str, *entries: Control) -> QWidget:
            buttons = [control_button(each, self.desk.trigger, "small") for each in entries]
            return frame(
                weighted(row(Elided(text, "strong"), *buttons, margin="gap", gap="tight"), 1),
                "card",
            )

        if step == "Sense":
            yield line(
                "Measure from each zombie to whatever might draw it",
                Control("Who notices this?", page="Who notices"),
            )
        for members in campaign.rows().values() if step == "Move" else ():
            if waiting := [
                each for each in members if zombies.can_move(each) and zombies.actions_left(each)
            ]:
                mob, name = (
                    tuple(map(ref, waiting)),
                    f"{waiting[0].stem} ×{len(waiting)}" if waiting[1:] else waiting[0].name,
                )
                some = [Control("Some…", ("shamble",), form=True)] * bool(waiting[1:])
                yield line(
                    name,
                    Control("Chase", ("shamble", *mob, "chase")),
                    Control("Wander", ("shamble", *mob, "wander")),
                    *some,
                )
        for corpse in (
            filter(feeding.is_meal, campaign.everyone()) if step in ("Move", "Fight") else ()
        ):
            yield line(
                f"{corpse.name}, a corpse", Control("Who feeds…", ("feed", ref(corpse)), form=True)
            )

    def _melee(self) -> Words:
        self.redraw()
        extra = (f"{key}={box.value()}" for key, box in self._modifiers.items())
        return "melee", *(ref(each) for each in self._fighters if each), *extra

"""The bestiary, and the encounters prepared from it."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QLayout, QWidget

from refscreen.actions.people import roster
from refscreen.actions.people.roster import MOST_AT_ONCE
from refscreen.content.ruleset import CampaignThings
from refscreen.dice.notation import Dice
from refscreen.engine.action import BLANK
from refscreen.engine.display import Control
from refscreen.games.dead_are_coming.combat import foes, plans
from refscreen.games.dead_are_coming.rulebook import bestiary, book, damage_dice, texts
from refscreen.games.dead_are_coming.rulebook.book import StatBlock
from refscreen.model.own_things import OwnCreature
from refscreen.model.prepared import Plan
from refscreen.ui.desk import Desk
from refscreen.ui.games.dead_are_coming.creature_form import CreatureForm
from refscreen.ui.games.dead_are_coming.prepared import PreparedList
from refscreen.ui.own import keeping
from refscreen.ui.own.listing import HEADINGS, OwnList
from refscreen.ui.widgets.basics import Elided, button, combo, label, spinner
from refscreen.ui.widgets.browser import Browser, Listing
from refscreen.ui.widgets.controls import drop_down, drop_down_or_form
from refscreen.ui.widgets.flow import Flow
from refscreen.ui.widgets.layouts import STRETCH, column, frame, row, weighted
from refscreen.ui.widgets.picker import Pick

_ZOMBIES = "Zombies"
_OTHERS = "People and others"
_GROUPS = (*HEADINGS.values(), _ZOMBIES, _OTHERS)
_SIDES: dict[str, roster.OtherSide] = {
    "Enemy": None,
    "Neutral": "neutral",
    "Ally": "ally",
    "Party": "party",
}


def _listing(own: OwnList[OwnCreature], kind: str, block: StatBlock) -> Listing:
    zombie = "zombie" in block.traits
    group = own.headings.get(kind, _ZOMBIES if zombie else _OTHERS)
    return Listing(group, Pick(kind, icon="skull" if zombie else "account"), block.special)


class BestiaryBody(QWidget):
    """A searchable list of creatures, beside the stat block of the chosen one."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.setLayout(self._build())

    def make_new(self) -> None:
        self._open_form("", StatBlock(4, (10, 10, 10)))

    def _build(self) -> QLayout:
        self.browser = Browser("the bestiary")
        self.browser.changed.connect(self._show_creature)
        self._title = Elided(role="result")
        self._numbers = label(role="strong", wrap=True)
        self._text = label(wrap=True)
        self._problem = label(role="bad", wrap=True)
        self.count = spinner("How many", 1, MOST_AT_ONCE)
        self._hidden = QCheckBox("Hidden")
        self._side = combo("Side", list(_SIDES))
        self._side.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.count.lineEdit().returnPressed.connect(self._add)
        add = button("Add", self._add, "plus", "main")
        add.setAccessibleName("Add to the tracker")
        prepare = drop_down_or_form(
            button("Prepare", tip="Put them in a prepared encounter"),
            self._preparations,
            self.desk.trigger,
        )
        self._edit = button("", self._change, "pencil", "flat", "Edit")
        self._delete = drop_down(
            button("", None, "delete-outline", "flat", "Delete"), self._deletion, self.desk.trigger
        )
        heading = weighted(
            row(
                self._title,
                self._edit,
                self._delete,
                button("", self._copy, "content-copy", "flat", "Copy it as your own"),
                gap="",
            ),
            1,
        )
        actions = Flow()
        actions.fill([self.count, add, prepare, self._side, self._hidden])
        card = frame(column(heading, self._numbers, self._text, actions, margin="pad"), "card")
        self.desk.library_changed.connect(self.redraw)
        self.prepared = PreparedList(self.desk)
        page = column(self._problem, card, self.prepared, STRETCH)
        return self.browser.beside(frame(page))

    def redraw(self, choose: str = "") -> None:
        self.desk.reread_library()
        rules = self.desk.game.rules
        self._own = OwnList(self.desk, OwnCreature, rules[CampaignThings].creatures)
        self._problem.setText(self._own.problem)
        self._problem.setVisible(bool(self._own.problem))
        listings = [_listing(self._own, *each) for each in bestiary.everything(rules).items()]
        listings.sort(key=lambda each: _GROUPS.index(each.group))
        self.browser.fill_keeping_name(listings, choose)
        self._show_creature()
        self.prepared.redraw()

    @property
    def _kind(self) -> str:
        return self._title.text()

    def _show_creature(self) -> None:
        chosen = self.browser.chosen
        if chosen is None:
            return
        block = bestiary.everything(self.desk.game.rules)[chosen.pick.text]
        scores = [
            f"{score.upper()} {value}"
            for score, value in zip(book.SCORES, block.scores, strict=True)
        ]
        attacks = ", ".join(f"{each.name} {damage_dice.spelled(each)}" for each in block.attacks)
        own = chosen.pick.text in self._own.things
        helps = [
            texts.specials(self.desk.game.rules)[each].help
            for each in block.traits
            if own or each == "zombie"
        ]
        self._title.setText(chosen.pick.text)
        numbers = [f"HP {block.hp}"]
        if block.defense:
            numbers.append(f"Def {block.defense}")
        self._numbers.setText(" · ".join([*numbers, *scores]))
        self._text.setText("\n".join(filter(None, [attacks, block.special, *helps])))
        self._edit.setVisible(own)
        self._delete.setVisible(own)

    def _add(self) -> None:
        count = Dice.of(self.count.value())
        hidden = self._hidden.isChecked()
        side = _SIDES[self._side.currentText()]
        self.desk.do(foes.add.call(count, self._kind, hidden=hidden, side=side))

    def _preparations(self) -> list[Control]:
        count = self.count.value()
        kind = self._kind

        def more(plan: Plan) -> Control:
            total = count + sum(each.count for each in plan.squads if each.pattern.kind == kind)
            return Control(f"Add to {plan.name}", plans.prepare.call(plan.name, total, kind))

        prepared = self.desk.campaign.plans.values()
        initial = {"name": f"Encounter {len(prepared) + 1}", "count": count, "kind_name": kind}
        new = plans.prepare.call(BLANK, BLANK, BLANK)
        return [
            *map(more, prepared),
            Control("New encounter…", new, form=True, initial=initial),
        ]

    def _copy(self) -> None:
        self._open_form(f"My {self._kind}", bestiary.everything(self.desk.game.rules)[self._kind])

    def _change(self) -> None:
        was = self._own.things[self._kind]
        self._open_form(was.name, was.block, was)

    def _open_form(self, kind: str, block: StatBlock, was: OwnCreature | None = None) -> None:
        form = CreatureForm(self, self.desk, kind, block, was)
        form.kept.connect(self.show_kept)
        form.open()

    def show_kept(self, kind: str) -> None:
        self.browser.query.clear()
        self.redraw(kind)

    def _deletion(self) -> list[Control]:
        return [keeping.deletion(self.desk, self._own.things[self._kind])]

"""The picker for the face of a creature or a horde, and for that of its alias."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from refscreen.actions.people import faces
from refscreen.engine.context import ref
from refscreen.engine.portrayal import portrayal_of
from refscreen.model.call import Call
from refscreen.model.creature import Creature, row_title
from refscreen.model.face import Likeness
from refscreen.session.change import Aspect
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.basics import button, toggle
from refscreen.ui.widgets.layouts import STRETCH, row
from refscreen.ui.widgets.pictures import choose_picture
from refscreen.ui.widgets.portraits.face_picker import FacePicker

_LONGEST_SIDE = 640


class FaceDialog(FacePicker):
    """Saves an emblem and a colour when it closes. A portrait is stored at once."""

    def __init__(self, parent: QWidget, desk: Desk, members: Sequence[Creature]) -> None:
        super().__init__(parent, row_title(members))
        self._desk = desk
        self._key = members[0].id
        self._is_horde = len(members) > 1
        self._alias = ""
        """The alias whose face is on show; empty for the true face."""
        self._unsaved: dict[str, Likeness] = {}
        alias = members[0].alias
        self._tabs = {"": toggle("True face", partial(self._turn_to, ""), role="tab")}
        if alias:
            self._tabs[alias] = toggle(f"Shown as {alias}", partial(self._turn_to, alias), "tab")
        self._remove = button("Remove the portrait", self._remove_portrait)
        choose = button("Choose a portrait…", self._choose_portrait, "image-outline")
        tabs = row(*self._tabs.values(), STRETCH)
        self.lay_out_with(tabs, row(choose, self._remove, STRETCH), save=self._save)
        self._tabs[""].setVisible(bool(alias))
        self._show()
        desk.follow(self, Aspect.CREATURES, self._show_portrait)

    @property
    def _creature(self) -> Creature:
        return self._desk.campaign.anyone(self._key)

    def _turn_to(self, alias: str) -> None:
        self._unsaved[self._alias] = self.chosen
        self._alias = alias
        self._show()

    def _show(self) -> None:
        creature = self._creature
        default = portrayal_of(self._desk.game, self._desk.campaign).default(creature, self._alias)
        self.show_choice(self._unsaved.get(self._alias, creature.chosen_face(self._alias)), default)
        self._show_portrait()
        for alias, tab in self._tabs.items():
            tab.setChecked(alias == self._alias)

    def _show_portrait(self) -> None:
        name = self._creature.disguise_portrait if self._alias else self._creature.portrait
        self.show_portrait(QImage.fromData(self._desk.picture(name)))
        self._remove.setVisible(bool(name))

    def _portrait_call(self, picture: bytes | None) -> Call:
        who = ref(self._creature)
        return faces.portrait.call(who, picture, horde=self._is_horde, disguise=bool(self._alias))

    def _choose_portrait(self) -> None:
        choose_picture(self, self._desk, self._portrait_call, _LONGEST_SIDE)

    def _remove_portrait(self) -> None:
        self.attempt(partial(self._desk.perform, self._portrait_call(None)))

    def _save(self) -> None:
        self._unsaved[self._alias] = self.chosen
        creature = self._creature
        members = self._desk.campaign.row(creature.row) if self._is_horde else [creature]
        for alias, chosen in self._unsaved.items():
            if any(each.chosen_face(alias) != chosen for each in members):
                call = faces.face.call(
                    ref(creature),
                    horde=self._is_horde,
                    disguise=bool(alias),
                    emblem=chosen.emblem or faces.DEFAULT,
                    colour=chosen.colour or faces.DEFAULT,
                )
                self._desk.perform(call)

"""An argument that is something lying in the room that the group in focus is in."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.engine.context import Context
from refscreen.engine.params.plain import Phrase
from refscreen.model.creature import Item
from refscreen.model.journal import Page
from refscreen.model.names import pick
from refscreen.model.sites import room_of


class Thing(NamedTuple):
    """Something in a room: loot, which is only words, or an item that was left there."""

    room: int
    name: str
    item: Item | None = None

    @property
    def label(self) -> str:
        """Its name, with any count and wear."""
        count = f" ×{self.item.count}" if self.item and self.item.count > 1 else ""
        wear = f" (wear {self.item.marks})" if self.item and self.item.marks else ""
        return f"{self.name}{count}{wear}"


def things_in(page: Page) -> list[Thing]:
    """A room's loot, and then what has been left in it."""
    room = room_of(page)
    loot = [Thing(page.id, text) for text in room.loot]
    return loot + [Thing(page.id, item.name, item) for item in room.items]


class WhichThing(Phrase, frozen=True):
    """A call keeps its room and its label, so that an offer closes once the thing is taken."""

    stored_as: ClassVar[Any] = tuple[int, str]

    def store(self, value: Thing) -> list[int | str]:
        return [value.room, value.label]

    def load(self, stored: tuple[int, str], ctx: Context) -> Thing:
        room, label = stored
        for thing in _at_hand(ctx):
            if thing.room == room and thing.label == label:
                return thing
        raise Refused(f"{quoted(label)} is not lying here.")

    def options(self, ctx: Context) -> Sequence[str]:
        return [each.label for each in _at_hand(ctx)]

    def read(self, text: str, ctx: Context) -> list[int | str]:
        by_label = {each.label: each for each in _at_hand(ctx)}
        return self.store(pick(text, by_label.items(), f"{quoted(text)} is not lying here."))


def _at_hand(ctx: Context) -> list[Thing]:
    room = ctx.campaign.party.room
    return [] if room is None else things_in(ctx.campaign.pages[room])


AThing = Annotated[Thing, WhichThing(label="Thing")]

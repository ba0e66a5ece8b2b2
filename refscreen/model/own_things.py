"""The referee's own creatures, gear and buildings, as the library and a campaign keep them."""

from typing import Annotated, TypeVar

from msgspec import Meta

from refscreen.model.creature import Attack, Item
from refscreen.model.face import UNDECIDED, Likeness
from refscreen.model.record import Record

_Score = Annotated[int, Meta(ge=1, le=99)]
MOST_SLOTS = 20
MOST_USES = 999
LONGEST_LIGHT = 60_000
"""In minutes."""
LONGEST_TEXT = 2000


class Escort(Record, frozen=True):
    """Those who come with a leader."""

    kind: str
    count: str
    half_the_time: bool = False


class StatBlock(Record, frozen=True):
    """One kind of creature, as the bestiary gives it."""

    hp: Annotated[int, Meta(ge=1, le=999)]
    scores: tuple[_Score, _Score, _Score]
    attacks: tuple[Attack, ...] = ()
    defense: Annotated[int, Meta(ge=0, le=20)] = 0
    traits: tuple[str, ...] = ()
    special: str = ""
    escort: Escort | None = None
    resources: str = ""
    carrying: str = ""
    """Dice for how many rolls it gets on the Carrying table."""
    face: Likeness = UNDECIDED


class GearBlock(Record, frozen=True):
    """One kind of gear. Each field but the price means what it does in an `Item`."""

    slots: Annotated[int, Meta(ge=0, le=MOST_SLOTS)] = 1
    die: Annotated[int, Meta(ge=0, le=100)] = 0
    defense: Annotated[int, Meta(ge=0, le=20)] = 0
    traits: tuple[str, ...] = ()
    reach: str = ""
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""
    secret: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""
    uses: Annotated[int, Meta(ge=0, le=MOST_USES)] = 0
    light: Annotated[int, Meta(ge=0, le=LONGEST_LIGHT)] = 0
    price: str = ""
    """A number or dice; empty if it is not for sale."""

    @classmethod
    def of(cls, item: Item, price: str = "") -> "GearBlock":
        """The kind that an item is of, without its wear."""
        return cls(
            slots=item.slots,
            die=item.die,
            defense=item.defense,
            traits=item.traits,
            reach=item.reach,
            text=item.text,
            secret=item.secret,
            uses=item.uses,
            light=item.light,
            price=price,
        )

    def item(self, name: str) -> Item:
        """A new one."""
        return Item(
            name,
            slots=self.slots,
            die=self.die,
            defense=self.defense,
            traits=self.traits,
            reach=self.reach,
            text=self.text,
            secret=self.secret,
            uses=self.uses,
            light=self.light,
        )


class OwnCreature(Record, frozen=True):
    """A kind of creature of the referee's."""

    name: str
    block: StatBlock
    owned: bool = False
    """Whether it belongs to a campaign. If not, it is the library's, or a campaign's copy."""


class OwnGear(Record, frozen=True):
    """A kind of gear of the referee's."""

    name: str
    block: GearBlock
    owned: bool = False
    """Whether it belongs to a campaign. If not, it is the library's, or a campaign's copy."""


Block = TypeVar("Block", OwnCreature, OwnGear)
"""Either kind of thing that the library keeps as named blocks in one file."""


class OwnBuilding(Record, frozen=True):
    """A kind of building of the referee's. A campaign has only copies of these."""

    name: str
    words: tuple[str, ...]
    """The other places that it stands for."""
    text: str
    """Its file."""
    owned: bool = False

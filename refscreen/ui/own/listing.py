"""The referee's creatures and gear as a list shows them: each under a heading for its home."""

from collections.abc import Iterable
from typing import Generic

from refscreen.base.errors import Refused
from refscreen.model.own_things import Block
from refscreen.ui.desk import Desk
from refscreen.ui.own.keeping import Home

HEADINGS = {
    Home.CAMPAIGN: "This campaign's",
    Home.LIBRARY: "Your library",
    Home.COPY: "Carried by this campaign",
}
"""In the order of a list."""


class OwnList(Generic[Block]):
    """The referee's things of one kind that the campaign can use, as they now are."""

    def __init__(self, desk: Desk, kind: type[Block], held: Iterable[Block]) -> None:
        """`held` are the campaign's own and its copies, which hide their namesakes."""
        self.problem = ""
        """Why the library's file cannot be read."""
        library: dict[str, Block] = {}
        try:
            library = {each.name.casefold(): each for each in desk.game.library(kind)}
        except Refused as refusal:
            self.problem = str(refusal)
        shown = library | {each.name.casefold(): each for each in held}
        self.things: dict[str, Block] = {each.name: each for each in shown.values()}
        self.headings: dict[str, str] = {}
        """The heading that each comes under, by its name."""
        for key, thing in shown.items():
            home = Home.LIBRARY if library.get(key) == thing else Home.COPY
            self.headings[thing.name] = HEADINGS[Home.CAMPAIGN if thing.owned else home]

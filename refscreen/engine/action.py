"""An action: the one definition behind a command, its menu entry, its form and its help."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from refscreen.engine.params import LONGEST_TEXT, Param, Text
from refscreen.model.campaign import Campaign
from refscreen.model.log import Topic

Rule = Callable[..., None]
"""Takes the turn, then one argument for each of the action's params."""
Menu = Literal["Creatures", "Gear", "Dice", "Fight", "Groups", "Time", "Map", "Table", "Players"]
_TOPICS: dict[Menu, Topic] = {
    "Creatures": "rulings",
    "Gear": "rulings",
    "Dice": "fight",
    "Fight": "fight",
    "Groups": "travel",
    "Time": "travel",
    "Map": "travel",
    "Table": "tables",
    "Players": "rulings",
}


def _always(campaign: Campaign) -> str:
    return ""


@dataclass(frozen=True)
class Action:
    name: str
    title: str
    menu: Menu
    params: tuple[Param, ...]
    rule: Rule
    obstacle: Callable[[Campaign], str]
    """Why it cannot be done now, or nothing."""
    asks: bool = False
    """Whether it only answers a question: nothing that it does or logs is kept."""
    page: str = ""
    """The panel that answers it in the window."""
    writes_text: bool = False
    """Whether it only saves the referee's words, and so need not wait for an open question."""

    @property
    def topic(self) -> Topic:
        return _TOPICS[self.menu]

    @property
    def ends_in_prose(self) -> bool:
        return any(
            isinstance(each, Text) and each.longest == LONGEST_TEXT for each in self.params[-1:]
        )

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(param.usage for param in self.params)])

    @property
    def help(self) -> str:
        return " ".join((inspect.getdoc(self.rule) or "").split())

    @property
    def plain_help(self) -> str:
        """For one who is not typing the command: without its examples."""
        text = re.sub(rf"(,? as in|:) `{self.name} [^`]*`", "", self.help)
        return re.sub("`([^`]*)`", r"“\1”", text)


def action(
    name: str,
    title: str,
    menu: Menu,
    *params: Param,
    obstacle: Callable[[Campaign], str] = _always,
    asks: bool = False,
    page: str = "",
    writes_text: bool = False,
) -> Callable[[Rule], Action]:
    return lambda rule: Action(name, title, menu, params, rule, obstacle, asks, page, writes_text)

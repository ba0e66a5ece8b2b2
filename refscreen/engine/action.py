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
"""Takes the context, then one argument for each of the action's params."""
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


def _no_obstacle(campaign: Campaign) -> str:
    return ""


@dataclass(frozen=True)
class Action:
    """Something that the referee can do: a rule, its arguments, and its place in the menus.

    `name` is what is typed, and `title` what the menu shows. The rule's docstring is the help. Make
    one with the `action` decorator, and list it in a game's `actions`.
    """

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
        """The part of the log that its entries are filed under."""
        return _TOPICS[self.menu]

    @property
    def ends_in_prose(self) -> bool:
        """Whether its last argument is free text, such as a note."""
        last = self.params[-1] if self.params else None
        return isinstance(last, Text) and last.longest == LONGEST_TEXT

    @property
    def usage(self) -> str:
        """How it is typed: its name, and a hint for each argument."""
        return " ".join([self.name, *(param.usage for param in self.params)])

    @property
    def help(self) -> str:
        return " ".join((inspect.getdoc(self.rule) or "").split())

    @property
    def plain_help(self) -> str:
        """The help without its examples, for one who is not typing the command."""
        text = re.sub(rf"(,? as in|:) `{self.name} [^`]*`", "", self.help)
        return re.sub("`([^`]*)`", r"“\1”", text)


def action(
    name: str,
    title: str,
    menu: Menu,
    *params: Param,
    obstacle: Callable[[Campaign], str] = _no_obstacle,
    asks: bool = False,
    page: str = "",
    writes_text: bool = False,
) -> Callable[[Rule], Action]:
    """Makes an Action of the rule that it decorates."""
    return lambda rule: Action(name, title, menu, params, rule, obstacle, asks, page, writes_text)

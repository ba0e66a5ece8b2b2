"""Followers, and the extra roll that directs them."""

from refscreen.actions import overrides, roster
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.engine.action import action
from refscreen.engine.actors import Actor
from refscreen.engine.figure import Figure
from refscreen.engine.game import Field
from refscreen.engine.params import SETTING, Choice, Settings, Sort, Text, Who, maybe
from refscreen.engine.turn import Turn
from refscreen.games.jaundice import characters, checks, skills
from refscreen.games.jaundice.skills import Terms
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature

RATING = Field("rating", "Rating", 1, 20)
ORDERS = ("stay", "help", "build", "scavenge", "raid", "other")
_SUPPLY_TROUBLE = 4
SUPPLY_WARNING = "With so many, someone must spend time on their supplies."


def strain_supplies(campaign: Campaign, leader: Creature) -> bool:
    return len(characters.crew(campaign, leader)) >= _SUPPLY_TROUBLE


def order_terms(leader: Figure, modifier: int | None) -> Terms:
    count = len(characters.crew(leader.turn.campaign, leader.now))
    if not count:
        raise Refused(f"{leader.name} has no followers.")
    return [
        (2 * skills.level(leader.now, "Leadership"), "Leadership"),
        (-3 * count, f"for {counted(count, 'follower')}"),
        *checks.burdens(leader.now),
        (modifier or 0, "modifier"),
    ]


@action(
    "add follower",
    "Add a follower",
    "Groups",
    Who("Leader", sort=Sort("a character", lambda each: each.kind == "Character")),
    Text("Name", until=SETTING),
    Settings("Values", ("rating",)),
)
def add_follower(turn: Turn, leader: Figure, name: str, settings: dict[str, str]) -> None:
    """Gives a character a follower, whose rating is 1 unless typed. Leadership limits how many,
    and Spirit their rating."""
    values = characters.BLANK | {"rating": 1} | overrides.read_values(settings, {"rating": RATING})
    pattern = Creature(0, "", "Follower", "party", 0, values, {"leader": leader.id})
    roster.admit(turn, pattern, roster.usable_name(turn, name)).tell(" follows ", leader, ".")
    characters.warn(leader, characters.standing_flaws(turn.campaign, leader.now))
    if strain_supplies(turn.campaign, leader.now):
        leader.add(f" {SUPPLY_WARNING}")


@action(
    "order",
    "Make the follower roll",
    "Groups",
    Actor("Leader"),
    maybe(Choice("Order", ORDERS), when="[a-z]+"),
    checks.MODIFIER,
)
def order(turn: Turn, leader: Figure, task: str | None, modifier: int | None) -> None:
    """A leader's extra roll each turn: twice their Leadership, and -3 for each follower."""
    terms = order_terms(leader, modifier)
    title = f"follower roll{f' ({task})' if task else ''}"
    # The sums would count a hidden follower.
    known = not any(each.hidden for each in characters.crew(turn.campaign, leader.now))
    band = checks.roll_check(leader, title, terms, "led", sums_shown=known)
    if band.progress:
        leader.add(f" {band.progress} progress.")

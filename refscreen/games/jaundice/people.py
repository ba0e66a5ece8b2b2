"""Characters and their followers. An illegal build is named, and kept."""

from collections.abc import Iterable, Iterator, Mapping

from refscreen.actions import overrides, roster
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.game import Field
from refscreen.engine.params import SETTING, Choice, Number, Settings, Text, Who, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad
from refscreen.errors import Refused
from refscreen.games.jaundice import book, checks, skills
from refscreen.model.campaign import Campaign
from refscreen.model.clock import counted
from refscreen.model.creature import Creature

STAT_FIELDS = {stat: Field(stat, stat.title(), 0, 20) for stat in book.STATS}
FOOD = Field("food", "Food", 0, overrides.MOST_SUPPLIES)
RATING = Field("rating", "Rating", 1, 20)
ORDERS = ("stay", "help", "build", "scavenge", "raid", "other")
SUPPLY_TROUBLE = 4
_BLANK = {**dict.fromkeys(book.STATS, 1), "wounds": 0, "lost_wounds": 0, "modifier": 0, "food": 0}


def build_flaws(stats: Mapping[str, int]) -> Iterator[str]:
    """Of a new character."""
    spent = sum(stats[stat] - 1 for stat in book.STATS)
    if spent > book.POINTS_TO_SPEND:
        yield f"{spent} points are spent, of {book.POINTS_TO_SPEND}"
    yield from (
        f"{stat.title()} is not from 1 to {book.HIGHEST}"
        for stat in book.STATS
        if not 1 <= stats[stat] <= book.HIGHEST
    )


def followers(campaign: Campaign, leader: Creature) -> list[Creature]:
    return [each for each in campaign.living_party() if each.counters.get("leader") == leader.id]


def most_followers(leader: Creature) -> int:
    return book.rules().most_followers[min(book.HIGHEST, skills.level(leader, "Leadership"))]


def standing_flaws(campaign: Campaign, creature: Creature) -> Iterator[str]:
    """What is against the rules about a character as they now are."""
    for name in (*book.STATS, *skills.ranks(creature)):
        if skills.level(creature, name) > book.HIGHEST:
            yield f"{name[0].upper()}{name[1:]} is above the cap of {book.HIGHEST}"
    crew, most = followers(campaign, creature), most_followers(creature)
    if len(crew) > most:
        yield f"{counted(len(crew), 'follower')}, where their Leadership allows {most}"
    for each in crew:
        if each.values["rating"] > creature.values["spirit"]:
            yield f"{each.name}'s rating is above their Spirit of {creature.values['spirit']}"


def warn(figure: Figure, flaws: Iterable[str]) -> None:
    if found := "; ".join(flaws):
        figure.add(" ", bad(f"Against the rules: {found}"), ". It is kept.", secret=True)


@action(
    "add character",
    "Add a character",
    "Creatures",
    Text("Name", until=SETTING),
    Settings("Values", (*book.STATS, "food")),
)
def add_character(turn: Turn, name: str, settings: dict[str, str]) -> None:
    """Each stat starts at 1, and there are 5 points to add."""
    values = _BLANK | overrides.read_values(settings, STAT_FIELDS | {"food": FOOD})
    figure = roster.admit(
        turn, Creature(0, "", "Character", "party", 0, values), roster.usable_name(turn, name)
    )
    figure.tell(" joins the party.")
    warn(figure, build_flaws(values))


@action("skill", "Set a skill's rank", "Creatures", Who(), skills.NAME, Number("Rank", 0, 20))
def skill(turn: Turn, figure: Figure, typed: str, rank: int) -> None:
    """Sets a rank, or a stat. Write `"Knowledge, Birds"` for a field of knowledge."""
    name, before = skills.find(typed, figure.now), figure.now
    figure.set(**{name: rank}) if name in book.STATS else figure.count(
        **{skills.rank_key(name): rank}
    )
    figure.tell(f": {name} {skills.level(before, name)} → {rank}.", secret=True)
    warn(figure, standing_flaws(turn.campaign, figure.now))
    turn.game.settle(figure, before)


@action(
    "add follower",
    "Add a follower",
    "Groups",
    Who("Leader"),
    Text("Name", until=SETTING),
    Settings("Values", ("rating",)),
)
def add_follower(turn: Turn, leader: Figure, name: str, settings: dict[str, str]) -> None:
    """Gives a character a follower, whose rating is 1 unless typed. Leadership limits how many,
    and Spirit their rating."""
    values = _BLANK | {"rating": 1} | overrides.read_values(settings, {"rating": RATING})
    pattern = Creature(0, "", "Follower", "party", 0, values, {"leader": leader.id})
    roster.admit(turn, pattern, roster.usable_name(turn, name)).tell(" follows ", leader, ".")
    warn(leader, standing_flaws(turn.campaign, leader.now))
    if len(followers(turn.campaign, leader.now)) >= SUPPLY_TROUBLE:
        leader.add(" With so many, someone must spend time on their supplies.")


@action(
    "order",
    "Make the follower roll",
    "Groups",
    Who("Leader"),
    maybe(Choice("Order", ORDERS), when="[a-z]+"),
    checks.MODIFIER,
)
def order(turn: Turn, leader: Figure, task: str | None, modifier: int | None) -> None:
    """A leader's extra roll each turn: twice their Leadership, and -3 for each follower."""
    crew, rank = followers(turn.campaign, leader.now), skills.level(leader.now, "Leadership")
    if not crew:
        raise Refused(f"{leader.name} has no followers.")
    terms = [(2 * rank, "Leadership"), (-3 * len(crew), f"for {counted(len(crew), 'follower')}")]
    terms += [*checks.burdens(leader.now), (modifier or 0, "modifier")]
    band = checks.roll_check(leader, f"follower roll{f' ({task})' if task else ''}", terms, "led")
    if band.progress:
        leader.add(f" {band.progress} progress.")

"""The day's weather, by season."""

from refscreen.base.phrases import quoted
from refscreen.content.tables import installed
from refscreen.engine.action import action
from refscreen.engine.display import Sky
from refscreen.engine.params import Choice, Text, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import Piece, aside, bad, strong
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model.clock import Clock
from refscreen.model.names import pick

DAYS_REMEMBERED = 7


def _table(season: str) -> str:
    return f"{season.title()} Weather"


def of_season(season: str) -> dict[str, bool]:
    """Each weather's name, and whether it is dangerous."""
    return {row.cells[0]: bool(row.cells[1]) for row in installed()[_table(season)].rows}


def _known() -> dict[str, bool]:
    return {name: risk for each in book.SEASONS for name, risk in of_season(each).items()}


def is_dangerous(clock: Clock) -> bool:
    return _known().get(clock.weather, False)


def sky(clock: Clock) -> Sky:
    icons = (icon for word, icon in book.world().skies.items() if word in clock.weather.lower())
    warning = "dangerous to travel" if is_dangerous(clock) else ""
    return Sky(clock.weather, next(icons, "weather-sunny"), warning)


def roll_weather(turn: Turn, unasked: bool = False) -> None:
    drawn = turn.draw(_table(turn.campaign.clock.season), unasked)
    turn.change_clock(weather=drawn.cells[0])
    _report(turn, drawn.roll)


def new_day(turn: Turn) -> None:
    clock = turn.campaign.clock
    turn.change_clock(past=(*clock.past, (clock.day - 1, clock.weather))[-DAYS_REMEMBERED:])
    roll_weather(turn)


def _report(turn: Turn, working: Piece = "") -> None:
    clock = turn.campaign.clock
    danger = (", ", bad("dangerous to travel")) if is_dangerous(clock) else ()
    turn.log("Weather", aside(working), ": ", strong(clock.weather), danger, ".", public=True)


@action(
    "weather", "Set the weather", "Time", maybe(Text("Weather", suggest=lambda *_: list(_known())))
)
def set_weather(turn: Turn, typed: str | None) -> None:
    """Sets today's weather, or with no name rolls it again."""
    if typed is None:
        roll_weather(turn)
        return
    names = [(name, name) for name in _known()]
    turn.change_clock(weather=pick(typed, names, f"No season has weather called {quoted(typed)}."))
    _report(turn)


@action("season", "Set the season", "Time", Choice("Season", book.SEASONS))
def set_season(turn: Turn, season: str) -> None:
    """Sets the season, whose table gives the weather from the next dawn."""
    turn.change_clock(season=season)
    turn.log(f"It is {season}.", public=True)
    if turn.campaign.clock.weather not in of_season(season):
        turn.offer("Roll today's weather again", "weather")

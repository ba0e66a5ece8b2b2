"""The game's time, as seconds since the first day's midnight."""

from refscreen.model.record import Record

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Clock(Record, frozen=True):
    """The time in the game, with its season and its weather."""

    seconds: int = 0
    season: str = ""
    weather: str = ""
    past: tuple[tuple[int, str], ...] = ()
    """The last few days, and the weather with which each ended."""

    @property
    def day(self) -> int:
        return self.seconds // DAY + 1

    @property
    def hour(self) -> int:
        return self.seconds % DAY // HOUR

    @property
    def time(self) -> str:
        return f"{self.hour:02}:{self.seconds % HOUR // MINUTE:02}"

    def __str__(self) -> str:
        return f"day {self.day}, {self.time}"

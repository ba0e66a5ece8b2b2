"""The module for passing time."""

from refscreen.engine.module import Module
from refscreen.games.dead_are_coming.time import (
    catching_up,
    coming_up,
    days,
    encounters,
    rests,
    waiting,
    weather,
)

TIME = Module(
    actions=(
        waiting.wait,
        waiting.wait_on,
        rests.rest,
        encounters.check_now,
        weather.set_weather,
        weather.set_season,
    ),
    handlers=(
        days.pass_the_hours,
        days.start_tiring,
        rests.spoil,
        catching_up.catch_up,
        waiting.finish_the_turn,
        encounters.offer_a_check,
        encounters.answer_the_howl,
    ),
    next_due=days.next_due,
    upcoming=coming_up.events,
)

"""The process that runs a forecast: a campaign comes in, and forecasts go out, as JSON."""

import os
import sys
import time

import msgspec

from refscreen.games.dead_are_coming.odds.forecast import sharpening
from refscreen.model.campaign import Campaign
from refscreen.model.state import decode_states
from refscreen.session.game_maker import GameMaker

_REPORT_SECONDS = 0.25


def main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    campaign = msgspec.json.decode(sys.stdin.buffer.read(), type=Campaign, dec_hook=decode_states)
    due = time.monotonic() + _REPORT_SECONDS
    for forecast in sharpening(GameMaker().game_of(campaign), campaign):
        if forecast.done or time.monotonic() > due:
            sys.stdout.buffer.write(msgspec.json.encode(forecast) + b"\n")
            sys.stdout.buffer.flush()
            due = time.monotonic() + _REPORT_SECONDS


if __name__ == "__main__":
    main()

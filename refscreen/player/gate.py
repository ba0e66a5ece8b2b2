"""The one way from a campaign to the players. Each of their outputs is made from its result."""

from collections.abc import Sequence

from refscreen.engine.game import Game
from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry
from refscreen.player.lines import told_lines
from refscreen.player.projection import LINES_SHOWN, view_of
from refscreen.player.public import Public, Told
from refscreen.player.secrecy import Secrecy
from refscreen.player.sheets import sheet_of


def publish(
    game: Game,
    campaign: Campaign,
    log: Sequence[Entry] = (),
    sheets: Sequence[int] = (),
) -> Public:
    """Turns a campaign and its log into what is public.

    This runs at every click, so only the latest lines are told, and sheets are made only for the
    creatures that are asked for.
    """
    secrecy = Secrecy(game, campaign)
    told = told_lines(secrecy, log, LINES_SHOWN)
    return Public(
        view_of(secrecy, told),
        told,
        tuple(sheet_of(secrecy, campaign.anyone(key)) for key in sheets),
    )


def publish_log(game: Game, campaign: Campaign, log: Sequence[Entry]) -> tuple[Told, ...]:
    """All the lines of a log that are public, without the work of making the view."""
    return told_lines(Secrecy(game, campaign), log, most=None)

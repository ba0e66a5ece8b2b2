"""The one way from a campaign to the players. Each of their outputs is made from its result."""

from collections.abc import Sequence

from refscreen.engine.game import Game
from refscreen.engine.prompt import Prompt
from refscreen.model import sight
from refscreen.model.campaign import Campaign
from refscreen.model.interlude import Interlude
from refscreen.model.journal import Page
from refscreen.model.log import Entry, LogReader
from refscreen.model.screen import Card
from refscreen.player.lines import told_lines
from refscreen.player.paper import pages
from refscreen.player.paper.sheets import sheet_of
from refscreen.player.paper.sights import lines_and_sights
from refscreen.player.projection import poster_of, view_of
from refscreen.player.public import Public, PublicPage, Recap, Slip, Told
from refscreen.player.scene import plans
from refscreen.player.secrecy import Secrecy
from refscreen.player.show.cue import Cue
from refscreen.player.show.script.cues import cues_of
from refscreen.player.show.script.waits import wait_of
from refscreen.player.tableaux import interludes
from refscreen.player.underlay import Underlay
from refscreen.player.view import Plan, PlayerView, Poster

LINES_TOLD = 20


def publish(
    game: Game, campaign: Campaign, log: Sequence[Entry] = (), sheets: Sequence[int] = ()
) -> Public:
    """Turns a campaign and its whole log into what is public.

    Only the latest lines are told, and sheets are made only for the creatures that are asked for.
    """
    secrecy = Secrecy(game, campaign)
    return Public(
        view_of(secrecy, log, lambda: log),
        told_lines(secrecy, log, LINES_TOLD),
        tuple(sheet_of(secrecy, campaign.anyone(key)) for key in sheets),
    )


def publish_screen(
    game: Game, campaign: Campaign, log: Sequence[Entry], whole_log: LogReader
) -> PlayerView:
    """Only what the screens draw, which is wanted at every click."""
    return view_of(Secrecy(game, campaign), log, whole_log)


def has_something_to_show(
    game: Game, campaign: Campaign, interlude: Interlude, whole_log: LogReader
) -> bool:
    return interludes.tableau_of(Secrecy(game, campaign), interlude, whole_log) is not None


def underlay_of(campaign: Campaign) -> Underlay | None:
    """What lies under the plan on the players' screen, if it has one."""
    floor = plans.present_floor(campaign.focused_on(sight.followed(campaign).id))
    return floor.underlay() if floor else None


def publish_floor(
    campaign: Campaign, site_id: int, level: int, is_whole: bool = False
) -> tuple[Plan, Underlay]:
    """A floor for the players to keep: what they have explored, or all of it that is no secret."""
    plan, floor = plans.floor_to_keep(campaign, site_id, level, is_whole)
    return plan, floor.underlay()


def publish_log(
    game: Game, campaign: Campaign, log: Sequence[Entry], most: int | None = None
) -> tuple[Told, ...]:
    """The public lines of a log, or the last so many, without the work of making the view."""
    return told_lines(Secrecy(game, campaign), log, most)


def publish_log_to_keep(game: Game, campaign: Campaign, log: Sequence[Entry]) -> tuple[Told, ...]:
    """Every public line, with the journeys, meetings and cards that the screen showed."""
    return tuple(lines_and_sights(Secrecy(game, campaign), log))


def publish_cues(game: Game, campaign: Campaign, entries: Sequence[Entry]) -> tuple[Cue, ...]:
    """What the audience is told of the entries that one step has just logged."""
    return cues_of(Secrecy(game, campaign), entries)


def publish_wait(
    game: Game, campaign: Campaign, prompt: Prompt, so_far: Sequence[Entry] = ()
) -> Cue | None:
    """What the audience is told while the table rolls real dice, if anything."""
    return wait_of(Secrecy(game, campaign), prompt, so_far)


def publish_card(campaign: Campaign, card: Card) -> Poster:
    """A card as it would be shown, for a preview."""
    return poster_of(campaign, card)


def publish_recap(game: Game, campaign: Campaign, log: Sequence[Entry], number: int) -> Recap:
    """The players' recap of the evening with that number. `log` is the whole log."""
    return pages.recap_of(Secrecy(game, campaign), log, number)


def publish_slip(campaign: Campaign, handout: Page, reader: int) -> Slip:
    """A handout, for the player of the creature with that id."""
    return pages.slip_of(campaign, handout, campaign.anyone(reader))


def publish_journal(game: Game, campaign: Campaign, log: Sequence[Entry]) -> tuple[PublicPage, ...]:
    """The players' copy of the journal. `log` is the whole log, from which recaps are drafted."""
    return tuple(pages.pages_of(Secrecy(game, campaign), log))

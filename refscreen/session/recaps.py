"""An evening's recap as Markdown, for the referee or for the players."""

from collections.abc import Callable, Sequence

from refscreen.actions.journal import evenings, showing
from refscreen.base.errors import Refused
from refscreen.base.phrases import markdown_text
from refscreen.engine.context import scratch
from refscreen.engine.game import Game
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.journal import Evening, Page
from refscreen.model.log import Entry
from refscreen.player import transcript
from refscreen.player.gate import publish_recap
from refscreen.session import chronicle


def last_played(game: Game, campaign: Campaign, log: Sequence[Entry]) -> int:
    """The number of the evening under way, or of the one before if there is nothing to tell yet."""
    number = evenings.latest(campaign)
    if number > 1 and not publish_recap(game, campaign, log, number).text:
        return number - 1
    return number


def for_players(game: Game, campaign: Campaign, log: Sequence[Entry], number: int) -> str:
    _require_evening(campaign, number)
    return transcript.recap_markdown(publish_recap(game, campaign, log, number))


def for_referee(game: Game, campaign: Campaign, log: Sequence[Entry], number: int) -> str:
    """The players' recap, and then the referee's own summary and jots."""
    blocks = [for_players(game, campaign, log, number).rstrip()]
    page = evenings.by_number(campaign).get(number)
    if page and page.private.strip():
        blocks += ["### Your summary *(secret)*", page.private.strip()]
    jots = [log[at] for at in evenings.span(log, number) if log[at].topic == "jots"]
    if jots:
        lines = (f"- {markdown_text(line)}" for line in chronicle.log_lines(campaign, jots))
        blocks += ["### Your jots *(secret)*", "\n".join(lines)]
    return "\n\n".join(blocks) + "\n"


def with_recap(
    game: Game, campaign: Campaign, read_log: Callable[[], Sequence[Entry]], call: Call
) -> Call:
    """A call of `present`, with the recap as its text if it shows an evening and has none.

    A rule cannot draft one, since it does not see the log. The log is read only for an evening.
    """
    arguments = showing.present.arguments(call, scratch(game, campaign))
    page = arguments["subject"]
    if arguments.get("text") or not (isinstance(page, Page) and isinstance(page.about, Evening)):
        return call
    text = publish_recap(game, campaign, read_log(), page.about.number).text
    return showing.present.call(page, text=text) if text else call


def _require_evening(campaign: Campaign, number: int) -> None:
    latest = evenings.latest(campaign)
    if not 1 <= number <= latest:
        raise Refused(f"There is no evening {number}: this is evening {latest}.")

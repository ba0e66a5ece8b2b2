"""Everything that can reach a player, made as the program makes it."""

from PySide6.QtGui import QImage

from refscreen.actions.journal import evenings
from refscreen.app import report
from refscreen.overlay import messages
from refscreen.player import transcript
from refscreen.player.gate import publish, publish_journal, publish_log, publish_recap
from refscreen.player.moments import moments_of
from refscreen.ui.games.dead_are_coming import paper
from refscreen.ui.map.export import players_png


def outputs(game, campaign, log, fresh):
    """Those that are quick to make. `fresh` is what the last command logged."""
    public = publish(game, campaign, log)
    moments = moments_of(publish_log(game, campaign, fresh))
    return {
        "log export": transcript.markdown(publish_log(game, campaign, log)).splitlines(),
        "show --players": list(report.players_text(public.view)),
        "show --players --json": report.players(public.view),
        "recap": publish_recap(game, campaign, log, evenings.latest(campaign)),
        "journal export": publish_journal(game, campaign, log),
        "view": public.view,
        "moments": moments,
        "overlay": messages.view(public.view, moments, cut=False),
    }


def sheet_pages(game, campaign, keys):
    """Each sheet's document, which is all that the printer and the PDF are given."""
    sheets = publish(game, campaign, sheets=keys).sheets
    return [(each.portrait, paper.document(each, QImage()).toHtml()) for each in sheets]


def map_picture(game, campaign):
    view = publish(game, campaign).view
    return QImage.fromData(players_png(view, None)) if view.tiles else None

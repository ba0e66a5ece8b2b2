"""Everything that can reach a player, made as the program makes it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from refscreen.actions.journal import evenings
from refscreen.app import report
from refscreen.model.sites import all_sites
from refscreen.overlay import messages
from refscreen.player import transcript
from refscreen.player.curtain import Showing
from refscreen.player.gate import (
    publish,
    publish_cues,
    publish_floor,
    publish_journal,
    publish_log_to_keep,
    publish_recap,
)
from refscreen.player.show.on_air import OnAir
from refscreen.ui.games import paper
from refscreen.ui.map.export import players_png
from refscreen.ui.map.sheets import Sheets
from refscreen.ui.plan_cut_out import PlanCutOut
from refscreen.ui.player import plan
from refscreen.ui.player.frame import Frame
from refscreen.ui.player.stage import Stage


def outputs(game, campaign, log, fresh):
    """Those that are quick to make. `fresh` is what the last command logged."""
    public = publish(game, campaign, log)
    showing = Showing(public.view, log=tuple(each.line for each in public.log))
    return {
        "log export": transcript.markdown(publish_log_to_keep(game, campaign, log)).splitlines(),
        "show --players": list(report.players_text(showing)),
        "show --players --json": report.players(showing),
        "recap": publish_recap(game, campaign, log, evenings.latest(campaign)),
        "journal export": publish_journal(game, campaign, log),
        "view": public.view,
        "cues": publish_cues(game, campaign, fresh),
        "overlay": messages.on_air(OnAir(public.view)),
    }


def sheet_pages(game, campaign, keys):
    """Each sheet's document, which is all that the printer and the PDF are given."""
    sheets = publish(game, campaign, sheets=keys).sheets
    return [
        (each.portrait, each.emblem, paper.document(each, QImage()).toHtml()) for each in sheets
    ]


def map_picture(game, campaign):
    view = publish(game, campaign).view
    return QImage.fromData(players_png(view, None)) if view.tiles else None


def tv_picture(frame, width, height):
    """What a player window of that size shows."""
    stage = Stage()
    stage.resize(width, height)
    stage.show_frame(frame)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    stage.render(image)
    return image


def site_pictures(session):
    """The pixels of the TV, the overlay's map page and the export, while a plan is on show."""
    showing = session.live
    cut_out = PlanCutOut(lambda name: QImage.fromData(session.file.picture(name)))
    frame = Frame(showing.view, floor=cut_out(showing.underlay))
    tv = tv_picture(frame, 1280, 720)
    overlay = QImage(565, 400, QImage.Format.Format_RGB32)
    overlay.fill(0)
    with QPainter(overlay) as painter:
        frame.paint_map(painter, QRectF(overlay.rect()), 0.5, Sheets())
    site = all_sites(session.campaign.pages)[0]
    explored, underlay = publish_floor(session.campaign, site.id, showing.underlay.level)
    export = plan.as_png(explored.sketch, cut_out(underlay))
    return {"tv": tv, "overlay": overlay, "floor": frame.floor, "export": export}

"""Lets the referee reword a result or a line of the log before the players are shown it."""

from collections.abc import Iterable, Sequence

from refscreen.actions.show.screen import announce
from refscreen.engine.action import BLANK
from refscreen.engine.display import Control
from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry, Offer, spelled
from refscreen.player.appearance import public_name

_LABEL = "Edit, then show players…"


def _form(text: str) -> Control:
    return Control(
        _LABEL, announce.call(BLANK), "pencil", _LABEL, form=True, initial={"text": text}
    )


def edit_result(offers: Iterable[Offer]) -> Control | None:
    """The control that edits what "Show players" would show, if that is among the offers."""
    calls = (offer.call for offer in offers if offer.call.action == announce.name)
    return next((_form(str(call.arguments["text"])) for call in calls), None)


def edit_line(campaign: Campaign, line: Sequence[Entry]) -> Control:
    """The control that edits a line. It starts with the names that the players know."""

    def known_name(key: int) -> str | None:
        if key not in campaign.creatures and key not in campaign.departed:
            return campaign.name_of(key)
        creature = campaign.anyone(key)
        return public_name(creature) if creature.shown else "something"

    result = edit_result(offer for entry in line for offer in entry.offers)
    return result or _form(spelled((part for entry in line for part in entry.parts), known_name))

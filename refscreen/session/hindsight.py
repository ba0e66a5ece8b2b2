"""Brings today's secrets to a screen that is behind play, so that hiding covers it at once."""

from collections.abc import Mapping

from msgspec.structs import replace

from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.log import LogReader
from refscreen.player.gate import publish
from refscreen.player.show.take import Shot


def is_called_for(past: Campaign, present: Campaign) -> bool:
    """Whether anyone has since been hidden or given another name, or the screen set otherwise."""
    if past.screen != present.screen:
        return True
    return _all_covered(past.creatures, present) != past.creatures


def retaken(shot: Shot, present: Campaign, whole_log: LogReader) -> Shot:
    """An earlier shot, through the gate again with the present secrets and screen settings."""
    past = shot.campaign
    # A card on the present screen may introduce someone who had not yet been added.
    newcomers = {key: each for key, each in present.creatures.items() if key not in past.creatures}
    campaign = replace(
        past,
        creatures=_all_covered(past.creatures, present),
        departed={**present.departed, **newcomers, **_all_covered(past.departed, present)},
        screen=replace(present.screen, last_group=past.screen.last_group),
    )
    view = publish(shot.game, campaign, shot.log, whole_log=whole_log).view
    return Shot(replace(shot.showing, view=view), shot.game, campaign, shot.log)


def _all_covered(creatures: Mapping[int, Creature], present: Campaign) -> dict[int, Creature]:
    return {key: _covered(each, present) for key, each in creatures.items()}


def _covered(past: Creature, present: Campaign) -> Creature:
    """A creature as it was, but no less secret than it is now."""
    now = present.creatures.get(past.id) or present.departed.get(past.id)
    if now is None or now is past:
        return past
    covered = replace(past, hidden=past.hidden or now.hidden, alias=now.alias or past.alias)
    has_turned = (now.kind, now.side) != (past.kind, past.side)
    return covered if has_turned else replace(covered, name=now.name, portrait=now.portrait)

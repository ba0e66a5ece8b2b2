"""Brings today's secrets to a screen that is behind play, so that hiding covers it at once."""

from collections.abc import Mapping

from msgspec.structs import replace

from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.log import LogReader
from refscreen.player.gate import publish_screen, underlay_of
from refscreen.player.show.take import Shot
from refscreen.session import hindsight_sites


def is_called_for(past: Campaign, present: Campaign) -> bool:
    """Whether anyone or any room has since been hidden or renamed, or the screen set otherwise."""
    if past.screen != present.screen:
        return True
    if hindsight_sites.covers_any(past.pages, present.pages):
        return True
    now = present.creatures
    changed = [each for key, each in past.creatures.items() if now.get(key) is not each]
    return any(_covered(each, present) != each for each in changed)


def retaken(shot: Shot, present: Campaign, whole_log: LogReader) -> Shot:
    """An earlier shot, through the gate again with the present secrets and screen settings."""
    past = shot.as_played or shot.campaign
    # A card on the present screen may introduce someone who had not yet been added.
    newcomers = {key: each for key, each in present.creatures.items() if key not in past.creatures}
    campaign = replace(
        past,
        creatures=_all_covered(past.creatures, present),
        departed={**present.departed, **newcomers, **_all_covered(past.departed, present)},
        pages=hindsight_sites.covered(past.pages, present.pages),
        screen=replace(present.screen, last_group=past.screen.last_group),
    )
    view = publish_screen(shot.game, campaign, shot.log, whole_log)
    showing = replace(shot.showing, view=view, underlay=underlay_of(campaign))
    return Shot(showing, shot.game, campaign, shot.log, shot.step, as_played=past)


def _all_covered(creatures: Mapping[int, Creature], present: Campaign) -> dict[int, Creature]:
    return {key: _covered(each, present) for key, each in creatures.items()}


def _covered(past: Creature, present: Campaign) -> Creature:
    """A creature as it was, but no less secret than it is now."""
    now = present.creatures.get(past.id) or present.departed.get(past.id)
    if now is None or now is past:
        return past
    covered = replace(past, hidden=past.hidden or now.hidden, alias=now.alias or past.alias)
    if now.alias:
        covered = replace(covered, disguise=now.disguise, disguise_portrait=now.disguise_portrait)
    has_turned = (now.kind, now.side) != (past.kind, past.side)
    if has_turned:
        return covered
    return replace(covered, name=now.name, face=now.face, portrait=now.portrait)

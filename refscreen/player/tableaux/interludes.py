"""Fills in the scene that the referee has put up in place of play."""

from collections.abc import Sequence

from refscreen.actions.journal import evenings
from refscreen.journal import public_text
from refscreen.model import sides
from refscreen.model.interlude import Interlude
from refscreen.model.log import Entry, LogReader
from refscreen.player.appearance import public_name
from refscreen.player.paper import pages
from refscreen.player.secrecy import Secrecy
from refscreen.player.tableau import Sitter, Tableau
from refscreen.player.tableaux import community, dead

DEAD_ON_A_LEAF = 30
MOST_IN_THE_CAST = 12


def tableau_of(secrecy: Secrecy, interlude: Interlude, whole_log: LogReader) -> Tableau | None:
    """None if it has nothing to show."""
    campaign = secrecy.campaign
    match interlude.subject:
        case "community":
            home = campaign.creatures.get(interlude.who) if interlude.who else None
            return community.tableau_of(secrecy, whole_log(), home) if home else None
        case "previously":
            return _previously(secrecy, whole_log(), interlude.leaf)
        case "dead":
            return _the_dead(secrecy, whole_log(), interlude.leaf)
        case "title":
            title = interlude.words or campaign.header.title or secrecy.game.title
            evening = evenings.heading(campaign, evenings.latest(campaign))
            return Tableau("title", title, evening, ends=interlude.ends, at_zero="Starting soon")
        case "break":
            title = interlude.words or "Taking a break"
            show = campaign.header.title
            return Tableau("title", title, show, ends=interlude.ends, at_zero="Back any moment")


def _previously(secrecy: Secrecy, log: Sequence[Entry], leaf: int) -> Tableau | None:
    campaign = secrecy.campaign
    number = evenings.latest(campaign) - 1
    if number < 1:
        return None
    recap = pages.recap_of(secrecy, log, number)
    words = public_text.Wording(campaign).as_plain(recap.text)
    if not words:
        return None
    leaves = public_text.leaves(words, beside_a_picture=False)
    leaf %= len(leaves)
    folio = _folio(leaf, len(leaves))
    return Tableau(
        "previously", "Previously", recap.heading, leaves[leaf], _the_cast(secrecy), folio=folio
    )


def _the_cast(secrecy: Secrecy) -> tuple[Sitter, ...]:
    """Those of the party who are still in the story, in any group that the players know of."""
    campaign = secrecy.campaign
    members = (each for each in campaign.everyone() if sides.is_known_member(each))
    in_play = (each for each in members if campaign.group_of(each) and not each.absence)
    living = [each for each in in_play if secrecy.as_known(each).alive]
    return tuple(
        Sitter(secrecy.face_of(each), public_name(each)) for each in living[:MOST_IN_THE_CAST]
    )


def _the_dead(secrecy: Secrecy, log: Sequence[Entry], leaf: int) -> Tableau | None:
    roll = dead.roll_of(secrecy, log)
    if not roll:
        return None
    starts = range(0, len(roll), DEAD_ON_A_LEAF)
    leaf %= len(starts)
    sitters = tuple(roll[starts[leaf] : starts[leaf] + DEAD_ON_A_LEAF])
    return Tableau("dead", "The dead", sitters=sitters, folio=_folio(leaf, len(starts)))


def _folio(leaf: int, count: int) -> str:
    return f"{leaf + 1} of {count}" if count > 1 else ""

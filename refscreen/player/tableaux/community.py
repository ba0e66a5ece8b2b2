"""The scene of a community and its last week."""

from collections.abc import Iterator, Mapping, Sequence

from refscreen.base.phrases import counted, listed
from refscreen.engine.display import Tally
from refscreen.journal import public_text
from refscreen.model import sides
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.events import WeekEnded
from refscreen.model.log import Entry
from refscreen.player.appearance import public_name
from refscreen.player.secrecy import Secrecy
from refscreen.player.tableau import Figure, Sitter, Tableau


def tableau_of(secrecy: Secrecy, log: Sequence[Entry], community: Creature) -> Tableau | None:
    """None unless it is the party's own, and they see it for what it is."""
    if not (sides.in_party(community) and public_text.is_open(community)):
        return None
    known = secrecy.as_known(community)
    has_stores = secrecy.campaign.screen.supplies
    tallies = secrecy.game.presenter.tallies(known)
    tallies = [each for each in tallies if has_stores or not each.is_a_store]
    overline = "Its first week"
    lines = []
    week = WeekEnded(community.id)
    for entry in reversed(log):
        if entry.public and isinstance(entry.event, WeekEnded) and entry.event.who == community.id:
            week = entry.event
            overline = f"The week to day {Clock(entry.seconds).day}"
            lines = list(_news(week, tallies)) or ["The week brought nothing."]
            break
    if known.conditions:
        lines.append(f"It is {listed(dict.fromkeys(each.name for each in known.conditions))}.")
    figures = tuple(Figure(each.label, each.amount, week.change_in(each.key)) for each in tallies)
    name = public_name(community)
    sitter = Sitter(secrecy.face_of(community), name)
    return Tableau("community", name, overline, "\n".join(lines), (sitter,), figures)


def _news(week: WeekEnded, tallies: Sequence[Tally]) -> Iterator[str]:
    lost = {key: -amount for key, amount in week.worked}
    for verb, amounts in (("Gained", dict(week.worked)), ("Lost", lost), ("Used", dict(week.used))):
        if words := _spelled(amounts, tallies):
            yield f"{verb} {words}."


def _spelled(amounts: Mapping[str, int], tallies: Sequence[Tally]) -> str:
    some = [each for each in tallies if amounts.get(each.key, 0) > 0]
    words = [counted(amounts[each.key], each.singular or each.label, each.label) for each in some]
    return listed(words) if words else ""

"""Keeps from the players what happens where they are not.

Who is hidden is judged whenever the log is read. Who is elsewhere is judged here, as an entry is
written, so that the players keep what they were told and never gain what they missed.
"""

from msgspec.structs import replace

from refscreen.model import sight
from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry, Part


def as_witnessed(campaign: Campaign, entry: Entry) -> Entry:
    """A public entry, with as much made private as tells of those who are elsewhere."""
    named = {part.who for part in entry.parts if part.who}
    subjects = {entry.about} if entry.about else named
    concerned = {*subjects, *named, *(part.unmasks for part in entry.parts if part.unmasks)}
    absent = {key for key in concerned if not sight.is_on_stage(campaign, campaign.anyone(key))}
    if subjects:
        is_seen = not subjects <= absent
    else:
        is_seen = entry.follows or campaign.is_known(campaign.party)
    if not is_seen:
        return replace(entry, public=False)
    if not absent:
        return entry
    parts = (
        _without(absent, part, opens=at == 0 and not entry.follows)
        for at, part in enumerate(entry.parts)
    )
    return replace(entry, parts=tuple(parts))


def _without(absent: set[int], part: Part, opens: bool) -> Part:
    """The part, made private if it names one of them or shows what one is."""
    if part.unmasks in absent:
        return replace(part, private=True)
    if part.who in absent and not part.private:
        return replace(part, private=True, otherwise="Something" if opens else "something")
    return part

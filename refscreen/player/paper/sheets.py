"""Fills in the sheet that is printed for a player."""

from refscreen.model import sides
from refscreen.model.creature import Creature
from refscreen.player.appearance import public_name
from refscreen.player.public import Sheet
from refscreen.player.secrecy import Secrecy


def sheet_of(secrecy: Secrecy, creature: Creature) -> Sheet:
    """Its numbers and things, and whatever else is public. An alias covers who it really is."""
    known = secrecy.as_known(creature)
    face = secrecy.face_of(creature)
    if known.alias and sides.is_neutral(known):
        return Sheet(
            known.alias,
            "",
            "",
            face.portrait,
            face.emblem,
            boxes={},
            slots=0,
            items=(),
            conditions=(),
        )
    paper = secrecy.game.presenter.paper(known)
    words = () if known.alias else (known.background, known.pronouns)
    return Sheet(
        name=public_name(known),
        subtitle=" · ".join(filter(None, words)),
        description="" if known.alias else known.description,
        portrait=face.portrait,
        emblem=face.emblem,
        boxes=paper.boxes,
        slots=paper.slots,
        items=paper.items,
        conditions=tuple(dict.fromkeys(each.name for each in known.conditions)),
    )

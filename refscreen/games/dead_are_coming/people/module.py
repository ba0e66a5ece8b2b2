"""The modules for survivors, and for the followers and bands around them."""

from refscreen.engine.module import Module
from refscreen.games.dead_are_coming.people import bands, followers, leaders, survivors
from refscreen.games.dead_are_coming.rulebook import book

SURVIVORS = Module(
    actions=(survivors.add_survivor,),
    handlers=(survivors.mourn,),
    reference=lambda rules: rules[book.Reference].pages,
)
GROUPS = Module(
    actions=(
        followers.recruit,
        followers.treated,
        followers.betray,
        bands.add_band,
        bands.form_band,
        leaders.lead,
        leaders.demote,
        bands.rally,
        bands.merge,
    ),
    handlers=(followers.offer_betrayal, bands.keep_bands),
)

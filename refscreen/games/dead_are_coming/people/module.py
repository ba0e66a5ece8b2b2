"""The modules for survivors, and for the followers and bands around them."""

from refscreen.engine.module import Module
from refscreen.games.dead_are_coming.people import bands, followers, leaders, survivors
from refscreen.games.dead_are_coming.rulebook import book

SURVIVORS = Module(
    actions=(survivors.add_survivor,),
    handlers=(survivors.mourn_the_dead, survivors.mourn_the_turned),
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
    handlers=(
        followers.offer_betrayal,
        bands.keep_bands,
        bands.note_battle,
        bands.offer_to_merge,
        bands.start_upkeep,
        leaders.follow_a_leader,
        leaders.miss_a_leader,
    ),
)

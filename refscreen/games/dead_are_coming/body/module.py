"""The module for saves, harm and death."""

from refscreen.engine.fields import ValueField
from refscreen.engine.module import Module
from refscreen.games.dead_are_coming.body import (
    changes,
    death,
    harm,
    morale,
    mutations,
    saves,
    scars,
    stress,
)
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.rulebook import book, texts

_SCORES = [
    field
    for key in book.BARS
    for field in (
        ValueField(key, key.upper(), 0, 999, f"max_{key}", harm="lowers"),
        ValueField(f"max_{key}", f"Max {key.upper()}", 1, 999),
    )
]

CHANGES = Module(handlers=(changes.draw_consequences,))
"""It is listed first, so that other chapters find a changed creature already dead or alive."""
BODY = Module(
    actions=(
        mutations.mutate,
        death.rise,
        saves.roll_save,
        saves.oppose,
        morale.morale,
        scars.treat,
        scars.overcome,
        stress.stress,
        stress.abandon,
    ),
    handlers=(
        death.let_go,
        death.loosen_grips,
        morale.follow_a_change_of_heart,
    ),
    timers=(harm.bleed_out,),
    fields=(*_SCORES, carrying.DEFENSE, *supplies.FIELDS.values()),
    conditions=texts.conditions,
)

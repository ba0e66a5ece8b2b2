"""The module for fights."""

from refscreen.actions.journal import agenda
from refscreen.actions.time import turn_order
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import AnyAction
from refscreen.engine.display import ReferencePage
from refscreen.engine.module import Module
from refscreen.games.dead_are_coming.combat import (
    arrivals,
    attacks,
    damage,
    fights,
    foes,
    plans,
    specials,
    stationary,
    turn_start,
)
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.tactics import ranges


def _specials(rules: Ruleset) -> list[ReferencePage]:
    return [
        ReferencePage(each.title, "Specials", each.help)
        for each in rules[book.Specials].by_trait.values()
    ]


def _importing() -> tuple[AnyAction, ...]:
    from refscreen.games.dead_are_coming.combat import importing

    return (importing.import_creatures,)


COMBAT = Module(
    actions=(
        foes.add,
        foes.new_person,
        fights.fight,
        turn_order.next_turn,
        turn_order.give_turn,
        fights.end_fight,
        fights.dismiss_foes,
        arrivals.encounter,
        arrivals.meet,
        plans.prepare,
        plans.detail,
        plans.cast,
        plans.spring,
        plans.discard,
        agenda.cue_encounter,
        attacks.attack,
        attacks.hit,
        attacks.swarm,
        specials.use_special,
        damage.damage,
        ranges.set_range,
        stationary.deploy,
        specials.use,
    ),
    rare_actions=_importing,
    handlers=(
        turn_start.begin,
        specials.set_off_at_a_wound,
        specials.set_off_at_death,
        fights.offer_to_end,
        ranges.close_ranks,
        plans.offer_what_waits,
        plans.offer_what_is_due,
    ),
    timers=(specials.poison_strikes,),
    reference=_specials,
)

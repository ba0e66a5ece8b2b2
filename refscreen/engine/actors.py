"""The arguments that name who does an action. One who cannot is marked, and never refused."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from refscreen.base.phrases import listed
from refscreen.engine.abilities import Ability
from refscreen.engine.context import Context
from refscreen.engine.creature_ref import CreatureRef
from refscreen.engine.params import Several, Who
from refscreen.engine.wording import bad
from refscreen.model import presence


@dataclass(frozen=True)
class Actor(Who):
    """The one who does the action, and needs `ability` for it."""

    ability: Ability = field(default=Ability.ACT, kw_only=True)

    def read(self, word: str, ctx: Context) -> CreatureRef:
        creature = super().read(word, ctx)
        creature.attempts(self.ability)
        return creature


@dataclass(frozen=True)
class Actors(Several):
    """Those who do the action, and need `ability` for it."""

    ability: Ability = field(default=Ability.ACT, kw_only=True)

    def take(self, words: deque[str], ctx: Context) -> list[CreatureRef]:
        creatures = super().take(words, ctx)
        for creature in creatures:
            creature.attempts(self.ability)
        return creatures


def preferring(
    creatures: Sequence[CreatureRef], fit: Callable[[CreatureRef], bool]
) -> list[CreatureRef]:
    """Those of a group who are fit. If none is, the referee means them all the same."""
    return [each for each in creatures if fit(each)] or list(creatures)


def alive_first(creatures: Sequence[CreatureRef]) -> list[CreatureRef]:
    """Leaves out the dead, unless that is everyone."""
    return preferring(creatures, lambda each: each.alive)


def say_who_is_left_out(
    creatures: Sequence[CreatureRef], counted: Sequence[CreatureRef], ability: Ability
) -> None:
    """Tells the referee which of the living do not count, and why."""
    for creature in creatures:
        if creature.alive and creature not in counted:
            reasons = creature.ctx.game.why_unable(creature.record, ability)
            why = creature.record.absence or listed(reasons) or "not there"
            creature.ctx.marks.pop(creature.id, None)  # It attempts nothing after all.
            creature.tell(" is ", bad(f"left out ({why})"), ".", secret=True)


def those_able(creatures: Sequence[CreatureRef], ability: Ability) -> list[CreatureRef]:
    """Those who have the ability, for a rule that picks who acts. The log names the others."""
    able = [each for each in creatures if each.can(ability)]
    say_who_is_left_out(creatures, able, ability)
    return able


def those_who_count(creatures: Sequence[CreatureRef], ability: Ability) -> list[CreatureRef]:
    """Those of a group who are there and have the ability, in the order of their arrival.

    If nobody is, the referee means the next best all the same.
    """
    group = alive_first(sorted(creatures, key=lambda each: each.id))
    group = preferring(group, lambda each: presence.is_there(each.record))
    group = preferring(group, lambda each: each.ctx.game.is_with_the_party(each.record))
    return preferring(group, lambda each: each.can(ability))

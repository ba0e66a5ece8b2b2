"""Picks, from a group, those who take part in an action."""

from collections.abc import Callable, Iterable, Sequence

from refscreen.base.phrases import listed
from refscreen.engine.abilities import Ability
from refscreen.engine.context import CreatureRef
from refscreen.engine.wording import bad
from refscreen.model import presence, sides
from refscreen.model.events import Met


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
            creature.ctx.warnings.pop(creature.id, None)  # It attempts nothing after all.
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
    group = preferring(group, lambda each: each.is_here)
    group = preferring(group, lambda each: presence.is_there(each.record))
    group = preferring(group, lambda each: not sides.is_neutral(each.record))
    return preferring(group, lambda each: each.can(ability))


def meeting(creatures: Iterable[CreatureRef]) -> Met | None:
    """The event for those of some newcomers who are foes in the players' sight, if any are."""
    foes = tuple(each.id for each in creatures if each.is_watched and not each.is_friend)
    return Met(foes) if foes else None

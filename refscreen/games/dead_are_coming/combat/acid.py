"""Acid, which burns every round until it is washed off."""

from refscreen.base.phrases import listed
from refscreen.dice.notation import parse
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.wording import fact
from refscreen.games.dead_are_coming.body import harm
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature

_WASH = "Wash it off first"


def burn(creature: CreatureRef) -> None:
    """Deals one round's acid damage."""
    creature.tell(fact("Burning", " burns:", otherwise=" takes"))
    harm.roll_damage(
        creature, parse(creature.rules[book.Specials].by_trait["acid"].damage), "acid damage"
    )


def victims(campaign: Campaign) -> list[Creature]:
    """Those whom the clock burns. In a fight it is their own turn that does."""
    if campaign.fighting:
        return []
    return [each for each in campaign.present() if each.has("Burning")]


def on_the_party(ctx: Context) -> list[CreatureRef]:
    return [each for each in ctx.refs(victims(ctx.campaign)) if each.in_party]


def next_burn(campaign: Campaign) -> int | None:
    """When the clock next burns someone; None if it has nobody to burn."""
    now = campaign.clock.seconds
    return now + book.ROUND - now % book.ROUND if victims(campaign) else None


def time_passed(ctx: Context) -> None:
    """Burns each victim, if a round has just ended."""
    if ctx.now % book.ROUND == 0:
        for creature in ctx.refs(victims(ctx.campaign)):
            if creature.alive:
                burn(creature)


def offer_to_wash(ctx: Context) -> None:
    """Asks, before time passes with acid on one of the party."""
    burning = on_the_party(ctx)
    if not burning or not ctx.cup.attended:
        return
    question = f"Acid will burn {listed(each.name for each in burning)} every round."
    if ctx.choose(question, [_WASH, "Let it burn"]) == _WASH:
        for creature in burning:
            creature.lose("Burning")
            creature.tell(" is washed clean of the acid.", of="Burning")

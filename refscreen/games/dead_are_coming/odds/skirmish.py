"""Plays a fight out by the rules themselves, with simple tactics."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from refscreen.actions.people import roster
from refscreen.actions.time import turn_order
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.cup import Cup
from refscreen.engine.mechanics import Mechanics
from refscreen.games.dead_are_coming.combat import attacks, fights, weapons
from refscreen.games.dead_are_coming.gear import carrying, supplies
from refscreen.games.dead_are_coming.rulebook import damage_dice
from refscreen.games.dead_are_coming.tactics import exertion
from refscreen.model import sides
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Attack, Creature

TACTICS = (
    "Everyone starts Close and fights to the end. The party and its allies use their biggest die "
    "on the weakest foe; foes bite or strike someone at random. Left out: neutrals, ranges, "
    "fleeing, morale, stress, fetching, grenades, bursts, area specials and first aid. "
    "If the party loses, its fallen die."
)
MOST_ROUNDS = 60
_OUT = frozenset(("Dead", "Injured", "Routed", "Broken", "Dispersed"))


class SkirmishResult(Struct, frozen=True):
    """How one fight went for the party."""

    won: bool
    death: bool
    infection: bool
    rounds: int
    bullets: int


class _Unlogged(Context):
    """Nobody reads these fights' logs, and writing them takes much of the time."""

    keeps_a_log = False

    def offer(
        self, label: str, call: Call, instead_of: int = 0, page: str = "", here: bool = False
    ) -> int:
        return 0

    def put_creature(self, creature: Creature) -> None:
        self.change(creatures={**self.campaign.creatures, creature.id: creature})


def standing(campaign: Campaign, is_on_side: Callable[[Creature], bool]) -> list[Creature]:
    """Those of a side who are still in the fight."""
    return [
        each
        for each in campaign.creatures.values()
        if is_on_side(each)
        and not each.absence
        and not (each.conditions and any(held.name in _OUT for held in each.conditions))
    ]


def with_foes(game: Mechanics, campaign: Campaign, like: Creature, count: int) -> Campaign:
    """With just so many of that kind standing. New ones are unhurt."""
    ctx = _Unlogged(game, campaign, Cup(""))
    kin = [each for each in standing(campaign, sides.is_enemy) if each.kind == like.kind]
    for creature in kin[count:]:
        ctx[creature.id].change(absence="away")
    if count > len(kin):
        whole = {key: like.values.get(f"max_{key}", value) for key, value in like.values.items()}
        fresh = replace(like, values=whole, conditions=(), states=like.states.stat_block())
        roster.admit_alike(ctx, fresh, count - len(kin), None)
    return ctx.campaign


def _weapon(creature: CreatureRef) -> Attack:
    barred = {"once", "stationary"}
    if supplies.is_out_of_bullets(creature.rules, creature.ctx.campaign, creature.record):
        barred.add("gun")
    usable = [each for each in carrying.attacks(creature.record) if not barred & set(each.traits)]
    if not creature.is_friend and (bites := [each for each in usable if each.name == "Bite"]):
        return bites[0]
    return max(usable, key=damage_dice.average, default=weapons.UNARMED)


def _act(creature: CreatureRef) -> None:
    ctx = creature.ctx
    for _ in range(exertion.actions_left(creature.record)):
        foes = standing(ctx.campaign, sides.is_enemy if creature.is_friend else sides.is_friend)
        if not foes or not ctx.game.can_act(creature.record):
            return
        if creature.is_friend:
            target = min(foes, key=lambda each: each.values["hp"] + each.values["str"])
        else:
            target = foes[ctx.cup.fresh_seed() % len(foes)]
        attacks.make_attack(creature, ctx[target.id], _weapon(creature), also=[ctx[target.id]])


def _bullets(campaign: Campaign) -> int:
    own = (each.values.get("bullets", 0) for each in campaign.creatures.values())
    return campaign.party.values.get("bullets", 0) + sum(own)


def play_out(game: Mechanics, campaign: Campaign, seed: str) -> SkirmishResult:
    """From the present turn, if the fight has begun."""
    ctx = _Unlogged(game, campaign, Cup(seed))
    if not campaign.fighting:
        fights.start(ctx, None)
    first = ctx.campaign.fight.round

    def goes_on() -> bool:
        both = standing(ctx.campaign, sides.is_friend) and standing(ctx.campaign, sides.is_enemy)
        return bool(both) and ctx.campaign.fight.round < first + MOST_ROUNDS

    while goes_on():
        for creature in ctx.campaign.rows().get(ctx.campaign.fight.active, ()):
            _act(ctx[creature.id])
        if goes_on():
            turn_order.pass_turn(ctx)
    end = ctx.campaign
    pairs = [(each, end.anyone(each.id)) for each in campaign.living_party()]
    return SkirmishResult(
        won=bool(standing(end, sides.is_friend)) and not standing(end, sides.is_enemy),
        death=not standing(end, sides.is_friend) or any(not after.alive for _, after in pairs),
        infection=any(
            after.has("Infected") and not before.has("Infected") for before, after in pairs
        ),
        rounds=end.fight.round - first + 1,
        bullets=_bullets(campaign) - _bullets(end),
    )

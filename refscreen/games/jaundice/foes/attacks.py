"""A fight is one check (house rule): progress wounds the foe, and a failure offers harm."""

from typing import Annotated

from refscreen.actions.people import roster
from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.actors import meeting
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.creatures import Actor
from refscreen.engine.params.plain import Text
from refscreen.engine.wording import net
from refscreen.games.jaundice.body import wounds
from refscreen.games.jaundice.body.nature import ZOMBIE, is_zombie
from refscreen.games.jaundice.gear import items
from refscreen.games.jaundice.rolls import checks, skills, training
from refscreen.games.jaundice.rolls.skills import Terms
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.rulebook.house_rules import Numbers
from refscreen.games.jaundice.rulebook.survival import Dangers, Survival, covers, short_name
from refscreen.games.jaundice.surroundings import elements
from refscreen.model import presence
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature

_FISTS = "Melee, Bare Fisted"
_TACTICS = "Tactics, Anti-Zombie"


def _combat_skills(rules: Ruleset) -> list[str]:
    return [each for each in rules[book.Rules].skills if covers(rules[Survival].combat, each)]


_Weapon = Annotated[
    str | None, Text(label="Skill", after="with", suggest=lambda ctx: _combat_skills(ctx.rules))
]


def ways_to_fight(rules: Ruleset, campaign: Campaign, creature: Creature) -> list[str]:
    """The combat skills for which they have ranks or a weapon, best first; or else their fists."""
    own = [
        each
        for each in _combat_skills(rules)
        if skills.level(creature, each) or items.best_for(creature, each)
    ]
    own.sort(key=lambda each: -net(checks.terms(rules, campaign, creature, each)))
    return own or [_FISTS]


def _horde(target: CreatureRef) -> list[CreatureRef]:
    """The target, and then the others of its row that are standing and as plain to see."""
    row = target.ctx.campaign.row(target.record.row)
    others = (each for each in row if each.id != target.id and presence.is_there(each))
    alike = (each for each in others if each.hidden == target.record.hidden)
    return [target, *target.ctx.refs(filter(is_zombie, alike))]


def _zombie_terms(attacker: CreatureRef, target: CreatureRef) -> Terms:
    rules = attacker.rules
    step = rules[Numbers].circumstance_step
    tempers = elements.tempers(rules, attacker.ctx.campaign, target.record)
    crowd = min(rules[Dangers].largest_crowd, len(_horde(target)) - 1)
    return [
        (2 * skills.level(attacker.record, _TACTICS), "Anti-Zombie"),
        *((-step * each.menace, f"foe {each.word}") for each in tempers),
        (-rules[Dangers].crowd_penalty * crowd, "outnumbered"),
    ]


def read_attack(
    attacker: CreatureRef, target: CreatureRef, modifier: int | None, typed: str | None
) -> tuple[str, Terms]:
    """The skill of an attack, and all that is added to it."""
    rules = attacker.rules
    campaign = attacker.ctx.campaign
    if attacker.record.kind == ZOMBIE:
        raise Refused("A zombie never rolls: its victim rolls against it.")
    if attacker == target:
        raise Refused(f"{attacker.name} cannot attack themselves.")
    if not target.alive:
        raise Refused(f"{target.name} is already dead.")
    if typed:
        skill = skills.find(rules, typed, attacker.record)
    else:
        skill = ways_to_fight(rules, campaign, attacker.record)[0]
    terms = checks.terms(rules, campaign, attacker.record, skill, modifier)
    if is_zombie(target.record):
        terms += _zombie_terms(attacker, target)
    return skill, terms


@action("attack", "Attack", "Fight", in_person=True)
def attack(
    ctx: Context,
    attacker: Actor,
    target: CreatureRef,
    modifier: checks.Modifier = None,
    skill: _Weapon = None,
) -> None:
    """A check of their best combat skill, or the one that you name. Each point of progress
    deals a zombie a wound, and what is left over goes to the next of its horde."""
    name, terms = read_attack(attacker, target, modifier, skill)
    _come_into_sight(attacker, target)
    # The sums would tell of a zombie, and of how many are with it.
    is_plain = target.record.shown and not target.record.alias
    bite = f"{attacker.name} is bitten" if is_zombie(target.record) else None
    band = checks.roll_check(
        attacker,
        name,
        skills.title(name),
        terms,
        sums_shown=is_plain,
        stake="fight",
        bite_offer=bite,
    )
    if not band.progress:
        _offer_harm(attacker, target)
    elif is_zombie(target.record):
        _cut_down(attacker, target, name, band.progress)
    else:
        _hit(target, band.progress * ctx.rules[Dangers].blow)


def _come_into_sight(attacker: CreatureRef, target: CreatureRef) -> None:
    """Shows the players whoever fights someone that they are watching, unless it is hidden."""
    for watched, other in ((attacker, target), (target, attacker)):
        if watched.is_watched and other.is_here and not (other.record.shown or other.record.hidden):
            met = _horde(other)
            for each in met:
                each.change(met=True)
            other.ctx.log(other, " is shown to the players.", event=meeting(met))


def _hit(target: CreatureRef, quarters: int) -> None:
    target.ctx.log(target, " is hit.", public=True, about=target.id)
    wounds.change(target, quarters)


def _cut_down(attacker: CreatureRef, target: CreatureRef, skill: str, progress: int) -> None:
    """Deals wounds through a horde, and offers what follows from destroying any of it."""
    ctx = attacker.ctx
    horde = _horde(target)
    left = progress * book.QUARTERS
    for zombie in horde:
        to_destroy = wounds.most_survived(ctx.rules, zombie.record) + 1 - zombie["wounds"]
        dealt = min(left, max(1, to_destroy))
        _hit(zombie, dealt)
        left -= dealt
        if not left:
            break
    if target.alive:
        return
    offer = 0
    for each in dict.fromkeys((skill, _TACTICS)):
        if training.can_practise(ctx.rules, attacker.record, each):
            counted = training.practice.call(attacker, each, progress)
            label = f"Count as training: {short_name(each)}"
            offer = ctx.offer(label, counted, instead_of=offer)
    row = ctx.campaign.row(target.record.row)
    if not any(each.alive or each.known_by_name for each in row):
        ctx.offer("Clear away the dead", roster.remove.call(ctx.refs(row)))


def _offer_harm(attacker: CreatureRef, target: CreatureRef) -> None:
    """Offers the foe's blow, which a zombie's temper makes heavier or lighter."""
    ctx = attacker.ctx
    quarters = ctx.rules[Dangers].blow
    if is_zombie(target.record):
        tempers = elements.tempers(ctx.rules, ctx.campaign, target.record)
        menace = sum(each.menace for each in tempers)
        quarters = max(1, quarters + menace * ctx.rules[Dangers].roused_blow)
    ctx.log(target, " strikes back.")
    ctx.offer(
        f"{attacker.name} takes {wounds.in_words(quarters)}", wounds.wound.call(attacker, quarters)
    )

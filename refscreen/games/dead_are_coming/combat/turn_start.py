"""What happens by itself when someone's turn comes."""

from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import TurnBegan
from refscreen.engine.module import on
from refscreen.engine.wording import aside, bad, good, quiet
from refscreen.games.dead_are_coming.body import harm, saves
from refscreen.games.dead_are_coming.combat import acid, attacks, specials, weapons
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.tactics import company, exertion
from refscreen.model import sides

_ESCAPES = {"Engulfed": "str", "Held": "dex"}
_REMINDERS = ("slow", "fast")


@on(TurnBegan)
def begin(ctx: Context, turn: TurnBegan) -> None:
    """Starts a row's turn: fresh actions, lasting harm, and the specials that need no action."""
    rules = ctx.rules
    members = [ctx[key] for key in turn.who]
    for creature in members:
        exertion.refresh(creature)
        _suffer(creature)
        _regenerate(creature)
    able = [each for each in members if ctx.game.can_act(each.record)]
    if able and ctx.campaign.fight.round == 1:
        _remind(able[0])
    for creature in able:
        if not creature.alive:
            continue
        for key in specials.of(rules, creature.record, "turn"):
            specials.set_off(creature, key)
        if creature.alive and creature.is_("directs"):
            _direct(creature)
        if creature.alive and creature.has("Berserk"):
            _lash_out(creature)


def _regenerate(creature: CreatureRef) -> None:
    if creature.alive and creature.is_("regenerates") and creature["str"] < creature["max_str"]:
        secret = not creature.record.shown or bool(creature.record.alias)
        roll = creature.ctx.roll("d4", f"{creature.name} regenerates", secret=secret)
        creature.tell_of_its_nature(" regenerates", roll, ":")
        harm.mend(creature, "str", roll.total)


def _suffer(creature: CreatureRef) -> None:
    """Burns it if acid is on it, and rolls its saves to get free."""
    if creature.has("Burning"):
        acid.burn(creature)
    for name, score in _ESCAPES.items():
        if creature.has(name) and creature.ctx.game.can_act(creature.record):
            secret = creature.ctx.is_secret(name)
            result = saves.save(creature, score, "to get free", secret, stake="escape")
            outcome = (": ", good("free")) if result.passed else ""
            working = aside(": ", result.working, unless=creature.in_party)
            creature.tell(f" is {name}", working, outcome, ".", of=name, event=result.event)
            if result.passed:
                creature.lose(name)


def _direct(leader: CreatureRef) -> None:
    """Gives the zombie that the referee ticks an extra action."""
    ctx = leader.ctx
    others = company.around(ctx.campaign, leader.record)
    zombies = [
        each for each in others if each.is_("zombie") and sides.comrades(each, leader.record)
    ]
    question = f"{leader.name} gives an extra action: tick a zombie within Short range"
    for chosen in ctx.tick(question, ctx.refs(zombies), most=1):
        chosen.gain("Extra Action", lasting=book.ROUND)
        ctx.log(leader, " gives ", chosen, " an extra action.")


def _lash_out(creature: CreatureRef) -> None:
    """Has someone who is Berserk attack whoever the referee says is nearest."""
    ctx = creature.ctx
    others = ctx.refs(company.around(ctx.campaign, creature.record))
    creature.tell(" is ", bad("Berserk"), ", and attacks whoever is nearest.", of="Berserk")
    for target in ctx.tick(f"Tick who is nearest to {creature.name}", others, most=1):
        weapon = next(iter(carrying.attacks(creature.record)), weapons.UNARMED)
        attacks.make_attack(creature, target, weapon)


def _remind(creature: CreatureRef) -> None:
    """Tells the referee of its pace, and of whatever they wrote about it themselves."""
    rules = creature.rules
    record = creature.record
    by_trait = rules[book.Specials].by_trait
    texts = [by_trait[trait].help for trait in _REMINDERS if creature.is_(trait)]
    the_books = {block.special for block in rules[book.Bestiary].blocks.values()}
    if record.reminder and record.reminder not in the_books:
        texts = [*(each for each in texts if each not in record.reminder), record.reminder]
    if texts:
        creature.ctx.log(quiet(f"{record.stem}: {' '.join(texts)}"))

"""The Fear Test of All Flesh Must Be Eaten, which works in every game."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.dice.notation import Pool
from refscreen.dice.rolling import Roll
from refscreen.engine.action import action
from refscreen.engine.conditions import ConditionKind
from refscreen.engine.context import Context, CreatureRef, ref
from refscreen.engine.display import Control
from refscreen.engine.events import RulesChanged
from refscreen.engine.fields import ValueField
from refscreen.engine.module import on, when_time_is_up
from refscreen.engine.params.creatures import Graded
from refscreen.engine.params.plain import Number
from refscreen.engine.wording import Piece, aside, bad, cause, goal_of, good, summed, verdict
from refscreen.games.fear import draining
from refscreen.games.fear.rulebook import FearRules, FearSettings, FearTable
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Condition, Creature
from refscreen.model.events import Afflicted, Relieved, Saved
from refscreen.model.goal import Goal

ROUNDS_A_MINUTE = 6
CAUSE = "fear"
FIELDS = (
    ValueField("willpower", "Willpower", 0, 20, needs="fear_test"),
    ValueField("constitution", "Constitution", 0, 20, needs="fear_test"),
    ValueField("essence", "Essence", -9999, harm="lowers", needs="fear_test"),
    ValueField("endurance", "Endurance", -9999, harm="lowers", needs="fear_test"),
    ValueField("nerve", "Fear modifier", -20, 20, needs="fear_test"),
)
_D10 = Pool(1, 10)


def sheet(willpower: int, constitution: int, dexterity: int) -> dict[str, int]:
    """The test's four numbers, for a creature on which they were not typed (house rule)."""
    return {
        "nerve": 0,
        "willpower": willpower,
        "constitution": constitution,
        "essence": 2 * (constitution + dexterity + willpower),
        "endurance": 3 * (2 * constitution + willpower) + 5,
    }


def is_in_use(rules: Ruleset, campaign: Campaign) -> bool:
    """Whether the test is on, and has marked a friend or had its numbers typed for one."""
    return rules[FearSettings].fear_test and any(map(_is_marked, campaign.living_friends()))


def _is_marked(creature: Creature) -> bool:
    if any(each.cause == CAUSE for each in creature.conditions):
        return True
    return any(field.key in creature.values for field in FIELDS)


def _rolled_on(creature: CreatureRef, first: Roll, secret: bool = False) -> Roll:
    """The roll after the Rules of 10 and 1, by which a 10 may climb and a 1 may sink."""
    if not creature.rules[FearSettings].fear_rolls_on:
        return first
    total = first.total
    faces = list(first.faces)
    last = first.total
    while last == first.total and last in (1, 10):
        what_for = f"The {last} rolls on, and may {'climb higher' if last == 10 else 'sink lower'}"
        again = creature.ctx.roll(
            "d10",
            f"the {last} rolls on",
            by=creature,
            secret=secret,
            owed_to=first,
            what_for=what_for,
        )
        faces += again.faces
        last = again.total
        if first.total == 10:
            total += max(0, last - 5)
        elif last <= 5:
            total = (0 if len(faces) == 2 else total) + (-5 if last == 1 else last - 5)
    return Roll(total, tuple(faces))


def terms(creature: CreatureRef, modifier: int, simple: bool) -> list[tuple[int, str]]:
    """What is added to a Fear Test. A Simple one doubles Willpower."""
    will = creature["willpower"] * (2 if simple else 1)
    return [
        (will, "Willpower"),
        (modifier, "modifier"),
        (creature["nerve"], "own"),
        *hindrances(creature.rules, creature.record),
    ]


def penalty(rules: Ruleset, of_test: Sequence[tuple[int, str]]) -> int:
    """The sum of a test's penalties, as the positive number that the Fear Table adds."""
    if not rules[FearSettings].fear_penalties:
        return 0
    return -sum(value for value, _ in of_test if value < 0)


def require_fearful(creatures: Sequence[CreatureRef]) -> None:
    """Refuses the dead, and those who feel no fear."""
    for creature in creatures:
        if not creature.alive:
            raise Refused(f"{creature.name} is dead.")
        if "willpower" not in creature.ctx.game.values(creature.record):
            raise Refused(f"{creature.name} feels no fear.")


def hindrances(rules: Ruleset, creature: Creature) -> list[tuple[int, str]]:
    """The penalties that fear puts on every roll, as negative numbers."""
    kinds = rules[FearRules].conditions
    names = dict.fromkeys(each.name for each in creature.conditions if each.name in kinds)
    return [(kinds[name].edge, cause(name)) for name in names if kinds[name].edge]


def _goal(creature: CreatureRef, terms: Sequence[tuple[int, str]]) -> Goal:
    return goal_of(creature.rules[FearSettings].fear_pass, terms, is_high=True)


def _test(
    creature: CreatureRef,
    test: str,
    first: Roll,
    terms: Sequence[tuple[int, str]],
    of: str | None = None,
) -> bool:
    """Logs a test, and tells whether it passed. `of` is the condition that called for it."""
    passed = first.called
    needed = creature.rules[FearSettings].fear_pass
    total = None
    working: Piece = ""
    if passed is None:
        secret = of is not None and creature.ctx.is_secret(of)
        total, added = summed(_rolled_on(creature, first, secret), terms)
        passed = total >= needed
        working = (added, f" against {needed}")
    told = (f": {test.title()} Test", working, " ", verdict(passed), ".")
    saved = Saved(creature.id, test, passed, needed, total, goal=_goal(creature, terms))
    creature.tell(told, secret=not creature.in_party, of=of, event=saved)
    return passed


_WITNESSES = Graded(
    label="Name", grade=Number(-20, 20, label="Modifier"), pattern=r"[-+]?\d+", usual="0"
)


@action("fear", "Fear Test", "Dice")
def fear(
    ctx: Context, witnesses: Annotated[Mapping[CreatureRef, int], _WITNESSES], simple: bool = False
) -> None:
    """A Difficult Willpower Test: d10 + Willpower. A Simple one doubles Willpower.
    A failure rolls on the Fear Table.
    Each may have their own modifier: `fear Ada -4 Ben Cy -1`."""
    creatures = list(witnesses)
    require_fearful(creatures)
    for creature in creatures:
        creature.witnesses()
    goals = {each: _goal(each, terms(each, witnesses[each], simple)) for each in creatures}
    requests = [
        ctx.request(_D10, "Fear Test", each, test=True, goal=goals[each], what_for="Fear Test")
        for each in creatures
    ]
    for creature, first in zip(creatures, ctx.cup.throw(requests), strict=True):
        own = terms(creature, witnesses[creature], simple)
        if not _test(creature, "fear", first, own):
            _panic(creature, penalty(ctx.rules, own))
            ctx.mark_plot(creature, "fear")


def _panic(creature: CreatureRef, penalty: int) -> None:
    """Rolls on the Fear Table after a failed test, and applies the row."""
    ctx = creature.ctx
    first = ctx.roll(
        "d10", "Fear Table", by=creature, what_for="How bad the fright is · low is good"
    )
    roll = _rolled_on(creature, first)
    total, working = summed(roll, [(-creature["willpower"], "Willpower"), (penalty, "penalty")])
    reached = [level for level in ctx.rules[FearRules].levels if total >= level.total]
    if not reached:
        creature.tell_more(" Fear Table", working, ": only a moment's fright.")
        return
    level = reached[-1]
    name, meaning = ctx.tables[FearTable.FEAR_TABLE].row(len(reached)).cells
    # The total would give away the row, so it goes with the condition.
    news = (" Fear Table", working, ": ", bad(name), f". {meaning}")
    afflicted = Afflicted(creature.id, level.condition) if level.condition else None
    creature.tell_more(news, secret=not creature.in_party, event=afflicted)
    rounds = ROUNDS_A_MINUTE
    if level.rounds:
        secret = ctx.is_secret(level.condition)
        lasts = ctx.roll(
            level.rounds,
            f"rounds of {name}",
            by=creature,
            secret=secret,
            what_for="How long it lasts",
        )
        rounds = lasts.total
        if lasts.faces:
            creature.tell_more(" Rounds", lasts, ".", of=level.condition)
    if level.condition:
        creature.gain(level.condition, CAUSE, rounds * ctx.game.units["round"])
    if not ctx.rules[FearSettings].fear_drains:
        creature.tell_more(aside(" By a house rule, nothing is drained."))
        return
    for key, dice in (("endurance", level.endurance), ("essence", level.essence)):
        if dice:
            label = f"{key.title()} lost"
            draining.drain(creature, key, ctx.roll(dice, label, by=creature, what_for=label))


def _try_waking(creature: CreatureRef) -> bool:
    """Rolls the Constitution Test that ends a faint, and tells whether it passed."""
    ctx = creature.ctx
    secret = ctx.is_secret("Faint")
    added = [(creature["constitution"], "Constitution"), *hindrances(ctx.rules, creature.record)]
    goal = _goal(creature, added)
    request = ctx.request(
        _D10,
        "Constitution Test",
        creature,
        "to wake",
        test=True,
        secret=secret,
        goal=goal,
        what_for="Constitution Test, to wake",
    )
    first = ctx.cup.throw([request])[0]
    woke = _test(creature, "constitution", first, added, of="Faint")
    creature.tell_more(good(" Wakes.") if woke else " Still out cold.")
    return woke


@when_time_is_up("Faint", CAUSE)
def stir(creature: CreatureRef, _: Condition) -> None:
    """After each minute of a faint comes a test to wake."""
    if not _try_waking(creature):
        creature.gain("Faint", CAUSE, ROUNDS_A_MINUTE * creature.ctx.game.units["round"])


@action("rouse", "Rouse", "Dice")
def rouse(ctx: Context, creature: CreatureRef) -> None:
    """Shakes someone out of fear's paralysis, or gives the fainted a Constitution Test to wake."""
    if creature.lose("Paralyzed", CAUSE):
        creature.tell(" is shaken out of it.", event=Relieved(creature.id, "Paralyzed"))
    elif not creature.has("Faint"):
        raise Refused(f"{creature.name} is neither fainted nor frozen with fear.")
    elif _try_waking(creature):
        creature.lose("Faint")


@action("corner", "Corner", "Dice")
def corner(ctx: Context, creature: CreatureRef) -> None:
    """Someone in Flight has nowhere left to run, and so may fight or think again."""
    if not creature.lose("Flight"):
        raise Refused(f"{creature.name} is not in Flight.")
    creature.tell(" is cornered, and stops running.", event=Relieved(creature.id, "Flight"))


@on(RulesChanged)
def follow_the_rules(ctx: Context, changed: RulesChanged) -> None:
    """Switching the test off ends what it has done, and switching its drain off gives that back."""
    settings = ctx.rules[FearSettings]
    for creature in ctx.refs(ctx.campaign.everyone()):
        if not (settings.fear_test and settings.fear_drains):
            draining.restore(creature)
        if not settings.fear_test:
            for name in ctx.rules[FearRules].conditions:
                creature.lose(name, CAUSE)


def conditions(rules: Ruleset) -> Mapping[str, ConditionKind]:
    """Those of the table. With the test off only paralysis is left, which has other causes."""
    kinds = rules[FearRules].conditions
    return kinds if rules[FearSettings].fear_test else {"Paralyzed": kinds["Paralyzed"]}


def controls(creature: Creature) -> list[Control]:
    """The buttons that end what fear has done."""
    buttons = []
    frozen = any((each.name, each.cause) == ("Paralyzed", CAUSE) for each in creature.conditions)
    if frozen or creature.has("Faint"):
        buttons.append(Control("Rouse", rouse.call(ref(creature)), tip=rouse.help))
    if creature.has("Flight"):
        buttons.append(Control("Cornered", corner.call(ref(creature)), tip=corner.help))
    return buttons

"""Last Stand: a tiny game, in which everyone has Grit and a d6 hits on 4 or more."""

from collections.abc import Sequence

from refscreen.actions import common
from refscreen.actions.people import overrides, roster
from refscreen.actions.time import turn_order
from refscreen.engine.action import BLANK, action
from refscreen.engine.conditions import ConditionKind
from refscreen.engine.context import Context, CreatureRef, ref
from refscreen.engine.display import Bar, Control
from refscreen.engine.events import Began, Changed
from refscreen.engine.fields import ValueField
from refscreen.engine.game import Game
from refscreen.engine.module import Module, on
from refscreen.engine.params.creatures import Actor
from refscreen.engine.presenter import Presenter
from refscreen.model.campaign import Campaign
from refscreen.model.creature import DEAD, Creature, Side
from refscreen.model.events import Died, Hurt
from refscreen.model.fight import Fight

GRIT = ValueField("grit", "Grit", 0, 3, harm="lowers")
CONDITIONS = {
    DEAD: ConditionKind("Takes no more turns.", stops=True, down=True),
    "Bitten": ConditionKind("It is only a matter of time.", secret=True),
}


@action("add", "Add someone", "Creatures")
def add(ctx: Context, name: str, side: Side = "party") -> None:
    """Adds a defender, or one of the enemy."""
    pattern = Creature(0, "", "Fighter", side, 0, {"grit": GRIT.high})
    roster.admit(ctx, pattern, roster.usable_name(ctx, name)).tell(" joins the fight.")


@action("strike", "Strike", "Fight")
def strike(ctx: Context, attacker: Actor, target: CreatureRef) -> None:
    """A d6. On 4 or more, the target loses 1 Grit."""
    roll = ctx.roll("d6", "Strike", by=attacker, what_for="A strike")
    ctx.log(attacker, " strikes at ", target, roll, ".", public=True)
    if roll.total >= 4 and target["grit"]:
        before = target.record
        target.set(grit=target["grit"] - 1)
        target.tell_more(" A hit.", event=Hurt(target.id, (("grit", 1),), attacker.id, "attack"))
        target.settle(before)


@on(Changed)
def fall(ctx: Context, changed: Changed) -> None:
    creature = ctx[changed.who]
    if creature["grit"] == 0 < changed.before.values["grit"]:
        creature.gain(DEAD)
        creature.tell(" falls.", event=Died(creature.id))


@on(Began)
def open_the_fight(ctx: Context, _: Began) -> None:
    ctx.change(fight=Fight(round=1, started=ctx.now))


class LastStandPresenter(Presenter):
    def bars(self, creature: Creature) -> Sequence[Bar]:
        harm = overrides.lower.call(ref(creature), BLANK)
        mend = overrides.heal.call(ref(creature), BLANK)
        return [Bar("grit", "GRIT", creature.values["grit"], GRIT.high, "hp", harm, mend)]

    def controls(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        return [Control("Strike", strike.call(ref(members[0]), BLANK), "axe")]

    def turn_controls(self, campaign: Campaign) -> Sequence[Control]:
        return [Control("Next", turn_order.next_turn.call(), "play")]

    def additions(self, count: int = 1, hidden: bool = False) -> Sequence[Control]:
        return [Control("Someone…", add.call(BLANK), "account", form=True)]


class LastStand(Game):
    modules = (
        Module(
            actions=(add, strike, turn_order.next_turn),
            handlers=(fall, open_the_fight),
            fields=(GRIT,),
            conditions=lambda rules: CONDITIONS,
        ),
        common.HEALING,
        common.EVERY_GAME,
    )
    groups = {"party": "The defenders", "enemy": "The enemy"}
    always_fighting = True

    def make_presenter(self) -> Presenter:
        return LastStandPresenter(self)

    def needed_values(self, creature: Creature) -> Sequence[str]:
        return ["grit"]

    def health(self, creature: Creature) -> float:
        return creature.values["grit"] / GRIT.high if creature.alive else 0

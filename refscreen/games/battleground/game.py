"""Battleground's side of the Game contract."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import cached_property

from refscreen.actions import common
from refscreen.base.phrases import counted
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.display import AMOUNT, Bar, Chip, Control, ReferencePage, ref
from refscreen.engine.fields import ValueField
from refscreen.engine.game import ConditionKind, Game
from refscreen.games import fear
from refscreen.games.battleground import (
    book,
    combat,
    controls,
    death,
    feeding,
    figures,
    kinds,
    moves,
    nerves,
    odds,
    phase,
    rolls,
    senses,
    smashing,
    wounds,
)
from refscreen.games.fear_odds import fear_test
from refscreen.model.campaign import Campaign, Fight
from refscreen.model.clock import MINUTE, Clock
from refscreen.model.creature import Condition, Creature

_OUTBREAK = date(1945, 1, 1)


class Battleground(Game):
    """Battleground's zombie rules, for an umpire who plays the base game on the table."""

    listed_actions = (
        figures.add_soldier,
        figures.add_squad,
        figures.add_zombies,
        figures.add_animal,
        figures.add_corpse,
        phase.phase,
        phase.end_turn,
        phase.new_battle,
        wounds.wound,
        death.destroy,
        senses.notice,
        moves.shamble,
        moves.stand,
        smashing.smash,
        combat.melee,
        feeding.feed,
        nerves.morale,
        nerves.recognise,
        nerves.gut,
        *fear.ACTIONS,
        *common.VALUE_ACTIONS,
        *common.ACTIONS,
    )
    fields = (
        *figures.NERVE_FIELDS.values(),
        ValueField("decay", "Decay Factor", 0, 20),
        ValueField("wounds", "Wounds", 0, book.MOST_WOUNDS),
        *fear.FIELDS,
    )
    odds_rules = (odds.melee, odds.smash, odds.morale, odds.recognise, odds.gut, fear_test)
    start = Clock(MINUTE)
    units = {"round": book.TURN, "turn": book.TURN}
    groups = kinds.GROUPS
    round_name = "Turn"
    always_fighting = True

    def begin(self, ctx: Context) -> None:
        ctx.change(fight=Fight(round=1, started=ctx.now))

    def group(self, campaign: Campaign, creature: Creature) -> str:
        return kinds.group(kinds.row_of(campaign, creature))

    def settle(self, creature: CreatureRef, before: Creature) -> None:
        death.settle(creature, before)
        wounds.settle(creature, before)

    def leaving(self, creatures: Sequence[CreatureRef]) -> None:
        for creature in creatures:
            death.release_feeders(creature)
            death.release_foes(creature)

    def expired(self, creature: CreatureRef, condition: Condition) -> None:
        if condition.name == "Rising":
            death.rise(creature, condition)
        elif not fear.keeps_fainting(creature, condition):
            super().expired(creature, condition)

    def timer_text(self, creature: Creature, condition: Condition) -> str:
        if condition.name == "Rising":
            return f"{creature.name} rises"
        return super().timer_text(creature, condition)

    def duration(self, seconds: int) -> str:
        return counted(-(-seconds // book.TURN), "turn")

    @cached_property
    def conditions(self) -> Mapping[str, ConditionKind]:
        return self.rules[fear.FearRules].conditions | self.rules[book.Rules].conditions

    def values(self, creature: Creature) -> Mapping[str, int]:
        own = creature.values
        if not kinds.is_human(creature):
            return own
        return {**own, "gut": own["morale"], **fear.sheet(2, 2, 2), **own}

    def needed_values(self, creature: Creature) -> Sequence[str]:
        if kinds.is_zombie(creature):
            return list(kinds.fresh_values(self.rules, creature.kind))
        return ["morale"] if kinds.is_human(creature) else []

    def details(self, creature: Creature) -> Mapping[str, object]:
        return {"flesh": feeding.flesh_left(creature) or None, "moves": moves.made(creature)}

    def bars(self, creature: Creature) -> Sequence[Bar]:
        who = ref(creature)
        values = self.values(creature)

        def bar(key: str, colour: str) -> Bar:
            lowered = ("lower", who, AMOUNT, key)
            raised = ("heal", who, AMOUNT, key)
            return Bar(key, key.upper(), values[key], rolls.D20.sides, colour, lowered, raised)

        if kinds.is_zombie(creature):
            harmed = ("wound", who, AMOUNT)
            mended = ("lower", who, AMOUNT, "wounds")
            return [
                Bar("wounds", "WOUNDS", values["wounds"], book.MOST_WOUNDS, "str", harmed, mended),
                bar("decay", "hp"),
            ]
        if kinds.is_human(creature) and creature.alive:
            return [bar("morale", "wil"), bar("gut", "dex")]
        return []

    def disguised_bars(self, creature: Creature) -> Sequence[Bar]:
        return () if kinds.is_zombie(creature) else self.bars(creature)

    def health(self, creature: Creature) -> float:
        if kinds.is_fallen(creature):
            return 0
        return 1 - creature.values.get("wounds", 0) / book.MOST_WOUNDS

    def nerve(self, creature: Creature) -> Bar | None:
        if creature.side == "party" and kinds.is_human(creature):
            return fear.essence_bar(self, creature)
        return None

    def icon(self, creature: Creature) -> str:
        if kinds.is_zombie(creature):
            return "skull"
        if not creature.alive:
            return "grave-stone"
        return "account" if kinds.is_human(creature) else "horse-variant"

    def subtitle(self, creature: Creature) -> str:
        if kinds.is_zombie(creature):
            return kinds.profile(self.rules, creature).title
        if kinds.is_human(creature):
            return creature.background
        return ", ".join(each for each in creature.traits if each != "ignored")

    def marks(self, campaign: Campaign, creature: Creature) -> Sequence[Chip]:
        return list(controls.marks(self.rules, creature))

    def controls(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        if mob := [each for each in members if kinds.is_active_zombie(each)]:
            return list(controls.for_zombies(self.rules, campaign, mob, self.weakest(mob)))
        return (
            []
            if kinds.is_fallen(members[0])
            else list(controls.for_living(self.rules, campaign, members[0]))
        )

    def turn_controls(self, campaign: Campaign) -> Sequence[Control]:
        return controls.for_turn(self.rules, campaign)

    def additions(self) -> Sequence[Control]:
        return controls.additions(self.rules)

    def reference(self) -> Sequence[ReferencePage]:
        return [
            *self.rules[book.Reference].pages,
            *fear.reference(self.rules),
            *super().reference(),
        ]

    def heading(self, clock: Clock) -> str:
        today = _OUTBREAK + timedelta(days=clock.day - 1)
        return f"{today.day} {today:%B %Y}"

    def local_tables(self, campaign: Campaign) -> str:
        return "Battleground"

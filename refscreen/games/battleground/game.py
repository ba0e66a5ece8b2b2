"""Battleground's side of the Game contract."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from refscreen.actions import common
from refscreen.engine.display import AMOUNT, Bar, Chip, Control, ref
from refscreen.engine.figure import Figure
from refscreen.engine.game import ConditionKind, Field, Game
from refscreen.engine.turn import Turn
from refscreen.games import fear
from refscreen.games.battleground import rules
from refscreen.model.campaign import Campaign, Fight
from refscreen.model.clock import MINUTE, Clock
from refscreen.model.creature import Condition, Creature


class Battleground(Game):
    id = "battleground"
    title = "Battleground Weird WWII: Zombies"
    credit = "An umpire's aid beside a miniatures table"
    actions = (*rules.ACTIONS, *fear.ACTIONS, *common.ACTIONS)
    fields = (
        rules.MORALE,
        Field("decay", "Decay Factor", 0, 20),
        Field("wounds", "Wounds", 0, rules.IMMOBILE),
        *fear.FIELDS,
    )
    start = Clock(MINUTE)
    units = {"round": 10, "turn": 10}
    groups = {"living": "The living", "supernatural": "Supernatural Phase"}
    round_name = "Turn"

    def begin(self, turn: Turn) -> None:
        turn.change(fight=Fight(round=1, started=turn.now))

    def group(self, campaign: Campaign, creature: Creature) -> str:
        return "supernatural" if rules.is_zombie(creature) else "living"

    def settle(self, figure: Figure, before: Creature) -> None:
        rules.settle(figure, before)

    def expired(self, figure: Figure, condition: Condition) -> None:
        if condition.name == "Rising":
            rules.rise(figure, condition.detail)
        elif not fear.keeps_fainting(figure, condition):
            super().expired(figure, condition)

    @cached_property
    def conditions(self) -> Mapping[str, ConditionKind]:
        return fear.data().conditions | rules.data().conditions

    def values(self, creature: Creature) -> Mapping[str, int]:
        nerves = {} if rules.is_zombie(creature) else fear.sheet(2, 2, 2)
        return {**creature.values, **nerves, **creature.values}

    def bars(self, creature: Creature) -> Sequence[Bar]:
        def bar(key: str, label: str, most: int, colour: str, harm: Sequence[str] = ()) -> Bar:
            words = tuple(harm) or ("lower", ref(creature), AMOUNT, key)
            return Bar(key, label, creature.values[key], most, colour, words)

        if not rules.is_zombie(creature):
            return [bar("morale", "MORALE", rules.MORALE.high, "wil")]
        return [
            bar("wounds", "WOUNDS", rules.IMMOBILE, "str", ("wound", ref(creature), AMOUNT)),
            bar("decay", "DECAY", 20, "hp"),
        ]

    def health(self, creature: Creature) -> float:
        return 1 - creature.values.get("wounds", 0) / rules.IMMOBILE if creature.alive else 0

    def nerve(self, creature: Creature) -> Bar | None:
        if creature.side != "party" or rules.is_zombie(creature):
            return None
        essence = self.values(creature)["essence"]
        most = essence + creature.counters.get("essence_lost", 0)
        harm = ("lower", ref(creature), AMOUNT, "essence")
        return Bar("essence", "Essence", essence, most, "wil", harm)

    def marks(self, creature: Creature) -> Sequence[Chip]:
        changed = rules.is_zombie(creature) and creature.stem in rules.data().zombies
        return [Chip(f"now {creature.kind}", "warn")] * (changed and creature.stem != creature.kind)

    def subtitle(self, creature: Creature) -> str:
        return rules.data().zombies[creature.kind].title if rules.is_zombie(creature) else ""

    def controls(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        target = self.weakest(members)
        wounds = [
            Control(
                "KIA" if key == "kia" else key.title(),
                ("wound", ref(target), key),
                tip=f"{hurt.title} on {target.name}",
            )
            for key, hurt in rules.data().wounds.items()
        ]
        return [*wounds, *fear.controls(target)] if target.alive else []

    def turn_controls(self, campaign: Campaign) -> Sequence[Control]:
        return [Control("End turn", ("next",), "play")]

    def additions(self) -> Sequence[Control]:
        zombies = [
            Control(kind, ("add", AMOUNT, kind), "skull", detail=profile.title)
            for kind, profile in rules.data().zombies.items()
        ]
        return [Control("Add a soldier", ("add", "soldier"), "account"), *zombies]

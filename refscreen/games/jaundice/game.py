"""Jaundice's side of the Game contract."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from refscreen.actions import common, map_making, mapping
from refscreen.base.phrases import counted
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.display import (
    AMOUNT,
    Bar,
    Chip,
    Control,
    Journey,
    ReferencePage,
    Sky,
    Supply,
    ref,
)
from refscreen.engine.game import ConditionKind, Game
from refscreen.games import fear
from refscreen.games.fear_odds import fear_test
from refscreen.games.jaundice import (
    bleeding,
    book,
    characters,
    checks,
    city,
    controls,
    followers,
    food,
    infection,
    odds,
    skills,
    training,
    turns,
    wounds,
)
from refscreen.model.campaign import Campaign
from refscreen.model.clock import HOUR, Clock
from refscreen.model.creature import Condition, Creature
from refscreen.model.hexes import Coord


class Jaundice(Game):
    """Jaundice Zombie Builder: d100 checks, in turns of eight hours."""

    listed_actions = (
        characters.add_character,
        characters.skill,
        checks.check,
        training.train,
        training.practice,
        followers.add_follower,
        followers.order,
        wounds.wound,
        wounds.heal,
        wounds.impair,
        bleeding.bleed,
        bleeding.bind,
        infection.bite,
        *fear.ACTIONS,
        turns.end_turn,
        turns.wait,
        turns.sleep,
        turns.weather,
        food.add_to_stash,
        food.set_party,
        *mapping.ACTIONS,
        *map_making.ACTIONS,
        *common.ACTIONS,
    )
    fields = (
        *characters.STAT_FIELDS.values(),
        wounds.WOUNDS,
        wounds.LOST_WOUNDS,
        wounds.LASTING_MODIFIER,
        characters.FOOD,
        followers.RATING,
        *fear.FIELDS,
    )
    odds_rules = (odds.check, odds.train, odds.order, odds.bind, fear_test)
    handlers = (training.offer_practice,)
    start = Clock(book.TURN, weather="Clear")
    units = book.UNITS
    groups = {"party": "The party"}
    supplies = (Supply("food", "Food", "food-drumstick"),)
    supply_controls = controls.SUPPLY_CONTROLS
    uses_map = True
    time_controls = (
        Control(
            "Round", ("wait", "1", "round"), "plus", "Ten seconds pass, in which fear wears off"
        ),
    )

    def begin(self, ctx: Context) -> None:
        city.lay_out(ctx)

    def group(self, campaign: Campaign, creature: Creature) -> str:
        return "party"

    def settle(self, creature: CreatureRef, before: Creature) -> None:
        wounds.settle(creature, before)
        food.settle(creature, before)

    def next_due(self, campaign: Campaign) -> int:
        return turns.next_turn_at(campaign.clock.seconds)

    def time_passed(self, ctx: Context) -> None:
        turns.time_passed(ctx)

    def expired(self, creature: CreatureRef, condition: Condition) -> None:
        if condition.name == "Infected":
            infection.turn_zombie(creature)
        elif not fear.keeps_fainting(creature, condition):
            super().expired(creature, condition)

    def upcoming(self, campaign: Campaign) -> list[tuple[int, str]]:
        return [*super().upcoming(campaign), *turns.upcoming(campaign)]

    def timer_text(self, creature: Creature, condition: Condition) -> str:
        if condition.name == "Infected":
            return f"{creature.name} turns"
        return super().timer_text(creature, condition)

    def chip_text(self, condition: Condition, left: str) -> str:
        if condition.name == "Bleedout" and not left:
            return f"Bleedout · needs {bleeding.progress_needed(condition)}"
        if condition.name == "Permanent Damage" and condition.cause:
            return condition.cause.capitalize()
        return super().chip_text(condition, left)

    def duration(self, seconds: int) -> str:
        if seconds < HOUR:
            return super().duration(seconds)
        return counted(-(-seconds // book.TURN), "turn")

    @cached_property
    def conditions(self) -> Mapping[str, ConditionKind]:
        return self.rules[fear.FearRules].conditions | self.rules[book.Rules].conditions

    def values(self, creature: Creature) -> Mapping[str, int]:
        own = creature.values
        return {**own, **fear.sheet(own["spirit"], own["stamina"], own["agility"]), **own}

    def needed_values(self, creature: Creature) -> Sequence[str]:
        follows = creature.kind == "Follower" or characters.Follower in creature.states
        return [*characters.BLANK, "rating"] if follows else list(characters.BLANK)

    def details(self, creature: Creature) -> Mapping[str, object]:
        return {"skills": skills.ranks(creature)}

    def bars(self, creature: Creature) -> Sequence[Bar]:
        who = ref(creature)
        taken = creature.values["wounds"] / book.QUARTERS
        harm = ("wound", who, AMOUNT)
        mend = ("heal", who, AMOUNT)
        return [Bar("wounds", "WOUNDS", taken, wounds.capacity(creature), "str", harm, mend)]

    def nerve(self, creature: Creature) -> Bar | None:
        return fear.essence_bar(self, creature) if creature.side == "party" else None

    def health(self, creature: Creature) -> float:
        share = creature.values["wounds"] / book.QUARTERS / wounds.capacity(creature)
        return max(0, 1 - share) if creature.alive else 0

    def subtitle(self, creature: Creature) -> str:
        if "rating" in creature.values:
            return f"Rating {creature.values['rating']}"
        best = sorted(skills.ranks(creature).items(), key=lambda each: -each[1])[:2]
        named = (f"{name.rpartition(', ')[2]} {rank}" for name, rank in best)
        return creature.background or ", ".join(named) or "No skills yet"

    def about(self, creature: Creature) -> str:
        stats = ", ".join(f"{stat.title()} {creature.values[stat]}" for stat in book.STATS)
        ranks = (f"{name} {rank}" for name, rank in skills.ranks(creature).items())
        lines = (creature.description, stats, *ranks, f"Carries {creature.values['food']} Food")
        return "\n".join(filter(None, lines))

    def marks(self, campaign: Campaign, creature: Creature) -> Sequence[Chip]:
        return list(controls.marks(self.rules, campaign, creature))

    def controls(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        return list(controls.for_row(self.rules, campaign, members[0]))

    def extras(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        who = ref(members[0])
        costs = [Control(label, ("impair", who, key)) for key, label in wounds.IMPAIRMENTS.items()]
        return [
            Control("Stats and skills", (who,), page="Character"),
            Control("Lasting harm", menu=costs),
            Control("Add a follower…", ("add", "follower", who), form=True),
        ]

    def turn_title(self, campaign: Campaign) -> str:
        return turns.title(self.rules, campaign)

    def turn_controls(self, campaign: Campaign) -> Sequence[Control]:
        return [Control("End turn", ("next",), "play", "Eight hours pass")]

    def additions(self) -> Sequence[Control]:
        return [
            Control("New character…", icon="account", page="new character"),
            Control("Follower…", ("add", "follower"), "account-group", form=True),
        ]

    def reference(self) -> Sequence[ReferencePage]:
        skies = [
            ReferencePage(name, "Weather", each.effect)
            for name, each in self.rules[book.Rules].weathers.items()
            if each.effect
        ]
        return [
            *self.rules[book.Reference].pages,
            *skies,
            *fear.reference(self.rules),
            *super().reference(),
        ]

    def period(self, clock: Clock) -> str:
        return f"{book.period(self.rules, clock).name} turn"

    def sky(self, clock: Clock) -> Sky:
        weather = book.weather(self.rules, clock)
        return Sky(
            clock.weather,
            weather.icon,
            "hurts those outside" if weather.hurts else "",
            weather.effect,
        )

    def weathers(self, clock: Clock) -> Sequence[Sky]:
        return [self.sky(Clock(weather=name)) for name in self.rules[book.Rules].weathers]

    def journey(self, campaign: Campaign, destination: Coord) -> Journey:
        move = Control("Move the party here", ("place", str(destination)))
        return Journey((), "", controls=[move])

    def days_left(self, campaign: Campaign, supply: str) -> int | None:
        return food.days_left(campaign)

    def local_tables(self, campaign: Campaign) -> str:
        return "Jaundice"

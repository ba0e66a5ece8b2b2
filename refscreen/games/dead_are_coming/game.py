"""The Dead Are Coming's side of the Game contract."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from refscreen.actions import map_making
from refscreen.content.drawing import Draw
from refscreen.dice.notation import parse
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.display import (
    AMOUNT,
    Bar,
    Chip,
    Control,
    Journey,
    Paper,
    ReferencePage,
    Sky,
    Supply,
    ref,
)
from refscreen.engine.fields import ValueField
from refscreen.engine.game import ConditionKind, Game
from refscreen.engine.wording import fact
from refscreen.games import fear
from refscreen.games.dead_are_coming import controls, paper, results, row_menus
from refscreen.games.dead_are_coming.body import changes, death, harm, stress
from refscreen.games.dead_are_coming.combat import (
    consequences,
    fights,
    foes,
    ranges,
    specials,
    turn_start,
)
from refscreen.games.dead_are_coming.commands import ACTIONS
from refscreen.games.dead_are_coming.community import communities, community_work
from refscreen.games.dead_are_coming.community.record import Community
from refscreen.games.dead_are_coming.gear import camp, carrying, item_actions, supplies
from refscreen.games.dead_are_coming.odds import forecast
from refscreen.games.dead_are_coming.odds.chances import ODDS_RULES
from refscreen.games.dead_are_coming.overland import places, route_planning, travel
from refscreen.games.dead_are_coming.people import bands, followers, survivors
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import coming_up, days, encounters, weather
from refscreen.games.fear_odds import fear_test
from refscreen.model import presence
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Condition, Creature
from refscreen.model.hexes import Coord

_WATCHES = ("Night", "Morning", "Afternoon", "Evening")
_FIRST_MAP = (26, 16)


def _unisystem(score: int) -> int:
    """A maximum score on the Fear Test's scale of 1 to 5 (house rule)."""
    return 1 + sum(score >= step for step in (8, 11, 13, 15))


class DeadAreComing(Game):
    """Answers the contract by handing each question to the module for its subject."""

    listed_actions = (*ACTIONS, forecast.forecast)
    odds_rules = (*ODDS_RULES, fear_test)
    fields = (
        *(
            field
            for key in book.BARS
            for field in (
                ValueField(key, key.upper(), 0, 999, f"max_{key}"),
                ValueField(f"max_{key}", f"Max {key.upper()}", 1, 999),
            )
        ),
        foes.STAT_FIELDS["def"],
        *supplies.FIELDS.values(),
        *communities.FIELDS,
        *fear.FIELDS,
    )
    handlers = (
        stress.offer_grief,
        survivors.offer_replacement,
        fights.offer_to_end,
        followers.offer_betrayal,
        consequences.offer_consequences,
    )
    start = Clock(book.DAWN, book.SEASONS[0])
    units = book.UNITS
    groups = fights.GROUPS
    seasons = book.SEASONS
    supplies = (
        Supply("food", "Food", "food-drumstick"),
        Supply("water", "Water", "water"),
        Supply("bullets", "Bullets", "ammunition"),
        Supply("fuel", "Fuel", "gas-station"),
    )
    uses_map = safe_places = True
    severities = controls.SEVERITIES
    time_controls = controls.TIME
    supply_controls = (
        Control("Add to the stash…", ("loot",), form=True),
        Control("Pool everyone's supplies", ("pool",)),
        Control("Share them out evenly", ("share",)),
        Control("Who has what", page="Party"),
    )
    map_controls = (
        Control("Forage", ("forage",), "sprout", f"Forage. {travel.forage.help}", minor=True),
        Control("Camp", ("rest", "long"), "tent", "Camp: a Long Rest, here", minor=True),
    )

    def begin(self, ctx: Context) -> None:
        map_making.generate_map(ctx, *_FIRST_MAP)
        weather.roll_weather(ctx, unasked=True)

    def group(self, campaign: Campaign, creature: Creature) -> str:
        return fights.newcomer_group(campaign, creature)

    def settle(self, creature: CreatureRef, before: Creature) -> None:
        changes.settle(creature, before)

    def leaving(self, creatures: Sequence[CreatureRef]) -> None:
        living = [each for each in creatures if not presence.is_gone(each.record)]
        for creature in living:
            creature.gain("Routed")
        for creature in living:
            death.follow_departure(creature)

    def reference(self) -> Sequence[ReferencePage]:
        specials_ = [
            ReferencePage(each.title, "Specials", each.help)
            for each in self.rules[book.Specials].by_trait.values()
        ]
        return [*self.rules[book.Reference].pages, *super().reference(), *specials_]

    def lost_hex(self, creature: CreatureRef) -> None:
        communities.ask_where_it_stands(creature)

    def turn_began(self, members: Sequence[CreatureRef]) -> None:
        turn_start.begin(self.rules, members)

    def is_with_the_party(self, creature: Creature) -> bool:
        return ranges.is_with_the_party(creature)

    def next_due(self, campaign: Campaign) -> int:
        return days.next_due(campaign)

    def time_passed(self, ctx: Context) -> None:
        topic = ctx.topic
        ctx.topic = "travel"
        for part in (days, camp, bands, community_work):
            part.time_passed(ctx)
        ctx.topic = topic

    def upcoming(self, campaign: Campaign) -> list[tuple[int, str]]:
        return [*super().upcoming(campaign), *coming_up.events(self.rules, campaign)]

    def timer_text(self, creature: Creature, condition: Condition) -> str:
        if condition.cause == harm.DYING:
            return f"{creature.name} dies unless treated"
        if condition.name == "Poisoned":
            return f"{creature.name}: the poison strikes"
        return super().timer_text(creature, condition)

    def expired(self, creature: CreatureRef, condition: Condition) -> None:
        if (condition.name, condition.cause) == ("Injured", harm.DYING):
            # If the death is overruled they are still Injured, and the timer starts again.
            creature.gain("Injured")
            death.kill(creature, fact("Injured", " untreated"))
        elif condition.name == "Bonding":
            item_actions.bonded(creature, condition)
        elif condition.name == "Poisoned" and creature.alive:
            creature.tell(fact("Poisoned", ": the poison strikes,", otherwise=" takes"))
            specials.roll_damage(creature, parse("d8"), "poison damage", "str")
        elif not fear.keeps_fainting(creature, condition):
            super().expired(creature, condition)

    def offer_uses(self, ctx: Context, drawn: Draw) -> None:
        results.offer_uses(ctx, drawn)

    @cached_property
    def conditions(self) -> Mapping[str, ConditionKind]:
        return self.rules[fear.FearRules].conditions | self.rules[book.Conditions].kinds

    def values(self, creature: Creature) -> Mapping[str, int]:
        own = creature.values
        nerves = fear.sheet(*(_unisystem(own[f"max_{score}"]) for score in ("wil", "str", "dex")))
        return {**own, **dict.fromkeys(book.RESOURCES, 0), **nerves, **own}

    def needed_values(self, creature: Creature) -> Sequence[str]:
        return [*book.BARS, *(f"max_{key}" for key in book.BARS), "def"]

    def _bar(self, creature: Creature, key: str) -> Bar:
        value = creature.values[key]
        most = creature.values[f"max_{key}"]
        return Bar(
            key,
            key.upper(),
            value,
            most,
            key,
            ("damage", ref(creature), AMOUNT, key),
            ("heal", ref(creature), AMOUNT, key),
        )

    def bars(self, creature: Creature) -> Sequence[Bar]:
        return [self._bar(creature, key) for key in book.BARS]

    def nerve(self, creature: Creature) -> Bar | None:
        return (
            self._bar(creature, "wil")
            if creature.side == "party" and not creature.is_("zombie", "band")
            else None
        )

    def health(self, creature: Creature) -> float:
        own = creature.values
        return (own["hp"] + own["str"]) / (own["max_hp"] + own["max_str"]) if creature.alive else 0

    def icon(self, creature: Creature) -> str:
        if creature.is_("zombie"):
            return "skull"
        return "account-group" if creature.is_("band") else "account"

    def subtitle(self, creature: Creature) -> str:
        kind = "" if creature.name.startswith(creature.kind) else creature.kind
        what = creature.background if creature.kind == "Survivor" else kind
        defense = carrying.defense(creature)
        return " · ".join(filter(None, (what, f"Def {defense}" if defense else "")))

    def about(self, creature: Creature) -> str:
        known = self.rules[book.Specials].by_trait
        told = creature.kind in self.rules[book.Bestiary].blocks
        helps = [
            known[each].help
            for each in creature.traits
            if each in known and (not told or each == "zombie")
        ]
        kit = ", ".join(item.name for item in creature.items)
        task = creature.states[Community].task
        lines = (task, super().about(creature), *helps, kit and f"Carries: {kit}")
        return "\n".join(filter(None, lines))

    def paper(self, creature: Creature) -> Paper:
        return paper.filled_in(self.rules, creature)

    def marks(self, campaign: Campaign, creature: Creature) -> Sequence[Chip]:
        return row_menus.marks(self.rules, creature)

    def remedies(self, creature: Creature) -> Sequence[Control]:
        return list(controls.care(self.rules, creature))

    def chip_text(self, condition: Condition, left: str) -> str:
        if condition.name == "Infected":
            return f"Infected {condition.count}/{self.rules[book.Numbers].infection_failures}"
        if (condition.name, condition.cause) == ("Injured", harm.DYING):
            return f"Injured · dies in {left.replace('this round', 'a moment')}"
        if condition.count:
            return f"{super().chip_text(condition, left)} ×{condition.count + 1}"
        return super().chip_text(condition, left)

    def controls(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        return controls.for_row(self, campaign, members)

    def extras(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        return list(row_menus.extras(self.rules, campaign, members))

    def turn_controls(self, campaign: Campaign) -> Sequence[Control]:
        return controls.for_turn(campaign)

    def additions(self) -> Sequence[Control]:
        return controls.additions(self.rules)

    def sources(self, campaign: Campaign, creature: Creature, bar: Bar) -> Sequence[Control]:
        return controls.sources(self, campaign, creature, bar)

    def period(self, clock: Clock) -> str:
        return f"{_WATCHES[clock.hour // 6]} · {clock.season.title()}"

    def sky(self, clock: Clock) -> Sky:
        return weather.sky(self.rules, clock)

    def weathers(self, clock: Clock) -> Sequence[Sky]:
        return [
            weather.sky(self.rules, Clock(weather=name))
            for name in weather.of_season(self.rules, clock.season)
        ]

    def journey(self, campaign: Campaign, destination: Coord) -> Journey:
        return route_planning.journey(self, campaign, destination)

    def hex_controls(self, campaign: Campaign, at: Coord) -> Sequence[Control]:
        return list(places.controls(self.rules, campaign, at))

    def hex_menu(self, campaign: Campaign, at: Coord) -> Sequence[Control]:
        return places.menu(self.rules, campaign, at)

    def days_left(self, campaign: Campaign, supply: str) -> int | None:
        return days.days_left(self.rules, campaign, supply) if supply in book.RATIONS else None

    def local_tables(self, campaign: Campaign) -> str:
        return encounters.area(self.rules, campaign).name

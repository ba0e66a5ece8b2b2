"""The Dead Are Coming's side of the Game contract."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from refscreen.actions import common, mapping, overrides, turn_order
from refscreen.engine.display import AMOUNT, Bar, Control, Journey, Sky, Supply, ref
from refscreen.engine.figure import Figure
from refscreen.engine.game import ConditionKind, Field, Game
from refscreen.engine.turn import Turn
from refscreen.games import fear
from refscreen.games.dead_are_coming import (
    attacks,
    book,
    controls,
    days,
    death,
    encounters,
    fights,
    foes,
    gear,
    harm,
    rests,
    saves,
    scars,
    stress,
    supplies,
    survivors,
    travel,
    weather,
)
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Condition, Creature
from refscreen.model.hexes import Coord

_BARS = ("hp", *book.SCORES)
_WATCHES = ("Night", "Morning", "Afternoon", "Evening")
_FIRST_MAP = (26, 16)


def _unisystem(score: int) -> int:
    """A maximum score on the Fear Test's scale of 1 to 5 (house rule)."""
    return 1 + sum(score >= step for step in (8, 11, 13, 15))


class DeadAreComing(Game):
    id = "the-dead-are-coming"
    title = "The Dead Are Coming"
    credit = "Diogo Nogueira's game of survival on the road"
    actions = (
        survivors.add_survivor,
        foes.add,
        foes.add_band,
        gear.give,
        gear.drop,
        stress.abandon,
        death.rise,
        fights.fight,
        turn_order.next_turn,
        turn_order.give_turn,
        fights.end_fight,
        fights.encounter,
        attacks.attack,
        attacks.hit,
        harm.damage,
        saves.roll_save,
        scars.treat,
        scars.overcome,
        stress.stress,
        *fear.ACTIONS,
        encounters.wait,
        rests.rest,
        encounters.check_now,
        weather.set_weather,
        weather.set_season,
        overrides.set_party,
        supplies.loot,
        supplies.pool,
        travel.travel,
        travel.forage,
        *mapping.ACTIONS,
        *common.ACTIONS,
    )
    fields = (
        *(
            field
            for key in _BARS
            for field in (
                Field(key, key.upper(), 0, 999, f"max_{key}"),
                Field(f"max_{key}", f"Max {key.upper()}", 1, 999),
            )
        ),
        foes.STAT_FIELDS["def"],
        *(Field(kind, kind.title()) for kind in book.RESOURCES),
        *fear.FIELDS,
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
    uses_map = True
    severities = controls.SEVERITIES
    time_controls = controls.TIME
    supply_controls = (
        Control("Add to the stash…", ("loot",), form=True),
        Control("Pool everyone's supplies", ("pool",)),
    )
    map_controls = (Control("Forage", ("forage",), tip=travel.forage.help),)

    def begin(self, turn: Turn) -> None:
        mapping.generate_map(turn, *_FIRST_MAP)
        weather.roll_weather(turn, unasked=True)

    def group(self, campaign: Campaign, creature: Creature) -> str:
        return fights.newcomer_group(campaign, creature)

    def settle(self, figure: Figure, before: Creature) -> None:
        harm.follow_scores(figure, before)
        gear.weigh(figure, before)
        if figure.has("Injured") and not before.has("Injured"):
            harm.start_bleeding(figure)
        if figure.alive and not before.alive and not figure["str"]:
            figure.set(str=1)
            figure.add(" STR 0 → 1.")
        recovered = before.has("Exhausted") and not figure.has("Exhausted")
        if days.tires(figure.now) and (recovered or figure.counter("tires_at") <= figure.turn.now):
            days.wake(figure)

    def next_due(self, campaign: Campaign) -> int:
        return days.next_due(campaign)

    def time_passed(self, turn: Turn) -> None:
        days.time_passed(turn)

    def expired(self, figure: Figure, condition: Condition) -> None:
        if (condition.name, condition.cause) == ("Injured", harm.DYING):
            death.kill(figure, "untreated")
        elif not fear.keeps_fainting(figure, condition):
            super().expired(figure, condition)

    def offer_uses(self, turn: Turn, text: str) -> None:
        encounters.offer_uses(turn, text)

    @cached_property
    def conditions(self) -> Mapping[str, ConditionKind]:
        return fear.data().conditions | book.conditions()

    def values(self, creature: Creature) -> Mapping[str, int]:
        own = creature.values
        nerves = fear.sheet(*(_unisystem(own[f"max_{score}"]) for score in ("wil", "str", "dex")))
        return {**own, **dict.fromkeys(book.RESOURCES, 0), **nerves, **own}

    def _bar(self, creature: Creature, key: str) -> Bar:
        value, most = creature.values[key], creature.values[f"max_{key}"]
        return Bar(key, key.upper(), value, most, key, ("damage", ref(creature), AMOUNT, key))

    def bars(self, creature: Creature) -> Sequence[Bar]:
        return [self._bar(creature, key) for key in _BARS]

    def nerve(self, creature: Creature) -> Bar | None:
        return self._bar(creature, "wil") if creature.side == "party" else None

    def health(self, creature: Creature) -> float:
        own = creature.values
        return (own["hp"] + own["str"]) / (own["max_hp"] + own["max_str"]) if creature.alive else 0

    def icon(self, creature: Creature) -> str:
        if "zombie" in creature.traits:
            return "skull"
        return "account-group" if "band" in creature.traits else "account"

    def subtitle(self, creature: Creature) -> str:
        kind = "" if creature.name.startswith(creature.kind) else creature.kind
        what = creature.background if creature.kind == "Survivor" else kind
        defense = gear.defense(creature)
        return " · ".join(filter(None, (what, f"Def {defense}" if defense else "")))

    def about(self, creature: Creature) -> str:
        block = book.bestiary().get(creature.kind)
        kit = ", ".join(item.name for item in creature.items)
        lines = (creature.description, block.special if block else "", kit and f"Carries: {kit}")
        return "\n".join(filter(None, lines))

    def chip_text(self, condition: Condition, left: str) -> str:
        if condition.name == "Infected":
            return f"Infected {condition.count}/{days.FAILURES_TO_TURN}"
        if (condition.name, condition.cause) == ("Injured", harm.DYING):
            return f"Injured · dies in {left.replace('this round', 'a moment')}"
        return super().chip_text(condition, left)

    def controls(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        return controls.for_row(self, campaign, members)

    def extras(self, creature: Creature) -> Sequence[Control]:
        return controls.extras(creature)

    def turn_controls(self, campaign: Campaign) -> Sequence[Control]:
        return controls.for_turn(campaign)

    def additions(self) -> Sequence[Control]:
        return controls.additions()

    def sources(self, campaign: Campaign, creature: Creature, bar: Bar) -> Sequence[Control]:
        return controls.sources(self, campaign, creature, bar)

    def period(self, clock: Clock) -> str:
        return f"{_WATCHES[clock.hour // 6]} · {clock.season.title()}"

    def sky(self, clock: Clock) -> Sky:
        return weather.sky(clock)

    def weathers(self, clock: Clock) -> Sequence[str]:
        return list(weather.of_season(clock.season))

    def journey(self, campaign: Campaign, destination: Coord) -> Journey:
        return travel.journey(campaign, destination)

    def days_left(self, campaign: Campaign, supply: str) -> int | None:
        return supplies.dawns_fed(campaign, supply) if supply in days.GRACE else None

    def local_tables(self, campaign: Campaign) -> str:
        return encounters.area(campaign)

"""How The Dead Are Coming looks in the windows."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from refscreen.actions.people import overrides
from refscreen.engine.action import BLANK
from refscreen.engine.context import CreatureRef, ref
from refscreen.engine.display import Bar, Chip, Control, LibraryEntry, LivePhrase, Paper, Tally
from refscreen.engine.presenter import Presenter
from refscreen.games.dead_are_coming import controls, live_text, paper, row_menus
from refscreen.games.dead_are_coming.body import harm, mutations
from refscreen.games.dead_are_coming.combat import damage, foes, plans
from refscreen.games.dead_are_coming.community import communities
from refscreen.games.dead_are_coming.gear import camp, carrying, menus
from refscreen.games.dead_are_coming.people.community_record import Community
from refscreen.games.dead_are_coming.rulebook import bestiary, book, gear_list, texts
from refscreen.games.dead_are_coming.tactics import ranges
from refscreen.games.dead_are_coming.time import encounters
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Condition, Creature
from refscreen.model.prepared import Plan

_WATCHES = ("Night", "Morning", "Afternoon", "Evening")


@lru_cache(maxsize=1024)
def _harm_and_mending(who: int, key: book.BarKey) -> tuple[Call, Call]:
    """A bar's two calls. They are kept, since every bar is asked for twice a click."""
    creature = CreatureRef(None, who)
    return damage.damage.call(creature, BLANK, key), overrides.heal.call(creature, BLANK, key)


class DeadAreComingPresenter(Presenter):
    """Four bars a creature, and a button for each weapon."""

    time_controls = controls.TIME
    ranges = book.RANGES

    def _bar(self, creature: Creature, key: book.BarKey) -> Bar:
        value = creature.values[key]
        most = creature.values[f"max_{key}"]
        harmed, mended = _harm_and_mending(creature.id, key)
        return Bar(key, key.upper(), value, most, key, harmed, mended)

    def starting(self, plan: Plan) -> Call:
        return plans.spring.call(plan.name)

    def tallies(self, community: Creature) -> Sequence[Tally]:
        return communities.tallies(community)

    def bars(self, creature: Creature) -> Sequence[Bar]:
        return [self._bar(creature, key) for key in book.BARS]

    def range_of(self, creature: Creature) -> str | None:
        return ranges.of(creature)

    def placing(self, creatures: Sequence[Creature], distance: str | None) -> Call:
        way = ranges.named(distance) if distance else None
        return ranges.set_range.call([ref(each) for each in creatures], way or "unknown")

    def subtitle(self, creature: Creature) -> str:
        kind = "" if creature.name.startswith(creature.kind) else creature.kind
        what = creature.background if creature.kind == "Survivor" else kind
        defense = carrying.defense(creature)
        return " · ".join(
            filter(None, (creature.player, what, f"Def {defense}" if defense else ""))
        )

    def about(self, creature: Creature) -> str:
        known = texts.specials(self.game.rules)
        told = creature.kind in self.game.rules[book.Bestiary].blocks
        helps = [
            known[each].help
            for each in creature.traits
            if each in known and (not told or each == "zombie")
        ]
        kit = ", ".join(item.name for item in creature.items)
        task = creature.states[Community].task
        lines = (task, super().about(creature), *helps, kit and f"Carries: {kit}")
        return "\n".join(filter(None, lines))

    def chip_text(self, condition: Condition, seconds_left: int | None) -> str:
        numbers = self.game.rules[book.Numbers]
        if condition.name == "Infected":
            if not numbers.infection:
                return condition.name
            failures = numbers.failures_that_count(condition.count)
            return f"Infected {failures}/{numbers.infection_failures}"
        if (condition.name, condition.cause) == ("Injured", harm.DYING):
            if seconds_left is None or seconds_left <= 0:
                return "Injured · dies in a moment"
            return f"Injured · dies in {self.game.duration(seconds_left)}"
        if condition.count:
            return f"{super().chip_text(condition, seconds_left)} ×{condition.count + 1}"
        return super().chip_text(condition, seconds_left)

    def marks(self, campaign: Campaign, creature: Creature) -> Sequence[Chip]:
        return [*row_menus.marks(self.game.rules, [creature]), *menus.chips(self.game, creature)]

    def horde_marks(self, campaign: Campaign, living: Sequence[Creature]) -> Sequence[Chip]:
        return row_menus.marks(self.game.rules, living)

    def paper(self, creature: Creature) -> Paper:
        return paper.filled_in(self.game.rules, creature)

    def details(self, creature: Creature) -> Mapping[str, object]:
        return {
            "mutations": creature.states[mutations.Mutated].names,
            "lit": [item.name for item in creature.items if item.is_lit],
        }

    def controls(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        return controls.for_row(self.game, campaign, members)

    def sources(self, campaign: Campaign, creature: Creature, bar: Bar) -> Sequence[Control]:
        return controls.sources(self.game, campaign, creature, bar)

    def extras(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        entries = list(row_menus.extras(self.game.rules, campaign, members))
        if len(members) == 1:
            entries += menus.for_row(self.game, members[0])
        return entries

    def remedies(self, creature: Creature) -> Sequence[Control]:
        return list(controls.care(self.game.rules, creature))

    def turn_controls(self, campaign: Campaign) -> Sequence[Control]:
        return controls.for_turn(campaign)

    def additions(self, count: int = 1, hidden: bool = False) -> Sequence[Control]:
        return controls.additions(self.game.rules, count, hidden)

    def period(self, clock: Clock) -> str:
        return f"{_WATCHES[clock.hour // 6]} · {clock.season.title()}"

    def local_tables(self, campaign: Campaign) -> str:
        return encounters.area(self.game.rules, campaign).name

    def library_entries(self) -> Sequence[LibraryEntry]:
        rules = self.game.rules
        blocks = bestiary.everything(rules)
        prices = gear_list.prices(rules)
        priced = (name for name, ride in camp.rides(rules).items() if ride.price)
        shelved = (item.name for shelf in rules[book.Gear].shelves for item in shelf.items)
        names = (*gear_list.of_the_referee(rules), *shelved, *rules[book.Gear].favors, *priced)
        return [
            *(LibraryEntry("Bestiary", kind, block.special) for kind, block in blocks.items()),
            *(
                LibraryEntry("Gear", name, f"Costs {prices[name]}" if name in prices else "")
                for name in dict.fromkeys(names)
            ),
        ]

    def live_phrases(self) -> Sequence[LivePhrase]:
        return live_text.phrases(self.game.rules)

    def other_preparations(self) -> Sequence[Control]:
        return [Control("Encounter, in the Bestiary", page="Bestiary")]

    def new_people(self, name: str | None) -> Sequence[Control]:
        blocks = bestiary.everything(self.game.rules)
        living = []
        others = []
        for kind, block in blocks.items():
            entry = Control(kind, foes.new_person.call(kind, name), detail=f"HP {block.hp}")
            if "zombie" in block.traits or "machine" in block.traits:
                others.append(entry)
            else:
                living.append(entry)
        return [*living, Control("A zombie or a machine", menu=others)]

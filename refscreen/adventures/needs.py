"""Works out what else must come with the things that are chosen for an adventure."""

from collections import deque
from collections.abc import Iterable, Iterator

from refscreen.adventures import things
from refscreen.adventures.contents import Adventure, Land
from refscreen.adventures.things import Names, Sort, Thing
from refscreen.content.drawing import referred_tables
from refscreen.content.library import Library
from refscreen.model.campaign import Plan
from refscreen.model.creature import Creature, InRoom
from refscreen.model.journal import Faction, OnAgenda, Page, Room, Site


class Needs:
    """What each thing of one adventure cannot be played without. A link is no need."""

    def __init__(self, adventure: Adventure) -> None:
        self._by_id = things.by_id(adventure)
        self._library = Library(adventure.tables)
        self._names = {
            Sort.TABLE: Names(each.name for each in adventure.tables),
            Sort.CREATURE: Names(each.name for each in adventure.creatures),
            Sort.GEAR: Names(each.name for each in adventure.gear),
        }
        self._needs: dict[Thing, list[Thing]] = {}
        for page in adventure.pages:
            self._add(self._by_id[page.id], self._of_page(page))
        for person in adventure.people:
            self._add(self._by_id[person.id], self._of_creature(person))
            if isinstance(person.where, InRoom):
                self._add(self._by_id[person.where.page], self._with_ids(person.id))
        for key, plan in adventure.encounters.items():
            self._add(self._by_id[key], self._of_encounter(plan))
        for table in adventure.tables:
            self._add(
                things.of_own(table), map(things.of_own, referred_tables(table, self._library))
            )
            self._add(things.of_own(table), self._kinds_in(*(row.text for row in table.rows)))
        for kind in adventure.creatures:
            if kind.block.escort:
                self._add(things.of_own(kind), self._kinds_in(kind.block.escort.kind))

    def of(self, chosen: Iterable[Thing], hexes: Iterable[Land] = ()) -> dict[Thing, str]:
        """What the chosen things and hexes need besides, each with the name of what needs it."""
        waiting = deque(chosen)
        known = set(waiting)
        needed: dict[Thing, str] = {}

        def note(wanted: Iterable[Thing], by: str) -> None:
            for thing in wanted:
                if thing not in known:
                    known.add(thing)
                    needed[thing] = by
                    waiting.append(thing)

        for land in hexes:
            if land.hex.table or land.hex.note:
                note(
                    (*self._tables_called(land.hex.table), *self._named_in(land.hex.note)), "a hex"
                )
        while waiting:
            thing = waiting.popleft()
            note(self._needs.get(thing, ()), thing.name)
        return needed

    def _add(self, thing: Thing, needed: Iterable[Thing]) -> None:
        self._needs.setdefault(thing, []).extend(needed)

    def _of_page(self, page: Page) -> Iterator[Thing]:
        yield from self._named_in(page.public, page.private)
        about = page.about
        if isinstance(about, Site):
            yield from self._tables_called(about.encounters, about.omens)
        if isinstance(about, Room):
            items = (each.name for each in about.items)
            yield from self._named_in(about.hazard, *about.loot, *items)
        if isinstance(about, Faction):
            yield from self._named_in(about.goal)
        if isinstance(about, OnAgenda):
            yield from self._with_ids(about.handout, about.encounter)

    def _of_creature(self, creature: Creature) -> Iterator[Thing]:
        yield from self._with_ids(creature.faction, *creature.states.creature_ids())
        yield from self._kinds_in(creature.kind, *(each.name for each in creature.items))
        yield from self._named_in(creature.description, creature.note)

    def _of_encounter(self, plan: Plan) -> Iterator[Thing]:
        yield from self._with_ids(*plan.people)
        yield from self._named_in(plan.text, plan.loot)
        for squad in plan.squads:
            yield from self._of_creature(squad.pattern)

    def _with_ids(self, *ids: int | None) -> Iterator[Thing]:
        """Those of them that there still are. The party is never needed."""
        found = (self._by_id[key] for key in ids if key is not None and key in self._by_id)
        return (each for each in found if each.sort is not Sort.SURVIVOR)

    def _tables_called(self, *names: str) -> Iterator[Thing]:
        return (things.of_own(table) for name in names if (table := self._library.get(name)))

    def _kinds_in(self, *texts: str) -> Iterator[Thing]:
        text = "\n".join(texts)
        for sort in (Sort.CREATURE, Sort.GEAR):
            yield from (Thing(sort, name) for name in self._names[sort].found_in(text))

    def _named_in(self, *texts: str) -> Iterator[Thing]:
        """The tables, creatures and gear that some texts speak of."""
        yield from self._kinds_in(*texts)
        for text in texts:
            # A page rolls only a table whose name it spells exactly.
            names = self._names[Sort.TABLE].found_in(text)
            yield from (Thing(Sort.TABLE, name) for name in names if name in text)

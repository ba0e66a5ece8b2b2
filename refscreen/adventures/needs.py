"""Works out what else must come with the things that are chosen for an adventure."""

from collections import deque
from collections.abc import Iterable, Iterator

from refscreen.adventures import things
from refscreen.adventures.contents import Adventure, Land
from refscreen.adventures.things import Sort, Thing
from refscreen.content.owning import Key, key_of
from refscreen.content.uses import Uses, spellings_of
from refscreen.model.creature import InRoom
from refscreen.model.journal import OnAgenda


class Needs:
    """What each thing of one adventure cannot be played without. A link is no need."""

    def __init__(self, adventure: Adventure) -> None:
        self._by_id = things.by_id(adventure)
        self._by_key = {key_of(each): things.of_own(each) for each in adventure.own_things()}
        uses = Uses(spellings_of(adventure.own_things()))
        self._uses = uses
        self._needs: dict[Thing, list[Thing]] = {}
        for page in adventure.pages:
            thing = self._by_id[page.id]
            self._add(thing, self._with_keys(uses.of_page(page)))
            if isinstance(page.about, OnAgenda):
                self._add(thing, self._with_ids(page.about.handout, page.about.encounter))
        for person in adventure.people:
            thing = self._by_id[person.id]
            self._add(thing, self._with_keys(uses.of_creature(person)))
            self._add(thing, self._with_ids(person.faction, *person.states.creature_ids()))
            if isinstance(person.where, InRoom):
                self._add(self._by_id[person.where.page], self._with_ids(person.id))
        for key, plan in adventure.encounters.items():
            self._add(self._by_id[key], self._with_keys(uses.of_plan(plan)))
            self._add(self._by_id[key], self._with_ids(*plan.people))
        for own in adventure.own_things():
            self._add(things.of_own(own), self._with_keys(uses.of_thing(own)))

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

        note(self._with_keys(self._uses.of_hexes([land.hex for land in hexes])), "a hex")
        while waiting:
            thing = waiting.popleft()
            note(self._needs.get(thing, ()), thing.name)
        return needed

    def _add(self, thing: Thing, needed: Iterable[Thing]) -> None:
        self._needs.setdefault(thing, []).extend(needed)

    def _with_ids(self, *ids: int | None) -> Iterator[Thing]:
        """Those of them that there still are. The party is never needed."""
        found = (self._by_id[key] for key in ids if key is not None and key in self._by_id)
        return (each for each in found if each.sort is not Sort.SURVIVOR)

    def _with_keys(self, keys: Iterable[Key]) -> Iterator[Thing]:
        """Those of them that are the referee's own."""
        return (self._by_key[key] for key in keys if key in self._by_key)

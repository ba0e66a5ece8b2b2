"""Decides which names, conditions and words of the log the players may have.

It reads the campaign's present settings and what each entry records as data, never its prose.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from refscreen.engine.game import Game
from refscreen.engine.portrayal import Portrayal, portrayal_of
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Condition, Creature, Life
from refscreen.model.events import Died, Event, Ordeal
from refscreen.model.face import Face
from refscreen.model.log import Entry, Part
from refscreen.player import appearance


class Marked(Struct, frozen=True):
    """A line for the referee, who is to see what the players do not."""

    parts: Sequence[Part]
    """Unless the whole line is private, those that the players do not read say `private`."""
    private: bool


class Secrecy(Struct, frozen=True, dict=True):
    """Answers what the players may know of one campaign, as it now stands."""

    game: Game
    campaign: Campaign

    def as_known(self, creature: Creature) -> Creature:
        """The creature without its secret conditions, so that nothing can be derived from them."""
        if not creature.conditions and creature.life is None:
            return creature
        known = tuple(each for each in creature.conditions if self._sees(creature, each))
        if creature.life is None:
            unchanged = known == creature.conditions
            return creature if unchanged else replace(creature, conditions=known)
        if not any(self.game.condition(each.name).down for each in known):
            known = (*self._as_if_alive(creature, creature.life), *known)
        return replace(creature, conditions=known, life=None)

    def in_sight(self, creatures: Iterable[Creature]) -> list[Creature]:
        """Those of them whom the players see, each `as_known`."""
        return [self.as_known(each) for each in creatures if each.shown and not each.absence]

    @cached_property
    def rows_in_sight(self) -> Sequence[Sequence[Creature]]:
        """Those who are here and `in_sight`, by their rows in turn order. No row is empty."""
        rows = map(self.in_sight, self.campaign.rows_here().values())
        return [row for row in rows if row]

    @cached_property
    def portrayal(self) -> Portrayal:
        return portrayal_of(self.game, self.campaign)

    def name_of(self, creature: Creature) -> str:
        """Its name as the players read it."""
        return appearance.name_of(self.game, creature)

    def face_of(self, creature: Creature) -> Face:
        """How the players see a creature pictured."""
        return self.portrayal.outward_face(self.as_known(creature))

    def face_of_all(self, members: Sequence[Creature]) -> Face:
        """The face for some of one name who share a card."""
        return appearance.face_of_all(self.portrayal, [self.as_known(each) for each in members])

    def _as_if_alive(self, creature: Creature, life: Life) -> list[Condition]:
        """The conditions that the players still see on someone whose death is secret."""
        now = self.campaign.time_of(creature)
        running = (each for each in life.conditions if not 0 < each.until < now)
        return [each for each in running if self._sees(creature, each)]

    def heard(self, line: Sequence[Entry]) -> list[Entry]:
        """A line's entries, cut down to what the players read. It is empty if they read nothing.

        A line is withheld whole if its opening is, or if it names only the unseen. An event goes
        wherever its words do.
        """
        entries: list[Entry] = []
        for entry in line:
            may_tell = self._may_tell(entry)
            parts = self._heard_parts(entry) if may_tell else ()
            if parts or (may_tell and entries and not entry.parts):
                entries.append(replace(entry, parts=parts, event=self._heard_event(entry.event)))
            elif not entries:
                return []
        named = [part.who for entry in entries for part in entry.parts if part.who]
        if named and not any(self.campaign.anyone(who).shown for who in named):
            return []
        return entries

    def marked(self, line: Sequence[Entry]) -> Marked:
        """The whole of a line, marked where it differs from what the players read."""
        if not self.heard(line):
            return Marked([part for entry in line for part in entry.parts], private=True)
        parts = []
        for entry in line:
            told = self._may_tell(entry)
            for part in entry.parts:
                true_name = not part.who or self._is_plain(part.who)
                public = told and true_name and self._may_say(entry, part)
                parts.append(replace(part, private=not public))
        return Marked(parts, private=False)

    def _heard_parts(self, entry: Entry) -> tuple[Part, ...]:
        """The parts that the players read, with a secret one's stand-in if it has any."""
        parts = []
        for part in entry.parts:
            if self._may_say(entry, part):
                parts.append(part)
            elif part.otherwise:
                parts.append(Part(part.otherwise, part.tone))
        return tuple(parts)

    def _heard_event(self, event: Event | None) -> Event | None:
        """What the players take to have happened, in an entry that they are told."""
        if event is None or event.subject is None:
            return event
        creature = self.campaign.anyone(event.subject)
        if not creature.shown:
            return None
        if isinstance(event, Died) and creature.alias:
            return replace(event, destroyed=event.seems_destroyed)
        if isinstance(event, Ordeal) and event.condition:
            is_known = self._is_public(event.condition, event.who)
            return event if is_known else type(event)(event.who)
        return event

    def _may_tell(self, entry: Entry) -> bool:
        """Whether the players may read any of an entry."""
        if not entry.public:
            return False
        if entry.about and not self.campaign.anyone(entry.about).shown:
            return False
        condition = entry.event and entry.event.tells_of
        if condition and not self._is_public(condition, entry.about):
            return False
        return all(self._is_public(name, entry.about) for name in entry.tells_of)

    def _may_say(self, entry: Entry, part: Part) -> bool:
        """Whether the players may read one part of an entry that they are told."""
        if part.private or (part.unmasks and not self._is_plain(part.unmasks)):
            return False
        return all(
            any(self._is_public(name, entry.about) for name in group) for group in part.tells_of
        )

    def _is_plain(self, who: int) -> bool:
        """Whether the players see a creature, and as what it is."""
        creature = self.campaign.anyone(who)
        return creature.shown and not creature.alias

    def _is_public(self, condition: str, bearer: int) -> bool:
        """Whether the players may know of a condition on that bearer.

        An alias covers a condition that would unmask it, until the referee chooses otherwise.
        """
        chosen = condition in self.campaign.screen.public
        covered = bearer and not chosen and self.game.condition(condition).unmasks
        if covered and self.campaign.anyone(bearer).alias:
            return False
        return self.game.is_public(self.campaign, condition)

    def _sees(self, bearer: Creature, condition: Condition) -> bool:
        """Whether a condition shows. One that would betray a hidden culprit does not."""
        needs_culprit = condition.source and self.game.condition(condition.name).needs_culprit
        if needs_culprit and not self.campaign.anyone(condition.source).shown:
            return False
        return self._is_public(condition.name, bearer.id)

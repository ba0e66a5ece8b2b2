"""Gathers what the players were told and shown into scenes, in the order in which it happened."""

from collections.abc import Sequence
from enum import IntEnum

from msgspec import Struct

from refscreen.base.phrases import markdown_text
from refscreen.model import events, sides
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.log import Entry
from refscreen.model.party import Party
from refscreen.player.lines import line_of
from refscreen.player.paper.sights import labels_passed
from refscreen.player.secrecy import Secrecy
from refscreen.player.transcript import plain

_BOUNDS: tuple[events.Occasion, ...] = ("fight begins", "fight ends")
_OF_PROJECTS: dict[events.Occasion, str] = {
    "project begun": "They began work on **{}**.",
    "project done": "They finished **{}**.",
    "barricade falls": "**{}** gave way.",
}


class _Stage(IntEnum):
    """The order in which a passage tells things."""

    ARRIVAL = 0
    INTRODUCTION = 1
    FIGHT = 2
    HARM = 3
    FATE = 4
    GAIN = 5
    SHOWING = 6


class Passage(Struct):
    """Things that happened in the order of these fields. Creatures are kept by id."""

    descriptions: list[events.Shown] = []
    """The rooms' texts that were read out."""
    met: dict[int, None] = {}
    introductions: dict[int, events.Shown] = {}
    fought: dict[int, None] = {}
    felled: dict[int, None] = {}
    hurt: dict[int, None] = {}
    shaken: dict[int, None] = {}
    fates: list[str] = []
    gained: list[str] = []
    shown: list[events.Shown | str] = []
    """Cards, and the words of announcements."""
    stage: _Stage = _Stage.ARRIVAL
    """How far it has come."""


class Scene(Struct):
    """What happened between two moves on one day. Creatures are kept by id, in order."""

    day: int
    group: str = ""
    """The group that it began with a cut to, if it did."""
    travellers: str = ""
    places: list[str] = []
    """Those with a name that were passed, and then where the travellers stopped."""
    stopped_at_a_name: bool = True
    site: str = ""
    rooms: dict[str, None] = {}
    """Those of the site that were entered, in order."""
    explorers: str = ""
    passages: list[Passage] = []
    fight_at: int | None = None
    """Which passage tells of the fight that is going on, if one is."""

    def passage_for(self, stage: _Stage) -> Passage:
        """The last passage, or a new one if that has gone past this stage."""
        if not self.passages or self.passages[-1].stage > stage:
            self.passages.append(Passage())
        self.passages[-1].stage = stage
        return self.passages[-1]

    def fight(self) -> Passage:
        """The passage of the fight that is going on, which is told once, where it began."""
        if self.fight_at is None:
            self.passage_for(_Stage.FIGHT)
            self.fight_at = len(self.passages) - 1
        return self.passages[self.fight_at]

    def lately(self) -> list[Passage]:
        """The passages of the fight that is going on, or else the last."""
        return self.passages[-1 if self.fight_at is None else self.fight_at :]

    def add_meeting(self, who: int) -> None:
        passage = self.passage_for(_Stage.ARRIVAL) if self.fight_at is None else self.fight()
        passage.met[who] = None

    def add_hurt(self, who: int) -> None:
        if not any(who in each.hurt for each in self.lately()):
            self.passage_for(_Stage.HARM).hurt[who] = None

    def add_shaken(self, who: int) -> None:
        if not any(who in each.shaken for each in self.lately()):
            self.passage_for(_Stage.HARM).shaken[who] = None

    def add_fate(self, sentence: str) -> None:
        if not any(sentence in each.fates for each in self.passages):
            self.passage_for(_Stage.FATE).fates.append(sentence)

    def add_death(self, who: int, sentence: str) -> None:
        """A death takes the place of the harm that led straight to it."""
        self.add_fate(sentence)
        for passage in self.lately():
            passage.hurt.pop(who, None)
            passage.shaken.pop(who, None)


def _subject(group: str) -> str:
    """A group's name as it starts a sentence."""
    if group == Party().name:
        return "The party"
    return markdown_text(group) or "They"


class Listener:
    """Gathers an evening's events into scenes."""

    def __init__(self, secrecy: Secrecy, turning_later: set[int]) -> None:
        self._secrecy = secrecy
        self._campaign = secrecy.campaign
        self._turning_later = turning_later
        self._strangers: set[int] = set()
        """Those who were no friends when they were met, whatever they have become."""
        self.scenes: list[Scene] = []
        self._cards: set[events.Shown] = set()
        """What has been shown, so that showing it again is not told again."""
        self.of_the_met: set[events.Shown] = set()
        """The cards of people who had been met by then."""

    def hear(self, line: Sequence[Entry]) -> None:
        """Takes in one line of the log."""
        day = Clock(line[0].seconds - line[0].in_hand).day
        for entry in line:
            self._see(day, entry.event)
        heard = self._secrecy.heard(line)
        named = {part.who for entry in heard for part in entry.parts}
        for entry in heard:
            if isinstance(entry.event, events.Announced):
                words = plain(line_of(self._secrecy, heard))
                self._scene(day).passage_for(_Stage.SHOWING).shown.append(words)
            elif isinstance(entry.event, events.Attacked):
                self._note_attack(day, entry.event, named)
            elif isinstance(entry.event, events.Happened) and entry.event.what in _OF_PROJECTS:
                sentence = _OF_PROJECTS[entry.event.what]
                self._scene(day).add_fate(sentence.format(markdown_text(entry.event.detail)))
            elif isinstance(entry.event, events.Happened) and entry.event.what == "gain":
                self._note_gain(day, entry.event.detail)
            elif isinstance(entry.event, events.Happened) and entry.event.what in _BOUNDS:
                self._scene(day).fight_at = None
            elif entry.event and entry.event.subject:
                self._note_fate(day, entry.event, self._campaign.anyone(entry.event.subject))

    def _scene(self, day: int) -> Scene:
        if not self.scenes or self.scenes[-1].day != day:
            self.scenes.append(Scene(day))
        return self.scenes[-1]

    def _see(self, day: int, event: events.Event | None) -> None:
        """Notes what the screen showed them, though the words of its line are the referee's."""
        match event:
            case events.Met():
                self._strangers.update(event.foes)
                for key in event.foes:
                    if self._campaign.anyone(key).shown:
                        self._scene(day).add_meeting(key)
            case events.Entered() if event.terrain:
                self._note_move(day, event)
            case events.EnteredRoom():
                self._note_room(day, event)
            case events.Shown():
                self._note_card(day, event)
            case events.Did(deed="ally") if self._has_begun():
                if (ally := self._campaign.anyone(event.who)).shown:
                    name = markdown_text(self._secrecy.name_of(ally))
                    self._scene(day).add_fate(f"{name} took their side.")
            case events.CutTo():
                self.scenes.append(Scene(day, _subject(event.group)))

    def _note_card(self, day: int, card: events.Shown) -> None:
        if card in self._cards:
            return
        self._cards.add(card)
        scene = self._scene(day)
        if card.is_of_a_room and card.text:
            scene.passage_for(_Stage.ARRIVAL).descriptions.append(card)
        elif card.who and not card.leaf:
            passage = scene.passage_for(_Stage.INTRODUCTION)
            passage.introductions[card.who] = card
            if card.who in self._strangers:
                self.of_the_met.add(card)
            elif card.is_a_meeting:
                passage.met[card.who] = None
        else:
            scene.passage_for(_Stage.SHOWING).shown.append(card)

    def _note_move(self, day: int, event: events.Entered) -> None:
        labels = labels_passed(self._campaign, event)
        scene = self._scene(day)
        travellers = _subject(event.group)
        if scene.passages or scene.rooms or scene.travellers not in ("", travellers):
            scene = Scene(day)
            self.scenes.append(scene)
        if not scene.stopped_at_a_name:
            scene.places.pop()
        scene.travellers = travellers
        scene.places += [markdown_text(label) for label in labels if label]
        scene.stopped_at_a_name = bool(labels and labels[-1])
        if not scene.stopped_at_a_name:
            scene.places.append(f"the {event.terrain}")

    def _note_room(self, day: int, event: events.EnteredRoom) -> None:
        scene = self._scene(day)
        site = markdown_text(event.site)
        explorers = _subject(event.group)
        if scene.passages or scene.site not in ("", site) or scene.explorers not in ("", explorers):
            scene = Scene(day)
            self.scenes.append(scene)
        scene.site = site
        scene.explorers = explorers
        scene.rooms[markdown_text(event.room)] = None

    def _is_ours(self, creature: Creature) -> bool:
        """Whether it was one of the party or an ally at this point of the story."""
        if creature.id in self._turning_later and creature.known_by_name:
            return True
        return sides.is_friend(creature)

    def _note_attack(self, day: int, event: events.Attacked, named: set[int]) -> None:
        both = [self._campaign.anyone(key) for key in (event.who, event.target)]
        among_friends = all(map(self._is_ours, both))
        for creature in both:
            won_over = among_friends and creature.id in self._strangers
            is_foe = won_over or not self._is_ours(creature)
            if is_foe and creature.shown and creature.id in named:
                self._scene(day).fight().fought[creature.id] = None

    def _note_fate(self, day: int, event: events.Event, creature: Creature) -> None:
        name = markdown_text(self._secrecy.name_of(creature))
        is_ours = self._is_ours(creature)
        is_many = creature.is_("community", "band") and not creature.is_("zombie", "machine")
        match event:
            case events.Hurt() if is_ours and is_many:
                self._scene(day).add_fate(f"{name} suffered losses.")
            case events.Afflicted() if is_ours and is_many:
                state = markdown_text(event.condition.lower())
                self._scene(day).add_fate(f"{name} was left {state}.")
            case events.Hurt(amounts=(("wil", _),)) if is_ours:
                self._scene(day).add_shaken(creature.id)
            case events.Hurt() | events.Afflicted() if is_ours:
                self._scene(day).add_hurt(creature.id)
            case events.Ordeal() if is_ours:
                ordeal = "a Scar" if isinstance(event, events.Scarred) else "a Stressful Event"
                which = f" ({markdown_text(event.name)})" if event.name else ""
                self._scene(day).add_fate(f"{name} suffered {ordeal}{which}.")
            case events.Died() if self._death_stands(creature, event):
                if is_ours:
                    end = "was wiped out" if is_many else "died"
                    self._scene(day).add_death(creature.id, f"{name} {end}.")
                else:
                    self._scene(day).fight().felled[creature.id] = None
            case events.Did(deed="join") if self._has_begun():
                self._scene(day).add_fate(f"{name} joined them.")
            case events.Did(deed="take") if is_ours:
                self._note_gain(day, event.detail)
            case events.Turned():
                self._turning_later.discard(creature.id)
                self._scene(day).add_fate(f"{name} turned into a zombie.")
                self._scene(day).fight_at = None

    def _note_gain(self, day: int, things: str) -> None:
        """Notes loot. What they are given before the story begins is only their gear."""
        if self._has_begun():
            self._scene(day).passage_for(_Stage.GAIN).gained.append(things)

    def _has_begun(self) -> bool:
        """Whether there is a story yet. Those who join before it are only its cast."""
        if any(scene.places or scene.rooms for scene in self.scenes):
            return True
        return any(each.fought or each.fates for scene in self.scenes for each in scene.passages)

    def _death_stands(self, creature: Creature, death: events.Died) -> bool:
        """Whether the referee has not overruled it since."""
        is_gone = creature.id not in self._campaign.creatures
        return is_gone or creature.id in self._turning_later or creature.has(death.condition)

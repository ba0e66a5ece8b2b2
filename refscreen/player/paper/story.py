"""Drafts the players' recap of an evening, from what they were told and shown."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from refscreen.actions.journal import evenings
from refscreen.base.phrases import listed, markdown_text, the_room
from refscreen.journal import markdown
from refscreen.model import events, sides
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.journal import Countdown
from refscreen.model.log import Entry, paragraphs
from refscreen.model.party import Party
from refscreen.player.lines import line_of
from refscreen.player.paper import haul
from refscreen.player.secrecy import Secrecy
from refscreen.player.show.script.cast import indefinite_article
from refscreen.player.transcript import plain

_EVERY_NAME = 10_000
_MOST_ROOMS = 12
_MOST_THINGS = 12
_OWN_PLURAL_AFTER = ("ish", "dead", "ed")
_NO_PLURAL_AFTER = ("s", "sh", "ch", "x", "y", "z", "man")
_OF_PROJECTS: dict[events.Occasion, str] = {
    "project begun": "They began work on **{}**.",
    "project done": "They finished **{}**.",
    "barricade falls": "**{}** gave way.",
}


class _Scene(Struct):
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
    descriptions: list[events.Shown] = []
    """The rooms' texts that were read out."""
    met: dict[int, None] = {}
    introductions: dict[int, events.Shown] = {}
    fought: dict[int, None] = {}
    felled: dict[int, None] = {}
    hurt: dict[int, None] = {}
    shaken: dict[int, None] = {}
    gained: list[str] = []
    fates: list[str] = []
    shown: list[str] = []

    @property
    def is_eventful(self) -> bool:
        people = (self.met, self.fought, self.felled, self.hurt, self.shaken)
        cards = (self.shown, self.descriptions, self.introductions)
        return any((*people, *cards, self.gained, self.fates))


def _subject(group: str) -> str:
    """A group's name as it starts a sentence."""
    if group == Party().name:
        return "The party"
    return markdown_text(group) or "They"


def _quote(text: str) -> str:
    return f"“{markdown_text(text)}”"


def _excerpt(card: events.Shown) -> str:
    """The start of a card's text, quoted. A short one is whole."""
    return _quote(markdown.gist(markdown_text(card.text)).replace(" […]", " …"))


def _as_shown(card: events.Shown) -> str:
    """A handout, or any other card that is not of a room or a person."""
    title = f"**{markdown_text(card.title)}**" if card.title else ""
    if not card.text:
        return f"They saw {title or 'a picture'}."
    return f"{title}: {_excerpt(card)}" if title else _excerpt(card)


def _moves(scene: _Scene, last_stop: str | None, last_site: str | None) -> Iterator[str]:
    """Where they went, given where they had been."""
    if scene.places:
        *passed, last = scene.places
        way = [each for each in dict.fromkeys(passed) if each != last]
        by_way_of = f", by way of {listed(way)}" if way else ""
        is_same_ground = last == last_stop and not scene.stopped_at_a_name
        went = "went on through" if is_same_ground else "came to"
        yield f"{scene.travellers} {went} {last}{by_way_of}."
    if scene.rooms and scene.site == last_site:
        rooms = listed(map(the_room, scene.rooms), most=_MOST_ROOMS)
        yield f"{scene.explorers} went on to {rooms}."
    elif scene.rooms:
        rooms = listed(scene.rooms, most=_MOST_ROOMS)
        yield f"{scene.explorers} explored {scene.site}: {rooms}."


def _descriptions(scene: _Scene) -> Iterator[str]:
    """The rooms' texts. Each says which room it is of, unless that has just been named alone."""
    for card in scene.descriptions:
        room = markdown_text(card.title)
        if card.leaf or not room or list(scene.rooms) == [room]:
            yield _excerpt(card)
        else:
            yield f"In {the_room(room)}: {_excerpt(card)}"


class _Teller:
    """Gathers an evening's events into scenes, and words them."""

    def __init__(self, secrecy: Secrecy, turning_later: set[int]) -> None:
        self._secrecy = secrecy
        self._campaign = secrecy.campaign
        self._turning_later = turning_later
        self._strangers: set[int] = set()
        """Those who were no friends when they were met, whatever they have become."""
        self._scenes: list[_Scene] = []
        self._cards: set[events.Shown] = set()
        """What has been shown, so that showing it again is not told again."""
        self._of_the_met: set[events.Shown] = set()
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
                self._scene(day).shown.append(f"> {_quote(words)}")
            elif isinstance(entry.event, events.Attacked):
                self._note_attack(day, entry.event, named)
            elif isinstance(entry.event, events.Happened) and entry.event.what in _OF_PROJECTS:
                sentence = _OF_PROJECTS[entry.event.what]
                self._scene(day).fates.append(sentence.format(markdown_text(entry.event.detail)))
            elif isinstance(entry.event, events.Happened) and entry.event.what == "gain":
                self._note_gain(day, entry.event.detail)
            elif entry.event and entry.event.subject:
                self._note_fate(day, entry.event, self._campaign.anyone(entry.event.subject))

    def _scene(self, day: int) -> _Scene:
        if not self._scenes or self._scenes[-1].day != day:
            self._scenes.append(_Scene(day))
        return self._scenes[-1]

    def _see(self, day: int, event: events.Event | None) -> None:
        """Notes what the screen showed them, though the words of its line are the referee's."""
        match event:
            case events.Met():
                self._strangers.update(event.foes)
                for key in event.foes:
                    if self._campaign.anyone(key).shown:
                        self._scene(day).met[key] = None
            case events.Entered() if event.terrain:
                self._note_move(day, event)
            case events.EnteredRoom():
                self._note_room(day, event)
            case events.Shown():
                self._note_card(day, event)
            case events.Did(deed="ally") if self._has_begun():
                if (ally := self._campaign.anyone(event.who)).shown:
                    name = markdown_text(self._secrecy.name_of(ally))
                    self._scene(day).fates.append(f"{name} took their side.")
            case events.CutTo():
                self._scenes.append(_Scene(day, _subject(event.group)))

    def _note_card(self, day: int, card: events.Shown) -> None:
        if card in self._cards:
            return
        self._cards.add(card)
        scene = self._scene(day)
        if card.is_of_a_room and card.text:
            scene.descriptions.append(card)
        elif card.leaf:
            scene.shown.append(f"It went on: {_excerpt(card)}")
        elif card.who:
            scene.introductions[card.who] = card
            if card.who in self._strangers:
                self._of_the_met.add(card)
            elif card.is_a_meeting:
                scene.met[card.who] = None
        else:
            scene.shown.append(_as_shown(card))

    def _introduction(self, card: events.Shown, meeting: str) -> str:
        """A person's card, which tells of the meeting too if it came in the same scene."""
        assert card.who
        name = markdown_text(self._campaign.anyone(card.who).alias or card.title)
        opening = meeting or (
            "They learned more of" if card in self._of_the_met else "They learned of"
        )
        ending = f": {_excerpt(card)}" if card.text else "."
        return f"{opening} **{name}**{ending}"

    def _note_move(self, day: int, event: events.Entered) -> None:
        region = self._campaign.map
        hexes = [region[at] for at in event.hexes if at in region]
        # The numbers lead elsewhere once the map has been renumbered.
        if len(hexes) < len(event.hexes) or hexes[-1].terrain != event.terrain:
            hexes = []
        labels = [each.label if each.fog != "unknown" else "" for each in hexes]
        scene = self._scene(day)
        travellers = _subject(event.group)
        if scene.is_eventful or scene.rooms or scene.travellers not in ("", travellers):
            scene = _Scene(day)
            self._scenes.append(scene)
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
        if (
            scene.is_eventful
            or scene.site not in ("", site)
            or scene.explorers not in ("", explorers)
        ):
            scene = _Scene(day)
            self._scenes.append(scene)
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
                self._scene(day).fought[creature.id] = None

    def _note_fate(self, day: int, event: events.Event, creature: Creature) -> None:
        name = markdown_text(self._secrecy.name_of(creature))
        is_ours = self._is_ours(creature)
        is_many = creature.is_("community", "band") and not creature.is_("zombie", "machine")
        match event:
            case events.Hurt() if is_ours and is_many:
                self._scene(day).fates.append(f"{name} suffered losses.")
            case events.Afflicted() if is_ours and is_many:
                state = markdown_text(event.condition.lower())
                self._scene(day).fates.append(f"{name} was left {state}.")
            case events.Hurt(amounts=(("wil", _),)) if is_ours:
                self._scene(day).shaken[creature.id] = None
            case events.Hurt() | events.Afflicted() if is_ours:
                self._scene(day).hurt[creature.id] = None
            case events.Ordeal() if is_ours:
                ordeal = "a Scar" if isinstance(event, events.Scarred) else "a Stressful Event"
                which = f" ({markdown_text(event.name)})" if event.name else ""
                self._scene(day).fates.append(f"{name} suffered {ordeal}{which}.")
            case events.Died() if self._death_stands(creature, event):
                if is_ours:
                    self._scene(day).hurt.pop(creature.id, None)
                    self._scene(day).shaken.pop(creature.id, None)
                    end = "was wiped out" if is_many else "died"
                    self._scene(day).fates.append(f"{name} {end}.")
                else:
                    self._scene(day).felled[creature.id] = None
            case events.Did(deed="join") if self._has_begun():
                self._scene(day).fates.append(f"{name} joined them.")
            case events.Did(deed="take") if is_ours:
                self._note_gain(day, event.detail)
            case events.Turned():
                self._turning_later.discard(creature.id)
                self._scene(day).fates.append(f"{name} turned into a zombie.")

    def _note_gain(self, day: int, things: str) -> None:
        """Notes loot. What they are given before the story begins is only their gear."""
        if self._has_begun():
            self._scene(day).gained.append(things)

    def _has_begun(self) -> bool:
        """Whether there is a story yet. Those who join before it are only its cast."""
        return any(each.places or each.rooms or each.fought or each.fates for each in self._scenes)

    def _death_stands(self, creature: Creature, death: events.Died) -> bool:
        """Whether the referee has not overruled it since."""
        is_gone = creature.id not in self._campaign.creatures
        return is_gone or creature.id in self._turning_later or creature.has(death.condition)

    def story(self) -> str:
        """A paragraph for each scene, with what was shown in it told below."""
        blocks = []
        day = None
        last_stops: dict[str, str] = {}
        last_sites: dict[str, str] = {}
        for scene in self._scenes:
            if not (scene.is_eventful or scene.places or scene.rooms):
                continue
            if scene.places:
                last_sites.pop(scene.travellers, None)
            moves = _moves(scene, last_stops.get(scene.travellers), last_sites.get(scene.explorers))
            sentences = [*moves, *_descriptions(scene), *self._sentences(scene)]
            if scene.places:
                last_stops[scene.travellers] = scene.places[-1]
            if scene.rooms:
                last_sites[scene.explorers] = scene.site
            if scene.day != day:
                sentences.insert(0, f"**Day {scene.day}.**")
            day = scene.day
            blocks.append(" ".join(sentences))
            blocks += dict.fromkeys(scene.shown)
        return "\n\n".join(filter(None, blocks))

    def _sentences(self, scene: _Scene) -> Iterator[str]:
        """What happened once they had arrived."""
        fought = self._names(scene.fought)
        only_met = [key for key in scene.met if self._name(key) not in fought]
        who = scene.group if scene.group and not (scene.places or scene.rooms) else "They"
        if in_passing := [key for key in only_met if key not in scene.introductions]:
            yield f"{who} met {self._counted(in_passing)}."
            who = "They"
        for key, card in scene.introductions.items():
            yield self._introduction(card, f"{who} met" if key in only_met else "")
        foes = {*scene.fought, *(key for key in scene.met if key not in only_met)}
        have_all_fallen = foes == set(scene.felled)
        if fought:
            verb = "fought and defeated" if have_all_fallen else "fought"
            yield f"{who} {verb} {self._counted(foes)}."
        if scene.felled and not have_all_fallen:
            fallen = self._counted(scene.felled)
            yield f"{fallen[0].upper()}{fallen[1:]} fell."
        for state, people in (("hurt", scene.hurt), ("shaken", scene.shaken)):
            if people:
                verb = "was" if len(people) == 1 else "were"
                yield f"{self._counted(people)} {verb} {state}."
        yield from dict.fromkeys(scene.fates)
        if scene.gained:
            things = map(markdown_text, haul.added_up(scene.gained))
            yield f"They came away with {listed(things, most=_MOST_THINGS)}."

    def _name(self, key: int) -> str:
        return self._secrecy.name_of(self._campaign.anyone(key))

    def _names(self, keys: Iterable[int]) -> Counter[str]:
        """How many go by each name. The order is the alphabet's, so that it betrays no id."""
        return Counter(sorted(map(self._name, keys)))

    def _counted(self, keys: Iterable[int]) -> str:
        names = self._names(keys).items()
        return listed((self._so_many(name, count) for name, count in names), most=_EVERY_NAME)

    def _so_many(self, name: str, count: int) -> str:
        """A name with its number: "Moss", "a Hulk", "3 Runners", "8 Sluggish", "Boss ×2"."""
        words = markdown_text(name)
        if count == 1:
            article = indefinite_article(name)
            return f"{article} {words}" if self._secrecy.game.is_a_kind(name) else words
        if name.casefold().endswith(_OWN_PLURAL_AFTER):
            return f"{count} {words}"
        if " " in name or name.casefold().endswith(_NO_PLURAL_AFTER):
            return f"{words} ×{count}"
        return f"{count} {words}s"


def _countdowns(campaign: Campaign, later: Sequence[Entry]) -> Iterator[str]:
    """How the evening left the public countdowns, less any that have since been made private."""
    ending = later[0].event if later else None
    if isinstance(ending, events.EveningBegan):
        standings = ending.countdowns
    else:
        standings = evenings.public_countdowns(campaign)
    for stood in standings:
        page = campaign.pages.get(stood.page)
        if not (page and isinstance(page.about, Countdown) and page.about.is_public):
            continue
        countdown = f"The countdown {_quote(page.title)}"
        if stood.filled < stood.segments:
            yield f"{countdown} stood at {stood.filled} of {stood.segments}."
        else:
            yield f"{countdown} had run out."


def _older_play(evening: Sequence[Entry]) -> str:
    """Owns up to the part of an evening whose entries were upgraded, since few have events."""
    if not any(entry.is_upgraded and entry.public for entry in evening):
        return ""
    return (
        "*The start of this story was played in an older version of Refscreen. "
        "Of that part, only deaths and lasting harm are told.*"
    )


def story_of(secrecy: Secrecy, evening: Sequence[Entry], later: Sequence[Entry]) -> str:
    """An evening's entries as a short story in Markdown. `later` is the rest of the log."""
    happenings = (entry.event for entry in (*evening, *later))
    teller = _Teller(secrecy, {each.who for each in happenings if isinstance(each, events.Turned)})
    for line in paragraphs(evening):
        if any(entry.event for entry in line):
            teller.hear(line)
    story = teller.story()
    countdowns = " ".join(_countdowns(secrecy.campaign, later)) if story else ""
    return "\n\n".join(filter(None, (_older_play(evening), story, countdowns)))

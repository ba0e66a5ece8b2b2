"""Drafts the players' recap of an evening, from what they were told and shown."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from refscreen.actions.journal import evenings
from refscreen.base.phrases import listed, markdown_text, the_room
from refscreen.journal import markdown
from refscreen.model import events
from refscreen.model.campaign import Campaign
from refscreen.model.journal import Countdown
from refscreen.model.log import Entry, paragraphs
from refscreen.player.paper import haul
from refscreen.player.paper.scenes import Listener, Passage, Scene
from refscreen.player.secrecy import Secrecy
from refscreen.player.show.script.cast import indefinite_article

_EVERY_NAME = 10_000
_LINE_BREAK = "  \n"
_MOST_ROOMS = 12
_MOST_THINGS = 12
_OWN_PLURAL_AFTER = ("ish", "dead", "ed")
_NO_PLURAL_AFTER = ("s", "sh", "ch", "x", "y", "z", "man")
_LONGEST_WHOLE_TEXT = 360
"""Well above the length of a gist, so that a cut never saves only a few words."""


def _quote(text: str) -> str:
    return f"“{markdown_text(text)}”"


def _excerpt(text: str) -> str:
    """The text of a room or a person, quoted. Of a long one, only the start."""
    if len(text) <= _LONGEST_WHOLE_TEXT:
        return _quote(text)
    return _quote(markdown.gist(markdown_text(text)).replace(" […]", " …"))


def _as_shown(card: events.Shown) -> str:
    """A handout's leaf, or a later one of a person's. It is whole, as any word may be a clue."""
    title = f"**{markdown_text(card.title)}**" if card.title and not card.who else ""
    if not card.text:
        return f"They saw {title or 'a picture'}."
    opening = f"{title or 'It'} went on" if card.leaf else title
    lines = card.text.splitlines()
    if len(lines) > 1:
        return _LINE_BREAK.join([f"{opening or 'They read'}:", *map(markdown_text, lines)])
    return f"{opening}: {_quote(card.text)}" if opening else _quote(card.text)


def _moves(scene: Scene, last_stop: str | None, last_site: str | None) -> Iterator[str]:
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
    elif scene.rooms and not (scene.places or last_stop or last_site):
        # The evening may have begun with them already inside.
        rooms = listed(map(the_room, scene.rooms), most=_MOST_ROOMS)
        yield f"{scene.explorers} explored {rooms} in {scene.site}."
    elif scene.rooms:
        first, *later = map(the_room, scene.rooms)
        onward = f", and went on to {listed(later, most=_MOST_ROOMS)}" if later else ""
        yield f"{scene.explorers} entered {scene.site} by {first}{onward}."


def _descriptions(scene: Scene, passage: Passage) -> Iterator[str]:
    """The rooms' texts. Each says which room it is of, unless that has just been named alone."""
    for card in passage.descriptions:
        room = markdown_text(card.title)
        is_just_named = list(scene.rooms) == [room] and passage is scene.passages[0]
        if card.leaf or not room or is_just_named:
            yield _excerpt(card.text)
        else:
            yield f"In {the_room(room)}: {_excerpt(card.text)}"


class _Teller:
    """Words an evening's scenes."""

    def __init__(self, secrecy: Secrecy, heard: Listener) -> None:
        self._secrecy = secrecy
        self._campaign = secrecy.campaign
        self._scenes = heard.scenes
        self._of_the_met = heard.of_the_met

    def story(self) -> str:
        """A paragraph for each scene, with what was shown in it set apart."""
        blocks: list[str] = []
        day = None
        last_stops: dict[str, str] = {}
        last_sites: dict[str, str] = {}
        for scene in self._scenes:
            if not (scene.passages or scene.places or scene.rooms):
                continue
            if scene.places:
                last_sites.pop(scene.travellers, None)
            last_stop = last_stops.get(scene.travellers or scene.explorers)
            sentences = list(_moves(scene, last_stop, last_sites.get(scene.explorers)))
            if scene.places:
                last_stops[scene.travellers] = scene.places[-1]
            if scene.rooms:
                last_sites[scene.explorers] = scene.site
            if scene.day != day:
                sentences.insert(0, f"**Day {scene.day}.**")
            day = scene.day
            blocks += self._paragraphs(scene, sentences)
        return "\n\n".join(filter(None, blocks))

    def _paragraphs(self, scene: Scene, opening: Sequence[str]) -> Iterator[str]:
        """A scene's sentences, broken wherever something was shown. Some may be empty."""
        sentences = list(opening)
        who = scene.group if scene.group and not (scene.places or scene.rooms) else "They"
        for passage in scene.passages:
            sentences += [*_descriptions(scene, passage), *self._sentences(passage, who)]
            if passage.met or passage.fought:
                who = "They"
            if passage.shown:
                yield " ".join(sentences)
                sentences = []
                yield from dict.fromkeys(
                    f"> {_quote(each)}" if isinstance(each, str) else _as_shown(each)
                    for each in passage.shown
                )
        yield " ".join(sentences)

    def _introduction(self, card: events.Shown, meeting: str) -> str:
        """A person's card, which tells of the meeting too if it came in the same scene."""
        assert card.who
        name = markdown_text(self._campaign.anyone(card.who).alias or card.title)
        opening = meeting or (
            "They learned more of" if card in self._of_the_met else "They learned of"
        )
        ending = f": {_excerpt(card.text)}" if card.text else "."
        return f"{opening} **{name}**{ending}"

    def _sentences(self, passage: Passage, who: str) -> Iterator[str]:
        """What happened in a passage. `who` is what the group is first called."""
        fought = self._names(passage.fought)
        only_met = [key for key in passage.met if self._name(key) not in fought]
        if in_passing := [key for key in only_met if key not in passage.introductions]:
            yield f"{who} met {self._counted(in_passing)}."
            who = "They"
        for key, card in passage.introductions.items():
            yield self._introduction(card, f"{who} met" if key in only_met else "")
        foes = {*passage.fought, *(key for key in passage.met if key not in only_met)}
        have_all_fallen = foes == set(passage.felled)
        if fought:
            verb = "fought and defeated" if have_all_fallen else "fought"
            yield f"{who} {verb} {self._counted(foes)}."
        if passage.felled and not have_all_fallen:
            fallen = self._counted(passage.felled)
            yield f"{fallen[0].upper()}{fallen[1:]} fell."
        for state, people in (("hurt", passage.hurt), ("shaken", passage.shaken)):
            if people:
                verb = "was" if len(people) == 1 else "were"
                yield f"{self._counted(people)} {verb} {state}."
        yield from passage.fates
        if passage.gained:
            things = map(markdown_text, haul.added_up(passage.gained))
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
    turning = {each.who for each in happenings if isinstance(each, events.Turned)}
    listener = Listener(secrecy, turning)
    for line in paragraphs(evening):
        if any(entry.event for entry in line):
            listener.hear(line)
    story = _Teller(secrecy, listener).story()
    countdowns = " ".join(_countdowns(secrecy.campaign, later)) if story else ""
    return "\n\n".join(filter(None, (_older_play(evening), story, countdowns)))

"""Reads beats from the events and dice that the players have heard of, and never from words."""

from collections.abc import Iterator, Sequence

from msgspec import structs
from msgspec.structs import replace

from refscreen.base.phrases import definite, the_room, without_article
from refscreen.engine.group_words import named_group_does
from refscreen.model import events
from refscreen.model.goal import Goal
from refscreen.model.journal import Countdown
from refscreen.model.log import Entry
from refscreen.player.lines import line_of
from refscreen.player.secrecy import Secrecy
from refscreen.player.show.cue import CueDie, CueKind, Tone
from refscreen.player.show.script import phrasebook, wording
from refscreen.player.show.script.beats import (
    Announcement,
    Attempt,
    Attempts,
    Beat,
    Blow,
    Dice,
    Fate,
    Notice,
    Volley,
)
from refscreen.player.show.script.cast import Cast

UNROLLED = "unrolled attack"
"""The topic of the notice for an attack that has no result yet."""
_BODY = ("hp", "str", "dex")
_MIND = {"wil", "essence", "endurance"}
_QUARTERS_IN_A_WOUND = 4


def needed_for(secrecy: Secrecy, goal: Goal, sides: int) -> str:
    """Such as "12 or under", as far as the players can work it out. A sure thing has no words."""
    known = (by for name, by in goal.shifts if secrecy.game.is_public(secrecy.campaign, name))
    face = goal.face + sum(known)
    if goal.is_high:
        return f"{face} or over" if face > 1 else ""
    if face == 1:
        return "a 1"
    return f"{face} or under" if 1 < face < sides else ""


class Reader:
    """Gathers the beats of some lines of the log, in the order in which they happened."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._secrecy = cast.secrecy
        self.beats: list[Beat] = []
        self._last_blows: dict[int, Blow] = {}
        """By their targets."""

    def read(self, line: Sequence[Entry]) -> None:
        for entry in line:
            self.beats.extend(self._seen(entry.event))
        heard = self._secrecy.heard(line)
        start = len(self.beats)
        for at, entry in enumerate(heard):
            if entry.event:
                opening = self.beats[-1] if len(self.beats) > start else None
                self._hear(entry.event, heard, at, opening)
        for at, beat in enumerate(self.beats[start:], start):
            if isinstance(beat, Volley) and not beat.blows[0].has_result:
                attack = wording.attack_of(self._cast, beat)
                self.beats[at] = Notice(attack, is_minor=True, topic=UNROLLED)

    def _seen(self, event: events.Event | None) -> Iterator[Beat]:
        """What the screen shows them, though the words of its line are the referee's."""
        match event:
            case events.Met():
                if foes := self._cast.standing(event.foes):
                    yield Fate(foes, "appear", "news", "plain", are_new=True)
            case events.Moved():
                if foes := self._cast.standing(event.foes):
                    phrase = "come closer" if event.is_nearer else "move away"
                    yield Fate(foes, phrase, "news", "plain", is_fleeting=True)
            case events.Entered() if event.terrain:
                reaches = party_does(event.group, "reach")
                yield Notice(f"{reaches} {self._place(event)}", is_minor=True, topic="move")
            case events.EnteredRoom():
                reaches = party_does(event.group, "reach")
                yield Notice(f"{reaches} {the_room(event.room)}", is_minor=True, topic="move")
            case events.RanOut():
                page = self._secrecy.campaign.pages.get(event.page)
                if page and isinstance(page.about, Countdown) and page.about.is_on_screen:
                    yield Notice(f"The countdown ends: {page.title}")

    def _place(self, event: events.Entered) -> str:
        region = self._secrecy.campaign.map
        at = event.hexes[-1]
        # The number leads elsewhere once the map has been renumbered.
        if at in region and region[at].terrain == event.terrain and region[at].fog != "unknown":
            return region[at].label or f"the {event.terrain}"
        return f"the {event.terrain}"

    def _hear(self, event: events.Event, line: Sequence[Entry], at: int, last: Beat | None) -> None:
        """Adds an event's beat, or makes it the outcome of the `last` one of its line."""
        match event:
            case events.Attacked():
                self._attack(event, line, at)
            case events.Saved():
                self._save(event, _dice(line[at]))
            case events.Hurt():
                self._hurt(event, _dice(line[at]) or _bare_dice(line, at - 1), last)
            case events.Afflicted():
                self._afflict(event, last)
            case events.Relieved():
                words = phrasebook.relief(event.condition, self._is_the_games(event.condition))
                is_big = event.condition in ("Dead", "Bleedout", *phrasebook.FALLS)
                tone = self._tone(event.who, is_good=True)
                self.beats.append(Fate((event.who,), words, "news", tone, is_minor=not is_big))
            case events.Ordeal():
                self.beats.append(self._ordeal(event))
            case events.Died():
                self.beats.append(self._death(event))
            case events.Turned():
                self.beats.append(self._turning(event))
            case events.Did():
                self._deed(event, _dice(line[at]), last)
            case events.Happened():
                self.beats.append(_notice(event))
            case events.Announced():
                self.beats.append(Announcement(line_of(self._secrecy, line)))

    def _attack(self, event: events.Attacked, line: Sequence[Entry], at: int) -> None:
        named = {part.who for part in line[at].parts if part.who and self._cast[part.who].shown}
        by = event.who if event.who in named else None
        target = event.target if event.target in named else None
        if event.manner == "melee":
            self._melee(line[at], named)
            return
        dice = _bare_dice(line, at + 1)
        if by and self._cast.in_party(by) and not self._cast[by].alias:
            blow = Blow(by, target, event.manner, event.weapon, dice, event.in_vain)
        else:
            # The weapon, and the shape of its die, would show what the attacker is.
            shapeless = tuple(structs.replace(die, sides=0) for die in dice)
            manner: events.Manner = "shot" if event.manner == "shot" else "blow"
            blow = Blow(by, target, manner, "", shapeless, event.in_vain)
        if self._cast.in_party(target):
            blow = replace(blow, defense=event.defense)
        if event.was_plain and (target is None or self._cast[target].alias):
            # Any top face counts, or else this would tell whom dice explode against.
            blow = replace(blow, may_lack_dice=any(die.face == die.sides for die in dice))
        if target:
            self._last_blows[target] = blow
        self.beats.append(Volley((blow,)))

    def _melee(self, entry: Entry, named: set[int]) -> None:
        """A close combat is the roll of the living one, whose outcome is a deed of its line."""
        foes = list(named - {entry.about})
        attempt = f"grapple with {self._cast.named(foes)}"
        roll = Attempt(entry.about, passed=True, outcome="", dice=_dice(entry), needed="")
        self._last_blows[entry.about] = Blow(
            next(iter(foes), None), entry.about, "melee", "", (), in_vain=False
        )
        self.beats.append(
            Attempts(
                phrasebook.Trial(attempt, "", "", needs_its_attempt=True),
                (roll,),
                is_a_contest=True,
            )
        )

    def _save(self, event: events.Saved, dice: Dice) -> None:
        trial = phrasebook.trial_of(event)
        needed = ""
        if event.goal and dice and self._cast.in_party(event.who):
            needed = needed_for(self._secrecy, event.goal, dice[0].sides)
        outcome = trial.passed if event.passed else trial.failed
        roll = Attempt(event.who, event.passed, outcome, dice, needed)
        is_for_a_wound = event.goal is not None and event.goal.stake == "wound"
        cause = self._cause(event.who, "Hit", "Shot") if is_for_a_wound else ""
        is_high = event.goal is not None and event.goal.is_high
        self.beats.append(Attempts(trial, (roll,), cause, is_for_a_wound, is_high=is_high))

    def _hurt(self, event: events.Hurt, dice: Dice, last: Beat | None) -> None:
        damage = sum(map(event.amount, _BODY)) + event.excess
        is_mental = all(key in _MIND for key, _ in event.amounts)
        if isinstance(last, Volley) and last.targets == [event.who] and damage:
            self.beats[-1] = Volley((replace(last.blows[0], damage=damage),))
            return
        if is_mental and _failure_of(last, event.who):
            return
        if is_mental:
            phrase = "are shaken"
        elif damage:
            phrase = f"take {damage} damage"
        elif event.amount("wounds") < _QUARTERS_IN_A_WOUND:
            phrase = "are lightly wounded"
        else:
            phrase = "are wounded"
        self._last_blows.pop(event.who, None)
        tone = self._tone(event.who, is_good=False)
        self.beats.append(Fate((event.who,), phrase, "blow", tone, dice=dice, damage=damage))

    def _afflict(self, event: events.Afflicted, last: Beat | None) -> None:
        phrase = phrasebook.ailment(event.condition, self._is_the_games(event.condition))
        is_friend = self._cast.is_friend(event.who)
        is_a_fall = is_friend and event.condition in phrasebook.FALLS
        failure = _failure_of(last, event.who)
        if isinstance(last, Attempts) and failure and failure.outcome == last.trial.failed:
            roll = replace(failure, outcome=phrase, is_a_fall=is_a_fall)
            self.beats[-1] = replace(last, rolls=(roll,))
            return
        tone = self._tone(event.who, is_good=False)
        kind: CueKind = "blow" if is_friend else "news"
        self.beats.append(Fate((event.who,), phrase, kind, tone, is_important=is_a_fall))

    def _ordeal(self, event: events.Ordeal) -> Fate:
        """A Scar or a Stressful Event. The name of its row is missing while that is secret."""
        if isinstance(event, events.Scarred):
            phrase = "are scarred"
            cause = "A blow that leaves its mark"
            if event.name:
                cause = f"{cause} · {event.name}"
        else:
            phrase = "crack under the strain"
            cause = ""
            if event.condition:
                phrase = phrasebook.ailment(event.condition, self._is_the_games(event.condition))
                cause = "The strain is too much"
        tone = self._tone(event.who, is_good=event.condition == "Steeled")
        is_ours = self._cast.is_friend(event.who)
        return Fate((event.who,), phrase, "ordeal", tone, cause, is_important=is_ours)

    def _death(self, event: events.Died) -> Fate:
        phrase = "are destroyed" if event.destroyed else "die"
        if not self._cast.is_friend(event.who):
            return Fate((event.who,), phrase, "death", "good" if event.destroyed else "plain")
        cause = self._cause(event.who, "Killed", "Shot")
        if event.of and self._secrecy.game.is_public(self._secrecy.campaign, event.of):
            cause = "Help did not come in time"
        return Fate((event.who,), phrase, "death", "grave", cause, is_important=True)

    def _turning(self, event: events.Turned) -> Fate:
        phrase = "rise from the dead" if event.risen_as else "turn into a zombie"
        tone: Tone = "grave" if self._cast.is_known_well(event.who) else "bad"
        return Fate((event.who,), phrase, "death", tone, is_important=True)

    def _deed(self, event: events.Did, dice: Dice, last: Beat | None) -> None:
        news = phrasebook.DEEDS[event.deed]
        if isinstance(last, Attempts) and last.is_a_contest:
            roll = replace(last.rolls[0], passed=event.deed != "lose", outcome=news.words)
            self.beats[-1] = replace(last, rolls=(roll,))
            return
        tone = self._tone(event.who, is_good=True) if news.tone == "good" else news.tone
        words = news.words.format(
            detail=event.detail,
            thing=without_article(event.detail),
            the_thing=definite(event.detail),
        )
        cause = news.cause.format(detail=event.detail)
        self.beats.append(
            Fate((event.who,), words, "news", tone, cause, dice=dice, is_minor=news.is_minor)
        )

    def _cause(self, victim: int, struck: str, shot: str) -> str:
        """Such as "Hit by a Runner", if an attack on the victim has been told."""
        blow = self._last_blows.get(victim)
        if blow is None:
            return ""
        attacker = self._cast.named([blow.by] if blow.by else [])
        return f"{shot if blow.manner == 'shot' else struck} by {attacker}"

    def _tone(self, who: int, is_good: bool) -> Tone:
        """How the party takes what is good or bad for someone."""
        if not self._cast.is_friend(who):
            return "plain"
        return "good" if is_good else "bad"

    def _is_the_games(self, condition: str) -> bool:
        return condition in self._secrecy.game.conditions


def _dice(entry: Entry) -> Dice:
    parts = [part for part in entry.parts if part.face]
    return tuple(CueDie(part.sides, part.face, part.dropped) for part in parts)


def _bare_dice(line: Sequence[Entry], at: int) -> Dice:
    """The dice of an entry that has no event, and so belong to that of its neighbour."""
    return _dice(line[at]) if 0 <= at < len(line) and line[at].event is None else ()


def _failure_of(beat: Beat | None, who: int) -> Attempt | None:
    """Someone's failed roll, if that is what the beat is."""
    if isinstance(beat, Attempts) and beat.rolls[0].who == who and not beat.rolls[0].passed:
        return beat.rolls[0]
    return None


def party_does(group: str, phrase: str) -> str:
    verb, space, rest = phrase.partition(" ")
    return f"{named_group_does(group or 'The party', verb)}{space}{rest}"


def _notice(event: events.Happened) -> Notice:
    if event.what in phrasebook.OF_THE_PARTY:
        news = phrasebook.OF_THE_PARTY[event.what]
        sentence = party_does(event.group, news.words.format(detail=event.detail))
    else:
        news = phrasebook.OF_THE_WORLD[event.what]
        sentence = news.words.format(detail=event.detail)
    return Notice(sentence, news.tone, news.is_minor, event.what)

"""The roll of the party's dead, with when and how each died, as far as the players know."""

from collections.abc import Iterator, Sequence

from refscreen.model import sides, sight
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.events import Attacked, Died, Hurt, Turned
from refscreen.model.log import Entry, paragraphs
from refscreen.player.appearance import public_name
from refscreen.player.secrecy import Secrecy
from refscreen.player.show.script.cast import indefinite_article
from refscreen.player.tableau import Sitter

_A_FRESH_WOUND = 3600
"""For how many seconds a blow is taken to be the cause of a death."""


class _Fates:
    """Reads what the players were told, and notes how each of some people came to their end."""

    def __init__(self, secrecy: Secrecy) -> None:
        self._secrecy = secrecy
        self._attackers: dict[int, int | None] = {}
        self._wounds: dict[int, tuple[int, int | None]] = {}
        """When each was last hurt, and by whom, if the players saw who attacked."""
        self.ends: dict[int, tuple[int, str]] = {}
        """When, and how."""
        self.turned: set[int] = set()
        self.risen: set[int] = set()
        """All who have turned, seen or not. A death that the players saw then stands."""

    def hear(self, line: Sequence[Entry]) -> None:
        self.risen.update(each.event.who for each in line if isinstance(each.event, Turned))
        heard = self._secrecy.heard(line)
        named = {part.who for entry in heard for part in entry.parts}
        for entry in heard:
            when = entry.seconds - entry.in_hand
            match entry.event:
                case Attacked(who=who, target=target):
                    self._attackers[target] = who if who in named else None
                case Hurt(who=who, by=by):
                    is_seen = by in named or by == self._attackers.get(who)
                    self._wounds[who] = (when, by if is_seen else None)
                case Died() as death if death.who not in self.turned:
                    self.ends[death.who] = (when, self._cause(death, when))
                case Turned(who=who):
                    self.turned.add(who)
                    self.ends.setdefault(who, (when, "Became a zombie"))

    def _cause(self, death: Died, when: int) -> str:
        game = self._secrecy.game
        campaign = self._secrecy.campaign
        if death.of:
            is_known = game.is_public(campaign, death.of) and not campaign.anyone(death.who).alias
            return death.of if is_known else ""
        hurt_at, by = self._wounds.get(death.who, (when, None))
        if by is None or when - hurt_at > _A_FRESH_WOUND or not campaign.anyone(by).shown:
            return ""
        name = self._secrecy.name_of(campaign.anyone(by))
        if game.is_a_kind(name):
            return f"Killed by {indefinite_article(name)} {name}"
        return f"Killed by {name}"


def roll_of(secrecy: Secrecy, log: Sequence[Entry]) -> list[Sitter]:
    """In the order in which they died. `log` is the whole log."""
    campaign = secrecy.campaign
    everyone = (*campaign.creatures.values(), *campaign.departed.values())
    ours = {each.id: each for each in everyone if _was_ours(each)}
    fates = _Fates(secrecy)
    for line in paragraphs(log):
        if any(each.event and not ours.keys().isdisjoint(each.event.creatures) for each in line):
            fates.hear(line)
    dead = [each for each in ours.values() if _is_mourned(secrecy, fates, each)]
    dead.sort(key=lambda each: (fates.ends.get(each.id, (0, ""))[0], public_name(each)))
    return [
        Sitter(secrecy.face_of(each), secrecy.name_of(each), tuple(_captions(fates, each)))
        for each in dead
    ]


def _was_ours(creature: Creature) -> bool:
    """Whether it is one person of the party, or was. An alias covers the past of one who left."""
    if not creature.shown:
        return False
    if creature.alias:
        return sides.in_party(creature)
    return (sides.in_party(creature) or creature.known_by_name) and not creature.is_("band")


def _is_mourned(secrecy: Secrecy, fates: _Fates, creature: Creature) -> bool:
    """Whether the players were told of its end, or have the body before them."""
    if creature.id in fates.turned:
        return True
    if creature.id in fates.ends and creature.id in fates.risen:
        return True
    if secrecy.as_known(creature).alive:
        return False
    if creature.id in fates.ends or creature.at_rest:
        return True
    campaign = secrecy.campaign
    return creature.id in campaign.creatures and sight.is_on_stage(campaign, creature)


def _captions(fates: _Fates, creature: Creature) -> Iterator[str]:
    if creature.id not in fates.ends:
        return
    when, how = fates.ends[creature.id]
    yield f"Day {Clock(when).day}"
    if how:
        yield how

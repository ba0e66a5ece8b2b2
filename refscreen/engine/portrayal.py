"""Decides everyone's face: the one that the referee chose, the one that they keep, or a default.

A default is made only of what the players can know, so it gives nothing away.
"""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from refscreen.engine.figures import Figures
from refscreen.engine.mechanics import Mechanics
from refscreen.model import emblems, sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.face import Face, KeptFace, Likeness

_SPARE_COLOURS = [each for each in emblems.COLOURS if each != emblems.ZOMBIE_COLOUR]


class Portrayal(Struct, frozen=True):
    """Gives the faces in one campaign. Two that are equal give everyone the same face."""

    figures: Figures
    dealt: Mapping[int, KeptFace] = {}
    """By id, a face for each of the party on show who holds none yet."""
    worn: frozenset[Likeness] = frozenset()
    """The default faces of the party on show, which a stranger's keeps clear of."""

    def true_face(self, creature: Creature) -> Face:
        """The face that the referee sees, whatever its alias."""
        return self._likeness(creature, "").drawn(creature.portrait)

    def outward_face(self, creature: Creature) -> Face:
        """The face of what it seems to be."""
        return self._likeness(creature, creature.alias).drawn(creature.outward_portrait)

    def _likeness(self, creature: Creature, alias: str) -> Likeness:
        return creature.chosen_face(alias).over(self.default(creature, alias))

    def default(self, creature: Creature, alias: str) -> Likeness:
        """Its face under that alias, or under none, where the referee has chosen nothing."""
        likeness = self.lasting(creature, alias)
        for condition, emblem in self.figures.of_conditions.items():
            if creature.has(condition):
                return replace(likeness, emblem=emblem)
        return likeness

    def lasting(self, creature: Creature, alias: str) -> Likeness:
        """The default that it has whatever its conditions."""
        kept = creature.kept_face(alias)
        if kept and kept.is_held:
            return kept.likeness
        if sides.in_party(creature) and alias == creature.alias and creature.id in self.dealt:
            return self.dealt[creature.id].likeness
        wished = self._wished(creature, alias)
        if kept or wished not in self.worn or wished.emblem in emblems.DEAD:
            return wished
        others = (replace(wished, colour=each) for each in emblems.BOLD_COLOURS)
        return next((each for each in others if each not in self.worn), wished)

    def _wished(self, creature: Creature, alias: str) -> Likeness:
        """The default that it has when nobody else's face is in the way."""
        name = alias or creature.stem
        kept = creature.kept_face(alias)
        emblem = self._fitting(creature, alias)[0]
        colour = _rotated(emblems.BOLD_COLOURS, name[::-1])[0]
        if emblem in emblems.DEAD:
            colour = emblems.ZOMBIE_COLOUR
        usual = self._figure(creature, alias).over(Likeness(emblem, colour))
        return kept.likeness.over(usual) if kept else usual

    def _figure(self, creature: Creature, alias: str) -> Likeness:
        if alias:
            return self.figures.called(alias)
        seen = self.figures.of(creature)
        return seen if seen.emblem else self.figures.called(creature.stem)

    def _fitting(self, creature: Creature, alias: str) -> list[str]:
        """The emblems that would do for it, best first."""
        name = alias or creature.stem
        fitting: list[str] = []
        if sides.in_party(creature) and not alias:
            # Only the party's backgrounds are public.
            suited = emblems.suiting(creature.background)
            fitting += [each for each in suited if each not in emblems.DEAD]
        return [*fitting, *emblems.suiting(name), *_rotated(self.figures.people, name)]

    # The party

    def deal(self, party: Sequence[Creature]) -> dict[int, KeptFace]:
        """By id, a face for each of them who holds none yet, unlike those of the others."""
        worn = []
        newcomers = []
        for member in party:
            kept = member.kept_face(member.alias)
            if kept and kept.is_held:
                worn.append(member.chosen_face(member.alias).over(kept.likeness))
            else:
                worn.append(member.chosen_face(member.alias))
                newcomers.append(member)
        emblems_worn = Counter(each.emblem for each in worn)
        colours_worn = Counter(each.colour for each in worn)
        dealt = {}
        for member in newcomers:
            likeness = self._least_worn(member, emblems_worn, colours_worn)
            dealt[member.id] = KeptFace(likeness, member.alias, is_held=True)
            chosen = member.chosen_face(member.alias)
            if not chosen.emblem:
                emblems_worn[likeness.emblem] += 1
            if not chosen.colour:
                colours_worn[likeness.colour] += 1
        return dealt

    def _least_worn(
        self, member: Creature, emblems_worn: Counter[str], colours_worn: Counter[str]
    ) -> Likeness:
        """The best face that the fewest of the party have. A dog or a tank stays one."""
        alias = member.alias
        wished = self._wished(member, alias)
        figure = self._figure(member, alias)
        fitting = self._fitting(member, alias)
        if figure.emblem and not emblems.is_personal(figure.emblem):
            fitting = list(emblems.suiting(alias or member.kind))
        bold = _rotated(emblems.BOLD_COLOURS, (alias or member.stem)[::-1])
        return Likeness(
            min([wished.emblem, *fitting], key=emblems_worn.__getitem__),
            min([wished.colour, *bold, *_SPARE_COLOURS], key=colours_worn.__getitem__),
        )


def is_on_show(campaign: Campaign, creature: Creature) -> bool:
    """Whether the players count it among the party, whose faces all differ."""
    return sides.is_known_member(creature) and campaign.group_of(creature) is not None


class _Latest(Struct, frozen=True):
    """The portrayal that was last asked for, and whose it is."""

    campaign: Campaign
    portrayal: Portrayal


_latest: _Latest | None = None


def portrayal_of(game: Mechanics, campaign: Campaign) -> Portrayal:
    """The same one for as long as the campaign is, so that a party's faces are dealt once."""
    global _latest
    if _latest and _latest.campaign is campaign and _latest.portrayal.figures is game.figures:
        return _latest.portrayal
    party = [each for each in campaign.whole_party() if is_on_show(campaign, each)]
    portrayal = Portrayal(game.figures)
    portrayal = replace(portrayal, dealt=portrayal.deal(party))
    worn = frozenset(portrayal.lasting(each, each.alias) for each in party)
    _latest = _Latest(campaign, replace(portrayal, worn=worn))
    return _latest.portrayal


def _rotated(options: Sequence[str], name: str) -> list[str]:
    """The options from a place that the name decides, so that no gap in them means anything."""
    start = zlib.crc32(name.casefold().encode(errors="replace")) % len(options)
    return [*options[start:], *options[:start]]

"""The tracker's lines, worked out from the campaign."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from refscreen.actions import overrides, screen
from refscreen.engine.context import ref
from refscreen.engine.display import Bar, Chip, Control
from refscreen.engine.game import Game
from refscreen.engine.mechanics import most_wounded
from refscreen.model import presence
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.ui.panels.tracker.creature_menu import showing

Kind = Literal["heading", "single", "horde", "member"]
LineKey = tuple[str, int]
_BETWEEN_FIGHTS = {"party": "The party", "ally": "Allies", "enemy": "Others"}
ASIDE = "aside"
_NOT_FIGHTING = {"neutral": "Bystanders", ASIDE: "Set aside"}
_HIDDEN = Chip("hidden", "dead", "The players are not shown this creature.")


class TrackerLine(Struct, frozen=True):
    """All that is needed to draw one line of the tracker."""

    kind: Kind
    title: str
    group: str
    members: Sequence[Creature] = ()
    subtitle: str = ""
    acting: bool = False
    icon: str = ""
    expanded: bool = False
    bars: Sequence[Bar] = ()
    healths: Sequence[float] = ()
    """For a horde, each member's."""
    chips: Sequence[Chip] = ()

    @property
    def key(self) -> LineKey:
        """What identifies the line from one refresh to the next."""
        if self.kind == "heading":
            return self.group, 0
        first = self.members[0]
        return ("member", first.id) if self.kind == "member" else ("row", first.row)

    @property
    def first_bar(self) -> int | None:
        """The position of the bar to start on, if any. Of a horde, its most wounded member's."""
        if self.healths:
            return most_wounded(self.members, self.healths)
        return 0 if self.bars else None

    @property
    def spoken(self) -> str:
        bars = (f"{bar.label} {bar.value:g} of {bar.maximum}" for bar in self.bars)
        chips = (chip.text for chip in self.chips)
        acting = "acting" if self.acting else ""
        return ", ".join(filter(None, [self.title, acting, self.subtitle, *bars, *chips]))


def lines_of(game: Game, campaign: Campaign, expanded: Collection[int]) -> Iterator[TrackerLine]:
    rows = campaign.rows_here()
    seats = {place.row: place.group for place in campaign.fight_here.order}
    places = [(row, seats.get(row, members[0].side)) for row, members in rows.items()]
    aside = {row for row, members in rows.items() if presence.not_set_aside(members)[0].absence}
    places = [(row, ASIDE if row in aside else group) for row, group in places]
    groups = {**(game.groups if campaign.fighting else _BETWEEN_FIGHTS), **_NOT_FIGHTING}
    for group, title in groups.items():
        inside = [row for row, its_group in places if its_group == group]
        # In a fight an empty group keeps its heading, so that a row can be dragged into it.
        if inside or (campaign.fighting and rows and group in game.groups):
            yield TrackerLine("heading", title, group)
        for row in inside:
            members = rows[row]
            acting = row == campaign.fight_here.active
            if len(members) == 1:
                yield _creature(game, campaign, members[0], "single", group, acting)
                continue
            yield _horde(game, campaign, members, group, acting, row in expanded)
            if row in expanded:
                yield from (
                    _creature(game, campaign, each, "member", group, False) for each in members
                )


def _unseen(members: Sequence[Creature]) -> list[Chip]:
    if any(each.hidden or each.shown for each in members):
        return []
    show = showing(members)
    return [Chip("unseen", "dead", "The players are shown them once a fight starts.", [show])]


def _chips(game: Game, campaign: Campaign, creature: Creature) -> list[Chip]:
    chips = []
    remedies = game.presenter.remedies(creature) if creature.conditions else ()
    for each in creature.conditions:
        clear = Control(f"Clear {each.name}", overrides.clear.call(ref(creature), each.name))
        chip = game.presenter.chip(creature, each, campaign.clock_of(creature))
        menu = [*remedies, clear]
        if not game.is_public(campaign, each.name):
            disclose = screen.make.call(each.name, "public")
            menu.append(Control(f"Let the players see who is {each.name}", disclose))
        chips.append(replace(chip, menu=menu, odds=game.condition_odds(creature, each.name)))
    chips += game.presenter.marks(campaign, creature)
    if creature.absence == "benched":
        chips.append(Chip("benched", "dead", "Takes no part, and time stands still for them."))
    if creature.alias:
        chips.append(Chip(f"shown as {creature.alias}", "dead", "What the players see it called."))
    if creature.note:
        chips.append(Chip("note", "dead", creature.note))
    return [*chips, _HIDDEN] if creature.hidden else [*chips, *_unseen([creature])]


def _creature(
    game: Game, campaign: Campaign, creature: Creature, kind: Kind, group: str, acting: bool
) -> TrackerLine:
    bars = game.presenter.bars(creature)
    chips = _chips(game, campaign, creature)
    return TrackerLine(
        kind,
        creature.name,
        group,
        [creature],
        game.presenter.subtitle(creature),
        acting,
        game.presenter.icon(creature),
        bars=bars,
        chips=chips,
    )


def _horde(
    game: Game,
    campaign: Campaign,
    members: Sequence[Creature],
    group: str,
    acting: bool,
    expanded: bool,
) -> TrackerLine:
    healths = [game.health(each) for each in members]
    hidden = sum(each.hidden for each in members)
    states = Counter(
        name for each in members if each.alive for name in {c.name for c in each.conditions}
    )
    chips = [
        Chip(f"{count} {name}", game.condition(name).tone, game.condition(name).help)
        for name, count in sorted(states.items())
    ]
    if living := [each for each in members if each.alive]:
        chips += game.presenter.horde_marks(campaign, living)
    chips += _unseen(members)
    if hidden:
        chips.append(
            _HIDDEN if hidden == len(members) else replace(_HIDDEN, text=f"{hidden} hidden")
        )
    title = f"{members[0].stem} ×{len(members)}"
    left = f"{sum(health > 0 for health in healths)} left"
    return TrackerLine(
        "horde",
        title,
        group,
        members,
        left,
        acting,
        game.presenter.icon(members[0]),
        expanded,
        healths=healths,
        chips=chips,
    )

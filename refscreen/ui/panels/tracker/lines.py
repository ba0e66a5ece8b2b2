"""The tracker's lines for those who are here, worked out from the campaign."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from refscreen.actions.people import overrides
from refscreen.actions.show import screen
from refscreen.engine.context import ref
from refscreen.engine.display import Bar, Chip, Control
from refscreen.engine.game import Game
from refscreen.engine.mechanics import most_wounded
from refscreen.engine.portrayal import Portrayal, portrayal_of
from refscreen.engine.reuse import reused
from refscreen.journal.links import as_labels
from refscreen.model import presence, sides
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature, InRoom, Side, row_title
from refscreen.model.face import ANYONE, Face
from refscreen.model.hexes import Coord
from refscreen.ui import place_menus
from refscreen.ui.panels.tracker.creature_menu import showing

Kind = Literal["heading", "fold", "single", "horde", "member"]
LineKey = tuple[str, int]
SIDE_HEADINGS: dict[Side, str] = {
    "party": "The party",
    "ally": "Allies",
    "neutral": "Also here",
    "enemy": "The enemy",
}
ASIDE = "aside"
_HIDDEN = Chip("hidden", "dead", "The players are not shown this creature.")


class TrackerLine(Struct, frozen=True):
    """All that is needed to draw one line of the tracker."""

    kind: Kind
    title: str
    group: str
    members: Sequence[Creature] = ()
    subtitle: str = ""
    acting: bool = False
    face: Face = ANYONE
    expanded: bool = False
    bars: Sequence[Bar] = ()
    healths: Sequence[float] = ()
    """For a horde, each member's."""
    chips: Sequence[Chip] = ()
    link: Control | None = None
    """What the words at its right end do."""
    is_compact: bool = False
    """Whether its bars are left out, until it is selected."""
    is_vacant: bool = False
    """Whether it is a heading that is there only for a row to be dropped on."""
    is_elsewhere: bool = False
    place: Coord | InRoom | None = None
    """For a line that is elsewhere, the hex or the room. It has none if it is off stage."""

    @property
    def key(self) -> LineKey:
        """What identifies the line from one refresh to the next."""
        if not self.members:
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


def lines_here(
    game: Game, campaign: Campaign, expanded: Collection[int], dragging: bool
) -> Iterator[TrackerLine]:
    """The rows under their headings. While one is dragged, every side has its heading."""
    seats = {place.row: place.group for place in campaign.fight_here.order}
    under: dict[str, list[Sequence[Creature]]] = {}
    for row, members in campaign.rows_here().items():
        is_aside = presence.not_set_aside(members)[0].absence
        under.setdefault(ASIDE if is_aside else seats.get(row, members[0].side), []).append(members)
    for group, title in _headings(game, campaign).items():
        if group in under:
            yield TrackerLine("heading", title, group, link=_split_link(game, campaign, group))
        elif dragging and group != ASIDE:
            yield TrackerLine("heading", title, group, is_vacant=True)
        for inside in under.get(group, ()):
            yield from row_lines(game, campaign, inside, group, expanded)


def with_values_so_far(saved: Campaign, so_far: Campaign) -> Campaign:
    """The saved campaign, with the bars as an action that waits for an answer has left them."""
    creatures = dict(saved.creatures)
    for key, later in so_far.creatures.items():
        if key in creatures and later.values != creatures[key].values:
            creatures[key] = replace(creatures[key], values=later.values)
    return replace(saved, creatures=creatures)


def with_newcomers(before: Sequence[TrackerLine], now: Sequence[TrackerLine]) -> list[TrackerLine]:
    """The lines that have someone who was on none before. Into an empty list, nobody is new."""
    if not any(line.members for line in before):
        return []
    same = {id(line) for line in before} & {id(line) for line in now}
    known = {each.id for line in before if id(line) not in same for each in line.members}
    changed = (line for line in now if id(line) not in same)
    return [line for line in changed if any(each.id not in known for each in line.members)]


def _headings(game: Game, campaign: Campaign) -> dict[str, str]:
    headings: dict[str, str]
    if campaign.fighting:
        headings = {**game.groups, "neutral": SIDE_HEADINGS["neutral"]}
    else:
        headings = {str(side): title for side, title in SIDE_HEADINGS.items()}
    if campaign.groups and "party" in headings:
        headings["party"] = campaign.party.name
    return {**headings, ASIDE: "Set aside"}


def _split_link(game: Game, campaign: Campaign, group: str) -> Control | None:
    """The party's heading offers a split, when there can be one."""
    if group != "party" or not place_menus.has_places(game):
        return None
    link = place_menus.splitting(campaign, "Split…")
    return None if link.obstacle else link


def row_lines(
    game: Game,
    campaign: Campaign,
    members: Sequence[Creature],
    group: str,
    expanded: Collection[int],
) -> list[TrackerLine]:
    """A row's line, and one for each member if it is an expanded horde."""
    first = members[0]
    acting = first.row == campaign.fight_here.active
    if len(members) == 1:
        lines = [_creature(game, campaign, first, "single", group, acting)]
    else:
        lines = [_horde(game, campaign, members, group, acting, first.row in expanded)]
        if first.row in expanded:
            lines += [_creature(game, campaign, each, "member", group, False) for each in members]
    if sides.is_neutral(first):
        return [replace(line, is_compact=True) for line in lines]
    return lines


def _with_side(creature: Creature, group: str, subtitle: str) -> str:
    """Names the side of an ally or a neutral, where no heading does."""
    if creature.side not in ("ally", "neutral") or group == "ally":
        return subtitle
    return " · ".join(filter(None, (creature.side, subtitle)))


def _unseen(members: Sequence[Creature]) -> list[Chip]:
    if any(each.hidden or each.shown for each in members):
        return []
    show = showing(members)
    tip = "The players are shown them once a fight starts."
    if sides.is_neutral(members[0]):
        tip = "The players have not been shown them. Click to do so."
    return [Chip("unseen", "dead", tip, [show])]


def _aliases(members: Sequence[Creature]) -> list[Chip]:
    names = dict.fromkeys(each.alias for each in members if each.alias)
    return [Chip(f"shown as {name}", "dead", "What the players see it called.") for name in names]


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
    chips += _aliases([creature])
    if creature.note:
        chips.append(Chip("note", "dead", as_labels(creature.note)))
    return [*chips, _HIDDEN] if creature.hidden else [*chips, *_unseen([creature])]


def _creature(
    game: Game, campaign: Campaign, creature: Creature, kind: Kind, group: str, acting: bool
) -> TrackerLine:
    chips = _chips(game, campaign, creature)
    return _line_of_one(game, [creature], portrayal_of(game, campaign), chips, kind, group, acting)


def _horde(
    game: Game,
    campaign: Campaign,
    members: Sequence[Creature],
    group: str,
    acting: bool,
    expanded: bool,
) -> TrackerLine:
    living = [each for each in members if each.alive]
    marks = game.presenter.horde_marks(campaign, living) if living else ()
    portrayal = portrayal_of(game, campaign)
    return _line_of_a_horde(game, members, portrayal, marks, group, acting, expanded)


@reused
def _line_of_one(
    game: Game,
    alone: Sequence[Creature],
    portrayal: Portrayal,
    chips: Sequence[Chip],
    kind: Kind,
    group: str,
    acting: bool,
) -> TrackerLine:
    (creature,) = alone
    return TrackerLine(
        kind,
        creature.name,
        group,
        alone,
        _with_side(creature, group, game.presenter.subtitle(creature)),
        acting,
        portrayal.true_face(creature),
        bars=game.presenter.bars(creature),
        chips=chips,
    )


@reused
def _line_of_a_horde(
    game: Game,
    members: Sequence[Creature],
    portrayal: Portrayal,
    marks: Sequence[Chip],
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
    chips += marks
    chips += _aliases(members)
    chips += _unseen(members)
    if hidden:
        chips.append(
            _HIDDEN if hidden == len(members) else replace(_HIDDEN, text=f"{hidden} hidden")
        )
    left = f"{sum(health > 0 for health in healths)} left"
    typical = next((each for each in members if each.kind == each.stem), members[0])
    return TrackerLine(
        "horde",
        row_title(members),
        group,
        members,
        _with_side(members[0], group, left),
        acting,
        portrayal.true_face(typical),
        expanded,
        healths=healths,
        chips=chips,
    )

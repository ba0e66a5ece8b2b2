"""Everything that can be done to a row, as menu entries."""

from collections.abc import Iterator, Sequence
from functools import partial

from refscreen.actions import secrets
from refscreen.actions.journal.showing import present
from refscreen.actions.people import overrides, roster
from refscreen.actions.time import turn_order
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Control
from refscreen.engine.game import Game
from refscreen.model.call import Call
from refscreen.model.creature import Creature, Side
from refscreen.ui import place_menus
from refscreen.ui.desk import Desk
from refscreen.ui.widgets.controls import SEPARATOR
from refscreen.ui.widgets.portraits.choosing import choose_face

SIDE_NAMES: dict[Side, str] = {
    "party": "Party",
    "ally": "Ally",
    "neutral": "Neutral",
    "enemy": "Enemy",
}


def showing(members: Sequence[Creature]) -> Control:
    """The entry that shows a lone creature, or a whole horde, to the players."""
    call = secrets.reveal.call(ref(members[0]), horde=len(members) > 1)
    return Control("Show to the players", call)


def creature_menu(desk: Desk, members: Sequence[Creature]) -> Iterator[Control]:
    game = desk.game
    campaign = desk.campaign
    first = members[0]
    everyone = [ref(each) for each in members]
    is_horde = len(members) > 1
    fight = campaign.fight_here
    if fight.active not in (0, first.row) and fight.seats(first.row):
        yield Control("Give it the turn", turn_order.give_turn.call(ref(first)))
    yield from game.presenter.extras(campaign, members)
    if not is_horde:
        yield Control("Conditions", menu=list(_conditions(game, first)))
        yield Control("Page and notes", page="Journal", subject=first.id)
    yield Control("Edit", menu=list(_edits(desk, members)))
    yield SEPARATOR
    yield Control("Side", menu=list(side_entries(members)))
    yield from place_menus.moves(desk, members)
    benched = first.absence == "benched"
    why = "their player is absent" if first.side == "party" else "takes no part"
    benching = roster.unbench if benched else roster.bench
    if benched or any(each.alive for each in members):
        yield Control(f"Benched: {why}", benching.call(everyone), checked=benched)
    yield SEPARATOR
    if first.shown and not is_horde:
        yield Control("Introduce to the players", present.call(first))
    if not first.shown:
        yield showing(members)
    if not first.hidden:
        # One who is merely unmet would come into sight with a fight or a meeting.
        words = "Hide from the players" if first.shown else "Keep unseen, even in a fight"
        yield Control(words, secrets.hide.call(ref(first), horde=is_horde))
    yield SEPARATOR
    yield Control("Remove the horde" if is_horde else "Remove", roster.remove.call(everyone))


def side_entries(members: Sequence[Creature]) -> Iterator[Control]:
    everyone = [ref(each) for each in members]
    for side, name in SIDE_NAMES.items():
        yield Control(
            name, roster.switch_side.call(everyone, side), checked=side == members[0].side
        )


def _conditions(game: Game, creature: Creature) -> Iterator[Control]:
    who = ref(creature)
    held = {each.name for each in creature.conditions}
    yield Control("Timed, or your own…", overrides.condition.call(who, BLANK), form=True)
    yield SEPARATOR
    for name in sorted({*game.conditions, *held}):
        if name in held:
            yield Control(name, overrides.clear.call(who, name), checked=True)
        else:
            yield Control(name, overrides.condition.call(who, name), checked=False)


def _edits(desk: Desk, members: Sequence[Creature]) -> Iterator[Control]:
    first = members[0]
    who = ref(first)

    def form(label: str, call: Call, **initial: object) -> Control:
        return Control(label, call, form=True, initial=initial)

    if len(members) == 1:
        setting = overrides.set_values.call(who, values=BLANK)
        yield form("Set values…", setting, values=desk.game.values(first))
        yield form("Rename…", roster.rename.call(who, BLANK), name=first.name)
    yield form("Alias for the players…", secrets.alias.call(who, BLANK), name=first.alias)
    yield Control("Face…", on_click=partial(choose_face, desk.docks, desk, members))

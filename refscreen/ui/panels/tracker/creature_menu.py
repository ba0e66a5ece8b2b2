"""Everything that can be done to a row, as menu entries."""

from collections.abc import Iterator, Sequence

from refscreen.actions.secrets import row_words
from refscreen.engine.display import Control, ref
from refscreen.engine.game import Game
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.ui.widgets.controls import SEPARATOR


def creature_menu(game: Game, campaign: Campaign, members: Sequence[Creature]) -> Iterator[Control]:
    first = members[0]
    who = ref(members[0])
    if campaign.fight.active not in (0, first.row):
        yield Control("Give it the turn", ("turn", who))
    yield from game.presenter.extras(campaign, members)
    if len(members) == 1:
        yield from _own_entries(game, first)
    benched = first.absence == "benched"
    why = "their player is absent" if first.side == "party" else "takes no part"
    words = ("unbench" if benched else "bench", *map(ref, members))
    yield Control(f"Benched: {why}", words, checked=benched)
    if not first.shown:
        yield Control("Show to the players", ("reveal", *row_words(members)))
    if not first.hidden:
        yield Control("Hide from the players", ("hide", *row_words(members)))
    yield SEPARATOR
    removal = "Remove the horde" if len(members) > 1 else "Remove"
    yield Control(removal, ("remove", *map(ref, members)))


def _own_entries(game: Game, creature: Creature) -> Iterator[Control]:
    who = ref(creature)
    held = dict.fromkeys(each.name for each in creature.conditions)
    ticks = [
        Control(name, ("clear" if name in held else "condition", who, name), checked=name in held)
        for name in sorted({*game.conditions, *held})
    ]
    timed = Control("Timed, or your own…", ("condition", who), form=True)
    values = {key: str(value) for key, value in game.shown_values(creature).items()}
    other = "enemy" if creature.side == "party" else "party"
    yield Control("Conditions", menu=[timed, SEPARATOR, *ticks])
    yield Control("Set values…", ("set", who), form=True, initial=values)
    yield SEPARATOR
    yield Control("Rename…", ("rename", who), form=True, initial={"New name": creature.name})
    yield Control("Note…", ("note", who), form=True, initial={"Note": creature.note})
    yield Control(f"Move to the {other}", ("side", who, other))
    yield SEPARATOR
    yield Control(
        "Alias for the players…", ("alias", who), form=True, initial={"Alias": creature.alias}
    )

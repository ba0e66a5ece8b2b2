"""Seeded runs of random commands, against what must always hold."""

import random

import pytest
from table_top import Table

from refscreen.base.errors import Refused
from refscreen.engine import import_checks, params
from refscreen.engine.commands import Command
from refscreen.engine.cup import Cup, TypedFace
from refscreen.games.catalogue import GAMES

STEPS = 250
_SOMEONE = {
    "the-dead-are-coming": "add survivor Ada",
    "jaundice": "add character Ada",
    "battleground": "add soldier Ada",
}
_RARE = ("map generate", "map blank", "remove", "clock", "dice")


def words_for(param, table, rng):
    options = list(param.options(table.session.game, table.campaign))
    match param:
        case params.Maybe():
            keyword = [param.after] if param.after else []
            return rng.choice([[], [*keyword, *words_for(param.inner, table, rng)]])
        case params.Flags():
            return rng.sample(options, min(len(options), rng.choice([0, 0, 1])))
        case params.Settings():
            return [
                f"{key}{rng.randint(0, 14)}" for key in rng.sample(options, min(2, len(options)))
            ]
        case params.Number():
            return [str(rng.randint(param.low, min(param.high, param.low + 7)))]
        case params.Amount():
            return [rng.choice(["1", "2", "5", "d4", "d6", "d8"])]
        case params.Graded():
            return [rng.choice(options), *words_for(param.inner, table, rng)]
        case params.Hexes():
            return [
                f"{rng.randint(10, 15)}{rng.randint(5, 10):02}" for _ in range(rng.randint(1, 3))
            ]
        case params.File():
            return ["missing.png"]
        case params.Where():
            return [f"{rng.randint(10, 15)}{rng.randint(5, 10):02}"]
    return [rng.choice(options or [f"Name{rng.randint(1, 99)}", "2 Runners", "12:30"])]


def random_command(table, rng):
    actions = [each for each in table.session.game.actions if not each.asks]
    weights = [
        0.1 if each.name in _RARE else 4 if each.name in ("next", "attack") else 1
        for each in actions
    ]
    (action,) = rng.choices(actions, weights)
    arguments = [word for param in action.params for word in words_for(param, table, rng)]
    return Command((*action.name.split(), *arguments))


def play(game, seed):
    rng = random.Random(seed)
    with Table(game) as table:
        session = table.session
        # At an empty table, nearly every command would be refused.
        table.do(_SOMEONE[game])
        done = 0
        for _ in range(STEPS):
            before = session.campaign
            command = random_command(table, rng)
            try:
                session.perform(command)
            except Refused as refusal:
                assert "\n" not in str(refusal)
                assert session.campaign == before, command
                continue
            done += 1
            after = session.campaign
            assert import_checks.flaw(session.game, after) == "", command
            session.player_view()
            table.do("undo")
            assert session.campaign == before, command
            table.do("redo")
            assert session.campaign == after, command
        assert session.file.load().campaign == session.campaign
        assert done > STEPS / 4


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(n, marks=pytest.mark.slow) for n in range(6, 60))]
)
def test_values_stay_in_bounds_and_undo_and_reopening_restore_the_state(game, seed):
    play(game, seed)


@pytest.mark.parametrize("seed", range(4))
def test_typed_and_generated_dice_agree(seed):
    """Each command is run with generated dice, undone, and run again with those faces typed."""
    rng = random.Random(seed)
    faces = []
    generate = Cup._face

    def recorded(cup, sides):
        faces.append(generate(cup, sides))
        return faces[-1]

    with Table() as table, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Cup, "_face", recorded)
        for _ in range(STEPS):
            faces.clear()
            command = random_command(table, rng)
            if command.words[0] == "map":
                continue
            try:
                entries = table.session.perform(command)
            except Refused:
                continue
            after = table.campaign
            given = tuple(TypedFace(str(face)) for face in faces)
            table.do("undo")
            assert table.session.perform(Command(command.words, given)) == entries
            assert table.campaign == after

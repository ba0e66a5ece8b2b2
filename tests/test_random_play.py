"""Seeded runs of random commands, against what must always hold."""

import random

import pytest
from random_commands import SOMEONE, random_command
from table_top import Table

from refscreen.base.errors import Refused
from refscreen.engine import import_checks
from refscreen.engine.cup import Cup, TypedFace
from refscreen.engine.text.commands import Command
from refscreen.games.catalogue import GAMES

STEPS = 250


def play(game, seed):
    rng = random.Random(seed)
    with Table(game) as table:
        session = table.session
        # At an empty table, nearly every command would be refused.
        table.do(SOMEONE[game])
        done = 0
        for _ in range(STEPS):
            before = session.campaign
            command = random_command(table, rng)
            try:
                session.obey(command)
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
                entries = table.session.obey(command)
            except Refused:
                continue
            after = table.campaign
            given = tuple(TypedFace(str(face)) for face in faces)
            table.do("undo")
            assert table.session.obey(Command(command.words, given)) == entries
            assert table.campaign == after

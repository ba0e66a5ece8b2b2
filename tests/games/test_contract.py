"""What shared code relies on, asked of every game in the middle of its sample campaign."""

from contextlib import ExitStack, closing

import example_game
import pytest
from game_controls import assert_sound, flattened, game_controls
from table_top import Table, listed_actions

from refscreen.app import report
from refscreen.base import folders
from refscreen.base.errors import Refused
from refscreen.content.tables import installed
from refscreen.engine import import_checks
from refscreen.games.catalogue import GAMES, load
from refscreen.session import campaigns, chronicle
from refscreen.session.game_maker import new_game
from refscreen.session.session import Session


@pytest.fixture(scope="module", params=[*GAMES, example_game.ID])
def sample(request, tmp_path_factory):
    """Each game's sample, and that of the tiny game in the manual."""
    path = tmp_path_factory.mktemp("sample") / "sample.refscreen"
    with ExitStack() as stack:
        if request.param == example_game.ID:
            stack.enter_context(example_game.listed())
            campaigns.create(path, campaigns.beginning(example_game.ID), example_game.SAMPLE)
        else:
            campaigns.create_sample(path, request.param)
        yield stack.enter_context(closing(Session.open(path)))


def test_the_sample_is_sound_and_uses_every_die_that_it_names(sample):
    assert import_checks.flaw(sample.game, sample.campaign) is None
    assert len(sample.campaign.living_party()) >= 3
    assert "Spare faces" not in "\n".join(chronicle.log_lines(sample.campaign, sample.whole_log))


def test_commands_have_one_name_each_and_some_help(sample):
    names = [each.name for each in listed_actions(sample.game)]
    assert len(names) == len(set(names))
    assert [each.name for each in sample.game.actions.values() if not each.help] == []


def test_every_control_holds_a_call_of_its_own_game_whose_arguments_load(sample):
    controls = list(flattened(game_controls(sample.game, sample.campaign)))
    assert any(each.call for each in controls)
    for control in controls:
        assert_sound(sample.game, sample.campaign, control)


def test_every_control_has_its_icon(sample):
    icons = {each.icon for each in flattened(game_controls(sample.game, sample.campaign))}
    assert [
        each for each in icons - {""} if not (folders.RESOURCES / f"icons/{each}.svg").exists()
    ] == []


def test_bars_and_health_are_in_range(sample):
    game = sample.game
    fields = {each.key for each in sample.game.fields}
    for creature in sample.campaign.everyone():
        assert 0 <= game.health(creature) <= 1
        assert game.values(creature).keys() <= fields
        assert all(0 <= bar.value <= bar.maximum for bar in game.presenter.bars(creature))


def test_it_has_units_of_time(sample):
    game = sample.game
    assert {"round", "turn"} <= game.units.keys()
    assert list(game.units.values()) == sorted(game.units.values())


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_that_ships_has_a_reference_and_tables(game_id):
    game = new_game(game_id)
    assert len(game.reference()) > len(game.conditions)
    assert any(each.folder == game.id for each in installed())


def test_the_players_see_the_party_and_no_secret_condition(sample):
    view = sample.player_view()
    game = sample.game
    assert {each.name for each in sample.campaign.living_party()} <= {c.name for c in view.cards}
    secret = [name for name, kind in game.conditions.items() if kind.secret]
    assert secret
    assert not any(name in str(report.players(sample.showing())) for name in secret)


@pytest.mark.parametrize("game", GAMES)
def test_another_games_command_is_refused_as_such(game):
    own = {each.name.split()[0] for each in listed_actions(load(game))}
    foreign = {each.name for other in GAMES for each in listed_actions(load(other))}
    with Table(game) as table:
        for name in (each for each in foreign if each.split()[0] not in own):
            with pytest.raises(Refused, match="is a command of"):
                table.do(name)

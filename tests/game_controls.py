"""Gathers the controls that a game offers, and checks the calls that they hold."""

from refscreen.engine.context import scratch
from refscreen.engine.display import Control
from refscreen.model.hexes import Coord


def flattened(controls):
    for control in controls:
        yield control
        yield from flattened(control.menu)


def _of_creature(game, campaign, creature):
    presenter = game.presenter
    yield from presenter.remedies(creature)
    for chip in presenter.marks(campaign, creature):
        yield from chip.menu
    for bar in presenter.bars(creature):
        yield Control(f"{bar.label}: harm", bar.harm)
        yield Control(f"{bar.label}: mend", bar.mend)
        yield from presenter.sources(campaign, creature, bar)


def _of_facets(game, campaign):
    if overland := game.overland:
        at = Coord(2, 2)
        journey = overland.journey(campaign, at)
        yield from (*overland.controls, *journey.controls, *filter(None, [journey.ride]))
        yield from (*overland.hex_controls(campaign, at), *overland.hex_menu(campaign, at))
        yield Control("One watch", overland.one_watch)
        yield Control("Somewhere safe", overland.mark_safe)
    if game.weather:
        yield Control("Roll the weather", game.weather.change(None))
        yield from game.weather.season_controls(campaign.clock)
    if game.supplies:
        yield from game.supplies.controls(campaign)
    if stress := game.nerve and game.nerve.stress:
        for each in stress.severities:
            yield Control(each.tip, stress.call([(campaign.living_party()[0], each.dice)]))


def game_controls(game, campaign):
    """Every control of a game's presenter and facets. A call that stands alone is given one."""
    presenter = game.presenter
    yield from presenter.time_controls
    yield from presenter.turn_controls(campaign)
    yield from presenter.additions(3, hidden=True)
    yield from _of_facets(game, campaign)
    for members in campaign.rows().values():
        yield from presenter.extras(campaign, members)
        for control in presenter.controls(campaign, members):
            yield control
            if strikes := control.strikes:
                yield Control(control.label, strikes.call(strikes.count - 1, strikes.variants))
    for creature in campaign.everyone():
        yield from _of_creature(game, campaign, creature)


def assert_sound(game, campaign, control):
    """Checks that its call is of one of the game's own actions, and that its arguments load."""
    call = control.call
    if call is None:
        return
    assert call.action in game.actions, control.label
    params = game.actions[call.action].params
    starts = {name: params[name].kind.store(value) for name, value in control.initial.items()}
    assert not starts.keys() & call.arguments.keys(), control.label
    for name, data in call.arguments.items():
        params[name].load(data, scratch(game, campaign))
    required = {name for name, param in params.items() if param.is_required}
    assert required <= {*call.arguments, *call.blanks} <= params.keys(), control.label
    assert control.form or len(call.blanks) <= 1, control.label

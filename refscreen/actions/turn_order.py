"""Whose turn it is, and where each row stands."""

from collections.abc import Mapping
from itertools import islice

from msgspec.structs import replace

from refscreen.actions import timeline
from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.figure import Figure
from refscreen.engine.params import Choice, Param, Who, find_creature
from refscreen.engine.turn import Turn
from refscreen.engine.wording import strong
from refscreen.model.campaign import Campaign, Fight, Place
from refscreen.model.names import pick_word


def no_fight(campaign: Campaign) -> str:
    return "" if campaign.fighting else "No fight is under way."


def in_fight(campaign: Campaign) -> str:
    return "A fight is under way: end it first." if campaign.fighting else ""


def start(turn: Turn, groups: Mapping[int, str]) -> None:
    """Opens round 1, given each row's group."""
    order = [Place(row, groups[row]) for row in turn.campaign.roster]
    turn.change(fight=Fight(1, 0, _grouped(turn, order), turn.now))
    for figure in turn.figures(turn.campaign.everyone()):
        if not figure.now.absence:
            figure.change(met=True)
    turn.log(strong(f"{turn.game.round_name} 1."))
    rows = turn.campaign.rows()
    order = list(turn.campaign.fight.order)
    able = [place for place in order if any(map(turn.game.can_act, rows[place.row]))]
    turn.change_fight(active=(able or order)[0].row)
    _begin_turn(turn)


def _begin_turn(turn: Turn) -> None:
    members = turn.campaign.rows()[turn.campaign.fight.active]
    turn.game.turn_began(turn.figures(each for each in members if each.alive and not each.absence))


def finish(turn: Turn) -> None:
    turn.change(fight=Fight())
    _move_anchors(turn, None, 0)
    timeline.expire(turn, lambda _: True)


def _grouped(turn: Turn, order: list[Place]) -> tuple[Place, ...]:
    keys = list(turn.game.groups)
    return tuple(sorted(order, key=lambda place: keys.index(place.group)))


def seat(turn: Turn, figure: Figure) -> None:
    """Puts a creature's row at the end of its side, in the roster and in any fight."""
    row, campaign = figure.now.row, turn.campaign
    turn.change(roster=(*(each for each in campaign.roster if each != row), row))
    if campaign.fighting:
        others = [place for place in campaign.fight.order if place.row != row]
        place = Place(row, turn.game.group(campaign, figure.now))
        turn.change_fight(order=_grouped(turn, [*others, place]))


def welcome(turn: Turn, figure: Figure) -> None:
    """Gives a newcomer the turn if nobody else in sight can act.

    Where the turn had come to rest would otherwise show whether someone is hidden.
    """
    if not turn.campaign.fight.active:
        return
    in_sight = (each for each in turn.campaign.creatures.values() if each.shown)
    able = (each.id for each in in_sight if turn.game.can_act(each))
    if list(islice(able, 2)) == [figure.id]:
        turn.change_fight(active=figure.now.row)


def unseat(turn: Turn, row: int) -> None:
    """Takes an emptied row out; if it was acting, the turn passes on."""
    if turn.campaign.fight.active == row:
        pass_turn(turn)
    fight = turn.campaign.fight
    turn.change(roster=tuple(each for each in turn.campaign.roster if each != row))
    if turn.campaign.fighting:
        later = fight.order[fight.index(row) + 1 :]
        if later:
            _move_anchors(turn, row, later[0].row)
        order = tuple(place for place in fight.order if place.row != row)
        turn.change_fight(order=order, active=0 if fight.active == row else fight.active)


def _move_anchors(turn: Turn, old: int | None, new: int) -> None:
    for creature in turn.campaign.everyone():
        for condition in creature.conditions:
            if condition.anchor and old in (None, condition.anchor):
                turn[creature.id].keep(replace(condition, anchor=new))


def next_round(turn: Turn) -> None:
    turn.change_fight(round=turn.campaign.fight.round + 1)
    turn.log(strong(f"{turn.game.round_name} {turn.campaign.fight.round}."))
    timeline.advance(turn, turn.game.units["round"], stoppable=False)


def pass_turn(turn: Turn) -> None:
    """Steps to the next row that can act, ending the timers of every turn on the way."""
    occupied = 0
    for _ in turn.campaign.fight.order:
        row = _step(turn)
        members = turn.campaign.rows()[row]
        occupied = row if members else occupied
        if any(map(turn.game.can_act, members)):
            return
    turn.change_fight(active=occupied)


def _step(turn: Turn) -> int:
    fight = turn.campaign.fight
    at = fight.index(fight.active) + 1 if fight.active else 0
    if at == len(fight.order):
        at = 0
        next_round(turn)
    row = turn.campaign.fight.order[at].row
    turn.change_fight(active=row)
    timeline.expire(turn, lambda condition: condition.anchor == row)
    _begin_turn(turn)
    return row


def _announce(turn: Turn) -> None:
    members = turn.campaign.rows().get(turn.campaign.fight.active, [])
    turn.topic = "turns"
    if len(members) > 1:
        turn.log("The ", strong(members[0].stem), " horde's turn.")
    elif members:
        turn.log(members[0], "'s turn.")


@action("next", "Next turn", "Fight", obstacle=no_fight)
def next_turn(turn: Turn) -> None:
    """Passes the turn on. Those who cannot act are skipped."""
    if not turn.campaign.fight.order:
        raise Refused("Nobody is in the fight.")
    pass_turn(turn)
    _announce(turn)


@action("turn", "Give the turn to", "Fight", Who(), obstacle=no_fight)
def give_turn(turn: Turn, figure: Figure) -> None:
    """Makes it someone's turn, without moving the round or any timer."""
    turn.change_fight(active=figure.now.row)
    _announce(turn)


def _places(game: object, campaign: Campaign) -> list[str]:
    return [creature.name for creature in campaign.everyone()]


@action(
    "move",
    "Move in the order",
    "Fight",
    Who(),
    Choice("Where", ("before", "after", "into")),
    Param("Name or group", suggest=_places),
)
def move(turn: Turn, figure: Figure, where: str, other: str) -> None:
    """Moves a row beside another, or into a group of the turn order. The turn stays where it is."""
    row, campaign = figure.now.row, turn.campaign
    order = [place for place in campaign.fight.order if place.row != row]
    if where == "into":
        if not campaign.fighting:
            raise Refused(no_fight(campaign))
        group = pick_word(other, turn.game.groups)
        turn.change_fight(order=_grouped(turn, [Place(row, group), *order]))
        turn.log(figure, f" moves to: {turn.game.groups[group]}.")
        return
    beside = find_creature(other, turn)
    if beside.now.row == row:
        raise Refused("A row cannot move beside itself.")
    rows = [place.row for place in order] or [each for each in campaign.roster if each != row]
    at = rows.index(beside.now.row)
    gap = at + (where == "after")
    if campaign.fighting:
        turn.change_fight(order=(*order[:gap], Place(row, order[at].group), *order[gap:]))
    else:
        turn.change(roster=(*rows[:gap], row, *rows[gap:]))
    turn.log(figure, f" moves {where} ", beside, ".")

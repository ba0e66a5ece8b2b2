"""Encounter checks, and the waiting that calls for them."""

from dataclasses import replace

from refscreen.actions import overrides, tables, timeline, turn_order
from refscreen.dice.notation import parse
from refscreen.engine.action import action
from refscreen.engine.params import Number
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, strong
from refscreen.games.dead_are_coming import bestiary, book, days
from refscreen.model.campaign import Campaign
from refscreen.model.clock import DAY, HOUR
from refscreen.model.hexes import Coord
from refscreen.model.hexmap import Hex

EXPLORING_CHECK = 6 * book.TURN


def area(campaign: Campaign, at: Coord | None = None) -> str:
    """Countryside, Small Town or Big City: the start of its tables' names."""
    at = at or campaign.party.hex
    return book.world().areas.get(campaign.map[at].terrain if at else "", "Countryside")


def check(turn: Turn) -> bool:
    """Rolls the d6. Tells whether an encounter comes."""
    unlucky = any(each.is_("unlucky") for each in turn.party())
    roll = turn.roll("d6", "Encounter check", secret=True)
    total = roll.total - unlucky
    result = bad("an encounter") if total <= 1 else strong("an omen") if total == 2 else "nothing"
    turn.log("Encounter check", roll, " − 1 Lost Survivor" if unlucky else "", ": ", result, ".")
    if total == 2:
        turn.offer("Roll the omen", "roll", f"{area(turn.campaign)} Omens")
    return total <= 1


def check_watch(turn: Turn) -> int | None:
    """The seconds into this watch at which an encounter comes, if one does."""
    if turn.campaign.party.safe or not check(turn):
        return None
    hour = turn.roll("d6", "The encounter's hour", secret=True)
    turn.log(" Hour", hour, ".", follows=True)
    return hour.total * HOUR


def _assigned_tables(campaign: Campaign) -> list[str]:
    """The names of the tables that the referee has chosen: the hex's own, then its terrain's."""
    place = campaign.map[campaign.party.hex] if campaign.party.hex else Hex()
    return [name for name in (place.table, campaign.map.tables.get(place.terrain)) if name]


def meet(turn: Turn) -> None:
    """Rolls who it is, how far off, and unless they are all zombies, how they react."""
    turn.interrupted = True
    usual = f"{area(turn.campaign)} Encounters"
    with turn.secret_dice():
        drawn = tables.draw_assigned(turn, _assigned_tables(turn.campaign), usual)
        kinds = [bestiary.find(kind)[1] for _, kind in bestiary.named_in(drawn.text)]
        mindless = bool(kinds) and all("zombie" in each.traits for each in kinds)
        more = [turn.draw(name) for name in ("Encounter Distance", "Reaction")[: 2 - mindless]]
    inner = (*drawn.inner, *((parse(each.table.dice), each.roll) for each in more))
    cells = (*drawn.cells, *(each.text for each in more))
    tables.log_draw(turn, replace(drawn, cells=cells, inner=inner))


def pass_watches(turn: Turn, seconds: int, checked: int = 0) -> None:
    """Passes time with a check at the start of each watch, until it is up or something happens.

    The first `checked` seconds belong to a watch that has had its check.
    """
    end = turn.now + seconds
    timeline.advance(turn, checked)
    while turn.now < end and not turn.interrupted:
        stretch = min(book.WATCH, end - turn.now)
        due = check_watch(turn)
        if due is not None and due > stretch:
            turn.log(" By then the party has moved on.", follows=True)
            due = None
        if timeline.advance(turn, due or stretch) and due:
            meet(turn)
        turn.checkpoint()


def live_quietly(turn: Turn, seconds: int) -> bool:
    """Passes days in which everyone sleeps. Tells whether all of them did pass."""
    end = turn.now + seconds
    warn_of_shortage(turn, seconds)
    while turn.now < end and not turn.interrupted:
        for figure in turn.party():
            days.wake(figure)
        pass_watches(turn, min(DAY, end - turn.now))
    return turn.now == end


def pass_turns(turn: Turn, seconds: int) -> None:
    """Passes time as exploration, with a check after every sixth turn."""
    end = turn.now + seconds
    while turn.now < end and not turn.interrupted:
        began, explored = turn.now, turn.counter("explored")
        if turn.campaign.party.safe:
            timeline.advance(turn, end - began)
            return
        timeline.advance(turn, min(end - began, EXPLORING_CHECK - explored))
        turn.count(explored=(explored + turn.now - began) % EXPLORING_CHECK)
        if not turn.counter("explored") and check(turn):
            meet(turn)
        turn.checkpoint()


@action(
    "wait",
    "Let time pass",
    "Time",
    Number("How many", 1, 9999),
    overrides.UNIT,
    obstacle=turn_order.in_fight,
)
def wait(turn: Turn, count: int, unit: str) -> None:
    """Passes time, and stops early for an encounter, a death or a turning. Unless the party is
    somewhere safe there is a check each watch, or each six turns if you count in turns or hours."""
    seconds, began = timeline.span(turn, count, unit), turn.now
    days.mind_the_dying(turn, seconds)
    warn_of_shortage(turn, seconds)
    by_the_watch = book.UNITS[timeline.unit_named(turn, unit)] >= book.WATCH
    (pass_watches if by_the_watch else pass_turns)(turn, seconds)
    passed = turn.game.duration(turn.now - began)
    early = "Stopped after" if turn.now < began + seconds else "Time passes:"
    turn.log(f"{early} {passed}. It is {turn.campaign.clock}.")


def warn_of_shortage(turn: Turn, seconds: int) -> None:
    if seconds > book.WATCH and (warning := days.shortage(turn.campaign, seconds)):
        turn.log(bad(warning), ".")


@action("check encounter", "Check for an encounter", "Time")
def check_now(turn: Turn) -> None:
    """Rolls an encounter check now, as after a loud noise."""
    if check(turn):
        meet(turn)

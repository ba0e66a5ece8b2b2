"""Overland travel and foraging, a watch at a time."""

from refscreen.actions import exploring, mapping, roster, turn_order
from refscreen.base.errors import Refused
from refscreen.dice.notation import Pool
from refscreen.engine.action import action
from refscreen.engine.actors import those_able
from refscreen.engine.deeds import Deed
from refscreen.engine.display import ref
from refscreen.engine.params import Flags, Where
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, fact, they_are
from refscreen.games.dead_are_coming.body import saves
from refscreen.games.dead_are_coming.combat import ranges
from refscreen.games.dead_are_coming.gear import camp, supplies
from refscreen.games.dead_are_coming.overland import places, route_planning
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import days, passing, weather
from refscreen.games.dead_are_coming.time.watches import MARCH
from refscreen.model.campaign import Campaign
from refscreen.model.hexes import Coord


def _cannot_set_out(campaign: Campaign) -> str:
    if not campaign.living_party():
        return "There is nobody to go: add a survivor first."
    return turn_order.in_fight(campaign)


def _set_out(turn: Turn) -> None:
    days.mind_the_dying(turn, book.WATCH)
    if turn.campaign.party.safe:
        turn.change_party(safe=False)
        turn.log("The party leaves its safe place.")


def _mark_those_who_cannot_walk(turn: Turn) -> None:
    """Passengers need not be able to move, so long as somebody can drive."""
    travellers = turn.party()
    unable = [each for each in travellers if not each.can(Deed.MOVE)]
    ride = camp.vehicle(turn.campaign)
    if (ride.seats or ride.floats) and unable != travellers:
        return
    for figure in unable:
        figure.attempts(Deed.MOVE)
        turn.log(figure, " sets out.")


def _leave_foes(turn: Turn) -> None:
    """Those who are neither met nor at a range are waiting somewhere ahead, and stay so."""
    enemies = (each for each in turn.campaign.everyone() if each.side == "enemy")
    here = [each for each in enemies if not each.absence and (each.met or ranges.of(each))]
    if bodies := turn.figures(each for each in here if not each.alive):
        turn.log(they_are(bodies), " left lying.")
        for figure in bodies:
            roster.set_aside(figure)
        roster.dismiss(turn, roster.free_to_go(turn, bodies))
    if foes := turn.figures(each for each in here if each.alive):
        for figure in foes:
            roster.set_aside(figure)
        turn.log(they_are(foes), " left behind.")
        follow = turn.offer("They follow", "unbench", *map(ref, foes))
        if seen := [each for each in foes if not each.now.hidden]:
            turn.offer("Remove them", "dismiss", *map(ref, seen), instead_of=follow)


def _exhausted(turn: Turn) -> int:
    return sum(each.has("Exhausted") for each in turn.party())


def _weather_saves(turn: Turn) -> None:
    """Once in a watch on the move, as soon as the party is out in dangerous weather."""
    clock = turn.campaign.clock
    sheltered = camp.vehicle(turn.campaign).closed
    if sheltered or not weather.is_dangerous(clock) or turn.counter("weather_saved"):
        return
    turn.count(weather_saved=1)
    exposed = [each for each in turn.party() if days.tires(each.now) and not each.has("Exhausted")]
    for result in saves.group_save(exposed, "str", clock.weather):
        outcome = () if result.passed else fact("Exhausted", ": ", bad("Exhausted"))
        result.figure.tell(f" in the {clock.weather}: ", result.working, outcome, ".")
        if not result.passed:
            result.figure.gain("Exhausted")
            turn.offer("Something else instead…", "consequence", ref(result.figure), "instead")


class _Travelling(passing.Pastime):
    """On the move along a route, which it uses up. Half-done progress is kept."""

    def __init__(self, route: list[Coord]) -> None:
        self._route = route
        self._entered: list[Coord] = []
        self._reported = True

    def is_over(self, turn: Turn) -> bool:
        return super().is_over(turn) or not self._route or camp.is_stranded(turn.campaign)

    def begin_step(self, turn: Turn) -> int:
        _weather_saves(turn)
        limits = [MARCH.keep(turn), route_planning.seconds_to_enter(turn.campaign, self._route[0])]
        if driving := camp.until_refuelling(turn.campaign):
            limits.append(driving)
        # The generator may take the last of the Fuel.
        if due := camp.generator_burns_at(turn.campaign):
            limits.append(due - turn.now)
        return min(limits)

    def end_step(self, turn: Turn, seconds: int) -> None:
        camp.drive(turn, seconds)
        self._cover_ground(turn, seconds)
        if seconds in (MARCH.until_encounter(turn.campaign), MARCH.left(turn.campaign)):
            self.report(turn)
        if seconds == MARCH.left(turn.campaign):
            turn.count(weather_saved=0)
        MARCH.spend(turn, seconds)

    def between_steps(self, turn: Turn) -> None:
        """Saves only what the log has told of."""
        if not MARCH.left(turn.campaign):
            turn.checkpoint()

    def _cover_ground(self, turn: Turn, seconds: int) -> None:
        ahead = self._route[0]
        party = turn.campaign.party
        self._reported = False
        if seconds == route_planning.seconds_to_enter(turn.campaign, ahead):
            exploring.enter(turn, self._route.pop(0))
            self._entered.append(ahead)
            return
        done = party.progress if party.heading == ahead else 0
        turn.change_party(
            heading=ahead, progress=done + seconds * route_planning.speed(turn.campaign)
        )

    def report(self, turn: Turn) -> None:
        """Says how far the party has come, unless that has just been said."""
        if not self._reported:
            _report(turn, self._entered, self._route)
        self._entered = []
        self._reported = True


def _report(turn: Turn, entered: list[Coord], route: list[Coord]) -> None:
    if entered:
        way = f", after {len(entered)} hexes" if entered[1:] else ""
        turn.log(f"The party enters {mapping.described(turn.campaign.map, entered[-1])}{way}.")
        places.arrive(turn, entered[-1])
    if route and turn.campaign.party.heading:
        left = turn.game.duration(route_planning.seconds_to_enter(turn.campaign, route[0]))
        turn.log(f"The party is {left} from {mapping.described(turn.campaign.map, route[0])}.")


@action("travel", "Travel", "Map", Where(), Flags("How far", ("onward",)), obstacle=_cannot_set_out)
def travel(turn: Turn, destination: Coord, onward: frozenset[str]) -> None:
    """One watch along the quickest way to a hex; `onward` goes on until the party arrives or
    something happens. Rough ground takes twice as long. Dangerous weather asks a STR save."""
    campaign = turn.campaign
    route, here = route_planning.route(campaign, destination), campaign.party.hex
    if here is None or not route:
        raise Refused(route_planning.no_way(campaign, destination))
    if camp.is_stranded(campaign):
        raise Refused(f"The {campaign.party.vehicle} has no Fuel: find some, or go on foot.")
    _set_out(turn)
    passing.move_on(turn)
    _mark_those_who_cannot_walk(turn)
    _leave_foes(turn)
    exploring.explore(turn, here)
    tired = _exhausted(turn)
    journey = _Travelling(route)
    passing.pass_time(turn, book.WATCH, journey)
    while onward and not journey.is_over(turn) and _exhausted(turn) <= tired:
        journey.between_steps(turn)
        passing.pass_time(turn, book.WATCH, journey)
    journey.report(turn)
    if camp.is_stranded(turn.campaign):
        turn.log("The party ", bad("runs out of Fuel"), ".", public=True)


@action("forage", "Forage", "Map", obstacle=_cannot_set_out)
def forage(turn: Turn) -> None:
    """Takes a watch. Each survivor who can act finds d6 Resources, half Water and half Food."""
    resumed = passing.FORAGING.left(turn.campaign)
    turn.log("The party forages on." if resumed else "The party forages.", public=True)
    _set_out(turn)
    if not resumed:
        passing.move_on(turn)
    if not passing.spend_a_watch(turn, passing.FORAGING, passing.Halted()):
        turn.log("The foraging is interrupted, with nothing found yet.", public=True)
        turn.log(f" It has {passing.FORAGING.time_to_go(turn)} to go.", follows=True)
        turn.offer("Forage on", "forage")
        return
    foragers = those_able([each for each in turn.party() if each.is_("survivor")], Deed.ACT)
    rolls = turn.cup.throw([turn.want(Pool(1, 6), "Resources found", each) for each in foragers])
    found = 0
    for figure, roll in zip(foragers, rolls, strict=True):
        figure.tell(" finds", roll, " Resources.")
        # In the stash, a hidden one's finds would make the players' sums come out wrong.
        if figure.now.hidden:
            supplies.hand(figure, supplies.halves(roll.total))
        else:
            found += roll.total
    if found:
        supplies.loot.rule(turn, found, "resources")

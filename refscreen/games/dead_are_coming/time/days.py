"""What time does by itself: dawn, rations, infection and lack of sleep."""

from msgspec.structs import replace

from refscreen.base.phrases import counted, listed
from refscreen.engine.figure import Figure
from refscreen.engine.turn import Turn
from refscreen.engine.wording import bad, fact, good, strong
from refscreen.games.dead_are_coming.body import death, harm, morale, saves, scars
from refscreen.games.dead_are_coming.combat import acid
from refscreen.games.dead_are_coming.gear import supplies
from refscreen.games.dead_are_coming.rulebook import book
from refscreen.games.dead_are_coming.time import weather
from refscreen.model.campaign import Campaign
from refscreen.model.clock import DAY
from refscreen.model.creature import Creature

STAYS_AWAKE = 2 * DAY
FAILURES_TO_TURN = 3
_TREAT = "Treat them first"
GRACE = {"food": 5, "water": 2}
"""Days that can be missed before the damage starts."""


def next_dawn(seconds: int) -> int:
    return seconds + DAY - (seconds - book.DAWN) % DAY


def is_dawn(seconds: int) -> bool:
    return seconds % DAY == book.DAWN


def next_due(campaign: Campaign) -> int:
    now = campaign.clock.seconds
    running = (each.counters for each in campaign.creatures.values() if each.absence != "benched")
    counters = (pair for each in (campaign.party.counters, *running) for pair in each.items())
    moments = [at for key, at in counters if key.endswith("_at") and at > now]
    return min([acid.next_burn(campaign) or next_dawn(now), *moments])


def wake(figure: Figure) -> None:
    """Starts the count toward Exhausted again."""
    figure.count(tires_at=figure.turn.now + STAYS_AWAKE)


def tires(creature: Creature) -> bool:
    return creature.side == "party" and creature.alive and supplies.eats(creature)


def stand_up(figure: Figure) -> None:
    """Ends Injured for someone who has been treated, and has now rested."""
    if figure.lose("Injured", scars.TREATED):
        figure.tell(" is ", good("back on their feet"), ".", of="Injured")


def others_stand_up(turn: Turn) -> None:
    """Those outside the party rest when it does, and every night."""
    for figure in turn.figures(turn.campaign.present()):
        if not figure.in_party:
            stand_up(figure)


def time_passed(turn: Turn) -> None:
    acid.time_passed(turn)
    for figure in turn.party():
        if tires(figure.now) and 0 < figure.counter("tires_at") <= turn.now:
            wake(figure)
            if not figure.has("Exhausted"):
                figure.gain("Exhausted")
                figure.tell(
                    " is ", bad("Exhausted"), ": two days without a Long Rest.", of="Exhausted"
                )
    if is_dawn(turn.now):
        _dawn(turn)


def _dawn(turn: Turn) -> None:
    turn.log(strong(f"Dawn of day {turn.campaign.clock.day}."), public=True)
    eaters = [figure for figure in turn.party() if supplies.eats(figure.now)]
    fed = {kind: [each for each in eaters if supplies.spend(each, kind)] for kind in GRACE}
    if eaters:
        eaten = f" Rations: {len(fed['food'])} Food, {len(fed['water'])} Water."
        turn.log(eaten, follows=True)
    for figure in eaters:
        for kind in GRACE:
            if figure.alive:
                _ration(figure, kind, figure in fed[kind])
    others_stand_up(turn)
    _infection_saves(turn)
    weather.new_day(turn)


def _ration(figure: Figure, kind: str, had_it: bool) -> None:
    key, cause = f"days_without_{kind}", f"no {kind}"
    missed = 0 if had_it else figure.counter(key) + 1
    figure.count(**{key: missed})
    if had_it:
        if figure.lose("Deprived", cause):
            figure.tell(" ", good(f"has {kind.title()} again"), ".", of="Deprived")
        return
    figure.gain("Deprived", cause)
    lack = f" has gone {counted(missed, 'day')} without {kind.title()}"
    figure.tell(lack, fact("Deprived", ": ", bad("Deprived")), ".")
    if missed == 1:
        morale.offer_test(figure)
    if missed > GRACE[kind]:
        roll = figure.turn.roll("d6", f"damage from lack of {kind}", by=figure)
        figure.add(" Damage", roll, ":")
        harm.hurt(figure, roll.total)


def _infection_saves(turn: Turn) -> None:
    sick = [each for each in turn.campaign.present() if each.has("Infected")]
    secret = turn.is_secret("Infected")
    for result in saves.group_save(turn.figures(sick), "str", "the infection", secret=secret):
        figure = result.figure
        infection = next(each for each in figure.now.conditions if each.name == "Infected")
        failures = infection.count + (not result.passed)
        figure.keep(replace(infection, count=failures))
        tally = f": {failures} of {FAILURES_TO_TURN} failures."
        working = (" fights the infection: ", result.working, tally)
        figure.tell(working, secret=not figure.in_party, of="Infected")
        if failures >= FAILURES_TO_TURN:
            death.turn_zombie(figure)


def shortage(campaign: Campaign, seconds: int) -> str:
    """Says what will first run out within so many seconds, if anything will."""
    now = campaign.clock.seconds
    fed = {kind: supplies.dawns_fed(campaign, kind) for kind in GRACE}
    lacking = {
        kind: next_dawn(now) + dawns * DAY for kind, dawns in fed.items() if dawns is not None
    }
    first = min(lacking.values(), default=None)
    if first is None or first > now + seconds:
        return ""
    kinds = [kind.title() for kind, moment in lacking.items() if moment == first]
    return f"{' and '.join(kinds)} {'run' if kinds[1:] else 'runs'} out on day {first // DAY + 1}"


def warn_of_shortage(turn: Turn, seconds: int) -> None:
    if seconds > book.WATCH and (warning := shortage(turn.campaign, seconds)):
        turn.log(bad(warning), ".")


def mind_the_dying(turn: Turn, seconds: int) -> None:
    """Asks, before so much time passes that someone would burn or bleed to death."""
    acid.offer_to_wash(turn)
    dying = [
        figure
        for figure in turn.party()
        for each in figure.now.conditions
        if each.cause == harm.DYING and each.until <= turn.now + seconds
    ]
    if dying and turn.cup.attended:
        question = f"{listed(each.name for each in dying)} will die untreated in that time."
        if turn.choose(question, [_TREAT, "Go on anyway"]) == _TREAT:
            for figure in dying:
                scars.treat.rule(turn, figure)

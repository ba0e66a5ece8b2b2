"""The d100 check, with every modifier shown, and the training that it earns."""

from collections.abc import Iterator

from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import NUMBER, Number, Text, Who, maybe
from refscreen.engine.turn import Turn
from refscreen.engine.wording import aside, bad, good, quiet, summed
from refscreen.errors import Refused
from refscreen.games import fear
from refscreen.games.jaundice import book, skills
from refscreen.games.jaundice.book import Band
from refscreen.games.jaundice.skills import Terms
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature

CRITICAL_FAILURE = Band(0, "Critical Failure", 0)
BITE_AT = 5
PASSIVE_CAP = 2
SLEEP_BONUS = 10
MODIFIER = maybe(Number("Modifier", -200, 200), when=NUMBER)


def wound_terms(creature: Creature) -> Terms:
    return [(-2 * (creature.values["wounds"] // book.QUARTERS), "wounds")]


def burdens(creature: Creature) -> Terms:
    """What weighs on every roll of theirs."""
    hunger, lasting = -2 * creature.counters.get("hungry_days", 0), creature.values["modifier"]
    return [
        *wound_terms(creature),
        (hunger, "hunger"),
        (lasting, "lasting"),
        *fear.hindrances(creature),
    ]


def suggestions(creature: Creature, name: str, clock: Clock) -> Iterator[tuple[int, str]]:
    """What the referee may want to add. The book gives these no numbers (house rule)."""
    sky, period = book.weather(clock), book.period(clock)
    options = [
        (sky.stealth if name == "Stealth" else sky.hindrance, clock.weather),
        (period.hindrance, f"{period.name}, no light"),
        (SLEEP_BONUS * creature.has("Rested"), "Rested"),
    ]
    return (each for each in options if each[0])


def band_of(natural: int, total: int) -> Band:
    bands = book.rules().bands
    if natural in (1, 100):
        return CRITICAL_FAILURE if natural == 1 else bands[-1]
    return [band for band in bands if total >= band.total][-1]


def roll_check(figure: Figure, title: str, terms: Terms, tally: str = "rolled") -> Band:
    """Logs the roll and its band. A second roll in a turn is noted, and never refused."""
    if not figure.alive:
        raise Refused(f"{figure.name} is dead.")
    turn, again = figure.turn, figure.counter(tally)
    roll = turn.roll("d100", title, by=figure)
    total, working = summed(roll, terms)
    band = band_of(roll.total, total)
    figure.count(**{tally: 1})
    verdict = (good if band.progress else bad)(band.name)
    notes = [each for each in ("Down", "Sleeping") if figure.has(each)] + [
        "has rolled this turn"
    ] * again
    figure.tell(
        f": {title}",
        working,
        ": ",
        verdict,
        ".",
        aside(quiet(f" ({', '.join(notes)})") if notes else ""),
    )
    if roll.total == 100:
        figure.add(" A natural 100 earns something extra.")
    if (roll.total == 1 or total <= BITE_AT) and not figure.has("Infected"):
        turn.offer("In danger? Bitten", "bite", ref(figure))
    return band


def check_terms(
    figure: Figure, typed: str, modifier: int | None, partner: str | None
) -> tuple[str, Terms]:
    name = skills.find(typed, figure.now)
    paired = skills.find(partner, figure.now) if partner else skills.ARCHAIC_KINDS[0]
    if paired not in skills.ARCHAIC_KINDS:
        raise Refused("An archaic weapon goes with Edged, Blunt or Bare Fisted.")
    own = skills.terms(figure.now, name, paired)
    return name, [*own, *burdens(figure.now), (modifier or 0, "modifier")]


def _title(name: str) -> str:
    return name.title() if name in book.STATS else name


@action(
    "check",
    "Roll a check",
    "Dice",
    Who(),
    skills.NAME,
    MODIFIER,
    maybe(Text("Melee skill"), after="with"),
)
def check(
    turn: Turn, figure: Figure, typed: str, modifier: int | None, partner: str | None
) -> None:
    """A d100 with the skill, wounds and hunger counted in. An archaic weapon goes `with`
    a melee skill, which is Edged unless you name another."""
    name, terms = check_terms(figure, typed, modifier, partner)
    band = roll_check(figure, _title(name), terms)
    if band.progress:
        figure.add(f" {band.progress} progress.")
    if band.progress and skills.is_passive(name) and skills.level(figure.now, name) < PASSIVE_CAP:
        turn.offer(
            "It killed zombies: count as training",
            "practice",
            ref(figure),
            name,
            str(band.progress),
        )


def _advance(figure: Figure, name: str, points: int, cap: int) -> None:
    """Progress left over counts toward the next level."""
    before, key = figure.now, skills.progress_key(name)
    points += figure.counter(key)
    while skills.level(figure.now, name) < cap and points >= skills.progress_needed(
        figure.now, name
    ):
        points -= skills.progress_needed(figure.now, name)
        higher = skills.level(figure.now, name) + 1
        figure.set(**{name: higher}) if name in book.STATS else figure.count(
            **{skills.rank_key(name): higher}
        )
        figure.add(" ", good(f"{_title(name)} rises to {higher}"), ".")
    capped = skills.level(figure.now, name) >= cap
    figure.count(**{key: 0 if capped else points})
    if not capped:
        figure.add(f" Progress {points} of {skills.progress_needed(figure.now, name)}.")
    figure.turn.game.settle(figure, before)


@action("train", "Train", "Dice", Who(), skills.NAME, MODIFIER)
def train(turn: Turn, figure: Figure, typed: str, modifier: int | None) -> None:
    """A check whose progress goes to a stat or a skill. A stat is a plain d100, less wounds."""
    name = skills.find(typed, figure.now)
    if skills.level(figure.now, name) >= book.HIGHEST:
        raise Refused(f"{figure.name}'s {_title(name)} is at {book.HIGHEST}, where training ends.")
    own = [*skills.terms(figure.now, name), *burdens(figure.now)]
    terms = [*wound_terms(figure.now), *fear.hindrances(figure.now)] if name in book.STATS else own
    band = roll_check(figure, f"trains {_title(name)}", [*terms, (modifier or 0, "modifier")])
    _advance(figure, name, band.progress, book.HIGHEST)


@action("practice", "Train by use", "Dice", Who(), skills.NAME, maybe(Number("Progress", 1, 99)))
def practice(turn: Turn, figure: Figure, typed: str, points: int | None) -> None:
    """Progress from killing zombies. It serves weapons and Anti-Zombie Tactics, up to rank 2."""
    name = skills.find(typed, figure.now)
    if not skills.is_passive(name):
        raise Refused(f"{_title(name)} does not grow by use: it has to be trained.")
    if skills.level(figure.now, name) >= PASSIVE_CAP:
        raise Refused(f"Use takes a skill only as far as rank {PASSIVE_CAP}.")
    figure.tell(f" learns {name} by use.")
    _advance(figure, name, points or 1, PASSIVE_CAP)

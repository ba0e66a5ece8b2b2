"""Stress, and the Stressful Event that comes when WIL runs out."""

from refscreen.base.errors import Refused
from refscreen.dice.notation import Dice
from refscreen.dice.rolling import Roll
from refscreen.engine.action import action
from refscreen.engine.display import ref
from refscreen.engine.figure import Figure
from refscreen.engine.params import Amount, Graded, Who
from refscreen.engine.turn import Turn
from refscreen.engine.wording import fact, headline
from refscreen.games.dead_are_coming.body import death, saves
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.rulebook import book


def lose_wil(figure: Figure, amount: int) -> None:
    """The whole amount picks the event's row, not the points that were left to lose."""
    old = figure["wil"]
    figure.set(wil=max(0, old - amount))
    figure.add(f" WIL {old} → {figure['wil']}.")
    if amount and not figure["wil"] and not figure.is_("zombie", "band"):
        _stressful_event(figure, min(amount, max(book.aftermath().events)))


def _stressful_event(figure: Figure, row: int) -> None:
    turn, event = figure.turn, book.aftermath().events[row]
    name, meaning = turn.tables["Stressful Events"].row(row).cells
    turn.mark_plot(figure, "stress")
    news = (headline("stress", f"Stressful Event {row}, {name}"), f". {meaning.removesuffix('.')}")
    figure.tell(": ", fact(event.condition, news, otherwise="Stressful Event"), ".")
    if event.deadly:
        result = saves.save(figure, "str", name.lower())
        figure.add(" ", result.working, ".")
        if not result.passed:
            death.kill(figure, f" of a {name.lower()}")
            return
    lasting = 0
    if event.lasts:
        label = f"how many {event.unit}s {event.condition}"
        roll = turn.roll(event.lasts, label, by=figure, secret=turn.is_secret(event.condition))
        lasting = roll.total * book.UNITS[event.unit]
        if roll.faces:
            figure.add(" It lasts", roll, f" {turn.game.duration(lasting)}.", of=event.condition)
    figure.gain(event.condition, lasting=lasting)
    if event.drops and figure.now.items:
        turn.offer("Drop everything", "abandon", ref(figure))


@action(
    "stress", "Stress", "Dice", Graded(inner=Amount("Severity"), until=r"-?(\d*d\d+.*|\d{1,3})")
)
def stress(turn: Turn, witnesses: dict[Figure, Dice]) -> None:
    """Each witness saves WIL or loses that much of it: 1, d4, d6 or d8, by how near the horror
    comes, as in `stress Ada Ben d4 Cy d8`. At 0 WIL, the die picks a Stressful Event."""
    if any(term.factor < 0 for severity in witnesses.values() for term in severity.terms):
        raise Refused("Stress cannot be negative.")
    for figure in witnesses:
        figure.witnesses()
    results = saves.group_save(saves.living(list(witnesses)), "wil", "stress")
    # Passes are logged first, so that the table sees them while a loss is being asked for.
    for result in results:
        if result.passed:
            result.figure.tell(": ", result.working, ".")
    for result in results:
        if not result.passed:
            result.figure.tell(": ", result.working, ".")
            _suffer(
                result.figure, turn.roll(witnesses[result.figure], "WIL lost", by=result.figure)
            )


def _suffer(figure: Figure, loss: Roll) -> None:
    figure.add(" Stress", loss, "" if loss.faces else f" {loss.total}", ":")
    lose_wil(figure, loss.total)


def offer_distrust(turn: Turn) -> None:
    """For when the party meets someone."""
    if wary := [each for each in turn.party() if each.has("Distrustful")]:
        turn.offer("Stress for the Distrustful", "stress", *map(ref, wary), "d4")


@action("abandon", "Drop everything", "Gear", Who())
def abandon(turn: Turn, figure: Figure) -> None:
    """Leaves every item behind, as someone fleeing does. The log lists them."""
    before = figure.now
    if not before.items:
        raise Refused(f"{figure.name} carries nothing.")
    figure.change(items=())
    figure.tell(f" leaves behind: {', '.join(item.name for item in before.items)}.")
    carrying.weigh(figure, before)

"""The few words for an event that is big news."""

from typing import Literal, NamedTuple

from refscreen.model.events import Died, Event, Ordeal, Scarred, Stressed, Turned


class Headline(NamedTuple):
    """The kind of banner, and the words that go with the creature's name."""

    kind: Literal["scar", "stress", "death"]
    title: str


def headline_of(event: Event) -> Headline | None:
    """The headline for a Scar, a Stressful Event, a death or a turning. Other events have none."""
    match event:
        case Scarred():
            return Headline("scar", _with_its_row("Scar", event))
        case Stressed():
            return Headline("stress", _with_its_row("Stressful Event", event))
        case Died():
            return Headline("death", "is destroyed" if event.destroyed else "dies")
        case Turned(risen_as=None):
            return Headline("death", "turns into a zombie")
        case Turned():
            return Headline("death", f"rises as {event.risen_as}")
    return None


def _with_its_row(table: str, ordeal: Ordeal) -> str:
    return table if ordeal.row is None else f"{table} {ordeal.row}, {ordeal.name}"

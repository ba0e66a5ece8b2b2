"""What draws a zombie: who notices something at a distance, and what each has noticed."""

from collections.abc import Collection, Sequence
from typing import Annotated, Literal

from msgspec import Struct

from refscreen.base.errors import Refused
from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import Changed
from refscreen.engine.module import on
from refscreen.engine.params.plain import Choice, Number, Text
from refscreen.engine.wording import strong, they_are
from refscreen.games.battleground.rulebook import book, kinds
from refscreen.games.battleground.rulebook.house_rules import Numbers
from refscreen.model.clock import Clock
from refscreen.model.creature import Creature
from refscreen.model.names import pick_word
from refscreen.model.state import State

Circumstance = Literal["living", "seen", "night", "day"]
Draw = Literal["prey", "noise", "light", "nothing"]


class Noticed(State, frozen=True):
    """What a zombie is making for."""

    name = "noticed"

    draw: Draw = "nothing"


class Finding(Struct, frozen=True):
    """What a kind of zombie would notice, and the reason in words."""

    draw: Draw
    words: str


_NOTHING = Finding("nothing", "notices nothing, and wanders")


def is_night(rules: Ruleset, clock: Clock) -> bool:
    return not rules[Numbers].night_until <= clock.hour < rules[Numbers].night_from


def drawn_by(zombie: Creature) -> Draw:
    return zombie.states[Noticed].draw


def _sees_and_hears(rules: Ruleset, kind: str) -> bool:
    return kind == "RD" or rules[Numbers].dd_senses


def why_unnoticed(rules: Ruleset, clock: Clock, zombie: Creature, draw: Draw) -> str | None:
    """The reason why such a thing cannot draw it, if there is one."""
    if draw in ("noise", "light") and not _sees_and_hears(rules, zombie.kind):
        return "A DD neither sees nor hears."
    if draw == "light" and not is_night(rules, clock):
        return f"Lights draw zombies only at night, and the clock says {clock.time}."
    return None


def let_fade(zombie: CreatureRef) -> None:
    """Forgets a noise or a light, as a turn ends. Prey is followed until it is lost."""
    if drawn_by(zombie.record) != "prey":
        zombie.drop(Noticed)


@on(Changed)
def follow_kind(ctx: Context, changed: Changed) -> None:
    """An RD that has become a DD loses the noise or the light that it was making for."""
    zombie = ctx[changed.who]
    kind = zombie.record.kind
    if kind != changed.before.kind and not _sees_and_hears(ctx.rules, kind):
        let_fade(zombie)


def findings(
    rules: Ruleset, inches: int, lure: str | None, moved: int, flags: Collection[str]
) -> dict[str, Finding]:
    """What each kind of zombie does. Prey comes before noise or light; ranges are inclusive."""
    reach = rules[Numbers].sense_inches
    if "living" in flags and inches <= reach:
        words = f'senses the living (within {reach}"), and takes the shortest way to them'
        return dict.fromkeys(book.ZOMBIES, Finding("prey", words))
    noticed = _seen_or_heard(rules, inches, lure, moved, flags)
    return {kind: noticed if _sees_and_hears(rules, kind) else _NOTHING for kind in book.ZOMBIES}


def _seen_or_heard(
    rules: Ruleset, inches: int, lure: str | None, moved: int, flags: Collection[str]
) -> Finding:
    if "seen" in flags:
        return Finding("prey", "sees them, and takes the shortest way to them")
    lures = rules[book.Rules].lures
    source = lures[lure] if lure in lures else book.Lure()
    signs: list[tuple[Draw, str, int]] = [
        ("noise", f"hears the {lure}", source.noise),
        ("noise", "hears the move", moved),
        ("light", "sees the light", source.light if "night" in flags else 0),
    ]
    for draw, noticed, reach in signs:
        if reach and inches <= reach:
            return Finding(draw, f'{noticed} (within {reach}"), and goes there at full speed')
    return _NOTHING


def carry(rules: Ruleset, lure: str) -> str:
    """A sentence on how far off an RD notices a noise or a light."""
    source = rules[book.Rules].lures[lure]
    heard = f'heard to {source.noise}"' if source.noise else ""
    seen = f'seen to {source.light}" at night' if source.light else ""
    return f"{lure[0].upper()}{lure[1:]}: {' and '.join(filter(None, (heard, seen)))}."


def _lures(ctx: Context) -> list[str]:
    return list(ctx.rules[book.Rules].lures)


@action("notice", "Who notices this?", "Fight")
def notice(
    ctx: Context,
    inches: Annotated[int, Number(0, 999)],
    lure: Annotated[str | None, Text(suggest=_lures)] = None,
    moved: Annotated[int, Number(0, 999, label="Inches moved", after="moving")] = 0,
    also: frozenset[Circumstance] = frozenset(),
) -> None:
    """Says whether an RD and a DD so far away notice a noise, a light, a move, or the `living`.
    Say `seen` if the RD passed a Sighting Check, which it makes at a +2 column shift. The clock
    decides whether lights show, unless you say `night` or `day`."""
    if lure:
        lure = pick_word(lure, _lures(ctx))
    if is_night(ctx.rules, ctx.campaign.clock) and "day" not in also:
        also |= {"night"}
    results = findings(ctx.rules, inches, lure, moved, also)
    told = ((" ", strong(kind), f" {found.words}.") for kind, found in results.items())
    ctx.log(f'At {inches}":', *told)
    if lure:
        ctx.log(" ", carry(ctx.rules, lure), follows=True)


@action("sense", "Mark what zombies notice", "Fight")
def sense(
    ctx: Context, creatures: Sequence[CreatureRef], draw: Annotated[Draw, Choice(label="What")]
) -> None:
    """Marks what draws them, so that their moves chase it. They follow `prey` until you say
    `nothing`, and a `noise` or a `light` until the turn ends."""
    reasons = {
        each: why_unnoticed(ctx.rules, ctx.campaign.clock, each.record, draw)
        for each in kinds.zombies_among(creatures)
    }
    drawn = [each for each, reason in reasons.items() if reason is None]
    if not drawn:
        raise Refused(next(filter(None, reasons.values())))
    for zombie in drawn:
        zombie.put(Noticed(draw))
    ctx.log(they_are(drawn), f" drawn by {draw}.")

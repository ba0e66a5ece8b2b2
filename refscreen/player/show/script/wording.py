"""Puts a beat into words: how it is set up, and the sentence that says what came of it."""

from collections.abc import Sequence

from msgspec import Struct

from refscreen.player.show.cue import Tone
from refscreen.player.show.script.beats import Attempts, Blow, Volley
from refscreen.player.show.script.cast import Cast, indefinite_article

_GLANCING = 2
_CRUSHING = 8


class Words(Struct, frozen=True):
    """A roll in words."""

    setup: str
    headline: str
    line: str
    """The whole of it in one sentence, for under the scene."""
    tone: Tone


def joined(*pieces: str) -> str:
    return " · ".join(filter(None, pieces))


def of_a_volley(cast: Cast, volley: Volley) -> Words:
    """Who attacks whom, and how hard. Of harm to others than the party, only the dice are told."""
    blows = volley.blows
    attack = attack_of(cast, volley)
    if blows[0].in_vain:
        return Words(attack, "It has no effect", f"{attack}, to no effect", "plain")
    is_on_the_party = cast.in_party(blows[0].target)
    amount = sum(each.damage if is_on_the_party else each.total for each in blows)
    blocked = sum(each.blocked for each in blows)
    setup = joined(attack, f"Defense blocks {blocked}" if blocked else "")
    if is_on_the_party and not amount:
        return Words(
            setup, cast.does(volley.targets, "are unharmed"), f"{attack}, and does no harm", "good"
        )
    hit = f"{cast.does(volley.attackers, 'hit')} {cast.named(volley.targets)}"
    if is_on_the_party:
        headline = f"{amount} damage in all"
        if len(volley.targets) == 1:
            headline = cast.does(volley.targets, f"take {amount} damage")
        return Words(setup, headline, f"{hit} for {amount} damage", "bad")
    tone: Tone = "good" if cast.is_friend(blows[0].by) else "plain"
    if cast.is_friend(blows[0].target):
        tone = "bad"
    if any(each.may_lack_dice for each in blows):
        return Words(attack, "A hit" if len(blows) == 1 else f"{len(blows)} hits", hit, tone)
    return Words(attack, _force(blows, amount), f"{hit} for {amount}", tone)


def attack_of(cast: Cast, volley: Volley) -> str:
    """Such as "Ada swings her Axe at a Runner"."""
    blow = volley.blows[0]
    attackers = volley.attackers
    targets = cast.named(volley.targets)
    if not blow.weapon or blow.manner == "blow":
        return (
            f"{cast.does(attackers, 'shoot at' if blow.manner == 'shot' else 'attack')} {targets}"
        )
    if blow.manner == "throw":
        action = f"{cast.does(attackers, 'throw')} {indefinite_article(blow.weapon)}"
    else:
        action = cast.does(attackers, "fire their" if blow.manner == "shot" else "swing their")
    return f"{action} {blow.weapon} at {targets}"


def _force(blows: Sequence[Blow], total: int) -> str:
    if len(blows) > 1:
        return f"{len(blows)} hits, for {total} in all"
    if total <= _GLANCING:
        return f"A glancing hit for {total}"
    return f"A {'crushing' if total >= _CRUSHING else 'solid'} hit for {total}"


def captions(name: str, needed: str) -> tuple[str, ...]:
    """What stands under someone's die, when several roll."""
    return (name, needed) if needed else (name,)


def of_attempts(cast: Cast, attempts: Attempts) -> Words:
    """Who rolls for what, and how it went. Of several, those who failed are the news."""
    rolls = attempts.rolls
    first = rolls[0]
    everyone = [each.who for each in rolls]
    setup = attempts.cause or cast.does(everyone, attempts.trial.attempt)
    if attempts.is_a_contest:
        setup = joined(setup, "the lower roll wins")
    elif len(rolls) == 1:
        needed = f"needed {first.needed}" if first.needed else ""
        if needed and attempts.cause:
            needed = f"{needed} to {attempts.trial.passed}"
        setup = joined(setup, needed)
    elif any(each.dice for each in rolls):
        setup = joined(setup, "high is good" if attempts.is_high else "low is good")
    failures = [each for each in rolls if not each.passed]
    told = failures or rolls
    outcome = told[0].outcome
    if any(each.outcome != outcome for each in told):
        outcome = attempts.trial.failed if failures else attempts.trial.passed
    headline = cast.does([each.who for each in told], outcome)
    tone: Tone = "plain"
    if cast.is_friend(told[0].who):
        tone = "bad" if failures else "good"
    line = headline
    if attempts.trial.needs_its_attempt and len(rolls) == 1:
        line = (
            f"{cast.does(everyone, attempts.trial.attempt)}, and {cast.agreed(everyone, outcome)}"
        )
    return Words(setup, headline, line, tone)

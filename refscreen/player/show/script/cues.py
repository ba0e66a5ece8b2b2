"""Turns what one step made public into cues."""

from collections.abc import Sequence

from refscreen.engine.prompt import Prompt
from refscreen.model.log import Entry
from refscreen.player import transcript
from refscreen.player.lines import told_lines
from refscreen.player.moments import moments_of
from refscreen.player.secrecy import Secrecy
from refscreen.player.show.cue import Cue, CueDie


def cues_of(secrecy: Secrecy, entries: Sequence[Entry]) -> tuple[Cue, ...]:
    """The cues for one step's entries, in the order in which they are to be shown."""
    cues = []
    for moment in moments_of(told_lines(secrecy, entries, most=None)):
        words = f"{moment.who} {moment.title}".strip() or transcript.plain(moment.line)
        dice = tuple(CueDie(20, int(each.text)) for each in moment.line if each.die)
        cues.append(Cue("roll", words, dice=dice, lands_ms=700, lasts_ms=2000))
    return tuple(cues)


def wait_of(secrecy: Secrecy, prompt: Prompt) -> Cue | None:
    """Who must roll what. There is none unless a player is asked for a die that is no secret."""
    asked = [each for each in prompt.requests if each.by_player and not each.secret]
    if not asked:
        return None
    sides = asked[0].pool.sides
    return Cue("waiting", f"Roll a d{sides}", dice=(CueDie(sides),))

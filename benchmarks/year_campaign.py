"""Plays a campaign for any number of steps: fights, travel, stress, tables and a community."""

import random
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from measuring import sync_writes

from refscreen.base.errors import Refused
from refscreen.engine.text.commands import read_command
from refscreen.session import campaigns
from refscreen.session.session import Session

PARTY = ("Ada", "Ben", "Cy", "Di", "Eve")
HOME = "1010"
_FOES = ("Runner", "Sluggish", "Raider")
_TABLES = ("Luck", "Reaction", "A stranger", "Carrying", "Countryside Findings")
_RESTOCK = "set party food=90 water=90 bullets=20"


def _setting_up() -> Iterator[str]:
    yield "map generate 40 30 seed 1"
    yield f"paint {HOME} 1011 plains"
    yield f"place {HOME}"
    for name in PARTY:
        yield f"add survivor {name} hp=40 str=14 dex=12 wil=14"
        yield f"give {name} Axe"
    yield "add community Haven hp=4 leader=Ada"
    yield _RESTOCK


def _fight(session: Session, chance: random.Random) -> Iterator[str]:
    yield f"add {chance.randint(2, 6)} {chance.choice(_FOES)} as Foe"
    yield "fight"
    for _ in range(chance.randint(6, 14)):
        foes = [each for each in session.campaign.present() if each.stem == "Foe"]
        if not foes:
            break
        foe = chance.choice(foes)
        yield f"attack {chance.choice(PARTY)} #{foe.id} Axe"
        yield "next"
        yield f"attack #{foe.id} {chance.choice(PARTY)} d6"
        yield "next"
    yield "end fight"
    left = [f"#{each.id}" for each in session.campaign.everyone() if each.stem == "Foe"]
    yield f"remove {' '.join(left)}"


def _day(session: Session, chance: random.Random) -> Iterator[str]:
    for _ in range(2):
        yield f"travel {chance.randint(1, 40):02}{chance.randint(1, 30):02}"
        yield f"roll {chance.choice(_TABLES)}"
        yield f"save {chance.choice(PARTY)} dex"
    yield from _fight(session, chance)
    yield "stress party d4"
    yield f"fear {chance.choice(PARTY)} -2"
    yield f"pin {session.campaign.party.hex} A cellar here, locked from the inside."
    yield "set Haven food=900 water=900"
    yield _RESTOCK
    yield "rest long"
    yield from _recovery(session)


def _recovery(session: Session) -> Iterator[str]:
    """The same five live all year, so that their plotted lines are as long as can be."""
    for creature in session.campaign.everyone():
        if creature.name in PARTY:
            yield f"set {creature.name} max_hp=40 hp=40 max_str=14 str=14 max_wil=14 wil=14"
            for condition in creature.conditions:
                yield f'clear {creature.name} "{condition.name}"'


def _play(session: Session, lines: Iterator[str]) -> None:
    for line in lines:
        # The dice decide where the party is and who still stands, so some lines do not apply.
        with suppress(Refused):
            session.obey(read_command(line))


def make(path: Path, steps: int, each_day: Callable[[int], None] = lambda _: None) -> Path:
    """Makes a campaign of at least so many steps, which ends at home, on a fine morning.

    `each_day` is told the number of steps so far.
    """
    campaigns.create(path, campaigns.beginning(seed=1), _setting_up())
    chance = random.Random(1)
    sync_writes(False)
    with closing(Session.open(path)) as session:
        while session.head < steps:
            _play(session, _day(session, chance))
            each_day(session.head)
        for line in (f"place {HOME}", "season spring", "weather Overcast", _RESTOCK):
            session.obey(read_command(line))
        morning = session.campaign.clock.day + 1
        session.obey(read_command(f"clock {morning} 08:00"))
    return path

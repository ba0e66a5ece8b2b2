"""One run of one rule: the campaign as it stands, the dice, and the log."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from refscreen.content.drawing import PLAINLY, Draw, How, draw
from refscreen.content.library import Library, TableId
from refscreen.content.ruleset import Ruleset
from refscreen.dice import rolling
from refscreen.dice.notation import Dice, Pool, parse
from refscreen.dice.rolling import Roll
from refscreen.engine.creature_ref import CreatureRef
from refscreen.engine.cup import Cup
from refscreen.engine.prompt import Decision, DiceRequest
from refscreen.engine.wording import Piece, aside, bad, parts
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.log import Entry, Offer, Part, Reading, Result, Topic
from refscreen.model.outcome import Outcome
from refscreen.model.state import S, State
from refscreen.model.table import Table

if TYPE_CHECKING:
    from refscreen.engine.game import Game


class Context:
    """What a rule reads and changes the campaign through. Nothing is saved until it ends."""

    def __init__(self, game: Game, campaign: Campaign, cup: Cup, topic: Topic = "rulings") -> None:
        self.game = game
        self.campaign = campaign
        self.cup = cup
        self.topic = topic
        self.entries: list[Entry] = []
        self.readings: list[Reading] = []
        self.pictures: dict[str, bytes] = {}
        self.settled: Outcome | None = None
        """As of the last `checkpoint`."""
        self.marks: dict[int, str] = {}
        """For each creature that attempts what it cannot, the warning that is yet to be logged."""
        self.interrupted = False
        """Set by whatever should stop a long stretch of time: a death, a turning."""
        self._all_secret = False

    def __getitem__(self, key: int) -> CreatureRef:
        return CreatureRef(self, key)

    @property
    def now(self) -> int:
        return self.campaign.clock.seconds

    @property
    def rules(self) -> Ruleset:
        return self.game.rules

    @property
    def tables(self) -> Library:
        return self.rules.tables

    def refs(self, creatures: Iterable[Creature]) -> list[CreatureRef]:
        return [self[creature.id] for creature in creatures]

    def party(self) -> list[CreatureRef]:
        """Those of it who are there, in roster order."""
        return self.refs(self.campaign.living_party())

    def outcome(self) -> Outcome:
        return Outcome(
            self.campaign, tuple(self.entries), tuple(self.readings), dict(self.pictures)
        )

    def checkpoint(self) -> None:
        """Keeps what a long action has done so far, even if a later question is cancelled."""
        self.settled = self.outcome()

    # Changing the campaign

    def change(self, **fields: object) -> None:
        self.campaign = replace(self.campaign, **fields)

    def change_clock(self, **fields: object) -> None:
        self.change(clock=replace(self.campaign.clock, **fields))

    def change_party(self, **fields: object) -> None:
        self.change(party=replace(self.campaign.party, **fields))

    def change_fight(self, **fields: object) -> None:
        self.change(fight=replace(self.campaign.fight, **fields))

    def state(self, kind: type[S]) -> S:
        """The party's record of that kind, or the default."""
        return self.campaign.party.states[kind]

    def put(self, *states: State) -> None:
        """Keeps each record for the party, in place of the one of its kind."""
        self.change_party(states=self.campaign.party.states.put(*states))

    def drop(self, *kinds: type[State]) -> None:
        """Puts the party's records of those kinds back to their defaults."""
        self.change_party(states=self.campaign.party.states.without(*kinds))

    def new_id(self) -> int:
        header = self.campaign.header
        self.change(header=replace(header, next_id=header.next_id + 1))
        return header.next_id

    def put_creature(self, creature: Creature) -> None:
        """Stores a creature, and takes a reading for the plot if its nerve has changed."""
        before = self.campaign.creatures.get(creature.id)
        self.change(creatures={**self.campaign.creatures, creature.id: creature})
        nerve = self.game.nerve(creature)
        if nerve and (before is None or nerve != self.game.nerve(before)):
            self.readings.append(Reading(self.now, creature.id, round(nerve.value)))

    def mark_plot(self, creature: CreatureRef, event: Literal["stress", "fear"]) -> None:
        """Marks an event on the plot of a creature's nerve."""
        if nerve := self.game.nerve(creature.record):
            self.readings.append(Reading(self.now, creature.id, round(nerve.value), event))

    def keep_picture(self, data: bytes) -> str:
        """Stores a picture with the campaign, and returns its hash."""
        name = sha256(data).hexdigest()
        self.pictures[name] = data
        return name

    # Dice and decisions

    def roll(
        self,
        dice: Dice | str,
        label: str,
        by: CreatureRef | None = None,
        secret: bool = False,
        unasked: bool = False,
        explodes_in_secret: bool = False,
    ) -> Roll:
        """Rolls dice, or asks for them. Those of someone whom the players cannot see are secret."""
        parsed = parse(dice) if isinstance(dice, str) else dice
        thrown: list[Pool] = []

        def throw(pool: Pool) -> Roll:
            again = pool.explodes and bool(thrown) and len(parsed.pools) == 1
            reason = f"the {pool.sides} explodes: roll again" if again else ""
            thrown.append(pool)
            hushed = secret or (again and explodes_in_secret)
            request = self.request(pool, label, by, reason, secret=hushed, unasked=unasked)
            return self.cup.throw([request])[0]

        return rolling.roll(parsed, throw)

    def request(
        self, pool: Pool, label: str, by: CreatureRef | None, reason: str = "", **marks: bool
    ) -> DiceRequest:
        """A throw to hand to `cup.throw`, which asks for several in one prompt."""
        if self._all_secret or (by and not by.record.shown):
            marks["secret"] = True
        if by is None:
            return DiceRequest(pool, label, reason, "", **marks)
        return DiceRequest(pool, label, reason, by.name, by_player=by.in_party, **marks)

    def is_secret(self, condition: str) -> bool:
        """Whether dice that are rolled only because of a condition must be secret."""
        return not self.game.is_public(self.campaign, condition)

    @contextmanager
    def secret_dice(self) -> Iterator[None]:
        """Makes every die that is rolled meanwhile a secret one."""
        before = self._all_secret
        self._all_secret = True
        try:
            yield
        finally:
            self._all_secret = before

    def draw(self, table: Table | TableId, unasked: bool = False, how: How = PLAINLY) -> Draw:
        return draw(
            self.tables[table] if isinstance(table, TableId) else table,
            self.tables,
            lambda dice, label: self.roll(dice, label, unasked=unasked),
            how,
        )

    def choose(self, question: str, options: Sequence[str]) -> str:
        """Has the referee pick one. Where there is nobody to ask, it is the first."""
        return self.cup.choose(Decision(question, tuple(options), tuple(options[:1])))[0]

    def tick(
        self,
        question: str,
        among: Sequence[CreatureRef],
        usual: Sequence[CreatureRef] = (),
        most: int = 0,
    ) -> list[CreatureRef]:
        """Has the referee tick some of them. Where there is nobody to ask, it is the usual ones."""
        names, default = (tuple(each.name for each in some) for some in (among, usual))
        ticked = (
            self.cup.choose(Decision(question, names, default, most or len(names))) if among else ()
        )
        return [each for each in among if each.name in ticked]

    # The log

    def log(
        self,
        *pieces: Piece,
        public: bool = False,
        about: int = 0,
        follows: bool = False,
        result: Result | None = None,
        of: str | None = None,
    ) -> None:
        """Writes an entry. `of` is the condition that the whole of it tells of."""
        entry = Entry(
            self.now,
            self.topic,
            tuple(self._with_marks(parts(pieces))),
            public,
            about,
            follows,
            result=result,
            tells_of=(of,) if of else (),
        )
        self.entries.append(entry)

    def _with_marks(self, written: Iterable[Part]) -> Iterator[Part]:
        """Puts each waiting warning after the first mention of its creature."""
        for part in written:
            yield part
            if part.who in self.marks:
                yield from parts(aside(bad(self.marks.pop(part.who))))

    def offer(self, label: str, *words: str, instead_of: int = 0) -> int:
        """Puts a one-click command beside the last entry, and returns the offer's id."""
        last = self.entries[-1]
        offer = Offer(self.new_id(), label, words, instead_of)
        self.entries[-1] = replace(last, offers=(*last.offers, offer))
        return offer.id

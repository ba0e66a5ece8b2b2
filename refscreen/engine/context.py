"""What a rule is handed: the context of its run, and handles on the creatures in it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from refscreen.base.phrases import listed
from refscreen.content.drawing import PLAINLY, Draw, How, draw
from refscreen.content.library import Library, TableId
from refscreen.content.ruleset import Ruleset
from refscreen.dice import rolling
from refscreen.dice.notation import Dice, Pool, parse
from refscreen.dice.rolling import Roll
from refscreen.engine.abilities import Ability
from refscreen.engine.cup import Cup
from refscreen.engine.events import Changed, Signal
from refscreen.engine.facets import Level
from refscreen.engine.ledger import Ledger
from refscreen.engine.mechanics import Mechanics
from refscreen.engine.prompt import Decision, DiceRequest
from refscreen.engine.wording import Piece, Someone, fact, unmasking
from refscreen.model import sides, sight
from refscreen.model.campaign import Campaign
from refscreen.model.creature import DEAD, Condition, Creature, Life
from refscreen.model.events import Event
from refscreen.model.goal import Goal
from refscreen.model.log import Reading, Topic
from refscreen.model.performance import Audience
from refscreen.model.state import S, State
from refscreen.model.table import Table


class Context(Ledger):
    """What a rule reads and changes the campaign through. Nothing is saved until it ends."""

    def __init__(
        self, game: Mechanics, campaign: Campaign, cup: Cup, topic: Topic = "rulings"
    ) -> None:
        super().__init__(campaign, topic)
        self.game = game
        self.cup = cup
        self.audience = Audience()
        self.interrupted = False
        """Set by whatever should stop a long stretch of time: a death, a turning."""
        self.came_due = False
        """Whether an event has come due, or a countdown has filled. That stops it too."""
        self.faced: list[int] = []
        """The creatures whom a fight has brought into the players' sight in this run."""
        self._all_secret = False
        self._held_back: Event | None = None

    def __getitem__(self, key: int) -> CreatureRef:
        return CreatureRef(self, key)

    @property
    def rules(self) -> Ruleset:
        return self.game.rules

    @property
    def must_stop(self) -> bool:
        """Whether a long stretch of time should end here, for whatever reason."""
        return self.interrupted or self.came_due

    @property
    def tables(self) -> Library:
        return self.rules.tables

    def emit(self, signal: Signal) -> None:
        """Runs each of the game's handlers for a signal, in order."""
        self._answer(signal)

    def _logged(self, event: Event) -> None:
        if event is not self._held_back:
            self._answer(event)

    def _answer(self, news: Event | Signal) -> None:
        for handler in self.game.handlers_by_kind.get(type(news), ()):
            handler.rule(self, news)

    @contextmanager
    def answered_afterwards(self, event: Event | None) -> Iterator[None]:
        """Lets a rule log an event and finish its own account of it, before the handlers run."""
        outer = self._held_back
        self._held_back = event
        try:
            yield
        finally:
            self._held_back = outer
        if event is not None:
            self._answer(event)

    def refs(self, creatures: Iterable[Creature]) -> list[CreatureRef]:
        return [self[creature.id] for creature in creatures]

    def party(self) -> list[CreatureRef]:
        """Those of it who are here, in roster order."""
        return self.refs(self.campaign.living_party())

    def friends(self) -> list[CreatureRef]:
        """Those of the party and its allies who are here, in roster order."""
        return self.refs(self.campaign.living_friends())

    def put_creature(self, creature: Creature) -> None:
        """Stores a creature, and takes a reading for the plot if its nerve has changed."""
        before = self.campaign.creatures.get(creature.id)
        self.change(creatures={**self.campaign.creatures, creature.id: creature})
        nerve = self._nerve(creature)
        if nerve is not None and (before is None or nerve != self._nerve(before)):
            self.readings.append(
                Reading(self.campaign.clock.seconds, creature.id, round(nerve.value))
            )

    def _nerve(self, creature: Creature) -> Level | None:
        return self.game.nerve.level(creature) if self.game.nerve else None

    def mark_plot(self, creature: CreatureRef, event: Literal["stress", "fear"]) -> None:
        """Marks an event on the plot of a creature's nerve."""
        if nerve := self._nerve(creature.record):
            self.readings.append(
                Reading(self.campaign.clock.seconds, creature.id, round(nerve.value), event)
            )

    # Dice and decisions

    def roll(
        self,
        dice: Dice | str,
        label: str,
        by: CreatureRef | None = None,
        secret: bool = False,
        unasked: bool = False,
        explodes_in_secret: bool = False,
        owed_to: Roll | None = None,
        goal: Goal | None = None,
        what_for: str = "",
    ) -> Roll:
        """Rolls dice, or asks for them. Those of someone whom the players cannot see are secret.

        `owed_to` is the roll that calls for this one. An amendment keeps the two together.
        `what_for` is shown to the players while one of them is asked, so it must hold no secret.
        """
        parsed = parse(dice) if isinstance(dice, str) else dice
        thrown: list[Roll] = []

        def throw(pool: Pool) -> Roll:
            is_one_die = len(parsed.pools) == 1 or parsed.keeps_highest
            is_extra = all(pool is not each for each in parsed.pools)
            again = is_extra and is_one_die
            reason = f"the {pool.exploding_face} explodes: roll again" if again else ""
            hushed = secret or (again and explodes_in_secret)
            request = self.request(
                pool,
                label,
                by,
                reason,
                secret=hushed,
                unasked=unasked,
                goal=goal,
                what_for=what_for,
            )
            cause = thrown[-1] if is_extra else owed_to
            if cause:
                request = replace(request, owed_to=cause.first_die, is_again=again)
            thrown.extend(self.cup.throw([request]))
            return thrown[-1]

        return rolling.roll(parsed, throw)

    def request(
        self,
        pool: Pool,
        label: str,
        by: CreatureRef | None,
        reason: str = "",
        *,
        secret: bool = False,
        test: bool = False,
        unasked: bool = False,
        goal: Goal | None = None,
        what_for: str = "",
    ) -> DiceRequest:
        """A throw to hand to `cup.throw`, which asks for several in one prompt."""
        is_seen = by.is_watched if by else self.campaign.is_known(self.campaign.party)
        return DiceRequest(
            pool,
            label,
            reason,
            who=by.name if by else "",
            by_player=by is not None and by.in_party,
            secret=secret or self._all_secret or not is_seen,
            test=test,
            unasked=unasked,
            by=by.id if by else None,
            goal=goal,
            what_for=what_for,
        )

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
        """Rolls on a table, and on whatever its row names. Drawn rows are remembered."""
        rolls: list[Roll] = []

        def roll(dice: Dice, label: str) -> Roll:
            first = rolls[0] if rolls else None
            rolls.append(self.roll(dice, label, unasked=unasked, owed_to=first))
            return rolls[-1]

        found = self.tables[table] if isinstance(table, TableId) else table
        result = draw(found, self.tables, roll, how, self.campaign.party.drawn)
        for name in result.refilled:
            self.log(f"Every row of {name} has come up, so they all go back.")
        if result.drawn != self.campaign.party.drawn:
            self.change_party(drawn=result.drawn)
        return result

    def choose(self, question: str, options: Sequence[str]) -> str:
        """Has the referee pick one. Where there is nobody to ask, it is the first."""
        return self.cup.choose(Decision(question, tuple(options), tuple(options[:1])))[0]

    def tick(
        self,
        question: str,
        among: Sequence[CreatureRef],
        usual: Sequence[CreatureRef] = (),
        most: int | None = None,
    ) -> list[CreatureRef]:
        """Has the referee tick some of them. Where there is nobody to ask, it is the usual ones."""
        if not among:
            return []
        names = tuple(each.name for each in among)
        default = tuple(each.name for each in usual)
        ticked = self.cup.choose(Decision(question, names, default, most or len(names)))
        return [each for each in among if each.name in ticked]


class CreatureRef(Struct, frozen=True):
    """A creature's id, with the context in which to look it up. It is never out of date."""

    _ctx: Context | None
    """None for one that was made by `ref`."""
    id: int

    @property
    def ctx(self) -> Context:
        if self._ctx is None:
            raise TypeError("This only names a creature for a call, and is not in a rule's run.")
        return self._ctx

    @property
    def record(self) -> Creature:
        return self.ctx.campaign.anyone(self.id)

    @property
    def rules(self) -> Ruleset:
        return self.ctx.rules

    @property
    def name(self) -> str:
        return self.record.name

    @property
    def alive(self) -> bool:
        return self.record.alive

    @property
    def in_party(self) -> bool:
        return self.record.side == "party"

    @property
    def is_friend(self) -> bool:
        return sides.is_friend(self.record)

    @property
    def is_here(self) -> bool:
        return self.ctx.campaign.is_here(self.record)

    @property
    def is_watched(self) -> bool:
        """Whether the players can tell what befalls it now."""
        return self.record.shown and sight.is_on_stage(self.ctx.campaign, self.record)

    @property
    def now(self) -> int:
        """Its own time, which is its group's, and stands still on the bench."""
        return self.ctx.campaign.time_of(self.record)

    def __getitem__(self, key: str) -> int:
        values = self.record.values
        return values[key] if key in values else self.ctx.game.values(self.record).get(key, 0)

    def has(self, condition: str) -> bool:
        return self.record.has(condition)

    def is_(self, *traits: str) -> bool:
        return self.record.is_(*traits)

    def state(self, kind: type[S]) -> S:
        """Its record of that kind, or the default."""
        return self.record.states[kind]

    def put(self, *states: State) -> None:
        """Keeps each record in place of the one of its kind."""
        held = self.record.states
        if any(held[type(each)] != each for each in states):
            self.change(states=held.put(*states))

    def drop(self, *kinds: type[State]) -> None:
        """Puts its records of those kinds back to their defaults."""
        held = self.record.states
        if any(kind in held for kind in kinds):
            self.change(states=held.without(*kinds))

    def afflicted(self, condition: str) -> list[CreatureRef]:
        """Those present who have the condition from this creature."""
        present = self.ctx.campaign.present()
        return self.ctx.refs(each for each in present if each.has_from(condition, self.id))

    def change(self, **fields: object) -> None:
        self.ctx.put_creature(replace(self.record, **fields))

    def set(self, **values: int) -> None:
        self.change(values={**self.record.values, **values})

    def settle(self, before: Creature) -> None:
        """Has the rules draw the consequences of a change in it, such as death."""
        self.ctx.emit(Changed(self.id, before))

    def gain(
        self, name: str, cause: str = "", lasting: int = 0, detail: str = "", source: int = 0
    ) -> None:
        """Gives a condition, for `lasting` seconds if that is not 0. A repeat replaces it."""
        fight = self.ctx.campaign.fight
        until = self.now + lasting if lasting else 0
        anchor = fight.active if lasting and fight.seats(self.record.row) else 0
        gone = self.ctx.game.condition(name).gone
        self.keep(Condition(name, cause, until, anchor, detail=detail, source=source, gone=gone))

    def keep(self, condition: Condition) -> None:
        """Puts a condition in place of the one with its name and cause."""
        held = {(each.name, each.cause): each for each in (*self.record.conditions, condition)}
        self.change(conditions=tuple(held.values()))

    def lose(self, name: str, cause: str | None = None) -> bool:
        """Ends a condition, for every cause unless one is named. Tells whether it was there.

        It also ends among those that a death has set aside, so that it does not come back.
        """

        def others(conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
            return tuple(
                each for each in conditions if each.name != name or cause not in (None, each.cause)
            )

        creature = self.record
        life = creature.life
        if life and others(life.conditions) != life.conditions:
            self.change(life=replace(life, conditions=others(life.conditions)))
        kept = others(creature.conditions)
        if kept != creature.conditions:
            self.change(conditions=kept)
        return kept != creature.conditions

    def set_life_aside(self, *staying: str) -> None:
        """Suspends the conditions of one who has died, except those named."""
        held = self.record.conditions
        suspended = tuple(each for each in held if each.name not in staying)
        self.change(
            conditions=tuple(each for each in held if each.name in staying),
            life=Life(self.now, suspended) if suspended else None,
        )

    def resume_life(self) -> None:
        """Gives back what a death set aside, each timer with the time that it had left."""
        life = self.record.life
        if life is None:
            return
        self.change(life=None)
        rows = {place.row for place in self.ctx.campaign.fight.order}
        for each in life.conditions:
            until = max(1, each.until + self.now - life.ended) if each.until else 0
            anchor = each.anchor if each.anchor in rows else 0
            self.keep(replace(each, until=until, anchor=anchor))
        for name in dict.fromkeys(each.name for each in life.conditions):
            self.tell_more(fact(DEAD, f" Still {name}."), of=name)

    def attempts(self, ability: Ability) -> None:
        """Notes an attempt, which goes ahead. If it is unable, the next line naming it says so."""
        if reasons := self.ctx.game.why_unable(self.record, ability):
            self.ctx.warnings[self.id] = f" (unable to {ability}: {listed(reasons)})"

    def takes_part(self) -> None:
        """Like `attempts`, for what it must be here to do or to undergo."""
        if not self.is_here and self.record.absence != "away":
            self.ctx.warnings[self.id] = " (not here)"

    def witnesses(self) -> None:
        """Like `attempts`, for seeing a horror."""
        self.takes_part()
        if reasons := self.ctx.game.why_senseless(self.record):
            self.ctx.warnings[self.id] = f" (unable to witness: {listed(reasons)})"

    def can(self, ability: Ability) -> bool:
        return not self.record.absence and not self.ctx.game.why_unable(self.record, ability)

    def stop_time(self) -> None:
        """Ends a long wait for its sake, unless the early end would betray it."""
        if self.is_watched:
            self.ctx.interrupted = True

    def tell(
        self,
        *pieces: Piece,
        secret: bool = False,
        of: str | None = None,
        event: Event | None = None,
    ) -> None:
        """Logs a line that starts with this creature's name; public if it is in the party.

        A line that is all about a condition names it in `of`, unless its event does. The players
        then read it for as long as the condition is public, of a foe who is here too.
        """
        self._log((self, *pieces), secret, of, event, follows=False)

    def tell_more(
        self,
        *pieces: Piece,
        secret: bool = False,
        of: str | None = None,
        event: Event | None = None,
    ) -> None:
        """Carries on the last line, about this creature. It is as public as `tell` would be.

        With an event and no words, it gives that line one more event.
        """
        self._log(pieces, secret, of, event, follows=True)

    def tell_of_its_nature(self, *pieces: Piece) -> None:
        """Like `tell`, for what only its kind does. An alias covers the whole line."""
        self._log(unmasking(self, self, *pieces), secret=False, of=None, event=None, follows=False)

    def _log(
        self, words: Piece, secret: bool, of: str | None, event: Event | None, follows: bool
    ) -> None:
        condition = of or (event and event.tells_of)
        public = not secret and (self.in_party or condition is not None)
        self.ctx.log(words, public=public, about=self.id, follows=follows, of=of, event=event)


def ref(someone: Someone) -> CreatureRef:
    """Names a creature in a call that is made outside any rule, as a button's is."""
    return CreatureRef(None, someone.id)


def scratch(game: Mechanics, campaign: Campaign) -> Context:
    """A context for reading arguments and working out odds. Nothing done in it is kept."""
    return Context(game, campaign, Cup(""))

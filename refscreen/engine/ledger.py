"""What one run of a rule has changed and logged so far."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from hashlib import sha256

from msgspec.structs import replace

from refscreen.base.phrases import possessive_ending
from refscreen.engine.linking import with_links_read
from refscreen.engine.witnessing import as_witnessed
from refscreen.engine.wording import Piece, aside, bad, parts
from refscreen.model import sight
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign
from refscreen.model.events import Event
from refscreen.model.log import Entry, Offer, Part, Reading, Result, Topic
from refscreen.model.outcome import Outcome
from refscreen.model.party import Party
from refscreen.model.state import S, State


class CutShort(Exception):
    """Ends a run at the last checkpoint that it is allowed."""


class Ledger(ABC):
    """The campaign as a rule has left it, and what it has logged. `Context` builds on it."""

    keeps_a_log = True
    """Without one, events are still answered, but no entry is written."""

    def __init__(self, campaign: Campaign, topic: Topic) -> None:
        self.campaign = campaign
        self.topic = topic
        self.entries: list[Entry] = []
        self.readings: list[Reading] = []
        self.pictures: dict[str, bytes] = {}
        self.settled: Outcome | None = None
        """As of the last `checkpoint`."""
        self.checkpoints = 0
        self.last_checkpoint: int | None = None
        """Where to stop, when an action that was cancelled halfway is played again."""
        self.warnings: dict[int, str] = {}
        """For each creature that attempts what it cannot, the warning that is yet to be logged."""

    @property
    def now(self) -> int:
        """The own time of the group in focus."""
        return self.campaign.now

    def outcome(self) -> Outcome:
        return Outcome(
            self.campaign, tuple(self.entries), tuple(self.readings), dict(self.pictures)
        )

    def checkpoint(self) -> None:
        """Keeps what a long action has done so far, even if a later question is cancelled."""
        self.settled = self.outcome()
        self.checkpoints += 1
        if self.checkpoints == self.last_checkpoint:
            raise CutShort

    # Changing the campaign

    def change(self, **fields: object) -> None:
        self.campaign = replace(self.campaign, **fields)

    def change_clock(self, **fields: object) -> None:
        self.change(clock=replace(self.campaign.clock, **fields))

    def change_party(self, **fields: object) -> None:
        self.change(party=replace(self.campaign.party, **fields))

    def put_group(self, group: Party) -> None:
        """Stores a group, in focus or not."""
        if group.id == self.campaign.party.id:
            self.change(party=group)
        else:
            self.change(groups={**self.campaign.groups, group.id: group})

    def focus(self, group: int) -> None:
        """Makes the group with that id the one that the rules work on."""
        self.campaign = self.campaign.focused_on(group)

    @contextmanager
    def focused_on(self, group: int) -> Iterator[None]:
        """Lets a rule serve one group, and then gives the focus back."""
        before = self.campaign.party.id
        self.focus(group)
        try:
            yield
        finally:
            self.focus(before)

    def in_sight_of_the_players(self) -> AbstractContextManager[None]:
        """Gives the focus to a group that the players know, to tell what is news for everyone."""
        campaign = self.campaign
        known = campaign.known_groups()
        is_fine = campaign.party in known or not known
        return self.focused_on(campaign.party.id if is_fine else known[0].id)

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

    def keep_picture(self, data: bytes) -> str:
        """Stores a picture with the campaign, and returns its hash."""
        name = sha256(data).hexdigest()
        self.pictures[name] = data
        return name

    # The log

    def log(
        self,
        *pieces: Piece,
        public: bool = False,
        about: int = 0,
        follows: bool = False,
        result: Result | None = None,
        of: str | None = None,
        event: Event | None = None,
        announced: bool = False,
    ) -> None:
        """Writes an entry, and then has the rules answer its event.

        `of` is the condition that the whole of it tells of, and `about` the creature. Neither
        need be given where the event says it. What happens where the players are not is kept from
        them, unless the referee has `announced` it.
        """
        if self.keeps_a_log:
            written = self._with_warnings(self._without_double_possessives(parts(pieces)))
            entry = Entry(
                self.campaign.clock.seconds,
                self.topic,
                tuple(with_links_read(self.campaign, written, public)),
                public,
                about or (event and event.subject) or 0,
                follows,
                result=result,
                tells_of=(of,) if of else (),
                event=event,
                in_hand=sight.followed(self.campaign).in_hand,
            )
            if public and not announced:
                entry = as_witnessed(self.campaign, entry)
            self.entries.append(entry)
        if event is not None:
            self._logged(event)

    @abstractmethod
    def _logged(self, event: Event) -> None:
        """Called with each event, once its entry is written."""

    def _without_double_possessives(self, written: Iterable[Part]) -> Iterator[Part]:
        """Drops the "'s" after a name that has one already, such as "St Brigid's"."""
        owner = None
        for part in written:
            if owner and part.text.startswith("'s "):
                ending = possessive_ending(self.campaign.anyone(owner).name)
                yield replace(part, text=ending + part.text.removeprefix("'s"))
            else:
                yield part
            owner = part.who

    def _with_warnings(self, written: Iterable[Part]) -> Iterator[Part]:
        """Puts each waiting warning after the first mention of its creature."""
        for part in written:
            yield part
            if part.who in self.warnings:
                yield from parts(aside(bad(self.warnings.pop(part.who))))

    def offer(
        self, label: str, call: Call, instead_of: int = 0, page: str = "", here: bool = False
    ) -> int:
        """Puts a one-click call beside the last entry, and returns the offer's id.

        With `here`, it is open only while the group is in its present room or hex.
        """
        last = self.entries[-1]
        party = self.campaign.party
        place = party.place if here else None
        offer = Offer(self.new_id(), label, call, instead_of, party.id, page, place)
        self.entries[-1] = replace(last, offers=(*last.offers, offer))
        return offer.id

    def tie_offers_to(self, cause: int) -> None:
        """Records that the offers beside the last entry came of that page's coming due."""
        last = self.entries[-1]
        offers = tuple(replace(each, cause=cause) for each in last.offers)
        self.entries[-1] = replace(last, offers=offers)

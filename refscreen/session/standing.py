"""The reading side of a session: the campaign as it stands, its log, and its history."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.content import settings
from refscreen.engine.game import Game
from refscreen.engine.offers import OfferCheck
from refscreen.games import catalogue
from refscreen.model.campaign import Campaign
from refscreen.model.log import Entry, Offer, Reading, open_offers
from refscreen.model.outcome import Outcome
from refscreen.player.curtain import Showing
from refscreen.session.change import WORLD, Aspect
from refscreen.session.game_maker import GameMaker
from refscreen.storage.by_step import ByStep
from refscreen.storage.campaign_file import CampaignFile, State

if TYPE_CHECKING:
    from refscreen.session.amending import Amendable, Finder

RECENT_ENTRIES = 600


class Standing:
    """An open campaign at the last step that stands. `Session` adds the ways to change it.

    What is read from the file, or worked out from it, is kept until the campaign moves.
    """

    def __init__(self, file: CampaignFile) -> None:
        self.file = file
        if (game_id := file.game_id()) in catalogue.GAMES:
            # Its states are then known, and reading them imports no other game.
            catalogue.load(game_id)
        self._state = file.load()
        if self.campaign.header.game not in catalogue.GAMES:
            raise Refused(f"{file.path.name} plays a game that this refscreen does not know.")
        self.game_maker = GameMaker()
        changed = self.campaign.house_rules.changed
        if changed and (problem := settings.flaw(self.game.settings, changed)):
            raise Refused(f"{file.path.name} needs a newer refscreen: {problem}.")
        self._whole_log = ByStep(file.log_between)
        self._readings = ByStep(file.readings_between)

    @property
    def campaign(self) -> Campaign:
        return self._state.campaign

    @property
    def game(self) -> Game:
        """The game on the campaign's ruleset. It is another object after that has changed."""
        return self.game_maker.game_of(self.campaign)

    @property
    def head(self) -> int:
        """The number of the last step that stands."""
        return self._state.head

    @cached_property
    def log(self) -> list[Entry]:
        """The latest entries."""
        return self.file.log(self._state.head, RECENT_ENTRIES)

    @property
    def last_step(self) -> int:
        """The number of the last step in the history, even if it is undone."""
        return self._state.last

    @property
    def whole_log(self) -> list[Entry]:
        return self._whole_log.up_to(self.head)

    def read_log_on(self, steps: int) -> list[Entry]:
        """The start of the whole log, after reading so many more steps of it."""
        return self._whole_log.read_on(self.head, steps)

    @property
    def readings(self) -> list[Reading]:
        return self._readings.up_to(self.head)

    @cached_property
    def _untaken(self) -> dict[int, Offer]:
        """The offers among the latest entries that have not been taken up, by id."""
        return open_offers(self.log)

    def open_offer(self, key: int) -> Offer | None:
        """The offer with that id, if it can be taken now."""
        offer = self._untaken.get(key)
        return offer if offer and self._offer_check.can_take(offer) else None

    @cached_property
    def _offer_check(self) -> OfferCheck:
        return OfferCheck(self.game, self.campaign)

    @property
    def offers(self) -> dict[int, Offer]:
        """The offers in the log that can be taken now, by id."""
        return {key: each for key, each in self._untaken.items() if self.open_offer(key)}

    def amendable(self) -> "Amendable":
        """The step whose dice can be corrected. Refuses, with the reason, if there is none."""
        return self._amendable_finder.find(self.game, self.head)

    @cached_property
    def _amendable_finder(self) -> "Finder":
        from refscreen.session.amending import Finder

        return Finder(self.file)

    def log_up_to(self, step: int) -> list[Entry]:
        """The latest entries, without those of the steps after that one."""
        if step == self.head:
            return self.log
        later = self.file.count_entries(step, self.head)
        return self.log[: max(0, len(self.log) - later)]

    def whole_log_up_to(self, step: int) -> list[Entry]:
        """The whole log, without the entries of the steps after that one."""
        log = self.whole_log
        return log[: len(log) - self.file.count_entries(min(step, self.head), self.head)]

    def whole(self) -> Outcome:
        """The campaign with all its log, readings and pictures, but without its history."""
        campaign = self.campaign
        log = tuple(self.whole_log)
        names = sorted(campaign.pictures())
        pictures = {name: data for name in names if (data := self.file.picture(name))}
        return Outcome(campaign, log, tuple(self.readings), pictures)

    def last_sitting(self) -> list[Entry]:
        """What was logged since play last resumed after a long break."""
        return self.file.last_sitting(self._state.head)

    @cached_property
    def live(self) -> Showing:
        """What the players would see with no blank or hold."""
        # Imported here, since most commands show the players nothing.
        from refscreen.player.gate import publish_screen, underlay_of

        view = publish_screen(self.game, self.campaign, self.log, lambda: self.whole_log)
        return Showing(view, self.campaign.map.backdrop, underlay_of(self.campaign))

    def live_with_log(self) -> Showing:
        """The same, with the end of the players' log, as the command line prints it."""
        from refscreen.player.gate import LINES_TOLD, publish_log

        told = publish_log(self.game, self.campaign, self.log, LINES_TOLD)
        return replace(self.live, log=tuple(each.line for each in told))

    @property
    def undo_title(self) -> str:
        return self.file.title(self._state.head)

    @property
    def redo_title(self) -> str:
        return self.file.title(self.head + 1) if self.head < self.last_step else ""

    def _moved(self, state: State, shared: int | None = None) -> None:
        """Takes a new state, and forgets what was worked out from the old one.

        `shared` is the last step that is as it was, if later ones have been replaced.
        """
        self._state = state
        if shared is not None:
            self._whole_log.forget_after(shared)
            self._readings.forget_after(shared)
        for cached in ("log", "_untaken", "_offer_check", "live"):
            vars(self).pop(cached, None)

    def _played_on(
        self, state: State, shared: int, added: Sequence[Entry], changed: Aspect
    ) -> None:
        """Takes a state whose log has lost nothing, and keeps what its new steps leave true."""
        log = self._log_in_memory()
        untaken = vars(self).get("_untaken")
        live = vars(self).get("live")
        self._moved(state, shared)
        if log is None:
            return
        longer = [*log, *added]
        self.log = longer[-RECENT_ENTRIES:]
        dropped = longer[:-RECENT_ENTRIES]
        if untaken is not None and not any(each.took for each in added):
            untaken.update((offer.id, offer) for each in added for offer in each.offers)
            for offer in (offer for each in dropped for offer in each.offers):
                untaken.pop(offer.id, None)
            self._untaken = untaken
        is_heard = any(each.public for each in (*added, *dropped))
        is_seen = changed & (WORLD | Aspect.SCREEN | Aspect.PAGES)
        # A still scene also reads the campaign's name and the whole log.
        if live and not (is_heard or is_seen or self.campaign.screen.interlude):
            self.live = live

    def _stepped(self, state: State) -> None:
        """Takes a state that has only undone or redone steps, and reads only the new entries."""
        log = self._log_in_memory()
        old_head = self.head
        self._moved(state)
        if log is None:
            return
        # If the file cannot be read just now, whoever next asks for the log is told so.
        with suppress(Refused):
            if state.head < old_head:
                undone = self.file.count_entries(state.head, old_head)
                kept = log[: max(0, len(log) - undone)]
                earlier = self.file.log(state.head, RECENT_ENTRIES - len(kept), skip=len(kept))
                self.log = [*earlier, *kept]
            else:
                redone = self.file.count_entries(old_head, state.head)
                later = self.file.log(state.head, min(redone, RECENT_ENTRIES))
                self.log = [*log, *later][-RECENT_ENTRIES:]

    def _log_in_memory(self) -> list[Entry] | None:
        """The latest entries if they have been read already. It never touches the file."""
        log: list[Entry] | None = vars(self).get("log")
        return log

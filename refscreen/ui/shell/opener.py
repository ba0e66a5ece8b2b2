"""Opens, makes, copies and restores campaigns for the window, and deals with their files."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from refscreen.base import folders
from refscreen.base.phrases import listed
from refscreen.games.catalogue import DEFAULT, GAMES
from refscreen.journal.vault.names import file_stem
from refscreen.session import campaigns, recent
from refscreen.session.drafts import drafts_for
from refscreen.session.session import Session
from refscreen.storage import opening, readying, rivals
from refscreen.storage.backups import listing, restoring, taking
from refscreen.storage.backups.listing import Backup
from refscreen.storage.campaign_file import CampaignFile, Diverged
from refscreen.storage.database import WAY_OUT
from refscreen.ui.failures import failure
from refscreen.ui.file_watcher import COPY_FOLLOWED
from refscreen.ui.shell.host import Host
from refscreen.ui.shell.restore import RestoreDialog
from refscreen.ui.shell.two_copies import OfferedCopy, TwoCopiesDialog
from refscreen.ui.widgets.drafting import drafts_of
from refscreen.ui.widgets.files import choose_file
from refscreen.ui.widgets.pauses import after_typing

_FILES = f"Campaigns (*{campaigns.SUFFIX} *{listing.SUFFIX})"


class Opener:
    """Makes, opens and restores campaigns for the window.

    Whatever fails here is said in the window, which stays as it was.
    """

    def __init__(self, window: Host) -> None:
        self._window = window

    def _attempt(self, work: Callable[[], object]) -> None:
        if problem := failure(work):
            self._window.say(problem)

    def _open(self, path: Path, with_recap: bool = False) -> None:
        session = Session.open(path, attended=True)
        workspace = self._window.play(session)
        recent.remember(session.file.path)
        self._window.say(session.file.why_read_only or "")
        if not self._offer_choice(session.file) and with_recap:
            workspace.recap.show_last_time(session.file.is_after_a_break())

    # Making one

    def new_campaign(self, game: str) -> None:
        """Starts a campaign. If the game has saved house rules, it first asks which to play by."""
        # Imported here, since most runs start no campaign.
        from refscreen.session import rule_sets
        from refscreen.ui.house_rules.sets import StartDialog

        def start(rule_set: str | None) -> None:
            beginning = campaigns.beginning(game, rule_set=rule_set)
            self._create(GAMES[game].title, partial(campaigns.create, start=beginning))

        if rule_sets.names(game):
            StartDialog(self._window, GAMES[game], start).open()
        else:
            self._attempt(partial(start, None))

    def open_sample(self, game: str = DEFAULT) -> None:
        self._create(f"{GAMES[game].title} sample", partial(campaigns.create_sample, game_id=game))

    def start_adventure(self) -> None:
        """Starts a campaign of the adventure that comes with the program, at its first page."""
        # Imported here, since most runs read no adventure.
        from refscreen.session import shipped

        def create_and_open() -> None:
            start = shipped.beginning()
            path = campaigns.new_path(start.campaign.header.title)
            campaigns.create(path, start)
            self._open(path)
            if workspace := self._window.workspace:
                workspace.first_page = min(start.campaign.pages)

        self._attempt(create_and_open)

    def _create(self, title: str, make: Callable[[Path], None]) -> None:
        def create_and_open() -> None:
            path = campaigns.new_path(title)
            make(path)
            self._open(path)

        self._attempt(create_and_open)

    # Opening one

    def browse(self) -> None:
        folder = folders.campaigns()
        choose_file(self._window, "Open a campaign", _FILES, self.open_campaign, folder=folder)

    def open_campaign(self, path: Path) -> None:
        """Opens the file, or offers its backups if it cannot. A backup opens as a new campaign."""
        workspace = self._window.workspace
        if backup := listing.at(path):
            self._attempt(partial(self._restore, backup))
        elif workspace and self._window.broadcast.campaign_path == opening.real(path):
            workspace.desk.watcher.take_in_outside_change(again=True)
        elif problem := failure(partial(self._open, path, with_recap=True)):
            self._window.say(problem)
            self._attempt(partial(self._offer_instead, path, problem))

    def _offer_instead(self, path: Path, problem: str) -> None:
        readying.keep_what_can_be_read(path)
        if offers := restoring.described(path):
            self._window.say("")
            RestoreDialog(self._window, offers, self._restore, problem).open()

    def offer_backups(self, path: Path) -> None:
        RestoreDialog(self._window, restoring.described(path), self._restore).open()

    def _restore(self, backup: Backup) -> None:
        path, missing = campaigns.restore(backup)
        self._open(path)
        self._name_what_is_missing(missing)

    def _name_what_is_missing(self, missing: tuple[str, ...]) -> None:
        if missing:
            self._window.say(f"This copy lacks {listed(missing)}.")

    # Saving a copy

    def save_copy(self) -> None:
        """Writes a copy. Play goes on in the present file."""
        self._choose_a_copy("Save a copy", self._keep_copy)

    def play_in_a_copy(self) -> None:
        """Writes a copy and opens it, which is the way out of a file that cannot be saved."""
        self._choose_a_copy("Play on in a copy", self._play_in_copy)

    def _choose_a_copy(self, heading: str, write: Callable[[Path], None]) -> None:
        session = self._window.session
        if session is None:
            return
        title = session.campaign.header.title or session.file.path.stem
        choose_file(
            self._window,
            heading,
            f"Campaigns (*{campaigns.SUFFIX})",
            lambda path: self._attempt(partial(write, path)),
            campaigns.unused_name(f"{file_stem(title)} copy"),
            folders.campaigns(),
        )

    def _keep_copy(self, path: Path) -> None:
        workspace = self._window.workspace
        session = self._window.session
        if workspace and session:
            workspace.desk.flushing.emit()
            missing = session.save_copy(path)
            saved = f"The copy is saved as {path.name}."
            present = session.file.path.name
            if session.lost or session.file.why_read_only:
                self._window.say(f"{saved} You still cannot play in {present}.{WAY_OUT}")
            else:
                self._window.tell(f"{saved} You are still playing in {present}.")
            self._name_what_is_missing(missing)

    def _play_in_copy(self, path: Path) -> None:
        workspace = self._window.workspace
        session = self._window.session
        if workspace and session:
            workspace.desk.flushing.emit()
            missing = session.save_copy(path)
            seed = workspace.desk.campaign.header.seed
            drafts_of(workspace.desk).copy_to(drafts_for(path, seed))
            left = session.file.path
            self._open(path)
            self._window.tell(
                f"You are now playing in the copy, {path.name}, and no longer in {left.name}."
            )
            self._name_what_is_missing(missing)

    # When the file goes wrong

    def deal_with_the_file(self) -> None:
        """Tells the referee what has become of a lost file, or drops the question once it is back.

        While the file is lost, the session refuses every action.
        """
        session = self._window.session
        asking = self._window.findChild(TwoCopiesDialog)
        if session is None or session.lost is None:
            if asking:
                asking.reject()
        elif problem := session.custody.problem:
            self._window.say(f"{session.file.path.name} has gone wrong. {problem}{WAY_OUT}")
        elif not isinstance(session.lost, Diverged):
            self._window.say(f"{session.lost} What is on screen is in a backup.{WAY_OUT}")
        elif not asking:
            after_typing(self._window, self.choose_between_copies)

    @property
    def has_two_copies(self) -> bool:
        session = self._window.session
        if session is None:
            return False
        return isinstance(session.lost, Diverged) or rivals.rival_of(session.file) is not None

    def choose_between_copies(self) -> None:
        session = self._window.session
        if session and self.has_two_copies and not self._window.findChild(TwoCopiesDialog):
            self._attempt(partial(self._settle, session.file.path))

    def _settle(self, path: Path) -> None:
        with closing(opening.open_to_read(path)) as arrived:
            # What is described must be kept, even if yet another copy comes meanwhile.
            taking.take(arrived)
            asked = self._offer_choice(arrived)
        if not asked:
            # It has everything after all, in an older format.
            self._window.show_welcome()
            self.open_campaign(path)
            self._window.tell(COPY_FOLLOWED)

    def _offer_choice(self, file: CampaignFile) -> bool:
        """Asks which copy to play on in, if this computer has play that the file lacks."""
        rival = rivals.rival_of(file)
        if rival is None:
            return False
        in_file, here = rivals.compared(file, rival)
        choose = partial(self._choose, file.path, in_file.tip, rival)
        self._window.say("")
        TwoCopiesDialog(
            self._window,
            file.path.stem,
            OfferedCopy("What this computer had", here, partial(choose, rivals.take_rival)),
            OfferedCopy("What is in the file now", in_file, partial(choose, rivals.keep_file)),
        ).open()
        return True

    def _choose(
        self, path: Path, described: int, rival: Backup, settle: Callable[[Path, Backup], None]
    ) -> None:
        """Settles which copy is played on, and opens it.

        If the file is no longer the one that was described, opening it asks again.
        """
        # Closed first, or the open session would take the choice for another sync.
        self._window.show_welcome()
        with closing(opening.open_to_read(path)) as file:
            is_as_described = file.load().tip == described
        if is_as_described:
            settle(path, rival)
        self.open_campaign(path)

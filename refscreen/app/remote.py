"""Performs the commands of `refscreen do`, and keeps the running window in step with them."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from refscreen.base import door, output
from refscreen.base.errors import Refused
from refscreen.engine.action import AnyAction
from refscreen.engine.text.commands import Command, call_of, find_action
from refscreen.model.call import Call
from refscreen.player.curtain import Order
from refscreen.player.show.cueing import Cueing
from refscreen.session import chronicle, own_commands
from refscreen.session.session import Session

ANSWER_SECONDS = 3.0
_NUDGE_SECONDS = 0.2


class Remote:
    """Performs commands on one campaign from outside the window.

    The campaign is opened only when it is needed, so that blank and hold never wait for it.
    """

    def __init__(self, open_session: Callable[[], Session]) -> None:
        self._open_session = open_session
        self.session: Session | None = None

    def perform(self, command: Command) -> None:
        """Performs a command, and prints what it logged."""
        asked = own_commands.read(command)
        if asked is Order.BLANK:
            self._lower("blank", command)
        elif asked is Order.HOLD:
            self._lower("hold", command)
        elif isinstance(asked, Order):
            self._lift(command)
        elif isinstance(asked, Cueing):
            _direct(asked)
        else:
            output.say(self._write(command))

    def close(self) -> None:
        """Closes the campaign, and tells the window to look. A busy one sees the change itself."""
        if self.session:
            self.session.close()
            with suppress(door.NoAnswer):
                door.knock(door.LookAgain(), _NUDGE_SECONDS)

    def _opened(self) -> Session:
        self.session = self.session or self._open_session()
        return self.session

    def _write(self, command: Command) -> list[str]:
        """Performs a command on the campaign's file, and returns the lines that it logged."""
        session = self._opened()
        if _imports_a_site(find_action(session.game, command.words)):
            entries = session.perform(_with_picture(session, command))
        else:
            entries = session.obey(command)
        return list(chronicle.log_lines(session.campaign, entries))

    def _lower(self, cover: door.Cover, command: Command) -> None:
        """Covers whatever is on the air, and then the campaign that was named."""
        follows_play = cover == "hold" and self.session is not None
        try:
            on_air = door.knock(door.Lower(cover, follows_play), ANSWER_SECONDS)
        except door.NoAnswer as silence:
            with suppress(Refused):
                self._write(command)
            raise Refused(f"{silence} The player screen may still be live.") from None
        if on_air is None:
            output.say(self._write(command))
            return
        output.say([f"The player screen is {on_air.state}."])
        try:
            self._write(command)
            # The window saves too, and must have finished before the next command.
            door.knock(door.LookAgain(), ANSWER_SECONDS)
        except Refused as refusal:
            output.warn([str(refusal)])

    def _lift(self, command: Command) -> None:
        """Uncovers only the campaign that was named."""
        lines = self._write(command)
        path = self._opened().file.path
        on_air = door.knock(door.LookAgain(), ANSWER_SECONDS)
        if on_air and not _is_showing(on_air, path):
            lines = [f"{path.stem} is not on the air. The player screen stays {on_air.state}."]
        output.say(lines)


def _direct(order: Cueing) -> None:
    """Has the running window carry out an order, on whichever campaign is on the air."""
    on_air = door.knock(door.Direct(order), ANSWER_SECONDS)
    if on_air is None:
        raise Refused(own_commands.NOT_ON_AIR)
    if on_air.is_refused:
        raise Refused(on_air.said)
    output.say([on_air.said])


def _imports_a_site(action: AnyAction | None) -> bool:
    if action is None or action.menu != "Sites":
        return False
    from refscreen.actions.sites.importing import import_site

    return action is import_site


def _with_picture(session: Session, command: Command) -> Call:
    """The call that imports a site, with any picture made fit to store."""
    from refscreen.actions.sites.importing import plan_of, with_plan

    call = call_of(session.game, session.campaign, command.words)
    if not plan_of(call).picture:
        return call
    # Imported here, since no other command needs Qt.
    from refscreen.ui.plan_pictures import with_fitted_picture

    return with_plan(call, with_fitted_picture(plan_of(call)))


def _is_showing(on_air: door.OnAir, path: Path) -> bool:
    """Whether the window has this campaign open."""
    with suppress(OSError):
        return on_air.campaign is not None and path.samefile(os.fsdecode(on_air.campaign))
    return False

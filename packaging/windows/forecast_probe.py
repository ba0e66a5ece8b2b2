"""Run by the installed Refscreen.exe: asks for a forecast as the Odds tab does."""

import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from refscreen.games.dead_are_coming.odds.forecast import arena
from refscreen.session.session import Session
from refscreen.ui.games.dead_are_coming.forecaster import Forecaster

application = QCoreApplication()
session = Session.open(Path(sys.argv[1]))
forecaster = Forecaster(application)
forecaster.changed.connect(application.quit)
forecaster.follow(arena(session.game, session.campaign, None))
application.exec()
Path(sys.argv[2]).write_text(forecaster.problem or repr(forecaster.forecast), "utf-8")
forecaster.stop()

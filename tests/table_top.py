"""Plays a campaign in memory through its typed commands."""

import json
from functools import cache

from refscreen.app import report
from refscreen.engine.context import scratch
from refscreen.engine.text.commands import call_of, read_command, read_typed_face
from refscreen.session import campaigns, chronicle, recaps
from refscreen.session.session import Session
from refscreen.storage.campaign_file import CampaignFile

beginning = cache(campaigns.beginning)


def listed_actions(game):
    """Those of a game's modules. It may be the game's class."""
    return [action for module in game.modules for action in module.all_actions()]


class Table:
    def __init__(self, game="the-dead-are-coming", seed=1, attended=False):
        self.session = Session(CampaignFile.in_memory(beginning(game, seed)), attended)
        self.said = ""
        self.offered = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.session.close()

    @property
    def campaign(self):
        return self.session.campaign

    def do(self, *lines):
        for line in lines:
            entries = self.session.obey(read_command(line))
            self.said = "\n".join(chronicle.log_lines(self.campaign, entries))
            self.offered = "\n".join(each.label for entry in entries for each in entry.offers)
        return self.said

    def perform(self, call, faces=""):
        entries = self.session.perform(call, tuple(map(read_typed_face, faces.split())))
        self.said = "\n".join(chronicle.log_lines(self.campaign, entries))
        return self.said

    def __getitem__(self, name):
        return next(each for each in self.campaign.everyone() if each.name == name)

    def call(self, line):
        """The call that a command spells."""
        return call_of(self.session.game, self.campaign, read_command(line).words)

    def odds(self, line):
        ctx = scratch(self.session.game, self.campaign)
        asked = self.session.game.actions["odds"].arguments(self.call(f"odds {line}"), ctx)
        return self.session.game.odds_of(self.campaign, asked["command"])

    def state(self):
        return report.state(self.session.game, self.campaign, self.session.log)

    def players(self):
        return json.dumps(report.players(self.session.showing()), ensure_ascii=False)

    def recap(self):
        """The players' recap of the last evening."""
        played = (self.session.game, self.campaign, self.session.log_as_seen)
        return recaps.for_players(*played, recaps.last_played(*played))

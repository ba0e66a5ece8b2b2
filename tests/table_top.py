"""Plays a campaign in memory through its typed commands."""

import json
from functools import cache

from refscreen.app import report
from refscreen.engine.commands import read_command
from refscreen.session import campaigns, chronicle
from refscreen.session.session import Session
from refscreen.storage.campaign_file import CampaignFile

beginning = cache(campaigns.beginning)


class Table:
    def __init__(self, game="the-dead-are-coming", seed=1, attended=False):
        self.session = Session(CampaignFile.in_memory(beginning(game, seed)), attended)
        self.said = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.session.close()

    @property
    def campaign(self):
        return self.session.campaign

    def do(self, *lines):
        for line in lines:
            entries = self.session.perform(read_command(line))
            self.said = "\n".join(chronicle.log_lines(self.campaign, entries))
        return self.said

    def __getitem__(self, name):
        return next(each for each in self.campaign.everyone() if each.name == name)

    def state(self):
        return report.state(self.session.game, self.campaign, self.session.log)

    def players(self):
        return json.dumps(report.players(self.session.player_view()), ensure_ascii=False)

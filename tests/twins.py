"""Plays the same commands on two campaigns, and compares what reaches the players."""

from player_outputs import map_picture, outputs, sheet_pages
from viewer import Viewer

from refscreen.base.errors import Refused
from refscreen.engine.text.commands import read_command
from refscreen.model import sight
from refscreen.player.gate import publish_wait


class Twin:
    """A table with real dice, which notes what the players are asked to roll."""

    def __init__(self, table, lines):
        self.table = table
        self.session = table.session
        table.do("dice program")
        for line in lines:
            self._played(read_command(line))
        table.do("dice table")
        self.viewer = Viewer(self.session)

    def play(self, command):
        """What reaches the players, from the command until the turn is in plain sight again."""
        known = len(self.session.whole_log)
        asked = self._played(command)
        if asked is None:
            return None
        session = self.session
        fresh = session.whole_log[known:]
        heard = {"asked": asked, "on the air": self._watched()}
        return heard | outputs(session.game, session.campaign, session.whole_log, fresh)

    def _watched(self):
        """What the screens are sent and when, for so short a time that cues are left to come."""
        viewer = self.viewer
        began = viewer.now
        viewer.watch(900)
        seen = [(at - began, air) for at, air in viewer.seen]
        viewer.forget()
        return seen, viewer.show.sleeps_ms

    def _played(self, command):
        """What the players were asked to roll, or None if the command was refused."""
        try:
            asked = self._through(command)
        except Refused:
            self.session.cancel()
            return None
        while self._is_a_hidden_turn():
            asked += self._through(read_command("next"))
        return asked

    def _through(self, command):
        asked = []
        self.session.obey(command)
        while pending := self.session.pending:
            requests = pending.prompt.requests
            if requests:
                asked.append(
                    [(request.dice, request.by_player and request.who) for request in requests]
                )
                campaign = pending.so_far.campaign
                entries = pending.so_far.entries
                asked.append(publish_wait(self.session.game, campaign, pending.prompt, entries))
                self.session.answer([""] * len(requests))
            else:
                self.session.decide(*pending.prompt.decision.default)
        return asked

    def _is_a_hidden_turn(self):
        campaign = self.session.campaign
        acting = campaign.rows().get(campaign.fight_here.active, [])
        seen = (each for each in campaign.here() if each.shown and campaign.belongs_in_fight(each))
        able = [each for each in seen if self.session.game.can_act(each)]
        hidden = any(not each.shown for each in acting)
        return hidden and bool(able) and not any(each in able for each in acting)

    def on_paper(self):
        game = self.session.game
        campaign = self.session.campaign
        followed = campaign.focused_on(sight.followed(campaign).id)
        party = [each.id for each in followed.living_party() if each.shown and not each.alias]
        return sheet_pages(game, campaign, party), map_picture(game, campaign)


def assert_alike(one, other, command):
    ours = one.play(command)
    theirs = other.play(command)
    assert (ours is None) == (theirs is None), command
    for name in ours or ():
        assert ours[name] == theirs[name], (name, command, *parting(ours[name], theirs[name]))
    return ours


def parting(ours, theirs):
    """The two, as they are printed around their first difference."""
    printed = (repr(ours), repr(theirs))
    pairs = enumerate(zip(*printed, strict=False))
    at = next((at for at, (one, other) in pairs if one != other), 0)
    return [each[max(0, at - 200) : at + 200] for each in printed]

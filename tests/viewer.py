"""Watches a session's show on a clock that moves only when it is told to."""


class Viewer:
    def __init__(self, session):
        self.now = 0
        self.show = session.put_on_air(lambda: self.now)
        self.seen = [(0, self.show.on_air)]
        """Each thing that has been on the air, and since when."""
        session.listeners.append(lambda change: self._look())

    @property
    def air(self):
        return self.show.on_air

    def _look(self):
        if self.air != self.seen[-1][1]:
            self.seen.append((self.now, self.air))

    def watch(self, milliseconds=600_000):
        """Lets time pass, and wakes the show whenever it asks."""
        end = self.now + milliseconds
        while (sleep := self.show.sleeps_ms) is not None and self.now + sleep <= end:
            self.now += sleep
            self.show.wake()
            self._look()
        self.now = end

    def cues(self):
        """Those that have entered the band, in order."""
        return list({air.serial: air.cue for _, air in self.seen if air.cue}.values())

    def forget(self):
        self.seen = [(self.now, self.air)]

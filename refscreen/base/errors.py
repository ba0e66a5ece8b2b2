"""The one exception that means "tell the referee"."""


class Refused(Exception):
    """A request that cannot be met. Its text is one plain sentence, and nothing has changed."""


class CalledOff(Exception):
    """The referee, when asked, chose not to go on. Nothing changes, and the log has the message."""

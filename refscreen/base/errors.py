"""The one exception that means "tell the referee"."""


class Refused(Exception):
    """A request that cannot be met. Its text is one plain sentence, and nothing has changed."""

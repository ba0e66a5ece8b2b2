"""A referee's screen for zombie survival tabletop games."""

__version__ = "0.2.0"

"""A referee's screen for zombie survival tabletop games."""

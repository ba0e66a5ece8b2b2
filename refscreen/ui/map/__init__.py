"""The hex map: how it is drawn for both windows, and the referee's panel."""

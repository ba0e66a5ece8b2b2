"""The initiative tracker, which between fights is the roster."""

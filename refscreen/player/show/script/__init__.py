"""Decides what the audience is told of what happens, from public events."""

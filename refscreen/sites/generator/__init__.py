"""Turns a kind of building and a seed into a blueprint."""

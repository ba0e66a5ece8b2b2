"""Reads the stat blocks of The Dead Are Coming and its relatives from text."""

"""Finds roll tables in other programs' files, and in pasted text."""

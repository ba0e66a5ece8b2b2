"""Fights, attacks and specials, and bringing foes in."""

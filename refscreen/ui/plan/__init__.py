"""Paints floor plans: for the referee, for the players and on paper."""

"""Travelling over the map, and what its hexes hold."""

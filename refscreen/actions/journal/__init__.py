"""The journal's actions: pages, factions, places, handouts, rulings and the agenda."""

"""Time passing: dawns, weather, rests and encounters."""

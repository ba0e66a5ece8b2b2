"""One package for each game, and the Fear Test that they share."""

"""Makes the still scenes of the players' screen from what is public."""

"""What the players may see."""

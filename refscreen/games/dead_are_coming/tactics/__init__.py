"""Where each creature stands in a fight, and what it has done with its round."""

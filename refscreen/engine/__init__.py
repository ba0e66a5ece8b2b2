"""Actions, the commands that name them, and the turn in which their rules run."""

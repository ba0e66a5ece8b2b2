"""Actions and rules that games share."""

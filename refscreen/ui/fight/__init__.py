"""The referee's view of a fight outdoors."""

"""The dockable panels of the referee's window."""

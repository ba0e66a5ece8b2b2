"""Directs the second screen: what is shown, in what words, in what order and for how long."""

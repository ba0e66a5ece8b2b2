"""The players' screen. It draws a PlayerView, and can reach nothing else of the campaign."""

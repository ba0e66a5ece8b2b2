"""Open campaigns: making, playing and recounting them."""

"""Makes regions, and finds routes across them."""

"""Floor plans without Qt: their geometry, their generator, and what is drawn of them."""

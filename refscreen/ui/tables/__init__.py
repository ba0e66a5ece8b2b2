"""The random tables: rolling on them, importing them and editing them."""

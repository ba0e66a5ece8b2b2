"""Readers for floor plans and numbered keys. `reading` tells them apart."""

"""Exact chances, and forecasts of fights and supplies."""

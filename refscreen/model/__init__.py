"""The campaign as frozen data."""

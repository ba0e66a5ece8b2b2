"""Survivors, followers, bands and their leaders."""

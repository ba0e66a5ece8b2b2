"""Brings an adventure into a campaign."""

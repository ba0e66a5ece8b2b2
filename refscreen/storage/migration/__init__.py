"""Brings what a released version saved up to the present format.

The modules named for a format work on plain JSON, and never import today's records.
"""

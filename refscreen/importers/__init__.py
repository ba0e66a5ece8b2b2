"""Readers for other programs' files, one module a format."""

"""Readers for other programs' files: tables, and Text Mapper maps."""

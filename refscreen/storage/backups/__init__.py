"""Copies of a campaign, kept in the data folder and thinned as they age.

A backup is a short list of pieces, which it shares with the campaign's other backups. The steps
since the last backup lie beside them, one a file.
"""

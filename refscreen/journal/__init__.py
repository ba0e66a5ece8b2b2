"""The journal's text: its links and its Markdown. Nothing here knows a game or the log."""

"""The text commands: one front end that makes calls, for Ctrl+K, scripts and scenarios."""

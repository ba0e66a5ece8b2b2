"""The `refscreen` command, and what it prints."""

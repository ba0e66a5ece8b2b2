"""Adventures as files: what they hold, and how they are packed, written, read and checked."""

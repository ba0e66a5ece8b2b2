"""The journal as a folder of Markdown notes, which Obsidian calls a vault."""

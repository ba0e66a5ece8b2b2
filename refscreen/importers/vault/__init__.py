"""Reads a Markdown file, or a folder of them such as Obsidian keeps."""

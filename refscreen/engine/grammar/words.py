"""Cuts a typed line into words."""

import shlex

from refscreen.base.errors import Refused


def split(line: str) -> list[str]:
    """Cuts a line into words. Only double quotes group them, so an apostrophe is a letter."""
    if line != line.encode(errors="replace").decode():
        raise Refused("The command holds bytes that are not text.")
    lexer = shlex.shlex(line.replace("“", '"').replace("”", '"'), posix=True)
    lexer.quotes = '"'
    lexer.escape = ""
    lexer.commenters = ""
    lexer.whitespace_split = True
    try:
        return list(lexer)
    except ValueError as error:
        raise Refused("A double quote is opened and never closed.") from error


def typed(word: str) -> str:
    """A word as it must be typed."""
    return f'"{word}"' if " " in word else word

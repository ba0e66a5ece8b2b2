"""The one exception that means "tell the referee"."""

from collections.abc import Iterable


class Refused(Exception):
    """A request that cannot be met. Its text is one plain sentence, and nothing has changed."""


def listed(words: Iterable[str], joiner: str = "and", most: int = 12) -> str:
    """Words as a sentence lists them: "a, b and c"."""
    items = list(words)
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def quoted(text: str) -> str:
    """What the referee typed, made short enough to repeat in a one-line message."""
    line = " ".join(text.split())
    return f'"{line[:60]}…"' if len(line) > 60 else f'"{line}"'

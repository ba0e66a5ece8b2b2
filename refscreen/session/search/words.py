"""Matches typed words against text, whatever their case and accents, and cuts snippets."""

import re
import unicodedata
from collections.abc import Sequence

_ACCENTS = re.compile("[\u0300-\u036f]")
_NOT_SOUGHT = re.compile(r'["“”@]|\[\[|\]\]')
_BEFORE = 30
_LONGEST_SNIPPET = 110


def folded(text: str) -> str:
    """A text as it is searched: in lower case, with no accents, and with plain apostrophes."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", text))
    return bare.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")


class Query:
    """What the referee typed. A text matches if each word of it starts a word of the text."""

    def __init__(self, typed: str, mid_word: bool = False) -> None:
        """With `mid_word`, a typed word may be anywhere in a word of the text."""
        self.words = folded(_NOT_SOUGHT.sub(" ", typed)).split()
        self.phrase = " ".join(self.words)
        # Looking behind after the word, not before it, lets `re` scan for the word quickly.
        escaped = map(re.escape, dict.fromkeys(self.words))
        patterns = (word if mid_word else f"{word}(?<![a-z]{word})" for word in escaped)
        self._patterns = [re.compile(each) for each in patterns]

    def is_in(self, text: str) -> bool:
        """Whether a folded text matches."""
        return all(pattern.search(text) for pattern in self._patterns)

    def places_in(self, texts: Sequence[str]) -> Sequence[int]:
        """The places of the folded texts that match."""
        places: Sequence[int] = range(len(texts))
        for pattern in self._patterns:
            has_word = pattern.search
            places = [at for at in places if has_word(texts[at])]
        return places

    def first_in(self, text: str) -> int | None:
        """Where the first of the words is, in a text that is not folded."""
        searched = folded(text)
        matches = (pattern.search(searched) for pattern in self._patterns)
        return min((match.start() for match in matches if match), default=None)

    def snippet(self, text: str) -> str:
        """A short line of a text: from just before the words, or else from its start."""
        line = " ".join(text.split())
        at = self.first_in(line) or 0
        if at > _BEFORE and len(line) > _LONGEST_SNIPPET - _BEFORE:
            start = line.find(" ", at - _BEFORE, at) + 1 or at
            line = f"…{line[start:]}"
        if len(line) > _LONGEST_SNIPPET:
            return line[:_LONGEST_SNIPPET].rsplit(" ", 1)[0] + "…"
        return line

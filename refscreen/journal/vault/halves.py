"""Keeps a page's public and private texts apart in one note, under two headings.

The public text comes first, so that nothing added at the end of a page is taken for it.
"""

FOR_THE_PLAYERS = "## For the players"
NOT_YET_KNOWN = "## For the players, later"
"""Heads the public text of something that they do not know of. `split` leaves that private."""
FOR_THE_REFEREE = "## For the referee"
_OPENING = f"{FOR_THE_PLAYERS}\n\n"
_DIVIDER = f"\n\n{FOR_THE_REFEREE}\n\n"


def joined(public: str, private: str, heading: str = FOR_THE_PLAYERS) -> str:
    """Both texts as one. A page with no public text needs no headings."""
    return f"{heading}\n\n{public}{_DIVIDER}{private}" if public else private


def split(text: str) -> tuple[str, str] | None:
    """The public and the private text, if the text has both headings."""
    if not text.startswith(_OPENING):
        return None
    public, divider, private = text.removeprefix(_OPENING).partition(_DIVIDER.rstrip())
    if not divider:
        return None
    return public, private.removeprefix("\n").removeprefix("\n")

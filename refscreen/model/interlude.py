"""A scene that the referee has put on the player screen in place of play."""

from typing import Literal

from refscreen.model.record import Record

Subject = Literal["community", "previously", "dead", "title", "break"]


class Interlude(Record, frozen=True):
    """Says only which scene it is. The gate fills it in, by the secrets as they then stand."""

    subject: Subject
    who: int | None = None
    """The community."""
    leaf: int = 0
    """Which screenful is on show. The first follows the last."""
    words: str = ""
    """The referee's, on a title or a break card."""
    ends: int | None = None
    """When its countdown reaches zero, in real seconds since 1970."""
    stood_at: str = ""
    """Where play stood when it was put up. It comes down once that has changed."""

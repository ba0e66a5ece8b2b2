"""Keeps links whole when a page or a person is renamed."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from refscreen.actions.journal import keeping
from refscreen.engine.context import Context
from refscreen.journal import links, public_text
from refscreen.model.campaign import Campaign
from refscreen.model.hexmap import chunk_coords
from refscreen.model.journal import Faction, Page
from refscreen.model.record import Record

R = TypeVar("R", bound=Record)
_PUBLIC_FIELDS = ("public", "description")
_Rewrite = Callable[[str, str], str]
"""Takes a text and the name of its field."""


def relink(ctx: Context, key: int, title: str, before: Campaign) -> None:
    """Gives a new title to every link that led to a page or a person `before` it was renamed.

    In a public text, a link to something secret keeps its words, since the new title may tell.
    """
    titles = links.Titles(before)
    subject = before.pages.get(key) or before.anyone(key)
    has_alias = not isinstance(subject, Page) and bool(subject.alias)
    is_secret = not (has_alias or public_text.is_open(subject))

    def rewrite(text: str, field: str) -> str:
        keep_words = is_secret and field in _PUBLIC_FIELDS
        new = links.rewritten(text, titles, key, title, keep_words)
        if new == text:
            return text
        if not links.can_link_to(title):
            raise keeping.unlinkable(title)
        return keeping.require_fit(new)

    _rewrite_every_text(ctx, rewrite)


def _rewrite_every_text(ctx: Context, rewrite: _Rewrite) -> None:
    campaign = ctx.campaign
    creatures = ("description", "note")
    ctx.change(
        pages={key: _rewritten_page(page, rewrite) for key, page in campaign.pages.items()},
        creatures={
            key: _rewritten(each, creatures, rewrite) for key, each in campaign.creatures.items()
        },
        departed={
            key: _rewritten(each, creatures, rewrite) for key, each in campaign.departed.items()
        },
        plans={key: _rewritten(plan, ("text",), rewrite) for key, plan in campaign.plans.items()},
    )
    noted = {
        at: replace(each, note=rewrite(each.note, "note"))
        for key, chunk in campaign.map.chunks.items()
        if any(each.note for each in chunk)
        for at, each in zip(chunk_coords(key), chunk, strict=True)
        if each.note
    }
    ctx.change(map=campaign.map.with_hexes(noted))


def _rewritten_page(page: Page, rewrite: _Rewrite) -> Page:
    if isinstance(page.about, Faction) and page.about.goal:
        page = replace(page, about=_rewritten(page.about, ("goal",), rewrite))
    return _rewritten(page, ("public", "private"), rewrite)


def _rewritten(record: R, fields: tuple[str, ...], rewrite: _Rewrite) -> R:
    """The record with those texts rewritten. It is the same object if none of them changes."""
    old = {field: getattr(record, field) for field in fields}
    new = {field: rewrite(text, field) for field, text in old.items()}
    return record if new == old else replace(record, **new)

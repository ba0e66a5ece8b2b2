"""Takes Markdown notes into the journal, and gives exported pages their public text back."""

from typing import Annotated

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.base.phrases import counted
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.pages import WhichPage
from refscreen.engine.params.vaults import Notes
from refscreen.journal.vault import halves
from refscreen.journal.vault.contents import Vault
from refscreen.model.campaign import Campaign
from refscreen.model.journal import (
    Page,
)


@action("journal import", "Import notes", "World")
def import_notes(ctx: Context, vault: Annotated[Vault, Notes(label="Path")]) -> None:
    """Adds a Markdown file, or a folder such as Obsidian keeps, as private pages with their links
    and pictures."""
    # Imported here, since most runs import no notes.
    from refscreen.actions.journal import landing

    landing.land(ctx, vault)


def _with_public_text(page: Page) -> Page | None:
    """The page with the text under its heading for the players made public, if it has one."""
    texts = None if page.public else halves.split(page.private)
    return replace(page, public=texts[0], private=texts[1]) if texts else None


def _nothing_to_restore(campaign: Campaign) -> str | None:
    if any(map(_with_public_text, campaign.pages.values())):
        return None
    return "No imported page has text under “For the players”."


@action("journal restore", "Make imported text public again", "World", obstacle=_nothing_to_restore)
def restore_public(
    ctx: Context, page: Annotated[Page | None, WhichPage(label="Title")] = None
) -> None:
    """Moves what an export put under “For the players” back to the public text, on one page or on
    all."""
    chosen = [page] if page else ctx.campaign.pages.values()
    restored = list(filter(None, map(_with_public_text, chosen)))
    if not restored:
        raise Refused("That page has no text under “For the players”, or has public text already.")
    ctx.change(pages={**ctx.campaign.pages, **{each.id: each for each in restored}})
    ctx.log(f"Public text restored on {counted(len(restored), 'page')}.")


ACTIONS = (import_notes, restore_public)

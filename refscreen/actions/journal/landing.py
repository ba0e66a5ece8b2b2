"""Makes pages of a vault's notes."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from refscreen.actions.journal import keeping
from refscreen.base.errors import Refused
from refscreen.base.phrases import counted, listed
from refscreen.engine.context import Context
from refscreen.engine.wording import named
from refscreen.journal.links import Subject, title_key, title_of
from refscreen.journal.vault import references
from refscreen.journal.vault.contents import Vault, VaultNote, too_long
from refscreen.journal.vault.names import told_apart
from refscreen.journal.vault.references import Reference, WikiLink
from refscreen.model.campaign import Campaign
from refscreen.model.journal import (
    LONGEST_PAGE,
    MOST_PAGES,
    About,
    Faction,
    OnAgenda,
    Page,
    Place,
)


def land(ctx: Context, vault: Vault) -> None:
    """Adds the notes as private pages, with their links and pictures, and logs that."""
    campaign = ctx.campaign
    room = keeping.pages_left(campaign)
    if len(vault.notes) > room:
        raise Refused(
            f"{vault.name} has {counted(len(vault.notes), 'note')}, and the journal has room for "
            f"{room:,} more of its {MOST_PAGES:,} pages."
        )
    subjects: tuple[Subject, ...] = (
        *campaign.pages.values(),
        *campaign.creatures.values(),
        *campaign.at_rest(),
    )
    titles = told_apart([note.title for note in vault.notes], map(title_of, subjects))
    titled = list(zip(vault.notes, titles, strict=True))
    names = {title_key(note.title): title for note, title in titled}
    pages = [_page(ctx, note, names) for note in vault.notes]
    ctx.change(pages={**campaign.pages, **{page.id: page for page in pages}})
    for picture in vault.pictures:
        ctx.keep_picture(picture)

    what = counted(len(pages), "private page")
    if vault.pictures:
        what += f" and {counted(len(vault.pictures), 'picture')}"
    ctx.log(f"Imported {what} from {vault.name}, starting with ", named(pages[0]), ".")
    if changed := [title for note, title in titled if title != note.title]:
        ctx.log(f" Numbered, as the title was taken: {listed(changed)}.", follows=True)
    for sentence in vault.left_out:
        ctx.log(" ", sentence, follows=True)


def _page(ctx: Context, note: VaultNote, names: Mapping[str, str]) -> Page:
    """A note as a page. `names` has every note's new title, by the key of its old one."""
    relink = partial(_relinked, names)
    text = references.rewritten(note.text, relink)
    about = _fitted(note.about, ctx.campaign)
    goal = ""
    if isinstance(about, Faction):
        goal = references.rewritten(about.goal, relink)
        about = replace(about, goal=goal)
    if max(len(text), len(goal)) > LONGEST_PAGE:
        raise too_long(note.file)
    return Page(ctx.new_id(), names[title_key(note.title)], about, private=text)


def _relinked(names: Mapping[str, str], reference: Reference) -> str | None:
    if isinstance(reference, WikiLink):
        return reference.mark + references.renamed(reference, names)
    return None


def _fitted(about: About, campaign: Campaign) -> About:
    """A page's particulars, without a hex that this map lacks or a time that is past."""
    if isinstance(about, Place) and about.hex and about.hex not in campaign.map:
        return Place()
    if isinstance(about, OnAgenda) and (about.due is None or about.due <= campaign.clock.seconds):
        return replace(about, due=None, every=None)
    return about

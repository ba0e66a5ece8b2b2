"""The journal as the players may have it: recaps, slips and their copy of the pages."""

from collections.abc import Iterator, Sequence

from refscreen.actions.journal import evenings
from refscreen.journal import public_text
from refscreen.journal.public_text import Wording
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature
from refscreen.model.events import Shown
from refscreen.model.journal import Evening, Handout, Page, Site
from refscreen.model.log import Entry
from refscreen.player.appearance import public_name
from refscreen.player.paper.site_pages import rooms_told
from refscreen.player.paper.story import story_of
from refscreen.player.public import PublicPage, Recap, Slip
from refscreen.player.scene import plans
from refscreen.player.secrecy import Secrecy


def draft_of(secrecy: Secrecy, log: Sequence[Entry], number: int) -> str:
    """The recap that the log gives of an evening."""
    span = evenings.span(log, number)
    return story_of(secrecy, log[span.start : span.stop], log[span.stop :])


def recap_of(secrecy: Secrecy, log: Sequence[Entry], number: int) -> Recap:
    """An evening's recap: as the referee has edited it, or else as it is drafted."""
    campaign = secrecy.campaign
    page = evenings.by_number(campaign).get(number)
    if page and page.public.strip():
        text = Wording(campaign).as_markdown(page.public)
    else:
        text = draft_of(secrecy, log, number)
    return Recap(campaign.header.title, evenings.heading(campaign, number), text)


def slip_of(campaign: Campaign, handout: Page, reader: Creature) -> Slip:
    text = Wording(campaign).as_plain(handout.public)
    return Slip(public_name(reader), handout.title, text, public_text.picture_of(handout))


def pages_of(secrecy: Secrecy, log: Sequence[Entry]) -> Iterator[PublicPage]:
    """The pages and people that the players may know of, and each evening that has a recap."""
    campaign = secrecy.campaign
    wording = Wording(campaign)
    pages = [each for each in campaign.pages.values() if _is_known(campaign, each)]
    people = [each for each in (*campaign.everyone(), *campaign.at_rest()) if _has_a_page(each)]
    # A link would give away the number in a foe's name.
    plainly_named = [each for each in people if each.name == public_name(each)]
    linkable = frozenset([*(each.id for each in pages), *(each.id for each in plainly_named)])
    for person in people:
        text = wording.as_markdown(person.description, linkable)
        yield PublicPage(public_name(person), "person", text, person.portrait)
    cards = (entry.event for entry in log if isinstance(entry.event, Shown))
    sent = {(card.title, card.text) for card in cards}
    for page in pages:
        kind = str(page.about.__struct_config__.tag)
        picture = page.about.picture if isinstance(page.about, Handout) else ""
        text = wording.as_markdown(page.public, linkable)
        if isinstance(page.about, Site):
            text = f"{text}\n\n{rooms_told(campaign, page, sent)}".strip()
        yield PublicPage(page.title, kind, text, picture)
    edited = {page.about.number for page in pages if isinstance(page.about, Evening)}
    for number in range(1, evenings.latest(campaign) + 1):
        if number not in edited and (draft := draft_of(secrecy, log, number)):
            yield PublicPage(evenings.title(campaign, number), "evening", draft)


def _is_known(campaign: Campaign, page: Page) -> bool:
    if isinstance(page.about, Site):
        return plans.is_entered(campaign, page.id)
    return public_text.is_open(page)


def _has_a_page(person: Creature) -> bool:
    """Whether the players know someone by name, and there is something to read.

    A note or a faction gives a nameless creature a page for the referee, and none for them.
    """
    has_own_name = public_name(person) != person.kind
    return public_text.is_open(person) and has_own_name and bool(person.description.strip())

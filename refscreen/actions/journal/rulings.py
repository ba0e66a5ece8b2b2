"""The referee's rulings: notes in the journal that are also listed with the rules."""

from typing import Annotated

from msgspec.structs import replace

from refscreen.actions.journal import keeping, quoting
from refscreen.base.phrases import quoted
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.plain import Text
from refscreen.engine.wording import named
from refscreen.journal.links import title_key
from refscreen.model.campaign import Campaign
from refscreen.model.journal import LONGEST_PAGE, Note, Page
from refscreen.model.names import pick


def all_rulings(campaign: Campaign) -> list[Page]:
    return [page for page in campaign.pages.values() if page.is_ruling]


def _titles(ctx: Context) -> list[str]:
    return [page.title for page in all_rulings(ctx.campaign)]


_Title = Annotated[str, Text(suggest=_titles)]


@action("ruling", "Write a ruling", "Table", writes_text=True)
def ruling(
    ctx: Context, title: _Title, text: Annotated[str, Text(label="Ruling", longest=LONGEST_PAGE)]
) -> None:
    """Writes a ruling in the journal, in place of any ruling with that title."""
    pages = ctx.campaign.pages.values()
    page = next((each for each in pages if title_key(each.title) == title_key(title)), None)
    if page is None:
        keeping.require_room(ctx.campaign)
        page = Page(ctx.new_id(), title, Note(is_ruling=True))
    elif not page.is_ruling:
        raise keeping.already_called(page)
    page = replace(page, title=title, private=text)
    keeping.put(ctx, page)
    ctx.topic = "rulings"
    ctx.log("Ruling on ", named(page), ": ", quoting.start_of(ctx.campaign, text))


@action("forget", "Remove a ruling", "Table")
def forget(ctx: Context, title: _Title) -> None:
    """Takes a ruling out of the journal."""
    titled = ((page.title, page) for page in all_rulings(ctx.campaign))
    page = pick(title, titled, f"There is no ruling called {quoted(title)}.")
    keeping.drop(ctx, page)
    ctx.topic = "rulings"
    ctx.log(f"The ruling on {page.title} is removed.")


ACTIONS = (ruling, forget)

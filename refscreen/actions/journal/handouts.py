"""Handouts, which are kept in the journal until they are shown."""

from typing import Annotated

from refscreen.actions.journal import keeping
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.files import Picture
from refscreen.engine.params.pages import PageText, WhichPage
from refscreen.engine.wording import named
from refscreen.model.journal import Handout, Page

HANDOUT = WhichPage(about=Handout, noun="handout")


@action("handout", "Prepare a handout", "Players", writes_text=True)
def add_handout(ctx: Context, title: str, text: Annotated[str, PageText()] = "") -> None:
    """Keeps a handout in the journal. The players do not see it yet."""
    ctx.log("New handout: ", named(keeping.add(ctx, title, Handout(), public=text)), ".")


@action("illustrate", "Set a handout's picture", "Players")
def illustrate(
    ctx: Context,
    handout: Annotated[Page, HANDOUT],
    picture: Annotated[bytes | None, Picture()] = None,
) -> None:
    """Stores a PNG or JPEG in the campaign as a handout's picture; with no file, removes it."""
    keeping.change_about(ctx, handout, picture=ctx.keep_picture(picture) if picture else "")
    ctx.log(named(handout), " has a new picture." if picture else " has no picture.")


ACTIONS = (add_handout, illustrate)

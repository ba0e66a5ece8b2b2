"""The referee's notebook of rulings."""

from typing import Annotated

from refscreen.base.phrases import quoted
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params.plain import Text
from refscreen.model.campaign import Note
from refscreen.model.names import LONGEST_TEXT, pick


def _titles(ctx: Context) -> list[str]:
    return [note.title for note in ctx.campaign.notes.values()]


_Title = Annotated[str, Text(suggest=_titles)]


@action("ruling", "Write a ruling", "Table", writes_text=True)
def ruling(
    ctx: Context, title: _Title, text: Annotated[str, Text(label="Ruling", longest=LONGEST_TEXT)]
) -> None:
    """Writes a page in your notebook, in place of any page with that title."""
    notes = ctx.campaign.notes
    same = (key for key, note in notes.items() if note.title.casefold() == title.casefold())
    key = next(same, 0) or ctx.new_id()
    ctx.change(notes={**notes, key: Note(title, text)})
    ctx.topic = "rulings"
    ctx.log(f"Ruling on {title}: {text}")


@action("forget", "Remove a ruling", "Table")
def forget(ctx: Context, title: _Title) -> None:
    """Takes a page out of your notebook."""
    notes = ctx.campaign.notes
    named = ((note.title, key) for key, note in notes.items())
    gone = pick(title, named, f"The notebook has no page called {quoted(title)}.")
    ctx.change(notes={key: note for key, note in notes.items() if key != gone})
    ctx.topic = "rulings"
    ctx.log(f"The ruling on {notes[gone].title} is removed.")

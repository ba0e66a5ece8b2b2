"""The referee's notebook of rulings."""

from refscreen.base.phrases import quoted
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.params import LONGEST_TEXT, Text
from refscreen.model.campaign import Campaign, Note
from refscreen.model.names import pick


def _titles(game: object, campaign: Campaign) -> list[str]:
    return [note.title for note in campaign.notes.values()]


_TITLE = Text("Title", until=".*", suggest=_titles)


@action(
    "ruling",
    "Write a ruling",
    "Table",
    _TITLE,
    Text("Ruling", longest=LONGEST_TEXT),
    writes_text=True,
)
def ruling(ctx: Context, title: str, text: str) -> None:
    """Writes a page in your notebook, in place of any page with that title."""
    notes = ctx.campaign.notes
    same = (key for key, note in notes.items() if note.title.casefold() == title.casefold())
    key = next(same, 0) or ctx.new_id()
    ctx.change(notes={**notes, key: Note(title, text)})
    ctx.topic = "rulings"
    ctx.log(f"Ruling on {title}: {text}")


@action("forget", "Remove a ruling", "Table", Text("Title", suggest=_titles))
def forget(ctx: Context, title: str) -> None:
    """Takes a page out of your notebook."""
    notes = ctx.campaign.notes
    named = ((note.title, key) for key, note in notes.items())
    gone = pick(title, named, f"The notebook has no page called {quoted(title)}.")
    ctx.change(notes={key: note for key, note in notes.items() if key != gone})
    ctx.topic = "rulings"
    ctx.log(f"The ruling on {notes[gone].title} is removed.")

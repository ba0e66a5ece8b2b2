"""The referee's notebook of rulings."""

from refscreen.base.phrases import quoted
from refscreen.engine.action import action
from refscreen.engine.params import LONGEST_TEXT, Text
from refscreen.engine.turn import Turn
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
def ruling(turn: Turn, title: str, text: str) -> None:
    """Writes a page in your notebook, in place of any page with that title."""
    notes = turn.campaign.notes
    same = (key for key, note in notes.items() if note.title.casefold() == title.casefold())
    key = next(same, 0) or turn.new_id()
    turn.change(notes={**notes, key: Note(title, text)})
    turn.topic = "rulings"
    turn.log(f"Ruling on {title}: {text}")


@action("forget", "Remove a ruling", "Table", Text("Title", suggest=_titles))
def forget(turn: Turn, title: str) -> None:
    """Takes a page out of your notebook."""
    notes = turn.campaign.notes
    named = ((note.title, key) for key, note in notes.items())
    gone = pick(title, named, f"The notebook has no page called {quoted(title)}.")
    turn.change(notes={key: note for key, note in notes.items() if key != gone})
    turn.topic = "rulings"
    turn.log(f"The ruling on {notes[gone].title} is removed.")

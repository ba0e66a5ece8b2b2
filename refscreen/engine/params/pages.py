"""Arguments that are pages of the journal, or their text. A call keeps a page's id."""

from collections import deque
from collections.abc import Sequence
from types import UnionType
from typing import Annotated, Any, ClassVar

from refscreen.base.errors import Refused
from refscreen.base.phrases import quoted
from refscreen.engine.context import Context
from refscreen.engine.params.kind import Ends, Kind, run_of
from refscreen.engine.params.plain import Text
from refscreen.journal.links import Subject, title_of
from refscreen.model.campaign import Campaign
from refscreen.model.journal import LONGEST_PAGE
from refscreen.model.names import pick


class WhichPage(Kind, frozen=True, kw_only=True):
    """One page, which a command gives by its title. It is the kind of a `Page`."""

    about: type | UnionType = object
    """The only kind of page that it takes."""
    noun: str = "page"

    stored_as: ClassVar[Any] = int
    takes_any_word: ClassVar[bool] = True

    def candidates(self, campaign: Campaign) -> Sequence[Subject]:
        return [page for page in campaign.pages.values() if isinstance(page.about, self.about)]

    def store(self, value: Subject) -> int:
        return value.id

    def load(self, stored: int, ctx: Context) -> Subject:
        page = ctx.campaign.pages.get(stored)
        if page is None or not isinstance(page.about, self.about):
            raise Refused(f"That {self.noun} is no longer in the journal.")
        return page

    def options(self, ctx: Context) -> Sequence[str]:
        return [title_of(each) for each in self.candidates(ctx.campaign)]

    def take(self, words: deque[str], ends: Ends, ctx: Context) -> int:
        return self.read(" ".join(run_of(words, ends)), ctx)

    def read(self, text: str, ctx: Context) -> int:
        named = ((title_of(each), each.id) for each in self.candidates(ctx.campaign))
        return pick(text, named, f"No {self.noun} is called {quoted(text)}.")

    def written(self, stored: int, ctx: Context) -> str:
        return ctx.campaign.name_of(stored) or ""


class PageOrPerson(WhichPage, frozen=True):
    """A page, or the record of a creature, even one that is laid to rest."""

    def candidates(self, campaign: Campaign) -> Sequence[Subject]:
        pages = campaign.pages.values()
        return [
            *(page for page in pages if not page.is_ruling),
            *campaign.creatures.values(),
            *campaign.at_rest(),
            *(page for page in pages if page.is_ruling),
        ]

    def load(self, stored: int, ctx: Context) -> Subject:
        return ctx.campaign.person(stored) or super().load(stored, ctx)


class PageText(Text, frozen=True, kw_only=True):
    """A page's text. A call keeps it exactly as it is, since it is saved while it is typed."""

    longest: int = LONGEST_PAGE
    may_be_empty: bool = True

    def store(self, value: str) -> str:
        return value


AnySubject = Annotated[Subject, PageOrPerson(label="Title")]

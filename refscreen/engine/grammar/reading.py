"""Reads an action's arguments from the words of a command."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, pairwise, takewhile

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed, quoted
from refscreen.engine.action import AnyAction
from refscreen.engine.context import Context
from refscreen.engine.params.creatures import Several
from refscreen.engine.params.kind import Missing, PartOfName, looks_like
from refscreen.engine.params.options import Flags
from refscreen.engine.params.plain import Keyword
from refscreen.engine.params.settings import read_settings
from refscreen.engine.params.signature import Param
from refscreen.model.call import Call
from refscreen.model.campaign import Campaign

SETTING = r"\w+=.*"
_MOST_REREADINGS = 10

Slot = tuple[Param, ...]
"""One place in a command: a single argument, or options that may come in any order."""


def slots_of(action: AnyAction) -> list[Slot]:
    slots: list[Slot] = []
    for are_options, run in groupby(action.params.values(), key=lambda param: param.is_option):
        if are_options:
            slots.append(tuple(run))
        else:
            slots += [(param,) for param in run]
    return slots


def read_call(action: AnyAction, words: Sequence[str], ctx: Context) -> Call:
    """The call that the words after an action's name spell. Refuses if they do not fit.

    A keyword is taken for a name only where nothing else fits.
    """
    words = list(words)
    try:
        return _read(action, words, ctx)
    except Refused:
        for at in _possible_names(action, words, ctx.campaign)[:_MOST_REREADINGS]:
            words[at] = PartOfName(words[at])
            with suppress(Refused):
                return _read(action, words, ctx)
        raise


def _read(action: AnyAction, words: Sequence[str], ctx: Context) -> Call:
    rest = deque(words)
    slots = slots_of(action)
    arguments: dict[str, object] = {}
    for at, slot in enumerate(slots):
        try:
            arguments |= take(slot, slots[at + 1 :], rest, ctx)
        except Missing:
            raise Refused(f"{slot[0].kind.label} is missing: write {action.usage}") from None
    if rest:
        raise Refused(f"{quoted(' '.join(rest))} does not fit: write {action.usage}")
    return Call(action.name, arguments)


def take(slot: Slot, later: Sequence[Slot], words: deque[str], ctx: Context) -> dict[str, object]:
    """Removes one slot's words from the front, and returns its arguments by name."""
    param = slot[0]
    if param.is_option:
        return _take_options(slot, words, ctx)
    following = list(_next_params(later))
    if not param.is_required and not (words and _starts(param, following, words[0])):
        return {}
    if param.kind.after:
        if not words or not _claims(param, words[0]):
            raise Missing
        words.popleft()

    def ends(word: str) -> bool:
        is_last = len(words) == 1
        return _ends(param, following, word) or (is_last and _starts_a_choice(following, word))

    data = param.kind.take(words, ends, ctx)
    # Checked at once, so that the first mistake in the line is the one that is named.
    param.load(data, ctx)
    return {param.name: data}


def _next_params(later: Sequence[Slot]) -> Iterator[Param]:
    """The arguments that could come next: those up to the first that is required."""
    announced = False
    for param in (param for slot in later for param in slot):
        # In `for 2 rounds`, the unit cannot come without the `for`.
        if not announced or param.is_option or param.kind.after or param.is_required:
            yield param
        if param.is_required and not param.is_option:
            return
        announced = announced or bool(param.kind.after)


def _claims(param: Param, word: str) -> bool:
    """Whether a word is plainly the first of an argument."""
    if param.is_setting:
        return looks_like(SETTING, word)
    if param.kind.after:
        return looks_like(param.kind.after, word)
    return param.kind.claims(word)


def _is_another_s(param: Param, following: Sequence[Param], word: str) -> bool:
    if param.kind.until:
        return looks_like(param.kind.until, word)
    return any(_claims(each, word) for each in following)


def _takes_any_word(param: Param) -> bool:
    return param.kind.takes_any_word and not param.is_option and not param.kind.after


def _starts(param: Param, following: Sequence[Param], word: str) -> bool:
    """Whether an argument that may be left out begins at this word."""
    if isinstance(word, PartOfName):
        return _takes_any_word(param)
    if param.kind.after or any(_takes_any_word(each) and each.is_required for each in following):
        return _claims(param, word)
    return not _is_another_s(param, following, word)


def _ends(param: Param, following: Sequence[Param], word: str) -> bool:
    """Whether a word ends an argument of several words. Before free text, there is only one."""
    return _is_another_s(param, following, word) or any(map(_takes_any_word, following))


def _starts_a_choice(following: Sequence[Param], word: str) -> bool:
    """Whether a word is the start of a choice that the command cannot do without."""
    needed = (each for each in following if each.is_required and not each.is_option)
    choices = (keyword for each in needed for keyword in each.kind.keywords)
    return any(each.startswith(word.lower()) for each in choices)


def _take_options(slot: Slot, words: deque[str], ctx: Context) -> dict[str, object]:
    settings = [param for param in slot if param.is_setting]

    def is_an_option(word: str) -> bool:
        plain = str(word)
        return any(_claims(param, plain) for param in slot)

    given = list(takewhile(is_an_option, words))
    for _ in given:
        words.popleft()
    found: dict[str, object] = {}
    for param in slot:
        raised = [word.lower() for word in given if word.lower() in param.kind.keywords]
        if raised and isinstance(param.kind, Flags):
            found[param.name] = param.kind.raised(raised)
        elif raised and isinstance(param.kind, Keyword):
            if len(set(raised)) > 1:
                raise Refused(f"Give only one of {listed(param.kind.words, 'or')}.")
            found[param.name] = raised[0]
    pairs = (word.partition("=") for word in given if "=" in word)
    return found | read_settings(settings, {key.lower(): text for key, _, text in pairs}, ctx)


def _possible_names(action: AnyAction, words: Sequence[str], campaign: Campaign) -> list[int]:
    """The places of the keywords that may be names.

    Such a word is what someone in a list is called, or is written as a name and has a keyword of
    its own sort straight after it, as in `Cow cow`.
    """
    slots = slots_of(action)
    sorts = [{word for param in slot for word in _keywords(param)} for slot in slots]
    takes_a_list = any(isinstance(slot[0].kind, Several) for slot in slots)
    called = {each.name.lower() for each in campaign.creatures.values() if takes_a_list}
    places = []
    for at, (word, following) in enumerate(pairwise([*words, ""])):
        own_sorts = [each for each in sorts if word.lower() in each]
        like_a_name = word.istitle() or word == following
        doubled = like_a_name and any(following.lower() in each for each in own_sorts)
        if doubled or (own_sorts and word.lower() in called):
            places.append(at)
    return places


def _keywords(param: Param) -> Sequence[str]:
    if param.is_setting:
        return ()
    return (param.kind.after,) if param.kind.after else param.kind.keywords

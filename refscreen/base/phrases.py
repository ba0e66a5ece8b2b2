"""Puts lists, counts and the referee's own words into sentences."""

import re
from collections.abc import Iterable

_ARTICLE = re.compile(r"^(?:an?|the|some) +(?=\S)", re.IGNORECASE)
# The long patterns are compiled when they are first used, since most commands need neither.
_MARKUP = r"""(?x)
      [`\[\]|]
    | \\(?![^\W_]|[ ])                # an escape
    | (?<![ ])\* | \*(?![ ])          # emphasis, which a star between spaces is not
    | (?<![^\W_])_ | _(?![^\W_])      # the same, but not within a word
    | (?<![ ])~ | ~(?=~)              # the end of a strike
    | (?<![ ])\$(?!\d)                # the end of a formula
    | <(?![ ])                        # a tag
    | &(?=\#?\w+;)                    # an entity
    | ^[>\#]                          # a quotation or a heading
    | (?<=[ ])\#(?![\d ])             # a note's tag, or the end of a heading
"""
_TITLED = (
    r"(Mr|Mrs|Ms|Miss|Dr|Doctor|Nurse|Prof|Professor|Mother|Father|Sister|Brother|Aunt|Auntie|Uncle"
    r"|Granny|Grandma|Grandpa|Ma|Pa|Mama|Papa|St|Saint|Deacon|Pastor|Reverend|Bishop|Rabbi|Imam"
    r"|Sir|Lady|Lord|King|Queen|Mayor|Judge|Sheriff|Deputy|Officer|Warden|Chief|Private|Corporal"
    r"|Sgt|Sergeant|Lt|Lieutenant|Capt|Captain|Major|Colonel|General)\.? \w"
)


def listed(words: Iterable[str], joiner: str = "and", most: int = 12) -> str:
    """Words as a sentence lists them: "a, b and c"."""
    items = list(words)
    if len(items) > most:
        items[most - 1 :] = [f"{len(items) - most + 1} more"]
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}"


def quoted(text: str) -> str:
    """What the referee typed, made short enough to repeat in a one-line message."""
    line = " ".join(text.split())
    return f'"{line[:60]}…"' if len(line) > 60 else f'"{line}"'


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 hex", "3 hexes"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def possessive_ending(name: str) -> str:
    """What makes a name possessive. One such as "St Brigid's" already is."""
    return "" if name.endswith(("'s", "’s")) else "'s"


def possessive(name: str) -> str:
    """A name as an owner: "Ada's", "St Brigid's"."""
    return name + possessive_ending(name)


def ordinal(number: int) -> str:
    """A number as a place in order: "1st", "12th", "23rd"."""
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


def markdown_text(text: str) -> str:
    """Text for a Markdown document: on one line, with what could be markup escaped."""
    return re.sub(_MARKUP, r"\\\g<0>", " ".join(text.split()))


def has_its_article(name: str) -> bool:
    """Whether a name starts with an article or a number, and so takes no other."""
    return bool(_ARTICLE.match(name)) or name[:1].isdecimal()


def without_article(name: str) -> str:
    """The "torch" of "a torch"."""
    return _ARTICLE.sub("", name)


def definite(name: str, article: str = "the") -> str:
    """A thing as a sentence names it: "the Axe", but "a bent key" and "3 Food"."""
    return name if has_its_article(name) else f"{article} {name}"


def the_room(name: str) -> str:
    """Such as "the Morgue", but "Ward B" and "Ada's room"."""
    is_proper = re.search(r"\d|['’]s\b|\b\w$", name, re.IGNORECASE)
    return name if is_proper else definite(name)


def starts_with_a_title(name: str) -> bool:
    """Whether a name starts as a person's may, as "Mother Agnes" and "Dr. Voss" do."""
    return bool(re.match(_TITLED, name))

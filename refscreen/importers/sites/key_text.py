"""Sorts what a key says of one room. Whatever is not plainly for the players is private."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from refscreen.model.names import LONGEST_NAME
from refscreen.sites.imported import UNNAMED

_MOST_WORDS_IN_A_NAME = 6
_BOLD = re.compile(r"(\*{1,3}|_{1,3}) *(?P<name>[^*_]*)\1(?P<rest>.*)")
_END_OF_NAME = re.compile(
    r"[:;,!?]|(?<!\bDr)(?<!\bMr)(?<!\bMs)(?<!\bSt)(?<!\bNo)(?<!\bMrs)\.(?= |$)| -+ |[–—]"
    r"|(?=[(\[\"“>]|%%|<!--)"
)
_LABEL = re.compile(r"[-*+•#_ ]{0,9}(?P<label>[A-Za-z][A-Za-z -]{1,20}?)[*_]{0,3}(?::[*_]{0,3}|$)")
_ALOUD = re.compile(r"read[ -]?(?:aloud|out)(?: text)?|box(?:ed)?(?: text)?|quote", re.IGNORECASE)
_LOOT = ("loot", "treasure", "items", "supplies", "search")
_EXITS = ("exit", "exits", "doors", "leads to", "connects to", "connections", "ways out")
_PRIVATE = re.compile(
    r"^[-*_(\[#> ]*(?:(?:gm|dm|referee|keeper|warden)\b|(?:secrets?|hidden|private|notes?|traps?)"
    r"[*_]*(?::|$))|%%|<!--",
    re.IGNORECASE,
)
_SUBHEADING = re.compile(r"#+ .*|\*\*[^*\"“]+\*\*")
_CALLOUT = re.compile(r"\[!([^\]]*)\]")
_BORDER = re.compile(r"[+┌└╔╚╭╰][-=─═]+[+┐┘╗╝╮╯]")
_QUOTED = re.compile(r"[*_]{0,3}[\"“„](?P<words>[^\"“”]+)[\"”“][*_]{0,3}")
_BEFORE_LABEL = re.compile(r"(?<=[.!;]) (?=[*_]{0,3}(?:Exits?|Loot|Treasure)[*_]{0,3}:)")
_BULLET = re.compile(r" *(?:[-*+•]|[0-9]{1,3}[.)]) +")
_COMMA = re.compile(r"(?:;|,(?![0-9]{3}))(?![^()]{0,200}\))(?![^\[\]]{0,200}\])")


@dataclass
class Sorted:
    """A room's text, by who it is for."""

    aloud: list[str] = field(default_factory=list)
    """Paragraphs."""
    private: list[str] = field(default_factory=list)
    """Lines."""
    loot: list[str] = field(default_factory=list)
    exits: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, self.aloud))

    @property
    def secret(self) -> str:
        return re.sub(r"\n{3,}", "\n\n", "\n".join(self.private)).strip()


def name_and_rest(words: str) -> tuple[str, str]:
    """Cuts what follows a room's number. The players will see the name, so a sentence is none."""
    words = words.strip(" #")
    after = ""
    if bold := _BOLD.fullmatch(words):
        after = bold["rest"].lstrip(" :.-–—")
        if not bold["name"].strip():
            return name_and_rest(after)
        words = bold["name"]
    end = _END_OF_NAME.search(words)
    name = words[: end.start()] if end else words
    rest = words[end.end() :] if end else ""
    most = 3 if end and end[0] in (".", "!", "?") and not bold else _MOST_WORDS_IN_A_NAME
    if len(name) > LONGEST_NAME or len(name.split()) > most:
        return UNNAMED, f"{words} {after}".strip()
    return name.strip(" *_") or UNNAMED, f"{rest} {after}".strip()


def sort_text(lines: Sequence[str], first: str = "") -> Sorted:
    """Sorts a room's lines. `first` is what follows the name on the room's own line."""
    found = Sorted()
    quoted = _QUOTED.match(first)
    if quoted and quoted["words"].endswith((".", "!", "?", "…")):
        lines = [quoted[0], first[quoted.end() :].strip(), *lines]
    else:
        lines = [first, *lines]
    label = ""
    is_introduced = False
    is_under_heading = False
    for block in _blocks(lines):
        line = block[0].strip()
        if not line:
            found.private.append("")
            continue
        aloud = _set_apart(block)
        own_label, value = _labelled(line)
        if aloud is not None and not (is_introduced or is_under_heading):
            found.aloud.append(aloud)
        elif own_label:
            _take(found, own_label, value, line)
        elif label and (_BULLET.match(line) or label == "aloud") and not _PRIVATE.search(line):
            _take(found, label, _BULLET.sub("", line, count=1), line)
            if label != "aloud":
                continue
        else:
            found.private += block
        label = "" if value else own_label
        # What a private line leads up to, such as the words of a hidden letter, is private too.
        if aloud is None:
            leads_on = line.rstrip("*_").endswith(":") or bool(_PRIVATE.search(line))
            is_introduced = leads_on and not own_label
        if _SUBHEADING.fullmatch(line) or own_label == "aloud":
            is_under_heading = not own_label
    return found


def _take(found: Sorted, label: str, value: str, line: str) -> None:
    parts = [part for each in _COMMA.split(value) if (part := each.strip(" .*_"))]
    if label == "aloud" and not _PRIVATE.search(value):
        quoted = _QUOTED.match(value)
        found.aloud.append(quoted["words"] if quoted else value)
        if quoted:
            found.private.append(value[quoted.end() :].strip())
    elif label == "loot" and all(len(part) <= LONGEST_NAME for part in parts):
        found.loot += [part for part in parts if part.lower() not in ("none", "nothing", "-")]
    else:
        found.private.append(line)
        if label == "exits":
            found.exits += parts


def _labelled(line: str) -> tuple[str, str]:
    """What a line is labelled as, and what follows the label. Both are empty if it has none."""
    if match := _LABEL.match(line):
        label = match["label"].strip().lower()
        value = line[match.end() :].strip()
        if _ALOUD.fullmatch(label):
            return "aloud", value
        if label in _LOOT:
            return "loot", value
        if label in _EXITS:
            return "exits", value
    return "", ""


def _blocks(lines: Sequence[str]) -> Iterator[list[str]]:
    """Each quotation or box whole, and each other line alone or cut before its labels."""
    for mark, run in groupby(lines, key=_mark):
        if mark:
            yield list(run)
            continue
        held: list[str] = []
        for line in run:
            if held and not line.strip():
                yield from ([each] for each in held)
                held = []
            if held or _opens_quotation(line):
                held.append(line)
                if len(held) > 1 and re.search('["”]', line):
                    yield held
                    held = []
            else:
                yield from ([part] for part in _BEFORE_LABEL.split(line))
        yield from ([each] for each in held)


def _opens_quotation(line: str) -> bool:
    return line.lstrip(" *_").startswith(('"', "“")) and len(re.findall('["“”]', line)) == 1


def _mark(line: str) -> str:
    """Tells the lines of a block quotation, and those of a box, from the rest."""
    line = line.strip()
    if line.startswith(">"):
        return ">"
    return "|" if _BORDER.fullmatch(line) or line.startswith(("│", "║", "|")) else ""


def _set_apart(block: list[str]) -> str | None:
    """The words of a quotation or a box, unless it is neither or is marked as private."""
    lines = [line.strip() for line in block]
    if _mark(lines[0]) == ">":
        lines = [line.removeprefix(">").strip() for line in lines]
        if callout := _CALLOUT.match(lines[0]):
            if not _ALOUD.fullmatch(callout[1]):
                return None
            del lines[0]
        # A quotation within another, a heading or a table is a stat block or an aside.
        if any(line.startswith((">", "#", "|", "[!")) for line in lines):
            return None
    elif _BORDER.fullmatch(lines[0]):
        lines = [line.strip("│║| ") for line in lines if not _BORDER.fullmatch(line)]
    elif quoted := _QUOTED.fullmatch(" ".join(lines)):
        lines = [quoted["words"]]
    else:
        return None
    if any(_PRIVATE.search(line) or _labelled(line)[0] in ("loot", "exits") for line in lines):
        return None
    if lines and _labelled(lines[0])[0] == "aloud":
        lines[0] = _labelled(lines[0])[1]
    return "\n".join(lines).strip()

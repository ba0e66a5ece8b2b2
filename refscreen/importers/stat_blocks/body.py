"""Sorts the words that go with a block's numbers into attacks, further numbers and the rest."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from refscreen.base.phrases import quoted
from refscreen.importers.stat_blocks.attacks import ANY_DIE, FoundAttack, read_attack
from refscreen.importers.stat_blocks.lines import Line
from refscreen.importers.stat_blocks.numbers import Stat, runs_in

SCALE = re.compile(
    r"\(?(?:treat as )?(?:a )?(?:detachment|(?:war)?band scale)\)?\.?|\(detachment of [^()]*\)",
    re.IGNORECASE,
)
_ATTACKS = re.compile(r"(?:attacks?|weapons?|damage) ?: ?", re.IGNORECASE)
_OWN_TITLE = re.compile(r"(?:attacks?|weapons?|actions?|special):?", re.IGNORECASE)
_SPECIAL = re.compile(r"special ?: ?", re.IGNORECASE)
_SENTENCE_BREAK = re.compile(r"(?<=[.!?]) | (?=Attacks?:|Special:|Critical [Dd]amage:)")
_LIST_BREAK = re.compile(r"[,;|] ?(?:(?:or|and) )?| (?:or|and|/) ", re.IGNORECASE)
_OPEN_END = re.compile(r"(?:[,+]|\([^()]*|\b(?:or|and|Attacks?:))$")
_HALF_A_NAME = re.compile(r"(?:\b(?:or|and)|Attacks?:|\),) \w+$")
_OTHER_HALF = re.compile(r"\w+ \(1?d\d")
_LIKE_AN_ATTACK = re.compile(r"(?:\w+ ){1,3}\(\d*d\d[^()]*\)$", re.IGNORECASE)
_LEFT_OVER = " ,;.:|/·•–—-)]"


@dataclass
class Body:
    """All that has been made of a block, apart from its name."""

    values: dict[Stat, str]
    attacks: list[FoundAttack] = field(default_factory=list)
    is_band: bool = False
    rest: list[str] = field(default_factory=list)
    """What was not understood, to be kept as the special."""
    doubts: list[str] = field(default_factory=list)

    def read_lead(self, lines: Sequence[Line]) -> None:
        """Takes in what stands between the name and the numbers."""
        for sentence in _sentences(lines):
            words = sentence.lstrip(_LEFT_OVER).rstrip(" ,;:|–—-([")
            if not re.fullmatch(r"stat(?:s|istics| block)", words, re.IGNORECASE):
                self._keep(words)

    def read(self, lines: Sequence[Line]) -> None:
        """Takes in what follows the numbers, starting with the rest of their line."""
        first = lines[0]._replace(text=lines[0].text.lstrip(_LEFT_OVER))
        following = list(takewhile(lambda each: not _starts_a_section(each), lines[1:]))
        expects_attacks = True
        for at, sentence in enumerate(_sentences([first, *following])):
            if _OWN_TITLE.fullmatch(sentence):
                expects_attacks = True
            elif label := _ATTACKS.match(sentence):
                self._read_list(sentence[label.end() :])
                expects_attacks = True
            elif (at == 0 and first.text and ":" not in sentence) or (
                expects_attacks and _starts_a_list(sentence)
            ):
                self._read_list(sentence)
            else:
                self._keep(sentence)
                expects_attacks = not self.attacks
        self.rest += _sentences(lines[len(following) + 1 :])
        if not self.attacks and not self.doubts and any(map(ANY_DIE.search, self.rest)):
            self.doubts.append("No attack was read, though its text has dice.")

    def _keep(self, sentence: str) -> None:
        if label := _SPECIAL.match(sentence):
            sentence = sentence[label.end() :]
        if SCALE.fullmatch(sentence.partition(";")[0]):
            self.is_band = True
            sentence = sentence.partition(";")[2].strip()
        if sentence:
            self.rest.append(sentence)

    def _read_list(self, text: str) -> None:
        """Reads things with commas, "or" or "and" between them."""
        unread = []
        attacks_before = len(self.attacks)
        for piece in _pieces(text):
            if SCALE.fullmatch(piece):
                self.is_band = True
            elif attack := read_attack(piece):
                self.attacks.append(attack)
            elif not self._read_numbers(piece):
                unread.append(piece)
                if ANY_DIE.search(piece):
                    self.doubts.append(f"{quoted(piece)} was not read as an attack.")
        has_several = len(self.attacks) > attacks_before + 1
        is_prose = len(unread) == len(_pieces(text))
        if is_prose or (has_several and " and " in text):
            self._keep(text)
        elif unread:
            self.rest.append(", ".join(unread))

    def _read_numbers(self, piece: str) -> bool:
        """Takes a number that stands apart from the others. Returns whether that was all of it."""
        run = next(runs_in(piece), None)
        if run is None:
            if re.search(r"\+\d armou?r", piece, re.IGNORECASE):
                self.doubts.append(f"{quoted(piece)} was not added to its Defense.")
            return False
        is_whole = not (piece[: run.start] + piece[run.end :]).strip("()[] ")
        is_armour = run.values.keys() == {Stat.DEFENSE} and piece[: run.start].endswith(("(", "["))
        if run.values.keys() & self.values.keys() or not (is_whole or is_armour):
            self.doubts.append(f"{quoted(piece)} was not counted in its numbers.")
            return False
        self.values |= run.values
        return is_whole and not run.remarks


def _starts_a_section(line: Line) -> bool:
    """Whether it is a title such as "Variants", under which no attack is the creature's own."""
    is_of_the_block = ANY_DIE.search(line.text) or _OWN_TITLE.fullmatch(line.text)
    return bool(line.level and not is_of_the_block and not SCALE.fullmatch(line.text))


def _starts_a_list(sentence: str) -> bool:
    """Whether it opens with an attack, or with armour."""
    first = next(iter(_pieces(sentence)), "")
    run = next(runs_in(first), None)
    if run and run.values.keys() == {Stat.DEFENSE} and len(first.split()) <= 4:
        return True
    return bool(read_attack(first) or _LIKE_AN_ATTACK.match(first))


def _sentences(lines: Sequence[Line]) -> Iterator[str]:
    for paragraph in _unwrapped(lines):
        start = 0
        for gap in _outside_brackets(_SENTENCE_BREAK, paragraph):
            yield paragraph[start : gap.start()]
            start = gap.end()
        yield paragraph[start:]


def _unwrapped(lines: Sequence[Line]) -> list[str]:
    """Joins the lines that a page's width has broken."""
    paragraphs = [""]
    for line in lines:
        if paragraphs[-1] and _goes_on(paragraphs[-1], line):
            paragraphs[-1] += f" {line.text}"
        else:
            paragraphs.append(line.text)
    return [each for each in paragraphs if each]


def _goes_on(before: str, line: Line) -> bool:
    if not line.text or line.is_bullet or line.level:
        return False
    ending = before[-100:]
    if _OPEN_END.search(ending) or (_OTHER_HALF.match(line.text) and _HALF_A_NAME.search(ending)):
        return True
    if ANY_DIE.search(ending) and read_attack(line.text) and not re.match("or |and ", line.text):
        return False
    return line.text[0].islower() or line.text[0] in "(+"


def _pieces(text: str) -> list[str]:
    """The things in a list. Names that share a die stay together, as in `bite or kick (d6)`."""
    text = text.rstrip(".")
    pieces = []
    start = 0
    for gap in _outside_brackets(_LIST_BREAK, text):
        piece = text[start : gap.start()]
        following = _LIST_BREAK.split(text[gap.end() :], maxsplit=1)[0]
        is_bare_name = re.fullmatch(r"[^\d()]+", piece) and not SCALE.fullmatch(piece)
        if is_bare_name and gap[0].startswith(" ") and re.search(r"\(1?d\d", following):
            continue
        pieces.append(piece.strip())
        start = gap.end()
    pieces.append(text[start:].strip())
    return [each for each in pieces if each]


def _outside_brackets(pattern: re.Pattern[str], text: str) -> Iterator[re.Match[str]]:
    masked = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", lambda match: "#" * len(match[0]), text)
    return pattern.finditer(masked)

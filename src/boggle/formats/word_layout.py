"""Decides, from a sample of its lines, where a word list keeps its words.

One layout holds for the whole file. The first rule that fits decides:

1. A count and then `crowd/SMDG` is a Hunspell dictionary.
2. Lines that nearly all have the same delimiter are a table, unless every column holds words.
3. Where next to no line has several fields, a line is an entry, so "ad hoc" does not add "hoc".
4. A word among numbers, or a word and then prose, is a table with spaces between its fields.
5. Otherwise every field is a word.
"""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

# What a user may ask for. A number is a field of each line, counted from 1.
LayoutName: TypeAlias = Literal["words", "lines", "first-field"] | int
LAYOUT_NAMES = ("words", "lines", "first-field")

SEPARATORS = re.compile(r"[\s,;|]+")
_DELIMITERS = "\t;,|:="
_NUMBER = re.compile(r"[\W\d_]*(?:\d[eE][-+]?\d+)?")  # or a date, a bullet: no letters
_WORD_HEADINGS = re.compile(
    r"(?i)(?:head|key)?words?|word ?list|dictionary|lemma|term|entry|token|spelling"
    r"|wort|mot|palabra|słowo|слово"
)
_PROSE = re.compile(r"[][(){}<>:=.]|\s[-–—]\s|\s(?:an?|the|to|of|or)\s")


class Layout(NamedTuple):
    kind: Literal["words", "lines", "table", "hunspell"]
    delimiter: str = " "  # of a table; a space stands for any white space
    field: int = 0  # of a table, counted from 0
    width: int | None = None  # of a table with spaces: a line of more fields holds a phrase


def fields(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    rows = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [field.strip() for field in next(rows)]


def is_blank(text: str) -> bool:
    """True of a sheet's empty row too."""
    return not text or bool(SEPARATORS.fullmatch(text))


def is_number(field: str) -> bool:
    return bool(field and _NUMBER.fullmatch(field))


def is_word_heading(field: str) -> bool:
    return bool(_WORD_HEADINGS.fullmatch(field))


def tokens(line: str) -> list[str]:
    return [token for token in SEPARATORS.split(line) if token]


def choose_layout(sample: list[str], asked: LayoutName | None) -> Layout:
    """The layout of the file whose lines, from the first, `sample` stands for. None is blank."""
    if asked == "words":
        return Layout("words")
    if asked == "lines":
        return Layout("lines")
    if asked is not None:
        field = 0 if asked == "first-field" else asked - 1
        table = _delimited_table(sample, asked=field)
        return table or Layout("table", " ", field)
    if _is_hunspell(sample):
        return Layout("hunspell")
    if table := _delimited_table(sample):
        return table
    several = [line for line in sample if len(tokens(line)) > 1]
    if not several:
        return Layout("lines")
    if len(several) * 10 <= len(sample):
        return _layout_of_odd_lines(several)
    return _spaced_table(sample) or Layout("words")


def _share(truths: Iterable[object]) -> float:
    counts = Counter(map(bool, truths))
    return counts[True] / max(counts.total(), 1)


def _is_hunspell(sample: list[str]) -> bool:
    if sample[0].strip().isdecimal():
        return any(re.match(r"[^\s/]+/\S", line) for line in sample)
    return _share(re.fullmatch(r"[^\s/A-Z]+/[A-Z\d,]+\s*", line) for line in sample) > 0.3


def _layout_of_odd_lines(lines: list[str]) -> Layout:
    """For a list of one word a line, given the few lines that hold more."""
    if _share("\t" in line.strip() for line in lines) > 0.5:
        return Layout("table", "\t")  # only some words have a definition
    return Layout("lines")


def _delimited_table(sample: list[str], asked: int | None = None) -> Layout | None:
    for delimiter in _DELIMITERS:
        rows = [fields(line, delimiter) for line in sample if delimiter in line]
        if len(rows) < (len(sample) - 1) * 0.7 or not any(any(row[1:]) for row in rows):
            continue
        # Among many lines, so many with a delimiter cannot be chance. Among two, they can.
        if len(sample) == 2 and len(rows) < 2:
            continue
        kinds = _column_kinds(rows[1:] or rows)
        header = next((row for row in rows[:-1] if len(list(filter(None, row))) > 1), [])
        heading = word_heading(header)
        first = next((at for at, kind in enumerate(kinds) if kind in ("word", "prose")), None)
        if heading is None and first is not None and kinds[first] == "prose":
            continue  # the delimiter is punctuation: AA rough, cindery lava
        if asked is not None or heading is not None:
            return Layout("table", delimiter, (heading or 0) if asked is None else asked)
        if first is not None and not _is_grid_of_words(rows, kinds, delimiter):
            return Layout("table", delimiter, first)
    return None


def word_heading(row: list[str]) -> int | None:
    """The field that a header names as the word, if `row` is such a header."""
    if any((is_number(field) and field != "#") or field.count(" ") > 2 for field in row):
        return None
    return next((at for at, field in enumerate(row) if is_word_heading(field)), None)


def _column_kinds(rows: list[list[str]]) -> list[str]:
    kinds = []
    for at in range(min(max(map(len, rows)), 64)):
        cells = [row[at] for row in rows if at < len(row) and row[at]]
        if not cells:
            kinds.append("empty")
        elif _share(map(is_number, cells)) > 0.5:
            kinds.append("number")
        else:
            kinds.append("prose" if _share(" " in cell for cell in cells) >= 0.5 else "word")
    return kinds


def _is_grid_of_words(rows: list[list[str]], kinds: list[str], delimiter: str) -> bool:
    """Whether the fields after the first are more words, and not facts about the first."""
    if "number" in kinds or delimiter in ":=":
        return False
    rows = [list(row) for row in dict.fromkeys(tuple(filter(None, row)) for row in rows) if row]
    if _share(" " in field for row in rows for field in row[1:]) >= 0.4 or _are_labels(rows):
        return False
    # Two columns with a tab between are a word and its gloss, unless they read on in order.
    if delimiter == "\t" and len(rows) > 1 and all(len(row) == 2 for row in rows):
        in_turn = [field.lower() for row in rows for field in row]
        return in_turn == sorted(in_turn)
    return True


def _are_labels(rows: list[list[str]]) -> bool:
    """Whether later fields differ in kind from the first: CAT feline, or cat noun and dog noun."""
    rows = [row for row in rows if len(row) > 1]
    later = [field for row in rows for field in row[1:]]
    if len(rows) > 1 and _share(row[0].isupper() != row[1].isupper() for row in rows) > 0.8:
        return True
    distinct = len({row[0] for row in rows})
    return distinct > 3 and len(set(later)) * 2 <= len(later) * distinct / len(rows)


def _spaced_table(sample: list[str]) -> Layout | None:
    rows = [line.split() for line in dict.fromkeys(sample)]
    shapes = Counter(tuple(map(is_number, row)) for row in rows)
    [(numbers, count)] = shapes.most_common(1)
    if len(numbers) > 1 and numbers.count(False) == 1 and count * 2 >= len(rows):
        field = numbers.index(False)
        if len(tokens(next(row for row in rows if len(row) == len(numbers))[field])) == 1:
            return Layout("table", " ", field, len(numbers))
    if len(rows) == 1 and not (rows[0][0].isupper() and _PROSE.search(sample[0])):
        return None
    field = int(_share(len(row) > 2 and is_number(row[0]) for row in rows) > 0.8)
    if _share(len(tokens(row[0])) > 1 or row[0][-1] == "," for row in rows) >= 0.5:
        return None
    rests = [f" {' '.join(row[field + 1 :])} " for row in rows]
    if _share(map(_PROSE.search, rests)) > 0.5 or _are_labels([row[field:] for row in rows]):
        return Layout("table", " ", field)
    return None

"""Where the lines of a word list keep their words. The first rule that fits a sample decides:

1. A count and then `crowd/SMDG` is a Hunspell dictionary.
2. A header names the word's field.
3. Where nine lines in ten have one field, a line is an entry, so "ad hoc" does not add "hoc".
4. Where the other fields are facts about the first word, the lines are a table.
5. Otherwise every field is a word.
"""

import csv
import re
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

# What a user may ask for. A number is a field of each line, counted from 1.
LayoutName: TypeAlias = Literal["words", "lines", "first-field", "values"] | int
LAYOUT_NAMES = ("words", "lines", "first-field", "values")

SEPARATORS = re.compile(r"[\s,;|]+")
SPACES = " "  # as a delimiter: any white space
_NUMBER = re.compile(r"[\W\d_]*(?:\d[eE][-+]?\d+)?")  # or a date, a bullet: no letters
_WORD_HEADINGS = re.compile(
    r"(?i)(?:head|key)?words?|word ?list|dictionary|lemma|term|entry|token|spelling"
    r"|wort|mot|palabra|słowo|слово"
)
_PROSE = re.compile(r"[][(){}<>:=.]|\s[-–—]\s|\s(?:an?|the|to|of|or)\s")

_Rows: TypeAlias = list[list[str]]


class WordLayout(NamedTuple):
    kind: Literal["words", "lines", "table", "hunspell"]
    delimiter: str = SPACES  # of a table
    field: int = 0  # of a table, counted from 0
    width: int | None = None  # of a word among numbers: a line of more fields holds a phrase


def choose_layout(sample: list[str], asked: LayoutName | None) -> WordLayout:
    """The layout of the file whose lines, from the first, `sample` stands for. None is blank."""
    if asked == "words" or asked == "lines":
        return WordLayout(asked)
    delimiter = next((mark for mark in "\t;,|:=" if _is_delimiter(mark, sample)), SPACES)
    if asked == "first-field" or isinstance(asked, int):
        return WordLayout("table", delimiter, asked - 1 if isinstance(asked, int) else 0)
    if _is_hunspell(sample):
        return WordLayout("hunspell")
    rows = [fields(line, delimiter) for line in dict.fromkeys(sample)]
    if delimiter != SPACES:
        rows = [row for row in rows if len(row) > 1] or rows
        header = next((row for row in rows[:-1] if sum(map(bool, row)) > 1), [])
        if (named := word_heading(header)) is not None:
            return WordLayout("table", delimiter, named)
    elif len(several := [line for line in sample if tokens(line)[1:]]) * 10 <= len(sample):
        is_defined = _most("\t" in line.strip() for line in several)  # only some words are
        return WordLayout("table", "\t") if is_defined else WordLayout("lines")
    return _table(rows, delimiter) or WordLayout("words")


def _is_hunspell(sample: list[str]) -> bool:
    if sample[0].strip().isdecimal():
        return any(re.match(r"[^\s/]+/\S", line) for line in sample)
    return _most((re.fullmatch(r"[^\s/A-Z]+/[A-Z\d,]+\s*", line) for line in sample), 0.3)


def _is_delimiter(mark: str, sample: list[str]) -> bool:
    """Whether `mark` parts seven lines in ten, and is no comma of "AA rough, cindery lava"."""
    rows = [fields(line, mark) for line in sample if mark in line]
    lines = len(sample) - (len(sample) != 2)  # but for a title
    if len(rows) < 0.7 * lines or not any(any(row[1:]) for row in rows):
        return False
    words = _column(rows[1:] or rows, _word_field(rows[1:] or rows))
    has_header = any(word_heading(row) is not None for row in rows[:1] if len(rows) > 1)
    return has_header or _most(SPACES not in word for word in words)


def _table(rows: _Rows, delimiter: str) -> WordLayout | None:
    """The layout of `rows`, if their other fields are facts about one word and not more words."""
    body = rows[1:] or rows
    field = _word_field(body)
    table = WordLayout("table", delimiter, field)
    if delimiter == SPACES:
        if not _most(len(tokens(word)) == 1 and word[-1] != "," for word in _column(rows, field)):
            return None
        width = sorted(map(len, rows))[len(rows) // 2]
        among_numbers = (len(row) == width == sum(map(is_number, row)) + 1 for row in body)
        if width > 1 and _most(among_numbers, 0.49):
            return table._replace(width=width)
        if len(rows) == 1 and not rows[0][0].isupper():
            return None  # a whole list on one line
        has_facts = _most(_PROSE.search(f" {' '.join(row[field + 1 :])} ") for row in rows)
    else:
        columns = [_column(body, at) for at in range(min(max(map(len, body)), 64))]
        has_facts = (
            delimiter in ":="
            or sum(map(bool, columns)) == 1
            or any(_most(map(is_number, column)) for column in columns)
            or _most((SPACES in cell for row in rows for cell in row[field + 1 :] if cell), 0.39)
            or (delimiter == "\t" and _are_glosses(rows))
        )
    return table if has_facts or _are_labels(rows, field) else None


def _word_field(rows: _Rows) -> int:
    """The first field that is no number, or the one in capitals after a word's front hooks."""
    widest = min(max(map(len, rows)), 64)
    is_text = (_most(not is_number(cell) for cell in _column(rows, at)) for at in range(widest))
    field = next((at for at, text in enumerate(is_text) if text), 0)
    first, second = _column(rows, field), _column(rows, field + 1)
    has_hooks = len(first) < len(second) and all(map(str.islower, first))
    return field + (has_hooks and _most(map(str.isupper, second)))


def _are_glosses(rows: _Rows) -> bool:
    """Two columns are a word and its gloss, unless they read on in alphabetical order."""
    pairs = [list(filter(None, row)) for row in rows]
    in_turn = [cell.lower() for pair in pairs for cell in pair]
    return len(rows) > 1 and set(map(len, pairs)) == {2} and in_turn != sorted(in_turn)


def _are_labels(rows: _Rows, field: int) -> bool:
    """Whether later fields differ in kind from the word: CAT feline, or cat noun and dog noun."""
    rows = [cells for row in rows if len(cells := list(filter(None, row[field:]))) > 1]
    if len(rows) > 1 and _most((row[0].isupper() != row[1].isupper() for row in rows), 0.8):
        return True
    later = [cell for row in rows for cell in row[1:]]
    words = len({row[0] for row in rows})
    return words > 3 and len(set(later)) * 2 <= len(later) * words / len(rows)


def _column(rows: _Rows, at: int) -> list[str]:
    return [row[at] for row in rows if at < len(row) and row[at]]


def _most(truths: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than `share` of `truths` hold."""
    counted = list(map(bool, truths))
    return sum(counted) > share * len(counted)


def word_heading(row: list[str]) -> int | None:
    """The field that a header names as the word, if `row` is such a header."""
    if any((is_number(field) and field != "#") or field.count(" ") > 2 for field in row):
        return None
    return next((at for at, field in enumerate(row) if is_word_heading(field)), None)


def fields(line: str, delimiter: str) -> list[str]:
    if delimiter == SPACES:
        return line.split()
    rows = csv.reader([line], delimiter=delimiter, skipinitialspace=True)
    return [field.strip() for field in next(rows)]


def tokens(line: str) -> list[str]:
    """What stands between separators of any kind. A sheet's empty row has none."""
    return [token for token in SEPARATORS.split(line) if token]


def is_number(field: str) -> bool:
    return bool(field and _NUMBER.fullmatch(field))


def is_word_heading(field: str) -> bool:
    return bool(_WORD_HEADINGS.fullmatch(field))

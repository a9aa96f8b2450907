"""Cuts the text of a row into fields."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple, TypeAlias

from boggle._text import letters
from boggle._text.phrases import quoted
from boggle._text.tiles import MAX_CELLS, check_cell_count

Shape: TypeAlias = tuple[int, int]  # rows, columns

_CODE_POINTS_A_LETTER = 3  # at most, on average, even with accents apart
_LONGEST_RUN = _CODE_POINTS_A_LETTER * MAX_CELLS + 1
_BRACKETED = re.compile(r"(\[[^\[\]]*\])")
# Two hard separators in a row enclose an empty field; spaces only ever part tiles.
_SEPARATOR = re.compile(r"[^\S\t]*+[,;|\t][^\S\t]*+|[^\S\t]++")


class Row(NamedTuple):
    """A row as it was written. Nothing in it has been checked yet."""

    text: str
    # The ways to cut it into fields. A run of letters that holds `qu` has several, of which the
    # first takes `Qu` for one tile, and `qu` or `QU` for two.
    readings: list[list[str]]
    separated: bool = False  # whether separators stand between its fields
    indent: int = 0  # the empty fields before the first, which a sheet's empty columns leave
    literal: bool = False  # whether it came as tiles, not as text

    @property
    def fields(self) -> list[str]:
        return self.readings[0]

    @property
    def widths(self) -> set[int]:
        return set(map(len, self.readings))

    def cut(self, width: int) -> list[str]:
        """The reading that has `width` fields."""
        return next(fields for fields in self.readings if len(fields) == width)


def split_fields(text: str) -> tuple[list[str], int]:
    """What stands between the separators of `text`, and how many empty fields come first."""
    if len(text) > _LONGEST_RUN and not re.search(r'[\s,;|\["]', text.lstrip()[:_LONGEST_RUN]):
        check_cell_count(len(text))
    if '"' in text:
        text = _unquoted(text)
    if "\t" not in text.strip():
        text = text.strip()  # a tab is indentation, unless tabs also part the tiles
    body = text.lstrip(" ,;|\t")
    indent = len(text[: len(text) - len(body)].replace(" ", ""))
    fields = _SEPARATOR.split(body.rstrip().rstrip(" ,;|\t").strip(), MAX_CELLS)
    check_cell_count(len(fields))
    return fields, indent


def _unquoted(text: str) -> str:
    """`text` without the quotes that a sheet puts around a field. Any other quote stays."""
    if whole := re.fullmatch(r'\s*+"([^"]*+)"[\s,;]*+', text):
        return whole[1]
    return re.sub(r'(?<![^\s,;|])" *+([^\s,;|"]*+) *+"(?![^\s,;|])', r"\1", text, count=MAX_CELLS)


def split_row(text: str) -> Row:
    """A row in which separators part the tiles, or else each letter is one."""
    fields, indent = split_fields(text)
    if len(fields) > 1:
        return Row(text.strip(), [fields], separated=True, indent=indent)
    return split_run(fields[0])


def split_run(run: str) -> Row:
    """A row without separators."""
    if len(run) > MAX_CELLS:
        # Estimates from below, which allocate little.
        check_cell_count(run.count("["))
        check_cell_count(len(_BRACKETED.sub(".", run)) // _CODE_POINTS_A_LETTER)
    run = letters.unstyled(run, one_for_one=True)
    fields: list[str] = []
    for index, piece in enumerate(_BRACKETED.split(run)):
        fields += [piece] if index % 2 else _split_letters(piece)
    if "qu" not in run.lower():
        return Row(run, [fields])
    return Row(run, [_join_qu(fields, {"Qu"}), _join_qu(fields, {"Qu", "qu", "QU", "qU"}), fields])


def _split_letters(text: str) -> list[str]:
    """The letters of `text`, as they are written. Catalan's l·l is one."""
    if text.isascii():
        return list(text)
    pieces = re.split("([lL]·[lL])", letters.composed(text))
    split = ([piece] if at % 2 else letters.split_letters(piece) for at, piece in enumerate(pieces))
    return list(chain.from_iterable(split))


def joined_at_capitals(row: Row) -> Row:
    """`row` with ThEAT read as Th, E, A, T. One capital proves nothing: any word may start so."""
    if row.separated or row.literal or row.text.isupper() or row.text[1:] == row.text[1:].lower():
        return row
    fields: list[str] = []
    for field in row.readings[-1]:
        if fields and field[0].islower() and fields[-1][0].isupper():
            fields[-1] += field
        else:
            fields.append(field)
    return row._replace(readings=[fields])


def _join_qu(fields: list[str], spellings: set[str]) -> list[str]:
    joined: list[str] = []
    for field in fields:
        if field in ("u", "U") and joined and joined[-1] + field in spellings:
            joined[-1] += field
        else:
            joined.append(field)
    return joined


def split_rows(texts: Sequence[str]) -> list[Row]:
    """The rows of a board, refused before most of the work if they hold too many cells."""
    split = lru_cache(maxsize=4096)(split_row)  # a tall board's rows are short, so they repeat
    if len(texts) > 2:
        check_cell_count(len(texts) * min(split(texts[-1]).widths | split(texts[-2]).widths))
    return collect(map(split, texts))


def collect(rows: Iterable[Row]) -> list[Row]:
    """`rows` as a list. Reading stops as soon as they hold too many cells."""
    collected = []
    cells = 0
    for row in rows:
        cells += min(row.widths)
        check_cell_count(cells)
        collected.append(row)
    return collected


def name_row(rows: Sequence[Row], index: int) -> str:
    """A row's name in a message. An ordinal leaves no doubt about where counting starts."""
    number = index + 1
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    text = f" ({quoted(rows[index].text)})" if rows[index].text else ""
    return f"the {number}{ending or 'th'} row{text}"

"""Tells the lines around a grid, a title, a size or a footer, from its rows.

To drop a row is as bad as to read a title as one. So a line is never skipped without a note, and a
row with a slip in it stays a row, to be refused as one.
"""

import re
from collections.abc import Sequence
from itertools import takewhile

from boggle._text.phrases import note, quoted
from boggle._text.tiles import WORD_LIKE
from boggle.formats.boards.rows import Row, Shape, split_fields

MOST_LINES = 8  # above a grid, and again under it
_PART_OF_TILE = r"[^\W\d]|[.#?]"
_SIGN = r"[\d!\"$-+\-:->@\\^`{-~–—’]"  # digits, and punctuation that is no tile


def split_heading(
    rows: Sequence[Row], spaced: Sequence[bool], size: Shape | None
) -> tuple[int, Shape | None]:
    """How many of `rows` stand above the grid, and the size that they state, if any.

    `spaced` says of each row whether a blank line or a table's rule follows it.
    """
    stated = None
    last = rows[-1]
    for start, line in enumerate(rows[: min(len(rows) - 1, MOST_LINES)]):
        if stated is None and (stated := _stated_size(line)):
            size = stated
            continue
        below = len(rows) - start - 1
        is_extra = below == size[0] if size else below == len(last.fields) > 2
        is_apart = spaced[start] and not spaced[-2]
        if not _is_title(line, last, is_apart, is_extra):
            is_doubtful = _is_phrase(line, last) or (is_extra and (is_apart or _is_lettering(line)))
            if is_doubtful and line.widths & last.widths:
                mend = "end it with a colon if it is a title"
                note(f"read the line {quoted(line.text)} as a row: {mend}")
            return start, stated
        note(f"skipped the line {quoted(line.text)} as a title")
    return min(len(rows) - 1, MOST_LINES), stated


def split_footer(rows: Sequence[Row], spaced: Sequence[bool]) -> int:
    """How many of `rows` are left without the lines under the grid and a blank line.

    Each of those must be what would be a title above the grid. The grid has more tiles than they
    do, or it would be the title and they the grid.
    """
    for end in range(max(len(rows) - MOST_LINES, 1), len(rows)):
        if not spaced[end - 1]:
            continue
        last, footer = rows[end - 1], rows[end:]
        grid = [*takewhile(last.widths.intersection, (row.widths for row in reversed(rows[:end])))]
        is_grid = _is_plain(last) and (len(grid) > 1 or "/" in last.text)
        tiles_below = sum(len("".join(line.fields)) for line in footer if _is_plain(line))
        if not is_grid or len(grid) * len(last.fields) <= tiles_below:
            continue
        is_apart, is_extra = end < 2 or not spaced[end - 2], len(grid) == len(last.fields) > 2
        if all(_is_title(line, last, is_apart, is_extra) for line in footer):
            note(f"skipped {quoted(' / '.join(line.text for line in footer))} under the board")
            return end
    return len(rows)


def _is_plain(line: Row) -> bool:
    """Whether the line could be a row of some board: it has no sign, and is no phrase."""
    fields = _fields(line)
    is_phrase = 2 * len(_words(line)) >= len(fields) and len(set(map(len, fields))) > 1
    return not is_phrase and not _has_sign(line, is_as_wide=True)


def _stated_size(line: Row) -> Shape | None:
    match = re.fullmatch(r"(\d{1,9})(?:(?: ?[xX×] ?| )(\d{1,9}))?", " ".join(_fields(line)))
    return (int(match[1]), int(match[2] or match[1])) if match else None


def _is_title(line: Row, last: Row, is_apart: bool, is_extra: bool) -> bool:
    """Whether `line` is a title, judged beside the `last` line, which is known to be a row.

    A *word* is a field of three or more letters, and a *sign* a digit or punctuation that is in no
    tile. The first rule that fits decides:

    1. A line that ends in a colon, or has nothing that could be a tile, is a title.
    2. A line without a sign is a row if it has a /, or if its fields look like tiles.
    3. Several fields with a word among them, where the last row has no word for a tile, are a title
       unless they could be a row with a slip in it.
    4. Any two of a capitalised word, other spacing and a sign make a title.
    5. Otherwise, the more its place suggests a title, the less the line need differ from a row. It
       `is_apart` if it alone has a blank line under it, and `is_extra` if the rows under it make a
       square, or the size given.
    """
    text, words = "".join(_fields(line)), _words(line)
    gap = min(abs(own - other) for own in line.widths for other in last.widths)
    has_sign = _has_sign(line, is_as_wide=not gap)
    if text.endswith((":", "sep=")) or not re.search(_PART_OF_TILE, text):
        return True
    is_phrase = _is_phrase(line, last)
    is_tiles = line.separated and (not words or (last.separated and not gap and not is_phrase))
    if not has_sign and ("/" in text or is_tiles):
        return False

    has_capital = any(map(_is_capitalised, words)) and not any(map(_is_capitalised, _words(last)))
    if line.separated and words and not (last.separated and _words(last)):
        if has_sign or has_capital:
            return True
        if not last.separated:
            return len(text) not in last.widths  # or else a space slipped into a row
        return (is_phrase and gap > 0) or max(map(len, words)) > WORD_LIKE

    is_spaced_otherwise = line.separated != last.separated and len(last.fields) > 1
    if (has_capital and has_sign) or (is_spaced_otherwise and (has_capital or has_sign)):
        return True
    is_unlike = has_capital or is_spaced_otherwise or (has_sign and (gap > 0 or is_apart))
    if is_apart and is_extra:
        return is_unlike or gap > 0
    return (is_unlike or gap > 1) if is_apart or is_extra else (is_unlike and gap > 1)


def _has_sign(line: Row, *, is_as_wide: bool) -> bool:
    """Whether the line has a sign that is no part of a special tile."""
    text = re.sub(r"(?<=\[)-|-(?=\])", "", " ".join(_fields(line)))
    if is_as_wide and line.separated:  # re- and -ing need no brackets there
        text = re.sub(r"(?<!\S)-(?=\w)|(?<=\w)-(?!\S)", "", text)
    is_question = not is_as_wide and re.search(r"\w\?+$", text)
    return bool(is_question or re.search(_SIGN, text))


def _is_phrase(line: Row, last: Row) -> bool:
    """Whether half of the line's fields are words, and none of the last row's."""
    is_wordy = line.separated and 2 * len(_words(line)) >= len(_fields(line))
    return is_wordy and not (last.separated and _words(last))


def _is_lettering(line: Row) -> bool:
    """Whether the line is A,B,C, as above the columns of a sheet."""
    is_sheet = any(mark in line.text for mark in ",;|\t")
    return is_sheet and "abcdefghijklmnopqrstuvwxyz".startswith("".join(_fields(line)).lower())


def _fields(line: Row) -> list[str]:
    """The first fields of a line: enough to judge it by."""
    return [field for field in split_fields(line.text[:1000])[0] if field]


def _words(line: Row) -> list[str]:
    unbracketed = (
        field for field in _fields(line) if "[" not in field and field.strip("-") == field
    )
    return [field for field in unbracketed if sum(map(str.isalpha, field)) >= WORD_LIKE]


def _is_capitalised(word: str) -> bool:
    return word.istitle() and not word.startswith("Qu")

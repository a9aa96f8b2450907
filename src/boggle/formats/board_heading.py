"""Tells the lines above a grid, a title or a size, from its first row.

To drop a row is as bad as to read a title as one. So a line is skipped only on good evidence, and
never without a note; a row with a slip in it stays a row, and is refused as one.
"""

import re
import warnings
from collections.abc import Sequence

from boggle.errors import BoggleNote
from boggle.formats.board_rows import Row, split_fields
from boggle.formats.tiles import WORD_LIKE, quoted

_MOST_LINES = 8


def split_heading(
    rows: Sequence[Row], spaced: Sequence[bool], size: tuple[int, int] | None
) -> tuple[int, tuple[int, int] | None]:
    """How many of `rows` stand above the grid, and the size that they state, if any.

    `spaced` says of each row whether a blank line follows it.
    """
    stated = None
    start = 0
    while start < min(len(rows) - 1, _MOST_LINES):
        if stated is None and (stated := _stated_size(rows[start].text)):
            size = stated
        elif _is_title(rows, start, spaced[start] and not spaced[-2], size):
            message = f"skipped the line {quoted(rows[start].text)} as a title"
            warnings.warn(message, BoggleNote, stacklevel=2)
        else:
            break
        start += 1
    return start, stated


def _stated_size(text: str) -> tuple[int, int] | None:
    match = re.fullmatch(r"(\d{1,9})(?:(?: ?[xX×] ?| )(\d{1,9}))?", " ".join(_words(text)))
    return (int(match[1]), int(match[2] or match[1])) if match else None


def _is_title(
    rows: Sequence[Row], index: int, set_apart: bool, size: tuple[int, int] | None
) -> bool:
    line, last = rows[index], rows[-1]
    words, last_words = _words(line.text), _words(last.text)
    letters = "".join(words)
    width = len(last.fields)
    misfit = min(abs(own - other) for own in line.widths for other in last.widths)

    if letters.endswith(":") or not re.search(r"[^\W\d]|[.#]", letters):
        return True
    if "/" in line.text and re.fullmatch(r"(?:[^\W\d]|[][/.#])+", letters) and "/" in last.text:
        return False  # another board
    stray = bool(re.search(r"[\d!-\"$-+\-/:-@\\^`{-~]", letters))
    capitalised = any(map(_is_capitalised, words)) and not any(map(_is_capitalised, last_words))
    long_words = sum(map(_is_word_like, words))
    if (
        line.separated
        and long_words
        and not (last.separated and all(map(_is_word_like, last_words)))
    ):
        # A phrase, unless it is a row with a space in it, or with a tile such as `ing`.
        if not last.separated:
            return capitalised or stray or len(letters) != width
        if 2 * long_words >= len(words) or (capitalised and (stray or misfit > 0)):
            return True

    below = len(rows) - index - 1
    rest_is_whole = below == size[0] if size else below == width > 2
    other_style = line.separated != last.separated and width > 1
    signs = stray + capitalised + other_style + (misfit > 1)
    hints = rest_is_whole + set_apart + (misfit == 1 and set_apart)
    if signs > 1 or (signs and hints) or hints > 2:
        # One wrong character in a row that is otherwise like the rest is a slip.
        return not (stray and signs == 1 and misfit == 0 and not set_apart)
    if hints > 1 and not misfit:
        warnings.warn(
            f"read the line {quoted(line.text)} as a row: if it is a title, put a colon after it",
            BoggleNote,
            stacklevel=2,
        )
    return False


def _words(text: str) -> list[str]:
    """The first fields of a line: enough to judge it by."""
    return [field for field in split_fields(text[:1000])[0] if field]


def _is_word_like(field: str) -> bool:
    return sum(map(str.isalpha, field)) >= WORD_LIKE and "[" not in field


def _is_capitalised(field: str) -> bool:
    return _is_word_like(field) and field.istitle() and not field.startswith("Qu")

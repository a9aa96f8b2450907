"""Tells the lines above a grid, a title or a size, from its first row.

To drop a row is as bad as to read a title as one. So a line is skipped only on good evidence, and
never without a note; a row with a slip in it stays a row, and is refused as one.
"""

import re
import warnings
from collections.abc import Sequence

from boggle._text.phrases import quoted
from boggle._text.tiles import WORD_LIKE
from boggle.errors import BoggleNote
from boggle.formats.board_rows import Row, split_fields

_MOST_LINES = 8
_PART_OF_TILE = r"[^\W\d]|[.#]"
_STRAY = r"[\d!\"$-+\-:-@\\^`{-~–—’]"  # digits, and signs that no board holds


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
    """Whether a line is a title, judged by how it differs from the last line, which is a row."""
    line, last = rows[index], rows[-1]
    words, last_words = _words(line.text), _words(last.text)
    joined = "".join(words)
    if joined.endswith((":", "sep=")) or not re.search(_PART_OF_TILE, joined):
        return True
    stray = bool(re.search(_STRAY, joined))
    long_words = [word for word in words if _is_word_like(word)]
    if not stray and ("/" in joined or (line.separated and not long_words)):
        return False  # rows, or tiles

    width = len(last.fields)
    misfit = min(abs(own - other) for own in line.widths for other in last.widths)
    capitalised = any(map(_is_capitalised, words)) and not any(map(_is_capitalised, last_words))
    below = len(rows) - index - 1
    rest_is_whole = below == size[0] if size else below == width > 2  # square, or of the size given

    if (
        not line.separated
        or not long_words
        or (last.separated and any(map(_is_word_like, last_words)))
    ):
        other_style = line.separated != last.separated and width > 1
        if stray and not (misfit or capitalised or other_style or set_apart):
            return False  # a slip in a row
        # One sign makes a title if a hint backs it. Hints alone prove little.
        signs = stray + capitalised + other_style + (misfit > 1)
        hints = rest_is_whole + set_apart + (set_apart and misfit > 0)
        doubtful = hints > 1
        title = signs > 1 or (signs > 0 and hints > 0) or hints > 2
    elif not last.separated:  # a phrase, or a row with a space in it
        doubtful = False
        title = capitalised or stray or len(joined) != width
    else:  # a phrase, or a row with tiles such as `ing`
        doubtful = 2 * len(long_words) >= len(words)
        signs = stray + capitalised + (misfit > 0) + (max(map(len, long_words)) > WORD_LIKE)
        title = signs + doubtful > 1

    if doubtful and not title and not misfit:
        message = (
            f"read the line {quoted(line.text)} as a row: end it with a colon if it is a title"
        )
        warnings.warn(message, BoggleNote, stacklevel=2)
    return title


def _words(text: str) -> list[str]:
    """The first fields of a line: enough to judge it by."""
    return [field for field in split_fields(text[:1000])[0] if field]


def _is_word_like(field: str) -> bool:
    return sum(map(str.isalpha, field)) >= WORD_LIKE and "[" not in field


def _is_capitalised(field: str) -> bool:
    return _is_word_like(field) and field.istitle() and not field.startswith("Qu")

"""The one reader of boards. Text is read by the first rule that fits:

1. JSON or a Python list: rows, each a string (read as in 3) or an array of tiles.
2. Several lines are rows. On one line, `/` or `|` ends a row.
3. Within a row, separators part the tiles. Without them each letter is a tile.
4. One line without `/` or `|` is cut into groups. One group, or groups of one tile each, is a flat
   list that fills a square or the given size. Otherwise the groups are rows.

text -> rows of fields (rows.py) -> a rectangle (shape.py) -> tiles (tiles.py)
"""

import re
import reprlib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Set
from itertools import islice, tee
from typing import Any, Final

from boggle._marks import NO_MARKS, Marks
from boggle._text import letters
from boggle._text.phrases import note, quoted
from boggle._text.spelling import Spelling
from boggle._text.tiles import HOLE, MAX_CELLS, Tiles, check_cell_count
from boggle.errors import BoardError, BoggleError, LimitError
from boggle.formats.boards.heading import MOST_LINES, split_footer, split_heading
from boggle.formats.boards.marks import read_marks
from boggle.formats.boards.rows import (
    Row,
    Shape,
    collect,
    name_row,
    split_fields,
    split_row,
    split_rows,
    split_run,
)
from boggle.formats.boards.shape import fitted, folded, note_column, shape_text, square_side
from boggle.formats.boards.tiles import clean_tiles, note_q_before_u, note_word_like_tiles
from boggle.formats.files import with_line_feeds

MAX_TEXT_LENGTH: Final = 64 << 20  # room for the largest board with the longest tiles

_EMPTY = "the board is empty: give rows of letters, as in pers/latg/sine/ters"
_STYLED_SIGN = re.compile("[“”„«»‘’‚！-～─-╿]")
# What stands before an array: white space and comments.
_ARRAY_START = re.compile(r"""(?:\s++|(?://|# ).*+\n)*+(?=\{|[\[(]\s*+["'\[\](])""")
_ROW_END = re.compile(r"[/|](?![^\[\]]{0,99}+\])")  # not within a tile's brackets
_HARD_SEPARATOR = re.compile(r"[,;|\t]")
_BLANK = ' \t\xa0,;"'  # all that a sheet leaves of an empty row
_FILLED = re.compile(r'[^\s,;"]')


def read_board(
    source: object, size: Shape | None, spelling: Spelling, *, is_typed: bool = False
) -> tuple[Tiles, Marks]:
    """The tiles of text or rows, and the bonuses and values that a JSON object gives with them.

    A board `is_typed` if it comes from a person, who may not know that q is the Qu tile.
    """
    rows, keys = (
        _read_text(source, size) if isinstance(source, str) else (read_rows(source, size), {})
    )
    tiles, tile_by_field = clean_tiles(rows, spelling)
    note_word_like_tiles(tile_by_field, len(tiles) * len(tiles[0]))
    if is_typed and not spelling.plain_q:
        note_q_before_u(rows)
    bonuses, values = keys.get("bonuses") or {}, keys.get("values") or {}
    if not (bonuses or values):
        return tiles, NO_MARKS
    if isinstance(values, dict):
        values = {place: _as_written(number) for place, number in values.items()}
    return tiles, read_marks(tiles, bonuses, values, spelling)


def _as_written(number: object) -> object:
    """`parse_literal` gives JSON's whole numbers as floats."""
    return int(number) if isinstance(number, float) and number.is_integer() else number


def has_row_slash(text: str) -> bool:
    """Whether `text` has a / that ends a row, as that of [a/o] does not."""
    return "/" in text and "/" in _ROW_END.findall(text)


def plain_text(text: str) -> str:
    """`text` without what a terminal, a chat or a word processor added to it."""
    text = with_line_feeds(letters.visible(text)).replace("\x1a", "")  # DOS's end of file
    if "\x1b" in text or "```" in text:
        text = re.sub(r"\x1b\[[0-9;]*+m|(?m:^```\w*+$)", "", text)
    return text if text.isascii() else _STYLED_SIGN.sub(lambda sign: _plain_sign(sign[0]), text)


def _plain_sign(sign: str) -> str:
    if sign in "“”„«»":
        return '"'
    if sign in "‘’‚":
        return "'"
    if sign >= "！":  # the full-width forms
        return unicodedata.normalize("NFKC", sign)
    return "|" if sign in "│┃║┆┇┊┋╎╏" else "-"


def _read_text(text: str, size: Shape | None) -> tuple[list[Row], dict[str, Any]]:
    """The rows, and the JSON object that they came in, if any."""
    if len(text) > MAX_TEXT_LENGTH:
        raise LimitError(
            f"the board's text has over {MAX_TEXT_LENGTH:,} characters: "
            f"give one board, of at most {MAX_CELLS:,} cells"
        )
    text = plain_text(text)
    if keys := array_in(text):
        return read_rows(keys["board"], size), keys
    lines, spaced = _split_lines(text)
    if not lines:
        raise BoardError(_EMPTY)
    if len(lines) == 1:
        return _read_line(lines[0], size), {}
    return _read_lines(lines, spaced, size), {}


def _split_lines(text: str) -> tuple[list[str], list[bool]]:
    """The lines that hold something, and whether a blank line or a table's rule follows each."""
    lines: list[str] = []
    spaced: list[bool] = []
    text += "\n"
    end = 0  # of the last line that was not blank
    while filled := _FILLED.search(text, end):
        start = text.rfind("\n", end, filled.start()) + 1
        line = text[start : text.index("\n", start)]
        is_rule = "--" in line and not line.strip(" \t-+|:")
        if spaced and (is_rule or start > end + 1):
            spaced[-1] = True
        if not is_rule:
            lines.append(line)
            spaced.append(False)
            check_cell_count(len(lines) - 2 * MOST_LINES)
        end = start + len(line)
    return lines, spaced


def _read_lines(lines: list[str], spaced: list[bool], size: Shape | None) -> list[Row]:
    texts = [line.rstrip(" /") if "/" in line else line for line in lines]
    # A heading has no cells, so counting starts below where one may be. `fitted` counts all.
    rows = [*map(split_row, texts[:2]), *split_rows(texts[2:])]
    end = split_footer(rows, spaced)
    rows, spaced = rows[:end], spaced[:end]
    start, stated = split_heading(rows, spaced, size)
    if stated and size and stated != size:
        raise BoardError(
            f"the board says that it is {shape_text(stated)}, "
            f"but the size given is {shape_text(size)}: drop one of them"
        )
    if stated:
        check_cell_count(stated[0] * stated[1])
    if start == end - 1:
        return _read_line(lines[start], size or stated)
    rows = rows[start:]
    for index, row in enumerate(rows):
        if has_row_slash(row.text):
            raise BoardError(
                f"each line is a row, yet {name_row(rows, index)} holds a /: "
                "give one board at a time, or score many with 'boggle score'; "
                "an either/or tile is written [a/o]"
            )
    rows = fitted(rows, size or stated, titled=True)
    note_column(rows, size or stated, "lines")
    breaks = [count for count, blank in enumerate(spaced[start:-1], 1) if blank]
    side = len(rows[0].fields)
    if side > 2 and breaks and [*breaks, len(rows)] == list(range(side, len(rows) + 1, side)):
        note(f"read {len(breaks) + 1} squares as one board: give one at a time if they are several")
    return rows


def _read_line(line: str, size: Shape | None) -> list[Row]:
    line = line.strip()
    if line[0] in "\"'" and line.count(line[0]) == 2 and line[0] == line[-1]:
        line = line[1:-1]
    if _ROW_END.search(line):
        texts = _ROW_END.split(line.strip("/| \t"), maxsplit=MAX_CELLS)
        if not any(texts):
            raise BoardError(_EMPTY)
        rows = fitted(split_rows(texts), size)
        if not has_row_slash(line):
            note_column(rows, size, "fields")
        return rows

    groups, _ = split_fields(line)
    if len(groups) == 1:
        return folded(split_run(groups[0]), size)
    if "" in groups:
        raise BoardError(
            "two separators have nothing between them: drop one, or write . for a hole"
        )
    runs = {  # re- and -ing are tiles, as no row can be written so
        group: Row(group, [[group]]) if re.fullmatch(r"-\w+|\w+-", group) else split_run(group)
        for group in set(groups)
    }
    flat = Row(line, [groups], separated=True)
    if size and size[0] * size[1] == len(groups):
        return folded(flat, size)
    if all(run.widths == {1} for run in runs.values()) or (
        all(1 in run.widths for run in runs.values())
        # Nothing but `qu`s may be rows of two as well.
        and (any(run.widths == {1} for run in runs.values()) or square_side(len(groups)))
    ):
        return _read_marked_rows(line, len(groups), size) or folded(flat, size)
    return fitted(collect(runs[group] for group in groups), size)


def _read_marked_rows(line: str, count: int, size: Shape | None) -> list[Row] | None:
    """The rows of a flat list such as `a b c; d e f`, whose separators are of two kinds."""
    mark = ";" if ";" in line else ","
    if size or mark not in line:
        return None
    rows = [split_row(text) for text in line.strip(_BLANK).split(mark)]
    if not all(row.separated and len(row.fields) * len(rows) == count for row in rows):
        return None
    if not (side := square_side(count)):
        return rows if len(rows) > 1 else None
    if len(rows) not in (1, side):
        note(f"read the {count} tiles as a square: end each row with / for another shape")
    return None


def array_in(text: str, what: str = "board") -> dict[str, Any] | None:
    """If `text` is JSON or a Python list: its object, with the rows under the key `what`."""
    if not (above := _ARRAY_START.match(text)):
        return None
    from boggle.formats.literals import parse_literal  # json would slow the start of every solve

    text = "\n" * above[0].count("\n") + text[above.end() :]
    too_deep = LimitError(f"the JSON is nested too deeply for the {what}: give an array of rows")
    if re.match(r"(?:\s*+\[){3}", text):
        raise too_deep
    try:
        value = parse_literal(
            text, f"the text of the {what}", BoardError, 'write rows as in ["ab", "cd"]'
        )
    except RecursionError:
        raise too_deep from None
    if not isinstance(value, dict):  # which a solution is, as the command line writes it
        return {what: value}
    if isinstance(value.get(what), list):
        return value
    keys = [key for key, each in value.items() if key != "bonuses" and _is_array_of_rows(each)]
    if len(keys) > 1:
        keys = [key for key in keys if _is_rectangle(value[key])] or keys
    if len(keys) != 1:
        named = " and ".join(quoted(str(key)) for key in keys[:2])
        found = f"both {named} hold" if keys else "no other holds"
        raise BoardError(f'the JSON has no array called "{what}", and {found} rows: give just one')
    return value | {what: value[keys[0]]}


def _is_array_of_rows(value: object) -> bool:
    if not isinstance(value, list | tuple) or not value:
        return False
    parts = (part for row in value for part in (row if isinstance(row, list | tuple) else [row]))
    return all(isinstance(part, str) for part in parts)


def _is_rectangle(rows: list[Any]) -> bool:
    try:
        return len(set(map(len, rows))) == 1 or bool(fitted(collect(map(_given_row, rows)), None))
    except BoggleError:
        return False


def read_rows(source: object, size: Shape | None) -> list[Row]:
    """The rectangle of a list of rows, each a string or a list of tiles."""
    items = _items(source)
    if items is None:
        raise BoardError(
            f"a board is text or rows of tiles, not {type(source).__name__}: "
            'write Board("ab/cd"), or use Board.from_file for a file'
        )
    items, given = tee(items)
    rows = collect(map(_given_row, items))
    rows = _with_spaces_as_holes([*given], rows, size) or rows
    if not rows or not any(row.fields for row in rows):
        raise BoardError(_EMPTY)
    rows = fitted(rows, size)
    if rows[0].text:
        note_column(rows, size, "strings")
    return rows


def _with_spaces_as_holes(given: list[Any], rows: list[Row], size: Shape | None) -> list[Row]:
    """The rows of strings of one length, if their spaces neither part tiles nor pad rows."""
    if len(given) < 2 or not all(isinstance(text, str) for text in given):
        return []
    texts = [plain_text(text).replace("\xa0", " ") for text in given]
    if not any(" " in text for text in texts) or any(map(_HARD_SEPARATOR.search, texts)):
        return []
    widths = set.intersection(*(row.widths for row in rows))
    indents = {len(text) - len(text.lstrip()) for text in texts}
    is_aligned = len(indents) == 1 or any(row.separated for row in rows)
    lengths = {len(letters.split_letters(letters.composed(text))) for text in texts}
    if len(lengths) > 1 or (size[1] not in lengths if size else widths and is_aligned):
        return []
    note("read each space as a hole: write . for one, or take the spaces out if they are none")
    return collect(split_row(text.replace(" ", HOLE)) for text in texts)


def _given_row(row: object) -> Row:
    if isinstance(row, str):
        return split_row(plain_text(row))
    items = _items(row)
    if items is None:
        raise BoardError(f"a row is a string or a list of tiles, not {type(row).__name__}")
    tiles = []
    for tile in items:
        if not isinstance(tile, str):
            is_code = hasattr(tile, "__index__")
            raise BoardError(
                f"a tile is a string, not {'a number' if is_code else reprlib.repr(tile)}: "
                + ("use Board.from_array for codes" if is_code else 'write "." for a hole')
            )
        tiles.append(tile)
    return Row("", [tiles], literal=True)


def _items(value: object) -> Iterator[object] | None:
    """The items of an ordered collection, up to one past the limit. None for anything else."""
    if not isinstance(value, Iterable) or isinstance(value, Mapping | Set | bytes | bytearray):
        return None
    try:
        return islice(value, MAX_CELLS + 1)
    except TypeError:  # a numpy array without dimensions
        return None

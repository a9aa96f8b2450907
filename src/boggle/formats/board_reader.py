"""The one reader of boards. Text is read by the first rule that fits:

1. JSON or a Python list: rows, each a string (read as in 3) or an array of tiles.
2. Several lines are rows. On one line, `/` or `|` ends a row.
3. Within a row, separators part the tiles. Without them each letter is a tile.
4. One line without `/` or `|` is cut into groups. One group, or groups of one tile each, is a flat
   list that fills a square or the given size. Otherwise the groups are rows.
"""

import math
import re
import reprlib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import islice
from typing import Any, Final

from boggle._text import letters
from boggle._text.phrases import note, quoted
from boggle._text.tiles import MAX_CELLS, WORD_LIKE, Tiles, check_cell_count, clean_tile, is_special
from boggle.errors import BoardError, BoggleError, LimitError, option
from boggle.formats.board_heading import split_heading
from boggle.formats.board_rows import (
    Row,
    Shape,
    collect,
    common_width,
    joined_at_capitals,
    name_row,
    split_fields,
    split_row,
    split_rows,
    split_run,
)
from boggle.formats.files import with_line_feeds
from boggle.formats.marks import NO_MARKS, Marks, read_marks

MAX_TEXT_LENGTH: Final = 64 << 20  # room for the largest board with the longest tiles

_EMPTY = "the board is empty: give rows of letters, as in pers/latg/sine/ters"
_STYLED_SIGN = re.compile("[“”„«»‘’‚！-～─-╿]")
# What stands before an array: white space and comments.
_ARRAY_START = re.compile(r"""(?:\s++|(?://|# ).*+\n)*+(?=\{|[\[(]\s*+["'\[\](])""")
_ROW_END = re.compile(r"[/|](?![^\[\]]{0,99}+\])")  # not within a tile's brackets
_BLANK = ' \t\xa0,;"'  # all that a sheet leaves of an empty row


def read_board(source: object, size: Shape | None, plain_q: bool, fold_accents: bool) -> Tiles:
    """The tiles of a board that is given as text or as rows."""
    return read_marked_board(source, size, plain_q, fold_accents)[0]


def read_marked_board(
    source: object, size: Shape | None, plain_q: bool, fold_accents: bool
) -> tuple[Tiles, Marks]:
    """The tiles, and the bonuses and values that a JSON object gives with them."""
    rows, keys = (
        _read_text(source, size) if isinstance(source, str) else (_read_rows(source, size), {})
    )
    tiles, tile_by_field = _clean(rows, plain_q, fold_accents)
    _note_word_like_tiles(tile_by_field, len(tiles) * len(tiles[0]))
    bonuses, values = keys.get("bonuses") or {}, keys.get("values") or {}
    if isinstance(values, dict):
        values = {place: _as_written(number) for place, number in values.items()}
    return tiles, read_marks(
        tiles, bonuses, values, fold_accents
    ) if bonuses or values else NO_MARKS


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
    if array := _ARRAY_START.match(text):
        keys = _parse_array("\n" * array[0].count("\n") + text[array.end() :])
        return _read_rows(keys["board"], size), keys
    lines, spaced = _split_lines(text)
    if not lines:
        raise BoardError(_EMPTY)
    if len(lines) == 1:
        return _read_line(lines[0], size), {}
    return _read_lines(lines, spaced, size), {}


def _split_lines(text: str) -> tuple[list[str], list[bool]]:
    """The lines that hold something, and whether a blank line or a table's rule follows each."""
    if text.count("\n") > 3 * MAX_CELLS:
        check_cell_count(text.count("\n"))
    lines: list[str] = []
    spaced: list[bool] = []
    for line in text.split("\n"):
        is_rule = "--" in line and not line.strip(" \t-+|:")
        if line.strip().strip(_BLANK) and not is_rule:
            lines.append(line)
            spaced.append(False)
        elif spaced:
            spaced[-1] = True
    return lines, spaced


def _read_lines(lines: list[str], spaced: list[bool], size: Shape | None) -> list[Row]:
    texts = [line.rstrip(" /") if "/" in line else line for line in lines]
    # A heading has no cells, so counting starts below where one may be. `_fit` counts them all.
    rows = [*map(split_row, texts[:2]), *split_rows(texts[2:])]
    start, stated = split_heading(rows, spaced, size)
    if stated and size and stated != size:
        raise BoardError(
            f"the board says that it is {_shape(stated)}, but the size given is {_shape(size)}: "
            "drop one of them"
        )
    if stated:
        check_cell_count(stated[0] * stated[1])
    if start == len(lines) - 1:
        return _read_line(lines[start], size or stated)
    rows = rows[start:]
    for index, row in enumerate(rows):
        if has_row_slash(row.text):
            raise BoardError(
                f"each line is a row, yet {name_row(rows, index)} holds a /: "
                "give one board at a time, or score many with 'boggle score'; "
                "an either/or tile is written [a/o]"
            )
    rows = _fit(rows, size or stated, titled=True)
    _note_column(rows, size or stated, "lines")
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
        rows = _fit(split_rows(texts), size)
        if not has_row_slash(line):
            _note_column(rows, size, "fields")
        return rows

    groups, _ = split_fields(line)
    if len(groups) == 1:
        return _fold(split_run(groups[0]), size)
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
        return _fold(flat, size)
    if all(run.widths == {1} for run in runs.values()) or (
        all(1 in run.widths for run in runs.values())
        # Nothing but `qu`s may be rows of two as well.
        and (any(run.widths == {1} for run in runs.values()) or _square_side(len(groups)))
    ):
        return _read_marked_rows(line, len(groups), size) or _fold(flat, size)
    return _fit(collect(runs[group] for group in groups), size)


def _read_marked_rows(line: str, count: int, size: Shape | None) -> list[Row] | None:
    """The rows of a flat list such as `a b c; d e f`, whose separators are of two kinds."""
    mark = ";" if ";" in line else ","
    if size or mark not in line:
        return None
    rows = [split_row(text) for text in line.strip(_BLANK).split(mark)]
    if not all(row.separated and len(row.fields) * len(rows) == count for row in rows):
        return None
    if not (side := _square_side(count)):
        return rows if len(rows) > 1 else None
    if len(rows) not in (1, side):
        note(f"read the {count} tiles as a square: end each row with / for another shape")
    return None


def _square_side(count: int) -> int:
    """The side of a square of `count` cells, or 0 if there is none."""
    side = math.isqrt(count)
    return side if side * side == count else 0


def _fold(flat: Row, size: Shape | None) -> list[Row]:
    """Lay a flat list of tiles out as a square, or in the given size."""
    check_cell_count(min(flat.widths))
    for fields in [*flat.readings, joined_at_capitals(flat).fields]:
        side = _square_side(len(fields))
        height, width = size or (side, side)
        if height * width == len(fields):
            check_cell_count(len(fields))
            chunks = (fields[start : start + width] for start in range(0, len(fields), width))
            return [Row("", [chunk], flat.separated, literal=flat.literal) for chunk in chunks]
    _refuse_strays([flat])
    count = len(flat.fields)
    if size:
        raise BoardError(
            f"a {_shape(size)} board has {size[0] * size[1]:,} tiles, not {count:,}: "
            "mend the tiles or the size"
        )
    height = next(rows for rows in range(math.isqrt(count), 0, -1) if count % rows == 0)
    raise BoardError(
        f"{count:,} tiles make no square: end each row with /, or give the shape, as in "
        + option("size", (height, count // height))
    )


def _fit(rows: list[Row], size: Shape | None, *, titled: bool = False) -> list[Row]:
    """`rows`, each with the one reading that makes a rectangle of them."""
    margin = min((row.indent for row in rows if row.separated), default=0)
    for index, row in enumerate(rows):
        if row.indent > margin or not row.fields or ("" in row.fields and not row.literal):
            fault = "has an empty field" if any(row.fields) else "is empty"
            raise BoardError(f"{name_row(rows, index)} {fault}: write . for a hole")
    try:
        width = common_width(rows, size[1] if size else None, titled=titled)
    except BoardError:
        if joined := _with_joined_tiles(rows, size):
            return joined
        _refuse_strays(rows)
        raise
    check_cell_count(len(rows) * width)
    rows = [row._replace(readings=[row.cut(width)]) if row.readings[1:] else row for row in rows]
    if not size or size == (len(rows), width):
        return rows
    if width == 1 and len(rows) == size[0] * size[1]:  # a flat list, a tile a line
        return _fold(Row("", [[row.fields[0] for row in rows]], literal=rows[0].literal), size)
    if joined := _with_joined_tiles(rows, size):
        return joined
    raise BoardError(
        f"the board should be {_shape(size)} (rows, then columns), but its tiles make it "
        f"{_shape((len(rows), width))}: mend the tiles or the size"
    )


def _with_joined_tiles(rows: list[Row], size: Shape | None) -> list[Row] | None:
    """`rows` with tiles such as the Th of ThEAT, if they then make a rectangle of that size."""
    joined = list(map(joined_at_capitals, rows))
    shapes = {(len(rows), len(row.fields)) for row in joined}
    return joined if len(shapes) == 1 and size in (None, *shapes) else None


def _parse_array(text: str) -> dict[str, Any]:
    """An object with the rows as its "board", which a bare array is put into."""
    from boggle.formats.literals import parse_literal  # json would slow the start of every solve

    if text.count(",") >= MAX_CELLS:
        check_cell_count(text.count(",") + 1)
    too_deep = LimitError("the JSON is nested too deeply for a board: give an array of rows")
    if re.match(r"(?:\s*+\[){3}", text):
        raise too_deep
    try:
        value = parse_literal(text, "the board", BoardError, 'write rows as in ["ab", "cd"]')
    except RecursionError:
        raise too_deep from None
    if not isinstance(value, dict):  # which a solution is, as the command line writes it
        return {"board": value}
    if not isinstance(value.get("board"), list):
        raise BoardError('the JSON object has no array called "board": give an array of rows')
    return value


def _read_rows(source: object, size: Shape | None) -> list[Row]:
    items = _items(source)
    if items is None:
        raise BoardError(
            f"a board is text or rows of tiles, not {type(source).__name__}: "
            'write Board("ab/cd"), or use Board.from_file for a file'
        )
    rows = collect(map(_given_row, items))
    if not rows or not any(row.fields for row in rows):
        raise BoardError(_EMPTY)
    rows = _fit(rows, size)
    if rows[0].text:
        _note_column(rows, size, "strings")
    return rows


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


def _clean(rows: Sequence[Row], plain_q: bool, fold_accents: bool) -> tuple[Tiles, dict[str, str]]:
    """The tiles, and what became of each distinct field of text."""
    from_text: dict[str, str] = {}
    from_tiles: dict[str, str] = {}
    tiles = []
    is_turkish = "İ" in letters.composed(" ".join(set().union(*[row.fields for row in rows])))
    for index, row in enumerate(rows):
        known = from_tiles if row.literal else from_text
        for field in dict.fromkeys(row.fields):
            if field in known:
                continue
            bracketed = not row.literal and field[:1] + field[-1:] == "[]"
            try:
                text = field[1:-1] if bracketed else field
                tile = clean_tile(text, fold_accents, turkish=is_turkish)
            except BoggleError as error:
                where = f"in {name_row(rows, index)}, " if len(rows) > 1 else ""
                raise type(error)(f"{where}{error}") from None
            bare_q = tile == "q" and not (bracketed or row.literal or plain_q)
            known[field] = "qu" if bare_q else tile
        tiles.append(tuple(map(known.__getitem__, row.fields)))
    return tuple(tiles), from_text


def _refuse_strays(rows: Sequence[Row]) -> None:
    """A stray character spoils the shape too, but it is the cause that should be named."""
    _clean(rows, plain_q=False, fold_accents=False)


def _note_word_like_tiles(tile_by_field: dict[str, str], cells: int) -> None:
    """`ing` among letters is a tile. Longer fields, or none but long ones, may be meant as rows."""
    lengths = {
        field: 1 if is_special(tile) else len(tile)
        for field, tile in tile_by_field.items()
        if field[0] != "["
    }
    longest = max(lengths, key=lengths.__getitem__, default=None)
    if longest and lengths[longest] >= WORD_LIKE + (min(lengths.values()) == 1):
        note(
            f"read {quoted(longest)} as one tile: if it is not, part all the tiles of its row "
            "with spaces, or none"
        )
    # Brackets leave no doubt, unless all the tiles differ and are equally long, as rows are.
    elif len(tile_by_field) == cells > 2 and not any(map(is_special, tile_by_field.values())):
        length, *others = set(map(len, tile_by_field.values()))
        if length >= WORD_LIKE and not others:
            first = quoted(next(iter(tile_by_field)))
            note(f"read {first} as one tile: if it is a row, drop the brackets")


def _note_column(rows: list[Row], size: Shape | None, what: str) -> None:
    """A column of 9, 16 or 25 tiles is likely a square, as the grid of a web page pastes."""
    if not size and len(rows[0].fields) == 1 and (side := _square_side(len(rows))) > 2:
        note(
            f"read the {len(rows)} {what} as rows of one tile: for a square, use "
            + option("size", side)
        )


def _shape(size: tuple[int, int]) -> str:
    return f"{size[0]}x{size[1]}"

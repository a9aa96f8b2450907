"""Boards one a line, as `roll` writes them and `score` reads and writes them."""

import json
import re
import unicodedata
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Final, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from boggle._core.values import REFUSED
from boggle._marks import NO_MARKS, Marks
from boggle._text.phrases import quoted
from boggle._text.spelling import USUAL_SPELLING, Spelling
from boggle._text.tiles import HOLE, compact_text
from boggle.batch import Chunk, Group, grouped
from boggle.board import STANDARD_TILES, Board, board_of, marks_of, spelled_board
from boggle.errors import BoggleError, BoggleNote, BoggleWarning, message_of
from boggle.formats.boards import _lines
from boggle.formats.boards.marks import marks_json
from boggle.formats.boards.rows import Shape
from boggle.rules import RULES, Rules, tile_values

CSV_HEADING: Final = "board,score,word_count\n"
# A compact board has no comma or quote, and never starts as a sheet's formula does.
_SEPARATORS: Final = {"text": "\t", "csv": ","}
_HEADER = re.compile(r'(?i)[\s"]*(?:boards?|grids|letters|tiles|puzzles?)(?:[:,;\t"][^/]*|\s*)')


class Remark(NamedTuple):
    """Something to tell about a line: an error, or how it was read."""

    line: int  # from 1
    message: str
    is_error: bool = True


class Block(NamedTuple):
    """What some lines hold."""

    chunk: Chunk
    line_numbers: NDArray[np.intp]  # of each board of the chunk
    remarks: list[Remark]

    def with_refusals(self, refusals: dict[int, str]) -> "Block":
        """This block, with a remark on each board that a search refused, all in line order."""
        refused = [Remark(int(self.line_numbers[row]), why) for row, why in refusals.items()]
        return self._replace(remarks=sorted(self.remarks + refused))


class LineReading(NamedTuple):
    """How each line becomes a board."""

    size: Shape | None = None
    spelling: Spelling = USUAL_SPELLING
    rules: Rules = RULES["standard"]  # a line whose own marks they refuse is an error
    add_marks: Callable[[Board], Board] | None = None  # the same bonuses and values for each


def parse_board_lines(text: str, reading: LineReading, first_line: int = 1) -> Block:
    """The boards of `text`, in which every line ends with a line feed. Blank lines are skipped."""
    size, spelling, rules, add_marks = reading
    data = text.encode("utf-8", "replace")
    lines = np.empty((text.count("\n"), 5), np.int64)
    codes = np.empty(len(data) + 1, np.uint8)
    _lines.scan(data, STANDARD_TILES.index(spelling.tile_for("q")), *(size or (0, 0)), lines, codes)
    starts, ends, first_codes, rows, cols = lines.T
    marks = _marks_by_shape(lines, codes, add_marks) if add_marks else {}

    others: dict[int, Board] = {}
    remarks = []
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always", BoggleWarning)
        for index in np.flatnonzero((rows == 0) & (starts < ends)).tolist():
            line = data[starts[index] : ends[index]].decode()
            try:
                if line.strip():
                    board = spelled_board(line, spelling, size)
                    board = add_marks(board) if add_marks else board
                    tile_values(rules, marks_of(board))
                    others[index] = board
                    for note in notes:
                        told = message_of(cast(Warning, note.message))
                        remarks.append(Remark(first_line + index, told, is_error=False))
            except BoggleError as error:
                if not is_comment(line):
                    remarks.append(Remark(first_line + index, message_of(error)))
            notes.clear()

    has_board = rows > 0
    has_board[list(others)] = True
    places = has_board.cumsum() - 1
    chunk = grouped(list(others.values()), places[list(others)].tolist())
    shapes = rows << 32 | cols
    if len(shapes) and shapes.min() == shapes.max() > 0:  # the usual case needs no sorting out
        grids = codes[: len(rows) * rows[0] * cols[0]].reshape(-1, rows[0], cols[0])
        chunk.append(Group(grids, marks=marks.get(grids.shape[1:], NO_MARKS)))
    else:
        for shape in np.unique(shapes[rows > 0]):
            [alike] = np.nonzero(shapes == shape)
            cells = np.arange(rows[alike[0]] * cols[alike[0]]).reshape(rows[alike[0]], -1)
            grids = codes[first_codes[alike, None, None] + cells]
            chunk.append(Group(grids, places=places[alike], marks=marks.get(cells.shape, NO_MARKS)))
    return Block(chunk, first_line + np.flatnonzero(has_board), remarks)


def _marks_by_shape(
    lines: NDArray[np.int64], codes: NDArray[np.uint8], add_marks: Callable[[Board], Board]
) -> dict[tuple[int, ...], Marks]:
    """The marks of the plain lines. A line that they do not fit is left to the board reader."""
    _, _, first_codes, rows, cols = lines.T
    found: dict[tuple[int, ...], Marks] = {}
    for height, width in set(zip(rows[rows > 0].tolist(), cols[rows > 0].tolist(), strict=True)):
        [misfits] = np.nonzero((rows == height) & (cols == width))
        with suppress(BoggleError):
            blank = board_of((("a",) * width,) * height)
            marks = found[height, width] = marks_of(add_marks(blank))
            cells = [row * width + col for (row, col), _ in (*marks.bonuses, *marks.cell_values)]
            marked_tiles = codes[first_codes[misfits, None] + np.array(cells, np.intp)]
            misfits = misfits[(marked_tiles == STANDARD_TILES.index(HOLE)).any(axis=1)]
        rows[misfits] = cols[misfits] = 0
    return found


def is_comment(line: str) -> bool:
    """Of a line that is no board: whether it is a comment or a sheet's empty row, and no error."""
    return bool(re.match(r'\s*+#(?:#*+ .*?(?:\w{3}|\d)|[^/]*+$)|[\s,;"]*+$', line))


def without_header(texts: Iterable[str | None]) -> Iterator[str | None]:
    """`texts`, with a blank line for a header such as "board" above the first board."""
    is_top = True
    for text in texts:
        lines = re.finditer(".+", text) if is_top and text else ()
        if text and (first := next((line for line in lines if not is_comment(line[0])), None)):
            is_top = False
            if _HEADER.fullmatch(first[0]):
                warnings.warn(f"skipped the header {quoted(first[0])}", BoggleNote, stacklevel=2)
                text = text[: first.start()] + text[first.end() :]
        yield text


def is_one_grid(text: str) -> bool:
    """Whether the lines of `text` look like the rows of a square board, which may have holes."""
    rows = re.sub(r"(?i)[ \t,;]|(?<=q)u", "", text[:1000]).replace(HOLE, "x").split()
    return 2 < len(rows) < 16 and all(row.isalpha() and len(row) == len(rows) for row in rows)


def board_lines(group: Group) -> str:
    """Each board in its compact form."""
    return _compact_lines(group, "", None)


def score_lines(chunk: Chunk, table: NDArray[np.int64], output_format: str) -> str:
    """Each board that was not refused, with its tally, as "text", "csv" or "jsonl"."""
    is_scored = table[:, 0] != REFUSED
    if len(chunk) == 1 and is_scored.all():
        return _score_lines(chunk[0], table, output_format)
    lines = np.empty(len(table), object)
    for group in chunk:
        text = _score_lines(group, table[group.places], output_format)
        lines[group.places] = text.splitlines(keepends=True)
    return "".join(lines[is_scored])


def _score_lines(group: Group, table: NDArray[np.int64], output_format: str) -> str:
    if output_format == "jsonl":
        keys = marks_json(group.marks).items()
        marks = "".join(f'"{kind}": {json.dumps(given)}, ' for kind, given in keys)
        glue = '{"board": [[', ", ", "], [", f']], {marks}"score": ', ', "word_count": ', "}\n"
        return _write(group, _json_tiles(group.tile_set), glue, table)
    return _compact_lines(group, _SEPARATORS[output_format], table)


def _compact_lines(group: Group, separator: str, table: NDArray[np.int64] | None) -> str:
    last_slash = "/" if group.grids.shape[1] == 1 else ""
    glue = "", "", "/", last_slash + separator, separator, "\n"
    text = _write(group, _compact_tiles(group.tile_set), glue, table)
    if unicodedata.is_normalized("NFC", text):
        return text
    # Some tiles would fuse with their neighbours, which `compact_text` knows how to prevent.
    boards = ([[group.tile_set[code] for code in row] for row in grid] for grid in group.grids)
    return "".join(
        separator.join([compact_text(tiles), *map(str, () if table is None else table[at])]) + "\n"
        for at, tiles in enumerate(boards)
    )


def _write(
    group: Group, tiles: tuple[bytes, ...], glue: tuple[str, ...], table: NDArray[np.int64] | None
) -> str:
    grids = np.ascontiguousarray(group.grids, np.uint32)
    return _lines.write(grids, tiles, tuple(map(str.encode, glue)), table).decode()


@lru_cache(maxsize=64)
def _compact_tiles(tile_set: tuple[str, ...]) -> tuple[bytes, ...]:
    return tuple(compact_text([[tile]]).removesuffix("/").encode() for tile in tile_set)


@lru_cache(maxsize=64)
def _json_tiles(tile_set: tuple[str, ...]) -> tuple[bytes, ...]:
    return tuple(json.dumps(tile).encode() for tile in tile_set)

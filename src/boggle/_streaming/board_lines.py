"""Reads boards one a line. Compiled code takes the plain lines, and the board reader the rest."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from boggle._marks import NO_MARKS, Marks
from boggle._text.phrases import collected_notes, note, quoted
from boggle._text.spelling import USUAL_SPELLING, Spelling
from boggle._text.tiles import HOLE
from boggle.batch import Chunk, Group, grouped
from boggle.board import STANDARD_TILES, Board, board_without_holes, marks_of, spelled_board
from boggle.errors import BoggleError, message_of
from boggle.formats.boards import _lines
from boggle.formats.boards.rows import Shape
from boggle.rules import RULES, Rules, tile_values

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
    remarks: list[Remark] = []
    with collected_notes() as notes:
        for index in np.flatnonzero((rows == 0) & (starts < ends)).tolist():
            line = data[starts[index] : ends[index]].decode()
            try:
                if line.strip():
                    board = spelled_board(line, spelling, size)
                    board = add_marks(board) if add_marks else board
                    tile_values(rules, marks_of(board))
                    others[index] = board
                    remarks += (Remark(first_line + index, each, is_error=False) for each in notes)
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
            marks = found[height, width] = marks_of(add_marks(board_without_holes(height, width)))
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
                note(f"skipped the header {quoted(first[0])}")
                text = text[: first.start()] + text[first.end() :]
        yield text


def is_one_grid(text: str) -> bool:
    """Whether the lines of `text` look like the rows of a square board, which may have holes."""
    rows = re.sub(r"(?i)[ \t,;]|(?<=q)u", "", text[:1000]).replace(HOLE, "x").split()
    return 2 < len(rows) < 16 and all(row.isalpha() and len(row) == len(rows) for row in rows)

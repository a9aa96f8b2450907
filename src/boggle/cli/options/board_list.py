"""A short file of boards: one a line, as `score` reads a long one, or squares of rows."""

from collections import Counter
from itertools import groupby

import numpy as np

from boggle._streaming.board_lines import (
    LineReading,
    is_comment,
    is_one_grid,
    parse_board_lines,
    without_header,
)
from boggle._text.phrases import counted, note
from boggle._text.spelling import Spelling
from boggle.board import Board, board_from_codes
from boggle.errors import BoardError, LimitError
from boggle.formats.files import file_name, read_text, with_line_feeds
from boggle.rules import Rules

_MOST_BYTES = 1 << 22


def read_board_list(
    path: str, spelling: Spelling, size: tuple[int, int] | None, rules: Rules, most: int
) -> list[Board]:
    """The boards of `path`, in order. One bad line refuses them all."""
    name, text = file_name(path), with_line_feeds(read_text(path, _MOST_BYTES, error=BoardError))
    [lines] = without_header([text + "\n"])
    text = (lines or "") if size else _squares_as_lines(lines or "", name)
    block = parse_board_lines(text, LineReading(size, spelling, rules))
    for line, message, is_error in block.remarks:
        if is_error:
            raise BoardError(f"{name}, line {line}: " + message)
        note(f"line {line}: " + message)
    if not len(block.line_numbers):
        raise BoardError(f"{name} has no board: write one a line, as in pers/latg/sine/ters")
    if len(block.line_numbers) > most:
        raise LimitError(f"{name} has more than {most:,} boards: split it")
    places = np.arange(len(block.line_numbers))
    placed = {
        place: board_from_codes(grid, group.tile_set, group.marks)
        for group in block.chunk
        for place, grid in zip(places[group.places], group.grids, strict=True)
    }
    boards = [placed[place] for place in places]
    sizes = [f"{board.rows}x{board.cols}" for board in boards]
    if len(counts := Counter(sizes)) > 1:  # a title such as Christmas reads as a board too
        odd = min(counts, key=counts.__getitem__)
        line = block.line_numbers[sizes.index(odd)]
        note(f"line {line}: read as a {odd} board; if it is a title, put # before it")
    return boards


def _squares_as_lines(text: str, name: str) -> str:
    """`text`, with each square between blank lines or comments on its first line."""
    lines: list[str] = []
    squares = 0
    for is_gap, run in groupby(text.split("\n"), is_comment):
        rows = list(run)
        if not is_gap and is_one_grid("\n".join(rows)):
            rows = ["/".join(rows), *[""] * (len(rows) - 1)]
            squares += 1
        lines += rows
    if squares:
        note(f"read lines of {name} as the rows of {counted(squares, 'board')}")
    return "\n".join(lines)

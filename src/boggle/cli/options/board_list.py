"""A short file of boards, one a line, which is read as `score` reads a long one."""

import numpy as np

from boggle._streaming.board_lines import LineReading, parse_board_lines
from boggle._streaming.tally import is_one_grid, without_header
from boggle._text.spelling import Spelling
from boggle.board import Board, board_of, spelled_board
from boggle.cli.output import console
from boggle.dice import board_from_codes
from boggle.errors import BoardError, LimitError
from boggle.formats.files import file_name, read_text, with_line_feeds
from boggle.rules import Rules

_MOST_BYTES = 1 << 22


def read_board_list(
    path: str, spelling: Spelling, size: tuple[int, int] | None, rules: Rules, most: int
) -> list[Board]:
    """The boards of `path`, in order. One bad line refuses them all."""
    name, text = file_name(path), with_line_feeds(read_text(path, _MOST_BYTES, error=BoardError))
    if size is None and is_one_grid(text):
        console.note(f"read the lines of {name} as the rows of one board")
        return [spelled_board(text, spelling)]
    [lines] = without_header([text + "\n"])
    block = parse_board_lines(lines or "", LineReading(size, spelling, rules))
    for line, message, is_error in block.remarks:
        if is_error:
            raise BoardError(f"{name}, line {line}: " + message)
        console.note(f"line {line}: " + message)
    if not len(block.line_numbers):
        raise BoardError(f"{name} has no board: write one a line, as in pers/latg/sine/ters")
    if len(block.line_numbers) > most:
        raise LimitError(f"{name} has more than {most:,} boards: split it")
    places = np.arange(len(block.line_numbers))
    placed = {
        place: board_of(board_from_codes(grid, group.tile_set).tiles, group.marks)
        for group in block.chunk
        for place, grid in zip(places[group.places], group.grids, strict=True)
    }
    return [placed[place] for place in places]

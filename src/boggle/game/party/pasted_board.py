"""Reads the text that is typed or pasted on the solver page, and says in its terms what is wrong.

The page knows more than the reader of boards does: a size has been chosen, and tabs mean that the
text was copied from a sheet.
"""

import math
from typing import Final, NamedTuple

from boggle._text.phrases import collected_notes
from boggle._text.spelling import Spelling
from boggle._text.tiles import HOLE
from boggle.board import Board, spelled_board
from boggle.errors import BoardError, Option, message_of, parts_of
from boggle.formats.boards.reader import has_row_slash, plain_text
from boggle.formats.boards.shape import square_side
from boggle.game.party.lobby import LONGEST_SIDE
from boggle.game.party.remarks import PartyError, Remark, note_of

LONGEST_TEXT: Final = 2_000  # characters
_LONGEST_USUAL_TILE: Final = len("-ing")


class PastedBoard(NamedTuple):
    """`sources` has each tile as text. A bare q stays one, so that the rules can still decide."""

    board: Board
    sources: list[list[str]]
    notes: list[Remark]


def read_pasted(text: str, chosen: tuple[int, int], spelling: Spelling) -> PastedBoard:
    """The board of `text`. The `chosen` size counts only where the text has no shape of its own."""
    check_length(text)
    text = _with_holes(plain_text(text))
    with collected_notes() as notes:
        board = _shaped(text, chosen, spelling._replace(plain_q=False))
        with_plain_q = _shaped(text, chosen, spelling.with_plain_q())
    check_fit(board)
    sources = [
        [_source(*readings) for readings in zip(*rows, strict=True)]
        for rows in zip(board.tiles, with_plain_q.tiles, strict=True)
    ]
    remarks = [note_of(str(note)) for note in dict.fromkeys(notes)]
    return PastedBoard(board, sources, remarks + [Remark("values_dropped")] * bool(board.values))


def check_length(*texts: str) -> None:
    if sum(map(len, texts)) > LONGEST_TEXT:
        raise PartyError("too_long", longest=LONGEST_TEXT)


def check_fit(board: Board) -> None:
    if max(board.rows, board.cols) > LONGEST_SIDE:
        raise PartyError("too_large", rows=board.rows, cols=board.cols, longest=LONGEST_SIDE)


def _with_holes(text: str) -> str:
    """`text` with a hole in each empty cell, if it is from a sheet: equal rows, parted by tabs."""
    rows = [[cell.strip() for cell in line.split("\t")] for line in text.strip("\n").split("\n")]
    if len(set(map(len, rows))) > 1 or sum(map(any, zip(*rows, strict=True))) < 2:
        return text
    return "\n".join(" ".join(cell or HOLE for cell in row) for row in rows)


def _shaped(text: str, chosen: tuple[int, int], spelling: Spelling) -> Board:
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    is_tile_a_line = lines == text.split() and all(len(t) <= _LONGEST_USUAL_TILE for t in lines)
    if is_tile_a_line and len(lines) > LONGEST_SIDE:  # as the grid of a web page is copied
        return spelled_board(" ".join(lines), spelling, _size_for(len(lines), chosen))
    try:
        return spelled_board(text, spelling)
    except BoardError as error:
        for part in parts_of(message_of(error)):
            if isinstance(part, Option) and isinstance(part.value, tuple):  # it advises a size
                return spelled_board(text, spelling, _size_for(math.prod(part.value), chosen))
        if lines[1:] and all(map(has_row_slash, lines)):
            raise PartyError("several_boards") from None
        raise


def _size_for(count: int, chosen: tuple[int, int]) -> tuple[int, int]:
    if count == math.prod(chosen):
        return chosen
    if side := square_side(count):
        return side, side
    raise PartyError("no_shape", count=count)


def _source(tile: str, with_plain_q: str) -> str:
    if tile != with_plain_q:
        return "q"
    return tile if len(tile) == 1 and tile != "q" else f"[{tile}]"

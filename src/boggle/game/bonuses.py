"""Deals bonuses, for the rules of those phone games that have them."""

import zlib
from itertools import cycle, product
from typing import Final

from boggle._marks import Marks
from boggle.board import HOLE, Board, board_of
from boggle.generate.draws import Draws
from boggle.rules import Rules

_RULES_WITH_BONUSES: Final = ("ruzzle", "word-blitz", "with-friends")
# For so many tiles. The games' own mixes vary from round to round, and are not published.
_MIX: Final = ("dl", "dw", "tl", "dl", "tw")
_TILES_A_MIX: Final = 16


def with_bonuses(board: Board, rules: Rules) -> Board:
    """`board` as the game of `rules` deals it.

    The tiles seed the draw, so a seed or a day gives the same bonuses whenever it gives the tiles.
    """
    if rules.name not in _RULES_WITH_BONUSES:
        return board
    cells = [at for at in product(range(board.rows), range(board.cols)) if board[at] != HOLE]
    order = Draws(zlib.crc32(board.compact.encode()), 0).permutation(len(cells))
    chosen = (cells[at] for at in order[: len(cells) * len(_MIX) // _TILES_A_MIX])
    return board_of(board.tiles, Marks(tuple(sorted(zip(chosen, cycle(_MIX))))))

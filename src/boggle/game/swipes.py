"""The word that a player means by a path."""

from collections.abc import Container
from itertools import pairwise

from boggle._text.tiles import WILD
from boggle.board import HOLE, Board, Cell
from boggle.errors import BoggleError
from boggle.game.round import Round, key_of


def word_on_path(round_: Round, path: list[Cell], found: Container[str]) -> str:
    """The letters along `path`. Where a tile leaves a choice, a word that is not yet `found`."""
    _check_path(round_.board, path)
    key = key_of(round_)
    letters = key.letters_along(path)
    if WILD not in letters:
        return letters
    return min(key.words_along(path), key=found.__contains__, default=letters)


def _check_path(board: Board, path: list[Cell]) -> None:
    is_path = (
        all(0 <= r < board.rows and 0 <= c < board.cols and board[r, c] != HOLE for r, c in path)
        and len(set(path)) == len(path)
        and all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(path))
    )
    if not is_path:
        raise BoggleError("a path joins neighbouring tiles, each once")

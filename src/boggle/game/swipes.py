"""The word that a player means by a path."""

import re
from collections.abc import Container, Sequence
from itertools import pairwise

from boggle._text.letters import normalize
from boggle._text.tiles import WILD, readings
from boggle.board import HOLE, Board, Cell
from boggle.errors import BoggleError
from boggle.game.round import Round, key_of


def word_on_path(round_: Round, path: Sequence[Cell], found: Container[str]) -> str:
    """The letters along `path`. Where a tile leaves a choice, the best word not yet `found`."""
    _check_path(round_.board, path)
    tiles = [round_.board[cell] for cell in path]
    first_reading = "".join(readings(tile)[0] for tile in tiles)
    if all(tile != WILD and len(readings(tile)) == 1 for tile in tiles):
        return first_reading
    choices = ("." if t == WILD else "|".join(map(re.escape, readings(t))) for t in tiles)
    pattern, points = re.compile("".join(f"(?:{each})" for each in choices)), key_of(round_).points
    spelled = (word for word in points if pattern.fullmatch(normalize(word)))
    return max(spelled, key=lambda word: (word not in found, points[word]), default=first_reading)


def _check_path(board: Board, path: Sequence[Cell]) -> None:
    is_path = (
        all(0 <= r < board.rows and 0 <= c < board.cols and board[r, c] != HOLE for r, c in path)
        and len(set(path)) == len(path)
        and all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(path))
    )
    if not is_path:
        raise BoggleError("a path joins neighbouring tiles, each once")

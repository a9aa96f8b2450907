"""The word that a player means by a path."""

import re
from itertools import pairwise

from boggle._text.letters import normalize, with_one_twin
from boggle._text.tiles import WILD, readings
from boggle.board import HOLE, Board, Cell
from boggle.errors import BoggleError
from boggle.game.answer_key import AnswerKey
from boggle.game.player import Player
from boggle.game.round import Round, key_of


def letters_on_path(board: Board, path: list[Cell]) -> str:
    """What `path` spells, with ? for each tile that may be read in several ways."""
    choices = (readings(board[cell]) for cell in path)
    return "".join(WILD if others else only for only, *others in choices)


def word_on_path(round_: Round, player: Player, path: list[Cell]) -> str:
    """The letters on `path`. Where a tile leaves a choice, a word that `player` can still score."""
    _check_path(round_.board, path)
    letters = letters_on_path(round_.board, path)
    if WILD not in letters:
        return letters
    spent = {*player.found, *player.revealed}
    return min(_words_on_path(key_of(round_), path), key=spent.__contains__, default=letters)


def _words_on_path(key: AnswerKey, path: list[Cell]) -> list[str]:
    """The likeliest first."""
    tiles = (with_one_twin(key.board[cell]) for cell in path)
    pattern = "".join("." if t == WILD else f"(?:{'|'.join(readings(t))})" for t in tiles)
    words = (word for word in key.rarities if re.fullmatch(pattern, with_one_twin(normalize(word))))
    return sorted(words, key=lambda word: (key.rarities[word], -key.points[word]))


def _check_path(board: Board, path: list[Cell]) -> None:
    is_path = (
        all(0 <= r < board.rows and 0 <= c < board.cols and board[r, c] != HOLE for r, c in path)
        and len(set(path)) == len(path)
        and all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(path))
    )
    if not is_path:
        raise BoggleError("a path joins neighbouring tiles, each once")

"""Scoring many boards."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from boggle import _solver
from boggle.board import STANDARD_TILES, Board
from boggle.lexicon import Lexicon, resolve_lexicon
from boggle.rules import Rules, resolve_rules
from boggle.solver import solve


def score_boards(
    boards: Iterable[Board] | NDArray[np.integer],
    lexicon: Lexicon | None = None,
    *,
    rules: Rules | str = "standard",
    min_length: int | None = None,
    workers: int | None = None,
) -> NDArray[np.int64]:
    """The score of each board."""
    lexicon, rules = resolve_lexicon(lexicon), resolve_rules(rules, min_length)
    if not isinstance(boards, np.ndarray):
        return np.array([solve(board, lexicon, rules=rules).score for board in boards], np.int64)
    count, rows, cols = boards.shape
    tallies = np.empty((count, 2), np.int64)
    scorer = _solver.Scorer(lexicon._trie, STANDARD_TILES, rows, cols, rules._points_by_length)
    scorer.score_all(np.ascontiguousarray(boards, np.uint8).reshape(count, rows * cols), tallies)
    return tallies[:, 0].copy()

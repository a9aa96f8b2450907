"""The solvers to compare. Each takes a lexicon, and gives a function from boards to their scores.

All use the standard rules and one core. Loading the words is not part of that function.
"""

import ctypes
import os
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

import boggle
from boggle import Board, _solver

STANDARD = boggle.RULES["standard"]


def kernel(name, lexicon):
    def score(boards):
        usual = _solver.current_kernel()
        _solver.choose_kernel(name)
        try:
            return boggle.score_boards(boards, lexicon, workers=1)
        finally:
            _solver.choose_kernel(usual)

    return score


def classic(lexicon, count_visits=False, is_native=True):
    """classic.c, built for this very CPU or for any. With `count_visits` it gives their total."""
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder, "classic.so")
        flags = ["-O3", "-shared", "-fPIC"]
        flags += ["-march=native"] * is_native + ["-DCOUNT_VISITS"] * count_visits
        source = Path(__file__).with_name("classic.c")
        subprocess.run([os.environ.get("CC", "cc"), *flags, source, "-o", built], check=True)
        library = ctypes.CDLL(str(built))
    library.classic_new.restype = ctypes.c_void_p
    library.classic_score.restype = ctypes.c_int64
    solver = ctypes.c_void_p(library.classic_new())
    for word in lexicon:
        if "q" not in word.replace("qu", ""):
            library.classic_add(solver, word.replace("qu", "q").encode(), _score([word]))

    def score(boards):
        boards = np.ascontiguousarray(boards, np.uint8)
        scores = np.empty(len(boards), np.int64)
        count, side, _ = boards.shape
        visits = library.classic_score(solver, boards.ctypes, count, side, scores.ctypes)
        return visits if count_visits else scores

    return score


def reference(lexicon):
    boggle.reference.solve("a", lexicon)  # builds its set of prefixes
    return _one_by_one(lambda board: boggle.reference.solve(board, lexicon).words)


def pyggle(lexicon):
    """Needs boards without a Qu tile."""
    from pyggle import Boggle

    solver = Boggle([["a"]], list(lexicon))

    def words(board):
        solver.board = board.tiles  # a new solver would build its trie again
        return solver.solve()

    return _one_by_one(words)


def boggled(lexicon):
    from boggled import BoggleBoard, BoggleSolver, BoggleWords

    dictionary = BoggleWords()
    dictionary.iteratorPopulateTrie(lexicon)

    def words(board):
        tiles = ",".join(tile for row in board.tiles for tile in row)
        solver = BoggleSolver(BoggleBoard(tiles), dictionary)
        solver.solve()
        return solver.found

    return _one_by_one(words)


def _one_by_one(find_words):
    return lambda boards: np.array([_score(find_words(Board.from_array(grid))) for grid in boards])


_POINTS = [STANDARD.points(length) for length in range(256)]


def _score(words):
    return sum(_POINTS[len(word)] for word in words)


KERNELS = {name: partial(kernel, name) for name in _solver.KERNELS}

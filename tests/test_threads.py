"""Threads that share a lexicon or a solution get what one thread gets.

The extensions declare that they need no GIL, and these tests are the ground for that. Caches race
while they fill, so each round starts from a new lexicon, and lets all threads go at once.
"""

import pickle
import random
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

import boggle
from boggle import Board, Lexicon
from boggle.generate import best_boards, prove_boards
from boggle.puzzles import chains, pegs, rack, wordbrain

pytestmark = pytest.mark.kernel

IS_FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
THREADS = 8
ROUNDS = 300 if IS_FREE_THREADED else 5
LETTERS = "aeilnrst"


@pytest.fixture(scope="module")
def words():
    return [word for word in Lexicon.default() if len(word) < 7 and set(word) <= set(LETTERS)]


def random_board(rng, side, *extra_tiles):
    tiles = [*extra_tiles, *rng.choices(LETTERS, k=side * side - len(extra_tiles))]
    return Board([tiles[row * side : row * side + side] for row in range(side)])


def at_once(task):
    barrier = Barrier(THREADS)

    def run(_):
        barrier.wait()
        return task()

    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(run, range(THREADS)))


def described(solution):
    return [(word, solution.points(word), solution.cells(word)) for word in solution]


TASKS = {
    "tuned": lambda lexicon, rng: described(boggle.solve(random_board(rng, 5), lexicon)),
    "large": lambda lexicon, rng: boggle.solve(random_board(rng, 9), lexicon).words,
    "wild": lambda lexicon, rng: boggle.solve(random_board(rng, 3, "?"), lexicon).words,
    # More sets of tiles than a lexicon keeps tables for.
    "tiles": lambda lexicon, rng: [
        boggle.solve(random_board(rng, 2, a + b), lexicon).words for a in "stlnr" for b in LETTERS
    ],
    "batch": lambda lexicon, rng: boggle.score_boards(
        [random_board(rng, 4) for _ in range(10)], lexicon
    ).tolist(),
    "rack": lambda lexicon, rng: rack.find_words("".join(rng.sample(LETTERS, 6)) + "?", lexicon),
    "wordbrain": lambda lexicon, rng: wordbrain.solve(random_board(rng, 3), [4, 5], lexicon),
    "lexicon": lambda lexicon, rng: (len(lexicon.common()), hash(lexicon), pickle.dumps(lexicon)),
}


@pytest.mark.parametrize("name", TASKS)
def test_threads_share_a_lexicon(words, name):
    alone = Lexicon(words)
    for seed in range(ROUNDS):
        shared = Lexicon(words)
        results = at_once(lambda: TASKS[name](shared, random.Random(seed)))  # noqa: B023
        assert results == THREADS * [TASKS[name](alone, random.Random(seed))]


def test_threads_share_a_solution(words):
    """With bonuses, a word's path depends on its points, which the tracer keeps while it works."""
    lexicon, rng = Lexicon(words), random.Random(0)
    for _ in range(ROUNDS):
        board = Board(random_board(rng, 5).tiles, bonuses={(1, 1): "dw", (3, 2): "tl"})
        alone, shared = (boggle.solve(board, lexicon, rules="ruzzle") for _ in range(2))
        assert at_once(lambda: described(shared)) == THREADS * [described(alone)]  # noqa: B023


def test_the_long_searches_run_side_by_side(words):
    lexicon = Lexicon(words)

    def searches():
        return (
            best_boards(3, lexicon, budget=2000, seed=1, workers=2),
            prove_boards(2, lexicon, at_least=8, workers=2).boards,
            chains.count_chains(4, 4, 9),
            pegs.Solver().solve(1),
        )

    assert at_once(searches) == THREADS * [searches()]


@pytest.mark.skipif(not IS_FREE_THREADED, reason="this Python always has a GIL")
def test_no_extension_brings_the_gil_back():
    package = Path(boggle.__file__).parent
    built = [*package.rglob("*" + sysconfig.get_config_var("EXT_SUFFIX"))]
    names = [".".join(path.relative_to(package.parent).parts).split(".cp")[0] for path in built]
    script = f"import sys, {', '.join(names)}; sys.exit(sys._is_gil_enabled())"
    assert "boggle._solver" in names
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0

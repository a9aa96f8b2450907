"""WordBrain with ENABLE2K: every solution of the published puzzles, on one core.

The goals are the times of a plain C++ search with a memo: 0.1 s for a 5x5 puzzle and 4 s for the
6x6, and with first letters 13 ms for an easy 8x8 and 9 s for the hard one.
"""

import time

import pytest
from wordbrain_puzzles import published, words_of

from boggle import Lexicon
from boggle.puzzles.wordbrain import solve

pytestmark = pytest.mark.benchmark(group="wordbrain", timer=time.process_time)


@pytest.fixture(autouse=True)
def bundled_words():
    Lexicon.default()  # whose levels rank the solutions


@pytest.mark.parametrize(
    ("side", "number", "clues", "top", "goal"),
    [
        pytest.param(5, 0, "lengths", None, 0.1, id="5x5, all"),
        pytest.param(6, 0, "lengths", None, 4, id="6x6, all"),
        pytest.param(6, 0, "lengths", 10, 4, id="6x6, top 10"),
        pytest.param(8, 0, "first_letters", None, 0.013, id="first 8x8, first letters, all"),
        pytest.param(8, 1, "first_letters", None, 9, id="second 8x8, first letters, all"),
        pytest.param(8, 2, "first_letters", None, 0.013, id="third 8x8, first letters, all"),
    ],
)
def test_no_slower_than_plain_cpp(benchmark, figure, enable2k, side, number, clues, top, goal):
    puzzle = published(side)[number]
    arguments = (puzzle.grid, getattr(puzzle, clues), enable2k.edited(add=puzzle.missing))
    options = {"top": top, "time_limit": None}
    rounds = 2 if goal > 1 else 20
    solutions, complete = benchmark.pedantic(solve, arguments, options, rounds=rounds)
    assert complete
    assert top or any(words_of(solution) == puzzle.words for solution in solutions)
    seconds = benchmark.stats.stats.min
    figure(f"{len(solutions):,} solutions in {seconds * 1e3:,.1f} ms, against {goal * 1e3:,.0f} ms")
    assert seconds <= goal

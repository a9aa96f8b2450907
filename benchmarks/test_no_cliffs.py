"""What it costs to leave the plainest case: other alphabets and tiles, paths, hints and bonuses.

Each figure is a ratio of two calls on the same boards, which run in turns.
"""

from functools import partial
from pathlib import Path

import contenders
import numpy as np
import pytest
import workloads
from measures import best_times

from boggle import RULES, Board, Lexicon, score_boards, solve
from boggle.generate import roll_boards
from boggle.solver import words_by_cell

pytestmark = pytest.mark.filterwarnings("ignore::boggle.BoggleWarning")


def boards(side, count):
    return [Board.from_array(grid) for grid in workloads.rolled(side, count)]


def each(function, items, **options):
    def call():
        for item in items:
            function(item, **options)

    return call


def beside_the_general_kernel(batch, lexicon):
    tuned = partial(score_boards, batch, lexicon, workers=1)
    general = partial(contenders.kernel("general", lexicon), batch)
    assert np.array_equal(tuned(), general())
    fast, slow = best_times(tuned, general, rounds=5)
    return 1e6 * fast / len(batch), slow / fast


@pytest.mark.parametrize("language", ["french", "polish", "ukrainian"])
def test_other_alphabets(figure, language):
    path = Path("/usr/share/dict", language)
    if not path.exists():
        pytest.skip(f"Debian's w{language} package is absent")
    lexicon = Lexicon.from_file(path)
    batch = roll_boards(2000, lexicon, size=5, seed=workloads.SEED)
    micros, gain = beside_the_general_kernel(batch, lexicon)
    figure(f"{micros:.1f} µs a 5x5 board, {gain:.1f} times as fast as the general kernel")
    assert gain >= 4


def test_super_big_dice(figure):
    batch = roll_boards(1000, dice="super-big", seed=workloads.SEED)
    micros, gain = beside_the_general_kernel(batch, Lexicon.default())
    figure(f"{micros:.1f} µs a board, {gain:.1f} times as fast as the general kernel")
    assert gain >= 4


def test_large_boards(figure):
    micros, gain = beside_the_general_kernel(workloads.rolled(16, 30), Lexicon.default())
    figure(f"{micros:.0f} µs a 16x16 board, {gain:.1f} times as fast as the general kernel")
    assert gain >= 2.5


@pytest.mark.parametrize(("tile", "most"), [("re-", 3), ("-ing", 3), ("a/o", 3), ("?", 25)])
def test_special_tiles(figure, tile, most):
    grids = workloads.rolled(5, 500)
    batches = [list(map(Board, workloads.tiles(grids, centre))) for centre in ("e", tile)]
    plain, special = best_times(*(partial(score_boards, each, workers=1) for each in batches))
    figure(f"{special / plain:.1f} times a plain board")
    assert special <= most * plain


def test_every_path(figure):
    def paths(board):
        solution = solve(board)
        return list(map(solution.cells, solution))

    batch = boards(5, 300)
    plain, traced = best_times(each(solve, batch), each(paths, batch))
    words = sum(len(solve(board)) for board in batch)
    figure(f"{1e9 * (traced - plain) / words:.0f} ns a path")
    assert traced <= 12 * plain


@pytest.mark.parametrize("side", [4, 5, 6, 12])
def test_through(figure, side):
    batch = boards(side, 10_000 // side**2)
    plain, through = best_times(each(solve, batch), each(solve, batch, through=(2, 2)))
    figure(f"{through / plain:.2f} times a plain solve")
    assert through <= 2 * plain


def test_hints_for_every_tile(figure):
    batch = boards(5, 300)
    hints = each(words_by_cell, batch, lexicon=Lexicon.default(), rules=RULES["standard"])
    plain, hinted = best_times(each(solve, batch), hints)
    figure(f"{hinted / plain:.1f} times a plain solve, for 25 tiles")
    assert hinted <= 12 * plain


@pytest.mark.parametrize("side", [4, 5])
def test_bonuses(figure, side):
    rng = np.random.default_rng(workloads.SEED)
    batch = boards(side, 500)
    marks = ["dl", "dl", "tl", "tl", "dw", "tw", *["."] * (side**2 - 6)]
    marked = [Board(board, bonuses=rng.permutation(marks).reshape(side, side)) for board in batch]
    with_bonuses = each(solve, marked, rules="with-friends")
    plain, valued = best_times(each(solve, batch), with_bonuses)
    figure(f"{valued / plain:.2f} times a plain solve")
    assert valued <= 2 * plain


@pytest.mark.parametrize("rules", ["ruzzle", "with-friends", "wordament"])
def test_scoring_by_letter_values(figure, rules):
    score = partial(score_boards, workloads.rolled(5, 5000), workers=1)
    plain, valued = best_times(score, partial(score, rules=rules))
    figure(f"{valued / plain:.2f} times the standard rules")
    assert valued <= 2 * plain

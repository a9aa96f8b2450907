"""A few special tiles on an ordinary board, which the tuned kernel takes, beside the reference."""

import random
from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from kernels import chosen_kernel, each_kernel

import boggle
from boggle import RULES, Board, Lexicon, LimitError, reference
from boggle._core.scorer import Scorer
from boggle._text.tiles import readings
from boggle.board import grid_of, tile_set_of
from boggle.solver import words_by_cell

pytestmark = pytest.mark.kernel

SHAPES = [(1, 1), (1, 5), (2, 2), (4, 4), (5, 5), (4, 8), (3, 11), (6, 6), (8, 8), (4, 16)]
PLAIN = [*"abcdabcdéu", "qu", "ab", "."]
SPECIAL = ["?", "?", "a/b", "a/z", "c/é", "qu/ba", "ab-", "a-", "-ba", "-c", "c/d-", "-a/b", "a/ab"]
ALPHABETS = {"small": "abcdéquz", "with escapes": "abcdéquzefghijklmnoprstvwxyßñøł"}


def some_word(board, rng, alphabet):
    """What a short random walk spells, even if it takes a tile out of its place in the word."""
    path = [(rng.randrange(board.rows), rng.randrange(board.cols))]
    for _ in range(rng.randrange(6)):
        row, col = path[-1]
        near = product(range(max(row - 1, 0), row + 2), range(max(col - 1, 0), col + 2))
        near = [(r, c) for r, c in near if r < board.rows and c < board.cols]
        path.append(rng.choice([cell for cell in near if cell not in path] or near))
    choices = [alphabet if board[cell] == "?" else readings(board[cell]) for cell in path]
    return "".join(map(rng.choice, choices)).replace(".", "") or "a"


@st.composite
def puzzles(draw, alphabet):
    (rows, cols), rng = draw(st.sampled_from(SHAPES)), random.Random(draw(st.integers(0, 2**32)))
    tiles = rng.choices(PLAIN, k=rows * cols)
    cell = rng.randrange(len(tiles))
    for _ in range(rng.randint(1, 4)):  # often side by side
        cell = (cell + rng.choice([1, cols, rng.randrange(64)])) % len(tiles)
        tiles[cell] = rng.choice(SPECIAL)
    board = Board([tiles[row * cols :][:cols] for row in range(rows)])
    words = [some_word(board, rng, alphabet) for _ in range(4 * len(tiles))]
    return board, Lexicon(words + list(alphabet))


def in_the_general_kernel(function, *arguments, **options):
    with chosen_kernel("general"):
        return function(*arguments, **options)


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
@settings(max_examples=70)
@given(data=st.data())
def test_words_points_and_paths(alphabet, data):
    board, lexicon = data.draw(puzzles(alphabet))
    cells = [cell for cell in product(range(board.rows), range(board.cols)) if board[cell] != "."]
    rules = data.draw(st.sampled_from(["standard", "standard", "letters", "wordament"]))
    if rules == "wordament":  # where an either/or has a value of its own
        values = {cell: 20 for cell in cells if "/" in board[cell]}
        board = Board(board, values=values, bonuses={data.draw(st.sampled_from(cells)): "tw"})
    options = {
        "rules": rules,
        "min_length": data.draw(st.sampled_from([1, 3])),
        "diagonals": data.draw(st.sampled_from([True, True, False])),
        "through": data.draw(st.none() | st.sampled_from(cells)),
    }
    expected = in_the_general_kernel(boggle.solve, board, lexicon, **options)
    assert expected == reference.solve(board, lexicon, **options)
    for _ in each_kernel():
        solution = boggle.solve(board, lexicon, **options)
        assert solution == expected
        for word in solution:
            assert solution.points(word) == expected.points(word)
            assert solution.cells(word) == expected.cells(word)


@settings(max_examples=30)
@given(puzzle=puzzles(ALPHABETS["with escapes"]))
def test_tallies_counts_and_hints(puzzle):
    (board, lexicon), rules = puzzle, RULES["standard"]
    expected = reference.solve(board, lexicon)
    hints = in_the_general_kernel(words_by_cell, board, lexicon, rules)
    for _ in each_kernel():
        tallies = boggle.tally_boards([board, board.rotated(2)], lexicon)
        assert [*map(list, tallies)] == [[expected.score] * 2, [len(expected)] * 2]

        grid, counts = grid_of(board), np.zeros(len(lexicon), np.int64)
        Scorer(lexicon, rules, tile_set_of(board), grid.shape).count_words(grid[None], counts)
        assert Counter(dict(zip(lexicon, counts.tolist(), strict=True))) == Counter(expected.words)

        assert words_by_cell(board, lexicon, rules) == hints


@pytest.mark.parametrize("board", ["pers/l?tg/si?e/ters", "ligdr/ma?es/ie?il/dsrac/sepes"])
def test_wild_tiles_that_fill_the_room_or_overflow_it(kernel, board):
    assert boggle.solve(board) == in_the_general_kernel(boggle.solve, board)


def test_a_small_budget_refuses_the_same_boards_in_every_kernel(kernel):
    with pytest.raises(LimitError, match="max_steps"):
        boggle.solve("pers/l?tg/sine/ters", max_steps=20_000)

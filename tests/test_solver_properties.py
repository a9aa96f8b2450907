"""Every kernel against the reference, on generated boards and lexicons."""

import random
from collections import Counter
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from kernels import each_kernel
from paths import assert_spells

import boggle
from boggle import Board, Lexicon, reference
from boggle._core.scorer import Scorer
from boggle.board import STANDARD_TILES, grid_of, tile_set_of
from boggle.solver import words_by_cell

pytestmark = pytest.mark.kernel

# Both sides of each mask width (32 and 64 cells), as rows, as columns and as rectangles.
SHAPES = [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (4, 8), (16, 2), (3, 11), (6, 6), (8, 8), (5, 13)]
SHAPES += [shape for n in (2, 31, 32, 33, 64, 65) for shape in ((1, n), (n, 1))]
SHAPES += [(9, 9), (2, 40)]
SHAPES += [(5, 11), (3, 12), (7, 9), (21, 3), (32, 2)]  # around the widest that vector steps take
LETTERS = [*"abcdefghijklmnopqrstuvwxyz", *map(chr, range(0x4E00, 0x4EE5))]
TILE_SETS = {
    "one letter": ["a", "."],
    "two letters": ["a", "b"],
    "a to z": [*"abcdefghijklmnopqrstuvwxyz", "qu", "."],
    "both kinds of q": ["q", "u", "qu", "a", "."],
    "long tiles": ["a", "b", "ab", "ba", "aba", "qu", "u", "."],
    "accents": ["a", "z", "é", "ñ", "ß", "x", "x\u0301", "qu"],
    # Both sides of the first escape, of the second, and of a mask of letters.
    **{f"{count} letters": [*LETTERS[:count], "qu"] for count in (27, 51, 52, 65, 255)},
}


def wander(board, rng, most_cells):
    """What a random walk spells. It seldom returns to a cell, so the word is mostly there."""
    path = [(rng.randrange(board.rows), rng.randrange(board.cols))]
    for _ in range(rng.randrange(most_cells)):
        row, col = path[-1]
        near = product(range(row - 1, row + 2), range(col - 1, col + 2))
        near = [(r, c) for r, c in near if 0 <= r < board.rows and 0 <= c < board.cols]
        fresh = [cell for cell in near if cell not in path]
        path.append(rng.choice(fresh if fresh and rng.random() < 0.95 else near))
    return "".join(board[cell] for cell in path).replace(".", "") or "a"


@st.composite
def puzzles(draw, tiles):
    rows, cols = draw(st.sampled_from(SHAPES))
    rng = random.Random(draw(st.integers(0, 2**32)))
    board = Board([rng.choices(tiles, k=cols) for _ in range(rows)])
    most_cells = 70 if 1 in (rows, cols) else 4 if len(tiles) < 3 else 7
    words = [wander(board, rng, most_cells) for _ in range(draw(st.integers(1, 40)))]
    words += [word[:-1] or word for word in words[:5]]  # these may split a tile
    if draw(st.booleans()):  # with the whole alphabet, the rarer letters take two edges
        words += [tile for tile in [*tiles, *LETTERS[:26]] if tile != "."]
    return board, words


@pytest.mark.parametrize("tiles", TILE_SETS.values(), ids=TILE_SETS)
@settings(max_examples=40)
@given(data=st.data())
def test_solve_agrees_with_the_reference(tiles, data):
    board, words = data.draw(puzzles(tiles))
    lexicon = Lexicon(words)
    options = {
        "rules": data.draw(st.sampled_from(list(boggle.RULES))),
        "min_length": data.draw(st.sampled_from([1, 2, None])),
    }
    diagonals = data.draw(st.sampled_from([True, True, False]))
    expected = reference.solve(board, lexicon, diagonals=diagonals, **options)
    for _ in each_kernel():
        solution = boggle.solve(board, lexicon, diagonals=diagonals, **options)
        assert solution == expected
        for word in solution.words:
            assert_spells(board, solution.cells(word), word, diagonals)
        if diagonals:
            assert boggle.score_boards([board], lexicon, **options).tolist() == [expected.score]


@pytest.mark.parametrize("tiles", TILE_SETS.values(), ids=TILE_SETS)
@settings(max_examples=20)
@given(data=st.data())
def test_tracing_and_through_agree_with_the_reference(tiles, data):
    board, words = data.draw(puzzles(tiles))
    cells = st.tuples(st.integers(0, board.rows - 1), st.integers(0, board.cols - 1))
    options = {"diagonals": data.draw(st.booleans()), "through": data.draw(st.none() | cells)}
    paths = {word: boggle.cells_for_word(board, word, **options) for word in words}
    for word, path in paths.items():
        assert bool(path) == bool(reference.cells_for_word(board, word, **options))
        if path:
            assert_spells(board, path, word, options["diagonals"])
            assert options["through"] in [None, *path]
    lexicon = Lexicon(words)
    expected = reference.solve(board, lexicon, min_length=1, **options)
    for _ in each_kernel():
        solution = boggle.solve(board, lexicon, min_length=1, **options)
        assert solution == expected
        assert {word: solution.cells(word) for word in words} == paths


@pytest.mark.parametrize("tiles", ["two letters", "long tiles", "52 letters"])
@settings(max_examples=15)
@given(data=st.data())
def test_words_by_cell_agree_with_the_reference(tiles, data):
    board, words = data.draw(puzzles(TILE_SETS[tiles]))
    lexicon, rules = Lexicon(words), boggle.RULES["standard"]
    cells = [cell for cell in product(range(board.rows), range(board.cols)) if board[cell] != "."]
    expected = {
        cell: set(reference.solve(board, lexicon, through=cell))
        for cell in random.Random(0).sample(cells, min(len(cells), 3))
    }
    for _ in each_kernel():
        found = words_by_cell(board, lexicon, rules)
        assert list(found) == cells
        assert {cell: found[cell] for cell in expected} == expected


@pytest.mark.parametrize("tiles", ["both kinds of q", "52 letters"])
@settings(max_examples=20)
@given(data=st.data())
def test_counts_by_word_agree_with_the_reference(tiles, data):
    board, words = data.draw(puzzles(TILE_SETS[tiles]))
    lexicon, rules = Lexicon(words), boggle.RULES[data.draw(st.sampled_from(["big", "ruzzle"]))]
    grid, tile_set = grid_of(board), tile_set_of(board)
    grids = np.array([grid, np.roll(grid, 1), grid[::-1], np.roll(grid, 3)])
    expected = Counter(lexicon)
    for codes in grids:
        rows = [[tile_set[code] for code in row] for row in codes]
        expected.update(reference.solve(rows, lexicon, rules=rules).words)
    for _ in each_kernel():
        counts = np.ones(len(lexicon), np.int64)
        assert Scorer(lexicon, rules, tile_set, grid.shape).count_words(grids, counts) == {}
        assert dict(zip(lexicon, counts.tolist(), strict=True)) == expected


def test_counts_by_word_go_past_sixteen_bits():
    grids, counts = np.tile(Board("tea/").to_array(), (140_000, 1, 1)), np.zeros(2, np.int64)
    scorer = Scorer(Lexicon(["ate", "tea"]), boggle.RULES["standard"], STANDARD_TILES, (1, 3))
    scorer.count_words(grids, counts)
    assert counts.tolist() == [0, 140_000]


def snake(board, rng, cells, may_cross):
    """A long path that keeps turning, so that it spans the board or runs into itself."""
    path = [(rng.randrange(board.rows), rng.randrange(board.cols))]
    while len(path) < cells:
        row, col = path[-1]
        near = product(range(max(row - 1, 0), row + 2), range(max(col - 1, 0), col + 2))
        banned = path[-5:] if may_cross else path
        near = [(r, c) for r, c in near if r < board.rows and c < board.cols]
        if not (near := [cell for cell in near if cell not in banned]):
            break
        path.append(rng.choice(near))
    return "".join(board[cell] for cell in path)


@pytest.mark.parametrize("cells", [6, 7, 8, 12, 21, 22, 23, 60])
@pytest.mark.parametrize("shape", [(9, 9), (3, 30), (17, 17)])
def test_long_snaking_words_on_large_boards(shape, cells):
    """Both sides of the shortest loop that the search does not see, and of its longest trail."""
    rng = random.Random(cells)
    board = Board([rng.choices([*LETTERS[:40], "th"], k=shape[1]) for _ in range(shape[0])])
    lexicon = Lexicon(snake(board, rng, cells, may_cross=n % 2) for n in range(200))
    solution, expected = boggle.solve(board, lexicon), reference.solve(board, lexicon)
    assert solution == expected
    assert (len(solution) < len(lexicon)) == (cells > 6)
    assert boggle.score_boards([board], lexicon).tolist() == [expected.score]
    for word in solution:
        assert solution.cells(word) == boggle.cells_for_word(board, word)


@pytest.mark.parametrize("diagonals", [True, False])
def test_every_move_of_every_wide_shape(diagonals):
    """Each cell has a letter of its own, and the words are all pairs of letters."""
    lexicon = Lexicon(map("".join, product(LETTERS[:64], repeat=2)))
    for rows, cols in product(range(1, 65), range(1, 14)):
        if 32 < rows * cols <= 64 and (cols > 3 or rows % 8 < 2):
            board = Board([LETTERS[row * cols :][:cols] for row in range(rows)])
            options = {"min_length": 2, "diagonals": diagonals}
            expected = reference.solve(board, lexicon, **options)
            for _ in each_kernel():
                assert boggle.solve(board, lexicon, **options) == expected


@pytest.mark.parametrize("length", [2, 30, 31, 32, 40])
@pytest.mark.parametrize("rows", [1, 2])
def test_minimum_lengths_around_the_longest_that_a_node_holds(rows, length):
    tiles = [letter * 3 for letter in LETTERS[:14]] + ["."] * 18 * rows
    lexicon = Lexicon(["qu", *("".join(tiles[:size]) for size in range(1, 15))])
    board = Board([["qu", *tiles][:32] if rows == 1 else ["qu", *tiles]] * rows)
    expected = reference.solve(board, lexicon, min_length=length)
    for _ in each_kernel():
        assert boggle.solve(board, lexicon, min_length=length) == expected
        assert boggle.score_boards([board], lexicon, min_length=length).tolist() == [expected.score]


def test_stamps_of_earlier_boards_hide_no_word(kernel):
    """They come round again after 255 boards. A word that ends in qu is stamped by its number."""
    lexicon = Lexicon(["aqu", "tea"])
    boards = np.full((800, 1, 3), 27, np.uint8)
    boards[::255], boards[1::255] = Board("a,qu,./").to_array(), Board("tea/").to_array()
    assert boggle.score_boards(boards, lexicon, workers=1).sum() == 8


def test_one_batch_may_hold_any_tiles(kernel):
    rng = random.Random(0)
    tiles = [*LETTERS, *(a + b for a, b in product("abcdefgh", repeat=2))]
    boards = [Board([rng.choices(tiles, k=3) for _ in range(3)]) for _ in range(200)]
    lexicon = Lexicon(wander(board, rng, 5) for board in boards * 3)
    tallies = boggle.tally_boards(boards, lexicon)
    expected = [reference.solve(board, lexicon) for board in boards]
    assert tallies.scores.tolist() == [solution.score for solution in expected]
    assert tallies.word_counts.tolist() == list(map(len, expected))


@pytest.mark.parametrize("shape", [(4, 4), (4, 8), (6, 6), (5, 11), (8, 8), (9, 8)])
def test_boards_that_overflow_a_batch(shape):
    """Every string of up to five letters is a word, so thousands of forks wait at once."""
    rng = random.Random(shape[0] * shape[1])
    lexicon = Lexicon("".join(word) for n in range(1, 6) for word in product("abcde", repeat=n))
    board = Board([rng.choices("abcde", k=shape[1]) for _ in range(shape[0])])
    expected = reference.solve(board, lexicon)
    for _ in each_kernel():
        assert boggle.solve(board, lexicon) == expected


@settings(max_examples=40)
@given(data=st.data())
def test_guards_change_no_answer(data):
    """A block of é's with a word that is not in it makes the search costly before it gets going."""
    tiles = data.draw(st.sampled_from([TILE_SETS["two letters"], TILE_SETS["long tiles"]]))
    board, words = data.draw(puzzles(tiles).filter(lambda puzzle: puzzle[0].cols >= 4))
    trap = [["é"] * board.cols] * 6 + [["."] * board.cols]
    trapped = Board([*trap, *board.tiles])
    solution = boggle.solve(trapped, Lexicon([*words, "é" * 20 + "y"]), min_length=1)
    assert solution.words == reference.solve(board, Lexicon(words), min_length=1).words
    for word in solution.words:
        assert_spells(trapped, solution.cells(word), word)

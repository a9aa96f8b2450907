"""Repetitive boards, whose paths are too many to follow, and searches that must be stopped."""

import numpy as np
import pytest
from interrupting import ctrl_c_after
from paths import assert_spells

from boggle import RULES, Board, Lexicon, LimitError, cells_for_word, score_boards, solve
from boggle._core.scorer import Scorer
from boggle._core.values import SearchOptions
from boggle.board import STANDARD_TILES

pytestmark = pytest.mark.kernel

# Each case must fit in this many steps, which is a measure of promptness that noise cannot move.
PROMPT = 1_000_000
HOPELESS = Board("axaxa/axaxa/aaaaa/aaaaa/aaaaa/aaaaa")


def uniform(tile, side):
    return Board([[tile] * side] * side)


@pytest.mark.parametrize("side", [5, 12])
def test_every_run_of_one_letter(kernel, side):
    board, words = uniform("a", side), ["a" * n for n in range(1, side * side + 1)]
    solution = solve(board, Lexicon(words), min_length=1, max_steps=PROMPT)
    assert list(solution.words) == words
    for word in words:
        assert_spells(board, solution.cells(word), word)
        assert_spells(board, cells_for_word(board, word, max_steps=PROMPT), word)


@pytest.mark.parametrize(
    ("board", "word"),
    [
        (uniform("a", 5), "a" * 20 + "b"),  # a letter is missing
        (uniform("a", 5), "a" * 26),  # there are too few
        (Board("baaaa/aaaaa/aaaaa/aaaaa/aaaac"), "a" * 20 + "bc"),  # not even a trail
        (Board([["a"] * 5] * 5 + [["bc"] * 5]), "a" * 20 + "b"),  # only by splitting a tile
    ],
)
def test_impossible_word(kernel, board, word):
    assert cells_for_word(board, word, max_steps=PROMPT) == []
    assert solve(board, Lexicon([word]), max_steps=PROMPT).words == ()
    assert solve(board, Lexicon([word, "aaa"]), max_steps=PROMPT).words == ("aaa",)


def test_word_that_cannot_use_the_cell():
    board, word = Board("baaaa/aaaaa/aaaaa/aaaaa/aaaaa"), "a" * 20
    assert cells_for_word(board, word, through=(0, 0), max_steps=PROMPT) == []
    assert solve(board, Lexicon([word]), through=(0, 0), max_steps=PROMPT).words == ()


def test_guards_keep_a_word_that_is_hard_to_find():
    board = Board("aaaaa/aaaaa/aaaaa/aaaaa/...../baaaa/aaaaa/aaaaa/aaaaa")
    word = "a" * 15 + "b"
    assert_spells(board, cells_for_word(board, "b" + "a" * 15), "b" + "a" * 15)
    assert solve(board, Lexicon(["a" * 15 + "c", word[::-1]])).words == (word[::-1],)
    small = Board("aaaa/aaaa/aaa./..../.aaa/aaaa/aaab/aaaa")
    assert_spells(small, cells_for_word(small, "a" * 13 + "b"), "a" * 13 + "b")


def test_board_of_qu_tiles(kernel):
    board, words = uniform("qu", 4), ["qu" * n for n in range(1, 33)]
    assert list(solve(board, Lexicon(words), min_length=1).words) == words[:16]
    assert [len(cells_for_word(board, word)) for word in words] == [*range(1, 17), *[0] * 16]


def test_costly_boards_among_ordinary_ones(kernel):
    lexicon = Lexicon(["a" * n for n in range(3, 26)] + ["bbb"])
    grids = np.array([np.zeros((5, 5)), np.ones((5, 5))] * 2, np.uint8)
    assert score_boards(grids, lexicon).tolist() == [1 + 1 + 2 + 3 + 5 + 11 * 18, 1] * 2


def test_budget_ends_a_hopeless_search(kernel):
    with pytest.raises(LimitError, match=r"after 1,000,000 steps.*max_steps"):
        solve(HOPELESS, Lexicon(["aaa", "a" * 26]), max_steps=PROMPT)


def test_a_refused_board_adds_nothing_to_the_counts_by_word(kernel):
    lexicon, counts = Lexicon(["aaa", "a" * 26]), np.zeros(2, np.int64)
    options = SearchOptions(max_steps=PROMPT)
    scorer = Scorer(lexicon, RULES["standard"], STANDARD_TILES, (6, 5), options)
    refusals = scorer.count_words(np.array([HOPELESS.to_array(), np.zeros((6, 5))]), counts)
    assert (list(refusals), counts.tolist()) == ([0], [1, 1])
    with pytest.raises(ValueError, match="do not fit"):
        scorer.count_words(HOPELESS.to_array()[None], counts[:1])


def test_there_is_a_default_budget():
    with pytest.raises(LimitError, match="max_steps"):
        cells_for_word(HOPELESS, "a" * 26)


@pytest.mark.parametrize(
    "search",
    [
        lambda: solve(HOPELESS, Lexicon(["a" * 26]), max_steps=0),
        lambda: cells_for_word(HOPELESS, "a" * 26, max_steps=0),
    ],
)
def test_ctrl_c_stops_a_search_without_a_budget(search):
    with pytest.raises(KeyboardInterrupt), ctrl_c_after(0.1):
        search()


def test_a_large_repetitive_board_meets_the_guards_early():
    polls = []  # one for each million steps
    assert solve(uniform("a", 200), Lexicon(["aaaaa"]), progress=polls.append).words == ("aaaaa",)
    assert len(polls) < 20


@pytest.mark.parametrize("last_word", ["", "counterrevolutionaries"])
def test_a_long_solve_reports_progress(last_word):
    """A word of 22 cells makes the general kernel start again."""
    grid = np.random.default_rng(0).choice([0, 4, 8, 11, 13, 17, 18, 19], (100, 100))
    grid[-1, : len(last_word)] = [ord(letter) - ord("a") for letter in last_word]
    shares = []
    solve(Board.from_array(grid), progress=shares.append)
    assert 0 < shares[0] < shares[-1] <= 1
    assert shares == sorted(shares)

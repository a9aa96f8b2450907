"""solve and cells_for_word, on boards whose answers can be seen by eye or are published."""

import copy
import os
import pickle
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from paths import assert_spells
from shared_files import expected_rows

import boggle
from boggle import Board, BoggleError, Lexicon, Rules, _solver, cells_for_word, reference, solve
from boggle._core.scorer import Scorer
from boggle.board import grid_of, tile_set_of

pytestmark = pytest.mark.kernel

SAMPLE = Board("atru/sean/niot/bden")
finders = pytest.mark.parametrize("find", [cells_for_word, reference.cells_for_word])
solvers = pytest.mark.parametrize("solver", [solve, reference.solve])


def kernel_used(board, lexicon):
    grid = grid_of(board)
    scorer = Scorer(lexicon, boggle.RULES["standard"], tile_set_of(board), grid.shape)
    return scorer.solve(grid).kernel


@finders
@pytest.mark.parametrize(
    ("board", "word"),
    [
        (SAMPLE, "reinstate"),
        ("abc/def/ghi", "aei"),
        ("abc/def/ghi", "ceg"),
        ("abc/def/ghi", "abcfihgd"),  # every edge and corner
        ("abc/def/ghi", "abcfedghi"),  # fills the board
        ("abx/bxx/cxx", "abc"),  # the first b that is tried is a dead end
        ("qu,i/t,e", "quite"),
        ("[th]e/[in]g", "thing"),
        ("ña/ßł", "ñaßł"),
        ("a", "a"),
    ],
)
def test_finds_a_path(find, board, word):
    assert_spells(Board(board), find(board, word), word)


@finders
@pytest.mark.parametrize(
    ("board", "word"),
    [
        (SAMPLE, "need"),
        ("abc/def/ghi", "cd"),  # no wrapping from one row to the next
        ("abc/def/ghi", "ac"),
        ("abc/def/ghi", "ag"),
        ("ab/cd", "aba"),
        ("ab/cd", "aa"),
        ("qu,i/t,e", "qi"),  # Qu cannot be split
        ("qu,i/t,e", "ui"),
        ("qu,i/t,e", "iq"),
        ("a.b/", "a.b"),
        ("a.b/", "ab"),
        ("a.b/", "."),
        ("ab/cd", ""),
        ("ab/cd", "a\0"),
        ("ab/cd", "a\ud800"),
    ],
)
def test_finds_no_path(find, board, word):
    assert find(board, word) == []


@finders
def test_path_is_in_the_order_of_the_word_whatever_its_case(find):
    assert find("cat/xxs", "CAST") == [(0, 0), (0, 1), (1, 2), (0, 2)]
    assert find("cat/xxs", "cats") == [(0, 0), (0, 1), (0, 2), (1, 2)]


def test_word_may_have_any_length_and_alphabet():
    letters = [chr(0x4E00 + number % 500) for number in range(200_000)]
    path = cells_for_word(Board([letters]), "".join(letters))
    assert path == [(0, col) for col in range(200_000)]


@solvers
def test_minimum_length(solver, kernel):
    lexicon = Lexicon(["abc", "abcf", "de", "fghi"])
    assert solver("abc/def/ghi", lexicon, min_length=2).words == ("abc", "abcf", "de")
    assert solver("abc/def/ghi", lexicon).words == ("abc", "abcf")
    assert solver("abc/def/ghi", lexicon, min_length=10**30).words == ()


@solvers
def test_one_lexicon_serves_both_kinds_of_q(solver, kernel):
    lexicon = Lexicon(["qat", "qua", "tau", "aqu"])
    assert solver([["qu", "a"], ["t", "."]], lexicon).words == ("aqu", "qua")
    assert solver([["q", "a"], ["t", "."]], lexicon).words == ("qat",)
    both = solver([["qu", "a", "q"], [".", "t", "u"]], lexicon)
    assert (both.words, both.score) == (("aqu", "qat", "qua", "tau"), 4)


def test_qu_is_two_letters_long(kernel):
    assert solve("qu,i/t,e", Lexicon(["quite", "qui"]), min_length=5).score == 2


@pytest.mark.parametrize("length", [29, 30, 31, 32, 33, 64])
def test_long_words_score_by_their_own_length(kernel, length):
    word = ("abcdefghijklmnoprstuvwxyz" * 3)[:length]
    solution = solve(Board([list(word)]), Lexicon([word, word[:-1]]), rules="super-big")
    assert solution.score == 2 * length + 2 * (length - 1)


def test_words_worth_nothing_are_still_words(kernel):
    solution = solve("ca/ts", Lexicon(["cat", "cats"]), rules=Rules({3: 0, 4: 7}))
    assert (solution.words, solution.score) == (("cat", "cats"), 7)


def test_a_mark_adds_no_length(kernel):
    word = "x\u0301ab"
    solution = solve([["x\u0301", "a", "b"]], Lexicon([word]), rules=Rules({3: 1, 4: 100}))
    assert (solution.words, solution.score, solution.points(word)) == ((word,), 1, 1)


def test_published_boards(enable2k, kernel):
    for row in expected_rows("boards.tsv"):
        solution = solve(row["board"], enable2k, min_length=int(row["min_length"]))
        assert (len(solution.words), solution.score) == (int(row["words"]), int(row["score"])), row


def test_bundled_words_agree_with_the_reference(kernel):
    assert solve(SAMPLE) == reference.solve(SAMPLE)


@pytest.mark.parametrize(
    "board",
    [
        *["atru/sean/niot/bden", "qu,i/t,e", "qu,[q]/u,a", ".a./b.c", "th,ing/é,ï"],
        *["abcdefgh/" * 4, "abcdefgh/" * 8, "abcdefghijk/" * 3, "[th]abcde/" * 6],
        *["?a/b?", "[re-][-ing]/[a/o]t"],
    ],
)
def test_ordinary_boards_take_the_chosen_kernel(kernel, board):
    with_stray_accents = Lexicon(["café", "naïve", "quit", "abcdefghijklmnopqrstuvwxyz"])
    assert kernel_used(Board(board), with_stray_accents) == kernel


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        ("abcdefghijkl/" * 3, "portable"),
        ("abcde/" * 13, "large"),
        ("?bcde/" + "abcde/" * 12, "general"),
        ("[a/an]b/cd", "general"),
        ("??/?a", "general"),
    ],
)
def test_other_boards_take_the_fastest_kernel_that_can(board, expected):
    if _solver.current_kernel() != "general":
        assert kernel_used(Board(board), Lexicon.default()) == expected


@pytest.mark.parametrize(
    ("setting", "expected"),
    [("portable", "portable"), ("", _solver.KERNELS[0]), ("turbo", _solver.KERNELS[0])],
)
def test_environment_chooses_the_kernel(setting, expected):
    ran = subprocess.run(
        [sys.executable, "-m", "boggle", "--version"],
        env={**os.environ, "BOGGLE_KERNEL": setting},
        capture_output=True,
        text=True,
        check=True,
    )
    assert ran.stdout == f"boggle {boggle.__version__} (kernel: {expected})\n"
    assert ("is ignored" in ran.stderr) == (setting == "turbo")


@solvers
def test_solution(solver, kernel):
    solution = solver("ca/ts", Lexicon(["cat", "casts", "scat", "at"]))
    assert (solution.board, solution.rules) == (Board("ca/ts"), boggle.RULES["standard"])
    assert [solution.points(word) for word in ("CAT", "at", "act", "zzz")] == [1, 0, 0, 0]
    assert solution.cells("Cat") == [(0, 0), (0, 1), (1, 0)]
    assert solution.cells("act") == []
    assert repr(solution) == "<Solution of a 2x2 board: 2 words, 2 points>"
    loaded = pickle.loads(pickle.dumps(solution))
    assert (loaded, loaded.cells("cat")) == (solution, solution.cells("cat"))


@solvers
def test_solution_is_a_container_of_its_words(solver):
    solution = solver("ca/ts", Lexicon(["cat", "scat", "at"]))
    assert (len(solution), list(solution)) == (2, ["cat", "scat"])
    asked = ["cat", " SCAT ", "at", "ca", "", None, b"cat", ["cat"]]
    assert [word in solution for word in asked] == [True, True, *[False] * 6]
    nothing = solver("xx/xx", Lexicon(["cat"]))
    assert (len(nothing), bool(nothing), "cat" in nothing) == (0, True, False)


def test_a_solution_outlives_its_lexicon_and_later_solves(kernel):
    solutions = [solve(board, Lexicon(["cat", "act"])) for board in ("ca/ts", "tac/" + "xxx/" * 30)]
    solve(SAMPLE)
    assert [each.cells("cat") for each in solutions] == [
        [(0, 0), (0, 1), (1, 0)],
        [(0, 2), (0, 1), (0, 0)],
    ]


def test_a_solution_does_not_keep_its_progress_function():
    def progress(share):
        pass

    alive, solution = weakref.ref(progress), solve(SAMPLE, progress=progress)
    del progress
    assert alive() is None
    assert copy.copy(solution) is copy.deepcopy(solution) is solution


def test_a_stopped_search_may_be_collected_in_a_cycle():
    """An exception holds the search's frames. In a process of its own, as the fault is a crash."""
    script = """if True:
        import gc, boggle

        def stop(share):
            raise KeyboardInterrupt

        try:
            boggle.solve(["?????"] * 5, progress=stop)
        except KeyboardInterrupt as error:
            cycle = [error]
            cycle.append(cycle)
        del cycle
        gc.collect()
        print(boggle.solve("ca/ts").score)
    """
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"9"


@solvers
def test_through_keeps_words_with_any_path_over_the_cell(solver):
    solution = solver("cat/xxt", Lexicon(["cat", "axx", "tax"]), through=(1, 2))
    assert solution.words == ("cat", "tax")
    assert solution.cells("cat") == [(0, 0), (0, 1), (1, 2)]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"through": (4, 0)}, "row"),
        ({"through": (0, -1)}, "column"),
        ({"through": 3}, "a cell is"),
        ({"max_steps": -1}, "max_steps"),
        ({"min_length": 0}, "min_length"),
        ({"min_length": "3"}, "min_length"),
        ({"rules": "huge"}, "no rules called"),
        ({"progress": 1}, "progress"),
        ({"lexicon": 5}, "Lexicon"),
    ],
)
def test_bad_arguments_are_named(options, cause):
    with pytest.raises(BoggleError, match=cause):
        solve(SAMPLE, **options)


def test_word_must_be_text():
    with pytest.raises(BoggleError, match="must be a string"):
        cells_for_word(SAMPLE, b"tea")


def test_one_scorer_keeps_nothing_from_board_to_board(kernel):
    boards = np.tile(
        np.array([Board(text).to_array() for text in ("ca/ts", "ta/xx")]), (35_000, 1, 1)
    )
    scores = boggle.score_boards(boards, Lexicon(["cat", "cast", "tax"]), workers=1)
    assert scores.tolist() == [2, 1] * 35_000


def test_threads_share_a_lexicon(kernel):
    grids = np.random.default_rng(1).choice([0, 4, 8, 11, 13, 16, 17, 18, 19], (200, 4, 4))
    boards = [Board.from_array(grid) for grid in grids]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(solve, boards)) == [solve(board) for board in boards]


def test_extension_checks_what_it_is_given():
    lexicon, rules = Lexicon(["ab"]), boggle.RULES["standard"]
    scorer = Scorer(lexicon, rules, ("a", "b"), (1, 2))
    with pytest.raises(ValueError, match="no tile number 2"):
        scorer.tally(np.array([[[0, 2]]], np.uint8))
    with pytest.raises(ValueError, match="do not fit"):
        scorer.tally(np.zeros((1, 2, 2), np.uint8))
    with pytest.raises(ValueError, match="shape"):
        scorer.solve(np.zeros((2, 1), np.uint32))
    with pytest.raises(ValueError, match="no cell number 2"):
        scorer.solve(np.zeros((1, 2), np.uint32), 2)
    with pytest.raises(ValueError, match="cells"):
        Scorer(lexicon, rules, ("a",), (1 << 32, 1 << 32))

from itertools import permutations, product
from types import SimpleNamespace

import numpy as np
import pytest

from boggle import RULES, Board, BoggleError, Lexicon, reference, solve
from boggle._core.values import SearchOptions
from boggle.dice import frequency_dice, set_names
from boggle.generate import best_boards, place_dice
from boggle.generate.search import runs
from boggle.lexicon import letter_counts

pytestmark = pytest.mark.kernel


def copies(board):
    """The board, turned and mirrored in every way."""
    mirrored = Board([row[::-1] for row in board.tiles])
    return frozenset(each.rotated(turns) for each in (board, mirrored) for turns in range(4))


@pytest.mark.parametrize("by", ["points", "words"])
@pytest.mark.parametrize("shape", [(2, 2), (1, 5), (3, 2)])
def test_the_top_boards_are_those_of_an_exhaustive_search(shape, by):
    words = Lexicon(word for word in Lexicon.default() if set(word) <= set("aest"))
    rows, cols = shape
    worth = {}
    for tiles in product("aest", repeat=rows * cols):
        solution = solve([tiles[at : at + cols] for at in range(0, len(tiles), cols)], words)
        worth[solution.board] = (solution.score, len(solution.words))
    kinds = {copies(board): tally for board, tally in worth.items() if tally[0]}
    expected = sorted(kinds.values(), key=lambda tally: tally[:: 1 if by == "points" else -1])

    found = best_boards(shape, words, by=by, top=8, budget=100_000, seed=1)
    assert [each[1:] for each in found] == expected[::-1][:8]
    assert all(worth[each.board] == each[1:] for each in found)
    assert len({copies(each.board) for each in found}) == 8


@pytest.mark.parametrize(
    ("size", "score", "record"), [(3, 545, "str/eae/dlp"), ((3, 4), 1651, "pers/late/sind")]
)
def test_the_proven_records_are_found(enable2k, size, score, record):
    [found] = best_boards(size, enable2k, seed=1, budget=1_000_000, target=score)
    assert found.score == score
    assert found.board in copies(Board(record))


@pytest.mark.parametrize("dice", [["st", "ab", "e.r", ["th", "qu"]], ["as", "tu", "ei", "rs", "x"]])
def test_with_dice_the_top_boards_are_those_of_all_rolls(dice):
    rolls = (tiles for order in permutations(dice, 4) for tiles in product(*order))
    worth = {copies(each.board): each.score for each in (solve([t[:2], t[2:]]) for t in rolls)}
    found = best_boards(2, dice=dice, top=8, budget=50_000, seed=1)
    assert [each.score for each in found] == sorted(worth.values())[::-1][:8]
    assert all(worth[copies(each.board)] == each.score for each in found)


@pytest.mark.parametrize("name", set_names())
def test_dice_bring_their_size_and_show_every_board(name):
    side = 6 if name.endswith("super-big") else 5 if name.endswith("big") else 4
    for found in best_boards(dice=name, top=3, budget=200, seed=1):
        assert (found.board.rows, found.board.cols) == (side, side)
        assert None not in place_dice(found.board, name)
    assert best_boards(4, dice=name, budget=10)[0].board.rows == 4


def test_dice_with_too_many_faces_are_refused():
    with pytest.raises(BoggleError, match="different faces"):
        best_boards(2, dice=[[chr(0x4E00 + at) for at in range(300)]], budget=10)


def test_a_seed_and_a_budget_give_one_result_with_any_workers():
    results = [best_boards(top=20, budget=7_001, seed=5, workers=n) for n in (1, 2, 5)]
    assert results[0] == results[1] == results[2] != best_boards(top=20, budget=7_001, seed=6)


@pytest.mark.parametrize("budget", [1, 256, 257, 5000])
def test_the_budget_is_spent_exactly(budget):
    reports = []
    found = best_boards(budget=budget, progress=reports.append)
    assert (reports[-1].boards, reports[-1].boards_tried) == (found, budget)
    scores = [report.boards[0].score for report in reports if report.boards]
    assert scores == sorted(scores)


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("size", [1, 4, 30])
def test_the_briefest_search_has_a_board_to_show(size, workers):
    [found] = best_boards(size, seconds=1e-9, workers=workers)
    assert found.score == solve(found.board).score


def test_a_long_run_is_cut_into_stretches():
    words, run = Lexicon.default(), runs.Run(1, 120_000)
    dice = frequency_dice(letter_counts(words), 3)
    problem = runs.Problem(dice, RULES["standard"], False, 3, 1, SearchOptions())
    tried, found = runs.anneal_once(problem, words, run, None)
    assert (len(list(runs.stretches(run, 9))), tried, len(found)) == (2, run.steps, 3)
    for each in found:
        board = Board.from_array(np.frombuffer(each.codes, np.uint8).reshape(3, 3))
        assert -each.minus_value == reference.solve(board).score > 400


@pytest.mark.parametrize(("seconds", "least", "most"), [(1, 500, 1000), (1000, 20_000, 20_000)])
def test_a_run_cools_fully_by_its_deadline(monkeypatch, seconds, least, most):
    now = 0
    monkeypatch.setattr(runs, "time", SimpleNamespace(time=lambda: now, perf_counter=lambda: now))
    stretches = []
    for stretch in runs.stretches(runs.Run(1, 20_000, seconds), 100):
        stretches.append(stretch)
        now += stretch[0] * (0.001 + now / 10_000_000)  # ever slower, as the board gets richer
    steps, hot, cold = zip(*stretches, strict=True)
    assert least <= sum(steps) <= most
    assert now <= seconds
    assert cold[-1] <= hot[0] / 2.9


def test_a_run_that_starts_too_late_tries_nothing():
    assert runs.anneal_once(None, None, runs.Run(1, 100, deadline=0), None) == (0, [])


def test_common_words_and_word_hunt_are_as_on_the_command_line():
    words = Lexicon(["cat", "act", "qat", "cotan"])
    [found] = best_boards(2, words, common=True, budget=2000, seed=1)
    assert found.word_count == 2
    [found] = best_boards(2, words, rules="word-hunt", budget=2000, seed=1)
    assert solve(found.board, words).words == ("act", "cat", "qat")


def test_any_alphabet_and_rules():
    words = Lexicon(["кот", "ток", "ёж", "ёжик"])
    [found] = best_boards((2, 3), words, rules="2:1,4:10", budget=20_000, seed=1)
    assert found[1:] == (13, 4)


@pytest.mark.parametrize(("plain_q", "score"), [(True, 1), (False, 0)])
def test_plain_q(plain_q, score):
    assert best_boards(2, Lexicon(["qat"]), plain_q=plain_q, budget=999, seed=1)[0].score == score


def test_progress_may_stop_the_search():
    def stop(status):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        best_boards(seconds=1e9, progress=stop)


@pytest.mark.parametrize(
    "options",
    [
        {"by": "score"},
        {"top": 0},
        {"seconds": 0},
        {"seconds": float("nan")},
        {"seconds": "1"},
        {"budget": 0},
        {"target": -1},
        {"seed": -1},
        {"size": 0},
        {"progress": 1},
    ],
)
def test_bad_arguments(options):
    with pytest.raises(BoggleError, match=next(iter(options))):
        best_boards(**options)


def test_no_words():
    with pytest.raises(BoggleError, match="no words"):
        best_boards(4, Lexicon([]))


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.usefixtures("racing_clock")
def test_a_board_too_large_to_score_in_the_time_ends_the_search(workers):
    with pytest.raises(BoggleError, match="ran out before one 1000x1000"):
        best_boards(1000, seconds=0.01, workers=workers)


def test_an_alphabet_of_more_tiles_than_a_byte_can_tell_apart():
    letters = [chr(0x4E00 + number) for number in range(250)]
    common = ["".join(word) for word in product(letters[-4:], repeat=4)]
    words = Lexicon([*(letter * 3 for letter in letters), *common])
    [found] = best_boards(2, words, budget=20_000, seed=1)
    assert found.word_count == len(solve(found.board, words).words) == 24

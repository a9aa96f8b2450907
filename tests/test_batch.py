import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from interrupting import ctrl_c_after

from boggle import (
    Board,
    BoardError,
    BoggleError,
    Lexicon,
    LimitError,
    reference,
    score_boards,
    solve,
    tally_boards,
)
from boggle.dice import resolve_dice

pytestmark = pytest.mark.kernel

ROLLED = resolve_dice(None, 4).roll(1, 0, 3000)


@pytest.fixture(scope="module")
def expected():
    return [solve(Board.from_array(grid)).score for grid in ROLLED]


@pytest.mark.parametrize("workers", [None, 1, 2, 7])
def test_any_number_of_workers_gives_the_scores_of_solve(expected, workers):
    scores = score_boards(ROLLED, workers=workers)
    assert scores.dtype == np.int64
    assert scores.tolist() == expected


@pytest.mark.parametrize("dtype", ["i1", "u2", ">i4", "i8", "u8"])
def test_any_integer_type(expected, dtype):
    assert score_boards(ROLLED[:20].astype(dtype)).tolist() == expected[:20]


def test_any_layout_in_memory(expected):
    read_only = np.broadcast_to(ROLLED[0], (5, 4, 4))
    assert score_boards(read_only).tolist() == expected[:1] * 5
    assert score_boards(ROLLED[::-3]).tolist() == expected[::-3]
    assert score_boards(ROLLED.transpose(0, 2, 1)).tolist() == expected
    assert score_boards(memoryview(ROLLED)).tolist() == expected


def test_boards_in_any_collection(expected):
    boards = [Board.from_array(grid) for grid in ROLLED]
    assert score_boards(iter(boards), workers=2).tolist() == expected
    assert score_boards(list(ROLLED[:9])).tolist() == expected[:9]
    assert score_boards(np.array([board.compact for board in boards[:9]])).tolist() == expected[:9]


def test_mixed_sizes_and_any_tiles():
    lexicon = Lexicon(["the", "then", "été", "quit", "qat", "cat", "cats", "кот"])
    texts = ["ca/ts", "th,e/n,.", "été/", "ca/tx", "qi/t.", "[q]a/ti", "ко/тт", "cat/s../..."]
    tallies = tally_boards(texts, lexicon, rules="word-hunt")
    solutions = [reference.solve(text, lexicon, rules="word-hunt") for text in texts]
    assert tallies.scores.tolist() == [solution.score for solution in solutions]
    assert tallies.word_counts.tolist() == [len(solution.words) for solution in solutions]
    assert tallies.word_counts.all()


def test_more_kinds_of_tile_than_a_byte_can_number():
    pairs = [first + second for first in "abcdefghijklmnop" for second in "abcdefghilmnoprstu"]
    board = Board([pairs[at : at + 18] for at in range(0, len(pairs), 18)])
    assert score_boards([board]).tolist() == [reference.solve(board).score] != [0]


@pytest.mark.parametrize("nothing", [[], np.array([]), np.empty((0, 4, 4), int)])
def test_no_boards(nothing):
    assert score_boards(nothing).dtype == np.int64
    assert [len(column) for column in tally_boards(nothing)] == [0, 0]


@pytest.mark.parametrize(
    ("boards", "message"),
    [
        (np.zeros((4, 4), np.int64), r"not int64 in the shape \(4, 4\)"),
        (np.zeros((1, 4, 4)), "not float64"),
        (np.zeros((1, 4, 4), bool), "not bool"),
        (np.zeros((1, 0, 4), int), "in the shape"),
        (np.array(3), "in the shape"),
        (np.array([[[0, 28]]], np.uint8), r"boards\[0, 0, 1\] is 28"),
        (np.array([[[0]], [[-1]]]), r"boards\[1, 0, 0\] is -1"),
        (np.array([[[256]]]), "is 256"),
        ("ab/cd", r"write \[board\]"),
        (Board("ab/cd"), r"write \[board\]"),
        (None, "not one NoneType"),
        (["ab/cd", "ab/c"], r"boards\[1\]: the 2nd row"),
    ],
)
def test_bad_boards(boards, message):
    with pytest.raises(BoardError, match=message):
        score_boards(boards)


def test_a_bad_code_far_into_an_array_is_named():
    boards = ROLLED.copy()
    boards[2999, 3, 2] = 99
    with pytest.raises(BoardError, match=r"boards\[2999, 3, 2\] is 99"):
        score_boards(boards, workers=2)


@pytest.mark.parametrize(
    "options", [{"workers": 0}, {"workers": 1.5}, {"executor": 2}, {"max_steps": -1}, {"rules": 3}]
)
def test_bad_options(options):
    with pytest.raises(BoggleError, match=next(iter(options))):
        score_boards(ROLLED[:1], **options)


def test_a_board_that_runs_out_of_steps_is_named():
    boards = ["ca/ts", resolve_dice(None, 30).board(1)]
    with pytest.raises(LimitError, match=r"boards\[1\]"):
        score_boards(boards, max_steps=100)


def test_a_small_batch_starts_no_thread(monkeypatch, expected):
    monkeypatch.delattr(threading.Thread, "start")
    assert score_boards(ROLLED[:500], workers=8).tolist() == expected[:500]


def test_an_executor_is_used_and_left_open(expected):
    with ThreadPoolExecutor(2, thread_name_prefix="mine") as executor:
        assert score_boards(ROLLED, executor=executor).tolist() == expected
        assert any(thread.name.startswith("mine") for thread in threading.enumerate())
        assert executor.submit(int).result() == 0


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_stops_the_work_and_its_threads(workers):
    endless = np.broadcast_to(ROLLED[0], (10**12, 4, 4))
    Lexicon.default()
    with pytest.raises(KeyboardInterrupt), ctrl_c_after(0.2):
        score_boards(endless, workers=workers)
    for thread in threading.enumerate():
        if thread.name.startswith("boggle"):
            thread.join(30)
            assert not thread.is_alive()

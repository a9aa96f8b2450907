"""`count_words` and `score --by-word`, against a loop over the reference."""

import json
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest
from opencl import opencl_device

from boggle import Board, BoardError, BoggleNote, Lexicon, LimitError, count_words, reference, solve
from boggle.generate import roll_array

pytestmark = pytest.mark.kernel


def by_loop(boards, lexicon=None, solver=solve, **options):
    counts = Counter(word for board in boards for word in solver(board, lexicon, **options))
    return sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))


@pytest.fixture(scope="module")
def rolled():
    grids = roll_array(1500, size=5, seed=3)  # enough for several chunks on threads
    return grids, by_loop(map(Board.from_array, grids))


@pytest.mark.parametrize("workers", [1, 2])
def test_an_array_on_threads(rolled, workers):
    grids, expected = rolled
    assert list(count_words(grids, workers=workers).items()) == expected


def test_an_array_on_other_processes(rolled):
    grids, expected = rolled
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert list(count_words(grids, executor=pool).items()) == expected


def test_boards_of_any_size_and_tiles(kernel):
    lexicon = Lexicon(["at", "cat", "cats", "that", "quit", "qat", "año", "λογος"])
    boards = ["ca/ts", "[th]a/tc", "qi/ta", "[q]a/t.", "c?/ts", "añ/ot", "λογ/.σο", "ca/ts"]
    expected = by_loop(boards, lexicon, reference.solve, min_length=2)
    assert list(count_words(iter(boards), lexicon, min_length=2).items()) == expected
    assert len(expected) == len(lexicon)


def test_a_device_hands_the_work_to_the_cpu():
    opencl_device()
    with pytest.warns(BoggleNote, match="the CPU scored 2 of 2 boards"):
        counts = count_words(["ca/ts", "ca/rt"], device="opencl")
    assert counts == count_words(["ca/ts", "ca/rt"])


def test_nothing_to_count():
    assert count_words([]) == count_words(np.empty((0, 4, 4), int)) == {}
    assert count_words(["ca/ts"], Lexicon([])) == {}


def test_a_board_that_fails_is_named():
    with pytest.raises(BoardError, match=r"boards\[1\]"):
        count_words(["ca/ts", "c1/ts"])
    with pytest.raises(LimitError, match=r"boards\[2\]"):
        count_words(["x", "x", "????/????/????/????"], max_steps=50)


@pytest.mark.parametrize(
    ("output_format", "lines"),
    [
        ("text", ["cat\t2", "art\t1"]),
        ("csv", ["word,board_count", "cat,2", "art,1"]),
        ("jsonl", [json.dumps({"word": w, "board_count": n}) for w, n in [("cat", 2), ("art", 1)]]),
    ],
)
def test_the_command_counts_the_good_lines(cli, tmp_path, output_format, lines):
    (tmp_path / "words").write_text("cat\nart\ndog\n", "utf-8")
    flags = "--by-word", "-d", tmp_path / "words", "--format", output_format
    status, stdout, stderr = cli("score", *flags, stdin="ca/ts\nc1\nca/rt\n")
    assert (status, stdout.splitlines(), "line 2" in stderr) == (2, lines, True)


def test_the_command_gives_one_kind_of_output(cli):
    status, _, stderr = cli("score", "--by-word", "--summary", stdin="ca/ts\n")
    assert (status, "--by-word" in stderr) == (2, True)


def test_a_solution_as_a_dict_is_what_the_command_prints(cli):
    printed = cli("solve", "qi/te", "--rules", "ruzzle", "--bonus", "0,1=dw", "--format", "json")
    board = Board("[q]i/te", bonuses={(0, 1): "dw"})
    assert solve(board, rules="ruzzle").to_dict() == json.loads(printed.stdout)

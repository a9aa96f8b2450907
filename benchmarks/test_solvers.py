"""The kernels beside the classic design and the reference, on the same boards."""

import zlib
from functools import cache

import contenders
import numpy as np
import pytest
import workloads

from boggle import Board, Lexicon, cells_for_word, reference, solve

WORKLOADS = {
    "5x5 rolled": workloads.rolled(5, 2000),
    "5x5 dense": workloads.dense(5, 500),
    "5x5 degenerate": workloads.degenerate(5),
    "4x4 rolled": workloads.rolled(4, 5000),
    "4x4 dense": workloads.dense(4, 2000),
    "6x6 rolled": workloads.rolled(6, 1000),
}
COMPILED = {**contenders.KERNELS, "classic": contenders.classic}


@cache
def scorer(name):
    return {**COMPILED, "reference": contenders.reference}[name](Lexicon.default())


def checksum(scores):
    return f"{zlib.crc32(np.asarray(scores, '<i8').tobytes()):08x}"


@pytest.mark.parametrize("solver", COMPILED)
@pytest.mark.parametrize("workload", WORKLOADS)
def test_score(benchmark, figure, workload, solver):
    boards = WORKLOADS[workload]
    benchmark.group = f"score {len(boards):,} boards: {workload}"
    scores = benchmark.pedantic(scorer(solver), (boards,), rounds=5)
    benchmark.extra_info["checksum"] = checksum(scores)
    figure(f"checksum {checksum(scores)}")
    assert checksum(scores) == checksum(scorer("classic")(boards))


@pytest.mark.parametrize("solver", [*COMPILED, "reference"])
def test_score_beside_the_reference(benchmark, figure, solver):
    boards = np.concatenate([workloads.rolled(5, 40), workloads.dense(5, 5)])
    benchmark.group = f"score {len(boards)} boards: 5x5, beside the reference"
    scores = benchmark.pedantic(scorer(solver), (boards,), rounds=3)
    figure(f"checksum {checksum(scores)}")
    assert checksum(scores) == checksum(scorer("classic")(boards))


@pytest.mark.benchmark(group="solve 2,000 boards: 5x5 rolled, with the words as strings")
def test_solve(benchmark):
    grids = WORKLOADS["5x5 rolled"]
    boards = [Board.from_array(grid) for grid in grids]
    scores = benchmark.pedantic(lambda: [solve(board).score for board in boards], rounds=5)
    assert checksum(scores) == checksum(scorer("classic")(grids))


@pytest.mark.benchmark(group="trace every word of the richest 5x5 board")
@pytest.mark.parametrize(
    "find", [cells_for_word, reference.cells_for_word], ids=["core", "reference"]
)
def test_trace(benchmark, find):
    board = Board(workloads.RICHEST[5])
    words = solve(board).words
    assert all(benchmark.pedantic(lambda: [find(board, word) for word in words], rounds=3))


@pytest.mark.benchmark(group="load a word list")
def test_build_a_lexicon_from_strings(benchmark):
    words = list(Lexicon.default())
    assert benchmark.pedantic(Lexicon, (words,), rounds=5) == Lexicon.default()


@pytest.mark.benchmark(group="solve a million cells")
@pytest.mark.parametrize("side", [100, 1000])
def test_large_boards(benchmark, side):
    """Either side covers a million cells in a round, so the two times compare directly."""
    boards = [Board.from_array(grid) for grid in workloads.rolled(side, 10**6 // side**2)]
    assert all(benchmark.pedantic(lambda: [solve(board).score for board in boards], rounds=2))

"""The chain counter, beside the enumeration that it replaces."""

import subprocess
import sys

import pytest
from shared_files import SHARED, expected_rows

from boggle.puzzles.chains import _walk, count_chains, count_chains_by_length
from boggle.puzzles.chains.methods import FRONTIER, SHAPES, Request


def enumerate_from_every_cell(request, progress):
    rows, cols, _, length = request
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    return {length: sum(_walk.count_from_cell(rows, cols, *at, length)[-1] for at in cells)}


def peak_megabytes(side):
    """Of a fresh interpreter that counts every length. Linux only."""
    script = (
        "from boggle.puzzles.chains import count_chains_by_length;"
        f"count_chains_by_length({side}, {side}, 1, {side * side});"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    return int(subprocess.check_output([sys.executable, "-c", script])) * 1024 // 10**6


@pytest.mark.benchmark(group="chains: 7x7 at length 11, by method")
@pytest.mark.parametrize(
    "count",
    [enumerate_from_every_cell, SHAPES.run, FRONTIER.run],
    ids=["all", "shapes", "frontier"],
)
def test_methods(benchmark, count):
    counts = benchmark.pedantic(count, (Request(7, 7, 11, 11), None), rounds=3)
    assert counts == {11: count_chains(7, 7, 11)}


@pytest.mark.benchmark(group="chains: every length")
@pytest.mark.parametrize(
    ("side", "rounds"), [(7, 5), (8, 2), pytest.param(9, 1, marks=pytest.mark.slow)]
)
def test_every_length(benchmark, side, rounds):
    counts = benchmark.pedantic(count_chains_by_length, (side, side, 1, side * side), rounds=rounds)
    if sys.platform == "linux":
        benchmark.extra_info["peak_megabytes"] = peak = peak_megabytes(side)
        print(f"\n{side}x{side}: {peak} MB at the peak")
    for row in expected_rows("chains.tsv") if SHARED.exists() else []:
        if row["rows"] == row["cols"] == str(side):
            assert counts[int(row["length"])] == int(row["count"])


@pytest.mark.benchmark(group="chains: one length")
@pytest.mark.parametrize(
    ("rows", "cols", "length"), [(1000, 1000, 5), (1000, 1000, 12), (10, 10, 14), (3, 1000, 500)]
)
def test_one_length(benchmark, rows, cols, length):
    assert benchmark.pedantic(count_chains, (rows, cols, length), rounds=3) > rows * cols

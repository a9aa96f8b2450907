"""How long the search takes to reach the richest boards known for ENABLE2K, on two threads.

The search is told only when it may stop. Nothing else in it knows a record.
"""

import statistics
import time

import pytest

from boggle import Lexicon, reference
from boggle.generate import best_boards


def search(lexicon, size, seed, target, seconds, dice=None):
    """The best score, checked by the reference, and when each score on the way was reached."""
    reached = {}
    started = time.perf_counter()

    def note(status):
        if status.boards:
            reached.setdefault(status.boards[0].score, time.perf_counter() - started)

    options = {"dice": dice, "workers": 2, "progress": note}
    [found] = best_boards(size, lexicon, seed=seed, target=target, seconds=seconds, **options)
    assert reference.solve(found.board, lexicon).score == found.score
    return found, reached


def first_time(reached, score):
    return min((when for each, when in reached.items() if each >= score), default=float("inf"))


def race(benchmark, figure, lexicon, size, record, seconds, dice=None):
    """Search with each of 10 seeds. Returns the best score, and how many reached `record`."""
    scores, times = [], []

    def next_seed():
        found, reached = search(lexicon, size, len(times), record, seconds, dice)
        scores.append(found.score)
        times.append(first_time(reached, record))

    benchmark.pedantic(next_seed, rounds=10)
    in_time = sum(each <= seconds for each in times)
    figure(
        f"{record:,} within {seconds} s for {in_time} seeds of {len(times)}: "
        f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s"
    )
    return max(scores), in_time


@pytest.mark.benchmark(group="reach the proven best board, for each of 10 seeds")
@pytest.mark.parametrize(
    ("size", "record", "seconds", "seeds_needed"),
    [((3, 3), 545, 3, 10), ((3, 4), 1651, 3, 10), ((4, 4), 3625, 10, 9)],
    ids=["3x3", "3x4", "4x4"],
)
def test_proven_records(benchmark, figure, enable2k, size, record, seconds, seeds_needed):
    best, in_time = race(benchmark, figure, enable2k, size, record, seconds)
    assert best <= record
    assert in_time >= seeds_needed


@pytest.mark.benchmark(group="reach the best board known with the new dice and the bundled words")
def test_the_record_of_the_new_dice(benchmark, figure):
    _, in_time = race(benchmark, figure, Lexicon.default(), 4, 4402, 10, "new")
    assert in_time >= 9


@pytest.mark.slow
@pytest.mark.benchmark(group="reach the best 5x5 board known")
@pytest.mark.parametrize("seed", range(3))
def test_5x5(benchmark, figure, enable2k, seed):
    found, reached = benchmark.pedantic(search, (enable2k, 5, seed, 10_406, 600), rounds=1)
    figure(
        f"10,000 after {first_time(reached, 10_000):.1f} s, "
        f"{found.score:,} after {reached[found.score]:.1f} s: {found.board.compact}"
    )
    assert first_time(reached, 10_000) <= 600

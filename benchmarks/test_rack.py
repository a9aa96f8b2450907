"""The rack helper beside its plain reference, on seven tiles with two blanks."""

import time

import pytest

from boggle.puzzles.rack import find_words, reference

pytestmark = pytest.mark.benchmark(group="rack, seven tiles with two blanks")


def least_seconds(work, rounds):
    times = []
    for _ in range(rounds):
        started = time.process_time()
        work()
        times.append(time.process_time() - started)
    return min(times)


@pytest.mark.parametrize(
    ("rack", "board"),
    [("aerst??", {}), ("dgilo??", {}), ("jqvwz??", {}), ("aerst??", {"contains": "n"})],
    ids=["rich", "ordinary", "poor", "rich, through N"],
)
def test_thirty_times_as_fast_as_the_reference(benchmark, figure, enable2k, rack, board):
    words = list(enable2k)
    plays = benchmark(find_words, rack, enable2k, **board)
    assert plays == reference.find_words(rack, words, **board)
    fast = least_seconds(lambda: find_words(rack, enable2k, **board), 30)
    plain = least_seconds(lambda: reference.find_words(rack, words, **board), 3)
    figure(f"{len(plays):,} words in {fast * 1e3:.2f} ms, {plain / fast:.0f} times the reference")
    assert plain >= 30 * fast

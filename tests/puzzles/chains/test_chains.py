from collections import defaultdict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shared_files import expected_rows

from boggle import BoggleError, LimitError
from boggle.puzzles.chains import (
    _frontier,
    _walk,
    count_by_start,
    count_chains,
    count_chains_by_length,
    methods,
    reference,
)
from boggle.puzzles.chains.methods import FORMULA, FRONTIER, SHAPES, Request

pytestmark = pytest.mark.kernel

MEMORY = 10**9


@st.composite
def requests(draw, most_rows, most_cols, most_length):
    rows, cols = draw(st.integers(1, most_rows)), draw(st.integers(2, most_cols))
    longest = draw(st.integers(2, min(rows * cols, most_length)))
    return Request(rows, cols, draw(st.integers(2, longest)), longest)


def test_known_counts():
    counts = [12, 58, 256, 946, 2952, 7808, 17348, 31604, 45424, 47312, 30848, 9356, 0]
    assert count_chains_by_length(3, 4, 1, 13) == dict(enumerate(counts, 1))
    assert count_chains(7, 7, 2) == 312
    assert count_chains(1000, 1000, 5) == 2_325_555_160
    assert count_chains_by_length(1, 1, 1, 2) == {1: 1, 2: 0}
    assert count_chains(10**9, 10**8, 10**17 + 1) == 0


def test_shared_answers():
    boards = defaultdict(dict)
    for row in expected_rows("chains.tsv"):
        boards[int(row["rows"]), int(row["cols"])][int(row["length"])] = int(row["count"])
    for (rows, cols), expected in boards.items():
        assert count_chains_by_length(rows, cols, min(expected), max(expected)) == expected


@settings(max_examples=40)
@given(requests(5, 5, 5) | requests(2, 4, 8) | requests(3, 3, 9))
def test_every_method_agrees_with_the_reference(request):
    rows, cols, _, _ = request
    expected = {length: reference.count_chains(rows, cols, length) for length in request.lengths}
    for method in [SHAPES, FRONTIER] + [FORMULA] * (rows == 1):
        assert method.run(request, None) == expected


@given(requests(10**6, 13, 10) | requests(13, 13, 10))
def test_frontier_agrees_with_shapes(request):
    assert FRONTIER.run(request, None) == SHAPES.run(request, None)


@pytest.mark.parametrize("width", range(1, 14))
def test_frontier_agrees_with_shapes_at_every_width(width):
    request = Request(20, width, 2, 10)
    assert FRONTIER.run(request, None) == SHAPES.run(request, None)


@given(requests(7, 6, 42) | requests(40, 3, 120))
def test_a_range_is_part_of_the_whole(request):
    """The frontier drops the states that cannot reach the range, and must drop no others."""
    whole = FRONTIER.run(request._replace(shortest=2, longest=request.cells), None)
    assert FRONTIER.run(request, None) == {length: whole[length] for length in request.lengths}


@pytest.mark.parametrize(("rows", "cols"), [(4, 4), (2, 7), (3, 5), (1, 6)])
def test_frontier_agrees_with_walking_every_chain(rows, cols):
    grids = count_by_start(rows, cols, rows * cols)
    walked = {length: sum(map(sum, grid)) for length, grid in grids.items() if length > 1}
    assert FRONTIER.run(Request(rows, cols, 2, rows * cols), None) == walked


def test_counts_by_start_agree_with_the_reference():
    for length, grid in count_by_start(3, 4, 6).items():
        assert grid == [
            [reference.count_completions(3, 4, length, [(row, col)]) for col in range(4)]
            for row in range(3)
        ]


def test_counts_by_start_stop_where_they_are_costly():
    assert list(count_by_start(7, 7, 49)) == list(range(1, 9))
    assert count_by_start(1000, 1000, 2) == count_by_start(1, 31, 2) == {}
    assert count_by_start(1, 30, 30)[2] == [[1] + [2] * 28 + [1]]


@pytest.mark.parametrize(("rows", "cols", "longest"), [(5, 7, 35), (3, 8, 24), (4, 13, 12)])
def test_either_direction_of_sweep_gives_the_same_counts(rows, cols, longest):
    across = _frontier.count_chains(cols, rows, 2, longest, MEMORY)
    assert _frontier.count_chains(rows, cols, 2, longest, MEMORY) == across


def test_counts_carry_across_many_words():
    """The chains that fill two rows obey a linear recurrence, which small boards can pin down.

    Its characteristic polynomial is (x - 2)^2 (x^2 - 2x - 4).
    """
    counts = [reference.count_chains(2, cols, 2 * cols) for cols in range(2, 6)]
    for _ in range(6, 1001):
        counts.append(6 * counts[-1] - 8 * counts[-2] - 8 * counts[-3] + 16 * counts[-4])
    for cols in [6, *range(35, 41), *range(73, 79), 1000]:  # on both sides of 64 and 128 bits
        assert count_chains(2, cols, 2 * cols) == counts[cols - 2]
    assert count_chains_by_length(2, 200, 1, 400)[400] == counts[198]


def test_a_long_board_costs_no_more_than_the_length():
    first, second = (count_chains(3, cols, 60) for cols in (60, 61))
    assert count_chains(10**18, 3, 60) == first + (10**18 - 60) * (second - first)


@pytest.mark.parametrize("method", [SHAPES, FRONTIER])
def test_progress_rises_to_one_and_can_stop_the_count(method):
    request, shares = Request(6, 6, 12, 12), []
    method.run(request, shares.append)
    assert shares == sorted(set(shares))
    assert shares[0] < 0.2
    assert shares[-1] >= 0.85
    with pytest.raises(ZeroDivisionError):
        method.run(request, lambda share: 1 / 0)


@pytest.mark.parametrize("budget", [0, 1000, 10**5, 5 * 10**6])
def test_the_frontier_stops_at_its_ceiling_whatever_the_estimate(monkeypatch, budget):
    monkeypatch.setattr(methods, "memory_budget", lambda: budget)
    with pytest.raises(LimitError, match="ran out of memory"):
        FRONTIER.run(Request(7, 7, 2, 49), None)


def test_numpy_integers_do_not_wrap():
    small = np.uint8
    assert count_chains_by_length(small(1), small(255), small(255), small(255)) == {255: 2}


@pytest.mark.parametrize("bad", [0, -1, 10**18 + 1, 2.0, "2", None, True])
@pytest.mark.parametrize("place", range(3))
def test_bad_arguments(bad, place):
    with pytest.raises(BoggleError, match="must be a whole number"):
        count_chains(*[bad if i == place else 3 for i in range(3)])


def test_bad_progress():
    with pytest.raises(BoggleError, match="progress must be a function"):
        count_chains(3, 3, 2, progress=True)


def test_bad_ranges():
    with pytest.raises(BoggleError, match="maximum length"):
        count_chains_by_length(3, 3, 5, 4)
    with pytest.raises(LimitError, match="at most 1,000,000"):
        count_chains_by_length(3, 3, 1, 1_000_001)


@pytest.mark.parametrize(
    "call",
    [
        lambda: _frontier.count_chains(20, 14, 2, 3, MEMORY),
        lambda: _frontier.count_chains(0, 3, 2, 3, MEMORY),
        lambda: _frontier.count_chains(3, 3, 1, 3, MEMORY),
        lambda: _walk.count_shapes(31),
        lambda: _walk.count_from_cell(3, 3, 3, 0, 2),
        lambda: _walk.count_from_cell(3, 3, 0, 0, 10),
    ],
)
def test_the_kernels_check_their_own_arguments(call):
    with pytest.raises(ValueError, match="out of range"):
        call()
